#include "storage/history_writer.h"

#include "storage/history_file.h"
#include "storage/rescue.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace rightwell {
namespace {

/// Played games kept in memory in case the file is replaced. Each is a few kilobytes.
constexpr std::size_t playedGamesRemembered = 100;

} // namespace

void HistoryWriter::enqueue(Change change) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(change));
    m_syncWanted = true;
}

void HistoryWriter::requestRefresh() {
    const std::scoped_lock lock(m_mutex);
    m_refreshWanted = true;
    m_syncWanted = true;
}

bool HistoryWriter::isWaiting(Change::AtStake atStake) const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::count(m_waiting, atStake, &Change::atStake) > 0;
}

void HistoryWriter::sync() {
    // A try at a locked file takes seconds, so one serves all that were asked for meanwhile.
    if (!m_syncWanted.exchange(false))
        return;
    try {
        showWaiting(false);
        // Reading comes first: a history that cannot be written can still be looked at.
        readIfChanged();
        write();
    } catch (const StorageError& error) {
        publish();
        report(error.message(), error.isDamage() ? HistoryState::Damaged : HistoryState::Unusable);
    }
}

bool HistoryWriter::hasAnotherProgramFinished() {
    const QDateTime modified = QFileInfo(m_path).lastModified();
    const bool isAtRest = std::exchange(m_modifiedWhenAsked, modified) == modified;
    return isAtRest && modified.isValid() && m_stamp && modified != m_stamp->modified &&
           !QFileInfo::exists(m_path + "-journal");
}

HistoryWriter::Stamp HistoryWriter::stampOf(const Database& database) const {
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified(), database.revision()};
}

void HistoryWriter::readIfChanged() {
    if (QFileInfo(m_path).size() == 0) {
        const QString warning = emptyFileWarning(m_path);
        const Database begun(m_path);
        if (!warning.isEmpty())
            emit notice(warning);
    }
    const Database database(m_path, Database::Access::Read);
    Stamp stamp{QFileInfo(m_path).size(), QFileInfo(m_path).lastModified(), 0};
    try {
        stamp = stampOf(database);
        if (stamp == m_stamp)
            return;
        m_verified = false;
        noticeLostGames(database);
        read(database);
    } catch (const StorageError& error) {
        if (!error.isDamage() || stamp == m_stamp)
            throw;
        m_verified = false;
        Database salvaged(":memory:");
        salvage(database, salvaged);
        read(salvaged);
    }
    m_stamp = stamp;
}

void HistoryWriter::read(const Database& database) {
    m_draft = std::make_unique<Contents>(database.contents(draftOrPublished().logbook));
    showWaiting(true);
    publish();
}

void HistoryWriter::noticeLostGames(const Database& database) {
    const auto& known = draftOrPublished().logbook.games();
    const auto isLost = [&database](const Entry& game) { return !database.idOf(game.fingerprint); };
    // Nearly always, another program has only added to the history.
    if (known.empty() || (database.gameCount() >= std::ssize(known) &&
                          !isLost(*std::ranges::max_element(known, {}, &Entry::id))))
        return;
    int lost = 0;
    int kept = 0;
    for (const LoggedGame& game : known) {
        if (!isLost(game))
            continue;
        const auto played = std::ranges::find_if(m_latestPlayed, [&game](const GameRecord& record) {
            return record.entry.fingerprint == game.fingerprint;
        });
        ++(played == m_latestPlayed.end() ? lost : kept);
        if (played == m_latestPlayed.end())
            continue;
        GameRecord record = *played;
        record.entry = game; // with its notes
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_front({[record](Database& target) { target.add(record); },
                              [record](const Database& source, Contents& contents) {
                                  source.reloadGame(contents, record.entry.fingerprint);
                              }});
    }
    QStringList sentences{
        tr("The history %1 was removed or replaced while Rightwell was open.").arg(m_path)};
    if (kept > 0)
        sentences << tr("The %Ln game(s) that you played just now will be added to the new one.",
                        nullptr, kept);
    if (lost > 0)
        sentences << tr("The new one lacks %Ln earlier game(s). Restoring a backup brings games "
                        "back, and removes none.",
                        nullptr, lost);
    emit notice(sentences.join(' '));
}

std::int64_t HistoryWriter::addPlayed(Database& database, const GameRecord& record) {
    const std::int64_t id = database.add(record).id;
    m_latestPlayed.push_back(record);
    if (m_latestPlayed.size() > playedGamesRemembered)
        m_latestPlayed.pop_front();
    return id;
}

