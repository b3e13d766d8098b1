// The manual's pictures, and the frames of the README's animation, from the real window.
// Usage: make_pictures FOLDER
#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "results/debrief_view.h"
#include "review/version.h"
#include "screens/history/import_dialogs.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/settings_page.h"
#include "screens/today/weakness_button.h"
#include "settings/player_hands.h"
#include "support/conformance_cases.h"
#include "support/filled_history.h"
#include "support/simulated_history.h"
#include "text/start_up.h"
#include "window/browsing.h"

#include <QApplication>
#include <QDir>
#include <QTest>

#include <iostream>

namespace rightwell::testing {
namespace {

const coach::Hands hands{12};

/// A short game that a plain slip loses from a healthy board, just after the transition.
Replay tellingDeath(Browsing& app) {
    const coach::Hands own = playerHands(app.settings(), app.logbook());
    for (std::uint32_t seed = 0;; ++seed) {
        const Replay game = coach::simulate(app.replay(), coachWeights(),
                                            coach::Person::onRung(7, hands), seed, {.pieces = 70});
        const GameRecord record = recordOf(game);
        if (record.entry.outcome != Outcome::ToppedOut || record.figures.endLevel < 19)
            continue;
        const coach::Debrief debrief = graded(record, own).debrief;
        if (const auto& turn = debrief.turningPoint;
            turn && turn->wasForTetris && isMisdrop(turn->cause) &&
            turn->troubleAtBest() < coach::DangerGauge::calm && turn->trouble() > 0.2 &&
            turn->trouble() < 0.8 && turn->progress.lines < 137 && turn->height <= 13 &&
            turn->holes == 0 && debrief.piecesAfterSpot >= 5 && debrief.piecesAfterSpot <= 10 &&
            !debrief.sequel.empty())
            return game;
    }
}

class Pictures {
public:
    explicit Pictures(const QString& folder) : m_folder(folder) {
        m_app.window().resize(1280, 720);
        m_app.window().grading().setPaused(true);
        m_app.settings().coachHertz = hands.hertz;
        fillHistory(
            m_app.historyPath(), 3000,
            addGradedGames(m_app.historyPath(), 40, coach::Person::onRung(10.3F, hands), 700));
        m_app.services().history.writeAndReload([](Database& database) {
            database.connection().run(
                "UPDATE games SET graded = 1, coach_version = ? WHERE NOT graded",
                {coach::coachVersion});
        });
        m_app.awaitGames(3040);
        takeMenus();
        takeADeath();
    }

private:
    void take(const QString& name) { m_app.picture().save(m_folder.filePath(name + ".png")); }
    void film() {
        m_app.window()
            .grab()
            .scaledToWidth(800, Qt::SmoothTransformation)
            .save(m_folder.filePath(QString("frame-%1.png").arg(m_frames++, 3, 10, QChar('0'))));
    }

    void takeMenus() {
        take("practice");
        m_app.key(Qt::Key_F4);
        m_app.await([this] { return m_app.shows("The habits that cost you most"); });
        take("today");
        m_app.key(Qt::Key_F6);
        take("learn");
        m_app.key(Qt::Key_F2);
        take("history");
        m_app.window().findChild<ImportDialogs*>()->import(
            {testFile("fixtures/typed/lists/autosum-from-libreoffice.csv")});
        m_app.await(
            [this] { return m_app.shown<ListDialog>() && m_app.shown<ListDialog>()->list(); });
        m_app.shown<ListDialog>()->grab().save(m_folder.filePath("list.png"));
        m_app.shown<ListDialog>()->reject();
        emit m_app.screens().settings().timingWanted();
        m_app.timedFrames(300);
        take("timing");
        m_app.tap(Action::Back);
    }

    void takeADeath() {
        constexpr std::ptrdiff_t framesAPicture = 6;
        constexpr std::ptrdiff_t framesFilmed = 420;
        m_app.key(Qt::Key_F1); // which also gives the window the focus
        m_app.settings().attemptsInASet = 5;
        m_app.play({{"start-level", "18"},
                    {"transition", "5"},
                    {"pace-target", "1000000"},
                    {"stack", "clean"}});
        const std::vector<Buttons> inputs = tellingDeath(m_app).inputs;
        auto next = inputs.end() - std::min(framesFilmed, std::ssize(inputs));
        m_app.perform({inputs.begin(), next});
        take("play");
        for (; inputs.end() - next >= framesAPicture; next += framesAPicture) {
            m_app.perform({next, next + framesAPicture});
            film();
        }
        m_app.perform({next, inputs.end()});
        m_app.playUntil([this] { return m_app.loop().showsResult(); });
        m_app.await([this] { return m_app.shown<DebriefView>(); });
        take("debrief");
        for (int picture = 0; picture < 40; ++picture) {
            QTest::qWait(60);
            film();
        }
        m_app.click("Review");
        m_app.await([this] { return m_app.window().review().grader().isDone(); });
        take("review");
        m_app.tap(Action::Back);
        m_app.tap(Action::Retry);
        const Replay again = coach::playOn(m_app.replay(), coachWeights(), hands, {.pieces = 2});
        for (auto at = again.inputs.begin(); again.inputs.end() - at >= framesAPicture;
             at += framesAPicture) {
            m_app.perform({at, at + framesAPicture});
            film();
        }
    }

    Browsing m_app;
    QDir m_folder;
    int m_frames = 0;
};

} // namespace
} // namespace rightwell::testing

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "Usage: make_pictures FOLDER\n";
        return 2;
    }
    rightwell::setUpApplication();
    const rightwell::testing::Pictures pictures(argv[1]);
}
