#pragma once

#include "coaching/today.h"
#include "learning/lesson.h"
#include "settings/settings.h"
#include "teaching/routine_progress.h"
#include "teaching/training.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rightwell {

class BudgetBar;
class Controls;
class GradingBar;
class History;
class OptionRows;
class StepList;
class Sparkline;
class WeaknessButton;

/// The goal, the costliest weaknesses, and a routine to start.
class TodayView : public QWidget {
    Q_OBJECT

public:
    TodayView(Settings& settings, const History& history, const Controls& controls);

    void setToday(Today today);
    /// Lists the routines again, and chooses the saved one of this name if there is one.
    void listRoutines(const QString& wanted = {});

signals:
    void goalWanted();
    void weaknessWanted(const rightwell::Weakness& weakness, const QString& rule,
                        const rightwell::RoutineStep& drill);
    void lessonWanted(const rightwell::Lesson& lesson);
    void routineWanted(const rightwell::RoutineProgress& progress);
    void editorWanted(const rightwell::Routine& routine);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Choice {
        QString name;
        RoutineProgress progress;
        int planMinutes = 0; ///< 0 unless it is made from the weaknesses.
    };

    QWidget* makeGoalCard();
    QLayout* makeWeaknesses();
    QWidget* makeRoutine();
    void choose(std::size_t choice);
    void start();

    Settings& m_settings;
    const History& m_history;
    const Training& m_training;
    std::vector<const Lesson*> m_lessons; ///< On the cards, while there are no habits.
    Today m_today;
    std::vector<Choice> m_choices;
    std::size_t m_chosen = 0;
    bool m_startsOnceRead = false;

    QPushButton* m_goal;
    QLabel* m_chance;
    QLabel* m_details;
    Sparkline* m_trend;
    BudgetBar* m_budget;
    std::array<WeaknessButton*, Today::habitsShown> m_weaknesses{};
    GradingBar* m_grading;
    QLabel* m_habitsHeading;
    OptionRows* m_routine;
    StepList* m_steps;
    QPushButton* m_start;
    QPushButton* m_edit;
};

} // namespace rightwell
