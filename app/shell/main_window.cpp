#include "shell/main_window.h"

#include "drill_options/rival_options.h"
#include "drill_options/saved_drills.h"
#include "modes/mistakes_mode.h"
#include "platform/shortcuts.h"
#include "screens/analysis/analysis_page.h"
#include "screens/editor/editor_page.h"
#include "screens/history/history_page.h"
#include "screens/history/import_dialogs.h"
#include "screens/history/qualifier_page.h"
#include "screens/history/transfer_dialogs.h"
#include "screens/join/join_page.h"
#include "screens/play/play_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/binding_prompt.h"
#include "screens/settings/settings_page.h"
#include "screens/speed_tester/speed_tester_page.h"
#include "screens/timing/timing_page.h"
#include "screens/today/today_page.h"
#include "settings/player_hands.h"
#include "shell/banner.h"
#include "shell/command_line.h"
#include "shell/menu_tabs.h"
#include "shell/quit_question.h"
#include "shell/screen_stack.h"
#include "text/words.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QWindow>

namespace rightwell {

MainWindow::MainWindow(Services& services)
    : m_services(services), m_menuKeys(services.controls, services.keyboard, *this),
      m_grading(services.history,
                [&services] { return playerHands(services.settings, services.history.logbook()); }),
      m_watchedFolder(services.history,
                      [&services] {
                          return WatchedFolder::Watched{services.settings.watchedFolder,
                                                        services.settings.region};
                      }),
      m_prompt(new BindingPrompt(services.settingsStore, services.controls, services.keyboard,
                                 services.gamepads, services.sound)),
      m_savedDrills(new SavedDrills(services.history, this)),
      m_rivalOptions(new RivalOptions(services.settings, services.history, this)),
      m_today(
          new TodayPage(services.settings, services.history, services.launcher, services.calendar)),
      m_practice(new PracticePage(services.settingsStore, services.history, services.launcher,
                                  services.controls, services.sound, services.calendar,
                                  services.random, *m_savedDrills, *m_rivalOptions)),
      m_history(new HistoryPage(services.history, services.settings)),
      m_settings(new SettingsPage(services.settingsStore, services.history, services.gamepads,
                                  services.sound, *m_prompt)),
      m_play(new PlayPage(services.loop, services.seats, services.settings)),
      m_review(new ReviewPage(services.settings, services.history, services.controls,
                              services.clock, services.calendar)),
      m_editor(new EditorPage(services.settingsStore, services.controls, *m_savedDrills)),
      m_speedTester(new SpeedTesterPage(services.settings, services.history, services.controls,
                                        services.gamepads, services.sound, services.clock,
                                        services.calendar)),
      m_tabs(new MenuTabs(m_today, m_practice, m_history, m_settings)), m_menus(makeMenus()),
      m_screens(new ScreenStack(m_menus)), m_banner(new Banner) {
    setWindowTitle("Rightwell");
    setWindowIcon(QIcon(":/icon.png"));
    setMinimumSize(960, 600);
    setAcceptDrops(true);
    const QSize titleBar(0, 40); // its true size is not known until the window is shown
    if (!restoreGeometry(services.settings.windowGeometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - titleBar));
    m_screens->add(m_play);
    m_screens->add(m_review);
    m_screens->add(m_editor);
    m_screens->add(m_speedTester, ScreenStack::Covered::Closes);
    m_screens->add(m_prompt, ScreenStack::Covered::Closes);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_screens, 1);
    // Only now, since a styled widget is styled again each time that it gets a new parent.
    theme::apply(m_fontSize = theme::fontSizeFor(size()));

