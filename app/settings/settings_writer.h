#pragma once

#include <QVariantMap>

namespace rightwell {

/// Writes into the INI file those of `values` that differ from `before`, or that the file lacks.
/// Says whether the file was written.
bool writeSettings(const QString& path, const QVariantMap& values, const QVariantMap& before);

} // namespace rightwell
