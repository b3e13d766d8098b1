#pragma once

#include "coaching/today.h"
#include "settings/settings.h"
#include "teaching/routine_progress.h"

#include <QScrollArea>

namespace rightwell {

/// A routine's steps, each with its picture.
class StepList : public QScrollArea {
    Q_OBJECT

public:
    explicit StepList(const Settings& settings);
    /// `today` has the pictures of the player's own positions. `marked` is being edited.
    void setRoutine(const RoutineProgress& progress, const Today& today,
                    std::optional<std::size_t> marked = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();

    const Settings& m_settings;
    QList<QWidget*> m_pictures;
};

} // namespace rightwell
