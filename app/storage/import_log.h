#pragma once

#include "storage/database.h"

/// What each import did to the history, so that it can be undone. These throw StorageError.
namespace rightwell {

/// Notes the games that one import adds, and each value that it changes in other games.
class ImportLog {
public:
    /// `name` is what the player will know the import by.
    ImportLog(Database& database, QString name) : m_database(database), m_name(std::move(name)) {}

    /// As `Database::transaction`. An import may take several.
    void transaction(const std::function<void()>& work);
    /// None until the import has changed something.
    std::optional<std::int64_t> id() const { return m_id; }

private:
    Database& m_database;
    QString m_name;
    std::optional<std::int64_t> m_id;
};

struct PastImport {
    std::int64_t id = 0;
    std::int64_t at = 0; ///< In UTC milliseconds.
    QString name;
    int added = 0;   ///< Games that are still there.
    int changed = 0; ///< Other games, which it changed or replaced.

    QString undoneMessage() const;
};

/// The imports that still have something to undo, the latest first.
std::vector<PastImport> pastImports(const Database& database);
/// Deletes the games that an import added, and reverts its changes to other games, except for
/// values that have changed again since.
void undoImport(Database& database, std::int64_t id);

} // namespace rightwell
