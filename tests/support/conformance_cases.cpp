#include "support/conformance_cases.h"

#include "files/files.h"
#include "files/game_record.h"

#include <QDir>

namespace rightwell::testing {

QString testFile(const QString& name) {
    return RIGHTWELL_TESTS_DIR "/" + name;
}

QByteArray bytesOf(const QString& path) {
    return readGameFile(path);
}

QStringList caseNames(const QStringList& folders) {
    QStringList names;
    for (const QString& folder : folders) {
        for (const QString& file : QDir(testFile("conformance/" + folder)).entryList({"*.replay"}))
            names << folder + QFileInfo(file).completeBaseName();
    }
    return names;
}

QString casePath(const QString& name) {
    return testFile("conformance/" + name + ".replay");
}

Replay replayOfCase(const QString& name) {
    return replayFrom(bytesOf(casePath(name)));
}

QList<QStringList> conformanceTable(const QString& name) {
    const QString text = bytesOf(testFile("conformance/" + name));
    QList<QStringList> rows;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split('\t');
    return rows;
}

} // namespace rightwell::testing
