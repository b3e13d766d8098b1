#include "storage/connection.h"

#include "storage/storage_error.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace rightwell {

Connection::Connection(const QString& path)
    : m_path(path),
      m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    m_database.setDatabaseName(path);
    if (!m_database.open()) {
        const QString message = describe(m_database.lastError());
        close();
        throw StorageError(message);
    }
}

Connection::~Connection() {
    close();
}

void Connection::close() {
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

QString Connection::damaged() const {
    return tr("The history %1 is damaged, or is not a history. It has been left as it is.")
        .arg(m_path);
}

QString Connection::describe(const QSqlError& error) const {
    // SQLite's result codes; the low byte of an extended one is its kind.
    enum Code {
        Busy = 5,
        Locked,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt,
        Full = 13,
        CannotOpen,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Busy:
    case Locked: return tr("The history %1 is locked by another program.").arg(m_path);
    case ReadOnly: return tr("The history %1 is read-only.").arg(m_path);
    case InputOutput:
        return tr("The history %1 cannot be written: the disk is full or failing.").arg(m_path);
    case Corrupt:
    case NotADatabase: return damaged();
    case Full: return tr("The history %1 cannot be written: the disk is full.").arg(m_path);
    case CannotOpen:
        return tr("The history %1 cannot be opened. Its folder may be missing or read-only.")
            .arg(m_path);
    default: return tr("The history %1 cannot be used: %2").arg(m_path, error.text());
    }
}

QSqlQuery Connection::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw StorageError(describe(query.lastError()));
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throw StorageError(describe(query.lastError()));
    return query;
}

bool Connection::next(QSqlQuery& query) const {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw StorageError(describe(query.lastError()));
    return false;
}

void Connection::forEachRow(const QString& sql, const QVariantList& values,
                            const std::function<void(const QSqlQuery&)>& visit) const {
    QSqlQuery query = run(sql, values);
    while (next(query))
        visit(query);
}

QVariant Connection::scalar(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Connection::transaction(const std::function<void()>& work) const {
    // IMMEDIATE waits for another writer at the start, where waiting is safe.
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlQuery(m_database).exec("ROLLBACK"); // SQLite may have rolled back already
        throw;
    }
}

void Connection::verify() const {
    if (scalar("PRAGMA quick_check(1)").toString() != "ok")
        throw StorageError(damaged());
}

void Connection::copyTo(const QString& path) const {
    if (QFileInfo::exists(path))
        throw StorageError(tr("%1 already exists, and has been left as it is.").arg(path));
    // The copy gets its name only when it is whole.
    const QString unfinished = path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    QSqlQuery query(m_database);
    const bool copied =
        query.prepare("VACUUM INTO ?") && (query.addBindValue(unfinished), query.exec());
    if (copied && QFile::rename(unfinished, path))
        return;
    QFile::remove(unfinished);
    throw StorageError(tr("The history %1 cannot be copied to %2: %3")
                           .arg(m_path, path, query.lastError().databaseText()));
}

} // namespace rightwell
