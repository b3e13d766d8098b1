#include "modes/drill_exercise.h"
#include "modes/match_mode.h"
#include "modes/sequence.h"
#include "support/suite.h"
#include "window/harness.h"

namespace rightwell::testing {

/// A new kind of play is one class, and neither the loop nor the screen has to know of it.
class ModesTest : public QObject {
    Q_OBJECT

    /// Goes from one drill to the next.
    class Circuit : public Sequence {
    public:
        Circuit(const PlayContext& context, std::vector<Setup> drills)
            : Sequence(context, nullptr), m_drills(std::move(drills)) {}

    private:
        std::shared_ptr<Exercise> nextExercise() override {
            const Setup& drill = m_drills[outcomes().size() % m_drills.size()];
            return std::make_shared<DrillExercise>(context(), Replay{drill, {}});
        }
        void show(PlayDisplay& display, const LiveGame* game) override {
            Sequence::show(display, game);
            display.addToCaption(QString("step %1").arg(outcomes().size()));
        }

        std::vector<Setup> m_drills;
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
    void aSequenceOfDrills() {
        Harness app;
        emit app.services().launcher.ready(std::make_shared<Circuit>(
            app.services().playContext,
            std::vector{Setup{{"start-level", "29"}},
                        Setup{{"start-level", "19"}, {"region", "pal"}}}));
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
