#pragma once

#include <QString>

#include <stdexcept>

namespace rightwell {

/// A file could not be read or written. The message is for the player, and names the file.
class StorageError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Unavailable, ///< Missing, read-only, too new, or on a full disk.
        Locked,
        Damaged,
        Refused, ///< The file is fine and the request is not, so trying again cannot help.
    };

    explicit StorageError(const QString& message, Kind kind = Kind::Unavailable)
        : std::runtime_error(message.toStdString()), m_kind(kind) {}

    QString message() const { return QString::fromUtf8(what()); }
    Kind kind() const { return m_kind; }
    bool isDamage() const { return m_kind == Kind::Damaged; }

private:
    Kind m_kind;
};

} // namespace rightwell
