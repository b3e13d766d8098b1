#pragma once

#include "engine/advisor.h"
#include "engine/manoeuvres.h"
#include "logbook/habit.h"
#include "logbook/logged_game.h"
#include "player/danger.h"
#include "review/causes.h"
#include "review/reasons.h"

namespace rightwell::coach {

enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<std::string_view, 5> markNames{"best", "good", "inaccuracy", "mistake",
                                                           "blunder"};

struct Grade {
    int piece = 0; ///< Its place in `Playback::pieces`.
    nes::Progress progress;
    int das = 0; ///< As the piece appeared.
    bool afterTransition = false;
    nes::Position played;
    nes::Position better; ///< The same, if nothing was.
    int cleared = 0;
    Hands hands = {};      ///< As they play at this speed.
    std::int64_t loss = 0; ///< In expected points.
    double accuracy = 1;   ///< From 0 to 1.
    Mark mark = Mark::Best;
    Reason reason = Reason::Shape;
    Manoeuvre manoeuvre = Manoeuvre::Drop; ///< Of the placement that is shown.
    Cause cause = Cause::None;
    Habit habit = Habit::None;            ///< Of a placement that is worse than good.
    bool causeIsGuessed = false;          ///< From the boards alone.
    std::optional<int> chargeLostBy = {}; ///< The piece, if that is the cause.
    bool risksTopOut = false;             ///< Which is most of the loss.
    nes::Position aim = {};               ///< Where the piece was meant to go.
    /// The chance of missing the aim, for hands that never hit a single frame.
    float tightness = 0;
    /// The chance of a top-out within 30 pieces: after the placement that was played, after the
    /// best one, and on an empty board.
    double danger = 0;
    double dangerAtBest = 0;
    double usualDanger = 0;
    /// Where a target decides the game: how much less likely the placement made it.
    std::optional<double> chanceLost = {};
    bool hasRival = false;     ///< The target is to win a match.
    bool wasSteered = true;    ///< False for a piece that was left to fall in the middle.
    bool hung = false;         ///< It caught on the stack, on its way to its aim.
    bool wasForTetris = false; ///< It is a long bar, and a Tetris was ready for it.
    int framesPerRow = 0;
    // Of the stack after the placement.
    int height = 0;
    int holes = 0;
    /// The place to draw beside the played one: what was meant by a slip, or else the best.
    const nes::Position& shown() const { return isMisdrop(cause) ? aim : better; }
    /// Of `danger` and of `dangerAtBest`, the share that is the board's own.
    double trouble() const { return DangerGauge::beyondUsual(danger, usualDanger); }
    double troubleAtBest() const { return DangerGauge::beyondUsual(dangerAtBest, usualDanger); }
    /// False on a killscreen where this person would soon top out even on an empty board.
    bool isSurvivable() const { return framesPerRow > 1 || usualDanger < 0.5; }
    bool operator==(const Grade&) const = default;
};

Grade gradeOf(const Turn& turn, Advisor& advisor);
std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Weights& weights, Hands hands);

/// The hard placements that a player went for, and how many of them were missed.
MissCounts missCountsOf(const std::vector<Grade>& grades);
/// The mean over the pieces on one side of the transition; none with too few of them.
std::optional<double> accuracyOf(const std::vector<Grade>& grades, bool afterTransition);

} // namespace rightwell::coach
