#include "storage/history.h"

#include "storage/old_figures.h"
#include "text/logging.h"

#include <QFile>
#include <QPointer>

#include <future>

namespace rightwell {
namespace {

using namespace std::chrono_literals;
using AtStake = Change::AtStake;

void reloadAll(const Database& database, Contents& contents) {
    contents = database.contents(contents.logbook);
}

} // namespace

History::History(QString path) : m_path(std::move(path)), m_writer(m_path), m_spool(m_path) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(10s);
    connect(&m_retry, &QTimer::timeout, this, &History::refresh);
    // Polling is simpler than a file watcher, and works on network drives too.
    m_watch.start(2s);
    connect(&m_watch, &QTimer::timeout, this, &History::lookForChanges);
    connect(&m_transfers, &Transfers::finished, this, &History::refresh);
    connect(&m_writer, &HistoryWriter::notice, this, &History::notice);
    connect(&m_writer, &HistoryWriter::contentsRead, this, [this](const SharedContents& contents) {
        SharedContents old = std::exchange(m_contents, contents);
        if (m_trainingEditsWaiting == 0)
            m_training = contents->training;
        m_loaded = true;
        m_gradesUnseen = 0;
        emit changed();
        // Freeing a large history takes longer than a frame.
        m_spoolPool.start([old = std::move(old)]() mutable { old.reset(); });
    });
    connect(&m_writer, &HistoryWriter::contentsRead, [this](const SharedContents& contents) {
        qCDebug(logStorage) << "the screens get" << contents->logbook.games().size() << "games";
        m_storageContents = contents;
    });
    connect(&m_writer, &HistoryWriter::troubleChanged, this,
            [this](const QString& message, HistoryState state) {
                if (!message.isEmpty())
                    m_retry.start();
                m_trouble = message;
                m_state = state;
                if (!std::exchange(m_loaded, true))
                    emit changed();
                emit trouble(message);
            });
    // Logged directly on the storage thread, since the event loop may have ended.
    const auto log = [](const QString& message) {
        if (!message.isEmpty())
            qCWarning(logStorage).noquote() << message;
    };
    connect(&m_writer, &HistoryWriter::troubleChanged, log);
    connect(&m_writer, &HistoryWriter::notice, log);
    refresh();
}

History::~History() {
    m_closing = true;
    m_transfers.cancelAndWait();
    m_spoolPool.waitForDone();
    m_storagePool.waitForDone();
    // The file may have been mended or replaced since the last try. But a try at a locked one
    // takes seconds, which is too long to wait when nothing would be lost.
    if (m_writer.isUsable() || m_writer.isWaiting(AtStake::PlayersWork)) {
        m_writer.requestRefresh();
        m_writer.sync();
    }
    try {
        for (const auto& game : m_onlyInMemory)
            m_spool.keepFinished(game.second);
        if (m_writer.isWaiting(AtStake::PlayersWork))
            m_spool.keepAdditions([this](Database& aside) { m_writer.copyUnsavedTo(aside); });
    } catch (const StorageError& error) {
        qCWarning(logStorage).noquote() << error.message();
    }
}

bool History::holdsUnsavedWork() {
    constexpr int patience = 500;
    m_spoolPool.waitForDone(patience);
    if (m_writer.isWaiting(AtStake::PlayersWork)) {
        refresh();
        m_storagePool.waitForDone(patience);
    }
    return m_writer.isWaiting(AtStake::PlayersWork) || m_playingOnlyInMemory;
}

void History::requestSync() {
    m_storagePool.start([this] {
        if (!m_closing || m_writer.isUsable())
            m_writer.sync();
    });
}

void History::enqueue(Change change) {
    m_writer.enqueue(std::move(change));
    requestSync();
}

void History::refresh() {
    m_writer.requestRefresh();
    requestSync();
}

void History::setInGame(bool inGame) {
    if (inGame)
        m_watch.stop();
    else
        m_watch.start();
}

void History::lookForChanges() {
    if (m_state != HistoryState::Usable || m_transfers.isRunning())
        return;
    m_storagePool.start([this] {
        if (!m_closing && m_writer.hasAnotherProgramFinished()) {
            m_writer.requestRefresh();
            m_writer.sync();
        }
    });
}

void History::reportFailedQuery(const QString& message) {
    if (!m_trouble.startsWith(message))
        emit notice(message);
}

void History::keepPlaying(PlayedGame game) {
    m_spoolPool.start([this, game = std::move(game)] {
        try {
            m_spool.keepPlaying(game);
            m_playingOnlyInMemory = false;
        } catch (const StorageError&) {
            // The player hears of the disk when the game ends, not in the middle of it.
            m_playingOnlyInMemory = true;
        }
    });
}

