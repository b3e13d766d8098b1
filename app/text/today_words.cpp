#include "text/today_words.h"

#include "drills/pace.h"
#include "text/coach_words.h"
#include "text/words.h"

#include <cmath>

namespace rightwell {
namespace {

/// A smaller chance is mostly the method's guesswork.
constexpr double leastShown = 1e-4;
/// From this chance up a percentage is shown, since "1 in 2" or "1 in 3" is too coarse.
constexpr double likely = 0.3;

QString roughly(double number) {
    const double unit = number < 100 ? 1 : std::pow(10, std::floor(std::log10(number)) - 1);
    return Words::rounded(std::round(number / unit) * unit);
}

} // namespace

QString TodayWords::of(const Goal& goal) {
    switch (goal.kind) {
    case Goal::Kind::Score: return tr("%1 points").arg(Words::number(goal.score));
    case Goal::Kind::Qualifier:
        return tr("%n maxout(s) in a two-hour qualifier", nullptr, goal.maxouts);
    case Goal::Kind::Maxout: break;
    }
    return tr("a maxout");
}

QString TodayWords::odds(double chance) {
    if (chance < leastShown)
        return tr("almost none");
    return chance >= likely ? Words::percent(std::min(chance, 0.99))
                            : tr("1 in %1").arg(roughly(1 / chance));
}

QString TodayWords::headline(const Goal& goal, const std::optional<GoalChance>& chance) {
    if (!chance)
        return tr("Too few games to say");
    if (chance->chance < leastShown)
        return tr("Out of reach for now");
    const bool isQualifier = goal.kind == Goal::Kind::Qualifier;
    if (chance->chance >= likely)
        return (isQualifier ? tr("About %1 of qualifiers") : tr("About %1 of games"))
            .arg(odds(chance->chance));
    return (isQualifier ? tr("About 1 qualifier in %1") : tr("About 1 game in %1"))
        .arg(roughly(1 / chance->chance));
}

QString TodayWords::details(const std::optional<GoalChance>& chance) {
    if (!chance)
        return tr("Your chance appears after %1 full games or Transition attempts.")
            .arg(MaxoutChance::fewestGames);
    if (chance->chance < leastShown)
        return tr("A nearer goal will show your progress better.");
    QStringList sentences{
        tr("From level %1, probably between %2 and %3.")
            .arg(QString::number(chance->startLevel), odds(chance->low), odds(chance->high))};
    sentences << (chance->hours < 1.5
                      ? tr("That is roughly %1 minutes of play.")
                            .arg(roughly(5 * std::ceil(12 * chance->hours)))
                      : tr("That is roughly %1 hours of play.").arg(roughly(chance->hours)));
    if (chance->aMonthAgo)
        sentences << tr("A month ago: %1.").arg(odds(*chance->aMonthAgo));
    return sentences.join(' ');
}

QString TodayWords::nameOf(Cause weakness) {
    switch (weakness) {
    case Cause::Short: return tr("Stopping short");
    case Cause::Overshoot: return tr("Tapping too far");
    case Cause::WrongTurn: return tr("Wrong turns");
    case Cause::Late: return tr("Starting late");
    case Cause::DasLost: return tr("Losing DAS");
    case Cause::MissedTuck: return tr("Missed tucks");
    case Cause::TooHigh: return tr("Burns put off");
    default: return tr("Poor choices");
    }
}

QString TodayWords::of(const Weakness& weakness) {
    QString name = nameOf(weakness.cause);
    if (weakness.left)
        name = (*weakness.left ? tr("%1 on the left") : tr("%1 on the right")).arg(name);
    if (weakness.fast)
        name = (*weakness.fast ? tr("%1, from level 19") : tr("%1, before level 19")).arg(name);
    return name;
}

QString TodayWords::adviceOn(Cause weakness) {
    switch (weakness) {
    case Cause::Short:
        return tr("The piece lands before it is as far out as you meant. Keep that side lower, or "
                  "get there faster.");
    case Cause::Overshoot:
        return tr("The piece goes one column past its place. Count the taps before it appears.");
    case Cause::WrongTurn:
        return tr("The piece is in the right column, turned the wrong way. Decide on the turn "
                  "while it is still in the next box.");
    case Cause::Late:
        return tr("The presses are right, but begin too late. Decide during the wait before the "
                  "piece appears.");
    case Cause::DasLost:
        return tr("A piece needs a charge that an earlier tap threw away. Recharge against a wall "
                  "or the stack.");
    case Cause::MissedTuck:
        return tr("A tuck or a spin is tried and mistimed. Practise the timing, or choose a "
                  "plainer place.");
    case Cause::TooHigh:
        return tr("You build on where a burn would keep the stack safe. Take the burn sooner.");
    default:
        return tr("The piece goes where you send it, and a clearly better place was within reach.");
    }
}

QString TodayWords::details(const Weakness& weakness) {
    const auto points = [](double some) { return CoachWords::roughly(std::llround(some)); };
    QStringList sentences{
        tr("It happens %1 times a game, and costs about %2 points.")
            .arg(Words::rounded(weakness.timesAGame, 1), points(weakness.pointsAGame))};
    if (weakness.pointsBefore)
        sentences << tr("In the games before your latest %1, it cost %2.")
                         .arg(Weakness::latestGames)
                         .arg(points(*weakness.pointsBefore));
    if (weakness.shareFast)
        sentences << tr("Share from level 19 on: %1.").arg(Words::percent(weakness.shareFast));
    if (weakness.shareLeft)
        sentences << tr("Share on the left: %1.").arg(Words::percent(weakness.shareLeft));
    return sentences.join(' ');
}

QString TodayWords::of(const RoutineStep& step) {
    if (step.kind == RoutineStep::Kind::DuePositions)
        return tr("Positions that are due");
    if (step.kind == RoutineStep::Kind::Examples)
        return tr("Your own positions: %1").arg(nameOf(step.cause));
    const Drill drill = Drill::of(step.setup);
    QStringList parts{Words::drill(drill)};
    const Option* trainer = drill.type->isTrainer ? optionNamed(drill.kindName) : nullptr;
    if (trainer && trainer->range && trainer->range->least != trainer->range->most)
        parts << Words::value(*trainer, step.setup.textOf(trainer->key));
    if (drill.hasStartLevel())
        parts << tr("level %1").arg(step.setup.get(keys::startLevel));
    if (step.adapts)
        parts << tr("adapts to you");
    if (step.setup.has(keys::paceBest))
        parts << tr("against your best");
    return parts.join(QStringLiteral(" · "));
}

QString TodayWords::minutes(int count) {
    return tr("%1 min").arg(count);
}

} // namespace rightwell
