#pragma once

#include "storage/history_file.h"
#include "storage/spool.h"
#include "text/start_up.h"

#include <QFileInfo>

namespace rightwell {

inline bool historyExists(const QString& path) {
    return QFileInfo::exists(path) || Spool::holdsAnything(path);
}

inline void tellAll(const QStringList& messages) {
    for (const QString& message : messages)
        tell(message);
}

/// Opens a history, and adds the games that a crash or a full disk left waiting.
inline std::unique_ptr<Database> openForWriting(const QString& path) {
    const QString warning = emptyFileWarning(path);
    auto database = std::make_unique<Database>(path);
    if (!warning.isEmpty())
        tell(warning);
    tellAll(Spool::recover(*database));
    return database;
}

} // namespace rightwell
