#include "storage/history_process.h"

#include "storage/database.h"

namespace rightwell::testing {
namespace {

/// Only a hang takes this long.
constexpr int patienceWithPrograms = 120'000;

} // namespace

HistoryProcess::HistoryProcess(const QString& history, std::optional<unsigned> user,
                               bool fullDisk) {
    const QStringList arguments{history, user ? QString::number(*user) : "", fullDisk ? "0" : "-1"};
    m_process.start(QCoreApplication::applicationDirPath() + "/history_driver", arguments);
    await("started");
}

void HistoryProcess::order(const QString& line) {
    m_process.write(line.toUtf8() + '\n');
    m_process.waitForBytesWritten(patienceWithPrograms);
}

QString HistoryProcess::readLine() {
    const QString line = QString::fromUtf8(m_process.readLine()).trimmed();
    if (line.startsWith("saved "))
        m_saved << line.section(' ', 1).toInt();
    return line;
}

QString HistoryProcess::await(const QString& part) {
    QStringList heard;
    do {
        while (m_process.canReadLine()) {
            heard << readLine();
            if (heard.last().contains(part))
                return heard.last();
        }
    } while (m_process.waitForReadyRead(patienceWithPrograms));
    throw std::runtime_error(
        ("The process never said \"" + part + "\", only: " + heard.join('\n')).toStdString());
}

int HistoryProcess::count() {
    order("count");
    return await("holds ").section(' ', 1).toInt();
}

void HistoryProcess::kill() {
    m_process.kill();
    m_process.waitForFinished(patienceWithPrograms);
    while (m_process.canReadLine())
        readLine();
}

void HistoryProcess::quit() {
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(patienceWithPrograms) ||
        m_process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error("The process did not quit cleanly.");
}

QList<int> numbersIn(const QString& history) {
    QList<int> numbers;
    Database(history).connection().forEachRow(
        "SELECT start_score FROM games ORDER BY 1", {},
        [&numbers](const QSqlQuery& row) { numbers << row.value(0).toInt(); });
    return numbers;
}

QByteArray exportedByCommandLine(const QString& history) {
    QProcess process;
    process.start(RIGHTWELL_BIN_DIR "/rightwell-cli",
                  {"export", "--format", "csv", "--db", history});
    if (!process.waitForFinished(patienceWithPrograms) || process.exitCode() != 0)
        throw std::runtime_error("The export failed: " +
                                 process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

} // namespace rightwell::testing