void History::saveGame(PlayedGame game, std::int64_t endedAt) {
    m_spoolPool.start([this, game = std::move(game), endedAt] {
        QString keptAs;
        try {
            keptAs = m_spool.keepFinished(game);
            m_spool.dropPlaying(game);
        } catch (const StorageError&) {
            // The history may still take it; if not, that failure is reported.
        }
        std::optional<GameRecord> described = recordOfPlayed(game);
        if (!described)
            return; // no game; the next recovery of the spool deletes its file
        GameRecord& record = *described;
        record.entry.endedAt = endedAt;
        const std::string fingerprint = record.entry.fingerprint;
        const auto id = std::make_shared<std::int64_t>();

        Change change;
        change.write = [this, record, id](Database& database) {
            LoggedGame stored = database.loggedGame(*id = m_writer.addPlayed(database, record));
            // Another program may have stored the game first from the spool, without its end time.
            if (stored.startedAt == record.entry.startedAt &&
                std::exchange(stored.endedAt, record.entry.endedAt) != record.entry.endedAt)
                database.editEntry(stored);
        };
        change.reload = [fingerprint](const Database& database, Contents& contents) {
            database.reloadGame(contents, fingerprint);
        };
        change.done = [this, id, keptAs, fingerprint, startedAt = record.entry.startedAt] {
            if (!keptAs.isEmpty())
                QFile::remove(keptAs);
            m_onlyInMemory.erase(fingerprint);
            QMetaObject::invokeMethod(
                this, [this, id, startedAt] { emit saved(*id, startedAt); }, Qt::QueuedConnection);
        };
        change.atStake = keptAs.isEmpty() ? AtStake::PlayersWork : AtStake::KeptAside;
        if (keptAs.isEmpty())
            m_storagePool.start([this, fingerprint, game] { m_onlyInMemory[fingerprint] = game; });
        enqueue(std::move(change));
        m_playingOnlyInMemory = false;
    });
}

void History::editEntries(const std::vector<Entry>& entries) {
    Change change;
    change.write = [entries](Database& database) {
        for (const Entry& entry : entries)
            database.editEntry(entry);
    };
    change.preview = [entries](Contents& contents) { contents.logbook.edit(entries); };
    change.reload = reloadAll;
    if (entries.size() == 1)
        change.reload = [entry = entries.front()](const Database& database, Contents& contents) {
            database.reloadGame(contents, entry.fingerprint);
        };
    // The spool's file must go before a later edit is stored, or it could be applied over that one.
    const auto keptAs = std::make_shared<std::promise<QString>>();
    change.done = [path = keptAs->get_future().share()] {
        if (!path.get().isEmpty())
            QFile::remove(path.get());
    };
    change.atStake = AtStake::KeptAside;
    m_spoolPool.start([this, entries, keptAs] {
        try {
            keptAs->set_value(m_spool.keepEdits(entries));
        } catch (const StorageError&) {
            keptAs->set_value({});
            write([](Database&) {}); // queued behind the edit, to mark the work as unsaved
        }
    });
    enqueue(std::move(change));
}

void History::setDeleted(const std::vector<std::string>& fingerprints, bool deleted) {
    writeAndReload([this, fingerprints, deleted](Database& database) {
        const int gone = int(fingerprints.size()) - database.setDeleted(fingerprints, deleted);
        if (gone > 0 && !deleted)
            emit m_writer.notice(
                tr("%Ln game(s) cannot be brought back: the history no longer has them.", nullptr,
                   gone));
    });
}

void History::saveGrades(const Entry& entry, const GradedGame& game) {
    Change change;
    change.write = [entry, game](Database& database) {
        if (const auto id = database.idOf(entry.fingerprint))
            storeGrades(database, *id, game);
    };
    change.reload = [entry, summary = game.summary, inTrouble = game.endsInTrouble()](
                        const Database& database, Contents& contents) {
        contents.logbook.grade(database.idOf(entry.fingerprint).value_or(0), summary, inTrouble);
    };
    change.atStake = AtStake::Nothing;
    change.quiet = true;
    ++m_gradesUnseen;
    enqueue(std::move(change));
}

void History::saveGradesOfPlayed(const Entry& entry, const GradedGame& game) {
    // Queued through the spool's thread, as the game was, so that the grades are stored after it.
    m_spoolPool.start([this, entry, game] {
        saveGrades(entry, game);
        refresh();
    });
}

void History::updateOldFigures(QObject* asker, const std::function<void(bool)>& answer) {
    // Few enough that a game which ends meanwhile is not kept waiting.
    constexpr int gamesAtATime = 25;
    const auto updated = std::make_shared<UpdatedFigures>();
    Change change;
    change.write = [updated](Database& database) {
        *updated = rightwell::updateOldFigures(database, gamesAtATime);
    };
    change.reload = [updated](const Database& database, Contents& contents) {
        if (updated->hasRemovedAny) {
            reloadAll(database, contents);
            return;
        }
        for (const std::int64_t id : updated->ids)
            contents.logbook.replace(database.loggedGame(id));
        contents.usualRegion = database.usualRegion();
    };
    change.done = [this, updated, answer, asker = QPointer(asker)] {
        QMetaObject::invokeMethod(
            this,
            [updated, answer, asker] {
                if (asker)
                    answer(!updated->ids.empty());
            },
            Qt::QueuedConnection);
    };
    change.atStake = AtStake::Nothing;
    change.quiet = true;
    enqueue(std::move(change));
}

void History::editTraining(const TrainingEdit& edit) {
    edit(m_training);
    ++m_trainingEditsWaiting;
    const auto stored = std::make_shared<Training>();
    Change change;
    change.write = [edit, stored](Database& database) {
        *stored = rightwell::editTraining(database.connection(), edit);
    };
    change.reload = [stored](const Database&, Contents& contents) { contents.training = *stored; };
    change.done = [this, stored] {
        QMetaObject::invokeMethod(
            this,
            [this, stored] {
                if (--m_trainingEditsWaiting == 0)
                    m_training = *stored;
            },
            Qt::QueuedConnection);
    };
    change.quiet = true;
    enqueue(std::move(change));
}

void History::write(std::function<void(Database&)> edit) {
    enqueue({std::move(edit)});
}

void History::writeAndReload(std::function<void(Database&)> edit) {
    enqueue({std::move(edit), reloadAll});
}

} // namespace rightwell
