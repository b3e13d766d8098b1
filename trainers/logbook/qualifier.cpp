#include "logbook/qualifier.h"

#include <map>
#include <numeric>

namespace rightwell {

QualifierTerms QualifierTerms::of(const Setup& setup, std::int64_t startedAt) {
    return {startedAt,
            setup.get(keys::qualifierMinutes),
            setup.get(keys::qualifierBar),
            false,
            setup.get(keys::qualifierFormat),
            setup.get(keys::qualifierGames),
            setup.get(keys::qualifierPoints),
            setup.get(keys::qualifierStep)};
}

std::int64_t QualifierTerms::pointsFor(std::int64_t score) const {
    // A maxout stands for a million, so the next point comes at a round number.
    const std::int64_t from = bar == nes::maxout ? bar + 1 : bar;
    return score < bar ? 0
                       : pointsAtBar +
                             std::max<std::int64_t>(score - from, 0) / std::max(scoreForAPoint, 1);
}

QualifierResult QualifierResult::of(const QualifierTerms& terms,
                                    std::span<const QualifierGame> games) {
    QualifierResult result;
    result.games = int(games.size());
    result.counts.resize(games.size());
    std::vector<std::size_t> bestFirst(games.size());
    std::iota(bestFirst.begin(), bestFirst.end(), 0);
    std::ranges::stable_sort(bestFirst, std::greater{},
                             [&](std::size_t game) { return games[game].score; });
    for (int rank = 0; rank < result.games; ++rank) {
        const QualifierGame& game = games[bestFirst[rank]];
        const bool isMaxout = game.score >= terms.bar;
        const bool isKicker = !isMaxout && !result.kicker;
        result.maxouts += int(isMaxout);
        if (isKicker)
            result.kicker = game.score;
        result.best = std::max(result.best, game.score);
        result.mean += rank < terms.gamesInMean ? game.score : 0;
        result.points += terms.pointsFor(game.score);
        // The kicker breaks ties in both the `Maxouts` and the `Points` format.
        const bool counts = terms.format == QualifierFormat::Mean   ? rank < terms.gamesInMean
                            : terms.format == QualifierFormat::Best ? rank == 0
                                                                    : isMaxout || isKicker;
        result.counts[bestFirst[rank]] = counts;
        result.deadTime += counts ? 0 : game.duration;
    }
    result.mean /= std::max(terms.gamesInMean, 1);
    return result;
}

const LoggedGame& Qualifier::bestGame() const {
    return **std::ranges::max_element(games, {}, &LoggedGame::score);
}

std::vector<Qualifier> qualifiersOf(const Games& games, const std::vector<QualifierTerms>& terms) {
    std::map<std::int64_t, Qualifier> byStart;
    for (const QualifierTerms& each : terms)
        byStart[each.startedAt].terms = each;
    for (const LoggedGame* game : games) {
        if (game->qualifier && game->hasARecord())
            byStart[*game->qualifier].games.push_back(game);
    }
    std::vector<Qualifier> qualifiers;
    for (auto& entry : byStart) {
        Qualifier& qualifier = entry.second;
        std::vector<QualifierGame> played;
        played.reserve(qualifier.games.size());
        for (const LoggedGame* game : qualifier.games)
            played.push_back({game->score, game->duration});
        qualifier.result = QualifierResult::of(qualifier.terms, played);
        if (!played.empty())
            qualifiers.push_back(std::move(qualifier));
    }
    return qualifiers;
}

} // namespace rightwell
