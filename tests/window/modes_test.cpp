#include "modes/drill_mode.h"
#include "modes/match_mode.h"
#include "support/suite.h"
#include "window/harness.h"

namespace rightwell::testing {

/// A new kind of play is one class, and neither the loop nor the screen has to know of it.
class ModesTest : public QObject {
    Q_OBJECT

    /// Goes from one drill to the next.
    class Routine : public Mode {
    public:
        explicit Routine(std::vector<std::shared_ptr<Mode>> steps) : m_steps(std::move(steps)) {}

        std::optional<Attempt> nextAttempt() override {
            m_step += result() ? 1 : 0;
            return step().nextAttempt();
        }
        FrameRate frameRate() const override { return step().frameRate(); }
        void attemptBegan(const LiveGame& game) override { step().attemptBegan(game); }
        void attemptEnded(const LiveGame& game) override { step().attemptEnded(game); }
        const std::optional<Result>& result() const override { return step().result(); }
        void show(PlayDisplay& display, const LiveGame* game) override {
            step().show(display, game);
            display.caption += QString(" · step %1").arg(m_step + 1);
        }

    private:
        Mode& step() const { return *m_steps[m_step % m_steps.size()]; }

        std::vector<std::shared_ptr<Mode>> m_steps;
        std::size_t m_step = 0;
    };

    /// A rival whose buttons come from somewhere else: here, Down all the time, after a "ready".
    class RemoteMatch : public MatchMode {
        struct Rival : InputSource {
            Frames step(const Match& match, Buttons held) override {
                return Frames::one(held, buttons(match));
            }
            static Buttons buttons(const Match& match) {
                if (match.status().stage == Match::Stage::Playing)
                    return match.frame() % 50 == 0 ? Buttons{} : Buttons{Button::Down};
                return match.frame() % 2 == 0 ? Buttons{} : Buttons{Button::A};
            }
        };

        std::shared_ptr<InputSource> seatRival() override { return std::make_shared<Rival>(); }

    public:
        using MatchMode::MatchMode;
    };

private slots:
    void aRoutineOfDrills() {
        Harness app;
        const auto drill = [&app](const Setup& setup) -> std::shared_ptr<Mode> {
            return std::make_shared<DrillMode>(app.services().playContext, Replay{setup, {}});
        };
        emit app.services().launcher.ready(std::make_shared<Routine>(std::vector{
            drill({{"start-level", "29"}}), drill({{"start-level", "19"}, {"region", "pal"}})}));
        for (const char* caption : {"step 1", "PAL · step 2"}) {
            QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
            QVERIFY(app.scene().caption.endsWith(QString::fromUtf8(caption)));
            QVERIFY(app.shows("Topped out"));
            app.tap(Action::Retry);
        }
        const auto games = app.quit();
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[1].figures.startLevel, 19);
    }

    void aRivalFromAnotherSource() {
        Harness app;
        const Setup setup{{"game", "gb"}, {"versus", "player"}};
        emit app.services().launcher.ready(
            std::make_shared<RemoteMatch>(app.services().playContext, Replay{setup, {}}));
        app.frames();
        app.perform({{Button::A}, {}});
        const auto wins = [&app] { return app.live().playthrough().match()->status().wins; };
        QVERIFY(app.framesUntil([&] { return wins()[0] + wins()[1] > 0; }));
        QCOMPARE(wins()[0], 1);
        const auto games = app.quit();
        QCOMPARE(games.at(0).figures.roundsWon, 1);
    }
};

RIGHTWELL_TEST(ModesTest)

} // namespace rightwell::testing

#include "modes_test.moc"
