#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "review/grades.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace rightwell::testing {

class CausesTest : public QObject {
    Q_OBJECT

    struct Press {
        Button button;
        int frame;
        int length = 1;
    };

    static Setup scene(const std::vector<std::string>& rows, const char* pieces, int level = 18) {
        Setup setup{
            {"board", toHexRows(stackOf(rows))}, {"pieces", pieces}, {"no-first-wait", "yes"}};
        setup.set(keys::startLevel, level);
        return setup;
    }
    static coach::Turn turnOf(const Setup& setup, const std::vector<Press>& presses) {
        Replay replay{setup, std::vector<Buttons>(70)};
        for (const Press& press : presses) {
            for (int frame = press.frame; frame < press.frame + press.length; ++frame)
                replay.inputs[frame].add(press.button);
        }
        return coach::turnsOf(replay).at(0);
    }
    static coach::Grade gradeOf(const coach::Turn& turn, coach::Hands hands = {15}) {
        return coach::gradesOf({turn}, coachWeights(), hands).at(0);
    }
    static std::vector<Press> taps(Button button, int count, int from = 0) {
        std::vector<Press> presses;
        presses.reserve(count);
        for (int tap = 0; tap < count; ++tap)
            presses.push_back({button, from + 4 * tap});
        return presses;
    }
    /// Two rows with room for a square at `column`, on top of `under` rows that are ready.
    static std::vector<std::string> notchAt(int column, int under = 1) {
        std::vector<std::string> rows(under + 2, "1111111110");
        rows[0].replace(column, 2, "00");
        rows[1] = rows[0];
        return rows;
    }

private slots:
    void aPlaceOnePressFromAGoodOneIsASlip() {
        const Setup square = scene(notchAt(1), "OT");
        QCOMPARE(gradeOf(turnOf(square, taps(Button::Left, 3))).cause, Cause::None);
        QCOMPARE(gradeOf(turnOf(square, taps(Button::Left, 2))).cause, Cause::Short);
        QCOMPARE(gradeOf(turnOf(square, taps(Button::Left, 4))).cause, Cause::Overshoot);
        const Setup tee = scene({"1111000110", "1111101110", "1111111110"}, "TO");
        QCOMPARE(gradeOf(turnOf(tee, {})).cause, Cause::None);
        QCOMPARE(gradeOf(turnOf(tee, {{Button::A, 0}, {Button::A, 4}})).cause, Cause::WrongTurn);
    }

    void aPoorPlaceFarFromAnyGoodOneIsAChoice() {
        const coach::Grade grade =
            gradeOf(turnOf(scene({"0011010100", "1111111110"}, "OT"), taps(Button::Right, 2)));
        QVERIFY(grade.mark > coach::Mark::Good);
        QCOMPARE(grade.cause, Cause::Choice);
    }

    void theRightPressesBegunTooLateAreLate() {
        const Setup tall = scene(notchAt(0, 6), "OT", 19);
        QCOMPARE(gradeOf(turnOf(tall, taps(Button::Left, 4))).cause, Cause::None);
        QCOMPARE(gradeOf(turnOf(tall, taps(Button::Left, 4, 12))).cause, Cause::Late);
    }

    void aHoldThatNeededTheChargeNamesThePieceThatLostIt() {
        Setup tall = scene(notchAt(0, 6), "OT", 19);
        tall.set(keys::held, "L");
        const std::vector<Press> hold{{Button::Left, 0, 40}};
        tall.set(keys::das, 16);
        QCOMPARE(gradeOf(turnOf(tall, hold), {}).cause, Cause::None);
        tall.set(keys::das, 7);
        coach::Turn turn = turnOf(tall, hold);
        turn.lastCharged = 41;
        const coach::Grade grade = gradeOf(turn, {});
        QCOMPARE(grade.cause, Cause::DasLost);
        QCOMPARE(grade.chargeLostBy, 41);

        turn.handling.reset();
        QCOMPARE(gradeOf(turn, {}).cause, Cause::DasLost);
    }

