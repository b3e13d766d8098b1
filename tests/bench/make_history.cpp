// Writes a made-up history for benchmarks and screenshots, and times reading it.

#include "storage/past_games.h"
#include "support/filled_history.h"
#include "support/simulated_history.h"

#include <QFileInfo>

#include <cstdio>
#include <ctime>

namespace {

/// The least processor time of several passes, in milliseconds: the rest is the machine's load.
double fastestPass(const std::function<void()>& work) {
    double least = std::numeric_limits<double>::max();
    for (int pass = 0; pass < 5; ++pass) {
        const std::clock_t before = std::clock();
        work();
        least = std::min(least, 1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC);
    }
    return least;
}

void timeReading(const rightwell::Database& database) {
    using namespace rightwell;
    std::printf("Reading the history: %.0f ms\n", fastestPass([&] { database.contents(); }));
    std::optional<MaxoutChance> chance;
    std::printf("Learning the maxout chance: %.0f ms\n", fastestPass([&] {
                    chance.emplace(nes::Region::Ntsc, recentGames(database, nes::Region::Ntsc), 18);
                }));
    std::printf("Asking it 1,000 times: %.1f ms\n", fastestPass([&] {
                    for (int score = 0; score < 1000; ++score)
                        chance->from({18}, score);
                }));
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString path = arguments.value(1);
    const int count = arguments.value(2).toInt();
    // A simulated game takes a tenth of a second, which is too long for years of them.
    const int simulated = std::min(arguments.value(3, "200").toInt(), count);
    // Never an existing file: it might be somebody's real history.
    if (arguments.size() > 4 || count < 1 || simulated < 0 || QFileInfo::exists(path)) {
        std::fputs("Usage: make_history PATH COUNT [SIMULATED]\nPATH must not exist yet.\n",
                   stderr);
        return 2;
    }
    try {
        using namespace rightwell::testing;
        fillHistory(path, count - simulated,
                    addSimulatedGames(path, simulated, QDateTime::currentMSecsSinceEpoch()));
        const rightwell::Database database(path);
        timeReading(database);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
