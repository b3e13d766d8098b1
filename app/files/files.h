#pragma once

#include "files/storage_error.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace rightwell {

StorageError cannotWrite(const QString& path, const QString& cause);

/// A game file's bytes. Throws BadInput if it cannot be read, or is past the size limit.
QByteArray readGameFile(const QString& path);

/// Writes all of `bytes` to the disk or leaves the old file as it was. Throws StorageError.
void writeFile(const QString& path, const QByteArray& bytes);

enum class IfExists : std::uint8_t { Keep, Replace };
/// Lets `make` write a file under a temporary name, and then gives it the name `path` in one step.
/// Says false, and leaves things as they were, if `path` exists and is not to be replaced.
/// Throws StorageError.
bool makeFile(const QString& path, IfExists ifExists,
              const std::function<void(const QString& temporaryPath)>& make);

/// A name without the characters that some system forbids in a file's.
QString fileNameFor(QString name);
/// `path` itself if no file has it, or else with "-2", "-3" and so on after it.
QString unusedPath(const QString& path);

/// Sets a file's time, in UTC milliseconds, where the disk allows it.
void setFileTime(const QString& path, std::int64_t time);

} // namespace rightwell
