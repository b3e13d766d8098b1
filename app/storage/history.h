#pragma once

#include "background/background.h"
#include "storage/grades.h"
#include "storage/history_writer.h"
#include "storage/training_tables.h"
#include "storage/transfers.h"

#include <QTimer>

namespace rightwell {

/// The window's access to the stored games. No call waits for the disk: the work is done on other
/// threads, and what the screens need is kept in memory. A change that cannot be written waits, and
/// is tried again until it can.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(QString path);
    /// Waits until every change is stored, or has had a last try.
    ~History() override;

    const QString& path() const { return m_path; }
    bool loaded() const { return m_loaded; }
    /// Pointers into it last until the next `changed`, or for as long as a `snapshot` is held.
    const Contents& contents() const { return *m_contents; }
    const Logbook& logbook() const { return m_contents->logbook; }
    SharedContents snapshot() const { return m_contents; }
    /// Includes every edit that has been asked for, even one that is not yet written.
    const Training& training() const { return m_training; }
    /// What keeps the history from being read or written; empty when all is well.
    const QString& currentTrouble() const { return m_trouble; }
    HistoryState state() const { return m_state; }
    /// Whether quitting now would lose something. It gives writes under way a moment to end.
    bool holdsUnsavedWork();
    Transfers& transfers() { return m_transfers; }

    /// Saves the game under way to the spool, where the next launch would find it after a crash.
    void keepPlaying(PlayedGame game);
    /// Stores a played game. If the history cannot take it now, it is kept aside until it can.
    void saveGame(PlayedGame game, std::int64_t endedAt);
    /// Stores changed dates, owners, regions, notes, tags or flags.
    void editEntries(const std::vector<Entry>& entries);
    void setDeleted(const std::vector<std::string>& fingerprints, bool deleted);
    /// Stores the coach's grades. The screens get them at the next change or refresh, since many
    /// games can be graded in a row.
    void saveGrades(const Entry& entry, const GradedGame& game);
    /// How many games have had grades saved that the screens have not got yet.
    int gradesUnseen() const { return m_gradesUnseen; }
    /// Stores those of a game that has just been given to `saveGame`. The screens get them at once.
    void saveGradesOfPlayed(const Entry& entry, const GradedGame& game);
    /// Recomputes a batch of games whose figures are from an older version, and tells `asker`
    /// whether there were any.
    void updateOldFigures(QObject* asker, const std::function<void(bool)>& answer);
    /// `edit` is called at once, and again on the storage thread for what the file has by then, so
    /// that another window's changes are kept.
    void editTraining(const TrainingEdit& edit);
    /// Queues a change that does not affect `contents`.
    void write(std::function<void(Database&)> edit);
    /// Queues any other change. The contents are read again afterwards.
    void writeAndReload(std::function<void(Database&)> edit);
    /// Takes in games that were kept aside, and what other programs have written.
    void refresh();
    /// Outside a game, History calls `refresh` by itself when another program has written.
    void setInGame(bool inGame);

    /// Runs `read(database)` on the storage thread, after the changes made so far. It may take the
    /// contents as a second argument, which by then have been read even if `loaded` is still false.
    template <class Read>
    auto query(Read read) {
        return runOn(m_storagePool, [this, read] {
            const Database database(m_path, Database::Access::Read);
            if constexpr (std::is_invocable_v<Read, const Database&>)
                return read(database);
            else
                return read(database, *m_storageContents);
        });
    }
    /// Gives `answer` the result of a query, unless `asker` has gone. A failure becomes a `notice`.
    template <class Read, class Answer>
    void ask(QObject* asker, Read read, Answer answer) {
        whenFinished(query(std::move(read)), asker, std::move(answer),
                     [this](const QString& message) { reportFailedQuery(message); });
    }

signals:
    void changed();
    /// A game given to `saveGame` is on the disk, in the history.
    void saved(qint64 id, qint64 startedAt);
    /// Something cannot be read or written; an empty message says that all is well again.
    void trouble(const QString& message);
    /// Something has happened that the player should know of.
    void notice(const QString& message);

private:
    void enqueue(Change change);
    void requestSync();
    void lookForChanges();
    void reportFailedQuery(const QString& message);

    const QString m_path;
    SharedContents m_contents = std::make_shared<Contents>();
    Training m_training;
    int m_trainingEditsWaiting = 0;
    bool m_loaded = false;
    QString m_trouble;
    HistoryState m_state = HistoryState::Usable;
    QTimer m_retry;
    QTimer m_watch;
    std::atomic<bool> m_closing = false;
    std::atomic<int> m_gradesUnseen = 0;

    SharedContents m_storageContents = m_contents; ///< The storage thread's copy of `m_contents`.
    HistoryWriter m_writer;
    SerialPool m_storagePool;
    // The spool has its own thread, so that a locked history cannot hold up its writes.
    Spool m_spool;
    SerialPool m_spoolPool;
    std::atomic<bool> m_playingOnlyInMemory = false;
    /// Finished games that no folder would take, by fingerprint. For the storage thread.
    std::map<std::string, PlayedGame> m_onlyInMemory;
    Transfers m_transfers;
};

} // namespace rightwell
