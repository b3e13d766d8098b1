#include "text/rival_words.h"

#include "text/words.h"

namespace rightwell {

QString RivalWords::nameOf(int seat, const Rival& rival) {
    if (rival.opponent == Opponent::Player)
        return tr("Player %1").arg(seat + 1);
    if (seat == 0)
        return tr("You");
    if (!rival.name.empty())
        return toQString(rival.name);
    return rival.isGhost() ? tr("Ghost") : rival.isComputer() ? tr("Computer") : tr("Friend");
}

QString RivalWords::describe(const Rival& rival) {
    if (rival.isGhost() && rival.ghostDate)
        return tr("Ghost of %1, from %2")
            .arg(Words::number(rival.score), Words::date(*rival.ghostDate));
    if (rival.isGhost())
        return tr("Ghost of %1").arg(Words::number(rival.score));
    if (rival.isComputer() && !rival.name.empty())
        return tr("Computer like %1").arg(toQString(rival.name));
    switch (rival.opponent) {
    case Opponent::Player: return tr("Second player");
    case Opponent::Simulated: return tr("Computer of %1").arg(Words::number(rival.score));
    case Opponent::LikeYou: return tr("Computer like you");
    case Opponent::Easy: return tr("Easy computer");
    case Opponent::Normal: return tr("Normal computer");
    case Opponent::Hard: return tr("Hard computer");
    default: return nameOf(1, rival);
    }
}

QString RivalWords::winner(int seat, const Rival& rival) {
    if (seat == 0 && rival.opponent != Opponent::Player)
        return tr("You win");
    if (seat == 1 && rival.name.empty() && rival.opponent != Opponent::Player)
        return rival.isGhost()      ? tr("The ghost wins")
               : rival.isComputer() ? tr("The computer wins")
                                    : tr("Your friend wins");
    return tr("%1 wins").arg(nameOf(seat, rival));
}

QString RivalWords::of(const RivalRecord& record) {
    return (record.rival.opponent == Opponent::Player
                ? tr("Player 1 has won %1 and lost %2.")
                : tr("Against this rival you have won %1 and lost %2."))
        .arg(Words::number(record.won), Words::number(record.lost));
}

} // namespace rightwell
