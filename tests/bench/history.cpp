// Times the History screen, and the real program's start, over histories of three sizes.

#include "shell/main_window.h"
#include "storage/export.h"
#include "support/filled_history.h"
#include "support/simulated_history.h"
#include "text/start_up.h"
#include "window/virtual_display.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

namespace rightwell::testing {
namespace {

/// Prints the medians of five runs of `timed`, each after `prepare`, with the painting it causes.
void timeScreen(const QString& name, const std::function<void()>& prepare,
                const std::function<void()>& timed) {
    std::vector<double> elapsed;
    std::vector<double> processor;
    for (int run = 0; run < 5; ++run) {
        prepare();
        QTest::qWait(30);
        QElapsedTimer timer;
        timer.start();
        const std::clock_t before = std::clock();
        timed();
        // A new layout asks for its painting a turn later.
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
        processor.push_back(1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC);
        elapsed.push_back(double(timer.elapsed()));
    }
    std::printf("  %-20s %5.0f ms, %5.0f ms of processor time\n", qPrintable(name),
                medianOf(elapsed).value_or(0), medianOf(processor).value_or(0));
}

void timeHistoryTabs(const QString& path) {
    Services services(path, path + ".ini");
    MainWindow window(services);
    window.grading().setPaused(true); // as once it has caught up with a real history
    window.resize(1920, 1080);
    window.show();
    const auto reread = [&services] {
        QEventLoop loop;
        QObject::connect(&services.history, &History::changed, &loop, &QEventLoop::quit);
        services.history.writeAndReload([](Database& /*database*/) {});
        loop.exec();
    };
    reread();
    timeScreen(
        "background read", [] {}, reread);

    auto* pages = window.findChild<QTabWidget*>("pages");
    timeScreen(
        "open Today", [&] { pages->setCurrentIndex(1); },
        [&] {
            pages->setCurrentIndex(0);
            // Queries are answered in order, so this one comes after the page's own.
            QEventLoop loop;
            services.history.ask(
                &loop, [](const Database&) { return 0; }, [&loop](int) { loop.quit(); });
            loop.exec();
        });
    timeScreen(
        "export CSV", [] {},
        [&] {
            exportTable(Database(path, Database::Access::Read), TableFormat::Csv, path + ".csv",
                        {});
        });
    auto* tabs = pages->widget(2)->findChild<QTabWidget*>();
    auto* rules = pages->widget(2)->findChild<QComboBox*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        const auto leave = [&] {
            pages->setCurrentIndex(1);
            emit services.history.changed(); // as after a game, so that nothing is kept
        };
        timeScreen("open " + tabs->tabText(tab), leave, [&] { pages->setCurrentIndex(2); });
        // Every game passes this filter, which is the most work.
        timeScreen(
            "refilter " + tabs->tabText(tab), [&] { rules->setCurrentIndex(1); },
            [&] { emit rules->activated(1); });
    }
}

void timeProgramStart(const VirtualDisplay& display, const QString& path) {
    std::vector<double> times;
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        const auto program = display.launch({"--db", path});
        while (!display.showsWindowOf(*program) && program->state() != QProcess::NotRunning)
            QCoreApplication::processEvents();
        times.push_back(double(timer.elapsed()));
        program->terminate();
        program->waitForFinished();
    }
    std::printf("  %-20s %5.0f ms\n", "start to window", medianOf(times).value_or(0));
}

} // namespace
} // namespace rightwell::testing

int main(int argc, char* argv[]) {
    using namespace rightwell::testing;
    const QTemporaryDir home;
    qputenv("RIGHTWELL_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    try {
        const VirtualDisplay display({1920, 1080});
        qputenv("DISPLAY", display.name().toUtf8());
        qputenv("QT_QPA_PLATFORM", "xcb");
        const QApplication application(argc, argv);
        rightwell::setUpApplication();
        for (const int games : {0, 10'000, 100'000}) {
            std::printf("%d games\n", games);
            const QString path = home.filePath(QString::number(games));
            // Today reads the grades of the latest games.
            const int graded = std::min(games, 40);
            fillHistory(path, games - graded,
                        addGradedGames(path, graded, rightwell::coach::SlipRates::typical(0.1)));
            timeProgramStart(display, path);
            if (games > 0)
                timeHistoryTabs(path);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
