// The median score of the simulated player at each strength.
// Usage: bench_rivals [GAMES] [FIRST-SEED] [STRENGTH[:HZ]]...
// Without strengths it plays those that Practice names. With HZ, where 0 is DAS, it has those
// hands.
#include "background/background.h"
#include "coaching/grading.h"
#include "drills/line_cap.h"
#include "drills/seed.h"
#include "games/match_terms.h"
#include "player/strengths.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"

#include <QCoreApplication>

#include <iostream>

using namespace rightwell;

namespace {

/// Of games as a match has them by default.
double medianScore(const coach::SimulatedPlayer& player, std::uint32_t games,
                   std::uint32_t firstSeed) {
    std::vector<double> scores(games);
    std::atomic<std::uint32_t> begun = 0;
    runOnIdleCores([&] {
        for (std::uint32_t game = begun++; game < games; game = begun++) {
            const std::uint32_t seed = firstSeed + game;
            Replay start = coach::seededStart(seed, 18);
            start.setup.set(keys::seed, Seed::draw(std::uint32_t(std::mt19937(seed)())));
            start.setup.set(keys::lineCap, LineCap::championship);
            scores[game] = double(
                Playthrough(coach::simulate(start, coachNetwork(), player, seed)).figures().score);
        }
    });
    return medianOf(scores).value_or(0);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QStringList strengths = arguments.mid(3);
    if (strengths.isEmpty()) {
        for (auto score = namedStrengths.least; score <= namedStrengths.most;
             score += namedStrengths.step)
            strengths << QString::number(score);
    }
    for (const QString& strength : std::as_const(strengths)) {
        const std::int64_t name = strength.section(':', 0, 0).toLongLong();
        const coach::Hands hands{strength.section(':', 1).toInt(), coach::Hands::usualReaction,
                                 coach::Hands::usualMissRate};
        const double median =
            medianScore(strength.contains(':') ? coach::playerOfStrength(name, hands)
                                               : coach::playerOfStrength(name),
                        arguments.value(1, "200").toUInt(), arguments.value(2, "5000").toUInt());
        std::cout << strength.toStdString() << "\tmedian " << std::int64_t(median) << '\t'
                  << std::round(1000 * (median / double(name) - 1)) / 10 << "%\n"
                  << std::flush;
    }
}
