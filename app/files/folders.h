#pragma once

#include <QFileInfo>
#include <QStandardPaths>

/// Where the player's files are on this platform.
namespace rightwell {

inline QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

inline QString settingsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

inline QString settingsPath() {
    return settingsFolder() + "/settings.ini";
}

/// The history that --db names, or the one in the data folder.
inline QString historyPath(const QString& named) {
    // SQLite would take an empty name for a temporary history, and forget every game in it.
    return named.isEmpty() ? dataFolder() + "/history.db" : QFileInfo(named).absoluteFilePath();
}

} // namespace rightwell
