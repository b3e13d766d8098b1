// Plays in the real window, in real time, and counts what simulated displays would have shown.
// Then times the real program from a key press to changed pixels. Usage: bench_motion [SECONDS]

#include "screens/practice/practice_page.h"
#include "shell/main_window.h"
#include "text/start_up.h"
#include "window/simulated_display.h"
#include "window/virtual_display.h"

#include <QApplication>
#include <QLibrary>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

namespace rightwell::testing {
namespace {

using namespace std::chrono_literals;
using Time = FrameClock::Time;

constexpr QSize screenSize(1280, 800);
constexpr std::array displayRates{59.94, 60.0, 120.0, 144.0, 165.0};

/// When each frame began, and when it had been painted.
struct FrameTimes {
    std::vector<Time> begun;
    std::vector<Time> painted;
};

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

FrameTimes play(Services& services, MainWindow& window, std::chrono::seconds length) {
    FrameTimes times;
    const QObject listener;
    QObject::connect(&services.clock, &FrameClock::frame, &listener, [&](Time lateness) {
        times.begun.push_back(services.clock.nextDeadline() - frameRateOf({}).timeOf(1) + lateness);
    });
    QObject::connect(&services.clock, &FrameClock::painted, &listener,
                     [&] { times.painted.resize(times.begun.size(), services.clock.now()); });
    window.practice().play("free", 0); // which lasts for over a minute untouched
    runFor(2s);
    times = {};
    runFor(length);
    services.loop.leave();
    return times;
}

/// With one of Qt's own timers, whose waits are whole milliseconds.
FrameTimes wakeRounded(std::chrono::seconds length) {
    FrameTimes times;
    const Time start = steadyTime();
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const auto next = [&] {
            return start + frameRateOf({}).timeOf(std::ssize(times.begun) + 1);
        };
        while (next() <= steadyTime())
            times.begun.push_back(steadyTime());
        timer.start(std::chrono::ceil<std::chrono::milliseconds>(next() - steadyTime()));
    });
    timer.start();
    runFor(length);
    return times;
}

/// Dropped and doubled frames in ten seconds, averaged over where the refreshes may fall.
void print(const std::vector<Time>& ready, SimulatedDisplay display, int phases) {
    const double hertz = frameRateOf({}).hertz();
    const double spans = double(ready.size()) / hertz / 10 * phases;
    MotionCount sum;
    for (int phase = 0; phase < phases; ++phase) {
        const MotionCount count = display.count(ready, hertz);
        sum = {sum.dropped + count.dropped, sum.doubled + count.doubled};
        display.firstRefresh += Time(std::llround(1e9 / display.hertz / phases));
    }
    std::printf("   %5.1f /%5.1f", sum.dropped / spans, sum.doubled / spans);
}

void printRow(const char* name, const std::vector<Time>& ready) {
    std::printf("%-38s", name);
    for (const double hertz : displayRates)
        print(ready, {hertz}, 500);
    std::printf("\n");
}

void countFrames(const QTemporaryDir& home, std::chrono::seconds length) {
    Services services(home.filePath("bench.db"), home.filePath("bench.ini"));
    MainWindow window(services);
    window.setGeometry({{}, screenSize});
    window.show();
    runFor(500ms);
    std::printf("%-38s", "Dropped / doubled in ten seconds");
    for (const double hertz : displayRates)
        std::printf("   %9.2f Hz", hertz);
    std::printf("\n");
    printRow("Rounded wakes", wakeRounded(length).begun);
    services.clock.setDisplay(nullptr);
    const FrameTimes exact = play(services, window, length);
    printRow("Precise wakes", exact.begun);
    printRow("Precise wakes, once painted", exact.painted);
    for (const bool follows : {false, true}) {
        services.settings.followsDisplay = follows;
        std::printf("%-38s", follows ? "Following" : "The console's rate, refresh known");
        for (const double hertz : displayRates) {
            if (RefreshTracker::refreshesPerFrame(hertz, frameRateOf({}).hertz()) == 0)
                continue; // knowing such a display's refresh changes nothing
            const SimulatedDisplay display{hertz, {}, 100us};
            services.clock.setDisplay(display.source(services.clock));
            print(play(services, window, length).painted, display, 1);
            services.clock.setDisplay(nullptr);
        }
        std::printf("\n");
    }
}

/// Presses keys through the X server's test extension. xdotool's own delay would blur the figure.
class TestKeys {
public:
    void set(Action action, bool down) const {
        function<int(void*, unsigned, int, unsigned long)>("XTestFakeKeyEvent")(
            m_server, defaultKeys()[int(action)].code, int(down), 0);
        function<int(void*)>("XFlush")(m_server);
    }

private:
    template <class Function>
    static Function* function(const char* name) {
        static QLibrary library("Xtst", 6); // it comes with xdotool
        const QFunctionPointer found = library.resolve(name);
        if (!found)
            throw std::runtime_error(library.errorString().toStdString());
        return reinterpret_cast<Function*>(found);
    }

    void* m_server = function<void*(const char*)>("XOpenDisplay")(nullptr);
};

void timePresses(const VirtualDisplay& display, const QTemporaryDir& home) {
    QFile file(home.filePath("Xvfb_screen0"));
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!mapped)
        throw std::runtime_error("Xvfb's frame buffer cannot be read");
    const qint64 header = file.size() - qint64{4} * screenSize.width() * screenSize.height();
    const QImage screen(mapped + header, screenSize.width(), screenSize.height(),
                        QImage::Format_RGB32);
    const auto middleOfWell = [&screen] {
        std::vector<QRgb> pixels;
        for (int y = 60; y < screen.height() - 60; y += 12) {
            for (int x = -90; x <= 90; x += 12)
                pixels.push_back(screen.pixel(screen.width() / 2 + x, y));
        }
        return pixels;
    };
    const auto program = display.launch({"--play", "free", "--level", "0"});
    display.xdotool({"windowsize", display.focus(*program), "1280", "800", "sleep", "2"});
    const TestKeys keys;
    constexpr int presses = 200;
    std::vector<double> delays;
    for (int press = 0; press < presses; ++press) {
        // The presses fall evenly over the length of a frame.
        QThread::usleep(33'278 + 16'639 * (press * 73 % presses) / presses);
        const Action key = press % 2 == 0 ? Action::Left : Action::Right;
        const std::vector<QRgb> before = middleOfWell();
        const Time pressed = steadyTime();
        keys.set(key, true);
        while (middleOfWell() == before && steadyTime() - pressed < 100ms)
            QThread::usleep(100);
        delays.push_back(std::chrono::duration<double, std::milli>(steadyTime() - pressed).count());
        keys.set(key, false);
    }
    std::ranges::sort(delays);
    std::printf(
        "From a press to changed pixels: median %.1f ms, from %.1f to %.1f for nine in ten\n",
        delays[presses / 2], delays[presses / 20], delays[presses - presses / 20]);
    program->terminate();
    program->waitForFinished();
}

} // namespace
} // namespace rightwell::testing

int main(int argc, char* argv[]) try {
    using namespace rightwell::testing;
    const std::chrono::seconds length(argc > 1 ? std::clamp(QByteArray(argv[1]).toInt(), 1, 60)
                                               : 30);
    const QTemporaryDir home;
    for (const char* folder : {"RIGHTWELL_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    const VirtualDisplay display(screenSize, {"-fbdir", home.path()});
    qputenv("DISPLAY", display.name().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    const QApplication application(argc, argv);
    rightwell::setUpApplication();
    countFrames(home, length);
    timePresses(display, home);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
