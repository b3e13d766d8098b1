#include "logbook/trends.h"

#include "setup/text.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace rightwell {
namespace {

template <class Visit>
void forEachWindow(const Points& points, Visit visit) {
    const auto count = std::ssize(points);
    const std::ptrdiff_t window = rollingWindow(points.size());
    // No chart is wide enough to show more. The stride is counted back from the latest game.
    const std::ptrdiff_t stride = count / 200 + 1;
    for (std::ptrdiff_t end = (count - 1) % stride + 1; end > 0 && end <= count; end += stride)
        visit(std::span(points).first(end).last(std::min(end, window)));
}

} // namespace

bool Filter::admits(const LoggedGame& logged) const {
    const Drill& played = *logged.drill;
    return (!rules || rules == played.rules) && (!region || region == played.region) &&
           (drill.empty() || drill == played.kindName) && (!drillKey || drillKey == played.key) &&
           (!startLevel || *startLevel == logged.startLevel) && logged.startedAt >= from &&
           logged.startedAt < until && (!source || *source == logged.source) &&
           (!mine || *mine == logged.mine) && (!death || *death == logged.death().kind()) &&
           (tag.empty() || std::ranges::count(text::split(logged.tags, ","), tag) > 0);
}

Selection::Selection(const Logbook& logbook, const Filter& filter)
    : withCutShort(filter.withCutShort) {
    games.logbook = logbook;
    for (const LoggedGame& game : logbook.games()) {
        if (game.isListed() && filter.admits(game))
            games.push_back(&game);
    }
    const auto underRules = [this](const LoggedGame* game) {
        return game->isGame() && game->drill->rules == rules;
    };
    const auto latest = std::find_if(games.rbegin(), games.rend(), std::mem_fn(&Entry::isGame));
    if (latest != games.rend() && std::ranges::none_of(games, underRules))
        rules = (*latest)->drill->rules;
    std::array<bool, 2> anyFullByOwner{};
    for (const LoggedGame* game : games) {
        if (!underRules(game))
            continue;
        anyMine = anyMine || game->mine;
        anyFullByOwner[int(game->mine)] |= game->drill->fullGame;
    }
    fullGamesOnly = anyFullByOwner[int(anyMine)];
}

Summary Selection::summary(std::span<const LoggedGame* const> some) const {
    Games scored;
    int judged = 0;
    int survived = 0;
    for (const LoggedGame* game : some) {
        if (comparable(*game))
            scored.push_back(game);
        if (const auto made = game->survivedTransition(); made && game->drill->rules == rules) {
            ++judged;
            survived += int(*made);
        }
    }
    Summary result = summarise(scored, withCutShort);
    result.games = int(std::ranges::count_if(some, &LoggedGame::isGame));
    result.judged = judged;
    result.survived = survived;
    return result;
}

int rollingWindow(std::size_t games) {
    return std::clamp(int(games / 500) * 10, 20, 500);
}

Points rollingMedian(const Points& points) {
    Points medians;
    forEachWindow(points, [&medians](std::span<const Point> window) {
        std::vector<double> values(window.size());
        std::ranges::transform(window, values.begin(), &Point::y);
        medians.push_back(
            {window.back().x, medianOf(std::move(values)).value_or(0), window.back().game});
    });
    return medians;
}

Points runningBest(const Points& points) {
    Points bests;
    for (const Point& point : points) {
        if (bests.empty() || point.y > bests.back().y)
            bests.push_back(point);
    }
    return bests;
}

ShareTrend rollingShare(const Points& points) {
    ShareTrend trend;
    forEachWindow(points, [&trend](std::span<const Point> window) {
        constexpr double z = 1.96;
        const auto n = double(window.size());
        const double share = double(std::ranges::count(window, 1.0, &Point::y)) / n;
        const double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
        const double half =
            z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
        const Point& latest = window.back();
        trend.share.push_back({latest.x, share, latest.game});
        trend.low.push_back({latest.x, middle - half, latest.game});
        trend.high.push_back({latest.x, middle + half, latest.game});
    });
    return trend;
}

} // namespace rightwell
