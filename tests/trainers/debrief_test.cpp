#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "review/debrief.h"
#include "support/planted_deaths.h"
#include "support/suite.h"

namespace rightwell::testing {

class DebriefTest : public QObject {
    Q_OBJECT

    static std::vector<coach::Grade> gradesOf(const Replay& replay, coach::Hands hands) {
        return coach::gradesOf(coach::turnsOf(replay), coachNetwork(), hands);
    }

private slots:
    void thePlantedCauseIsMostlyTheOneNamed_data() {
        QTest::addColumn<int>("cause");
        for (const Cause cause : plantableCauses)
            QTest::newRow(causeNames[std::size_t(cause)].data()) << int(cause);
    }

    /// `bench_debrief` gives the rates over many more games.
    void thePlantedCauseIsMostlyTheOneNamed() {
        QFETCH(int, cause);
        int deaths = 0;
        int named = 0;
        for (std::uint32_t seed = 0; deaths < 3 && seed < 40; ++seed) {
            const auto death = plantDeath(Cause(cause), seed, coachNetwork());
            if (!death)
                continue;
            const coach::Debrief debrief =
                coach::debriefOf(gradesOf(death->replay, death->hands), Outcome::ToppedOut);
            const bool isThePiece = !death->piece || (debrief.turningPoint &&
                                                      debrief.turningPoint->piece == death->piece);
            ++deaths;
            named += int(debrief.cause == Cause(cause) && isThePiece);
        }
        QCOMPARE(deaths, 3);
        QVERIFY2(named >= 2, qPrintable(QString::number(named)));
    }

    void aGameThatWasNotLostHasNoCause() {
        const auto grades = gradesOf(
            coach::playOn(coach::seededStart(1, 18), coachNetwork(), {12}, {.pieces = 20}), {12});
        for (const coach::Debrief& debrief :
             {coach::debriefOf(grades, Outcome::Finished),
              coach::debriefOf(grades, Outcome::Abandoned, /*survived=*/true),
              coach::debriefOf({}, Outcome::Abandoned)})
            QVERIFY(debrief.cause == Cause::None && !debrief.turningPoint && !debrief.spot);
        QCOMPARE(coach::debriefOf(grades, Outcome::Abandoned).cause, Cause::GaveUp);
    }

    void positionsWorthDrillingAreOnBoardsThatCouldBeSaved() {
        int positions = 0;
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const coach::Hands hands{12};
            const auto grades =
                gradesOf(coach::simulate(coach::seededStart(seed, 19), coachNetwork(),
                                         {hands, coach::SlipRates::typical(0.3)}, seed),
                         hands);
            const coach::Debrief debrief = coach::debriefOf(grades, Outcome::ToppedOut);
            const auto chosen = coach::positionsWorthDrilling(grades, debrief);
            if (debrief.turningPoint)
                QCOMPARE(chosen.at(0).piece, debrief.turningPoint->piece);
            for (const coach::Grade& grade : chosen) {
                QVERIFY(grade.dangerAtBest < 0.4 && grade.mark > coach::Mark::Good);
                QVERIFY(!debrief.turningPoint || grade.piece <= debrief.turningPoint->piece);
                ++positions;
            }
        }
        QVERIFY(positions >= 4);
    }
};

RIGHTWELL_TEST(DebriefTest)

} // namespace rightwell::testing

#include "debrief_test.moc"