    connectScreens();
    connectAnalysis();
    connectToday();
    connect(&services.controls, &Controls::inGameChanged, &m_grading, &GradingQueue::setPaused);
    connect(&services.controls, &Controls::inGameChanged, &m_watchedFolder,
            &WatchedFolder::setPaused);
    connect(&services.controls, &Controls::inGameChanged, &services.history, &History::setInGame);
    connect(&m_menuKeys, &MenuKeys::nextPage, this, [this] {
        if (m_menus->isVisible())
            m_tabs->showNextPage();
    });
    connect(&services.gamepads, &Gamepads::pluggedIn, this, &MainWindow::offerPadSetUp,
            Qt::QueuedConnection);
    connectBanner();
    // The pads are heard while this window has the focus, or one of its dialogs.
    connect(qApp, &QGuiApplication::focusWindowChanged, &m_menuKeys,
            [this](const QWindow* focused) {
                m_services.gamepads.setFocused(focused && (focused == windowHandle() ||
                                                           windowHandle()->isAncestorOf(focused)));
            });
    addCommand(*this, shortcuts::fullScreen(),
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addCommand(*this, QKeySequence::Quit, [this] { close(); });

    create();
    windowHandle()->installEventFilter(&services.keyboard);
    services.clock.setDisplay(RefreshSource::of(*this));
    m_tabs->currentWidget()->setFocus();
}

MainWindow::~MainWindow() {
    m_services.loop.leave();
    m_services.clock.setDisplay(nullptr);
    m_services.settings.windowGeometry = saveGeometry();
    m_services.settingsStore.save();
}

void MainWindow::connectScreens() {
    connect(m_screens, &ScreenStack::shown, this, &MainWindow::noteScreen);
    connect(&m_services.launcher, &Launcher::ready, this, &MainWindow::play);
    connect(&m_services.launcher, &Launcher::failed, this, &MainWindow::showMessage);
    connect(m_review, &ReviewPage::playWanted, &m_services.launcher, &Launcher::play);
    connect(m_review, &ReviewPage::raceWanted, &m_services.launcher, &Launcher::race);
    connect(m_practice, &PracticePage::joinWanted, this, &MainWindow::openJoin);
    connect(m_rivalOptions, &RivalOptions::said, this, &MainWindow::showMessage);
    connect(m_play, &PlayPage::reviewWanted, m_review, &ReviewPage::openPlayed);
    connect(&m_services.loop, &GameLoop::ended, this, [this] { m_banner->setHeldBack(false); });
    connect(m_play, &PlayPage::qualifierWanted, this, &MainWindow::openQualifier);
    connect(m_history, &HistoryPage::qualifierOpened, this, &MainWindow::openQualifier);
    connect(m_history, &HistoryPage::gameOpened, m_review, &ReviewPage::openStored);
    connect(m_editor, &EditorPage::showingWanted, m_review, &ReviewPage::openShowing);
    connect(m_review, &ReviewPage::said, this, &MainWindow::showMessage);
    connect(&m_history->imports(), &ImportDialogs::said, this, &MainWindow::showMessage);
    connect(&m_history->transfers(), &TransferDialogs::finished, this, &MainWindow::showMessage);
    connect(&m_history->transfers(), &TransferDialogs::settingsRestored, this,
            [this](const Settings& restored) {
                m_services.settings = restored;
                emit rebuildWanted();
            });
    connect(m_settings, &SettingsPage::languageChosen, this, &MainWindow::rebuildWanted);
    connect(m_settings, &SettingsPage::timingWanted, this, &MainWindow::openTiming);
    connect(m_practice, &PracticePage::editorWanted, this, [this] { m_screens->open(m_editor); });
    connect(m_editor, &EditorPage::playWanted, &m_services.launcher, &Launcher::play);
    connect(m_practice, &PracticePage::speedTesterWanted, this, [this](nes::Region region) {
        m_screens->open(m_speedTester);
        m_speedTester->start(region);
    });
    connect(m_savedDrills, &SavedDrills::said, this, &MainWindow::showMessage);
    connect(m_savedDrills, &SavedDrills::added, this, [this] { showPage(m_practice); });
}

void MainWindow::connectToday() {
    connect(m_today, &TodayPage::said, this, &MainWindow::showMessage);
    connect(m_today, &TodayPage::exampleOpened, m_review, &ReviewPage::openStoredAt);
    connect(m_today, &TodayPage::answered, m_practice, &PracticePage::chooseAsSet);
    connect(m_today, &TodayPage::welcomed, this, [this](bool wantsAGame) {
        showPage(m_practice);
        if (wantsAGame)
            m_practice->play(m_services.settings.drill, {});
    });
}

void MainWindow::welcome() {
    m_today->welcome();
    showPage(m_today);
}

void MainWindow::showPage(const QWidget* page) {
    m_screens->goHome();
    m_tabs->showPage(page);
}

void MainWindow::openQualifier(qint64 startedAt) {
    if (!m_qualifier) {
        m_qualifier = m_screens->add(new QualifierPage(m_services.history));
        connect(m_qualifier, &QualifierPage::gameOpened, m_review, &ReviewPage::openStored);
    }
    m_screens->open(m_qualifier);
    m_qualifier->open(startedAt);
}

void MainWindow::openTiming() {
    if (!m_timing)
        m_timing = m_screens->add(
            new TimingPage(m_services.settings, m_services.clock, m_services.gamepads),
            ScreenStack::Covered::Closes);
    m_screens->open(m_timing);
}

void MainWindow::openJoin() {
    if (!m_join) {
        m_join = m_screens->add(new JoinPage(m_services.settings, *m_rivalOptions));
        connect(m_join, &JoinPage::joinWanted, &m_services.launcher, &Launcher::join);
    }
    m_screens->open(m_join);
}

void MainWindow::openFile(const QString& path) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    m_waitingFile = path;
    if (m_services.loop.showsResult() && !QApplication::activeModalWidget()) {
        m_services.loop.leave();
        m_screens->goHome();
    }
    if (m_services.controls.inGame() || m_screens->currentWidget() == m_prompt ||
        QApplication::activeModalWidget()) {
        m_services.loop.stop(GameLoop::Stop::FocusLost);
        showMessage(tr("%1 will open when you leave this screen.").arg(QFileInfo(path).fileName()));
        m_banner->setHeldBack(false);
        return;
    }
    reviewWaitingFile();
}

