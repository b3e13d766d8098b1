#include "drills/piece_list.h"
#include "engine/das_moves.h"
#include "engine/situation.h"
#include "games/nes_game.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <random>
#include <set>

namespace rightwell::testing {

class ReachTest : public QObject {
    Q_OBJECT

    using Places = std::set<std::array<int, 3>>;

    static nes::State anyPosition(std::mt19937& random) {
        Well well;
        const int height = int(random() % 17);
        for (int x = 0; x < Well::columns; ++x) {
            for (int y = Well::rows - std::clamp(height + int(random() % 7) - 3, 0, Well::rows);
                 y < Well::rows; ++y)
                well.at(x, y) = random() % 5 == 0 ? Block::None : Block::Framed;
        }
        Setup setup{{"board", toHexRows(well)}, {"no-first-wait", "yes"}};
        setup.set(keys::startLevel, std::array{12, 18, 18, 19, 19, 29}[random() % 6]);
        setup.set(keys::pieces, std::string(1, pieceLetters[random() % pieceKinds]));
        setup.set(keys::region, random() % 4 == 0 ? nes::Region::Pal : nes::Region::Ntsc);
        setup.set(keys::das, std::int64_t(random() % 13));
        setup.set(keys::held, std::array{"-", "L", "R"}[random() % 3]);
        nes::State state = NesGame(setup).state();
        state.tunables.forcedFalls = random() % 10 == 0 ? 2 : 0;
        if (random() % 3 == 0) // something has locked above the ceiling
            state.board.at(int(random() % Well::columns), -1 - int(random() % 2)) = Block::Framed;
        return state;
    }

    static nes::State after(nes::State state, const std::vector<Buttons>& inputs) {
        nes::Seams plain;
        for (const Buttons held : inputs)
            nes::step(state, held, plain);
        return state;
    }

    /// By trying every button on every frame in the real rules, with `gap` frames from tap to tap.
    static Places placesByTrial(const nes::State& start, int gap) {
        Places places;
        std::map<std::array<int, 3>, nes::State> flying{{{0, 0, int(start.held.any())}, start}};
        while (!flying.empty()) {
            for (const auto& one : std::exchange(flying, {})) {
                const int rest = one.first[2];
                for (const Buttons way :
                     {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right}}) {
                    for (const Buttons turn : {Buttons{}, Buttons{Button::A}, Buttons{Button::B}}) {
                        const bool taps = (way | turn).any();
                        if (taps && rest > 0)
                            continue;
                        const nes::State next = after(one.second, {way | turn});
                        const nes::Position at = next.position;
                        if (next.phase == nes::Phase::Control)
                            flying.insert(
                                {{at.rot, at.x, taps ? gap - 1 : std::max(rest - 1, 0)}, next});
                        else if (next.board.fits(at))
                            places.insert({at.rot, at.x, at.y});
                    }
                }
            }
        }
        return places;
    }

private slots:
    void tappingFindsExactlyWhatTheRulesAllow() {
        std::mt19937 random(7);
        coach::Reach reach;
        for (int board = 0; board < 120; ++board) {
            const nes::State state = anyPosition(random);
            const int hertz =
                state.region == nes::Region::Pal ? 25 : std::array{10, 12, 15, 20, 30}[board % 5];
            const auto situation = coach::Situation::of(state);
            Places found;
            for (const coach::Placement& one :
                 reach.search(situation.stack, situation.falling, {hertz}))
                QVERIFY(found.insert({one.position.rot, one.position.x, one.position.y}).second);
            QVERIFY2(found == placesByTrial(state, coach::frameOfTap(1, hertz, state.region)),
                     toHexRows(state.board.well()).c_str());
        }
    }

