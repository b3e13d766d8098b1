#pragma once

#include <QCommandLineParser>

namespace rightwell {

inline constexpr int exitBadData = 1;
inline constexpr int exitBadUsage = 2;

/// Names the program and installs its translations. Both programs begin with this.
void setUpApplication();

/// Adds --help, --version and --db.
void addCommonOptions(QCommandLineParser& parser);

/// A line for standard error.
void tell(const QString& message);

} // namespace rightwell
