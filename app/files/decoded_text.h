#pragma once

#include "setup/message.h"

#include <QString>

namespace rightwell {

/// A file's text, from UTF-8, or from UTF-16 with a byte-order mark.
struct DecodedText {
    explicit DecodedText(const QByteArray& bytes);

    /// The first line that cannot be decoded, counting from 1.
    int firstBadLine() const;
    /// The error to throw when `isSound` is false.
    BadInput refusal() const;

    QString text;
    bool isSound = true;
};

/// A file's text as UTF-8. Throws BadInput if it cannot be decoded.
std::string textOf(const QByteArray& bytes);

} // namespace rightwell
