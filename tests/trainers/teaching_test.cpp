#include "coaching/grading.h"
#include "drills/catalogue.h"
#include "games/identity.h"
#include "learning/rule_figures.h"
#include "player/simulated_player.h"
#include "review/habits.h"
#include "support/conformance_cases.h"
#include "support/refusal.h"
#include "support/suite.h"
#include "teaching/budget.h"
#include "teaching/difficulty.h"
#include "teaching/plan.h"

namespace rightwell::testing {

class TeachingTest : public QObject {
    Q_OBJECT

    static StudiedGame gameWith(std::vector<Loss> losses, std::int64_t score = 700'000) {
        return {1, 0, score, 18, 180, true, {{300, 100}, std::move(losses)}};
    }

    static StudiedGame playedWith(double wrongTurns, std::uint32_t seed) {
        coach::Person person{.hands = {15}, .looseness = 100};
        person.chanceOf(coach::Slip::WrongTurn) = wrongTurns;
        const Replay game = coach::simulate(coach::seededStart(seed, 18), coachWeights(), person,
                                            seed, {.pieces = 60});
        return {
            seed,
            0,
            600'000,
            18,
            150,
            true,
            Losses::of(coach::gradesOf(coach::turnsOf(game), coachWeights(), person.hands), {})};
    }

private slots:
    void aPlantedWeaknessComesFirstAndFallsOnceItIsGone() {
        std::vector<StudiedGame> games;
        for (std::uint32_t seed = 0; seed < 10; ++seed)
            games.push_back(playedWith(0.08, seed));
        QCOMPARE(weaknessesOf(games).at(0).habit, Habit::WrongTurns);
        for (std::uint32_t seed = 10; seed < 20; ++seed)
            games.push_back(playedWith(0, seed));
        const Points trend = weaknessesOf(games).at(0).trend;
        QVERIFY(trend.back().y < trend.front().y / 4);
    }

