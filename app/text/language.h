#pragma once

#include <QStringList>

namespace rightwell {

/// The languages that have a catalogue in translations/.
inline const QStringList languageCodes{"en", "de", "es", "ja"};
/// Each in its own words, so that a player finds theirs from any other.
inline const QStringList languageNames{"English", "Deutsch", "Español", "日本語"};

/// Sets the language of the texts made from now on, and the formats of numbers and dates. Without a
/// code, both follow the system.
void useLanguage(const QString& code);

} // namespace rightwell
