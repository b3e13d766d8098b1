#include "coaching/grading.h"
#include "files/game_files.h"
#include "player/simulated_player.h"
#include "player/skill.h"
#include "review/debrief.h"
#include "setup/game_options.h"
#include "support/planted_deaths.h"
#include "support/suite.h"
#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell::testing {

class DebriefTest : public QObject {
    Q_OBJECT

    static std::vector<coach::Grade> gradesOf(const Replay& replay, coach::Hands hands) {
        return coach::gradesOf(coach::turnsOf(replay), coachWeights(),
                               coach::withSkill(hands, 19, coachWeights()));
    }

private slots:
    void thePlantedCauseIsTheOneMostOftenNamed_data() {
        QTest::addColumn<int>("cause");
        for (const Cause cause : plantableCauses)
            QTest::newRow(causeNames[std::size_t(cause)].data()) << int(cause);
    }

    /// `bench_debrief` gives the rates over many more games.
    void thePlantedCauseIsTheOneMostOftenNamed() {
        QFETCH(int, cause);
        constexpr int enough = 12;
        int deaths = 0;
        std::array<int, causeNames.size()> named{};
        for (std::uint32_t seed = 0; deaths < enough && seed < 100; ++seed) {
            const auto death = plantDeath(Cause(cause), seed, coachWeights());
            if (!death)
                continue;
            ++deaths;
            const coach::Debrief debrief = graded(recordOf(death->replay), death->hands).debrief;
            const bool isThePiece = !death->piece || (debrief.turningPoint &&
                                                      debrief.turningPoint->piece == death->piece);
            ++named[std::size_t(isThePiece ? debrief.cause : Cause::Unknown)];
        }
        QCOMPARE(deaths, enough);
        QCOMPARE(std::ranges::max_element(named) - named.begin(), cause);
    }

    void aGameThatWasNotLostHasNoCause() {
        const auto grades = gradesOf(
            coach::playOn(coach::seededStart(1, 18), coachWeights(), {12}, {.pieces = 20}), {12});
        for (const coach::Debrief& debrief :
             {coach::debriefOf(grades, Outcome::Finished),
              coach::debriefOf(grades, Outcome::Abandoned, /*survived=*/true),
              coach::debriefOf({}, Outcome::Abandoned)})
            QVERIFY(debrief.cause == Cause::None && !debrief.turningPoint && !debrief.spot);
        QCOMPARE(coach::debriefOf(grades, Outcome::Abandoned).cause, Cause::GaveUp);
    }

    void turningAndPushingDownIsGivingUp() {
        Replay game = coach::playOn(coach::seededStart(2, 9), coachWeights(), {12}, {.pieces = 12});
        for (int piece = 0; piece < 40; ++piece) {
            game.inputs.insert(game.inputs.end(), {Buttons{}, Buttons{Button::A}, Buttons{}});
            game.inputs.insert(game.inputs.end(), 20, Buttons{Button::Down});
        }
        const auto grades = gradesOf(game, {12});
        const coach::Debrief debrief = coach::debriefOf(grades, Outcome::ToppedOut);
        QCOMPARE(debrief.cause, Cause::GaveUp);
        QVERIFY(grades.size() > 16 && coach::gradesThatMatter(grades, debrief).size() <= 12);
    }

    void theWordsAgreeWithThePicture() {
        int passages = 0;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const coach::Hands hands{0};
            const auto grades =
                gradesOf(coach::simulate(coach::seededStart(seed, 19), coachWeights(),
                                         coach::Person::onRung(4, hands), seed),
                         hands);
            coach::Debrief debrief = coach::debriefOf(grades, Outcome::ToppedOut);
            const coach::Grade spot = debrief.spot.value();
            QVERIFY(debrief.sequel.size() <= 3 &&
                    (debrief.sequel.empty() || debrief.sequel[0].piece > spot.piece));
            passages += int(!std::exchange(debrief.sequel, {}).empty());
            const QString words = DebriefWords::summary(debrief, hands);
            QVERIFY(!words.contains("way to the left") || spot.cause != Cause::Short ||
                    spot.shown().x < spot.played.x);
            QVERIFY(!words.contains("way to the right") || spot.shown().x > spot.played.x);
            QVERIFY(!words.contains("still waiting") || spot.played.piece != Piece::I);
            QVERIFY((debrief.cause != Cause::Choice && debrief.cause != Cause::Decline) ||
                    debrief.habit != Habit::None);
        }
        QVERIFY(passages >= 10);
    }

    void aDeclineHasItsErrorsWhereItSaysSo() {
        int begunEarlier = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            coach::Person careless = coach::Person::onRung(4, {15});
            careless.slips = {};
            const auto grades = gradesOf(
                coach::simulate(coach::seededStart(seed, 19), coachWeights(), careless, seed),
                {15});
            const coach::Debrief debrief = coach::debriefOf(grades, Outcome::ToppedOut);
            if (debrief.cause != Cause::Decline)
                continue;
            QVERIFY(debrief.errors <= std::ranges::count_if(grades, [&](const coach::Grade& one) {
                        return one.loss > 0 && one.progress.lines >= debrief.linesAtFirstError;
                    }));
            QVERIFY(DebriefWords::summary(debrief, {15})
                        .contains(QString("from %1 line").arg(debrief.linesAtFirstError)));
            begunEarlier += int(debrief.linesAtFirstError < debrief.spot.value().progress.lines);
        }
        QVERIFY(begunEarlier > 0);
    }

    void aNearMissIsTheHeadline() {
        Replay game{{{"start-level", "18"}, {"level", "25"}, {"lines", "195"}, {"score", "980000"}},
                    std::vector<Buttons>(1000)};
        const auto debriefFor = [&game](std::int64_t goal) {
            return gradedFor(recordOf(game), {.hertz = 0, .goal = goal}).debrief;
        };
        QCOMPARE(DebriefWords::headline(debriefFor(999'999)).left(7),
                 Words::number(980'000).left(7));
        QCOMPARE(debriefFor(999'999).nearMiss.value().tetrises, 1);
        QVERIFY(!debriefFor(1'200'000).nearMiss && !debriefFor(900'000).nearMiss);
    }

    void positionsWorthDrillingAreOnBoardsThatCouldBeSaved() {
        int positions = 0;
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const coach::Hands hands{12};
            const auto grades =
                gradesOf(coach::simulate(coach::seededStart(seed, 19), coachWeights(),
                                         coach::Person::onRung(4, hands), seed),
                         hands);
            const coach::Debrief debrief = coach::debriefOf(grades, Outcome::ToppedOut);
            const auto chosen = coach::positionsWorthDrilling(grades, debrief);
            if (debrief.turningPoint && coach::isWorthFinding(*debrief.turningPoint, debrief))
                QCOMPARE(chosen.at(0).piece, debrief.turningPoint->piece);
            for (const coach::Grade& grade : chosen) {
                QVERIFY(grade.troubleAtBest() < coach::DangerGauge::lost &&
                        grade.mark > coach::Mark::Good);
                QVERIFY(grade.piece <= debrief.spot.value().piece);
                ++positions;
            }
        }
        QVERIFY(positions >= 4);
    }
};

RIGHTWELL_TEST(DebriefTest)

} // namespace rightwell::testing

#include "debrief_test.moc"
