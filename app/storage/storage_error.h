#pragma once

#include <QString>

#include <stdexcept>

namespace rightwell {

/// A file could not be read or written. The message is for the player, and names the file.
class StorageError : public std::runtime_error {
public:
    explicit StorageError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace rightwell
