#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace rightwell::testing {

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray errors;

    QJsonArray json() const { return QJsonDocument::fromJson(out).array(); }
};

inline Run runToEnd(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// Runs the real rightwell-cli to its end.
inline Run cli(const QStringList& arguments) {
    return runToEnd(RIGHTWELL_BIN_DIR "/rightwell-cli", arguments);
}

} // namespace rightwell::testing
