#include "storage/history.h"

#include "storage/schema.h"
#include "text/start_up.h"
#include "text/words.h"

#include <QFile>

namespace rightwell {

using namespace std::chrono_literals;

History::History(QString path) : m_path(std::move(path)), m_spool(m_path) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(30s);
    connect(&m_retry, &QTimer::timeout, this, &History::refresh);
    refresh();
    withDatabase([this](Database& database) {
        if (m_changesSeen) // it has been read without a fault
            database.purgeDeleted();
    });
}

History::~History() {
    m_closing = true;
    m_spoolThread.finish();
    m_storageThread.post([this] {
        // The last chance for games that no folder would take when they ended.
        for (const Unsaved& game : m_unsaved) {
            try {
                if (game.file.isEmpty())
                    m_spool.keepFinished(game.replay);
            } catch (const StorageError& error) {
                tell(error.message());
            }
        }
        m_database.reset();
    });
    m_storageThread.finish();
}

void History::withDatabase(std::function<void(Database&)> job) {
    m_storageThread.post([this, job = std::move(job)] {
        // Each try at a locked file takes seconds, and what is unsaved has been kept aside.
        if (m_closing && m_inTrouble && !m_database &&
            std::ranges::none_of(m_unsaved, &QString::isEmpty, &Unsaved::file))
            return;
        try {
            // SQLite would go on writing to a file that has been removed.
            if (m_database && !QFile::exists(m_path))
                closeDatabase();
            if (m_database)
                schemaVersion(m_database->connection()); // a newer Rightwell may have migrated it
            else
                m_database = std::make_unique<Database>(m_path);
            job(*m_database);
        } catch (const StorageError& error) {
            // A new connection finds the file as it is by then: made writable, or replaced.
            closeDatabase();
            report(error.message());
        } catch (const BadInput& error) {
            report(Words::of(error, m_path));
        }
    });
}

void History::closeDatabase() {
    m_database.reset();
    m_changesSeen.reset();
}

void History::readBeforeWriting(Database& database) {
    // A write can succeed in a damaged file, where nobody would see the game again.
    if (!m_changesSeen)
        readContents(database);
}

void History::report(const QString& message) {
    m_inTrouble = !message.isEmpty();
    QString text = message;
    if (std::ranges::any_of(m_unsaved, &QString::isEmpty, &Unsaved::file))
        text += ' ' + tr("Unsaved games are held in memory: free some space before you quit.");
    else if (!m_unsaved.empty())
        text += ' ' + tr("Unsaved games are kept aside, and will be added when that is mended.");
    if (m_inTrouble)
        tell(text);
    onGuiThread([this, text] {
        if (!text.isEmpty())
            m_retry.start();
        if (!std::exchange(m_loaded, true))
            emit changed();
        emit trouble(text);
    });
}

void History::readContents(Database& database) {
    m_changesSeen = database.outsideChanges();
    onGuiThread([this, contents = std::make_shared<Contents>(database.contents())] {
        std::swap(m_contents, *contents);
        m_loaded = true;
        emit changed();
        // Freeing a large history takes longer than a frame.
        m_storageThread.post([contents] { *contents = {}; });
    });
}

void History::storeUnsaved(Database& database) {
    readBeforeWriting(database);
    while (!m_unsaved.empty()) {
        const Unsaved& game = m_unsaved.front();
        GameRecord record = recordOf(game.replay);
        record.entry.endedAt = game.endedAt;
        LoggedGame logged = database.loggedGame(database.add(record).id);
        // A recovery may have taken the game's file first, and a file does not say when it ended.
        if (logged.startedAt == record.entry.startedAt && logged.endedAt != game.endedAt) {
            logged.endedAt = game.endedAt;
            database.update(logged);
        }
        if (!game.file.isEmpty())
            QFile::remove(game.file);
        m_unsaved.erase(m_unsaved.begin());
        onGuiThread([this, logged] {
            m_contents.logbook.put(logged);
            emit changed();
            emit saved(logged.id, logged.startedAt);
        });
    }
}

void History::refresh() {
    withDatabase([this](Database& database) {
        if (m_closing)
            return;
        // Reading comes first: a history that cannot be written can still be looked at.
        if (m_changesSeen != database.outsideChanges())
            readContents(database);
        storeUnsaved(database);
        const auto countChanges = [&database] {
            return database.connection().scalar("SELECT total_changes()");
        };
        const QVariant before = countChanges();
        const QStringList problems = Spool::recover(database);
        if (countChanges() != before)
            readContents(database);
        if (m_inTrouble || !problems.isEmpty())
            report(problems.join('\n'));
    });
}

void History::keepPlaying(Replay replay) {
    m_spoolThread.post([this, replay = std::move(replay)] {
        try {
            m_spool.keepPlaying(replay);
        } catch (const StorageError&) {
            // The player hears of the disk when the game ends, not in the middle of it.
        }
    });
}

void History::save(Replay replay, std::int64_t endedAt) {
    m_spoolThread.post([this, game = Unsaved{std::move(replay), endedAt, {}}]() mutable {
        try {
            game.file = m_spool.keepFinished(game.replay);
            m_spool.dropPlaying();
        } catch (const StorageError&) {
            // The history may still take it; if not, that failure is reported.
        }
        m_storageThread.post([this, game] { m_unsaved.push_back(game); });
        withDatabase([this](Database& database) {
            storeUnsaved(database);
            if (m_inTrouble)
                onGuiThread([this] { refresh(); });
        });
    });
}

void History::update(const Entry& entry) {
    withDatabase([this, entry](Database& database) {
        database.update(entry);
        onGuiThread([this, logged = database.loggedGame(entry.id)] {
            m_contents.logbook.put(logged);
            emit changed();
        });
    });
}

void History::grade(std::int64_t id, GradedGame game) {
    m_contents.logbook.grade(id, game.card);
    write([this, id, game = std::move(game)](Database& database) {
        storeGrades(database, id, game);
        // Contents that were being read meanwhile have come without it.
        onGuiThread([this, id, card = game.card] { m_contents.logbook.grade(id, card); });
    });
}

void History::write(std::function<void(Database&)> edit) {
    withDatabase([this, edit = std::move(edit)](Database& database) {
        readBeforeWriting(database);
        edit(database);
    });
}

void History::change(std::function<void(Database&)> edit) {
    write([this, edit = std::move(edit)](Database& database) {
        edit(database);
        readContents(database);
    });
}

} // namespace rightwell
