#include "logbook/attempt_result.h"

namespace rightwell {
namespace {

using BeatenBest = AttemptResult::BeatenBest;

std::optional<BeatenBest> bestBeatenBy(const LoggedGame& game, const Games& earlier,
                                       const Logbook& logbook) {
    using enum BeatenBest::Kind;
    const Drill& drill = *game.drill;
    const Summary before = summarise(earlier);
    if (drill.type->measure == Measure::RaceTime) {
        const bool isFaster = game.raceTime() && before.fastest && game.raceTime() < before.fastest;
        return isFaster ? std::optional(BeatenBest{RaceTime, *before.fastest}) : std::nullopt;
    }
    for (const auto kind : {Overall, FromLevel}) {
        const LoggedGame* best =
            logbook.best(drill.rules, drill.region,
                         kind == FromLevel ? std::optional<int>(game.startLevel) : std::nullopt);
        // To beat 0 is no feat.
        if (game.setsBests() && best && best->score > 0 && game.score > best->score)
            return BeatenBest{kind, best->score};
    }
    if (!drill.fullGame && !drill.isChallenge() && before.best && game.score > before.best)
        return BeatenBest{AtDrill, *before.best};
    return std::nullopt;
}

AttemptResult::Feat featOf(const LoggedGame& game, std::optional<BeatenBest> beaten,
                           const Logbook& logbook) {
    using enum AttemptResult::Feat;
    if (game.isMaxout()) {
        const bool isFirst = std::ranges::none_of(logbook.games(), [&](const LoggedGame& other) {
            return other.isMaxout() && other.drill->rules == game.drill->rules;
        });
        return isFirst ? FirstMaxout : Maxout;
    }
    if (beaten &&
        (beaten->kind == BeatenBest::Kind::Overall || beaten->kind == BeatenBest::Kind::RaceTime))
        return PersonalBest;
    return game.survived.value_or(false) ? ReachedAim : None;
}

AttemptResult::Session sessionOf(const LoggedGame& game, Games attempts, const Logbook& logbook) {
    const auto latest =
        std::find_if(logbook.games().rbegin(), logbook.games().rend(),
                     [](const Entry& entry) { return entry.mine && entry.isGame(); });
    const bool continues =
        latest != logbook.games().rend() && game.startedAt - latest->endedAt <= Logbook::sessionGap;
    std::erase_if(attempts, [&](const LoggedGame* other) {
        return !continues || other->session != latest->session;
    });
    const auto better = std::ranges::count_if(
        attempts, [&game](const LoggedGame* other) { return other->score > game.score; });
    attempts.push_back(&game);
    return {int(attempts.size()), int(better) + 1, summarise(attempts)};
}

} // namespace

AttemptResult AttemptResult::of(const LoggedGame& game, const Logbook& logbook) {
    const Games earlier = logbook.attemptsAt(game.drill->key);
    AttemptResult result;
    result.beatenBest = bestBeatenBy(game, earlier, logbook);
    result.feat = featOf(game, result.beatenBest, logbook);
    if (game.hasARecord() && !game.idle)
        result.session = sessionOf(game, earlier, logbook);
    return result;
}

} // namespace rightwell
