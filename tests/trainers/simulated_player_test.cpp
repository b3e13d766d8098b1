#include "coaching/grading.h"
#include "player/profile.h"
#include "player/simulated_player.h"
#include "player/skill.h"
#include "player/turns.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <set>

namespace rightwell::testing {

class SimulatedPlayerTest : public QObject {
    Q_OBJECT

    static Replay game(const coach::Person& person, std::uint32_t seed, coach::Stop stop = {},
                       int level = 18) {
        return coach::simulate(coach::seededStart(seed, level), coachWeights(), person, seed, stop);
    }

private slots:
    void aSeedGivesTheSameGameAgain() {
        const auto person = coach::Person::onRung(6, {12, 18});
        QCOMPARE(game(person, 5, {20}).inputs, game(person, 5, {20}).inputs);
        QVERIFY(game(person, 5, {20}).inputs != game({person.hands}, 5, {20}).inputs);
    }

    void withNoFaultsEveryPieceGoesWhereItIsAimed() {
        for (const int hertz : {0, 5, 12, 30}) {
            std::vector<nes::Position> aims;
            const coach::Person person{{hertz}};
            const auto choose = [&](const coach::Situation& now) {
                coach::Dice dice(1);
                const coach::PieceInHand inHand(person, coachWeights().coach, now.stack,
                                                now.falling, now.horizon(person.hands));
                const coach::Placement aim = inHand.choose(now.next, dice).placement;
                aims.push_back(aim.position);
                return aim;
            };
            const auto turns =
                coach::turnsOf(coach::simulate(coach::seededStart(1, hertz == 5 ? 9 : 15),
                                               coachWeights(), person, 1, {.pieces = 100}, choose));
            QCOMPARE(turns.size(), 100U);
            for (const coach::Turn& turn : turns)
                QCOMPARE(turn.played.position, aims[turn.piece]);
        }
    }

    void aLateStartHangsThePieceByTheRules() {
        std::vector<std::string> rows(9, "0001000000");
        const auto now = coach::Situation::of(stackOf(rows), Piece::O, Piece::T, {18});
        const coach::Person person{.hands = {12}, .latestStart = 40};
        const coach::PieceInHand inHand(person, coachWeights().coach, now.stack, now.falling,
                                        now.horizon(person.hands));
        coach::Dice dice(1);
        std::set<int> columns;
        for (int attempt = 0; attempt < 50; ++attempt) {
            const coach::Move move =
                inHand.slipping({{Piece::O, 0, 1, 18}}, coach::Slip::LateStart, dice);
            QCOMPARE(move.landing.position.x == 1, move.landing.position == move.aim.position);
            QVERIFY(move.lateBy > 10 || move.landing.position.x == 1);
            columns.insert(move.landing.position.x);
        }
        QVERIFY(columns.contains(1) && columns.contains(5));
    }

    void itErrsMoreAsTheStackRises() {
        const auto person = coach::Person::onRung(6, {0});
        const auto on = [&person](int rows) {
            const auto now = coach::Situation::of(
                stackOf(std::vector<std::string>(rows, "1111111110")), Piece::T, Piece::O, {18});
            return coach::PieceInHand(person, coachWeights().coach, now.stack, now.falling,
                                      now.horizon(person.hands));
        };
        QVERIFY(on(14).chanceOf(coach::Slip::WrongTurn) >
                1.5 * on(4).chanceOf(coach::Slip::WrongTurn));
    }

    void itScoresAboutWhatItIsNamed() {
        for (const auto& [usual, level] : {std::pair{20'000, 9}, {150'000, 18}}) {
            const auto person = coach::personOf({usual, level}, {0, 18}, coachWeights());
            std::vector<double> scores;
            for (std::uint32_t seed = 0; seed < 60; ++seed)
                scores.push_back(
                    double(Playthrough(game(person, seed, {}, level)).figures().score));
            const double ratio = medianOf(scores).value() / usual;
            QVERIFY2(ratio > 0.6 && ratio < 1.6, qPrintable(QString::number(ratio)));
        }
    }

    void theLadderGivesTheSameScoreBothWaysBetweenItsSteps() {
        const coach::Ladder& ladder = coachWeights().ladder;
        for (const int usual : {20'000, 200'000, 900'000}) {
            const float rung = ladder.skillFor(usual, {0}, 18).rung;
            QVERIFY(std::abs(ladder.skillAt(rung, {0}, 18).usual - usual) < usual / 1000);
        }
    }

    void withNoLastLineARollerPlaysAsOnTheLadder() {
        const auto inputsTo = [](std::optional<int> lastLine) {
            return coach::simulate(coach::seededStart(3, 29), coachWeights(),
                                   coach::Person::onRung(13, {30}), 3, {lastLine, 120})
                .inputs;
        };
        QVERIFY(inputsTo({}) == inputsTo(coach::Ladder::lastLine));
    }

    void aGameShowsItsPlayersSkill() {
        const auto shownBy = [](float rung) {
            const coach::Hands hands{0, 18};
            std::vector<coach::Turn> turns;
            for (std::uint32_t seed = 0; turns.size() < 300; ++seed)
                std::ranges::copy(
                    coach::turnsOf(game(coach::Person::onRung(rung, hands), seed, {100})),
                    std::back_inserter(turns));
            return coach::skillShownBy(turns, hands, 18, coachWeights()).rung;
        };
        QVERIFY(std::abs(shownBy(4) - 4) < 2.5 && std::abs(shownBy(12) - 12) < 2.5);
    }

    void itsTapsAreMeasuredOnEachSideAndAtEachSpeed() {
        coach::Hands hands{0};
        hands.hertzFrom19 = 20;
        hands.leftSlowerBy = 8;
        Replay start = coach::seededStart(1, 18);
        start.setup.set(keys::lines, 110);
        const Replay played = coach::simulate(start, coachWeights(), {hands}, 1, {180});
        LoggedGame logged{{}, recordOf(played).figures, graded(recordOf(played), {}).summary};
        logged.drill = Drill::of({{"start-level", "18"}});
        const auto measured = coach::MeasuredHands::of(Logbook(std::vector(3, logged)));
        QCOMPARE(measured.hertz, 0);
        QVERIFY2(std::abs(measured.hertzFrom19.value() - 20) <= 3,
                 qPrintable(QString::number(measured.hertzFrom19.value())));
        QVERIFY2(std::abs(measured.leftSlowerBy.value() - 8) <= 3,
                 qPrintable(QString::number(measured.leftSlowerBy.value())));
    }
};

RIGHTWELL_TEST(SimulatedPlayerTest)

} // namespace rightwell::testing

#include "simulated_player_test.moc"
