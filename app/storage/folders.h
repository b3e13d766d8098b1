#pragma once

#include <QStandardPaths>

/// Where the player's files are on this platform.
namespace rightwell {

inline QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

inline QString settingsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

} // namespace rightwell
