#include "modes/verdict.h"

#include "drills/chase.h"
#include "games/handheld_options.h"
#include "games/identity.h"
#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

/// The best that a full game has beaten, from one start level or from any. To beat 0 is no feat.
const LoggedGame* beatenBest(const LoggedGame& game, const Logbook& logbook,
                             std::optional<int> startLevel) {
    const LoggedGame* best = logbook.best(game.drill->rules, game.drill->region, startLevel);
    return game.setsBests() && best && best->score > 0 && game.score > best->score ? best : nullptr;
}

QString praiseFor(const LoggedGame& game, Measure measure, const Games& earlier,
                  const Logbook& logbook) {
    QStringList praise;
    if (measure == Measure::RaceTime) {
        const auto fastest = summarise(earlier).fastest;
        return game.raceTime() && fastest && game.raceTime() < fastest
                   ? Verdict::tr("New best time, down from %1.").arg(Words::raceTime(*fastest))
                   : QString();
    }
    const LoggedGame* fromLevel = beatenBest(game, logbook, game.startLevel);
    const auto drillBest = summarise(earlier).best;
    if (const LoggedGame* best = beatenBest(game, logbook, std::nullopt))
        praise << Verdict::tr("New personal best, up from %1.").arg(Words::number(best->score));
    else if (fromLevel)
        praise << Verdict::tr("New best from level %1, up from %2.")
                      .arg(Words::number(game.startLevel), Words::number(fromLevel->score));
    else if (!game.drill->fullGame && !game.drill->isChallenge() && drillBest &&
             game.score > drillBest)
        praise << Verdict::tr("New best at this drill, up from %1.").arg(Words::number(drillBest));
    return praise.join(' ');
}

/// What the game achieved, if anything, comes before how it ended.
QString titleOf(const LoggedGame& game, const Games& earlier, const Logbook& logbook) {
    if (game.isMaxout()) {
        const bool isFirst = std::ranges::none_of(logbook.games(), [&](const LoggedGame& other) {
            return other.isMaxout() && other.drill->rules == game.drill->rules;
        });
        return isFirst ? Verdict::tr("Your first maxout!") : Verdict::tr("Maxout!");
    }
    const auto fastest = summarise(earlier).fastest;
    if (game.drill->measure == Measure::RaceTime
            ? game.raceTime() && fastest && game.raceTime() < fastest
            : beatenBest(game, logbook, std::nullopt) != nullptr)
        return Verdict::tr("Personal best!");
    if (!game.survived.value_or(false))
        return Words::of(game.outcome);
    return game.drill->kind == DrillKind::Closer  ? Verdict::tr("Closed it out")
           : game.drill->kind == DrillKind::Chase ? Verdict::tr("Chased it down")
           : game.drill->kind == DrillKind::Dig   ? Verdict::tr("Dug out")
                                                  : Verdict::tr("Survived");
}

QString sessionSoFar(const LoggedGame& game, Measure measure, Games attempts,
                     const Logbook& logbook) {
    const auto latest =
        std::find_if(logbook.games().rbegin(), logbook.games().rend(),
                     [](const Entry& entry) { return entry.mine && entry.isGame(); });
    const bool continues =
        latest != logbook.games().rend() && game.startedAt - latest->endedAt <= Logbook::sessionGap;
    std::erase_if(attempts, [&](const LoggedGame* other) {
        return !continues || other->session != latest->session;
    });
    if (attempts.empty())
        return Verdict::tr("Your first go at this drill this session.");
    if (measure == Measure::RaceTime) {
        attempts.push_back(&game);
        const auto fastest = summarise(attempts).fastest;
        return fastest ? Verdict::tr("Fastest this session: %1.").arg(Words::raceTime(*fastest))
                       : QString();
    }
    if (game.drill->isChallenge()) {
        attempts.push_back(&game);
        const Summary summary = summarise(attempts);
        return Verdict::tr("This session: %1 of %2.").arg(summary.survived).arg(summary.judged);
    }
    const auto place = 1 + std::ranges::count_if(attempts, [&game](const LoggedGame* other) {
                           return other->score > game.score;
                       });
    attempts.push_back(&game);
    const Summary summary = summarise(attempts);
    QString text = Verdict::tr("This session: place %1 of %2, median %3.")
                       .arg(place)
                       .arg(summary.games)
                       .arg(Words::rounded(summary.median));
    if (summary.judged > 0)
        text += ' ' + Verdict::tr("Survived %1 of %2.").arg(summary.survived).arg(summary.judged);
    return text;
}

} // namespace

