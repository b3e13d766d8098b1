#include "shell/main_window.h"

#include "files/video_files.h"
#include "platform/shortcuts.h"
#include "screens/history/transfer_dialogs.h"
#include "screens/play/play_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/binding_prompt.h"
#include "screens/settings/settings_page.h"
#include "screens/today/today_page.h"
#include "settings/player_hands.h"
#include "shell/banner.h"
#include "shell/command_line.h"
#include "shell/quit_question.h"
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
      m_screens(new Screens(services)), m_banner(new Banner) {
    setWindowTitle("Rightwell");
    setWindowIcon(QPixmap(":/icon.png"));
    setMinimumSize(960, 600);
    setAcceptDrops(true);
    const QSize titleBar(0, 40); // its true size is not known until the window is shown
    if (!restoreGeometry(services.settings.windowGeometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - titleBar));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_screens, 1);
    // After the layout is built, since a widget is styled again each time that it gets a parent.
    theme::apply(m_fontSize = theme::fontSizeFor(size()));

    connect(m_screens, &Screens::shown, this, &MainWindow::noteScreen);
    connect(m_screens, &Screens::rebuildWanted, this, &MainWindow::rebuildWanted);
    connect(&services.controls, &Controls::inGameChanged, &m_grading, &GradingQueue::setPaused);
    connect(&services.controls, &Controls::inGameChanged, &m_watchedFolder,
            &WatchedFolder::setPaused);
    connect(&services.controls, &Controls::inGameChanged, &services.history, &History::setInGame);
    connect(&m_menuKeys, &MenuKeys::nextPage, this, [this] {
        if (m_screens->home()->isVisible())
            m_screens->tabs().showNextPage();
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
    m_screens->tabs().currentWidget()->setFocus();
}

MainWindow::~MainWindow() {
    m_services.loop.leave();
    m_services.clock.setDisplay(nullptr);
    m_services.settings.windowGeometry = saveGeometry();
    m_services.settingsStore.save();
}

void MainWindow::welcome() {
    m_screens->today().welcome();
    m_screens->showPage(MenuPage::Today);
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
    if (m_services.controls.inGame() || m_screens->isPrompting() ||
        QApplication::activeModalWidget()) {
        m_services.loop.stop(GameLoop::Stop::FocusLost);
        showMessage(tr("%1 will open when you leave this screen.").arg(QFileInfo(path).fileName()));
        m_banner->setHeldBack(false);
        return;
    }
    reviewWaitingFile();
}

void MainWindow::reviewWaitingFileIfFree() {
    if (!m_waitingFile.isEmpty() && m_screens->currentWidget() != &playPage() &&
        !m_screens->isReviewing() && !m_screens->isPrompting() && !m_services.controls.inGame() &&
        !QApplication::activeModalWidget()) {
        m_banner->say({});
        reviewWaitingFile();
    }
}

void MainWindow::reviewWaitingFile() {
    const QString path = std::exchange(m_waitingFile, {});
    try {
        if (isVideo(path))
            m_screens->takeFiles({path});
        else
            review().open(gameToReview(path));
    } catch (const BadInput& error) {
        showMessage(Words::of(error, path));
    }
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
    connect(m_banner, &Banner::rescueWanted, &m_screens->transfers(),
            &TransferDialogs::askToRescue);
    connect(&m_services.loop, &GameLoop::began, this, [this] { m_banner->setHeldBack(true); });
    connect(&m_services.loop, &GameLoop::ended, this, [this] { m_banner->setHeldBack(false); });
    connect(&m_services.launcher, &Launcher::ready, m_banner, &Banner::clear);
    connect(m_screens, &Screens::said, m_banner, &Banner::say);
}

void MainWindow::showMessage(const QString& message) {
    m_banner->say(message);
}

void MainWindow::showLanguages() {
    m_screens->tabs().showPage(MenuPage::Settings);
    m_screens->settings().showLanguages();
}

void MainWindow::noteScreen(const QWidget* screen) {
    m_banner->setHeldBack(screen == &playPage() && !m_services.loop.showsResult());
    // Queued, since the player may be only passing through this screen on the way to another.
    QMetaObject::invokeMethod(this, &MainWindow::reviewWaitingFileIfFree, Qt::QueuedConnection);
    offerPadSetUp();
}

void MainWindow::offerPadSetUp() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    for (const Gamepads::Pad& pad : m_services.gamepads.pads()) {
        if (m_screens->isHome() && !m_screens->isReviewing() &&
            !m_services.settings.pads.contains(pad.guid) && !m_padsOffered.contains(pad.guid)) {
            m_padsOffered.insert(pad.guid);
            m_screens->prompt().confirmPad(pad);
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
    else if (event->key() == Qt::Key_Escape && m_screens->home()->isVisible())
        m_screens->showPage(MenuPage::Practice);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (m_screens->currentWidget() != &playPage() && !m_services.controls.inGame() &&
        std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    m_screens->takeFiles(paths);
}

} // namespace rightwell
