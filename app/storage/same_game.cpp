#include "storage/same_game.h"

#include "storage/columns.h"

namespace rightwell {

GameMarks GameMarks::of(const Entry& entry, const ListedFigures& figures) {
    return {figures.score, entry.startedAt,       figures.duration,
            figures.lines, entry.dateApproximate, entry.hasReplay()};
}

bool isTheSameGame(const GameMarks& listed, const GameMarks& other) {
    constexpr std::int64_t minute = 60'000;
    constexpr std::int64_t hour = 60 * minute;
    // Below this, two games often end on the same score.
    constexpr int leastTellingScore = 10'000;
    if (listed.lines > 0 && other.lines > 0 && listed.lines != other.lines)
        return false;
    const std::int64_t apart = std::abs(listed.startedAt - other.startedAt);
    // One may be dated by its start and the other by its end.
    if (apart <= std::max(listed.duration, other.duration) + 2 * minute)
        return true;
    if (!other.hasReplay)
        return (listed.dateApproximate || other.dateApproximate) && apart <= 12 * hour;
    // A recording may have only its file's date, and a list may be in another time zone.
    return listed.score >= leastTellingScore && (other.dateApproximate || apart <= 36 * hour);
}

void fillGaps(Database& database, const Entry& kept, const Entry& listed) {
    Entry entry = kept;
    if (entry.note.empty())
        entry.note = listed.note;
    if (entry.tags.empty())
        entry.tags = listed.tags;
    if (entry.dateApproximate && !listed.dateApproximate)
        entry.takeDateOf(listed);
    // A best must not vanish because its recording was imported as nobody's.
    entry.mine = entry.mine || (listed.mine && entry.source != Source::Coach);
    if (entry != kept)
        database.editEntry(entry);
}

bool correctOwnerAndRegion(Database& database, std::int64_t id, const Entry& given,
                           const ImportOptions& options) {
    const Entry stored = database.loggedGame(id);
    Entry entry = stored;
    if (options.mine)
        entry.mine = given.mine;
    if (options.region)
        entry.drill = given.drill;
    if (stored.source != (given.hasReplay() ? Source::Imported : Source::List) ||
        (entry.mine == stored.mine && entry.drill->region == stored.drill->region))
        return false;
    if (stored.hasReplay()) {
        database.editEntry(entry);
    } else {
        // Its drill's key names the region too, and there is no replay to work that out from.
        GameRecord record = database.record(id, /*withFile=*/false);
        record.entry = entry;
        database.overwrite(record);
    }
    return true;
}

void replaceListedGame(Database& database, std::int64_t id) {
    const LoggedGame game = database.loggedGame(id);
    constexpr int mostTried = 50;
    for (int tried = 0; tried < mostTried; ++tried) {
        const QVariantList nearest = database.connection().row(
            "SELECT id FROM games WHERE score = ? AND start_level = ? AND game = ? AND NOT deleted "
            "AND "
            "source = 'logged' ORDER BY abs(started_at - ?) LIMIT 1 OFFSET ?",
            {toVariant(game.score), game.startLevel, toVariant(nameOf(game.drill->rules)),
             toVariant(game.startedAt), tried});
        if (nearest.isEmpty())
            return;
        const LoggedGame listed = database.loggedGame(nearest.first().toLongLong());
        if (isTheSameGame(GameMarks::of(listed, listed), GameMarks::of(game, game))) {
            fillGaps(database, game, listed);
            database.setDeleted({listed.fingerprint}, true);
            return;
        }
    }
}

} // namespace rightwell
