// Measures the simulated person. Usage: bench_person errors|medians|advice [GAMES]

#include "background/background.h"
#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "player/skill.h"
#include "replay/playthrough.h"

#include <cmath>
#include <cstdio>
#include <numeric>

namespace rightwell {
namespace {

/// Far from those that the person was tuned or trained on.
constexpr std::uint32_t firstSeed = 3'000'000;

/// Of each game, on all cores.
template <class Measure>
auto measureGames(int games, Measure measure) {
    std::vector<std::invoke_result_t<Measure, std::uint32_t>> results(games);
    std::atomic<int> begun = 0;
    runOnIdleCores([&] {
        for (int game = begun++; game < games; game = begun++)
            results[game] = measure(firstSeed + game);
    });
    return results;
}

coach::Person personOf(coach::Strength strength) {
    return coach::personOf(strength, coach::usualHandsFor(strength.usual), coachWeights());
}

Replay gameOf(const coach::Person& person, int level, std::uint32_t seed,
              const coach::Choose& choose = {}) {
    return coach::simulate(coach::seededStart(seed, level), coachWeights(), person, seed, {},
                           choose);
}

double scoreOf(const Replay& game) {
    return double(Playthrough(game).figures().score);
}

/// As the full-strength coach grades them, up to the turning point of the player's own debrief.
void countErrors(int games) {
    // With the hands of the real players that they are compared with.
    for (const auto& [usual, hertz] : {std::pair{150'000, 0}, {750'000, 0}, {1'700'000, 20}}) {
        const coach::Person person =
            coach::personOf({usual}, {hertz, coach::Hands::usualReaction}, coachWeights());
        coach::Hands own = person.hands;
        own.skill = coachWeights().ladder.skillFor(usual, own, 18);
        const auto graded = measureGames(games, [&person, &own](std::uint32_t seed) {
            auto turns = coach::turnsOf(gameOf(person, 18, seed));
            const auto spot =
                coach::debriefOf(coach::gradesOf(turns, coachWeights(), own), Outcome::ToppedOut)
                    .spot;
            turns.erase(turns.begin() + (spot ? spot->piece : std::ssize(turns)), turns.end());
            return coach::gradesOf(turns, coachWeights(), person.hands);
        });
        for (const int framesPerRow : {3, 2}) {
            double pieces = 0;
            std::array<double, 3> sums{};
            for (const auto& grades : graded) {
                for (const coach::Grade& grade : grades) {
                    if (grade.framesPerRow != framesPerRow)
                        continue;
                    ++pieces;
                    sums = {sums[0] + int(grade.better == grade.played),
                            sums[1] + int(grade.mark > coach::Mark::Good),
                            sums[2] + double(grade.loss)};
                }
            }
            std::printf("%7d, level %s: first choice %.0f%%, worse than good %.1f%%, mean loss "
                        "%.0f, in %.0f pieces\n",
                        usual, framesPerRow == 3 ? "18   " : "19-28", 100 * sums[0] / pieces,
                        100 * sums[1] / pieces, sums[2] / pieces, pieces);
        }
    }
}

void compareMedians(int games) {
    for (const int usual : {20'000, 50'000, 100'000, 200'000, 300'000, 500'000, 700'000, 900'000,
                            1'200'000, 1'600'000, 2'000'000}) {
        const coach::Strength strength{usual, coach::startLevelFor(usual * 3)};
        const coach::Person person = personOf(strength);
        const double median = medianOf(measureGames(games, [&](std::uint32_t seed) {
                                  return scoreOf(gameOf(person, strength.level, seed));
                              })).value_or(0);
        std::printf("%7d from level %2d, on rung %4.1f: median %7.0f, %+.0f%%\n", usual,
                    strength.level, person.rung, median, 100 * (median / usual - 1));
    }
}

/// The person's own slips of the hands, on the placements that each adviser puts first.
void followAdvice(int games) {
    for (const int usual : {100'000, 700'000}) {
        const coach::Person person = personOf({usual});
        for (const bool isOwn : {false, true}) {
            coach::Hands hands = person.hands;
            if (isOwn)
                hands.skill = coachWeights().ladder.skillFor(usual, hands, 18);
            const auto scores = measureGames(games, [&](std::uint32_t seed) {
                coach::Advisor advisor(coachWeights(), hands);
                return scoreOf(gameOf(person, 18, seed, [&advisor](const coach::Situation& now) {
                    const auto advice = advisor.advise(now, coach::Advisor::enough);
                    return advice.empty() ? coach::Placement{} : advice.front().candidate.placement;
                }));
            });
            const double mean = std::reduce(scores.begin(), scores.end()) / games;
            const double squares =
                std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) / games;
            std::printf("%d, following %s: mean %.0f, standard error %.0f, median %.0f\n", usual,
                        isOwn ? "its own advice" : "the coach", mean,
                        std::sqrt((squares - mean * mean) / games), medianOf(scores).value_or(0));
        }
    }
}

} // namespace
} // namespace rightwell

int main(int argc, char* argv[]) {
    using namespace rightwell;
    const std::string_view subject = argc > 1 ? argv[1] : "";
    const int games = argc > 2 ? QString(argv[2]).toInt() : 200;
    if ((subject != "errors" && subject != "medians" && subject != "advice") || games < 1) {
        std::fputs("Usage: bench_person errors|medians|advice [GAMES]\n", stderr);
        return 2;
    }
    (subject == "errors"    ? countErrors
     : subject == "medians" ? compareMedians
                            : followAdvice)(games);
}
