#include "files/files.h"

#include "setup/limits.h"
#include "setup/message.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace rightwell {

StorageError cannotWrite(const QString& path, const QString& cause) {
    return StorageError(
        QCoreApplication::translate("Files", "%1 cannot be written: %2").arg(path, cause));
}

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
        throw cannotWrite(path, file.errorString());
}

bool makeFile(const QString& path, IfExists ifExists,
              const std::function<void(const QString&)>& make) {
    QFile temporary(path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8));
    const QString temporaryPath = temporary.fileName();
    const auto tidy = qScopeGuard([&temporaryPath] { QFile::remove(temporaryPath); });
    try {
        make(temporaryPath);
    } catch (const StorageError& error) {
        throw StorageError(error.message().replace(temporaryPath, path), error.kind());
    }
    if (ifExists == IfExists::Replace) {
        std::error_code error; // Qt has no rename that replaces
        std::filesystem::rename(temporaryPath.toStdU16String(), path.toStdU16String(), error);
        if (error)
            throw cannotWrite(path, QString::fromLocal8Bit(error.message().c_str()));
        return true;
    }
    if (temporary.rename(path))
        return true;
    if (!QFileInfo::exists(path))
        throw cannotWrite(path, temporary.errorString());
    return false;
}

QString fileNameFor(QString name) {
    return name.replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
}

QString unusedPath(const QString& path) {
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = path + '-' + QString::number(number);
    return unused;
}

void setFileTime(const QString& path, std::int64_t time) {
    QFile file(path);
    if (file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(time), QFile::FileModificationTime);
}

} // namespace rightwell
