#pragma once

#include "coaching/due_positions.h"
#include "settings/settings.h"

#include <QListWidget>

namespace rightwell {

/// Positions out of the player's games, each with its board and its reason.
class MistakeList : public QListWidget {
    Q_OBJECT

public:
    /// Turn `showsCosts` off where the coach's costs would stand beside costs on another scale.
    explicit MistakeList(const Settings& settings, bool showsCosts = true);
    void setPositions(const std::vector<DuePosition>& positions);

private:
    const Settings& m_settings;
    bool m_showsCosts;
};

} // namespace rightwell
