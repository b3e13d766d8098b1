#pragma once

#include <QLocalServer>

namespace rightwell {

/// Lets a second start of the program hand its file to the window that is open on the same history.
/// They talk through a local socket or a named pipe, which only this user can open.
class OpenRequests : public QObject {
    Q_OBJECT

public:
    /// Says whether a window has taken the file.
    static bool send(const QString& historyPath, const QString& file);

    /// Listens, unless another window on this history does so already.
    explicit OpenRequests(const QString& historyPath);

signals:
    void requested(const QString& file);

private:
    void accept();

    QLocalServer m_server;
};

} // namespace rightwell
