#include "storage/recording_copies.h"

#include "files/recorded_games.h"
#include "storage/columns.h"

namespace rightwell {
namespace {

/// A quick test, which spares unpacking. A clear in a copy's very last frame may be misread.
bool mayBeginAlike(std::string_view clears, std::string_view others) {
    const std::size_t common = std::max<std::size_t>(std::min(clears.size(), others.size()), 1) - 1;
    return clears.substr(0, common) == others.substr(0, common);
}

void swapIds(const Connection& connection, std::int64_t one, std::int64_t other) {
    constexpr std::int64_t spare = 0;
    for (const auto& move : {std::pair(one, spare), std::pair(other, one), std::pair(spare, other)})
        connection.row("UPDATE games SET id = ? WHERE id = ?",
                       {toVariant(move.second), toVariant(move.first)});
}

std::int64_t absorb(Database& database, std::int64_t longerId, std::int64_t shorterId) {
    const Entry shorter = database.loggedGame(shorterId);
    Entry kept = database.loggedGame(longerId);
    kept.addNotesOf(shorter);
    if (shorterId < longerId) {
        kept.mine = shorter.mine;
        kept.setRegion(shorter.drill->region.value_or(nes::Region::Ntsc));
    }
    // A guessed date is a file's, and the earlier file's is nearer to the start.
    if (kept.dateApproximate && (!shorter.dateApproximate || shorter.startedAt < kept.startedAt))
        kept.takeDateOf(shorter);
    database.setDeleted({shorter.fingerprint}, true);
    database.editEntry(kept);
    database.connection().row(
        "REPLACE INTO mistakes (fingerprint, piece, loss, mended, turning_point, good_days, "
        "due_at) "
        "SELECT ?, piece, loss, mended, turning_point, good_days, due_at FROM mistakes WHERE "
        "fingerprint = ? AND (mended OR due_at > 0)",
        {toVariant(kept.fingerprint), toVariant(shorter.fingerprint)});
    if (shorterId < longerId)
        swapIds(database.connection(), shorterId, longerId);
    return std::min(shorterId, longerId);
}

} // namespace

std::vector<RecordingCopy> copiesOf(const Database& database, const GameRecord& recording) {
    std::vector<RecordingCopy> copies;
    if (!recording.opening)
        return copies;
    database.connection().forEachRow(
        "SELECT id, deleted, clears FROM games WHERE opening = ? AND id != ?",
        {toVariant(recording.opening), toVariant(recording.entry.id)}, [&](const QSqlQuery& row) {
            if (mayBeginAlike(recording.figures.clears, row.value(2).toString().toStdString()))
                copies.push_back({row.value(0).toLongLong(), 0, row.value(1).toBool()});
        });
    const QByteArray frames = copies.empty() ? QByteArray() : framesIn(recording.file);
    std::erase_if(copies, [&](RecordingCopy& copy) {
        const std::optional<GameFile> file = database.fileOf(copy.id);
        const QByteArray others = file ? framesIn(*file) : QByteArray();
        copy.longerBy = others.size() - frames.size();
        return !file || !(frames.startsWith(others) || others.startsWith(frames));
    });
    std::ranges::sort(copies, std::greater{}, &RecordingCopy::longerBy);
    return copies;
}

std::int64_t mergeCopies(Database& database, std::int64_t id) {
    const bool hasNamesake =
        !database.connection()
             .row("SELECT 1 FROM games one JOIN games other USING (opening) WHERE one.id = ? AND "
                  "other.id != one.id AND NOT one.deleted AND NOT other.deleted",
                  {toVariant(id)})
             .isEmpty();
    if (!hasNamesake || !database.fileOf(id))
        return id;
    std::vector<RecordingCopy> copies = copiesOf(database, database.record(id));
    std::erase_if(copies, std::mem_fn(&RecordingCopy::isDeleted));
    copies.push_back({id});
    std::ranges::stable_sort(copies, std::greater{}, &RecordingCopy::longerBy);
    std::int64_t kept = copies.front().id;
    // Two longer copies may be different games that begin alike, so only copies no longer than this
    // game are merged into the longest.
    for (const RecordingCopy& copy : std::span(copies).subspan(1)) {
        if (copy.longerBy <= 0)
            kept = absorb(database, kept, copy.id);
    }
    return kept;
}

void mergeAllCopies(Database& database) {
    std::vector<std::int64_t> ids;
    database.connection().forEachRow(
        "SELECT id FROM games WHERE opening IN (SELECT opening FROM games WHERE opening IS NOT "
        "NULL "
        "AND NOT deleted GROUP BY 1 HAVING count(*) > 1)",
        {}, [&ids](const QSqlQuery& row) { ids.push_back(row.value(0).toLongLong()); });
    for (const std::int64_t id : ids)
        mergeCopies(database, id);
}

} // namespace rightwell