    void aSideOrASpeedIsNamedOnlyWhereTheGamesSupportIt() {
        const Loss fastLeft{Habit::StoppingShort, true, true, 1, 5000};
        const Loss slowRight{Habit::StoppingShort, false, false, 1, 5000};
        QVERIFY(weaknessesOf(std::vector(2, gameWith({fastLeft}))).empty());
        QVERIFY(!weaknessesOf(std::vector(5, gameWith({fastLeft}))).at(0).left);
        const Weakness clear = weaknessesOf(std::vector(30, gameWith({fastLeft}))).at(0);
        QVERIFY(clear.left == true && clear.fast == true);
        QCOMPARE(clear.pointsAGame, 5000.0);
        const Weakness mixed = weaknessesOf(std::vector(30, gameWith({fastLeft, slowRight}))).at(0);
        QVERIFY(!mixed.left && !mixed.fast);
        QCOMPARE(mixed.shareLeft, 0.5);

        std::vector oneBlunder(29, gameWith({slowRight}));
        oneBlunder.push_back(gameWith({{Habit::StoppingShort, true, true, 1, 900'000}}));
        QVERIFY(!weaknessesOf(oneBlunder).at(0).left);

        std::vector mostlyLeft(29, gameWith({fastLeft}));
        mostlyLeft.push_back(gameWith({{Habit::StoppingShort, true, false, 1, 9000, 7, 9000}}));
        QVERIFY(weaknessesOf(mostlyLeft).at(0).examples.at(0).piece != 7);
    }

    void drillsCountByThePieceAndNotAsGames() {
        const Loss loss{Habit::StartingLate, true, true, 1, 5000};
        std::vector games(10, gameWith({loss}));
        games.insert(games.end(), 20, {1, 0, 550'000, 18, 140, false, {{0, 100}, {loss}}});
        QCOMPARE(weaknessesOf(games).at(0).pointsAGame, 5000.0);
    }

    void theTotalStaysBelievableBesideTheScores() {
        for (const int score : {3000, 200'000, 900'000, 1'600'000}) {
            const auto all = weaknessesOf(
                std::vector(30, gameWith({{Habit::MakingHoles, false, true, 9, 2'000'000},
                                          {Habit::StoppingShort, false, true, 9, 1'000'000}},
                                         score)));
            const double total = all.at(0).pointsAGame + all.at(1).pointsAGame;
            QVERIFY(total > 0 && total < score && total < 400'000);
            QCOMPARE(all[0].pointsAGame, 2 * all[1].pointsAGame);
        }
    }

    void everyPlanFillsItsMinutesWithDrillsThatCanBePlayed() {
        std::vector<Weakness> weaknesses;
        for (std::size_t habit = 1; habit < habitNames.size(); ++habit)
            weaknesses.push_back({Habit(habit)});
        for (unsigned bits = 0; bits < 32; ++bits) {
            std::rotate(weaknesses.begin(), weaknesses.begin() + 1, weaknesses.end());
            const auto is = [bits](unsigned bit) { return ((bits >> bit) & 1U) != 0; };
            const PlayerProfile player{nes::Region(is(0)), is(1) ? 5 : 18, is(2), is(3), is(3),
                                       is(4) ? 10 : 0};
            for (const int minutes : planMinutes) {
                const Routine plan = planFor(weaknesses, player, minutes);
                QCOMPARE(plan.minutes(), minutes);
                QVERIFY(plan.steps.front() == drillFor(weaknesses.front(), player));
                QVERIFY(readRoutine(writeRoutine(plan)) == plan);
                for (const RoutineStep& step : plan.steps)
                    QCOMPARE(step.adapts, Difficulty::suits(step.setup));
            }
        }
    }

    void aPlanSuitsHowFarGamesGetAndVariesItsSteps() {
        const std::vector<Weakness> habits{
            {Habit::MakingHoles}, {Habit::UnevenStack}, {Habit::SecondWell}};
        const PlayerProfile player{.duePositions = 9,
                                   .reachesTransition = reachesTransition(1, 28)};
        for (const int minutes : planMinutes) {
            const Routine plan = planFor(habits, player, minutes);
            QCOMPARE(plan.minutes(), minutes);
            int positionsInARow = 0;
            for (const RoutineStep& step : plan.steps) {
                QVERIFY(!step.setup.has(keys::transition));
                positionsInARow = step.kind == RoutineStep::Kind::Drill ? 0 : positionsInARow + 1;
                QVERIFY(positionsInARow < 4);
            }
        }
    }

    void aTapperWhoStopsShortOnTheLeftGetsFiveTapsOn19() {
        const Weakness weakness{.habit = Habit::StoppingShort, .fast = true, .left = true};
        QCOMPARE(drillKey(drillFor(weakness, {.usesDas = false}).setup),
                 "start-level: 19; tap-course: 5");
        QCOMPARE(drillFor(weakness, {.usesDas = true}).kind, RoutineStep::Kind::Examples);
    }

    void everyHabitHasANameAndEveryErrorAHabit() {
        for (std::size_t habit = 1; habit < habitNames.size(); ++habit)
            QCOMPARE(coach::typeOf(Habit(habit)).habit, Habit(habit));
        for (int cause = 1; cause <= int(Cause::Choice); ++cause) {
            for (int reason = 0; reason <= int(coach::Reason::Shape); ++reason)
                QVERIFY(coach::habitOf(Cause(cause), coach::Reason(reason)) != Habit::None);
        }
    }

    void aRulesFiguresFollowTheHands() {
        const auto left = [](int hertz, int level) {
            return figuresOfRule(Habit::HighLeft, {hertz}, nes::Region::Ntsc, level);
        };
        QCOMPARE(left(20, 18).size(), 3U);
        QVERIFY(left(0, 18)[0].value > left(0, 18)[1].value &&
                left(20, 18)[1].value > left(0, 18)[1].value);
        QCOMPARE(left(0, 18).size(), 2U); // with DAS, no long bar gets to the left on level 29
        QVERIFY(left(7, 9).front().level == 9 && left(7, 9).back().level <= 19);
        QVERIFY(figuresOfRule(Habit::MakingHoles, {}, nes::Region::Ntsc, 18).empty());
    }

    void aBudgetSharesOutTheGap() {
        const auto budgetOf = [](const std::string& clears, std::int64_t score) {
            const std::vector games(5, PastGame{{18}, clears, true, 0, 0, score});
            return Budget::of(games, 18, nes::Region::Ntsc, 800'000);
        };
        const Budget diesEarly = budgetOf(std::string(20, '4'), 456'000).value();
        QCOMPARE(diesEarly.dyingEarly, 344'000);
        const Budget burns = budgetOf(std::string(230, '1'), 200'000).value();
        QVERIFY(burns.gap() == 600'000 && burns.dyingEarly <= 1 && burns.burnsBefore > 0 &&
                burns.burnsAfter > 0);
        // However small the gap, what costs more gets more of it.
        const Budget near = budgetOf(std::string(32, '4') + std::string(60, '1'), 790'000).value();
        QVERIFY(near.burnsAfter > 5 * near.burnsBefore && near.burnsAfter > near.dyingEarly);
        QVERIFY(!budgetOf(std::string(50, '4'), 900'000));
    }

    void aRoutineOfAnyCauseStillOpens() {
        const auto habitIn = [](const std::string& name) {
            return readRoutine("rightwell-routine 1\nstep: 3 examples " + name).steps.at(0).habit;
        };
        QCOMPARE(habitIn("too-high"), Habit::PuttingOffBurns);
        QCOMPARE(habitIn("second-well"), Habit::SecondWell);
        QVERIFY(habitIn("choice") == Habit::None && habitIn("drought") == Habit::None);
    }

    void aVersion1RoutineReadsHoweverItWasSaved() {
        QByteArray text = bytesOf(testFile("fixtures/version-1.routine"));
        const Routine routine = readRoutine(text.toStdString());
        QCOMPARE(routine.name, "Evening");
        QCOMPARE(routine.minutes(), 18);
        QVERIFY(routine.steps.at(2).adapts && routine.steps[2].setup.has(keys::transition));
        text.replace("step:", "\nSTEP : ").replace("adaptive", "Adaptive").replace("\n", "\r\n");
        QVERIFY(readRoutine(text.toStdString()) == routine);
    }

    void aBadRoutineNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const QString start = "rightwell-routine 1\n";
        QTest::newRow("a replay") << "\nrightwell-replay 1" << 2 << "not a routine";
        QTest::newRow("no minutes") << start + "step: soon" << 2 << "1 to 60 minutes";
        QTest::newRow("a bad level")
            << start + "step: 3 positions\nstep: 5\n\nstart-level: 300" << 5 << "start-level";
        QTest::newRow("a qualifier") << start + "step: 5\nqualifier-minutes: 5" << 2 << "cannot be";
        QTest::newRow("a stray option")
            << start + "step: 5 positions\nstart-level: 3" << 3 << "step:";
        QTest::newRow("too many") << start + QString("step: 1\n").repeated(21) << 22
                                  << "at most 20";
        QTest::newRow("too large") << start + QString("#\n").repeated(20'000) << 0 << "too large";
    }

    void aBadRoutineNamesItsLine() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        try {
            readRoutine(text.toStdString());
            QFAIL("It was read.");
        } catch (const BadInput& error) {
            QCOMPARE(error.line(), line);
            VERIFY_CONTAINS(QString::fromUtf8(error.what()), cause);
        }
    }
};

RIGHTWELL_TEST(TeachingTest)

} // namespace rightwell::testing

#include "teaching_test.moc"
