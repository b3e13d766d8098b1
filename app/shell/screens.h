#pragma once

#include "learning/lesson.h"
#include "shell/menu_tabs.h"
#include "shell/screen_stack.h"
#include "shell/services.h"

#include <QUrl>

namespace rightwell {

class BindingPrompt;
struct DuePosition;
class EditorPage;
class GlossaryPage;
class HistoryPage;
class ImportDialogs;
class JoinPage;
class LearnPage;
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
class TransferDialogs;

/// Opens the screen that another asks for. A screen asks with a signal, and knows no other screen.
/// Most are made when they are first needed, which keeps the start quick.
class Screens : public ScreenStack {
    Q_OBJECT

public:
    explicit Screens(Services& services);
    ~Screens() override;

    MenuTabs& tabs() { return *m_tabs; }
    TodayPage& today();
    PracticePage& practice();
    HistoryPage& history();
    SettingsPage& settings();
    PlayPage& play() { return *m_play; }
    ReviewPage& review();
    BindingPrompt& prompt();
    TransferDialogs& transfers() { return *m_transfers; }

    /// Whether Review is shown, or is about to be.
    bool isReviewing() const;
    bool isPrompting() const;

    /// Turns to one of the menus' tabs, and closes every screen above them.
    void showPage(MenuPage page);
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
    QWidget* makePage(MenuPage page);
    TodayPage* makeToday();
    PracticePage* makePractice();
    SettingsPage* makeSettings();
    LearnPage& learn();
    coach::Hands ownHands() const;
    void solveUntimed(const std::vector<DuePosition>& positions);
    void openEditor();
    void openSpeedTester(nes::Region region);
    void openQualifier(qint64 startedAt);
    void openLesson(const Lesson& lesson);
    void openTiming();
    void openJoin();
    void openPlay(const std::shared_ptr<Mode>& mode);
    void keepOrLeaveMode(const QWidget* shown);

    Services& m_services;
    SavedDrills* m_savedDrills;
    RivalOptions* m_rivalOptions;
    ImportDialogs* m_imports;
    TransferDialogs* m_transfers;
    PlayPage* m_play;
    MenuTabs* m_tabs;
    BindingPrompt* m_prompt = nullptr;
    ReviewPage* m_review = nullptr;
    EditorPage* m_editor = nullptr;
    SpeedTesterPage* m_speedTester = nullptr;
    GlossaryPage* m_glossary = nullptr;
    QualifierPage* m_qualifier = nullptr;
    TimingPage* m_timing = nullptr;
    JoinPage* m_join = nullptr;
};

} // namespace rightwell
