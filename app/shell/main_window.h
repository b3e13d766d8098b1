#pragma once

#include "coaching/grading_queue.h"
#include "shell/menu_keys.h"
#include "shell/screens.h"
#include "storage/watched_folder.h"

#include <QWidget>

namespace rightwell {

class Banner;

/// The program's only window: the screens under a banner. It also handles dropped and opened files,
/// new pads and changes of focus.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    PracticePage& practice() { return m_screens->practice(); }
    PlayPage& playPage() { return m_screens->play(); }
    GradingQueue& grading() { return m_grading; }
    ReviewPage& review() { return m_screens->review(); }
    /// Above the screens, until it is dismissed or a game begins.
    void showMessage(const QString& message);
    void showLanguages();
    /// Shows a game file in Review, once any game or dialog under way has been left.
    void openFile(const QString& path);
    /// For the first launch.
    void welcome();
    WatchedFolder& watchedFolder() { return m_watchedFolder; }

signals:
    /// The language or all of the settings have changed, and every screen has to be made anew.
    void rebuildWanted();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void reviewWaitingFile();
    void reviewWaitingFileIfFree();
    void connectBanner();
    void noteScreen(const QWidget* screen);
    void offerPadSetUp();
    void setActive(bool active);

    Services& m_services;
    MenuKeys m_menuKeys;
    GradingQueue m_grading;
    WatchedFolder m_watchedFolder;
    Screens* m_screens;
    Banner* m_banner;
    QSet<QString> m_padsOffered;
    QString m_waitingFile;
    int m_fontSize = 0;
};

} // namespace rightwell
