#pragma once

#include "engine/advisor.h"
#include "engine/manoeuvres.h"
#include "logbook/logged_game.h"
#include "review/causes.h"
#include "review/reasons.h"

namespace rightwell::coach {

enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<std::string_view, 5> markNames{"best", "good", "inaccuracy", "mistake",
                                                           "blunder"};

/// On these levels a mark stands for the same points. On others its limits follow what clears pay.
inline constexpr int firstEvenlyMarked = 18;
inline constexpr int lastEvenlyMarked = 29;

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
    Manoeuvre manoeuvre = Manoeuvre::Drop; ///< Of the better placement.
    Cause cause = Cause::None;
    bool causeIsGuessed = false;          ///< From the boards alone.
    std::optional<int> chargeLostBy = {}; ///< The piece, if that is the cause.
    bool risksTopOut = false;             ///< Which is most of the loss.
    nes::Position aim = {};               ///< Where the piece was meant to go.
    /// The chance of missing the aim, for hands that never hit a single frame.
    float tightness = 0;
    /// How much likelier a person is to top out than on an empty board, from 0 to 1: after the best
    /// placement, and after the one played.
    float dangerAtBest = 0;
    float dangerAsPlayed = 0;
    /// False where these hands would soon top out even on an empty board.
    bool isSurvivable = true;
    bool wasSteered = true; ///< False for a piece that was left to fall.
    int framesPerRow = 0;
    // Of the stack after the placement.
    int height = 0;
    int holes = 0;
    bool operator==(const Grade&) const = default;
};

Grade gradeOf(const Turn& turn, Advisor& advisor);
std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Network& network, Hands hands);

/// The hard placements that a player went for, and how many of them were missed.
MissCounts missCountsOf(const std::vector<Grade>& grades);
/// The mean over the pieces on one side of the transition; none with too few of them.
std::optional<double> accuracyOf(const std::vector<Grade>& grades, bool afterTransition);

} // namespace rightwell::coach
