#pragma once

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

class QSqlError;

namespace rightwell {

/// One connection to one SQLite file, for the thread that made it. Every failure is thrown as a
/// StorageError in plain words.
class Connection {
    Q_DECLARE_TR_FUNCTIONS(Connection)

public:
    explicit Connection(const QString& path);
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
    /// The first column of the first row; invalid if there is none.
    QVariant scalar(const QString& sql, const QVariantList& values = {}) const;
    /// All of `work` is written, or none.
    void transaction(const std::function<void()>& work) const;
    /// Reads the whole file, and throws if any of it is damaged.
    void verify() const;
    /// A consistent copy in a file that does not exist yet.
    void copyTo(const QString& path) const;

private:
    QString describe(const QSqlError& error) const;
    QString damaged() const;
    void close();

    QString m_path;
    QSqlDatabase m_database;
};

} // namespace rightwell
