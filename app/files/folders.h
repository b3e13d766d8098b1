#pragma once

#include <QFileInfo>
#include <QStandardPaths>

/// Where the player's files are on this platform.
namespace rightwell {

/// RIGHTWELL_HOME, if set, replaces both the data folder and the settings folder.
inline QString playersFolder(QStandardPaths::StandardLocation usual) {
    const QString home = qEnvironmentVariable("RIGHTWELL_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(usual)
                          : QFileInfo(home).absoluteFilePath();
}

inline QString dataFolder() {
    return playersFolder(QStandardPaths::AppLocalDataLocation);
}

inline QString settingsFolder() {
    return playersFolder(QStandardPaths::AppConfigLocation);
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
