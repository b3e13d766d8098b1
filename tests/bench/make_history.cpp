// Writes a made-up history for benchmarks and screenshots, and times reading it.

#include "storage/database.h"
#include "support/filled_history.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <cstdio>
#include <ctime>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString path = arguments.value(1);
    const int count = arguments.value(2).toInt();
    // Never an existing file: it might be somebody's real history.
    if (arguments.size() != 3 || count < 1 || QFileInfo::exists(path)) {
        std::fputs("Usage: make_history PATH COUNT\nPATH must not exist yet.\n", stderr);
        return 2;
    }
    try {
        rightwell::testing::fillHistory(path, count);
        const rightwell::Database database(path);
        for (int pass = 0; pass < 3; ++pass) {
            QElapsedTimer timer;
            timer.start();
            const std::clock_t before = std::clock();
            const rightwell::Contents contents = database.contents();
            std::printf("%zu games read in %lld ms (%.0f ms of processor time)\n",
                        contents.logbook.games().size(), timer.elapsed(),
                        1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
