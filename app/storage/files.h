#pragma once

#include <QByteArray>
#include <QString>

namespace rightwell {

/// A game file's bytes. Throws BadInput if it cannot be read, or is past the size limit.
QByteArray readGameFile(const QString& path);

/// Writes all of `bytes` to the disk or leaves the old file as it was. Throws StorageError.
void writeFile(const QString& path, const QByteArray& bytes);

/// Sets a file's time, in UTC milliseconds, where the disk allows it.
void setFileTime(const QString& path, std::int64_t time);

} // namespace rightwell
