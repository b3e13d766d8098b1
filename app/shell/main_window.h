#pragma once

#include "coach/grading_queue.h"
#include "input/menu_keys.h"
#include "shell/services.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace rightwell {

class BindingPrompt;
class EditorPage;
class HistoryPage;
class PlayPage;
class PracticePage;
class ReviewPage;
class SavedDrills;
class SettingsPage;
class SpeedTesterPage;
struct Launch;

/// The one window: it holds the screens, and decides which is shown.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    PracticePage& practice() { return *m_practice; }
    PlayPage& playPage() { return *m_play; }
    ReviewPage& review() { return *m_review; }
    /// Above the screens, until it is dismissed or a game begins.
    void showMessage(const QString& message);
    void showLanguages();

signals:
    void languageChosen();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectScreens();
    QWidget* makeMenus();
    QWidget* makeBanner();
    void showScreen(QWidget* screen);
    void play(const Launch& launch);
    void offerPadSetUp();
    void setActive(bool active);
    /// Notes a store's trouble, or with an empty message its end, in `known` and in the banner.
    void showTrouble(QString& known, const QString& message);
    /// What quitting now would lose, a sentence each. If there is any, closing asks first.
    QStringList reasonsToAskBeforeQuitting();

    Services& m_services;
    MenuKeys m_menuKeys;
    GradingQueue m_grading;
    QStackedWidget* m_screens;
    QTabWidget* m_tabs;
    QLabel* m_message;
    BindingPrompt* m_prompt;
    SavedDrills* m_savedDrills;
    PracticePage* m_practice;
    HistoryPage* m_history;
    SettingsPage* m_settings;
    PlayPage* m_play;
    ReviewPage* m_review;
    EditorPage* m_editor;
    SpeedTesterPage* m_speedTester;
    QWidget* m_menus;
    QWidget* m_banner;
    QWidget* m_afterPlay = nullptr;
    QWidget* m_afterReview = nullptr;
    QString m_historyTrouble;
    QString m_settingsTrouble;
    QPointer<QWidget> m_menuFocus;
    QSet<QString> m_padsOffered;
    int m_fontSize = 0;
};

} // namespace rightwell
