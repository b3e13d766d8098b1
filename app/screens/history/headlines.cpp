#include "screens/history/headlines.h"

#include "logbook/recent_form.h"
#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell {

HeadlineCard::Content Headlines::progress(const Selection& selection) {
    constexpr std::size_t gamesInTrend = 300;
    Games scored;
    std::ranges::copy_if(selection.games, std::back_inserter(scored), [&](const LoggedGame* game) {
        return selection.counts(*game) && selection.comparable(*game) && selection.averaged(*game);
    });
    const auto [latest, before] = RecentForm::scoresOf(scored, selection.withCutShort);
    if (!latest.median)
        return {};
    HeadlineCard::Content card{tr("Are you improving?"), Words::rounded(latest.median)};
    card.lines << tr("Median of your last %n game(s)", nullptr, latest.games);
    if (before.median)
        card.lines << tr("%1 on the %2 before")
                          .arg(Words::signedNumber(std::llround(*latest.median) -
                                                   std::llround(*before.median)))
                          .arg(before.games);
    const auto survival = RecentForm::successesOf(selection.games, [&](const LoggedGame& game) {
        return selection.survivedTransition(game);
    });
    if (survival.latest.tries > 0)
        card.lines << tr("Transitions survived: %1 of the last %2")
                          .arg(survival.latest.made)
                          .arg(survival.latest.tries);
    Points scores;
    for (const LoggedGame* game : std::span(scored).last(std::min(scored.size(), gamesInTrend)))
        scores.push_back({double(scores.size()), double(game->score)});
    if (scores.size() >= RecentForm::gamesCompared / 2)
        card.trend = rollingMedian(scores);
    return card;
}

HeadlineCard::Content Headlines::bests(const Selection& selection) {
    constexpr std::size_t levelsShown = 3;
    std::map<int, const LoggedGame*> byLevel;
    int maxouts = 0;
    for (const LoggedGame* game : selection.games) {
        if (!game->setsBests() || game->drill->rules != selection.rules)
            continue;
        const LoggedGame*& best = byLevel[game->startLevel];
        best = !best || game->score > best->score ? game : best;
        maxouts += int(game->isMaxout());
    }
    Games bests;
    for (const auto& level : byLevel)
        bests.push_back(level.second);
    if (bests.empty())
        return {};
    std::ranges::stable_sort(bests, std::greater{}, &LoggedGame::score);
    bests.resize(std::min(bests.size(), levelsShown + 1));
    HeadlineCard::Content card{selection.rules == Selection().rules
                                   ? tr("Your best full game")
                                   : tr("Your best on %1").arg(Words::of(selection.rules)),
                               Words::number(bests.front()->score)};
    card.lines << tr("From level %1, on %2")
                      .arg(bests.front()->startLevel)
                      .arg(Words::date(bests.front()->startedAt));
    if (maxouts > 0)
        card.lines << tr("%n maxout(s)", nullptr, maxouts);
    for (const LoggedGame* best : std::span(bests).subspan(1))
        card.lines << tr("From level %1: %2").arg(best->startLevel).arg(Words::number(best->score));
    return card;
}

Games Headlines::gamesOfLastSession(const Selection& selection) {
    Games games;
    for (auto game = selection.games.rbegin(); game != selection.games.rend(); ++game) {
        if (!(*game)->isGame() || (!(*game)->mine && selection.anyMine))
            continue;
        if (!games.empty() && (*game)->session != games.front()->session)
            break;
        games.push_back(*game);
    }
    std::ranges::reverse(games);
    return games;
}

HeadlineCard::Content Headlines::lastSession(const Selection& selection) {
    const Games games = gamesOfLastSession(selection);
    if (games.empty())
        return {};
    const Summary summary = selection.summary(games);
    HeadlineCard::Content card{tr("Last session") + QStringLiteral(" · ") +
                                   Words::date(games.front()->startedAt),
                               tr("%Ln game(s)", nullptr, summary.games)};
    if (summary.median)
        card.lines << tr("Best %1, median %2")
                          .arg(Words::number(summary.best), Words::rounded(summary.median));
    if (const QString deaths = deathsIn(games, 2); !deaths.isEmpty())
        card.lines << deaths;
    constexpr std::size_t mostBars = 60;
    for (const LoggedGame* game : std::span(games).last(std::min(games.size(), mostBars))) {
        if (selection.comparable(*game) && !game->idle)
            card.trend.push_back({double(card.trend.size()), double(game->score)});
    }
    card.hasBars = true;
    return card;
}

QString Headlines::deathsIn(const Games& games, qsizetype most) {
    std::vector<Death> causes;
    for (const LoggedGame* game : games) {
        if (!game->survived.value_or(false) && !game->drill->isTakeover())
            causes.push_back(game->death());
    }
    return DebriefWords::tally(causes).mid(0, most).join(", ");
}

} // namespace rightwell
