// Plays game after game in one window, and watches its memory: bench_soak [GAMES]

#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "text/start_up.h"
#include "window/harness.h"

#include <QApplication>
#include <QFile>
#include <QTest>

#include <cstdio>
#include <malloc.h>
#include <random>
#include <unistd.h>

namespace rightwell::testing {
namespace {

/// In kilobytes.
qint64 resident() {
    QFile file("/proc/self/statm");
    const QByteArray pages = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return pages.split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE) / 1024;
}

/// Random keys until the top-out, then the result; now and then Review and History too.
void playOne(Harness& app, int number, std::minstd_rand& random) {
    constexpr std::array drills{"transition", "pace", "free", "garbage", "gb-a-type"};
    const auto await = [](const auto& done) {
        if (!QTest::qWaitFor(done, patience))
            throw std::runtime_error("The window is stuck.");
    };
    app.window().practice().play(drills[number % drills.size()], {});
    while (!app.live().over()) {
        app.tap(Action(1 + random() % 5));
        app.frames(12);
        QCoreApplication::processEvents();
    }
    app.frames(60);
    await([&] { return std::ssize(app.services().history.logbook().games()) == number; });
    if (number % 10 == 0) {
        app.tap(Action::Down);
        app.tap(Action::Start);
        await([&] { return app.window().review().isVisible(); });
        app.tap(Action::Back);
        QTest::keyClick(app.window().focusWidget(), Qt::Key_F2);
        app.tap(Action::Right);
        QTest::qWait(50);
    }
    app.tap(Action::Back);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace
} // namespace rightwell::testing

int main(int argc, char* argv[]) try {
    using namespace rightwell::testing;
    const int games = argc > 1 ? QByteArray(argv[1]).toInt() : 500;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    rightwell::setUpApplication();
    Harness app;
    app.window().resize(1280, 800);
    app.services().sound.start();
    std::minstd_rand random(1);
    std::puts("games\tresident_kb\tallocated_kb\tobjects");
    for (int number = 1; number <= games; ++number) {
        playOne(app, number, random);
        if (number % 100 != 0)
            continue;
        const auto heap = mallinfo2();
        std::printf("%d\t%lld\t%zu\t%d\n", number, resident(), (heap.uordblks + heap.hblkhd) / 1024,
                    int(app.window().findChildren<QObject*>().size()));
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
