#include "modes/debrief_card.h"

#include "review/habits.h"
#include "text/coach_words.h"
#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell {

DebriefCard DebriefCard::of(const GradedGame& game, const Playback& playback, int sameThisSession) {
    const coach::Debrief& debrief = game.debrief;
    DebriefCard card{DebriefWords::headline(debrief), DebriefWords::summary(debrief, game.hands)};
    if (debrief.cause != Cause::None && debrief.cause != Cause::GaveUp && sameThisSession > 0)
        card.howOften = tr("%1 games have ended this way this session.").arg(sameThisSession + 1);
    for (const bool after : {false, true}) {
        Phase phase{after ? tr("After the transition") : tr("Before the transition"),
                    after ? game.summary.accuracyAfter : game.summary.accuracyBefore,
                    {}};
        for (const coach::Grade& grade : game.grades) {
            if (grade.afterTransition == after)
                phase.heights.push_back(grade.height);
        }
        if (!phase.heights.empty())
            card.phases << phase;
    }
    if (!debrief.spot || debrief.cause == Cause::GaveUp)
        return card;
    const coach::Grade& spot = *debrief.spot;
    const Snapshot then = playback.at(playback.pieces()[spot.piece].frame);
    View& board = card.board.emplace(then.view);
    board.falling.reset();
    board.ghost.reset();
    board.crossed = spot.played.cells();
    if (spot.mark > coach::Mark::Good) {
        board.advice = spot.shown().cells();
        card.betterFor = CoachWords::legendOf(spot);
    }
    const Habit habit = debrief.habit == Habit::None ? spot.habit : debrief.habit;
    if (habit != Habit::None)
        card.lesson = tr("Next time: %1").arg(Words::of(coach::typeOf(habit).rule));
    if (spot.mark > coach::Mark::Good && !isMisdrop(spot.cause))
        card.lesson = CoachWords::lesson(spot) + '\n' + card.lesson;
    card.region = then.region;
    card.piece = spot.piece;
    return card;
}

int countThisSession(const Logbook& logbook, Death death, std::int64_t startedAt) {
    int count = 0;
    std::int64_t following = startedAt;
    for (auto game = logbook.games().end(); game != logbook.games().begin();) {
        --game;
        if (!game->mine || !game->isGame() || game->startedAt >= startedAt)
            continue;
        if (following - game->endedAt > Logbook::sessionGap)
            break;
        following = game->startedAt;
        count += int(game->cause == death.cause &&
                     (death.cause != Cause::Choice || game->habit == death.habit) &&
                     !game->drill->isTakeover());
    }
    return count;
}

} // namespace rightwell
