#pragma once

#include "files/sheet.h"

namespace rightwell {

/// The sheets of an `.xlsx` or `.ods` file, with dates and times spelt as ISO 8601 has them. None
/// if the bytes are of no workbook. Throws BadInput.
std::optional<Sheets> sheetsOfWorkbook(const QByteArray& bytes);

class ZipArchive;
Sheets sheetsOfXlsx(ZipArchive& file);
Sheets sheetsOfOds(ZipArchive& file);

} // namespace rightwell