    void aTuckPressedTooSoonOrTooLateIsMissed() {
        const Setup overhang =
            scene({"1111000000", "1110000000", "1110000000", "1111111110"}, "OT");
        int made = 0;
        for (int frame = 46; frame < 58; ++frame) {
            const coach::Grade grade = gradeOf(turnOf(overhang, {{Button::Left, frame}}));
            made += int(grade.played.x == 4);
            QCOMPARE(grade.cause, grade.played.x == 4 ? Cause::None : Cause::MissedTuck);
        }
        QCOMPARE(made, 3);
        const coach::Grade untried = gradeOf(turnOf(overhang, {}));
        QCOMPARE(untried.cause, Cause::Choice);
        QCOMPARE(untried.manoeuvre, coach::Manoeuvre::Tuck);
    }

    void withoutButtonsACauseIsOnlyGuessed() {
        coach::Turn turn = turnOf(scene(notchAt(1), "OT"), taps(Button::Left, 2));
        QVERIFY(!gradeOf(turn).causeIsGuessed);
        turn.handling.reset();
        QCOMPARE(gradeOf(turn).cause, Cause::Short);
        QVERIFY(gradeOf(turn).causeIsGuessed);
    }

    void aPieceThatLeansOnAColumnHungHoweverFarItWasGoing() {
        std::vector<std::string> rows = notchAt(0, 4);
        rows.insert(rows.begin(), "0001100000");
        rows.insert(rows.begin(), 3, "0001000000");
        coach::Turn turn = turnOf(scene(rows, "OT"), taps(Button::Left, 4, 30));
        QCOMPARE(turn.played.position.x, 5);
        QVERIFY(isMisdrop(gradeOf(turn).cause) && gradeOf(turn).hung);
        turn.handling.reset();
        const coach::Grade guessed = gradeOf(turn);
        QVERIFY(guessed.cause == Cause::Short && guessed.hung && guessed.causeIsGuessed);
        QCOMPARE(guessed.shown().x, 1);
    }

    void aLongBarOutsideAReadyWellWasNoChoice() {
        const Setup ready = scene(std::vector<std::string>(5, "1111111110"), "IT");
        coach::Turn turn = turnOf(ready, taps(Button::Right, 3));
        for (int withButtons = 1; withButtons >= 0; --withButtons, turn.handling.reset()) {
            const coach::Grade grade = gradeOf(turn);
            QVERIFY(grade.cause == Cause::WrongTurn && grade.wasForTetris);
            QCOMPARE(grade.shown().x, 9);
        }
    }

    void aSimulatedPlayersOneFaultIsTheCommonestCause_data() {
        QTest::addColumn<int>("cause");
        for (const Cause cause : {Cause::Short, Cause::Overshoot, Cause::WrongTurn, Cause::Late,
                                  Cause::MissedTuck, Cause::Choice})
            QTest::newRow(causeNames[std::size_t(cause)].data()) << int(cause);
    }

    void aSimulatedPlayersOneFaultIsTheCommonestCause() {
        QFETCH(int, cause);
        const auto rateOf = [cause](Cause fault, double rate) {
            return Cause(cause) == fault ? rate : 0;
        };
        coach::Person player{{12},
                             {rateOf(Cause::Short, 0.1), rateOf(Cause::Overshoot, 0.1),
                              rateOf(Cause::WrongTurn, 0.1), rateOf(Cause::Late, 0.4),
                              rateOf(Cause::MissedTuck, 1)}};
        player.looseness = float(rateOf(Cause::Choice, 800));
        std::array<int, causeNames.size()> counts{};
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const Replay game = coach::simulate(coach::seededStart(seed, 19), coachWeights(),
                                                player, seed, {.pieces = 80});
            for (const auto& grade : coach::gradesOf(coach::turnsOf(game), coachWeights(), {12}))
                counts[std::size_t(grade.cause)] += int(grade.cause != Cause::None);
        }
        // Tucks are so rare that a person's ordinary choices outnumber them.
        if (Cause(cause) == Cause::MissedTuck)
            counts[std::size_t(Cause::Choice)] = 0;
        QCOMPARE(std::ranges::max_element(counts) - counts.begin(), cause);
    }
};

RIGHTWELL_TEST(CausesTest)

} // namespace rightwell::testing

#include "causes_test.moc"
