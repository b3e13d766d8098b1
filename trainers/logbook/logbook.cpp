#include "logbook/logbook.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rightwell {
namespace {

bool playedEarlier(const LoggedGame& a, const LoggedGame& b) {
    return std::pair(a.startedAt, a.id) < std::pair(b.startedAt, b.id);
}

} // namespace

Logbook::Logbook(std::vector<LoggedGame> games) : m_games(std::move(games)) {
    if (!std::ranges::is_sorted(m_games, playedEarlier))
        std::ranges::sort(m_games, playedEarlier);
    numberSessions();
}

void Logbook::put(LoggedGame game) {
    std::erase_if(m_games, [&game](const LoggedGame& other) { return other.id == game.id; });
    const auto place = std::ranges::upper_bound(m_games, game, playedEarlier);
    m_games.insert(place, std::move(game));
    numberSessions();
}

void Logbook::grade(std::int64_t id, const ReportCard& card) {
    if (const LoggedGame* game = find(id))
        static_cast<ReportCard&>(m_games[std::size_t(game - m_games.data())]) = card;
}

void Logbook::replace(LoggedGame game) {
    if (const LoggedGame* old = find(game.id)) {
        game.session = old->session;
        m_games[std::size_t(old - m_games.data())] = std::move(game);
    }
}

void Logbook::edit(const std::vector<Entry>& entries) {
    std::map<std::string_view, const Entry*> byFingerprint;
    for (const Entry& entry : entries)
        byFingerprint[entry.fingerprint] = &entry;
    for (LoggedGame& game : m_games) {
        if (const auto found = byFingerprint.find(game.fingerprint); found != byFingerprint.end()) {
            const std::int64_t id = game.id;
            static_cast<Entry&>(game) = *found->second;
            game.id = id;
        }
    }
    *this = Logbook(std::move(m_games));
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

void Logbook::numberSessions() {
    SessionNumbers sessions;
    for (LoggedGame& game : m_games)
        game.session = sessions.numberOf(game);
}

const LoggedGame* Logbook::find(std::int64_t id) const {
    const auto found = std::find_if(m_games.rbegin(), m_games.rend(),
                                    [id](const LoggedGame& game) { return game.id == id; });
    return found == m_games.rend() ? nullptr : &*found;
}

Games Logbook::attemptsAt(std::string_view drillKey) const {
    Games attempts;
    for (const LoggedGame& game : m_games) {
        if (game.drillKey == drillKey && game.hasARecord())
            attempts.push_back(&game);
    }
    return attempts;
}

const LoggedGame* Logbook::best(std::string_view game, std::string_view region,
                                int startLevel) const {
    const LoggedGame* best = nullptr;
    for (const LoggedGame& other : m_games) {
        if (other.startLevel == startLevel && other.setsBests() &&
            (!best || other.score > best->score) && other.game == game && other.region == region)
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
        if (!game->isGame())
            continue;
        ++summary.games;
        if (game->doubtful)
            continue;
        summary.maxouts += game->isMaxout() ? 1 : 0;
        if (game->isMatch() && !game->cutShort()) {
            ++summary.matches;
            summary.matchesWon += game->roundsWon > game->roundsLost ? 1 : 0;
        }
        if (const auto time = game->raceTime())
            summary.fastest = std::min(summary.fastest.value_or(*time), *time);
        summary.judged += game->survived ? 1 : 0;
        summary.survived += game->survived.value_or(false) ? 1 : 0;
        summary.best = std::max(summary.best.value_or(0), game->score);
        if (withCutShort || game->complete())
            scores.push_back(double(game->score));
    }
    if (!scores.empty())
        summary.mean = std::reduce(scores.begin(), scores.end()) / double(scores.size());
    summary.median = medianOf(std::move(scores));
    return summary;
}

void QualifierResult::add(std::int64_t score, std::int64_t bar) {
    ++games;
    if (score >= bar)
        ++maxouts;
    else
        kicker = std::max(kicker.value_or(0), score);
}

} // namespace rightwell
