#include "board/scene_painter.h"
#include "screens/practice/practice_page.h"
#include "screens/settings/settings_page.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "window/browsing.h"
#include "window/simulated_display.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

namespace rightwell::testing {

using namespace std::chrono_literals;

/// The frame clock against simulated displays, on a clock of the test's own.
class MotionTest : public QObject {
    Q_OBJECT

    using Time = FrameClock::Time;

    /// Wakes late by up to 0.3 ms, and takes up to 1.5 ms over a frame.
    struct Machine {
        Machine(const SimulatedDisplay& display, FrameRate rate,
                FrameClock::Pacing pacing = FrameClock::Pacing::Display) {
            connect(&clock, &FrameClock::frame, [this] { now += 300us + randomUpTo(1200us); });
            clock.setDisplay(display.source(clock));
            clock.start(rate, pacing);
        }

        Time randomUpTo(Time most) { return most * int(random() % 1000) / 1000; }

        /// Gives the time at which each frame was ready.
        std::vector<Time> run(int frames) {
            std::vector<Time> ready;
            for (int frame = 0; frame < frames; ++frame) {
                now = std::max(now, clock.nextDeadline()) + randomUpTo(300us);
                clock.wakeAndPaint();
                ready.push_back(now);
            }
            return ready;
        }

        Time now = 5s;
        FrameClock clock{[this] { return now; }};
        std::minstd_rand random;
    };

    static FrameRate ntsc() { return frameRateOf({}); }

    static int displayNoteOfLatest(Harness& app) {
        return replayFrom(app.quit().back().file.bytes).setup.get(keys::displayMillihertz);
    }

private slots:
    void aFollowedDisplayShowsEveryFrameOnceAndSoon_data() {
        QTest::addColumn<double>("hertz");
        QTest::addColumn<QString>("game");
        for (const double hertz : {59.94, 60.0, 119.88, 120.0, 240.0})
            QTest::addRow("NES at %.2f", hertz) << hertz << "nes";
        QTest::newRow("Game Boy at 60") << 60.0 << "gb";
    }

    void aFollowedDisplayShowsEveryFrameOnceAndSoon() {
        QFETCH(double, hertz);
        QFETCH(QString, game);
        const FrameRate rate = frameRateOf({{"game", game.toStdString()}});
        for (Time phase{}; phase < 16ms; phase += 3100us) {
            const SimulatedDisplay display{hertz, phase, 200us};
            Machine machine(display, rate);
            machine.run(120);
            QVERIFY(machine.clock.isFollowing());
            const std::vector<Time> ready = machine.run(3600);
            const MotionCount count = display.count(ready, rate.hertz());
            QCOMPARE(count.dropped + count.doubled, 0);
            for (const Time time : ready)
                QVERIFY(display.timeOf(display.refreshesUntil(time) + 1) - time < 4ms);
        }
    }

    void anyOtherDisplayLeavesTheConsolesRateExact() {
        for (const SimulatedDisplay& display :
             {SimulatedDisplay{144}, SimulatedDisplay{165}, SimulatedDisplay{75},
              SimulatedDisplay{59.7}, SimulatedDisplay{30},
              SimulatedDisplay{.hertz = 60, .isReal = false}}) {
            Machine machine(display, ntsc());
            const Time start = machine.now;
            machine.run(600);
            QVERIFY(!machine.clock.isFollowing());
            QCOMPARE(machine.clock.nextDeadline(), start + ntsc().timeOf(601));
        }
    }

    void atTheConsolesRateOneFrameInTenSecondsIsLostAndNoMore() {
        const SimulatedDisplay display{60, {}, 200us};
        Machine machine(display, ntsc(), FrameClock::Pacing::Console);
        const Time start = machine.now;
        machine.run(120);
        const MotionCount count = display.count(machine.run(6083), ntsc().hertz());
        QCOMPARE(count.dropped, 10); // the two rates differ by one frame in 608.3
        QCOMPARE(count.doubled, 0);
        const Time late = machine.clock.nextDeadline() - (start + ntsc().timeOf(120 + 6083 + 1));
        QVERIFY(late >= Time{} && late < 4ms);
    }

    void aDisplayThatGoesByTheGameIsNotFollowed() {
        struct Variable : RefreshSource {
            std::optional<Refresh> poll() override {
                return Refresh{{}, Time(1s) / 120, Handover::AtRefresh};
            }
            bool isRealDisplay() const override { return true; }
        };
        const SimulatedDisplay unused;
        Machine machine(unused, ntsc());
        machine.clock.setDisplay(std::make_unique<Variable>());
        machine.run(600);
        const Time start = machine.clock.nextDeadline();
        machine.run(3600);
        QVERIFY(std::chrono::abs(machine.clock.nextDeadline() - start - ntsc().timeOf(3600)) < 5ms);
    }

