#include "text/debrief_words.h"

#include "engine/misses.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

QString DebriefWords::of(Cause cause) {
    switch (cause) {
    case Cause::Short: return tr("Stopped short");
    case Cause::Overshoot: return tr("Too far");
    case Cause::WrongTurn: return tr("Wrong turn");
    case Cause::Late: return tr("Late start");
    case Cause::DasLost: return tr("Lost DAS");
    case Cause::MissedTuck: return tr("Missed tuck");
    case Cause::Choice: return tr("Poor choice");
    case Cause::Drought: return tr("Drought");
    case Cause::TooHigh: return tr("Too high");
    case Cause::Decline: return tr("Slow decline");
    case Cause::KillScreen: return tr("Killscreen");
    case Cause::GaveUp: return tr("Gave up");
    case Cause::Unknown: return tr("Not known");
    case Cause::None: break;
    }
    return {};
}

QString DebriefWords::whatHappenedTo(const coach::Grade& grade) {
    const QChar piece(letterOf(grade.played.piece));
    switch (grade.cause) {
    case Cause::Short:
        return (coach::isOnTheLeft(grade.aim) ? tr("the %1 stopped short on its way to the left")
                                              : tr("the %1 stopped short on its way to the right"))
            .arg(piece);
    case Cause::Overshoot: return tr("the %1 went one column too far").arg(piece);
    case Cause::WrongTurn: return tr("the %1 was turned the wrong way").arg(piece);
    case Cause::Late: return tr("the %1 set off too late to get over the stack").arg(piece);
    case Cause::DasLost:
        return tr("the %1 needed the DAS charge that was lost %n piece(s) earlier", nullptr,
                  grade.piece - grade.chargeLostBy.value_or(grade.piece - 1))
            .arg(piece);
    case Cause::MissedTuck: return tr("the %1 missed its tuck or spin").arg(piece);
    default: break;
    }
    if (grade.reason == coach::Reason::CoversWell)
        return tr("you put the %1 over the well").arg(piece);
    return (grade.reason == coach::Reason::LeavesHole ? tr("you put the %1 where it made a hole")
                                                      : tr("you chose a poor place for the %1"))
        .arg(piece);
}

QString DebriefWords::summary(const coach::Debrief& debrief, coach::Hands hands) {
    if (debrief.cause == Cause::GaveUp)
        return tr("The board was still healthy when you let go.");
    if (debrief.cause == Cause::Unknown)
        return tr("It topped out, but the coach cannot see where any of its pieces went.");
    if (!debrief.spot)
        return tr("This game was not lost, and the coach found no mistake worth playing again.");
    const coach::Grade& spot = *debrief.spot;
    const QString lines = tr("%n line(s)", nullptr, spot.progress.lines);
    const QString speed = CoachWords::speedOf(hands.at(spot.framesPerRow));
    QString what = whatHappenedTo(spot);
    if (spot.causeIsGuessed && isMisdrop(spot.cause))
        what = tr("%1 (probably)").arg(what);
    switch (debrief.cause) {
    case Cause::None: return tr("Your costliest moment was at %1, when %2.").arg(lines, what);
    case Cause::Drought:
        return tr("A drought of %1 pieces ended it: at %2 you were still waiting for the "
                  "long bar, on a stack %3 rows high.")
            .arg(Words::number(debrief.drought), lines, Words::number(debrief.height));
    case Cause::Decline:
        return tr("No one piece is to blame: from %1 on, %2 smaller errors added up.")
            .arg(lines, Words::number(debrief.errors));
    case Cause::KillScreen:
        return tr("The killscreen ended it. You came to it with %1, on a stack %2 rows high.")
            .arg(speed, Words::number(spot.height));
    case Cause::TooHigh:
        if (!debrief.turningPoint)
            return tr("No one piece is to blame: at %1 the stack was %2 rows high, which is "
                      "risky for %3 on level %4.")
                .arg(lines, Words::number(debrief.height), speed,
                     Words::number(spot.progress.level));
        what = tr("you built on with the %1, on a stack that was too high for %2")
                   .arg(QChar(letterOf(spot.played.piece)), speed);
        break;
    default: break;
    }
    if (debrief.piecesAfterSpot == 0)
        return tr("At %1, with the last piece, %2.").arg(lines, what);
    return tr("At %1, %n piece(s) before the end, %2.", nullptr, debrief.piecesAfterSpot)
        .arg(lines, what);
}

QList<std::pair<QString, int>> DebriefWords::counted(const std::vector<Cause>& causes) {
    QList<std::pair<QString, int>> counts;
    for (std::size_t cause = 1; cause < causeNames.size(); ++cause) {
        if (const auto count = std::ranges::count(causes, Cause(cause)))
            counts.append({of(Cause(cause)), int(count)});
    }
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<QString, int>::second);
    return counts;
}

} // namespace rightwell
