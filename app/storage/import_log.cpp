#include "storage/import_log.h"

#include "storage/columns.h"
#include "text/words.h"

#include <QDateTime>
#include <QScopeGuard>

namespace rightwell {
namespace {

QStringList loggedFields() {
    return Database::overwrittenColumns() << "deleted";
}

/// SQL for a trigger that logs each change to a game, so that no code path can forget to.
QString triggerFor(std::int64_t import) {
    QStringList changes;
    for (const QString& field : loggedFields())
        changes << QString("SELECT '%1', old.%1, new.%1 WHERE old.%1 IS NOT new.%1").arg(field);
    return QString(
               "CREATE TEMP TRIGGER log_import AFTER UPDATE ON main.games WHEN new.import_id IS "
               "NOT %1 BEGIN INSERT INTO import_changes (import_id, fingerprint, field, was, "
               "became) SELECT %1, new.fingerprint, * FROM (%2); END")
        .arg(QString::number(import), changes.join(" UNION ALL "));
}

} // namespace

void ImportLog::transaction(const std::function<void()>& work) {
    const Connection& connection = m_database.connection();
    const auto leave = qScopeGuard([this] { m_database.setImport({}); });
    std::optional<std::int64_t> id = m_id;
    m_database.transaction([&] {
        if (!id || connection.row("SELECT 1 FROM imports WHERE id = ?", {toVariant(id)}).isEmpty())
            id = connection.insert(
                "INSERT INTO imports (at, name) VALUES (?, ?)",
                {QDateTime::currentMSecsSinceEpoch(), toVariant(m_name.toStdString())});
        const QString marks =
            "SELECT (SELECT max(id) FROM games), (SELECT max(id) FROM import_changes)";
        const QVariantList before = connection.row(marks);
        m_database.setImport(id);
        connection.run(triggerFor(*id));
        work();
        connection.run("DROP TRIGGER log_import");
        if (id != m_id && connection.row(marks) == before)
            connection.run("DELETE FROM imports WHERE id = ?",
                           {toVariant(std::exchange(id, std::nullopt))});
    });
    m_id = id;
}

QString PastImport::undoneMessage() const {
    return QCoreApplication::translate(
               "Import", "The import of %1 was undone: %2 removed, %3 put back as before.")
        .arg(name, Words::number(added), Words::number(changed));
}

std::vector<PastImport> pastImports(const Database& database) {
    std::vector<PastImport> imports;
    database.connection().forEachRow("SELECT id, at, name, added, changed FROM imports LEFT JOIN "
                                     "(SELECT import_id AS id, count(*) "
                                     "AS added FROM games WHERE NOT deleted GROUP BY 1) USING (id) "
                                     "LEFT JOIN (SELECT import_id AS "
                                     "id, count(DISTINCT fingerprint) AS changed FROM "
                                     "import_changes GROUP BY 1) USING (id) WHERE "
                                     "added OR changed ORDER BY id DESC",
                                     {}, [&imports](const QSqlQuery& row) {
                                         imports.push_back(
                                             {row.value(0).toLongLong(), row.value(1).toLongLong(),
                                              row.value(2).toString(), row.value(3).toInt(),
                                              row.value(4).toInt()});
                                     });
    return imports;
}

void undoImport(Database& database, std::int64_t id) {
    const Connection& connection = database.connection();
    const QStringList fields = loggedFields();
    const QVariantList import{toVariant(id)};
    database.transaction([&] {
        connection.forEachRow(
            "SELECT field, was, fingerprint, became FROM import_changes WHERE import_id = ? ORDER "
            "BY id DESC",
            import, [&](const QSqlQuery& change) {
                const QString field = change.value(0).toString();
                if (!fields.contains(field))
                    return;
                connection.row(
                    QString("UPDATE games SET %1 = ? WHERE fingerprint = ? AND %1 IS ?").arg(field),
                    {change.value(1), change.value(2), change.value(3)});
                if (const auto game = field == "region"
                                          ? database.idOf(change.value(2).toString().toStdString())
                                          : std::nullopt)
                    database.forgetGrades(*game);
            });
        // Undoing a later import must not bring this one's games back.
        connection.run("DELETE FROM import_changes WHERE fingerprint IN (SELECT fingerprint FROM "
                       "games WHERE import_id = ?)",
                       import);
        connection.run("UPDATE games SET deleted = ?, import_id = NULL WHERE import_id = ?",
                       QVariantList{QDateTime::currentMSecsSinceEpoch()} + import);
        connection.run("DELETE FROM imports WHERE id = ?", import);
    });
}

} // namespace rightwell