void HistoryWriter::copyUnsavedTo(Database& other) {
    const std::scoped_lock lock(m_mutex);
    for (const Change& change : m_waiting) {
        try {
            if (change.atStake == Change::AtStake::PlayersWork)
                other.transaction([&] { change.write(other); });
        } catch (const StorageError&) {
            // It changes something that only the real history has.
        }
    }
}

void HistoryWriter::write() {
    bool refreshing = !m_trouble.isEmpty();
    {
        const std::scoped_lock lock(m_mutex);
        refreshing = std::exchange(m_refreshWanted, false) || refreshing;
    }
    Database database(m_path,
                      m_verified ? Database::Access::WriteVerified : Database::Access::Write);
    m_verified = true;
    // Changes whenever another connection has written.
    const auto dataVersion = [&] { return database.connection().scalar("PRAGMA data_version"); };
    const QVariant before = dataVersion();
    const bool upToDate = m_stamp && database.revision() == m_stamp->revision;
    const auto noteOwnWrites = [&] {
        const Stamp stamp = stampOf(database);
        if (upToDate && dataVersion() == before)
            m_stamp = stamp;
    };
    if (const std::int64_t revision = database.revision(); refreshing) {
        Spool::recoverEdits(database);
        if (database.revision() != revision)
            read(database);
    }
    writeWaiting(database);
    if (!std::exchange(m_purged, true))
        database.purgeDeleted(QDateTime::currentMSecsSinceEpoch());
    noteOwnWrites();
    if (!refreshing)
        return;

    const std::int64_t revision = database.revision();
    const QStringList problems = Spool::recover(database);
    if (database.revision() != revision) {
        read(database);
        noteOwnWrites();
    }
    publish();
    if (!m_trouble.isEmpty() || !problems.isEmpty())
        report(problems.join('\n'), HistoryState::Usable);
}

void HistoryWriter::writeWaiting(Database& database) {
    // Only the changes that wait now, so that a stream of games cannot hold up the queries.
    std::unique_lock lock(m_mutex);
    for (std::size_t left = m_waiting.size(); left > 0; --left) {
        Change change = m_waiting.front();
        lock.unlock();
        try {
            database.transaction([&] { change.write(database); });
        } catch (const StorageError& error) {
            if (error.kind() != StorageError::Kind::Refused)
                throw;
            emit notice(error.message());
            change = {{}, [](const Database& source, Contents& all) {
                          all = source.contents(all.logbook);
                      }};
        }
        lock.lock();
        m_waiting.pop_front();
        m_previewed -= std::min<std::size_t>(m_previewed, 1);
        lock.unlock();
        // If this fails, the stamp is out of date, and the next try reads everything again.
        const auto finish = qScopeGuard([&change] {
            if (change.done)
                change.done();
        });
        if (change.reload) {
            change.reload(database, draft());
            showWaiting(true);
        }
        if (!change.quiet)
            publish();
        lock.lock();
    }
}

void HistoryWriter::showWaiting(bool all) {
    std::vector<std::function<void(Contents&)>> previews;
    {
        const std::scoped_lock lock(m_mutex);
        for (std::size_t i = all ? 0 : m_previewed; i < m_waiting.size(); ++i) {
            if (m_waiting[i].preview)
                previews.push_back(m_waiting[i].preview);
        }
        m_previewed = m_waiting.size();
    }
    for (const auto& preview : previews)
        preview(draft());
}

Contents& HistoryWriter::draft() {
    if (!m_draft)
        m_draft = std::make_unique<Contents>(*m_published);
    return *m_draft;
}

void HistoryWriter::publish() {
    if (!m_draft)
        return;
    m_published = std::move(m_draft);
    emit contentsRead(m_published);
}

void HistoryWriter::report(const QString& message, HistoryState state) {
    m_trouble = message;
    m_state = state;
    QString text = message;
    if (!isUsable() && isWaiting(Change::AtStake::PlayersWork)) {
        text += ' ' + tr("What is unsaved is held in memory, and will be stored when that is "
                         "mended. It may be lost if you quit first.");
    } else if (!isUsable() && isWaiting(Change::AtStake::KeptAside)) {
        text += ' ' + tr("What is unsaved is kept aside, and will be stored when that is mended.");
    }
    emit troubleChanged(text, state);
}

} // namespace rightwell
