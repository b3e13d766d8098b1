// Measures the real window at 1920x1080 on an X server of its own: bench_window [SECONDS]

#include "screens/play/play_page.h"
#include "screens/practice/practice_page.h"
#include "shell/main_window.h"
#include "text/start_up.h"
#include "widgets/theme.h"
#include "window/virtual_display.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QThread>
#include <QWindow>

#include <cstdio>
#include <ctime>
#include <numeric>
#include <unistd.h>

namespace rightwell::testing {
namespace {

constexpr QSize fullHd(1920, 1080);

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::size_t(share * double(values.size() - 1)));
}

QString aboutProcess(const QProcess& program, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(program.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double cpuSeconds(const QProcess& program) {
    const QStringList fields = aboutProcess(program, "stat").split(' ');
    return (fields.value(13).toDouble() + fields.value(14).toDouble()) /
           double(sysconf(_SC_CLK_TCK));
}

/// Start-up, memory and rest, of the program as it is installed.
void measureProgram(const VirtualDisplay& display, const QTemporaryDir& home) {
    QFile screen(home.filePath("Xvfb_screen0"));
    if (!screen.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw std::runtime_error("Xvfb's frame buffer cannot be read");
    const QRgb wellEdge = theme::selection.rgb();
    const auto wellIsPainted = [&] {
        const qint64 row = qint64{4} * fullHd.width();
        screen.seek(screen.size() - row * fullHd.height() / 2);
        return screen.read(row).contains(QByteArray(reinterpret_cast<const char*>(&wellEdge), 3));
    };
    QElapsedTimer timer;
    timer.start();
    const auto program = display.launch({"--play", "transition"});
    while (!wellIsPainted() && !timer.hasExpired(30'000))
        QThread::msleep(2);
    std::printf("start-up to the first painted game frame: %lld ms\n", timer.elapsed());

    display.xdotool({"windowsize", display.focus(*program), "1920", "1080", "sleep", "4", "key",
                     "Escape", "sleep", "1"});
    const double before = cpuSeconds(*program);
    QThread::sleep(5);
    std::printf("CPU at rest in the menus: %.1f%%\n", (cpuSeconds(*program) - before) / 5 * 100);
    const QString peak = aboutProcess(*program, "status").section("VmHWM:", 1).section("kB", 0, 0);
    std::printf("peak resident memory: %.0f MB\n", peak.trimmed().toDouble() / 1024);
    program->terminate();
    program->waitForFinished();
}

class PaintTimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    QObject* watched = nullptr;
    std::function<void(double)> painted;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver != watched || event->type() != QEvent::Paint)
            return QApplication::notify(receiver, event);
        const double before = threadMilliseconds();
        const bool handled = QApplication::notify(receiver, event);
        painted(threadMilliseconds() - before);
        return handled;
    }
};

/// Taps away at games, retries every ten seconds so that one is saved, and keeps the timings.
class TimedPlay : public QObject {
public:
    TimedPlay(PaintTimingApplication& application, const QTemporaryDir& home)
        : m_services(home.filePath("bench.db"), home.filePath("bench.ini")), m_window(m_services) {
        m_services.settings.layout = PlayLayout::Full; // which paints the pad, and so every press
        m_window.setGeometry({{}, fullHd});
        m_window.show();
        m_services.gamepads.start();
        m_services.sound.start();
        application.watched = &m_window.playPage();
        application.painted = [this](double milliseconds) { painted(milliseconds); };
        connect(&m_services.clock, &FrameClock::frame, this, &TimedPlay::frame);
        connect(&m_services.history, &History::saved, this, [this] { ++m_saved; });
    }

    void run(int seconds) {
        runFor(500);
        m_window.practice().play("pace", 12);
        runFor(1000);
        m_lateness.clear();
        m_paints.clear();
        m_presses = m_pressesShown = 0;
        m_pressedAfter.reset();
        const int stallsBefore = m_services.clock.stalls();
        runFor(seconds * 1000);

        std::printf("frames in %d s: %zu (%.1f due), %d stalls, %d games saved\n", seconds,
                    m_lateness.size(), seconds * m_services.loop.game()->game().frameRate().hertz(),
                    m_services.clock.stalls() - stallsBefore, m_saved);
        std::printf("lateness: median %.2f ms, 99th percentile %.2f ms\n",
                    percentile(m_lateness, 0.5), percentile(m_lateness, 0.99));
        std::printf("presses in the very next painted frame: %d of %d\n", m_pressesShown,
                    m_presses);
        std::printf("paint CPU: mean %.2f ms, 99th percentile %.2f ms\n",
                    std::reduce(m_paints.begin(), m_paints.end()) / double(m_paints.size()),
                    percentile(m_paints, 0.99));
        m_paints.clear();
        for (int repaint = 0; repaint < 50; ++repaint)
            m_window.playPage().repaint();
        std::printf("paint CPU, whole window: median %.2f ms\n", percentile(m_paints, 0.5));
    }

private:
    static void runFor(int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void frame(FrameClock::Time lateness) {
        m_lateness.push_back(std::chrono::duration<double, std::milli>(lateness).count());
        GameLoop& runner = m_services.loop;
        const int played = runner.game()->game().frame();
        if (played >= 600 || runner.showsResult())
            runner.retry();
        else if (played % 6 == 1) // after this frame has been painted
            QTimer::singleShot(4, this, [this, played] { tap(played); });
    }

    void tap(int played) {
        m_tapped = std::array{Action::Left, Action::A, Action::Right}[played / 42 % 3];
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, Qt::Key_unknown, {}, defaultKeys()[int(m_tapped)].code, 0, 0);
            QApplication::sendEvent(m_window.windowHandle(), &event);
        }
        m_pressedAfter = m_lateness.size();
    }

    void painted(double milliseconds) {
        m_paints.push_back(milliseconds);
        if (!m_pressedAfter || m_pressedAfter == m_lateness.size())
            return;
        const Buttons shown = m_window.playPage().scene().view.held.value_or(Buttons{});
        ++m_presses;
        m_pressesShown += int(shown.has(Button(m_tapped)));
        m_pressedAfter.reset();
    }

    Services m_services;
    MainWindow m_window;
    std::vector<double> m_lateness;
    std::vector<double> m_paints;
    std::optional<std::size_t> m_pressedAfter; ///< The frame count at a press not yet painted.
    Action m_tapped = Action::Left;
    int m_presses = 0;
    int m_pressesShown = 0;
    int m_saved = 0;
};

} // namespace
} // namespace rightwell::testing

int main(int argc, char* argv[]) try {
    using namespace rightwell::testing;
    const int seconds = argc > 1 ? std::max(QByteArray(argv[1]).toInt(), 1) : 60;
    const QTemporaryDir home;
    for (const char* folder : {"RIGHTWELL_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    const VirtualDisplay display(fullHd, {"-fbdir", home.path()});
    measureProgram(display, home);

    qputenv("DISPLAY", display.name().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    PaintTimingApplication application(argc, argv);
    rightwell::setUpApplication();
    TimedPlay(application, home).run(seconds);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
