#include "logbook/rival_records.h"

namespace rightwell {
namespace {

void addTo(RivalRecord& record, const LoggedGame& match) {
    if (!match.cutShort())
        ++(match.roundsWon > match.roundsLost ? record.won : record.lost);
    if (!match.cutShort() || match.drill->hasRounds()) {
        record.roundsWon += match.roundsWon.value_or(0);
        record.roundsLost += match.roundsLost.value_or(0);
    }
    record.latest = &match;
}

} // namespace

std::vector<RivalRecord> rivalRecordsOf(const Games& games) {
    std::map<std::pair<RuleSet, Rival>, RivalRecord> byRival;
    for (const LoggedGame* game : games) {
        if (!game->isMatch() || !game->hasARecord())
            continue;
        const RivalRecord fresh{Rival::of(game->drill->setup), game->drill->rules};
        addTo(byRival.try_emplace({fresh.rules, fresh.rival}, fresh).first->second, *game);
    }
    std::vector<RivalRecord> records;
    records.reserve(byRival.size());
    for (const auto& entry : byRival)
        records.push_back(entry.second);
    return records;
}

RivalRecord recordAgainst(const Setup& match, const Logbook& logbook) {
    RivalRecord record{Rival::of(match), match.rules()};
    for (const LoggedGame& game : logbook.games()) {
        if (game.isMatch() && game.hasARecord() && game.drill->rules == record.rules &&
            Rival::of(game.drill->setup) == record.rival)
            addTo(record, game);
    }
    return record;
}

} // namespace rightwell