Verdict Verdict::of(const LiveGame& game, const Logbook& logbook, std::int64_t now,
                    std::int64_t launchedAt) {
    const Figures figures = game.playthrough().figures();
    const Setup& setup = game.setup();
    const Drill drill = Drill::of(setup);
    LoggedGame logged{{}, figures, {}};
    logged.startedAt = game.startedAt();
    logged.endedAt = now;
    logged.drill = drill;
    logged.outcome = game.playthrough().ending().value_or(Outcome::Abandoned);
    const Games earlier = logbook.attemptsAt(drill.key);

    Verdict verdict;
    verdict.title = titleOf(logged, earlier, logbook);
    verdict.celebrates = verdict.title != Words::of(logged.outcome) && !game.game().crashed();
    if (game.game().crashed())
        verdict.title = tr("Crashed, by TetrisGYM's estimate");
    else if (drill.kind == DrillKind::Dig && !verdict.celebrates &&
             logged.outcome == Outcome::Finished)
        verdict.title = tr("Out of lines");
    verdict.praise = praiseFor(logged, drill.measure, earlier, logbook);
    if (logged.hasARecord() && !logged.idle)
        verdict.session = sessionSoFar(logged, drill.measure, earlier, logbook);
    verdict.lines = {{tr("Score"), Words::number(figures.score)}};
    if (figures.startScore > 0)
        verdict.lines.append(
            {tr("Earned"), Words::signedNumber(figures.score - figures.startScore)});
    if (drill.kind == DrillKind::Closer && figures.score < nes::maxout)
        verdict.lines.append({tr("Short of a maxout"), Words::number(nes::maxout - figures.score)});
    if (drill.kind == DrillKind::Chase)
        verdict.lines.append({tr("Against your rival"),
                              Words::signedNumber(figures.score - Chase(setup).rivalScore())});
    if (drill.kind == DrillKind::Dig)
        verdict.lines = {{tr("Lines"), Words::number(figures.lines - figures.startLines)},
                         {tr("Holes left"), Words::number(game.game().well().holes())}};
    if (figures.bonus > 0)
        verdict.lines.append(
            {tr("With the bonus"), Words::number(figures.score + figures.bonus.value_or(0))});
    verdict.lines += Report::splits(figures);
    if (logged.raceTime())
        verdict.lines.prepend({tr("Time"), Words::raceTime(figures.duration)});
    else
        verdict.lines.append({tr("Time"), Words::duration(figures.duration)});
    if (!drill.isChallenge() || (drill.kind == DrillKind::Closer && verdict.celebrates))
        verdict.add(game.game().celebration(figures));
    if (figures.power)
        verdict.addPower(logbook.profile(setup.get(keys::profile), launchedAt), figures);
    return verdict;
}

void Verdict::add(const Celebration& celebration) {
    ending = celebration.ending;
    const Ending shown = ending.value_or(Ending{});
    switch (celebration.kind) {
    case Celebration::Kind::None: break;
    case Celebration::Kind::RocketMissed:
        endingName =
            tr("No rocket: the first is at %1").arg(Words::number(celebration.firstRocketAt));
        break;
    case Celebration::Kind::Rocket: endingName = Words::of(shown.rocket); break;
    case Celebration::Kind::Bonus:
        endingName = tr("Bonus: %1").arg(Words::number(shown.bonus));
        break;
    case Celebration::Kind::Band: endingName = tr("A band of %1").arg(shown.band); break;
    }
    if (!celebration.breakdown)
        return;
    const Celebration::Breakdown& points = *celebration.breakdown;
    const std::array sizes{tr("Singles"), tr("Doubles"), tr("Triples"), tr("Tetrises")};
    for (int size = 1; size <= 4; ++size)
        lines.insert(size - 1,
                     {QString("%1 × %2").arg(sizes[size - 1]).arg(points.clears[size]),
                      Words::number(points.clears[size] * clearPoints(size, points.level))});
    lines.insert(4, {tr("Drops"), Words::number(points.dropPoints)});
}

void Verdict::addPower(dx::Profile profile, const Figures& figures) {
    if (!figures.power)
        return;
    const int before = profile.power;
    profile.add(*figures.power, figures.lines);
    lines += QList<Report::Line>{
        {tr("Lines"), Words::number(figures.lines)},
        {tr("This game's Power"), Words::number(figures.power)},
        {tr("Your Power"), QString("%1 (%2)").arg(Words::number(profile.power),
                                                  Words::signedNumber(profile.power - before))}};
}

Verdict Verdict::ofMatch(const LiveGame& game, const Logbook& logbook) {
    const Figures figures = game.playthrough().figures();
    const bool won = figures.roundsWon > figures.roundsLost;
    RivalRecord record = recordAgainst(game.setup(), logbook);
    Verdict verdict;
    if (game.playthrough().match())
        verdict.lines = {
            {tr("Rounds"), Words::number(figures.roundsWon), Words::number(figures.roundsLost)}};
    if (!game.over())
        return verdict;
    ++(won ? record.won : record.lost);
    verdict.title = RivalWords::winner(won ? 0 : 1, record.rival);
    verdict.celebrates = won && record.rival.opponent != Opponent::Player;
    verdict.session = RivalWords::of(record);
    return verdict;
}

} // namespace rightwell
