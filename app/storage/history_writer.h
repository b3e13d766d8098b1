#pragma once

#include "storage/spool.h"

#include <QDateTime>

#include <deque>
#include <mutex>

namespace rightwell {

using SharedContents = std::shared_ptr<const Contents>;

/// Something that waits to be written to the history.
struct Change {
    /// What is lost if the program ends first. `KeptAside` has a copy in the spool, and
    /// `PlayersWork` exists only in memory.
    enum class AtStake : std::uint8_t { Nothing, KeptAside, PlayersWork };

    /// Runs in a transaction.
    std::function<void(Database&)> write;
    /// Brings the contents up to date once it is written. It may be empty, as may the next two.
    std::function<void(const Database&, Contents&)> reload = {};
    /// Shows the change while it waits.
    std::function<void(Contents&)> preview = {};
    /// Called when it is on the disk and the screens have been sent it.
    std::function<void()> done = {};
    AtStake atStake = AtStake::PlayersWork;
    /// Whether the screens can do without it until the next change or refresh.
    bool quiet = false;
};

enum class HistoryState : std::uint8_t { Usable, Unusable, Damaged };

/// The part of History that works on the storage thread. It writes changes in order, keeps those
/// that cannot be written until they can, and notices when another program has changed the file.
class HistoryWriter : public QObject {
    Q_OBJECT

public:
    explicit HistoryWriter(QString path) : m_path(std::move(path)) {}

    // These three may be called from any thread.
    void enqueue(Change change);
    /// Asks the next `sync` to look at the file, even with no change to write.
    void requestRefresh();
    bool isWaiting(Change::AtStake atStake) const;

    /// Does all that has been asked for, as far as the file allows.
    void sync();
    /// Whether another program has changed the file, and has left it alone since the last call.
    /// Reading it sooner would hold up a long import at each of its steps.
    bool hasAnotherProgramFinished();
    /// Writes the waiting changes that are held only in memory, as far as `other` can take them.
    void copyUnsavedTo(Database& other);
    /// Writes a played game and gives its id. If the file is replaced, it is written again.
    std::int64_t addPlayed(Database& database, const GameRecord& record);
    bool isUsable() const { return m_state == HistoryState::Usable; }

signals:
    void contentsRead(const rightwell::SharedContents& contents);
    /// After each failed try, and once with an empty message when all is well again.
    void troubleChanged(const QString& message, rightwell::HistoryState state);
    void notice(const QString& message);

private:
    /// Identifies a state of the file, so that another program's write is noticed.
    struct Stamp {
        qint64 size = 0;
        QDateTime modified;
        std::int64_t revision = 0;
        bool operator==(const Stamp&) const = default;
    };

    Stamp stampOf(const Database& database) const;
    void readIfChanged();
    void read(const Database& database);
    void noticeLostGames(const Database& database);
    void write();
    void writeWaiting(Database& database);
    void showWaiting(bool all);
    Contents& draft();
    const Contents& draftOrPublished() const { return m_draft ? *m_draft : *m_published; }
    void publish();
    void report(const QString& message, rightwell::HistoryState state);

    const QString m_path;

    mutable std::mutex m_mutex; ///< For the next three.
    std::deque<Change> m_waiting;
    std::size_t m_previewed = 0;
    bool m_refreshWanted = false;
    std::atomic<bool> m_syncWanted = false;

    SharedContents m_published = std::make_shared<Contents>();
    std::unique_ptr<Contents> m_draft; ///< The contents with changes that the screens lack.
    std::optional<Stamp> m_stamp;
    QDateTime m_modifiedWhenAsked;
    bool m_verified = false; ///< The file with this stamp is known to be sound.
    bool m_purged = false;
    QString m_trouble;
    HistoryState m_state = HistoryState::Usable;
    std::deque<GameRecord> m_latestPlayed;
};

} // namespace rightwell
