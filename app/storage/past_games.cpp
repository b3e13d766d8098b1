#include "storage/past_games.h"

#include "files/game_files.h"
#include "setup/game_options.h"
#include "storage/columns.h"

namespace rightwell {
namespace {

constexpr std::size_t mostRecentGames = 1000;
constexpr std::size_t mostOwnStacks = 100;

constexpr auto ownTrustedGames = " FROM games WHERE NOT deleted AND mine AND NOT doubtful AND NOT "
                                 "idle AND game = 'nes' AND source != 'coach'";
constexpr auto newestFirst = " ORDER BY started_at DESC, id DESC";

/// Not one that ends the game as the first piece appears, nor a misread one with a full row.
bool canStartOn(const Well& well) {
    for (int y = 0; y < Well::rows; ++y) {
        if (well.rowBits(y) == fullRowBits || (y < 2 && well.rowBits(y) != 0))
            return false;
    }
    return true;
}

std::vector<Well> latestStacks(const Connection& connection, int lowestLevel, int highestLevel) {
    QSqlQuery rows = connection.run(
        QString("SELECT stack_before_transition") + ownTrustedGames +
            " AND full_game AND stack_before_transition != '' AND start_level BETWEEN ? AND ?" +
            newestFirst,
        {lowestLevel, highestLevel});
    std::vector<Well> stacks;
    while (stacks.size() < mostOwnStacks && connection.next(rows)) {
        const auto well = fromBlockString(rows.value(0).toString().toStdString());
        if (well && canStartOn(*well))
            stacks.push_back(*well);
    }
    return stacks;
}

/// Calls `visit` with each of the player's latest games for which `condition` holds.
void forEachLatest(const Database& database, const QString& condition, int most,
                   const std::function<void(const Playback&)>& visit) {
    std::vector<std::int64_t> ids;
    database.connection().forEachRow(
        QString("SELECT id") + ownTrustedGames + " AND source != 'logged' AND " + condition +
            newestFirst + " LIMIT ?",
        {most}, [&ids](const QSqlQuery& row) { ids.push_back(row.value(0).toLongLong()); });
    for (const std::int64_t id : ids) {
        try {
            if (const auto file = database.fileOf(id))
                visit(*playbackOf(*file));
        } catch (const BadInput&) {
            continue; // opening that game says what is wrong with it
        }
    }
}

} // namespace

std::vector<Well> ownStacksAt(const Database& database, int lines) {
    constexpr int mostGames = 20;
    constexpr int tallest = 12;
    std::vector<Well> stacks;
    forEachLatest(
        database, "full_game AND lines > " + QString::number(lines), mostGames,
        [&](const Playback& game) {
            const auto clear = std::ranges::find_if(
                game.clears(), [lines](const ClearMark& mark) { return mark.lines >= lines; });
            const int frame = clear == game.clears().end() ? game.lastFrame() : clear->frame;
            const auto piece =
                std::ranges::upper_bound(game.pieces(), frame, {}, &PieceMark::frame);
            const Well well =
                piece == game.pieces().end() ? Well{} : game.at(piece->frame).view.well;
            if (well.height() > 0 && well.height() <= tallest && canStartOn(well))
                stacks.push_back(well);
        });
    return stacks;
}

std::vector<Well> ownMesses(const Database& database) {
    constexpr int mostGames = 15;
    constexpr int fewestHoles = 3;
    constexpr int mostHoles = 10;
    constexpr int tallest = 12;
    constexpr std::size_t piecesApart = 4;
    std::vector<Well> messes;
    forEachLatest(
        database, "(full_game OR drill = 'transition')", mostGames, [&](const Playback& game) {
            // Each mess once, as it stood soon after it was made.
            bool wasClean = false;
            for (std::size_t piece = 0; piece < game.pieces().size(); piece += piecesApart) {
                const Well well = game.at(game.pieces()[piece].frame).view.well;
                const int holes = well.holes();
                if (wasClean && holes >= fewestHoles && holes <= mostHoles &&
                    well.height() <= tallest && canStartOn(well))
                    messes.push_back(well);
                wasClean = holes <= 1 || (wasClean && holes < fewestHoles);
            }
        });
    return messes;
}

std::vector<PastGame> recentGames(const Database& database, nes::Region region) {
    const Connection& connection = database.connection();
    QSqlQuery rows = connection.run(
        QString("SELECT %1, start_level, start_lines, clears, outcome = ? OR in_trouble, "
                "started_at, duration, score - start_score")
                .arg(drillColumns) +
            ownTrustedGames +
            " AND region = ? AND (full_game OR drill = 'transition') AND (source != 'logged' OR "
            "clears != '')" +
            newestFirst,
        {toVariant(Outcome::ToppedOut), toVariant(regionNames[std::size_t(region)])});
    std::vector<PastGame> games;
    while (games.size() < mostRecentGames && connection.next(rows)) {
        SharedDrill drill;
        fromVariant(rows.value(0), drill);
        if (drill->fullGame || drill->isPlainTransition())
            games.push_back({{rows.value(1).toInt(), rows.value(2).toInt()},
                             rows.value(3).toString().toStdString(),
                             rows.value(4).toBool(),
                             rows.value(5).toLongLong(),
                             rows.value(6).toLongLong(),
                             rows.value(7).toLongLong()});
    }
    std::ranges::reverse(games);
    return games;
}

std::vector<Well> ownStacks(const Database& database, int startLevel) {
    std::vector<Well> stacks = latestStacks(database.connection(), startLevel, startLevel);
    if (stacks.empty())
        stacks = latestStacks(database.connection(), 0, nes::highestLevel);
    return stacks;
}

} // namespace rightwell
