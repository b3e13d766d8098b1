#include "coaching/grading.h"
#include "engine/second_opinion.h"
#include "player/simulated_player.h"
#include "player/skill.h"
#include "review/grades.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace rightwell::testing {

/// Each player is judged by what they can do, and by what they have to lose.
class OwnTermsTest : public QObject {
    Q_OBJECT

    static coach::Hands handsOf(std::int64_t usual, int hertz, int level) {
        coach::Hands hands{hertz, coach::Hands::usualReaction, coach::Hands::usualMissRate};
        hands.skill = coachWeights().ladder.skillFor(usual, hands, level);
        return hands;
    }

    static std::vector<coach::Turn> turnsBy(coach::Hands hands, int level, std::uint32_t seed,
                                            coach::Stop stop = {}) {
        return coach::turnsOf(
            coach::simulate(coach::seededStart(seed, level), coachWeights(),
                            coach::Person::onRung(hands.skill.value().rung, hands), seed, stop));
    }

    static double dangerOf(int rows, coach::Hands hands, int level) {
        const Well well = stackOf(std::vector<std::string>(rows, "1111111110"));
        const coach::Turn turn{0,
                               coach::Situation::of(well, Piece::O, Piece::T, {level}),
                               {{Piece::O, 0, 5, 18 - rows}}};
        return coach::gradesOf({turn}, coachWeights(), hands).at(0).danger;
    }

