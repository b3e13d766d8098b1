// Times every command and every screen, on a usual input and on one ten times as large.
// `bench_all [SEED]`. Without a seed it draws one, so that nothing can have been tuned on the
// inputs.

#include "bench/everything.h"

#include "text/start_up.h"
#include "window/virtual_display.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>

namespace rightwell::testing {
namespace {

constexpr std::string_view screensFlag = "--screens";

/// In a process of their own, so that its memory is only the window's.
QList<Timing> screensIn(const QDir& folder) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), {screensFlag.data(), folder.path()});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error("the screens could not be timed");
    QList<Timing> timings;
    while (process.canReadLine()) {
        const QStringList fields = QString(process.readLine()).split('\t');
        timings << Timing{fields.at(0), fields.at(1).toDouble(), fields.at(2).toDouble()};
    }
    return timings;
}

void timeEverything(std::uint32_t seed) {
    const QTemporaryDir home;
    const VirtualDisplay display({1920, 1080});
    qputenv("RIGHTWELL_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("DISPLAY", display.name().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    std::array<QList<Timing>, 2> timings;
    for (const int scale : {1, 10}) {
        const QTemporaryDir folder;
        makeInputs(folder.path(), scale, seed);
        QList<Timing>& these = timings[scale / 10] = timeCommands(folder.path(), scale);
        these += screensIn(folder.path());
    }
    std::printf("Seed %u\n%-30s %17s %17s\n", seed, "", "usual", "tenfold");
    for (qsizetype row = 0; row < timings[0].size(); ++row) {
        const Timing& usual = timings[0][row];
        const Timing& large = timings[1][row];
        std::printf("%-30s %6.0f ms %4.0f MB %6.0f ms %4.0f MB\n", qPrintable(usual.name),
                    usual.milliseconds, usual.megabytes, large.milliseconds, large.megabytes);
    }
}

} // namespace
} // namespace rightwell::testing

int main(int argc, char* argv[]) {
    using namespace rightwell::testing;
    try {
        if (argc == 3 && argv[1] == screensFlag) {
            const QApplication application(argc, argv);
            rightwell::setUpApplication();
            for (const Timing& timing : timeScreens(QString(argv[2])))
                std::printf("%s\t%f\t%f\n", qPrintable(timing.name), timing.milliseconds,
                            timing.megabytes);
            return 0;
        }
        const QCoreApplication application(argc, argv);
        timeEverything(argc > 1 ? QString(argv[1]).toUInt()
                                : QRandomGenerator::system()->generate());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
