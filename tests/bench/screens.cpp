#include "bench/everything.h"

#include "board/sketch.h"
#include "files/game_files.h"
#include "results/ending_view.h"
#include "screens/history/history_page.h"
#include "screens/history/import_dialogs.h"
#include "screens/history/list_dialog.h"
#include "screens/play/play_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/binding_prompt.h"
#include "screens/settings/settings_page.h"
#include "screens/today/budget_bar.h"
#include "screens/today/mistake_list.h"
#include "screens/today/today_page.h"
#include "screens/today/today_view.h"
#include "screens/today/weakness_button.h"
#include "shell/main_window.h"
#include "shell/menu_tabs.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QTest>

#include <fstream>

namespace rightwell::testing {
namespace {

using Step = std::function<void()>;

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    status >> kilobytes;
    return kilobytes / 1024;
}

void await(const std::function<bool()>& isSo) {
    const QDeadlineTimer deadline(20'000);
    while (!isSo()) {
        if (deadline.hasExpired())
            throw std::runtime_error("it did not open");
        QCoreApplication::processEvents();
        QThread::usleep(200); // the other core is not enough for the coach
    }
}

class Tour {
public:
    explicit Tour(const QDir& folder) : m_folder(folder) {
        time("the window", [this] {
            m_services.emplace(m_folder.filePath("history.db"), m_folder.filePath("settings.ini"));
            m_window.emplace(*m_services);
            m_window->grading().setPaused(true); // as once it has caught up with a real history
            m_window->resize(1920, 1080);
            m_window->show();
            m_screens = m_window->findChild<Screens*>();
        });
        time("reading the history", [this] { await([this] { return history().loaded(); }); });
        visitToday();
        visitPractice();
        visitHistory();
        visitReview();
        animate();
        time("Settings", [this] { m_screens->showPage(MenuPage::Settings); });
        visit("the buttons' test", [this] { m_screens->prompt().test(); });
        visit("the timing page", [this] { emit m_screens->settings().timingWanted(); });
        visit("the first launch's questions", [this] { m_window->welcome(); });
    }

    const QList<Timing>& timings() const { return m_timings; }

private:
    History& history() { return m_services->history; }
    template <class Widget>
    Widget* shown() {
        const auto widgets = m_window->findChildren<Widget*>();
        const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
        return found == widgets.end() ? nullptr : *found;
    }

    /// With the queries and the painting that it causes.
    void time(const QString& name, const Step& step) {
        QTest::qWait(30);
        std::ofstream("/proc/self/clear_refs") << '5'; // the peak starts afresh
        QElapsedTimer timer;
        timer.start();
        try {
            step();
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(name.toStdString() + ": " + error.what());
        }
        if (history().loaded()) {
            // Queries are answered in order, so this one comes after the page's own.
            bool isAnswered = false;
            history().ask(
                m_screens, [](const Database&) { return 0; }, [&](int) { isAnswered = true; });
            await([&] { return isAnswered; });
        }
        // A new layout asks for its painting a turn later.
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
        m_timings << Timing{name, double(timer.nsecsElapsed()) / 1e6, peakMegabytes()};
    }

    void visit(const QString& name, const Step& step) {
        time(name, step);
        if (m_services->controls.inGame()) // so that the screen gives back the controls
            emit m_services->controls.pressed(Action::Back, Device::Keyboard);
        m_screens->goHome();
    }

    /// Each is as large as on a debrief at 1080p.
    void animate() {
        Sketch board;
        View view;
        view.well.cells.fill(Block(1));
        board.setView(view);
        EndingView celebration;
        celebration.play({Ending{}, /*hasConfetti=*/true});
        for (QWidget* part : std::initializer_list<QWidget*>{&board, &celebration}) {
            part->setParent(&*m_window);
            part->resize(part == &board ? QSize(500, 1000) : QSize(680, 620));
            part->show();
            QCoreApplication::processEvents();
            constexpr int frames = 100;
            time(part == &board ? "a frame of the debrief's board" : "a frame of a celebration",
                 [part] {
                     for (int frame = 0; frame < frames; ++frame)
                         part->repaint();
                 });
            m_timings.last().milliseconds /= frames;
        }
    }

    void visitToday() {
        m_screens->showPage(MenuPage::Practice);
        time("Today", [this] {
            m_screens->showPage(MenuPage::Today);
            await([this] { return shown<BudgetBar>() && shown<WeaknessButton>(); });
        });
        auto* overview = shown<TodayView>();
        time("a weakness", [this] {
            shown<WeaknessButton>()->click();
            await([this] { return shown<MistakeList>() && shown<MistakeList>()->count() > 0; });
        });
        time("the routine editor", [overview] { emit overview->editorWanted({{}, {{}}}); });
    }

    void visitPractice() {
        PracticePage& practice = m_screens->practice();
        time("Practice", [&] { m_screens->showPage(MenuPage::Practice); });
        for (const char* id : {"transition", "mistakes", "dig", "nes-computer", "qualifier",
                               "editor", "speed-tester", "join"}) {
            visit(QString("starting ") + id, [&] {
                practice.play(id, {});
                await([this] { return !m_screens->isHome(); });
            });
        }
    }

    void visitHistory() {
        HistoryPage& page = m_screens->history();
        auto* tabs = page.findChild<QTabWidget*>();
        auto* rules = page.findChild<QComboBox*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            m_screens->showPage(MenuPage::Settings);
            tabs->setCurrentIndex(tab);
            emit history().changed(); // as after a game, so that nothing is kept
            time("History's " + tabs->tabText(tab),
                 [&] { m_screens->showPage(MenuPage::History); });
            rules->setCurrentIndex(1); // every game passes this filter, which is the most work
            time("filtering " + tabs->tabText(tab), [&] { emit rules->activated(1); });
        }
        time("a list's preview", [&] {
            m_screens->findChild<ImportDialogs*>()->import({m_folder.filePath("scores.csv")});
            await([this] { return shown<ListDialog>() && shown<ListDialog>()->list(); });
        });
        shown<ListDialog>()->reject();
        visit("a qualifier's games", [&] { emit page.qualifierOpened(0); });
    }

    void visitReview() {
        ReviewPage& review = m_screens->review();
        const GameRecord game = readGames(m_folder.filePath("game.replay")).front();
        time("Review", [&] {
            review.open(game);
            await([&] { return review.isVisible(); });
        });
        time("Review's grades", [&] { await([&] { return review.grader().isDone(); }); });
        visit("trying a position", [&] { QTest::keyClick(&review, Qt::Key_A); });
        const GameRecord match = readGames(m_folder.filePath("match.replay")).front();
        visit("Review of a match", [&] {
            review.open(match);
            await([&] { return review.isVisible(); });
        });
        visit("a race against a ghost", [&] {
            m_services->launcher.race(game);
            await([this] { return m_screens->play().isVisible(); });
        });
    }

    QDir m_folder;
    std::optional<Services> m_services;
    std::optional<MainWindow> m_window;
    Screens* m_screens = nullptr;
    QList<Timing> m_timings;
};

} // namespace

QList<Timing> timeScreens(const QDir& folder) {
    return Tour(folder).timings();
}

} // namespace rightwell::testing
