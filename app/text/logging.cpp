#include "text/logging.h"

namespace rightwell {

Q_LOGGING_CATEGORY(logStorage, "rightwell.storage", QtWarningMsg)
Q_LOGGING_CATEGORY(logCoach, "rightwell.coach", QtWarningMsg)
Q_LOGGING_CATEGORY(logDevices, "rightwell.devices", QtWarningMsg)
Q_LOGGING_CATEGORY(logPlay, "rightwell.play", QtWarningMsg)

} // namespace rightwell
