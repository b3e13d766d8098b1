#include "coaching/grading.h"
#include "games/identity.h"
#include "playback/playback.h"
#include "player/profile.h"
#include "player/self_play.h"
#include "replay/playthrough.h"
#include "support/conformance_cases.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <random>

namespace rightwell::testing {

class CoachTest : public QObject {
    Q_OBJECT

    using Reason = coach::Reason;

    static std::vector<std::string> readyRows(int count = 4) {
        return std::vector<std::string>(count, "1111111110");
    }
    static coach::Grade graded(const std::vector<std::string>& rows, nes::Position played) {
        coach::Advisor advisor(coachWeights(), {12});
        return gradeOf(
            {0, coach::Situation::of(stackOf(rows), played.piece, Piece::T, {18, 40}), {played}},
            advisor);
    }

private slots:
    void theOddsAreTheRandomisers() {
        for (int last = 0; last < pieceKinds; ++last) {
            std::array<float, pieceKinds> counts{};
            for (unsigned bits = 0; bits < 0x10000; ++bits)
                ++counts[indexOf(nes::Randomiser{std::uint16_t(bits), std::uint8_t(bits / 7)}.pick(
                    Piece(last)))];
            for (int next = 0; next < pieceKinds; ++next)
                QVERIFY(std::abs(counts[next] / 0x10000 - coach::oddsAfter(Piece(last))[next]) <
                        0.002);
        }
    }

    void anyStackKeepsWithinTheFeatures() {
        std::mt19937 random(3);
        for (int board = 0; board < 20'000; ++board) {
            coach::Stack stack;
            for (int y = int(random() % 21); y < Well::rows; ++y) {
                const auto more = board % 2 == 0 ? random() : 0;
                stack.rows[y] = std::uint16_t((random() | more) % fullRowBits);
            }
            const coach::Features features(
                stack, {1 + board % 48, 10 + board % 21, 1 + board % 300, board % 13});
            QVERIFY(features.count <= std::ssize(features.shown));
            QVERIFY(std::ranges::max(features.shown) < coach::Features::kinds);
        }
    }

    void itTakesATetrisAndGradesThatBest() {
        const coach::Grade grade = graded(readyRows(8), {Piece::I, 1, 9, 18});
        QCOMPARE(grade.mark, coach::Mark::Best);
        QCOMPARE(grade.loss, 0);
    }

    void reasonsAreTrueOfTheBoards() {
        const coach::Grade covered = graded(readyRows(), {Piece::O, 0, 9, 14});
        QCOMPARE(covered.reason, Reason::CoversWell);
        QVERIFY(covered.mark >= coach::Mark::Inaccuracy && covered.loss > 3000);
        QCOMPARE(graded(readyRows(9), {Piece::I, 0, 5, 10}).reason, Reason::MissesTetris);
        QCOMPARE(graded({"1100000000", "1111111110"}, {Piece::O, 0, 2, 16}).reason,
                 Reason::LeavesHole);

        const auto tall = coach::Situation::of(stackOf(readyRows(8)), Piece::O, Piece::O, {19});
        const auto put = [&tall](nes::Position position) {
            return coach::candidateOf(coachWeights().coach, tall.stack, {2, 12}, {position});
        };
        coach::Advisor advisor(coachWeights(), {12});
        QCOMPARE(reasonFor(tall, advisor, put({Piece::O, 0, 1, 10}), put({Piece::O, 0, 7, 10})),
                 Reason::TooHighForLeft);
    }

    void aDirectionStillHeldAtTheLockWasWanted() {
        Replay late{{{"start-level", "29"},
                     {"board", toHexRows(stackOf({"0011111110", "0011111110", "1111111110"}))},
                     {"pieces", "OT"},
                     {"no-first-wait", "yes"}},
                    {}};
        for (int frame = 0; frame < 30; ++frame)
            late.inputs.push_back(frame == 0 || frame == 2 || frame >= 6 ? Buttons{Button::Left}
                                                                         : Buttons{});
        const coach::Turn turn = coach::turnsOf(late).at(0);
        QCOMPARE(turn.played.position, (nes::Position{Piece::O, 0, 2, 15}));
        QCOMPARE(turn.handling->wanted(), Buttons{Button::Left});
    }

