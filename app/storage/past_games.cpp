#include "storage/past_games.h"

#include "drills/transition.h"
#include "storage/columns.h"

namespace rightwell {
namespace {

constexpr std::size_t mostRecentGames = 1000;
constexpr std::size_t mostOwnStacks = 100;

constexpr auto ownTrustedGames = " FROM games WHERE NOT deleted AND mine AND NOT doubtful AND game "
                                 "= 'nes' AND source != 'coach'";
constexpr auto newestFirst = " ORDER BY started_at DESC, id DESC";

/// Whether a Transition drill changes nothing but where the game begins. Options are named one by
/// one, so that a trainer added later stays out.
bool isPlainTransition(const QString& drillKey) {
    static const QStringList harmless{"region", "stack", "start-level", "survive-lines",
                                      "transition"};
    static const QString otherLevelUps =
        "transition: " + QString::number(Transition::everyTenLines);
    return std::ranges::all_of(drillKey.split("; "), [](const QString& part) {
        return harmless.contains(part.section(':', 0, 0)) && part != otherLevelUps;
    });
}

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

std::vector<PastGame> recentGames(const Database& database, std::string_view region) {
    const Connection& connection = database.connection();
    QSqlQuery rows = connection.run(
        QString("SELECT full_game, drill_key, start_level, start_lines, clears, outcome = ?") +
            ownTrustedGames + " AND region = ? AND (full_game OR drill = 'transition')" +
            newestFirst,
        {toVariant(Outcome::ToppedOut), toVariant(region)});
    std::vector<PastGame> games;
    while (games.size() < mostRecentGames && connection.next(rows)) {
        if (rows.value(0).toBool() || isPlainTransition(rows.value(1).toString()))
            games.push_back({{rows.value(2).toInt(), rows.value(3).toInt()},
                             rows.value(4).toString().toStdString(),
                             rows.value(5).toBool()});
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
