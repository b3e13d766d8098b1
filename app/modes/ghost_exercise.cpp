#include "modes/ghost_exercise.h"

#include "drills/takeover.h"
#include "files/game_files.h"
#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {

Ghost GhostExercise::ghostOf(const GameRecord& game) {
    int firstFrame = 0;
    if (game.file.format == GameFile::Format::Replay) {
        for (const auto& takeover : Takeover::pointsOf(replayFrom(game.file.bytes).setup))
            firstFrame = takeover.frame;
    }
    return {playbackOf(game.file), firstFrame, game.entry.startedAt};
}

Attempt GhostExercise::nextAttempt() {
    m_frame = int(m_ghost.start().inputs.size());
    m_ghost.rewind();
    return DrillExercise::nextAttempt();
}

std::optional<Result> GhostExercise::afterFrame(const LiveGame& game) {
    const int frame = game.playthrough().frame();
    if (std::exchange(m_frame, frame) != frame && !game.paused())
        m_ghost.step();
    return std::nullopt;
}

Result GhostExercise::resultOf(const LiveGame& game) {
    const Figures figures = game.playthrough().figures();
    Verdict verdict = Verdict::againstRival(game, context().history.logbook());
    verdict.lines = {{tr("Score"), Words::number(figures.score)},
                     {tr("The ghost's"), Words::number(m_ghost.finalScore())},
                     {tr("Lead at %n line(s)", nullptr, figures.lines),
                      Words::signedNumber(m_ghost.leadOf(figures.score, figures.lines))}};
    return {verdict, tr("Retry"), /*offersReview=*/true};
}

void GhostExercise::show(PlayDisplay& display) const {
    if (!display.game)
        return;
    const Figures& figures = display.game->figures;
    display.ghost = {m_ghost.view(), m_rival, m_ghost.leadOf(figures.score, figures.lines)};
    display.caption = RivalWords::describe(m_rival) + "\n\n" +
                      tr("The lead is over the ghost's score at your line count.");
    if (m_ghost.over())
        display.seatTitle[1] = tr("ENDED");
}

} // namespace rightwell
