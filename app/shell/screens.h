#pragma once

#include "learning/lesson.h"
#include "shell/screen_stack.h"
#include "shell/services.h"

#include <QUrl>

namespace rightwell {

class BindingPrompt;
class ConsolePage;
class EditorPage;
class GlossaryPage;
class HistoryPage;
class JoinPage;
class LearnPage;
class MenuTabs;
class PlayPage;
class PracticePage;
class QualifierPage;
class ReviewPage;
class RivalOptions;
class SavedDrills;
class SettingsPage;
class SpeedTesterPage;
class TimingPage;
class TodayPage;

/// Makes every screen, and opens the one that another asks for. A screen asks with a signal, and
/// knows no other screen.
class Screens : public ScreenStack {
    Q_OBJECT

public:
    explicit Screens(Services& services);
    ~Screens() override;

    MenuTabs& tabs() { return *m_tabs; }
    TodayPage& today() { return *m_today; }
    PracticePage& practice() { return *m_practice; }
    HistoryPage& history() { return *m_history; }
    SettingsPage& settings() { return *m_settings; }
    PlayPage& play() { return *m_play; }
    ReviewPage& review() { return *m_review; }
    BindingPrompt& prompt() { return *m_prompt; }

    /// Turns to one of the menus' tabs, and closes every screen above them.
    void showPage(const QWidget* page);
    /// Hands each file to the screen for its kind: drill, profile, routine, lesson or games.
    void takeFiles(const QStringList& paths);

    /// `link` is one of `withGlossaryLinks`, or empty.
    Q_INVOKABLE void openGlossary(const QUrl& link);

signals:
    void said(const QString& message);
    /// The language or all of the settings have changed, and every screen has to be made anew.
    void rebuildWanted();

private:
    template <class Sender>
    Sender* routed(Sender* sender);
    void makeMenus();
    void connectPositions();
    void openQualifier(qint64 startedAt);
    void openLesson(const Lesson& lesson);
    void openTiming();
    void openJoin();
    void openPlay(const std::shared_ptr<Mode>& mode);
    void keepOrLeaveMode(const QWidget* shown);

    Services& m_services;
    BindingPrompt* m_prompt;
    SavedDrills* m_savedDrills;
    RivalOptions* m_rivalOptions;
    ReviewPage* m_review;
    PlayPage* m_play;
    EditorPage* m_editor;
    SpeedTesterPage* m_speedTester;
    TodayPage* m_today = nullptr;
    PracticePage* m_practice = nullptr;
    LearnPage* m_learn = nullptr;
    ConsolePage* m_console = nullptr;
    HistoryPage* m_history = nullptr;
    SettingsPage* m_settings = nullptr;
    MenuTabs* m_tabs = nullptr;
    // These are made when they are first needed.
    GlossaryPage* m_glossary = nullptr;
    QualifierPage* m_qualifier = nullptr;
    TimingPage* m_timing = nullptr;
    JoinPage* m_join = nullptr;
};

} // namespace rightwell
