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

Readout MatchScenes::leadOf(std::int64_t lead, std::optional<int> level) {
    if (lead == 0)
        return {tr("TIED"), Words::number(0)};
    Readout readout{lead > 0 ? tr("◂ LEADS") : tr("LEADS ▸"), Words::number(std::abs(lead)),
                    Tone::Plain, tr("lines")};
    if (level) {
        const double tetrises = double(std::abs(lead)) / double(clearPoints(4, *level));
        //: A lead, counted in Tetrises.
        readout.note = tr("%1 Tet.").arg(Words::rounded(tetrises, 1));
    }
    return readout;
}

SeatScene MatchScenes::seatOf(int seat, View view, const Rival& rival, nes::Region region,
                              const Settings& settings) {
    view.flash = view.flash && settings.tetrisFlash;
    SeatScene scene;
    scene.view = view;
    scene.look = lookOf(settings, view.rules, region, view.level);
    scene.next = {seat == 0 ? tr("◂ NEXT") : tr("NEXT ▸")};
    const QString name = RivalWords::nameOf(seat, rival).toUpper();
    const QString lines = QString::number(view.lines).rightJustified(2, '0');
    if (traitsOf(view.rules).matchOnPoints) {
        scene.heading = {name, toQString(scoreText(ScoreDisplay::SevenDigit, view.score, false))};
        scene.progress = {Readouts::tr("LINES"), lines, Tone::Plain,
                          tr("level %1").arg(view.level)};
    } else {
        scene.heading = {name, lines, Tone::Plain, tr("lines to clear")};
    }
    return scene;
}

MatchScene MatchScenes::of(const Snapshot& now, const MatchView& match, const Settings& settings) {
    const bool onPoints = traitsOf(now.view.rules).matchOnPoints;
    const std::int64_t points = now.view.score - match.rival.score;
    MatchScene scene{{},
                     match.status.winsNeeded,
                     onPoints ? leadOf(points, (points > 0 ? match.rival : now.view).level)
                              : leadOf(match.rival.lines - now.view.lines, std::nullopt)};
    for (const int index : {0, 1}) {
        SeatScene& seat = scene.seats[index] =
            seatOf(index, index == 0 ? now.view : match.rival, match.who, now.region, settings);
        if (match.status.stage == Match::Stage::Ready || match.status.paused) {
            // Nobody gets a longer look at the pieces than the other.
            seat.view.falling = {};
            seat.view.next = {};
        }
        if (!onPoints)
            seat.progress = {tr("ROWS COMING"), Words::number(match.rowsComing[index]),
                             match.rowsComing[index] > 0 ? Tone::Behind : Tone::Plain};
        seat.wins = match.status.wins[index];
        seat.notice = sign(match.status, index);
    }
    return scene;
}

MatchScene MatchScenes::ofRace(const Snapshot& now, const GhostView& ghost,
                               const Settings& settings) {
    return {{seatOf(0, now.view, ghost.who, now.region, settings),
             seatOf(1, ghost.view, ghost.who, now.region, settings)},
            0,
            leadOf(ghost.lead, now.view.level)};
}

} // namespace rightwell
