#pragma once

#include "files/storage_error.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <unordered_map>

class QSqlError;

namespace rightwell {

/// One connection to one SQLite file, for the thread that made it. Every failure is thrown as a
/// StorageError in plain words.
class Connection {
    Q_DECLARE_TR_FUNCTIONS(Connection)

public:
    enum class Mode : std::uint8_t {
        Create, ///< For a file of our own making. Skips the check for stale journals.
        Existing,
        Immutable, ///< Only reads, takes no lock, and needs no file beside this one.
    };

    explicit Connection(const QString& path, Mode mode = Mode::Create);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    const QString& path() const { return m_path; }

    /// Runs one statement with `values` bound to its question marks.
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// Moves to the next row. Unlike `QSqlQuery::next`, never takes a fault for the end.
    bool next(QSqlQuery& query) const;
    /// Calls `visit` on each row.
    void forEachRow(const QString& sql, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& visit) const;
    /// The first row; empty if there is none. The statement stays prepared for the next call.
    QVariantList row(const QString& sql, const QVariantList& values = {}) const;
    /// The same for an INSERT. Gives the new row's id.
    std::int64_t insert(const QString& sql, const QVariantList& values) const;
    /// The first column of the first row; invalid if there is none.
    QVariant scalar(const QString& sql, const QVariantList& values = {}) const;
    /// All of `work` is written, or none. Inside another transaction it is part of that one.
    void transaction(const std::function<void()>& work) const;
    /// Runs `work` in a transaction, and takes all of it back.
    void tryOut(const std::function<void()>& work) const;
    bool isInTransaction() const { return m_inTransaction; }
    /// Reads the whole file, and throws if any of its structure is damaged.
    void verify() const;
    /// A consistent copy in a file that does not exist yet.
    void copyTo(const QString& path) const;

private:
    StorageError errorFrom(const QSqlError& error) const;
    StorageError damaged() const;
    QSqlQuery prepare(const QString& sql) const;
    QSqlQuery& prepared(const QString& sql) const;
    void execute(QSqlQuery& query, const QVariantList& values) const;
    void close();

    QString m_path;
    QSqlDatabase m_database;
    mutable std::unordered_map<QString, QSqlQuery> m_prepared;
    mutable bool m_inTransaction = false;
};

} // namespace rightwell
