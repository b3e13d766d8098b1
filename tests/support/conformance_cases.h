#pragma once

#include "replay/replay.h"

#include <QStringList>

namespace rightwell::testing {

/// A file under `tests/`.
QString testFile(const QString& name);
/// Throws if the file cannot be read.
QByteArray bytesOf(const QString& path);

/// The cases of `tests/conformance` in some of its folders, named like `nes/start-00-das`.
QStringList caseNames(const QStringList& folders = {"nes/", "trainers/"});
QString casePath(const QString& name);
Replay replayOfCase(const QString& name);

/// The rows of a table under `tests/conformance`, without its heading.
QList<QStringList> conformanceTable(const QString& name);

} // namespace rightwell::testing
