#include "modes/debrief_card.h"

#include "review/habits.h"
#include "text/coach_words.h"
#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

/// The board as the piece appeared, with where it went and, for an error, where it should have.
View boardOf(const coach::Grade& grade, const Playback& playback) {
    View board = playback.at(playback.pieces()[grade.piece].frame).view;
    board.falling.reset();
    board.ghost.reset();
    board.crossed = grade.played.cells();
    board.advice =
        grade.mark > coach::Mark::Good ? std::optional(grade.shown().cells()) : std::nullopt;
    return board;
}

int frameAfter(int piece, const Playback& playback) {
    const auto& pieces = playback.pieces();
    return piece + 1 < std::ssize(pieces) ? pieces[piece + 1].frame : playback.lastFrame();
}

std::vector<PieceCells> fallOf(int piece, const Playback& playback) {
    constexpr int mostSteps = 80;
    const int first = playback.pieces()[piece].frame;
    const int end = frameAfter(piece, playback);
    std::vector<PieceCells> fall;
    for (int frame = first; frame < end; frame += 1 + (end - first) / mostSteps) {
        if (const auto falling = playback.at(frame).view.falling)
            fall.push_back(falling->cells);
    }
    return fall;
}

QList<DebriefCard::Step> passageOf(const GradedGame& game, const coach::Grade& spot,
                                   const Playback& playback) {
    const auto later = [&spot](int piece) {
        return DebriefCard::tr("%n piece(s) later", nullptr, piece - spot.piece);
    };
    const auto nameOf = [](const coach::Grade& grade) {
        return grade.habit == Habit::None ? DebriefCard::tr("Trouble begins")
                                          : DebriefWords::of(Death{grade.cause, grade.habit});
    };
    QList<DebriefCard::Step> steps;
    View before = boardOf(spot, playback);
    before.crossed.reset();
    before.advice.reset();
    const auto previous = std::ranges::find(game.grades, spot.piece - 1, &coach::Grade::piece);
    steps.append({before, DebriefCard::tr("Before"),
                  DebriefCard::tr("%n line(s)", nullptr, spot.progress.lines),
                  previous == game.grades.end() ? spot.dangerAtBest : previous->danger});
    steps.append({boardOf(spot, playback), nameOf(spot),
                  game.debrief.turningPoint ? DebriefCard::tr("the turning point") : QString(),
                  spot.danger, /*isSpot=*/true});
    if (!game.debrief.sequel.empty()) {
        const coach::Grade& next = game.debrief.sequel.front();
        steps.append({boardOf(next, playback), nameOf(next), later(next.piece), next.danger});
    }
    View end;
    end.well = playback.at(playback.lastFrame()).view.well;
    if (game.debrief.piecesAfterSpot > 0)
        steps.append(
            {end, DebriefCard::tr("The end"), later(spot.piece + game.debrief.piecesAfterSpot)});
    return steps;
}

} // namespace

DebriefCard DebriefCard::of(const GradedGame& game, const Playback& playback, int sameThisSession) {
    const coach::Debrief& debrief = game.debrief;
    DebriefCard card{debrief.cause == Cause::None ? QString() : DebriefWords::headline(debrief),
                     {},
                     DebriefWords::summary(debrief, game.hands),
                     DebriefWords::underHeadline(debrief, game.hands)};
    if (debrief.cause != Cause::None && debrief.cause != Cause::GaveUp && sameThisSession > 0)
        card.howOften = tr("%1 games have ended this way this session.").arg(sameThisSession + 1);
    if (const auto accuracy = game.summary.accuracyBefore)
        card.figures.append({tr("Accuracy"), Words::percent(accuracy)});
    if (const auto accuracy = game.summary.accuracyAfter)
        card.figures.append({tr("Accuracy after the transition"), Words::percent(accuracy)});
    // What was heaped up after giving up says nothing.
    int lastPlayed = int(playback.pieces().size());
    if (debrief.cause == Cause::GaveUp)
        lastPlayed = debrief.spot ? debrief.spot->piece : game.grades.front().piece - 1;
    for (const coach::Grade& grade : game.grades) {
        if (grade.piece <= lastPlayed)
            card.danger.push_back({double(grade.piece), grade.danger});
    }
    if (!debrief.spot || debrief.cause == Cause::GaveUp) {
        card.board.emplace().well = playback.at(frameAfter(lastPlayed, playback)).view.well;
        return card;
    }
    const coach::Grade& spot = *debrief.spot;
    card.board = boardOf(spot, playback);
    if (spot.mark > coach::Mark::Good)
        card.betterFor = CoachWords::legendOf(spot);
    const Habit habit = debrief.habit == Habit::None ? spot.habit : debrief.habit;
    if (habit != Habit::None)
        card.rule = Words::of(coach::typeOf(card.habit = habit).rule);
    if (spot.mark > coach::Mark::Good && !isMisdrop(spot.cause))
        card.lesson = CoachWords::lesson(spot);
    if (debrief.cause != Cause::None && debrief.cause != Cause::KillScreen)
        card.passage = passageOf(game, spot, playback);
    // The stack that came to the killscreen is the lesson, and its piece was no error.
    if (debrief.cause == Cause::KillScreen && spot.mark <= coach::Mark::Good)
        card.board->crossed.reset();
    else
        card.fall = fallOf(spot.piece, playback);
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
        count += int(game->death().kind() == death.kind() && !game->drill->isTakeover());
    }
    return count;
}

} // namespace rightwell