    void followingSurvivesAStallAndAnotherDisplay() {
        SimulatedDisplay display{60};
        Machine machine(display, ntsc());
        const auto missesOnceSettled = [&] {
            machine.run(120);
            const MotionCount count = display.count(machine.run(600), ntsc().hertz());
            return count.dropped + count.doubled;
        };
        QCOMPARE(missesOnceSettled(), 0);
        machine.now += 5s;
        QCOMPARE(missesOnceSettled(), 0);
        QCOMPARE(machine.clock.stalls(), 1);
        display = {59.94, 7ms};
        QCOMPARE(missesOnceSettled(), 0);
        QVERIFY(machine.clock.isFollowing());
        display = {144};
        machine.run(60);
        QVERIFY(!machine.clock.isFollowing());
    }

    void theDisplaysRateIsStoredWithTheGameUnlessTurnedOff() {
        const SimulatedDisplay display{59.94};
        for (const bool follows : {true, false}) {
            Harness app;
            app.settings().followsDisplay = follows;
            app.services().clock.setDisplay(display.source(app.services().clock));
            app.play({{"start-level", "18"}});
            app.timedFrames(300);
            const int stored = displayNoteOfLatest(app);
            QVERIFY2(follows ? std::abs(stored - 59'940) < 5 : stored == 0,
                     qPrintable(QString::number(stored)));
        }
    }

    void theQualifierKeepsTheConsolesRate() {
        const SimulatedDisplay display{60};
        Harness app;
        FrameClock& clock = app.services().clock;
        clock.setDisplay(display.source(clock));
        app.play({});
        app.timedFrames(60);
        QVERIFY(clock.isFollowing());
        app.window().practice().play("qualifier", {});
        const Time start = clock.now();
        app.timedFrames(1200);
        QVERIFY(!clock.isFollowing());
        QVERIFY(std::chrono::abs(clock.now() - start - ntsc().timeOf(1200)) < 4ms);
    }

    void theTimingTestSaysWhatItMeasures() {
        SimulatedDisplay display{60};
        Browsing app;
        app.services().clock.setDisplay(display.source(app.services().clock));
        const auto measure = [&app] {
            app.timedFrames(1230);
            QCoreApplication::processEvents();
        };
        emit app.screens().settings().timingWanted();
        measure();
        QVERIFY(app.shows("follows your display") && app.shows("0 dropped, 0 doubled"));
        app.click("Copy as text");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Display, as measured: 60.00 Hz"));
        display = {75};
        measure();
        QVERIFY(app.shows("does not fit") && app.shows("75.00 Hz") && app.shows("60.10 Hz"));
        app.tap(Action::Back);
        QVERIFY(!app.services().clock.running());

        display = {60};
        app.settings().followsDisplay = false;
        emit app.screens().settings().timingWanted();
        measure();
        QVERIFY(app.shows("Turn on") && app.shows("1 dropped, 0 doubled"));
    }

    void paintingOnlyWhatChangedGivesTheWholePicture() {
        for (const char* name : {"nes/start-15-das-to-19", "gb/b-level-9-height-5"}) {
            Harness app;
            const Replay replay = replayOfCase(name);
            app.play(replay.setup);
            const ScreenLayout layout = app.window().playPage().boxes();
            const QRect whole = app.window().playPage().rect();
            const auto paint = [&](QImage& picture, const QRegion& part) {
                QPainter painter(&picture);
                painter.setClipRegion(part);
                paintScene(painter, app.scene(), layout, part);
            };
            QImage patched(whole.size(), QImage::Format_RGB32);
            QImage fresh(whole.size(), QImage::Format_RGB32);
            paint(patched, whole);
            for (std::size_t frame = 0; frame < 600; ++frame) {
                const Scene before = app.scene();
                app.perform({replay.inputs.at(frame)});
                paint(patched, differences(before, app.scene(), layout));
                if (frame % 7 == 0) {
                    paint(fresh, whole);
                    QCOMPARE(patched, fresh);
                }
            }
        }
    }

    void thePreciseTimerFiresOnceAndNotAfterAStop() {
        PreciseTimer timer;
        QSignalSpy fired(&timer, &PreciseTimer::timeout);
        timer.start(-1ms);
        QVERIFY(fired.wait(patience));
        timer.start(1h);
        timer.start(1500us);
        QVERIFY(fired.wait(patience));
        timer.start(20ms);
        timer.stop();
        QTest::qWait(60);
        QCOMPARE(fired.size(), 2);
    }
};

RIGHTWELL_TEST(MotionTest)

} // namespace rightwell::testing

#include "motion_test.moc"