    void everyRouteLocksItsPieceThereAndKeepsToTheHands() {
        std::mt19937 random(8);
        coach::Reach reach;
        int routes = 0;
        for (int board = 0; board < 600; ++board) {
            const nes::State state = anyPosition(random);
            const coach::Hands hands{board % 3 == 0 ? 0 : 10 + int(random() % 21)};
            const auto situation = coach::Situation::of(state);
            for (const coach::Placement& one :
                 reach.search(situation.stack, situation.falling, hands)) {
                const std::vector<Buttons> inputs = reach.routeTo(one).inputs;
                const nes::State locked = after(state, inputs);
                QCOMPARE(locked.phase, nes::Phase::Lock);
                QCOMPARE(locked.position, one.position);
                QVERIFY(!hands.usesDas() || locked.das == one.das);
                int taps = 0;
                for (int frame = 0; frame < std::ssize(inputs) && !hands.usesDas(); ++frame) {
                    if (inputs[frame].any())
                        QVERIFY(frame >= coach::frameOfTap(taps++, hands.hertz, state.region));
                }
                ++routes;
            }
        }
        QVERIFY(routes > 5000);
    }

    void searchingBackwardsAgreesWithSearchingOnFromMidFlight() {
        std::mt19937 random(9);
        coach::Reach reach;
        coach::Reach onwards;
        std::array<int, 2> answers{};
        for (int board = 0; board < 90; ++board) {
            const nes::State state = anyPosition(random);
            const coach::Hands hands{board % 2 == 0                     ? 0
                                     : state.region == nes::Region::Pal ? 25
                                                                        : 15};
            const auto situation = coach::Situation::of(state);
            const int frame = 2 + 2 * int(random() % 9);
            const auto all = reach.search(situation.stack, situation.falling, hands);
            const auto then =
                all.empty() ? std::nullopt : reach.routeTo(all[random() % all.size()], frame).then;
            if (!then)
                continue;
            const int way = int(then->held.has(Button::Right)) - int(then->held.has(Button::Left));
            const int grip = hands.usesDas() ? coach::das::gripOf(way, then->das) : then->rest;
            coach::Reach::Places place = 0;
            for (int rot = then->position.rot; rot < 4;
                 rot += nes::shapeOf(then->position.piece).orientations)
                place |= coach::Reach::Places{1} << unsigned(rot * 16 + then->position.x + 2);
            const auto open = onwards.search(situation.stack, *then, hands);
            for (const coach::Placement& one : all) {
                const bool isOpen =
                    std::ranges::count(open, one.position, &coach::Placement::position) > 0;
                QCOMPARE((reach.sourcesOf({one.position}, frame)[grip] & place) != 0, isOpen);
                ++answers[int(isOpen)];
            }
        }
        QVERIFY(answers[0] > 100 && answers[1] > 100);
    }

    void aSlowerLeftHandReachesLessFarOnlyOnTheLeft() {
        const auto situation = coach::Situation::of(
            stackOf(std::vector<std::string>(12, "1111111110")), Piece::O, Piece::O, {19});
        const auto span = [&](int leftSlowerBy) {
            coach::Reach reach;
            const auto all = reach.search(situation.stack, situation.falling,
                                          {.hertz = 20, .leftSlowerBy = leftSlowerBy});
            const auto ends = std::ranges::minmax(
                all, {}, [](const coach::Placement& one) { return one.position.x; });
            return std::pair(ends.min.position.x, ends.max.position.x);
        };
        QVERIFY(span(10).first > span(0).first);
        QCOMPARE(span(10).second, span(0).second);
    }

    void dasReachesFurtherWhenCharged() {
        const auto reachesLeft = [](int das, Buttons held) {
            auto situation = coach::Situation::of(
                stackOf(std::vector<std::string>(8, "1111111110")), Piece::O, Piece::O, {19});
            situation.falling.das = das;
            situation.falling.held = held;
            situation.falling.framesPerRow = 1;
            coach::Reach reach;
            return std::ranges::min(reach.search(situation.stack, situation.falling, {0}), {},
                                    [](const coach::Placement& one) { return one.position.x; })
                .position.x;
        };
        QVERIFY(reachesLeft(16, {Button::Left}) < reachesLeft(0, {Button::Left}));
    }
};

RIGHTWELL_TEST(ReachTest)

} // namespace rightwell::testing

#include "reach_test.moc"
