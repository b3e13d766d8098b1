#pragma once

#include "storage/connection.h"
#include "storage/game_record.h"

namespace rightwell {

/// A set-up that the player named, with the buttons up to its takeover if it is a spot in a game.
struct SavedDrill {
    QString name;
    Replay start;
};

/// Everything that the screens keep in memory.
struct Contents {
    Logbook logbook;
    std::vector<QualifierTerms> qualifiers;
    std::vector<SavedDrill> drills;
};

/// The history file, with the queries of its games and drills. Each throws StorageError.
/// It belongs to the thread that made it.
class Database {
public:
    /// Makes the file if there is none, and brings an old one up to date.
    explicit Database(const QString& path);

    const Connection& connection() const { return m_connection; }

    struct Added {
        std::int64_t id = 0;
        bool isNew = false; ///< Otherwise the game was there already.
    };
    Added add(const GameRecord& record);
    /// Stores a changed date, owner, note, tags or flag.
    void update(const Entry& entry);
    /// Deleted games can be brought back until `purgeDeleted`.
    void setDeleted(const std::vector<std::int64_t>& ids, bool deleted);
    void purgeDeleted();
    void putQualifier(const QualifierTerms& terms);
    /// Says false, and changes nothing, if a different drill has its name.
    bool putDrill(const SavedDrill& drill);
    void removeDrill(const QString& name);

    Contents contents() const;
    LoggedGame loggedGame(std::int64_t id) const;
    /// A game with all of its figures; `withFile` adds its replay or recording.
    GameRecord record(std::int64_t id, bool withFile = true) const;
    bool hasPlayedGameAt(std::int64_t startedAt) const;
    /// Changes whenever another connection has written.
    std::int64_t outsideChanges() const;

private:
    std::int64_t addFile(const GameFile& file);

    Connection m_connection;
};

} // namespace rightwell
