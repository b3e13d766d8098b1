#include "text/today_words.h"

#include "drills/pace.h"
#include "learning/rule_figures.h"
#include "review/habits.h"
#include "text/coach_words.h"
#include "text/words.h"

#include <cmath>

#include <QLocale>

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
    return chance >= likely ? Words::chance(chance) : tr("1 in %1").arg(roughly(1 / chance));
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

QString TodayWords::of(const Budget& budget) {
    const auto points = CoachWords::roughly;
    return tr("You usually score %1. Of the %2 that you lack, %3 go to dying early, %4 to burns "
              "before the transition and %5 to burns after it.")
        .arg(Words::number(budget.usual), points(budget.gap()), points(budget.dyingEarly),
             points(budget.burnsBefore), points(budget.burnsAfter));
}

QString TodayWords::of(const Weakness& weakness) {
    QString name = CoachWords::nameOf(weakness.habit);
    if (weakness.left)
        name = (*weakness.left ? tr("%1 on the left") : tr("%1 on the right")).arg(name);
    if (weakness.fast)
        name = (*weakness.fast ? tr("%1, from level 19") : tr("%1, before level 19")).arg(name);
    return name;
}

QString TodayWords::ruleOf(Habit habit, coach::Hands hands, nes::Region region, int level) {
    const QString rule = Words::of(coach::typeOf(habit).rule);
    QStringList parts;
    for (const RuleFigure& figure : figuresOfRule(habit, hands, region, level))
        parts << tr("%1 on level %2").arg(figure.value).arg(figure.level);
    if (parts.isEmpty())
        return rule;
    const QString figures = QLocale().createSeparatedList(parts);
    const QString speed = CoachWords::speedOf(hands);
    switch (habit) {
    case Habit::HighMiddle:
        return rule + ' ' +
               tr("With %1, a long bar gets to the right over this many rows: %2.")
                   .arg(speed, figures);
    case Habit::StartingLate:
        return rule + ' ' + tr("You lose a row in this many frames: %1.").arg(figures);
    case Habit::MissingTucks:
        return rule + ' ' + tr("A tuck allows this many frames: %1.").arg(figures);
    default:
        return rule + ' ' +
               tr("With %1, a long bar gets to the left over this many rows: %2.")
                   .arg(speed, figures);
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
    // Where nearly all of it is in one place, the name says so.
    if (weakness.shareFast && !weakness.fast)
        sentences << tr("%1 of that is from level 19 on.").arg(Words::percent(weakness.shareFast));
    if (weakness.shareLeft && !weakness.left)
        sentences << tr("%1 of it is on the left.").arg(Words::percent(weakness.shareLeft));
    return sentences.join(' ');
}

QString TodayWords::of(const RoutineStep& step) {
    if (step.kind == RoutineStep::Kind::DuePositions)
        return tr("Solve my mistakes") + QStringLiteral(" · ") + tr("those that are due");
    if (step.kind == RoutineStep::Kind::Examples)
        return tr("Solve my mistakes") + QStringLiteral(" · ") + CoachWords::nameOf(step.habit);
    if (step.kind == RoutineStep::Kind::Lesson)
        return step.habit == Habit::None
                   ? tr("Your next lesson")
                   : tr("Lesson") + QStringLiteral(" · ") + CoachWords::nameOf(step.habit);
    if (step.kind == RoutineStep::Kind::Puzzles)
        return tr("Puzzles") + (step.habit == Habit::None
                                    ? QString()
                                    : QStringLiteral(" · ") + CoachWords::nameOf(step.habit));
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
