#pragma once

#include "setup/message.h"

#include <QString>

namespace rightwell {

/// A file's text, from UTF-8, or from UTF-16 with a byte-order mark.
struct DecodedText {
    explicit DecodedText(const QByteArray& bytes);

    /// The first line that is in neither, from 1.
    int firstBadLine() const;
    /// What to throw for a text that is not sound.
    BadInput refusal() const;

    QString text;
    bool isSound = true;
};

/// The same as UTF-8, if it is sound. Throws BadInput.
std::string textOf(const QByteArray& bytes);

} // namespace rightwell
