#pragma once

#include <QCommandLineParser>

namespace rightwell {

inline constexpr int exitBadData = 1;
inline constexpr int exitBadUsage = 2;

/// Names the program and installs its translations. Both programs begin with this.
void setUpApplication();

/// Adds --help, --version and --db.
void addCommonOptions(QCommandLineParser& parser);
/// The history that --db names, or the one in the platform's data folder.
QString historyPath(const QCommandLineParser& parser);

/// A line for standard error.
void tell(const QString& message);

} // namespace rightwell
