#pragma once

#include "coaching/due_positions.h"
#include "settings/settings.h"

#include <QListWidget>

namespace rightwell {

/// The positions that are due, each with its board and its reason.
class MistakeList : public QListWidget {
    Q_OBJECT

public:
    explicit MistakeList(const Settings& settings);
    void setPositions(const std::vector<DuePosition>& positions);

private:
    const Settings& m_settings;
};

} // namespace rightwell
