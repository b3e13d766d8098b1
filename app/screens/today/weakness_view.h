#pragma once

#include "learning/lesson.h"
#include "modes/launcher.h"
#include "teaching/weaknesses.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rightwell {

class Chart;
class Controls;
class MistakeList;
class Sketch;

/// One weakness: what it is, its trend, its costliest examples and its drill.
class WeaknessView : public QWidget {
    Q_OBJECT

public:
    WeaknessView(Launcher& launcher, const Controls& controls);
    /// `dates` are those of the games that its trend goes by.
    void open(const Weakness& weakness, const QString& rule, const RoutineStep& drill,
              const std::vector<std::int64_t>& dates);

signals:
    void exampleOpened(qint64 game, std::optional<int> piece);
    void lessonWanted(const rightwell::Lesson& lesson);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showExample(int row);
    void openExample();

    Launcher& m_launcher;
    Habit m_habit = Habit::None;
    RoutineStep m_drill;
    std::vector<DuePosition> m_positions;
    LatestJob m_listing;
    QLabel* m_title;
    QLabel* m_advice;
    QLabel* m_details;
    Chart* m_trend;
    Sketch* m_picture;
    QLabel* m_drillName;
    QPushButton* m_practise;
    QPushButton* m_lesson;
    MistakeList* m_examples;
};

} // namespace rightwell
