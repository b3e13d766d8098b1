#include "files/zip_archive.h"

#include "setup/message.h"

#include <zip.h>

namespace rightwell {
namespace {

BadInput damagedWorkbook(const std::string& cause) {
    return BadInput(
        {TRANSLATABLE("Rules", "the spreadsheet is damaged, or has a password: %1"), {cause}});
}

} // namespace

ZipArchive::ZipArchive(QByteArray bytes) : m_bytes(std::move(bytes)) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source =
        zip_source_buffer_create(m_bytes.constData(), zip_uint64_t(m_bytes.size()), 0, &error);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!opened) {
        zip_source_free(source);
        throw damagedWorkbook(cause);
    }
    m_zip.reset(opened, zip_discard);
}

bool ZipArchive::has(const QString& name) const {
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

void ZipArchive::readXml(const QString& name,
                         const std::function<void(const QXmlStreamReader&)>& visit) {
    zip_stat_t stated;
    if (zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stated) != 0)
        return;
    const auto requireRoomFor = [this](zip_uint64_t size) {
        if (size > zip_uint64_t(largestUnpacked - m_unpacked))
            throw BadInput(
                {TRANSLATABLE("Rules", "the file unpacks to more than the limit of %1 MiB"),
                 {std::int64_t{largestUnpacked / 1024 / 1024}}});
    };
    requireRoomFor(stated.size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_zip.get(), stated.index, 0), zip_fclose);
    if (!file)
        throw damagedWorkbook(zip_strerror(m_zip.get()));
    QXmlStreamReader xml;
    QByteArray chunk(qsizetype{64} * 1024, Qt::Uninitialized);
    int depth = -1;
    while (const zip_int64_t size =
               zip_fread(file.get(), chunk.data(), zip_uint64_t(chunk.size()))) {
        if (size < 0)
            throw damagedWorkbook(zip_file_strerror(file.get()));
        requireRoomFor(zip_uint64_t(size));
        m_unpacked += size;
        xml.addData(chunk.left(size));
        while (depth != 0 && xml.readNext() != QXmlStreamReader::Invalid) {
            if (xml.isStartElement() || xml.isEndElement())
                depth = std::max(depth, 0) + (xml.isStartElement() ? 1 : -1);
            visit(xml);
        }
        if (xml.hasError() && xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            break;
    }
    if (depth != 0)
        throw damagedWorkbook(xml.errorString().toStdString());
}

} // namespace rightwell
