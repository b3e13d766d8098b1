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

/// Runs the real rightwell-cli to its end.
inline Run cli(const QStringList& arguments) {
    QProcess process;
    process.start(RIGHTWELL_BIN_DIR "/rightwell-cli", arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace rightwell::testing
