#pragma once

#include <QLoggingCategory>

/// Warnings always reach standard error. `QT_LOGGING_RULES="rightwell.*=true"` adds the rest.
namespace rightwell {

Q_DECLARE_LOGGING_CATEGORY(logStorage)
Q_DECLARE_LOGGING_CATEGORY(logCoach)
Q_DECLARE_LOGGING_CATEGORY(logDevices)
Q_DECLARE_LOGGING_CATEGORY(logPlay)

} // namespace rightwell
