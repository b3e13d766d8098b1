#include "board/match_scene.h"

#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {

std::optional<Notice> MatchScenes::sign(const Match::Status& board, int seat) {
    switch (board.stage) {
    case Match::Stage::Ready: return Notice{board.ready[seat] ? tr("READY") : tr("WAITING")};
    case Match::Stage::CountIn: return Notice{QString::number((board.framesLeft + 29) / 30)};
    case Match::Stage::Playing:
        return board.paused ? std::optional(Notice{tr("PAUSED")}) : std::nullopt;
    default: break;
    }
    if (!board.roundWinner)
        return Notice{tr("DRAW")};
    if (board.roundWinner != seat)
        return std::nullopt;
    return Notice{board.stage == Match::Stage::Over ? tr("WINNER") : tr("ROUND WON")};
}

Readout MatchScenes::lead(const View& first, const MatchView& match) {
    const View& second = match.rival;
    const bool onPoints = traitsOf(first.rules).matchOnPoints;
    const std::int64_t lead =
        match.lead.value_or(onPoints ? first.score - second.score : second.lines - first.lines);
    Readout readout{lead == 0  ? tr("TIED")
                    : lead > 0 ? tr("◂ LEADS")
                               : tr("LEADS ▸"),
                    Words::number(std::abs(lead))};
    if (onPoints && lead != 0) {
        const std::int64_t tetris =
            clearPoints(4, (lead > 0 && !match.lead ? second : first).level);
        //: A lead, counted in Tetrises.
        readout.note =
            tr("%1 Tet.").arg(Words::rounded(double(std::abs(lead)) / double(tetris), 1));
    } else if (lead != 0) {
        readout.note = tr("lines");
    }
    return readout;
}

MatchScene MatchScenes::of(const Snapshot& now, const MatchView& match, const Settings& settings) {
    MatchScene scene{{}, match.status.winsNeeded, lead(now.view, match)};
    for (const int index : {0, 1}) {
        SeatScene& seat = scene.seats[index];
        View& view = seat.view = index == 0 ? now.view : match.rival;
        view.flash = view.flash && settings.tetrisFlash;
        if (match.status.stage == Match::Stage::Ready || match.status.paused) {
            // Nobody gets a longer look at the pieces than the other.
            view.falling = {};
            view.next = {};
        }
        seat.look = lookOf(settings, view.rules, now.region, view.level);
        const QString name = RivalWords::nameOf(index, match.who).toUpper();
        const QString lines = QString::number(view.lines).rightJustified(2, '0');
        if (traitsOf(view.rules).matchOnPoints) {
            seat.heading = {name,
                            toQString(scoreText(ScoreDisplay::SevenDigit, view.score, false))};
            seat.progress = {Readouts::tr("LINES"), lines, Tone::Plain,
                             tr("level %1").arg(view.level)};
        } else {
            seat.heading = {name, lines, Tone::Plain, tr("lines to clear")};
            seat.progress = {tr("ROWS COMING"), Words::number(match.rowsComing[index]),
                             match.rowsComing[index] > 0 ? Tone::Behind : Tone::Plain};
        }
        seat.next = {index == 0 ? tr("◂ NEXT") : tr("NEXT ▸")};
        seat.wins = match.status.wins[index];
        seat.notice = sign(match.status, index);
    }
    return scene;
}

} // namespace rightwell