    void itDigsOutOfTallAndDirtyStacks() {
        int survived = 0;
        double tetrisRates = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const Well well = likelyStack(seed, coach::Roughness::Rough, 18, coachWeights());
            const Replay start{{{"start-level", "18"},
                                {"board", toHexRows(well)},
                                {"spawn-count", std::to_string(seed)}},
                               {}};
            const Playthrough played(coach::playOn(start, coachWeights(), {12}, {{}, 100}));
            survived += int(!played.over());
            tetrisRates += played.figures().tetrisRate.value_or(0);
        }
        QVERIFY2(survived >= 18, qPrintable(QString::number(survived)));
        QVERIFY(tetrisRates / 20 > 0.5);
    }

    void madeUpStacksGoFromCleanToRough() {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const auto holes = [seed](coach::Roughness roughness) {
                const Well well = likelyStack(seed, roughness, 18, coachWeights());
                return well.height() >= 4 && well.height() <= 12
                           ? coach::holesIn(coach::Stack::of(well))
                           : -1;
            };
            QCOMPARE(holes(coach::Roughness::Clean), 0);
            QVERIFY(holes(coach::Roughness::Average) > 0 && holes(coach::Roughness::Rough) > 2);
        }
    }

    void selfPlayIsARealGameThatItsOwnGradesApprove_data() {
        QTest::addColumn<int>("hertz");
        QTest::addColumn<int>("reaction");
        QTest::newRow("12 Hz") << 12 << 0;
        QTest::newRow("DAS") << 0 << 0;
        QTest::newRow("23 Hz, slow to react") << 23 << 17;
        QTest::newRow("DAS, slow to react") << 0 << 21;
    }

    void selfPlayIsARealGameThatItsOwnGradesApprove() {
        QFETCH(int, hertz);
        QFETCH(int, reaction);
        const coach::Hands hands{hertz, reaction};
        const Replay replay = coach::selfPlay(1, 18, coachWeights(), hands, 60);
        const Figures figures = Playthrough(readReplay(writeReplay(replay))).figures();
        QVERIFY(figures.lines >= 60 && figures.lines < 64 && figures.tetrisRate > 0.5);
        QVERIFY(!isFullGame(replay.setup));
        const auto grades = coach::gradesOf(coach::turnsOf(replay), coachWeights(), hands);
        QCOMPARE(std::ssize(grades), figures.pieces);
        QVERIFY(coach::accuracyOf(grades, false) > 0.93);
    }

    void beforeItCanReactItsButtonsDoNotDependOnTheNextPiece() {
        const Well well = stackOf({"1100000000", "1110011100", "1111111110"});
        std::optional<std::vector<Buttons>> opening;
        for (int next = 0; next < pieceKinds; ++next) {
            auto situation = coach::Situation::of(well, Piece::L, Piece(next), {18});
            situation.falling.held = {};
            coach::Advisor advisor(coachWeights(), {20, 18});
            const nes::Position best = advisor.advise(situation).front().position();
            std::vector<Buttons> inputs = advisor.inputsTo(situation, best);
            inputs.resize(18);
            QCOMPARE(inputs, opening.value_or(inputs));
            opening = inputs;
        }
    }

    void onlyAGamesOwnPiecesAreGraded() {
        const auto playback = playbackOf(replayOfCase("nes/start-18-das-transition"));
        const Replay taken =
            coach::playOn(playback->takeover(40, false), coachWeights(), {12}, {{}, 3});
        const auto turns = coach::turnsOf(taken);
        QCOMPARE(turns.size(), 3U);
        QCOMPARE(turns[0].piece, 40);
        QVERIFY(coach::turnsOf(replayOfCase("trainers/floor-5")).empty());
        QVERIFY(coach::turnsOf(replayOfCase("gb/start-5")).empty());
    }

    void gradingStopsWhenToldAndLeavesNothingHalfDone() {
        int asked = 0;
        const GradedGame game = rightwell::graded(recordOf(replayOfCase("nes/start-19-tap")), {12},
                                                  [&asked] { return ++asked == 3; });
        QCOMPARE(asked, 3);
        QVERIFY(!game.summary.graded && game.grades.empty());
    }

    void handsAreMeasuredFromGames() {
        const auto shownBy = [](const char* name) {
            const GameRecord record = recordOf(replayOfCase(name));
            LoggedGame game;
            game.dasAverage = record.figures.dasAverage;
            game.tapHertz = record.figures.tapHertz;
            game.tetrisRate = record.figures.tetrisRate;
            game.reaction = 22;
            return coach::MeasuredHands::of(Logbook({game})).orUsual();
        };
        QCOMPARE(shownBy("nes/start-18-das-transition"), (coach::Hands{0, 22, 50, {}, 0, 50}));
        QVERIFY(shownBy("nes/start-29-roll").hertz >= 20);
        QVERIFY(coach::handsShownBy(coach::turnsOf(replayOfCase("nes/start-29-roll"))).hertz >= 15);
        QCOMPARE(coach::MeasuredHands::of({}).orUsual(), (coach::Hands{0, 18, 50, {}, 0, 50}));

        // A tap at once, and a correction on frame 20, 21 and so on.
        std::vector<coach::Turn> turns;
        for (int frame = 20; frame < 32; ++frame) {
            Replay corrected{{{"start-level", "18"}, {"no-first-wait", "yes"}},
                             std::vector<Buttons>(70)};
            corrected.inputs[0] = corrected.inputs[frame - 1] = {Button::Left};
            turns.push_back(coach::turnsOf(corrected).at(0));
        }
        QCOMPARE(coach::reactionShownBy(turns), 23);
        QVERIFY(!coach::reactionShownBy({turns[0]}));
    }

    void missRatesAreMeasuredOnEachSide() {
        coach::Grade made;
        made.tightness = 1;
        made.aim = {Piece::O, 0, 9, 18};
        coach::Grade missed = made;
        missed.aim.x = 1;
        missed.cause = Cause::Short;
        LoggedGame game;
        game.dasAverage = 12;
        game.tetrisRate = 0.5;
        game.misses = coach::missCountsOf({made, missed});
        QVERIFY(!coach::MeasuredHands::of(Logbook({game})).missRateLeft);
        const auto afterFive = coach::MeasuredHands::of(Logbook(std::vector(5, game)));
        QVERIFY(afterFive.missRateLeft == 80 && afterFive.missRateRight == 20);
        const coach::Hands afterMany =
            coach::MeasuredHands::of(Logbook(std::vector(30, game))).orUsual();
        QVERIFY(afterMany.missRateLeft == 90 && afterMany.missRate == 10);
    }

    void slowMotionAndHintsSayNothingOfTheHands() {
        const auto shownBy = [](const Setup& setup) {
            LoggedGame game;
            game.drill = Drill::of(setup);
            game.dasAverage = 1;
            game.tapHertz = 20;
            game.tetrisRate = 0.5;
            return coach::MeasuredHands::of(Logbook({game})).orUsual().hertz;
        };
        QCOMPARE(shownBy({{"start-level", "18"}}), 20);
        QCOMPARE(shownBy({{"start-level", "18"}, {"speed", "50"}}), 0);
        QCOMPARE(shownBy({{"assists", "hint"}}), 0);
    }

    void inDasOnlyARollerIsCoachedForTheSpeedOfDas() {
        const Replay start{{{"start-level", "18"}, {"das-only", "yes"}}, {}};
        const GameRecord game = recordOf(coach::playOn(start, coachWeights(), {30}, {20}));
        QVERIFY(game.figures.lines >= 20);
        const GradedGame grades = rightwell::graded(game, {30});
        QCOMPARE(grades.hands.hertz, coach::Hands::paceOfDas);
        QVERIFY(grades.summary.accuracyBefore > 0.9);
    }

    void fastHandsDoNotPileJunkToPutOffABurn() {
        int pieces = 0;
        int riddled = 0;
        for (const std::uint32_t seed : {1, 2, 3, 4, 5}) {
            for (const coach::Turn& turn :
                 coach::turnsOf(coach::selfPlay(seed, 18, coachWeights(), {30}, 130))) {
                ++pieces;
                riddled += int(coach::holesIn(turn.situation.stack) >= 6);
            }
        }
        QVERIFY2(riddled < pieces / 12, qPrintable(QString::number(riddled)));
    }

    void aLossIsPutDownToRiskOnlyWhenTheStackIsHigh() {
        const Replay untouched{{{"start-level", "18"}}, std::vector<Buttons>(2000)};
        const auto grades = coach::gradesOf(coach::turnsOf(untouched), coachWeights(), {12});
        QVERIFY(!grades.at(0).risksTopOut && !grades.at(1).risksTopOut);
        QVERIFY(std::ranges::any_of(grades, &coach::Grade::risksTopOut));
    }
};

RIGHTWELL_TEST(CoachTest)

} // namespace rightwell::testing

#include "coach_test.moc"
