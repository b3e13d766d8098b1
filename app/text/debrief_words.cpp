#include "text/debrief_words.h"

#include "engine/misses.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

namespace {

bool isOnePiece(const coach::Debrief& debrief) {
    return debrief.turningPoint && debrief.cause == debrief.turningPoint->cause;
}

} // namespace

QString DebriefWords::of(Death death) {
    switch (death.cause) {
    case Cause::Short: return tr("Stopped short");
    case Cause::Overshoot: return tr("Too far");
    case Cause::WrongTurn: return tr("Wrong turn");
    case Cause::Late: return tr("Late start");
    case Cause::DasLost: return tr("Lost DAS");
    case Cause::MissedTuck: return tr("Missed tuck");
    case Cause::Choice:
        // A game that an older coach graded has no habit.
        return CoachWords::nameOf(death.habit);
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

QString DebriefWords::headline(const coach::Debrief& debrief) {
    if (debrief.nearMiss)
        return tr("%1: %n Tetris(es) short", nullptr, debrief.nearMiss->tetrises)
            .arg(Words::number(debrief.nearMiss->score));
    if (isOnePiece(debrief))
        return headline(*debrief.turningPoint);
    return debrief.cause == Cause::None ? tr("Well played") : of(debrief.death());
}

QString DebriefWords::headline(const coach::Grade& grade) {
    const QString what = whatProbablyHappenedTo(grade);
    return what.left(1).toUpper() + what.mid(1);
}

QString DebriefWords::whatProbablyHappenedTo(const coach::Grade& grade) {
    return grade.causeIsGuessed && isMisdrop(grade.cause)
               ? tr("%1 (probably)").arg(whatHappenedTo(grade))
               : whatHappenedTo(grade);
}

QString DebriefWords::underHeadline(const coach::Debrief& debrief, coach::Hands hands) {
    QStringList sentences = sentencesOf(debrief, hands);
    if (debrief.nearMiss)
        sentences.removeFirst();
    else if (isOnePiece(debrief))
        sentences.first() =
            tr("That was at %1, %n piece(s) before the end.", nullptr, debrief.piecesAfterSpot)
                .arg(tr("%n line(s)", nullptr, debrief.turningPoint->progress.lines));
    return sentences.join(' ');
}

QString DebriefWords::summary(const coach::Debrief& debrief, coach::Hands hands) {
    return sentencesOf(debrief, hands).join(' ');
}

QString DebriefWords::whatHappenedTo(const coach::Grade& grade) {
    const QChar piece(letterOf(grade.played.piece));
    const bool toTheLeft = grade.aim.x < grade.played.x;
    const bool isFlat = grade.played.rot == nes::Position{}.rot;
    if (grade.wasForTetris && isMisdrop(grade.cause) && isFlat && grade.aim.rot != grade.played.rot)
        return tr("the long bar came with a Tetris ready, and never stood up");
    switch (grade.cause) {
    case Cause::Short:
        if (grade.hung)
            return (toTheLeft ? tr("the %1 hung on the stack on its way to the left")
                              : tr("the %1 hung on the stack on its way to the right"))
                .arg(piece);
        return (toTheLeft ? tr("the %1 stopped short on its way to the left")
                          : tr("the %1 stopped short on its way to the right"))
            .arg(piece);
    case Cause::Overshoot: return tr("the %1 went one column too far").arg(piece);
    case Cause::WrongTurn:
        return (grade.hung ? tr("the %1 had no room to turn")
                           : tr("the %1 was turned the wrong way"))
            .arg(piece);
    case Cause::Late: return tr("the %1 set off too late to get over the stack").arg(piece);
    case Cause::DasLost:
        return tr("the %1 needed the DAS charge that was lost %n piece(s) earlier", nullptr,
                  grade.piece - grade.chargeLostBy.value_or(grade.piece - 1))
            .arg(piece);
    case Cause::MissedTuck: return tr("the %1 missed its tuck or spin").arg(piece);
    default: break;
    }
    return ofChoice(grade).arg(piece);
}

QString DebriefWords::ofChoice(const coach::Grade& grade) {
    switch (grade.habit) {
    case Habit::MakingHoles: return tr("you put the %1 where it made a hole");
    case Habit::BuryingHoles: return tr("the %1 left a hole harder to get at");
    case Habit::CoveringTheWell: return tr("you put the %1 over the well");
    case Habit::LeavingItShut: return tr("you built on with the %1, where it could have dug");
    case Habit::NeedlessBurns: return tr("you burned with the %1, for no need");
    case Habit::PuttingOffBurns: return tr("you built on with the %1, where it could have cleared");
    case Habit::HighLeft: return tr("the %1 blocked the way to the left");
    case Habit::HighMiddle: return tr("the %1 built the stack up where pieces have to pass");
    case Habit::NoPlaceForNext: return tr("the %1 took the place that the next piece needed");
    case Habit::SecondWell: return tr("the %1 left a gap that only a long bar fills");
    case Habit::NotGettingReady: return tr("the %1 left you unready for a Tetris");
    case Habit::LosingDas: return tr("the %1 lost the DAS charge");
    default: return tr("the %1 left the stack uneven");
    }
}

QStringList DebriefWords::sentencesOf(const coach::Debrief& debrief, coach::Hands hands) {
    QStringList sentences;
    if (debrief.nearMiss)
        sentences << tr("%1 is %n Tetris(es) short of your goal.", nullptr,
                        debrief.nearMiss->tetrises)
                         .arg(Words::number(debrief.nearMiss->score));
    if (debrief.nearMiss && debrief.nearMiss->burns > 0)
        sentences << tr("%n needless burn(s) made the difference.", nullptr,
                        debrief.nearMiss->burns);
    sentences << ofSpot(debrief, hands);
    // The words for a decline name no piece that this could count from.
    if (debrief.turningPoint && !debrief.sequel.empty() && debrief.cause != Cause::Decline) {
        const coach::Grade& later = debrief.sequel.front();
        sentences << tr("%n piece(s) later, %1.", nullptr,
                        later.piece - debrief.turningPoint->piece)
                         .arg(whatProbablyHappenedTo(later));
    }
    return sentences;
}

QString DebriefWords::ofSpot(const coach::Debrief& debrief, coach::Hands hands) {
    if (debrief.cause == Cause::GaveUp)
        return debrief.spot ? tr("The board was still healthy when you let go.")
                            : tr("You did not steer any piece.");
    if (debrief.cause == Cause::Unknown)
        return tr("It topped out, but the coach cannot see where any of its pieces went.");
    if (!debrief.spot)
        return tr("This game was not lost, and the coach found no mistake worth playing again.");
    const coach::Grade& spot = *debrief.spot;
    const QString lines = tr("%n line(s)", nullptr, spot.progress.lines);
    const QString speed = CoachWords::speedOf(hands.at(spot.framesPerRow));
    QString what = whatProbablyHappenedTo(spot);
    switch (debrief.cause) {
    case Cause::None: return tr("Your costliest moment was at %1, when %2.").arg(lines, what);
    case Cause::Drought:
        return tr("A drought of %1 pieces ended it: at %2 you were still waiting for the "
                  "long bar, on a stack %3 rows high.")
            .arg(Words::number(debrief.drought), lines, Words::number(debrief.height));
    case Cause::Decline:
        return tr("No one piece is to blame: from %1 on, %2 smaller errors added up. The costliest "
                  "habit was: %3.")
            .arg(tr("%n line(s)", nullptr, debrief.linesAtFirstError),
                 Words::number(debrief.errors), CoachWords::nameOf(debrief.habit));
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

QList<std::pair<QString, int>> DebriefWords::counted(const std::vector<Death>& deaths) {
    QList<std::pair<QString, int>> counts;
    for (const Death death : deaths) {
        const auto same = std::ranges::find(counts, of(death), &std::pair<QString, int>::first);
        if (same != counts.end())
            ++same->second;
        else if (death.cause != Cause::None)
            counts.append({of(death), 1});
    }
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<QString, int>::second);
    return counts;
}

QStringList DebriefWords::tally(const std::vector<Death>& deaths) {
    QStringList parts;
    for (const auto& count : counted(deaths))
        parts << QString("%1 × %2").arg(count.second).arg(count.first);
    return parts;
}

} // namespace rightwell
