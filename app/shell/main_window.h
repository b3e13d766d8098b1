#pragma once

#include "coaching/grading_queue.h"
#include "shell/menu_keys.h"
#include "shell/services.h"
#include "storage/watched_folder.h"

#include <QWidget>

namespace rightwell {

class AnalysisPage;
class Banner;
class BindingPrompt;
class EditorPage;
class HistoryPage;
class JoinPage;
class MenuTabs;
class PlayPage;
class PracticePage;
class QualifierPage;
class ReviewPage;
class RivalOptions;
class SavedDrills;
class ScreenStack;
class SettingsPage;
class SpeedTesterPage;
class TimingPage;
class TodayPage;

/// The one window: it holds the screens, and decides which is shown.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    PracticePage& practice() { return *m_practice; }
    PlayPage& playPage() { return *m_play; }
    GradingQueue& grading() { return m_grading; }
    ReviewPage& review() { return *m_review; }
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
    void connectScreens();
    void connectAnalysis();
    void connectToday();
    AnalysisPage& analysis();
    void openQualifier(qint64 startedAt);
    void openTiming();
    void openJoin();
    void reviewWaitingFile();
    void reviewWaitingFileIfFree();
    void showPage(const QWidget* page);
    QWidget* makeMenus();
    void connectBanner();
    void noteScreen(const QWidget* screen);
    void play(const std::shared_ptr<Mode>& mode);
    void offerPadSetUp();
    void setActive(bool active);

    Services& m_services;
    MenuKeys m_menuKeys;
    GradingQueue m_grading;
    WatchedFolder m_watchedFolder;
    BindingPrompt* m_prompt;
    SavedDrills* m_savedDrills;
    RivalOptions* m_rivalOptions;
    TodayPage* m_today;
    PracticePage* m_practice;
    HistoryPage* m_history;
    SettingsPage* m_settings;
    PlayPage* m_play;
    ReviewPage* m_review;
    EditorPage* m_editor;
    AnalysisPage* m_analysis = nullptr;   ///< Made when it is first needed.
    QualifierPage* m_qualifier = nullptr; ///< Likewise.
    TimingPage* m_timing = nullptr;       ///< Likewise.
    JoinPage* m_join = nullptr;           ///< Likewise.
    SpeedTesterPage* m_speedTester;
    MenuTabs* m_tabs;
    QWidget* m_menus;
    ScreenStack* m_screens;
    Banner* m_banner;
    QSet<QString> m_padsOffered;
    QString m_waitingFile;
    int m_fontSize = 0;
};

} // namespace rightwell
