#pragma once

#include "learning/lesson.h"
#include "modes/launcher.h"

#include <QStackedWidget>

namespace rightwell {

class Questions;
class RoutineEditor;
class TodayView;
class WeaknessView;

/// What to practise today, and the pages that open from that. Each is made when first needed.
class TodayPage : public QStackedWidget {
    Q_OBJECT

public:
    TodayPage(Settings& settings, History& history, Launcher& launcher, const Controls& controls,
              const Calendar& calendar);

    /// Shows the first launch's questions, until the player leaves them.
    void welcome();
    void openRoutineFile(const QString& path);

signals:
    void exampleOpened(qint64 game, std::optional<int> piece);
    void lessonWanted(const rightwell::Lesson& lesson);
    /// The settings have other drills or options now.
    void answered();
    /// The player has left the questions, for a game or for the menus.
    void welcomed(bool wantsAGame);
    /// The player has left the questions, and plays on a console.
    void consoleWanted();
    void said(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    TodayView& overview();
    Questions& questions();
    RoutineEditor& editor();
    WeaknessView& weakness();
    void showOverview();
    void read();
    void endWelcome(bool wantsAGame);
    void keepAnswers();

    Settings& m_settings;
    History& m_history;
    Launcher& m_launcher;
    const Controls& m_controls;
    const Calendar& m_calendar;
    LatestJob m_reading;
    std::vector<std::int64_t> m_weaknessDates;
    bool m_isWelcoming = false;
    TodayView* m_overview = nullptr;
    Questions* m_questions = nullptr;
    RoutineEditor* m_editor = nullptr;
    WeaknessView* m_weakness = nullptr;
};

} // namespace rightwell
