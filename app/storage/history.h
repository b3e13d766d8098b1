#pragma once

#include "storage/coaching.h"
#include "storage/spool.h"
#include "storage/storage_error.h"
#include "storage/worker.h"

#include <QPointer>
#include <QTimer>

#include <atomic>

namespace rightwell {

/// The window's way to the history. No call waits for the disk: the work is done on other threads,
/// and what the screens need is kept in memory.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(QString path);
    /// Waits until every game is stored, or kept aside.
    ~History() override;

    const QString& path() const { return m_path; }
    bool loaded() const { return m_loaded; }
    /// Pointers into it last until the next `changed`.
    const Contents& contents() const { return m_contents; }
    const Logbook& logbook() const { return m_contents.logbook; }

    /// Keeps the game under way where the next launch would find it.
    void keepPlaying(Replay replay);
    /// Stores a played game. If the history cannot take it now, it is kept aside until it can.
    void save(Replay replay, std::int64_t endedAt);
    /// Stores a changed date, owner, note, tags or flag.
    void update(const Entry& entry);
    /// Stores the coach's grades without a word, since many games can be graded in a row.
    void grade(std::int64_t id, GradedGame game);
    /// A change that the contents do not show.
    void write(std::function<void(Database&)> edit);
    /// Any other change. The contents are read again afterwards.
    void change(std::function<void(Database&)> edit);
    /// Takes in games that were kept aside, and what other programs have written.
    void refresh();

    /// Runs `query` on the storage thread, then gives `answer` its result on this one, unless
    /// `asker` has gone or the query failed.
    template <class Query, class Answer>
    void ask(QObject* asker, Query query, Answer answer) {
        withDatabase([this, query, answer, alive = QPointer(asker)](Database& database) {
            onGuiThread([answer, alive, result = query(database)] {
                if (alive)
                    answer(result);
            });
        });
    }

signals:
    void changed();
    /// A game given to `save` is on the disk, in the history.
    void saved(qint64 id, qint64 startedAt);
    /// Something could not be read or written; an empty message says that all is well again.
    void trouble(const QString& message);

private:
    struct Unsaved {
        Replay replay;
        std::int64_t endedAt = 0;
        QString file; ///< Where it is kept aside; empty if that failed too.
    };

    template <class Job>
    void onGuiThread(Job job) {
        QMetaObject::invokeMethod(this, std::move(job), Qt::QueuedConnection);
    }
    void withDatabase(std::function<void(Database&)> job);

    // These run on the storage thread.
    void report(const QString& message);
    void closeDatabase();
    void readBeforeWriting(Database& database);
    void storeUnsaved(Database& database);
    void readContents(Database& database);

    const QString m_path;
    Contents m_contents;
    bool m_loaded = false;
    QTimer m_retry;
    std::atomic<bool> m_closing = false;

    // The spool has its own thread, so that a locked history cannot hold up its writes.
    Spool m_spool;
    Worker m_spoolThread;

    std::unique_ptr<Database> m_database;
    std::vector<Unsaved> m_unsaved;
    std::optional<std::int64_t> m_changesSeen;
    bool m_inTrouble = false;
    Worker m_storageThread;
};

} // namespace rightwell