void MainWindow::reviewWaitingFileIfFree() {
    const QWidget* screen = m_screens->currentWidget();
    if (!m_waitingFile.isEmpty() && screen != m_play && screen != m_review && screen != m_prompt &&
        !m_services.controls.inGame() && !m_review->isOpening() &&
        !QApplication::activeModalWidget()) {
        m_banner->say({});
        reviewWaitingFile();
    }
}

void MainWindow::reviewWaitingFile() {
    const QString path = std::exchange(m_waitingFile, {});
    try {
        m_review->open(gameToReview(path));
    } catch (const BadInput& error) {
        showMessage(Words::of(error, path));
    }
}

AnalysisPage& MainWindow::analysis() {
    if (!m_analysis)
        m_analysis = m_screens->add(new AnalysisPage(m_services.settings, m_services.controls));
    return *m_analysis;
}

void MainWindow::connectAnalysis() {
    const auto ownHands = [this] {
        return playerHands(m_services.settings, m_services.history.logbook());
    };
    connect(
        m_review, &ReviewPage::analysisWanted, this,
        [this](const coach::Study& study, coach::Hands hands) { analysis().open(study, hands); });
    connect(m_review, &ReviewPage::quizWanted, this,
            [this](const std::vector<coach::Study>& studies, coach::Hands hands) {
                analysis().openQuiz(studies, hands);
            });
    connect(m_editor, &EditorPage::analysisWanted, this,
            [this, ownHands](const coach::Study& study) { analysis().open(study, ownHands()); });
    connect(&m_services.launcher, &Launcher::untimedWanted, this,
            [this, ownHands](const std::vector<DuePosition>& positions) {
                std::vector<coach::Study> studies;
                std::ranges::transform(positions, std::back_inserter(studies), &DuePosition::study);
                analysis().openQuiz(
                    studies, ownHands(), [this, positions](int at, bool playedWell) {
                        return MistakesMode::noteTry(m_services.playContext, positions[at].mistake,
                                                     playedWell);
                    });
            });
}

QWidget* MainWindow::makeMenus() {
    m_tabs->showPage(m_services.settings.opensOnToday ? static_cast<QWidget*>(m_today)
                                                      : m_practice);
    auto* menus = new QWidget;
    menus->setFocusProxy(m_tabs->currentWidget());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, menus] {
        menus->setFocusProxy(m_tabs->currentWidget());
        menus->setFocus();
        m_services.sound.play(Effect::MenuMove);
    });
    (new QVBoxLayout(menus))->addWidget(m_tabs);
    menus->layout()->setContentsMargins(20, 8, 20, 16);
    return menus;
}

