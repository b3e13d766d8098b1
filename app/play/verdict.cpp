#include "play/verdict.h"

#include "replay/snapshot.h"
#include "text/words.h"

namespace rightwell {
namespace {

QString praiseFor(const LoggedGame& game, const Games& earlier, const Logbook& logbook) {
    QStringList praise;
    if (game.fullGame && game.score >= nes::maxout)
        praise << Verdict::tr("Maxout!");
    const LoggedGame* best = logbook.best(game.game, game.region, game.startLevel);
    const auto drillBest = summarise(earlier).best;
    if (game.fullGame && best && game.score > best->score)
        praise << Verdict::tr("New personal best, up from %1.").arg(Words::number(best->score));
    else if (!game.fullGame && drillBest && game.score > drillBest)
        praise << Verdict::tr("New best at this drill, up from %1.").arg(Words::number(drillBest));
    return praise.join(' ');
}

QString sessionSoFar(const LoggedGame& game, Games attempts, const Logbook& logbook) {
    const auto latest =
        std::find_if(logbook.games().rbegin(), logbook.games().rend(), std::mem_fn(&Entry::mine));
    const bool continues =
        latest != logbook.games().rend() && game.startedAt - latest->endedAt <= Logbook::sessionGap;
    std::erase_if(attempts, [&](const LoggedGame* other) {
        return !continues || other->session != latest->session;
    });
    if (attempts.empty())
        return Verdict::tr("Your first go at this drill this session.");
    const auto place = 1 + std::ranges::count_if(attempts, [&game](const LoggedGame* other) {
                           return other->score > game.score;
                       });
    attempts.push_back(&game);
    const Summary summary = summarise(attempts);
    QString text = Verdict::tr("This session: score %1 of %2, median %3.")
                       .arg(place)
                       .arg(summary.games)
                       .arg(Words::rounded(summary.median));
    if (summary.judged > 0)
        text += ' ' + Verdict::tr("Survived %1 of %2.").arg(summary.survived).arg(summary.judged);
    return text;
}

} // namespace

Verdict Verdict::of(const LiveGame& game, const Logbook& logbook, std::int64_t now) {
    const Figures figures = game.playthrough().figures();
    const Setup& setup = game.setup();
    LoggedGame logged;
    logged.startedAt = game.startedAt();
    logged.endedAt = now;
    logged.region = setup.value("region");
    logged.fullGame = isFullGame(setup);
    logged.outcome = game.playthrough().ending().value_or(Outcome::Abandoned);
    logged.startLevel = figures.startLevel;
    logged.score = figures.score;
    logged.survived = figures.survived;
    const Games earlier = logbook.attemptsAt(drillKey(setup));

    Verdict verdict;
    verdict.title = figures.survived.value_or(false) ? tr("Survived") : Words::of(logged.outcome);
    if (snapshotOf(game.playthrough()).crashed)
        verdict.title = tr("Crashed, by TetrisGYM's estimate");
    verdict.praise = praiseFor(logged, earlier, logbook);
    verdict.session = sessionSoFar(logged, earlier, logbook);
    verdict.lines = {{tr("Score"), Words::number(figures.score)}};
    if (figures.startScore > 0)
        verdict.lines.append(
            {tr("Earned"), Words::signedNumber(figures.score - figures.startScore)});
    if (figures.bonus > 0)
        verdict.lines.append(
            {tr("With the bonus"), Words::number(figures.score + figures.bonus.value_or(0))});
    verdict.lines += Report::splits(figures);
    verdict.lines.append({tr("Time"), Words::duration(figures.duration)});

    const nes::Rocket rocket = nes::rocketFor(figures.score);
    if (!figures.bonus) {
        verdict.endingName = rocket == nes::Rocket::None
                                 ? tr("No rocket: the first is at %1").arg(Words::number(30'000))
                                 : Words::of(rocket);
        if (rocket != nes::Rocket::None)
            verdict.ending = Ending{rocket, {}, figures.score};
    } else if (logged.outcome == Outcome::Finished || figures.bonus > 0) {
        verdict.ending = Ending{nes::Rocket::None, figures.bonus, figures.score};
        verdict.endingName = tr("Bonus: %1").arg(Words::number(figures.bonus));
    }
    return verdict;
}

Verdict Verdict::of(const QualifierRun& run, FrameClock::Time now) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(run.timeLeft(now));
    Verdict verdict;
    verdict.title =
        run.over ? tr("Qualifier result") : tr("%1 left").arg(Words::duration(left.count() * 1000));
    if (!run.over && left.count() == 0)
        verdict.praise = tr("Time is up. This game may finish.");
    verdict.lines = {{tr("Maxouts"), Words::number(run.result.maxouts)},
                     {tr("Kicker"), Words::number(run.result.kicker)},
                     {tr("Games"), Words::number(run.result.games)}};
    verdict.session = tr("A maxout is %1 or more. The kicker is your best score below that.")
                          .arg(Words::number(run.terms.bar));
    return verdict;
}

} // namespace rightwell
