#include "logbook/logbook.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace rightwell {
namespace {

bool playedEarlier(const LoggedGame& a, const LoggedGame& b) {
    return std::pair(a.startedAt, a.id) < std::pair(b.startedAt, b.id);
}

/// Whether `b` can take the place of `a` with no game moving and no session changing.
bool takesTheSamePlace(const Entry& a, const Entry& b) {
    return a.startedAt == b.startedAt && a.endedAt == b.endedAt && a.mine == b.mine &&
           a.isGame() == b.isGame();
}

/// A logbook in which each of `changed` is added, or replaces the game with its id.
Logbook merged(const Logbook& logbook, std::vector<LoggedGame> changed) {
    if (!std::ranges::is_sorted(changed, playedEarlier))
        std::ranges::sort(changed, playedEarlier);
    std::vector<std::int64_t> ids(changed.size());
    std::ranges::transform(changed, ids.begin(), &LoggedGame::id);
    std::ranges::sort(ids);

    Logbook::Builder builder(logbook);
    auto next = changed.begin();
    for (const LoggedGame& game : logbook.games()) {
        while (next != changed.end() && playedEarlier(*next, game))
            builder.add(std::move(*next++));
        if (!std::ranges::binary_search(ids, game.id))
            builder.add(game);
    }
    while (next != changed.end())
        builder.add(std::move(*next++));
    return builder.finish();
}

} // namespace

void Logbook::Builder::add(LoggedGame game) {
    m_logbook.admit(game);
    m_block.reserve(GameList::blockSize);
    m_block.push_back(std::move(game));
    if (m_block.size() == GameList::blockSize)
        closeBlock();
}

void Logbook::Builder::closeBlock() {
    m_logbook.m_games.appendBlock(std::exchange(m_block, {}), m_earlier);
}

Logbook Logbook::Builder::finish() {
    if (!m_block.empty())
        closeBlock();
    return std::move(m_logbook);
}

Logbook::Logbook(std::vector<LoggedGame> games) : Logbook(merged({}, std::move(games))) {}

void Logbook::admit(LoggedGame& game) {
    game.session = m_sessions.numberOf(game);
    m_highestId = std::max(m_highestId, game.id);
}

void Logbook::put(LoggedGame game) {
    const LoggedGame* old = find(game.id);
    if (!old && (m_games.empty() || playedEarlier(m_games.back(), game))) {
        admit(game);
        m_games.append(std::move(game));
    } else if (old && takesTheSamePlace(*old, game)) {
        replace(std::move(game));
    } else {
        *this = merged(*this, {std::move(game)});
    }
}

void Logbook::grade(std::int64_t id, const GradeSummary& summary, std::optional<bool> inTrouble) {
    if (const auto index = indexOf(id)) {
        LoggedGame game = m_games[*index];
        static_cast<GradeSummary&>(game) = summary;
        game.inTrouble = inTrouble.value_or(game.inTrouble);
        m_games.set(*index, std::move(game));
    }
}

void Logbook::replace(LoggedGame game) {
    if (const auto index = indexOf(game.id)) {
        game.session = m_games[*index].session;
        m_games.set(*index, std::move(game));
    }
}

void Logbook::edit(const std::vector<Entry>& entries) {
    std::map<std::string_view, const Entry*> byFingerprint;
    for (const Entry& entry : entries)
        byFingerprint[entry.fingerprint] = &entry;
    std::vector<LoggedGame> edited;
    for (const LoggedGame& game : m_games) {
        if (const auto found = byFingerprint.find(game.fingerprint); found != byFingerprint.end()) {
            static_cast<Entry&>(edited.emplace_back(game)) = *found->second;
            edited.back().id = game.id;
        }
    }
    if (edited.size() == 1)
        put(std::move(edited.front()));
    else
        *this = merged(*this, std::move(edited));
}

int SessionNumbers::numberOf(const Entry& game) {
    Open& session = m_byOwner[game.mine ? 1 : 0];
    const bool outside =
        session.number == 0 || game.startedAt - session.endedAt > Logbook::sessionGap;
    if (!game.isGame())
        return outside ? 0 : session.number;
    if (outside)
        session.number = ++m_sessions;
    session.endedAt = std::max(session.endedAt, game.endedAt);
    return session.number;
}

std::optional<std::size_t> Logbook::indexOf(std::int64_t id) const {
    if (id > m_highestId)
        return std::nullopt;
    for (std::size_t index = m_games.size(); index-- > 0;) {
        if (m_games[index].id == id)
            return index;
    }
    return std::nullopt;
}

const LoggedGame* Logbook::find(std::int64_t id) const {
    const auto index = indexOf(id);
    return index ? &m_games[*index] : nullptr;
}

Games Logbook::attemptsAt(std::string_view drillKey) const {
    Games attempts;
    for (const LoggedGame& game : m_games) {
        if (game.drill->key == drillKey && game.hasARecord() && !game.idle)
            attempts.push_back(&game);
    }
    return attempts;
}

const LoggedGame* Logbook::best(RuleSet rules, std::optional<nes::Region> region,
                                std::optional<int> startLevel, bool withReplay) const {
    const LoggedGame* best = nullptr;
    for (const LoggedGame& other : m_games) {
        if (other.startLevel == startLevel.value_or(other.startLevel) && other.setsBests() &&
            (!best || other.score > best->score) && other.drill->rules == rules &&
            other.drill->region == region && (other.hasReplay() || !withReplay))
            best = &other;
    }
    return best;
}

dx::Profile Logbook::profile(int number, std::int64_t launchedAt) const {
    dx::Profile profile;
    for (const LoggedGame& game : m_games) {
        if (game.power && game.mine && !game.doubtful && game.profile == number &&
            (number != 0 || game.startedAt >= launchedAt))
            profile.add(*game.power, game.lines);
    }
    return profile;
}

std::optional<double> medianOf(std::vector<double> values) {
    if (values.empty())
        return std::nullopt;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    if (values.size() % 2 == 1)
        return *middle;
    return (*middle + *std::max_element(values.begin(), middle)) / 2;
}

Summary summarise(std::span<const LoggedGame* const> games, bool withCutShort) {
    Summary summary;
    std::vector<double> scores;
    for (const LoggedGame* game : games) {
        summary.games += int(game->isGame());
        if (game->doubtful || !game->isListed())
            continue;
        summary.maxouts += game->isMaxout() ? 1 : 0;
        if (game->isMatch() && !game->cutShort()) {
            ++summary.matches;
            summary.matchesWon += game->roundsWon > game->roundsLost ? 1 : 0;
        }
        if (const auto time = game->raceTime())
            summary.fastest = std::min(summary.fastest.value_or(*time), *time);
        summary.judged += int(game->succeeded().has_value());
        summary.survived += int(game->succeeded().value_or(false));
        summary.best = std::max(summary.best.value_or(0), game->score);
        if (game->isAveraged(withCutShort))
            scores.push_back(double(game->score));
    }
    if (!scores.empty())
        summary.mean = std::reduce(scores.begin(), scores.end()) / double(scores.size());
    summary.median = medianOf(std::move(scores));
    return summary;
}

} // namespace rightwell
