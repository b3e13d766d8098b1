#include "support/scenes.h"
#include "support/suite.h"
#include "window/harness.h"

#include <random>

namespace rightwell::testing {

/// Properties that hold whichever frame a game is paused, stopped or retried on.
class InterruptionTest : public QObject {
    Q_OBJECT

    const Setup m_setup = tetrisAhead({{"start-level", "18"}});
    const std::vector<Buttons> m_script = intoTheWell();

    void playUpTo(Harness& app, int frame) const {
        app.perform({Buttons{}});
        app.play(m_setup);
        app.perform({m_script.begin(), m_script.begin() + frame});
    }
    static bool replayGivesTheLiveGame(Harness& app) {
        const Playthrough again(readReplay(writeReplay(app.replay())));
        return again.game() == app.live().game() &&
               again.figures() == app.live().playthrough().figures();
    }

private slots:
    void aPauseOnAnyFrameFreezesTheGameAndLosesNothing() {
        Harness app;
        int midClear = 0;
        for (int frame = 9; frame < std::ssize(m_script); ++frame) {
            playUpTo(app, frame);
            app.perform({Buttons{Button::Start}, Buttons{}});
            QVERIFY(app.state().paused);
            midClear += int(app.state().phase == nes::Phase::Wipe);
            const nes::State paused = app.state();
            app.frames(1 + frame % 7);
            QVERIFY(app.state().board == paused.board && app.state().clear == paused.clear &&
                    app.state().position == paused.position);
            app.perform({Buttons{Button::Start}, Buttons{}});
            QVERIFY(app.framesUntil([&app] { return app.state().progress.lines > 0; }));
            QCOMPARE(app.state().score, 22'800);
            QVERIFY(!app.scene().notice);
            QVERIFY(replayGivesTheLiveGame(app));
        }
        QVERIFY(midClear >= 10);
    }

    void aStopOnAnyFrameLeavesNoTraceInTheReplay() {
        Harness app;
        for (int frame = 0; frame < std::ssize(m_script); ++frame) {
            playUpTo(app, frame);
            app.loop().stop(GameLoop::Stop::FocusLost);
            app.frames(5);
            app.tap(Action::Start);
            app.perform({m_script.begin() + frame, m_script.end()});
            QCOMPARE(app.replay().inputs, m_script);
            QCOMPARE(app.state().score, 22'800);
        }
    }

    void afterASuspendTheGameWaitsForStart() {
        Harness app;
        playUpTo(app, 5);
        app.pass(std::chrono::minutes(20));
        app.frames(100);
        QCOMPARE(app.loop().stopped(), GameLoop::Stop::Suspended);
        QCOMPARE(app.live().game().frame(), 5);
        QVERIFY(app.scene().notice);
        app.tap(Action::Start);
        app.perform({m_script.begin() + 5, m_script.end()});
        QCOMPARE(app.replay().inputs, m_script);

        app.pass(std::chrono::milliseconds(500)); // a busy machine is no suspend
        app.frames();
        QCOMPARE(app.loop().stopped(), GameLoop::Stop::None);
    }

    void aRetryOnAnyFrameLeavesNothingBehind() {
        Harness app;
        std::size_t begun = 0;
        for (int frame = 0; frame < std::ssize(m_script); ++frame) {
            playUpTo(app, frame);
            begun += std::size_t(app.live().playthrough().begun());
            app.tap(Action::Retry);
            const Playthrough fresh(m_setup);
            QVERIFY(app.replay().inputs.empty());
            QCOMPARE(app.live().playthrough().figures().tetrises, 0);
            QCOMPARE(app.state().das, fresh.game().nes()->state().das);
            QCOMPARE(app.state().pushDown, 0);
            QCOMPARE(app.scene().view.well, fresh.game().view().well);
            QVERIFY(app.scene().view.score == 0 && !app.scene().view.flash);
        }
        const auto games = app.quit();
        QVERIFY(begun > 30);
        QCOMPARE(games.size(), begun);
        QVERIFY(std::ranges::all_of(games, reproduces));
    }

    void anyMashingIsReproducedByItsReplay() {
        Harness app;
        for (unsigned seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            app.play(tetrisAhead({{"start-level", "19"}, {"region", seed % 3 ? "ntsc" : "pal"}}));
            for (int burst = 0; burst < 150 && !app.state().over(); ++burst) {
                app.perform(std::vector(1 + random() % 6, Buttons::fromBits(random() % 64)));
                if (random() % 20 == 0)
                    app.loop().stop(GameLoop::Stop::PadUnplugged);
                if (random() % 8 == 0 && !app.state().over())
                    app.perform({Buttons{Button::Start}, Buttons{}});
            }
            // Under the curtain the game goes on counting frames that no replay holds.
            QVERIFY2(app.state().over()
                         ? Playthrough(app.replay()).figures() == app.live().playthrough().figures()
                         : replayGivesTheLiveGame(app),
                     qPrintable(QString::number(seed)));
        }
        const auto games = app.quit();
        QVERIFY(!games.empty());
        QVERIFY(std::ranges::all_of(games, reproduces));
    }
};

RIGHTWELL_TEST(InterruptionTest)

} // namespace rightwell::testing

#include "interruption_test.moc"
