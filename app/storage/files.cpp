#include "storage/files.h"

#include "replay/limits.h"
#include "setup/message.h"
#include "storage/storage_error.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>

namespace rightwell {

QByteArray readGameFile(const QString& path) {
    constexpr auto limit = qsizetype(largestReplayFile);
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw BadInput({TRANSLATABLE("Rules", "this is a folder, not a file")});
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly) && file.size() <= limit) {
        // A pipe has no size to ask for.
        for (QByteArray chunk; bytes.size() <= limit && !(chunk = file.read(1 << 16)).isEmpty();)
            bytes += chunk;
    }
    if (file.error() != QFile::NoError)
        throw BadInput(
            {TRANSLATABLE("Rules", "cannot be read: %1"), {file.errorString().toStdString()}});
    if (file.size() > limit || bytes.size() > limit)
        throw BadInput({TRANSLATABLE("Rules", "the file is too large: the limit is %1 MiB"),
                        {std::int64_t{limit / 1024 / 1024}}});
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Before Qt 6.7, commit() does not notice that its own flush failed.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw StorageError(QCoreApplication::translate("Files", "%1 cannot be written: %2")
                               .arg(path, file.errorString()));
}

void setFileTime(const QString& path, std::int64_t time) {
    QFile file(path);
    if (file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(time), QFile::FileModificationTime);
}

} // namespace rightwell
