#include "storage/logged_games.h"

#include "storage/columns.h"

namespace rightwell {
namespace {

constexpr std::int64_t minute = 60'000;
constexpr std::int64_t hour = 60 * minute;
/// Below this, two games often end on the same score.
constexpr int leastTellingScore = 10'000;

/// For two games with the same rules, start level and score.
bool areTheSame(const LoggedGame& logged, const LoggedGame& other) {
    const bool bothHaveLines = logged.lines > 0 && other.lines > 0;
    if (bothHaveLines && logged.lines != other.lines)
        return false;
    const std::int64_t apart = std::abs(logged.startedAt - other.startedAt);
    // One may be dated by its start and the other by its end.
    if (apart <= std::max(logged.duration, other.duration) + 2 * minute)
        return true;
    if (!other.hasReplay())
        return (logged.dateApproximate || other.dateApproximate) && apart <= 12 * hour;
    // A recording may have only its file's date, and a list may be in another time zone.
    return logged.score >= leastTellingScore && (other.dateApproximate || apart <= 36 * hour);
}

/// The nearest in time of the games for which `isSame` holds.
template <class IsSame>
std::optional<LoggedGame> nearest(const Database& database, const LoggedGame& game, IsSame isSame) {
    constexpr int mostTried = 50;
    QSqlQuery rows = database.connection().run(
        "SELECT id FROM games WHERE score = ? AND start_level = ? AND game = ? AND NOT deleted "
        "ORDER BY abs(started_at - ?) LIMIT ?",
        {toVariant(game.score), game.startLevel, toVariant(nameOf(game.drill->rules)),
         toVariant(game.startedAt), mostTried});
    while (database.connection().next(rows)) {
        LoggedGame other = database.loggedGame(rows.value(0).toLongLong());
        if (isSame(other))
            return other;
    }
    return std::nullopt;
}

void fillGaps(Database& database, const Entry& kept, const Entry& logged) {
    Entry entry = kept;
    if (entry.note.empty())
        entry.note = logged.note;
    if (entry.tags.empty())
        entry.tags = logged.tags;
    if (entry.dateApproximate && !logged.dateApproximate) {
        entry.endedAt += logged.startedAt - entry.startedAt;
        entry.startedAt = logged.startedAt;
        entry.dateApproximate = false;
    }
    // A best must not vanish because its recording was imported as nobody's.
    entry.mine = entry.mine || (logged.mine && entry.source != Source::Coach);
    if (entry != kept)
        database.editEntry(entry);
}

} // namespace

Database::Added addLogged(Database& database, const GameRecord& logged,
                          std::set<std::int64_t>& taken) {
    const LoggedGame game{logged.entry, logged.figures, {}};
    const auto same = database.idOf(game.fingerprint)
                          ? std::nullopt
                          : nearest(database, game, [&](const LoggedGame& other) {
                                return !taken.contains(other.id) && areTheSame(game, other);
                            });
    const Database::Added added = same ? Database::Added{same->id} : database.add(logged);
    if (!added.isNew)
        fillGaps(database, database.loggedGame(added.id), game);
    taken.insert(added.id);
    return added;
}

void replaceLogged(Database& database, std::int64_t recordingId) {
    const LoggedGame recording = database.loggedGame(recordingId);
    const auto logged = nearest(database, recording, [&recording](const LoggedGame& other) {
        return !other.hasReplay() && areTheSame(other, recording);
    });
    if (!logged)
        return;
    database.transaction([&] {
        fillGaps(database, recording, *logged);
        database.connection().run("DELETE FROM games WHERE id = ?", {toVariant(logged->id)});
    });
}

} // namespace rightwell
