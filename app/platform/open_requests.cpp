#include "platform/open_requests.h"

#include "platform/windows.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>

#include <filesystem>

namespace rightwell {
namespace {

constexpr int patience = 3000;
constexpr qint64 longestPath = 100'000;
/// A Wayland compositor raises a window only for the token that it gave to the program which the
/// player started. Qt looks for it here.
constexpr const char* tokenVariable = "XDG_ACTIVATION_TOKEN";

QString socketNameOf(const QString& historyPath) {
    // The history may not be there yet, and must get the same name once it is.
    std::error_code ignored;
    const auto resolved = std::filesystem::weakly_canonical(historyPath.toStdU16String(), ignored);
    const QString path = QString::fromStdU16String(resolved.u16string());
    const auto nameFor = [](const QString& text) -> QString {
        return "rightwell-" +
               QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    };
#ifdef Q_OS_WIN
    return nameFor(QDir::homePath() + path.toLower()); // all users' pipes share one list of names
#else
    const QString folder = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return folder.isEmpty() ? nameFor(QDir::homePath() + path) : folder + '/' + nameFor(path);
#endif
}

} // namespace

bool OpenRequests::send(const QString& historyPath, const QString& file) {
    QLocalSocket window;
    window.connectToServer(socketNameOf(historyPath));
    if (!window.waitForConnected(patience))
        return false;
#ifdef Q_OS_WIN
    windows::shareForeground();
#endif
    window.write(qgetenv(tokenVariable) + '\n' + QFileInfo(file).absoluteFilePath().toUtf8() +
                 '\0');
    return window.waitForReadyRead(patience);
}

OpenRequests::OpenRequests(const QString& historyPath) {
    const QString name = socketNameOf(historyPath);
    QLocalSocket other;
    other.connectToServer(name);
    if (other.waitForConnected(patience))
        return;
    QLocalServer::removeServer(name); // a crash leaves it behind
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &OpenRequests::accept);
    m_server.listen(name);
}

void OpenRequests::accept() {
    while (QLocalSocket* sender = m_server.nextPendingConnection()) {
        sender->setReadBufferSize(longestPath);
        connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
        connect(sender, &QLocalSocket::readyRead, this, [this, sender] {
            if (!sender->canReadLine() || !sender->peek(longestPath).endsWith('\0'))
                return;
            if (const QByteArray token = sender->readLine().trimmed(); !token.isEmpty())
                qputenv(tokenVariable, token);
            const QString file = QString::fromUtf8(sender->readAll().chopped(1));
            sender->write("!");
            sender->disconnectFromServer();
            emit requested(file);
        });
    }
}

} // namespace rightwell
