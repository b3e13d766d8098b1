#pragma once

#include "logbook/logbook.h"

#include <QProcess>

namespace rightwell::testing {

/// A running `history_driver`. Whatever waits for it throws if it ends or hangs instead.
class HistoryProcess {
public:
    explicit HistoryProcess(const QString& history, std::optional<unsigned> user = std::nullopt,
                            bool fullDisk = false);
    ~HistoryProcess() { kill(); }

    void order(const QString& line);
    /// Reads on to the next line that holds `part`, and gives it.
    QString await(const QString& part);
    /// How many games it shows, once it has done what it was told.
    int count();
    void kill();
    void quit();
    /// The numbers of the games that it has called saved.
    const QList<int>& saved() const { return m_saved; }

private:
    QString readLine();

    QProcess m_process;
    QList<int> m_saved;
};

/// The numbers of the processes' games in a history, in order. Waiting games are not taken in.
QList<int> numbersIn(const QString& history);

/// What `rightwell-cli export` prints as CSV. Throws if it fails.
QByteArray exportedByCommandLine(const QString& history);

} // namespace rightwell::testing
