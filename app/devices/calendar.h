#pragma once

#include "setup/game_options.h"

#include <QDateTime>

#include <functional>

namespace rightwell {

/// The source of the date and time, in milliseconds since 1970.
struct Calendar {
    /// A date that can be stored, however the system's clock is set.
    std::int64_t now() const { return storableDate(systemDate()); }

    /// Tests replace this with a clock of their own.
    std::function<std::int64_t()> systemDate = QDateTime::currentMSecsSinceEpoch;
    const std::int64_t launchedAt = now();
};

} // namespace rightwell
