#include "storage/past_games.h"

#include "setup/game_options.h"
#include "storage/columns.h"

namespace rightwell {
namespace {

constexpr std::size_t mostRecentGames = 1000;
constexpr std::size_t mostOwnStacks = 100;

constexpr auto ownTrustedGames = " FROM games WHERE NOT deleted AND mine AND NOT doubtful AND game "
                                 "= 'nes' AND source != 'coach'";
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

} // namespace

std::vector<PastGame> recentGames(const Database& database, nes::Region region) {
    const Connection& connection = database.connection();
    QSqlQuery rows = connection.run(
        QString("SELECT %1, start_level, start_lines, clears, outcome = ?").arg(drillColumns) +
            ownTrustedGames + " AND region = ? AND (full_game OR drill = 'transition')" +
            newestFirst,
        {toVariant(Outcome::ToppedOut), toVariant(regionNames[std::size_t(region)])});
    std::vector<PastGame> games;
    while (games.size() < mostRecentGames && connection.next(rows)) {
        SharedDrill drill;
        fromVariant(rows.value(0), drill);
        if (drill->fullGame || drill->isPlainTransition())
            games.push_back({{rows.value(1).toInt(), rows.value(2).toInt()},
                             rows.value(3).toString().toStdString(),
                             rows.value(4).toBool()});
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
