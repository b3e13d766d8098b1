#include "storage/file_table.h"

#include "files/gzip.h"
#include "setup/limits.h"
#include "storage/columns.h"

#include <QCryptographicHash>

namespace rightwell {
namespace {

/// In the order of `GameFile::Format`.
const QStringList formatNames{"replay", "ngf", "score"};

} // namespace

std::int64_t FileTable::put(const GameFile& file) {
    if (file.isCutOut)
        return put({file.format, gzip(file.bytes)});
    const QString hash = QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex();
    const QVariant id = m_connection.row("SELECT id FROM files WHERE sha256 = ?", {hash}).value(0);
    if (id.isValid() && find(id.toLongLong()))
        return id.toLongLong();
    const bool pack = !isGzip(file.bytes) && file.format != GameFile::Format::Score;
    const QVariantList values{formatNames[int(file.format)], pack,
                              pack ? gzip(file.bytes) : file.bytes, hash};
    if (id.isValid()) {
        m_connection.run("UPDATE files SET format = ?, gzipped = ?, data = ? WHERE sha256 = ?",
                         values);
        return id.toLongLong();
    }
    return m_connection.insert(
        "INSERT INTO files (format, gzipped, data, sha256) VALUES (?, ?, ?, ?)", values);
}

std::optional<GameFile> FileTable::find(std::int64_t id) const {
    const QString hash = m_connection.row("SELECT sha256 FROM files WHERE id = ?", {toVariant(id)})
                             .value(0)
                             .toString();
    if (hash.isEmpty())
        return std::nullopt;
    if (hash == m_lastFound.first)
        return m_lastFound.second;
    const QVariantList row =
        m_connection.row("SELECT format, gzipped, data FROM files WHERE id = ?", {toVariant(id)});
    GameFile file{
        GameFile::Format(std::max<qsizetype>(formatNames.indexOf(row.value(0).toString()), 0)),
        row.value(2).toByteArray()};
    try {
        if (row.value(1).toBool())
            file.bytes = gunzip(file.bytes, qsizetype(largestReplayFile)).bytes;
    } catch (const BadInput&) {
        return std::nullopt;
    }
    if (QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex() != hash.toLatin1())
        return std::nullopt;
    m_lastFound = {hash, file};
    return file;
}

} // namespace rightwell