void MainWindow::connectBanner() {
    const auto showHistoryTrouble = [this] {
        m_banner->setTrouble(Banner::Store::History, m_services.history.currentTrouble());
        m_banner->offerRescue(m_services.history.state() == HistoryState::Damaged);
    };
    showHistoryTrouble();
    connect(&m_services.history, &History::trouble, this, showHistoryTrouble);
    connect(&m_services.history, &History::notice, m_banner, &Banner::addNotice);
    connect(&m_services.settingsStore, &SettingsStore::trouble, this,
            [this](const QString& text) { m_banner->setTrouble(Banner::Store::Settings, text); });
    connect(m_banner, &Banner::rescueWanted, &m_history->transfers(),
            &TransferDialogs::askToRescue);
    connect(&m_services.loop, &GameLoop::began, this, [this] { m_banner->setHeldBack(true); });
}

void MainWindow::showMessage(const QString& message) {
    m_banner->say(message);
}

void MainWindow::showLanguages() {
    m_tabs->showPage(m_settings);
    m_settings->showLanguages();
}

void MainWindow::noteScreen(const QWidget* screen) {
    GameLoop& loop = m_services.loop;
    // A set, a routine or a link waits under Review, for as long as the player can come back to it.
    if (screen == m_play)
        loop.takeUp();
    else if (!m_screens->isOpen(m_play))
        loop.leave();
    else if (!loop.mode())
        m_screens->close(m_play);
    m_banner->setHeldBack(screen == m_play && !loop.showsResult());
    // Queued, since the player may be only passing through this screen on the way to another.
    QMetaObject::invokeMethod(this, &MainWindow::reviewWaitingFileIfFree, Qt::QueuedConnection);
    offerPadSetUp();
}

void MainWindow::play(const std::shared_ptr<Mode>& mode) {
    m_banner->clear();
    m_services.loop.leave();
    if (m_screens->currentWidget() != m_play)
        m_screens->close(m_play); // so that the new game leads back to where it was begun
    m_screens->open(m_play);
    m_services.loop.start(mode);
}

void MainWindow::offerPadSetUp() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    for (const Gamepads::Pad& pad : m_services.gamepads.pads()) {
        if (m_screens->isHome() && !m_review->isOpening() &&
            !m_services.settings.pads.contains(pad.guid) && !m_padsOffered.contains(pad.guid)) {
            m_padsOffered.insert(pad.guid);
            m_prompt->confirmPad(pad);
        }
    }
}

void MainWindow::setActive(bool active) {
    m_services.controls.setBehindDialog(!active);
    if (active) {
        QMetaObject::invokeMethod(this, &MainWindow::offerPadSetUp, Qt::QueuedConnection);
        QMetaObject::invokeMethod(this, &MainWindow::reviewWaitingFileIfFree, Qt::QueuedConnection);
    }
    if (active && !m_services.controls.inGame())
        m_services.history.refresh();
    if (active)
        return;
    // The releases of whatever is held will go to another window.
    m_services.controls.releaseAll();
    m_services.seats.rival().releaseAll();
    m_services.loop.stop(GameLoop::Stop::FocusLost);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowUnblocked)
        setActive(isActiveWindow() && !QApplication::activeModalWidget());
    else if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked)
        setActive(false);
    else if (event->type() == QEvent::Resize && m_fontSize != theme::fontSizeFor(size()))
        theme::apply(m_fontSize = theme::fontSizeFor(size()));
    return QWidget::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (QuitQuestion::allowsQuitting(m_services, *this))
        m_services.loop.leave();
    else
        event->ignore();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_banner->isVisible())
        m_banner->dismiss();
    else if (event->key() == Qt::Key_Escape && m_menus->isVisible())
        showPage(m_practice);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (m_screens->currentWidget() != m_play && !m_services.controls.inGame() &&
        std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    QStringList routines;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile() && url.path().endsWith(".drill", Qt::CaseInsensitive))
            m_savedDrills->open(url.toLocalFile());
        else if (url.isLocalFile() && url.path().endsWith(".profile", Qt::CaseInsensitive))
            m_rivalOptions->openProfile(url.toLocalFile());
        else if (url.isLocalFile() && url.path().endsWith(".routine", Qt::CaseInsensitive))
            routines << url.toLocalFile();
        else if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    for (const QString& routine : std::as_const(routines)) {
        showPage(m_today);
        m_today->openRoutineFile(routine);
    }
    if (paths.isEmpty())
        return;
    showPage(m_history);
    m_history->imports().import(paths);
}

} // namespace rightwell
