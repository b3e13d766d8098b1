#include "storage/connection.h"

#include "storage/stale_journal.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

#include <map>
#include <mutex>

namespace rightwell {
namespace {

std::recursive_mutex openFilesMutex; // recursive, since the check below opens a copy
std::map<QString, int> connectionsByPath;

void noteOpening(const QString& path, Connection::Mode mode) {
    const std::scoped_lock lock(openFilesMutex);
    // Only for a file's first connection: the check opens and closes the file, which would drop the
    // locks of our other connections.
    if (mode != Connection::Mode::Create && !connectionsByPath.contains(path))
        setStaleJournalsAside(path);
    ++connectionsByPath[path];
}

void noteClosing(const QString& path) {
    const std::scoped_lock lock(openFilesMutex);
    if (--connectionsByPath[path] == 0)
        connectionsByPath.erase(path);
}

QString uriOf(const QString& path, Connection::Mode mode) {
    constexpr std::array parameters{"", "?mode=rw", "?mode=ro&immutable=1"};
    return "file:" + QUrl::toPercentEncoding(path) + parameters[std::size_t(mode)];
}

} // namespace

Connection::Connection(const QString& path, Mode mode) : m_path(path) {
    noteOpening(path, mode);
    m_database = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    m_database.setConnectOptions("QSQLITE_OPEN_URI");
    m_database.setDatabaseName(uriOf(path, mode));
    if (!m_database.open()) {
        const QSqlError error = m_database.lastError();
        close();
        throw errorFrom(error);
    }
}

Connection::~Connection() {
    close();
}

void Connection::close() {
    const QString name = m_database.connectionName();
    m_prepared.clear();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
    noteClosing(m_path);
}

StorageError Connection::damaged() const {
    return StorageError(
        tr("The history %1 is damaged, or is not a history. It has been left as it is.")
            .arg(m_path),
        StorageError::Kind::Damaged);
}

StorageError Connection::errorFrom(const QSqlError& error) const {
    using Kind = StorageError::Kind;
    // SQLite's result codes; the low byte of an extended one is its kind.
    enum Code {
        Busy = 5,
        Locked,
        NoMemory,
        ReadOnly,
        InputOutput = 10,
        Corrupt,
        Full = 13,
        CannotOpen,
        TooBig = 18,
        Constraint,
        NotADatabase = 26,
        Moved = ReadOnly | 4 << 8
    };
    const auto naming = [this](const QString& text, Kind kind = Kind::Unavailable) {
        return StorageError(text.arg(m_path), kind);
    };
    const int code = error.nativeErrorCode().toInt();
    if (code == Moved)
        return naming(tr("The history %1 was moved or replaced while it was being written."));
    switch (code & 0xFF) {
    case Busy:
    case Locked: return naming(tr("The history %1 is locked by another program."), Kind::Locked);
    case NoMemory: throw std::bad_alloc();
    case ReadOnly: return naming(tr("The history %1 is read-only, or its folder is."));
    case InputOutput:
        return naming(tr("The history %1 cannot be written: the disk is full or failing."));
    case Corrupt:
    case NotADatabase: return damaged();
    case Full: return naming(tr("The history %1 cannot be written: the disk is full."));
    case CannotOpen:
        return naming(
            tr("The history %1 cannot be opened. Its folder may be missing or read-only."));
    default: break;
    }
    const bool refused = (code & 0xFF) == TooBig || (code & 0xFF) == Constraint;
    return StorageError(tr("The history %1 cannot be used: %2").arg(m_path, error.text()),
                        refused ? Kind::Refused : Kind::Unavailable);
}

QSqlQuery Connection::prepare(const QString& sql) const {
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw errorFrom(query.lastError());
    return query;
}

void Connection::execute(QSqlQuery& query, const QVariantList& values) const {
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throw errorFrom(query.lastError());
}

QSqlQuery Connection::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = prepare(sql);
    execute(query, values);
    return query;
}

bool Connection::next(QSqlQuery& query) const {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw errorFrom(query.lastError());
    return false;
}

void Connection::forEachRow(const QString& sql, const QVariantList& values,
                            const std::function<void(const QSqlQuery&)>& visit) const {
    QSqlQuery query = run(sql, values);
    while (next(query))
        visit(query);
}

QSqlQuery& Connection::prepared(const QString& sql) const {
    constexpr std::size_t mostKept = 200;
    if (m_prepared.size() > mostKept)
        m_prepared.clear();
    auto found = m_prepared.find(sql);
    if (found == m_prepared.end())
        found = m_prepared.emplace(sql, prepare(sql)).first;
    return found->second;
}

std::int64_t Connection::insert(const QString& sql, const QVariantList& values) const {
    QSqlQuery& query = prepared(sql);
    const auto finish = qScopeGuard([&query] { query.finish(); });
    execute(query, values);
    return query.lastInsertId().toLongLong();
}

QVariantList Connection::row(const QString& sql, const QVariantList& values) const {
    QSqlQuery& query = prepared(sql);
    // A statement that is left open would keep other programs from writing.
    const auto finish = qScopeGuard([&query] { query.finish(); });
    execute(query, values);
    QVariantList cells(next(query) ? query.record().count() : 0);
    for (int i = 0; i < cells.size(); ++i)
        cells[i] = query.value(i);
    return cells;
}

QVariant Connection::scalar(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

void Connection::transaction(const std::function<void()>& work) const {
    if (m_inTransaction) {
        work();
        return;
    }
    // IMMEDIATE waits for another writer at the start, where waiting is safe.
    row("BEGIN IMMEDIATE");
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlQuery(m_database).exec("ROLLBACK"); // SQLite may have rolled back already
        throw;
    }
}

void Connection::tryOut(const std::function<void()>& work) const {
    transaction([&] {
        run("SAVEPOINT trial");
        work();
        run("ROLLBACK TO trial");
    });
}

void Connection::verify() const {
    if (scalar("PRAGMA main.quick_check(1)").toString() != "ok")
        throw damaged();
}

void Connection::copyTo(const QString& path) const {
    QSqlQuery query = prepare("VACUUM INTO ?");
    query.addBindValue(uriOf(path, Mode::Create));
    if (!query.exec())
        throw StorageError(tr("The history %1 cannot be copied to %2: %3")
                               .arg(m_path, path, query.lastError().databaseText()));
}

} // namespace rightwell