    static coach::Situation nearTheEnd(std::int64_t score) {
        auto situation = coach::Situation::of({}, Piece::T, Piece::O, {26, 200});
        situation.score = score;
        return situation;
    }

private slots:
    void aBeginnerIsNotToldToSpinNorBlamedForClearingNorChargedAFortune() {
        const coach::Hands hands = handsOf(30'000, 7, 9);
        int errors = 0;
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const auto turns = turnsBy(hands, 9, seed);
            for (const coach::Grade& grade : coach::gradesOf(turns, coachWeights(), hands)) {
                const coach::Stack& before = turns[grade.piece].situation.stack;
                QVERIFY(grade.loss < 60'000);
                QCOMPARE(grade.habit != Habit::None, grade.mark > coach::Mark::Good);
                if (grade.mark <= coach::Mark::Good)
                    continue;
                ++errors;
                QVERIFY(coach::approachTo(before, grade.better).manoeuvre !=
                        coach::Manoeuvre::Spin);
                QVERIFY(grade.habit != Habit::NeedlessBurns);
                QVERIFY(grade.cleared == 0 || coach::cellsCoveredBy(before, grade.played) > 0 ||
                        grade.wasForTetris);
            }
        }
        QVERIFY(errors > 20);
    }

    void aDasPlayerIsNotToldToSpinALongBarAtSpeed() {
        const coach::Stack stack =
            coach::Stack::of(stackOf({"1111101110", "1110000110", "1111101110"}));
        const nes::Position spun{Piece::I, 0, 5, 18};
        QCOMPARE(coach::approachTo(stack, spun).manoeuvre, coach::Manoeuvre::Spin);
        const auto mayOn = [&](int level, int hertz) {
            const auto now = coach::Situation::of(stack.well(), Piece::I, Piece::T, {level});
            return coach::isInRepertoire(stack, spun, 12, now.horizon({hertz}));
        };
        QVERIFY(mayOn(18, 0) && mayOn(28, 20) && !mayOn(28, 0));
    }

    void dangerFollowsTheStackTheSpeedAndTheSkill() {
        const coach::Hands amateur = handsOf(150'000, 0, 18);
        QVERIFY(dangerOf(4, amateur, 18) < 0.15 && dangerOf(14, amateur, 19) > 0.4);
        QVERIFY(dangerOf(12, amateur, 18) > 1.5 * dangerOf(4, amateur, 18));
        QVERIFY(dangerOf(10, amateur, 19) > dangerOf(10, amateur, 18));
        QVERIFY(dangerOf(10, amateur, 19) > 2 * dangerOf(10, handsOf(1'600'000, 20, 18), 19));
    }

    void aBeginnerIsInDangerOnATallStackEvenOnASlowLevel() {
        const coach::Hands beginner = handsOf(20'000, 7, 9);
        QVERIFY(dangerOf(14, beginner, 9) > 0.5 && dangerOf(2, beginner, 9) < 0.3);
        QVERIFY(dangerOf(10, beginner, 9) > 5 * dangerOf(10, handsOf(150'000, 0, 9), 9));
    }

    void dangerKnowsNothingOfWhatCameNext() {
        const coach::Hands hands = handsOf(150'000, 0, 18);
        auto turns = turnsBy(hands, 18, 1);
        const auto whole = coach::gradesOf(turns, coachWeights(), hands);
        turns.resize(turns.size() - 10);
        QCOMPARE(coach::gradesOf(turns, coachWeights(), hands).back().danger,
                 whole[turns.size() - 1].danger);
        QVERIFY(whole.back().danger > 0.9);
    }

    void nearAMaxoutWhoeverIsAheadHasMostToLose() {
        coach::Hands hands = handsOf(800'000, 0, 18);
        const float forPoints = nearTheEnd(950'000).restOfGame(hands);
        hands.goal = nes::maxout;
        QVERIFY(nearTheEnd(950'000).restOfGame(hands) > 2 * forPoints);
        QVERIFY(nearTheEnd(820'000).restOfGame(hands) < forPoints);
        QVERIFY(nearTheEnd(950'000).chase(hands).value().chance > 0.7);
        QVERIFY(!nearTheEnd(500'000).chase(hands) && !nearTheEnd(1'100'000).chase(hands));
    }

    void aClearThatMakesTheMaxoutIsBestHoweverUgly() {
        coach::Hands hands = handsOf(800'000, 0, 18);
        const Well well = stackOf({"1111111100", "1111111110", "1111111110", "1111111110"});
        auto now = coach::Situation::of(well, Piece::O, Piece::I, {20, 140});
        now.score = 999'500;
        const auto clears = [&] {
            return coach::Advisor(coachWeights(), hands).advise(now).front().candidate.cleared;
        };
        hands.goal = nes::maxout;
        QCOMPARE(clears(), 1);
    }

    void inAMatchALeadIsProtectedAndAChaseIsBold() {
        const coach::Hands hands = handsOf(800'000, 0, 18);
        const auto against = [&hands](std::int64_t lead) {
            auto now = coach::Situation::of({}, Piece::T, Piece::O, {22, 160});
            now.rival =
                coach::Target::ofRival(lead, {20, 145}, /*isAlive=*/false, hands.skill.value());
            return now.restOfGame(hands);
        };
        QVERIFY(against(60'000) > 3 * against(400'000));
    }

    void aStrongPersonFearsARiskMoreThanTheCoachButLosesNoMoreThanTheGame() {
        const auto now = coach::Situation::of({}, Piece::T, Piece::O, {18});
        const auto shareOfTheGame = [&now](std::int64_t usual, float risk) {
            const coach::Hands hands = handsOf(usual, 0, 18);
            const coach::SecondOpinion opinion(now, hands);
            return opinion.priceOf({0, risk}) / coach::SecondOpinion::weightFor(hands) /
                   now.restOfGame(opinion.hands());
        };
        QVERIFY(shareOfTheGame(700'000, 0.01F) > 0.03F && shareOfTheGame(700'000, 1) < 1.001F);
        QVERIFY(shareOfTheGame(100'000, 0.01F) < 0.005F);
    }

    void theNextPieceThatExplainsACleanMoveHardlyEverMakesAHole() {
        const coach::Hands hands = handsOf(30'000, 7, 9);
        coach::Advisor advisor(coachWeights(), hands);
        int clean = 0;
        int holed = 0;
        for (std::uint32_t seed = 0; clean < 500; ++seed) {
            for (const coach::Turn& turn : turnsBy(hands, 9, seed)) {
                const auto advice = advisor.advise(turn.situation, coach::Advisor::enough);
                if (advice.empty() || coach::holesIn(advice.front().candidate.stack) > 0)
                    continue;
                const auto next = advisor.followUp(turn.situation, advice.front().candidate);
                ++clean;
                holed += int(coach::holesIn(next.value().stack) > 0);
            }
        }
        QVERIFY2(holed < clean / 25, qPrintable(QString("%1 of %2").arg(holed).arg(clean)));
    }

    void noSlipIsSaidToHaveMissedAFarWorsePlace() {
        const coach::Hands hands = handsOf(100'000, 0, 18);
        coach::Advisor advisor(coachWeights(), hands);
        int slips = 0;
        for (const coach::Turn& turn : turnsBy(hands, 18, 1)) {
            const coach::Grade grade = coach::gradeOf(turn, advisor);
            if (!isMisdrop(grade.cause))
                continue;
            const auto costAt = [&](const nes::Position& place) {
                return advisor.weigh(turn.situation, {place, turn.played.das}).cost;
            };
            const float best = costAt(grade.better);
            QVERIFY(costAt(grade.aim) - best < 3 * (costAt(grade.played) - best));
            ++slips;
        }
        QVERIFY(slips > 3);
    }

    void aTypedBestGivesASkillUntilGamesDo() {
        LoggedGame best;
        Drill typed = Drill::of({});
        typed.type = &drillTypeNamed(drill_names::typedBest);
        best.drill = typed;
        best.source = Source::List;
        best.score = 60'000;
        const coach::Strength strength = coach::likelyStrengthOf(Logbook({best})).value();
        QVERIFY(strength.usual > 15'000 && strength.usual < 40'000 && strength.level == 9);
        QVERIFY(!coach::likelyStrengthOf(Logbook()));
    }
};

RIGHTWELL_TEST(OwnTermsTest)

} // namespace rightwell::testing

#include "own_terms_test.moc"
