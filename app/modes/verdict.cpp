#include "modes/verdict.h"

#include "games/handheld_options.h"
#include "games/identity.h"
#include "logbook/attempt_result.h"
#include "text/crash_words.h"
#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

QString praiseFor(const AttemptResult::BeatenBest& best, int startLevel) {
    using enum AttemptResult::BeatenBest::Kind;
    const QString before = Words::number(best.before);
    switch (best.kind) {
    case Overall: return Verdict::tr("New personal best, up from %1.").arg(before);
    case FromLevel:
        return Verdict::tr("New best from level %1, up from %2.")
            .arg(Words::number(startLevel), before);
    case AtDrill: return Verdict::tr("New best at this drill, up from %1.").arg(before);
    case RaceTime: break;
    }
    return Verdict::tr("New best time, down from %1.").arg(Words::raceTime(best.before));
}

/// What the game achieved, if anything, comes before how it ended.
QString titleOf(AttemptResult::Feat feat, Outcome outcome, const Challenge& challenge) {
    using enum AttemptResult::Feat;
    switch (feat) {
    case FirstMaxout: return Verdict::tr("Your first maxout!");
    case Maxout: return Verdict::tr("Maxout!");
    case PersonalBest: return Verdict::tr("Personal best!");
    case ReachedAim:
        return challenge.reached ? Words::of(challenge.reached) : Verdict::tr("Survived");
    case None: break;
    }
    return challenge.ranOut && outcome == Outcome::Finished ? Words::of(challenge.ranOut)
                                                            : Words::of(outcome);
}

QString sessionSoFar(const AttemptResult::Session& session, const Drill& drill) {
    const Summary& summary = session.summary;
    if (session.attempts == 1)
        return {};
    if (drill.type->measure == Measure::RaceTime)
        return summary.fastest
                   ? Verdict::tr("Fastest this session: %1.").arg(Words::raceTime(*summary.fastest))
                   : QString();
    if (drill.isChallenge())
        return Verdict::tr("This session: %1 of %2.").arg(summary.survived).arg(summary.judged);
    QString text = Verdict::tr("This session: place %1 of %2, median %3.")
                       .arg(session.place)
                       .arg(summary.games)
                       .arg(Words::rounded(summary.median));
    if (summary.judged > 0)
        text += ' ' + Verdict::tr("Survived %1 of %2.").arg(summary.survived).arg(summary.judged);
    return text;
}

QList<Report::Line> scoreLinesOf(const LiveGame& game, const Figures& figures,
                                 const Challenge& challenge) {
    QList<Report::Line> lines;
    if (challenge.isScored)
        lines.append({Verdict::tr("Score"), Words::number(figures.score)});
    if (challenge.isScored && figures.startScore > 0)
        lines.append(
            {Verdict::tr("Earned"), Words::signedNumber(figures.score - figures.startScore)});
    if (challenge.figures) {
        const Challenge::End end{figures.score, figures.lines - figures.startLines,
                                 game.game().well().holes()};
        for (const Challenge::Figure& figure : challenge.figures(game.setup(), end))
            lines.append({Words::of(figure.label), figure.isSigned
                                                       ? Words::signedNumber(figure.value)
                                                       : Words::number(figure.value)});
    }
    if (figures.bonus > 0)
        lines.append({Verdict::tr("With the bonus"),
                      Words::number(figures.score + figures.bonus.value_or(0))});
    return lines;
}

/// How a game stands among the player's others.
Verdict verdictOn(const LoggedGame& game, const Logbook& logbook) {
    const AttemptResult result = AttemptResult::of(game, logbook);
    Verdict verdict;
    verdict.celebrates = result.feat != AttemptResult::Feat::None;
    verdict.title =
        titleOf(result.feat, game.outcome, game.drill->type->challenge.value_or(Challenge{}));
    if (result.beatenBest && result.feat == AttemptResult::Feat::PersonalBest &&
        result.beatenBest->kind == AttemptResult::BeatenBest::Kind::Overall)
        verdict.praise =
            Verdict::tr("It is up from %1.").arg(Words::number(result.beatenBest->before));
    else if (result.beatenBest)
        verdict.praise = praiseFor(*result.beatenBest, game.startLevel);
    if (result.session)
        verdict.session = sessionSoFar(*result.session, *game.drill);
    return verdict;
}

} // namespace

Verdict Verdict::ofWatched(const GameRecord& game, const Logbook& logbook) {
    Verdict verdict = verdictOn({game.entry, game.figures, {}}, logbook);
    verdict.lines = QList<Report::Line>{{tr("Score"), Words::number(game.figures.score)}} +
                    Report::splits(game.figures);
    if (game.entry.doubtful)
        verdict.session = tr("Part of this game could not be made out, so it sets no record.");
    return verdict;
}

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
    const Challenge challenge = drill.type->challenge.value_or(Challenge{});

    Verdict verdict = verdictOn(logged, logbook);
    if (game.game().crashed()) {
        verdict.celebrates = false;
        verdict.title = tr("Crashed, by TetrisGYM's estimate");
    }
    const NesGame* cartridge = game.game().nes();
    if (cartridge && cartridge->state().overruns.losing == nes::Overrun::Crash) {
        verdict.title = tr("Crashed");
        verdict.lesson = CrashWords::of(cartridge->state().overruns.work);
    }
    verdict.lines = scoreLinesOf(game, figures, challenge);
    if (cartridge && cartridge->trainers().get<Rebirth>())
        verdict.lines.append(
            {tr("Crashes dodged"), Words::number(cartridge->trainers().get<Rebirth>()->dodged())});
    verdict.lines += Report::splits(figures);
    if (logged.raceTime())
        verdict.lines.prepend({tr("Time"), Words::raceTime(figures.duration)});
    else
        verdict.lines.append({tr("Time"), Words::duration(figures.duration)});
    // A game that begins on a score has not earned that score's rocket.
    if (drill.isChallenge() ? challenge.earnsTheRocket && verdict.celebrates : !drill.isTakeover())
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

Verdict Verdict::againstRival(const LiveGame& game, const Logbook& logbook) {
    const Figures figures = game.playthrough().figures();
    const bool won = figures.roundsWon > figures.roundsLost;
    RivalRecord record = recordAgainst(game.setup(), logbook);
    ++(won ? record.won : record.lost);
    Verdict verdict;
    verdict.title = RivalWords::winner(won ? 0 : 1, record.rival);
    verdict.celebrates = won && record.rival.opponent != Opponent::Player;
    verdict.session = RivalWords::of(record);
    return verdict;
}

Verdict Verdict::ofMatch(const LiveGame& game, const Logbook& logbook) {
    const Figures figures = game.playthrough().figures();
    Verdict verdict = game.over() ? againstRival(game, logbook) : Verdict();
    verdict.lines = {
        {tr("Rounds"), Words::number(figures.roundsWon), Words::number(figures.roundsLost)}};
    return verdict;
}

} // namespace rightwell
