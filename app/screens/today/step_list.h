#pragma once

#include "coaching/today.h"
#include "settings/settings.h"
#include "teaching/routine_progress.h"

#include <QScrollArea>

namespace rightwell {

class DrillPicture;

/// `today` has the pictures of the player's own positions.
void drawStep(DrillPicture& picture, const RoutineStep& step, const Today& today);
/// A step's name, and then each thing that there is to say of its options.
QStringList wordsOfStep(const RoutineStep& step);

/// A routine's steps, each with its picture.
class StepList : public QScrollArea {
    Q_OBJECT

public:
    explicit StepList(const Settings& settings);
    void setRoutine(const RoutineProgress& progress, const Today& today);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();

    const Settings& m_settings;
    QList<QWidget*> m_pictures;
};

} // namespace rightwell
