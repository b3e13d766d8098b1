#pragma once

#include "files/sheet.h"

namespace rightwell {

/// The cells of JSON, or of a table with commas, semicolons or tabs. Throws BadInput.
std::shared_ptr<const Sheet> sheetOfText(const QString& text);

} // namespace rightwell
