#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "player/turns.h"
#include "replay/playthrough.h"
#include "support/suite.h"

namespace rightwell::testing {

class SimulatedPlayerTest : public QObject {
    Q_OBJECT

    static Replay game(const coach::SimulatedPlayer& player, std::uint32_t seed, coach::Stop stop) {
        return coach::simulate(coach::seededStart(seed, 19), coachNetwork(), player, seed, stop);
    }

private slots:
    void withoutSlipsItIsTheCoach() {
        QCOMPARE(game({{0, 18}}, 3, {20}).inputs,
                 coach::selfPlay(3, 19, coachNetwork(), {0, 18}, 20).inputs);
    }

    void aSeedGivesTheSameGameAgain() {
        const coach::SimulatedPlayer player{{12, 18}, coach::SlipRates::typical(0.2)};
        QCOMPARE(game(player, 5, {20}).inputs, game(player, 5, {20}).inputs);
        QVERIFY(game(player, 5, {20}).inputs != game({player.hands}, 5, {20}).inputs);
    }

    void slipsEndItsGames() {
        const auto deathsAt = [](double slips) {
            int deaths = 0;
            for (std::uint32_t seed = 0; seed < 4; ++seed)
                deaths += int(Playthrough(game({{12, 18}, coach::SlipRates::typical(slips)}, seed,
                                               {.pieces = 150}))
                                  .over());
            return deaths;
        };
        QVERIFY(deathsAt(0) <= 1);
        QCOMPARE(deathsAt(0.5), 4);
    }

    void aggressionRaisesItsStack() {
        const auto heightsAt = [](float aggression) {
            double sum = 0;
            int pieces = 0;
            for (std::uint32_t seed = 0; seed < 3; ++seed) {
                for (const auto& turn : coach::turnsOf(game({{12}, {}, aggression}, seed, {60}))) {
                    sum += turn.situation.stack.well().height();
                    ++pieces;
                }
            }
            return sum / pieces;
        };
        QVERIFY(heightsAt(20) > heightsAt(0.05F) + 0.5);
    }
};

RIGHTWELL_TEST(SimulatedPlayerTest)

} // namespace rightwell::testing

#include "simulated_player_test.moc"
