#include "storage/stale_journal.h"

#include "files/files.h"

#include <QFile>
#include <QtEndian>

// The offsets are those of https://www.sqlite.org/fileformat.html.
namespace rightwell {
namespace {

constexpr int databaseHeaderSize = 100;

quint32 numberAt(const QByteArray& bytes, int offset) {
    return bytes.size() >= offset + 4 ? qFromBigEndian<quint32>(bytes.constData() + offset) : 0;
}

QByteArray headerOf(const QString& databasePath) {
    QFile file(databasePath);
    return file.open(QIODevice::ReadOnly) ? file.read(databaseHeaderSize) : QByteArray();
}

/// Each transaction adds one.
quint32 changeCounterIn(const QByteArray& header) {
    return numberAt(header, 24);
}

/// The database's header as it was before the journal's transaction; empty if that is not there.
QByteArray headerKeptIn(const QString& journalPath) {
    QFile file(journalPath);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(28) : QByteArray();
    if (!start.startsWith("\xD9\xD5\x05\xF9\x20\xA1\x63\xD7"))
        return {};
    const qint64 sectorSize = numberAt(start, 20);
    const qint64 recordSize = qint64{numberAt(start, 24)} + 8;
    for (qint64 record = 0; record < numberAt(start, 8) && !file.atEnd(); ++record) {
        file.seek(sectorSize + record * recordSize);
        const quint32 page = numberAt(file.read(4), 0);
        if (page == 1)
            return file.read(databaseHeaderSize);
    }
    return {};
}

} // namespace

void setStaleJournalsAside(const QString& databasePath) {
    const QString journal = databasePath + "-journal";
    const QString log = databasePath + "-wal";
    if (!QFile::exists(journal) && !QFile::exists(log))
        return;
    const QByteArray header = headerOf(databasePath);
    const QByteArray kept = headerKeptIn(journal);
    const bool hasLog = QFile::exists(log);
    // If the header has changed meanwhile, a living program is writing, and the journal is its own.
    if (header.size() < databaseHeaderSize || header != headerOf(databasePath))
        return;
    if (!kept.isEmpty() && changeCounterIn(header) - changeCounterIn(kept) > 1)
        QFile::rename(journal, unusedPath(journal + ".stale"));
    const bool usesLog = header[18] == 2;
    if (hasLog && !usesLog)
        QFile::rename(log, unusedPath(log + ".stale"));
}

} // namespace rightwell
