#include "modes/ghost_mode.h"

#include "drills/takeover.h"
#include "files/game_files.h"
#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {

Ghost GhostMode::ghostOf(const GameRecord& game) {
    int firstFrame = 0;
    if (game.file.format == GameFile::Format::Replay) {
        for (const auto& takeover : Takeover::pointsOf(replayFrom(game.file.bytes).setup))
            firstFrame = takeover.frame;
    }
    return {playbackOf(game.file), firstFrame, game.entry.startedAt};
}

void GhostMode::attemptBegan(const LiveGame& game) {
    DrillMode::attemptBegan(game);
    m_rival =
        game.setup().has(keys::ghostScore) ? std::optional(Rival::of(game.setup())) : std::nullopt;
    m_frame = game.playthrough().frame();
    m_ghost.rewind();
}

Mode::Request GhostMode::afterFrame(Buttons held, const LiveGame* game) {
    const int frame = game->playthrough().frame();
    if (std::exchange(m_frame, frame) != frame && !game->paused() && !game->over())
        m_ghost.step();
    return DrillMode::afterFrame(held, game);
}

void GhostMode::show(PlayDisplay& display, const LiveGame* game) {
    DrillMode::show(display, game);
    if (!m_rival || !display.game)
        return;
    const Figures& figures = display.game->figures;
    display.game->match = MatchView{.status = {.stage = Match::Stage::Playing, .roundWinner = {}},
                                    .rival = m_ghost.view(),
                                    .who = *m_rival,
                                    .lead = m_ghost.leadOf(figures.score, figures.lines)};
    display.caption = RivalWords::describe(*m_rival) + "\n\n" +
                      tr("The lead is over the ghost's score at your line count.");
    if (m_ghost.over())
        display.seatTitle[1] = tr("ENDED");
}

Verdict GhostMode::verdictOf(const LiveGame& game) const {
    if (!m_rival)
        return DrillMode::verdictOf(game);
    const Figures figures = game.playthrough().figures();
    Verdict verdict = Verdict::ofMatch(game, context().history.logbook());
    verdict.lines = {{tr("Score"), Words::number(figures.score)},
                     {tr("The ghost's"), Words::number(m_ghost.finalScore())},
                     {tr("Lead at %n line(s)", nullptr, figures.lines),
                      Words::signedNumber(m_ghost.leadOf(figures.score, figures.lines))}};
    return verdict;
}

} // namespace rightwell
