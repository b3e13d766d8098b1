#pragma once

#include "files/game_record.h"
#include "storage/connection.h"
#include "storage/file_table.h"
#include "teaching/training.h"

#include <memory>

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
    std::optional<nes::Region> usualRegion = {};
    Training training = {};
};

/// What an exported table says of one game.
struct GameRow {
    Entry entry;
    Figures figures;
    GradeSummary grades;
};

/// The history, open for one job, with the queries of its games and drills. Each throws
/// StorageError. It belongs to the thread that made it.
///
/// A change names its game by fingerprint, because an id may mean another game once the file has
/// been replaced.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Access : std::uint8_t {
        Read,
        Write,         ///< Makes the file or migrates it if need be, and refuses a damaged one.
        WriteVerified, ///< The same, for a caller that knows the file to be sound.
    };
    explicit Database(const QString& path, Access access = Access::Write);

    const Connection& connection() const { return *m_connection; }
    /// All of `work` is written, or none, and the revision changes.
    void transaction(const std::function<void()>& work);
    /// Does `work`, and then takes back all that it wrote.
    void tryOut(const std::function<void()>& work) { m_connection->tryOut(work); }
    /// A random number that tells this state of this history from any other.
    std::int64_t revision() const;

    struct Added {
        std::int64_t id = 0;
        bool isNew = false;    ///< Otherwise the game was there already.
        bool repaired = false; ///< It was there, and this has replaced its damaged file.
    };
    Added add(const GameRecord& record);
    /// Within a transaction, for a game that the history is known to lack. Gives its id.
    std::int64_t insert(const GameRecord& record);
    /// Within a transaction, stores all of a record but its file over the game `entry.id`.
    void overwrite(const GameRecord& record);
    /// Gives a game another file, and removes the old one unless it has other games.
    void setFile(std::int64_t id, const GameFile& file);
    /// Stores a changed date, owner, region, note, tags or flag.
    void editEntry(const Entry& entry);
    /// So that the coach grades it again.
    void forgetGrades(std::int64_t id);
    /// The columns that `overwrite` writes.
    static QStringList overwrittenColumns();
    /// Games that are added from now on are this import's.
    void setImport(std::optional<std::int64_t> import) { m_import = import; }

    /// Deleted games can be brought back until `purgeDeleted` finds that a week has passed. Gives
    /// how many of the fingerprints were found.
    int setDeleted(const std::vector<std::string>& fingerprints, bool deleted);
    void purgeDeleted(std::int64_t now);
    void putQualifier(const QualifierTerms& terms);
    /// Says false, and changes nothing, if a different drill has its name.
    bool putDrill(const SavedDrill& drill);
    void removeDrill(const QString& name);

    /// Games that are the same as in `earlier` are shared with it.
    Contents contents(const Logbook& earlier = {}) const;
    /// Brings `contents` up to date with one game, if the history has it.
    void reloadGame(Contents& contents, const std::string& fingerprint) const;
    std::vector<QualifierTerms> qualifiers() const;
    /// The region of most of the player's latest NES games; none if there are none.
    std::optional<nes::Region> usualRegion() const;
    /// The games that are not deleted, oldest first.
    std::vector<std::int64_t> gameIds() const;
    /// Reads from one to some hundreds of games in one query, and gives them oldest first.
    std::vector<GameRow> gameRows(std::span<const std::int64_t> ids) const;
    /// These two include deleted games.
    std::optional<std::int64_t> idOf(const std::string& fingerprint) const;
    std::int64_t gameCount() const;
    LoggedGame loggedGame(std::int64_t id) const;
    /// A game with all of its figures; `withFile` adds its replay or recording.
    GameRecord record(std::int64_t id, bool withFile = true) const;
    /// A game's replay or recording; none if that is damaged.
    std::optional<GameFile> fileOf(std::int64_t id) const;
    bool hasPlayedGameAt(std::int64_t startedAt) const;

private:
    QVariantList cellsOf(const QString& columns, std::int64_t id) const;

    std::unique_ptr<Connection> m_connection;
    FileTable m_files;
    std::optional<std::int64_t> m_import;
    std::optional<std::int64_t> m_noFile; ///< The id of the empty file that listed games share.
};

} // namespace rightwell
