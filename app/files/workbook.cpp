#include "files/workbook.h"

#include "files/zip_archive.h"
#include "setup/message.h"

namespace rightwell {

std::optional<Sheets> sheetsOfWorkbook(const QByteArray& bytes) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"))
        throw BadInput(
            {TRANSLATABLE("Rules", "this is Excel's old .xls format, or a workbook with a "
                                   "password. Save it as .xlsx or .ods, with no password")});
    if (!bytes.startsWith("PK\3\4"))
        return std::nullopt;
    ZipArchive file(bytes);
    if (file.has("xl/workbook.xml"))
        return sheetsOfXlsx(file);
    if (file.has("content.xml"))
        return sheetsOfOds(file);
    throw BadInput(
        {TRANSLATABLE("Rules", "this zip file is no .xlsx or .ods spreadsheet. If it holds "
                               "games, unpack it and import its folder")});
}

} // namespace rightwell
