#include "review/habits.h"

#include "setup/message.h"

namespace rightwell::coach {
namespace {

const std::vector<HabitType>& habitTypes() {
    using enum Habit;
    static const std::vector<HabitType> types{
        {StoppingShort, TRANSLATABLE("Rules", "Stopping short"),
         TRANSLATABLE("Rules", "Keep the way to each wall low, and move before you turn."),
         Cause::Short},
        {GoingTooFar, TRANSLATABLE("Rules", "Going too far"),
         TRANSLATABLE("Rules", "Count the columns while the piece is still in the next box."),
         Cause::Overshoot},
        {WrongTurns, TRANSLATABLE("Rules", "Wrong turns"),
         TRANSLATABLE("Rules",
                      "Choose the turn while the piece is in the next box, and turn at the top."),
         Cause::WrongTurn},
        {StartingLate, TRANSLATABLE("Rules", "Starting late"),
         TRANSLATABLE("Rules", "Decide before the piece appears, and set off at once."),
         Cause::Late},
        {LosingDas, TRANSLATABLE("Rules", "Losing DAS"),
         TRANSLATABLE("Rules",
                      "After a tap, press against a wall or the stack to charge DAS again."),
         Cause::DasLost},
        {MissingTucks, TRANSLATABLE("Rules", "Missing tucks and spins"),
         TRANSLATABLE("Rules",
                      "Press just as the piece comes level with the gap, or choose a plain place."),
         Cause::MissedTuck},
        {MakingHoles,
         TRANSLATABLE("Rules", "Making holes"),
         TRANSLATABLE(
             "Rules",
             "Look for a place where the whole piece rests on the stack, even if it burns a line."),
         Cause::Choice,
         {Reason::LeavesHole}},
        {BuryingHoles,
         TRANSLATABLE("Rules", "Burying holes"),
         TRANSLATABLE("Rules",
                      "Put nothing over a hole, and fill a gap from the side while you can."),
         Cause::Choice,
         {Reason::BuriesHole, Reason::LeavesGap}},
        {CoveringTheWell,
         TRANSLATABLE("Rules", "Covering the well"),
         TRANSLATABLE("Rules", "Put a piece over the well only if its row clears at once."),
         Cause::Choice,
         {Reason::CoversWell}},
        {LeavingItShut,
         TRANSLATABLE("Rules", "Not digging"),
         TRANSLATABLE(
             "Rules",
             "With the well or a hole covered, clear the rows on top before you build on."),
         Cause::Choice,
         {Reason::LeavesWellShut, Reason::LeavesHoleShut}},
        {NeedlessBurns,
         TRANSLATABLE("Rules", "Burning for no need"),
         TRANSLATABLE("Rules", "On a low, clean stack, build on and wait for the long bar."),
         Cause::Choice,
         {Reason::Burns}},
        {PuttingOffBurns,
         TRANSLATABLE("Rules", "Putting off a burn"),
         TRANSLATABLE("Rules", "On a high stack, take a clear when it comes."),
         Cause::Choice,
         {Reason::MissesBurn, Reason::MissesTetris}},
        {HighLeft,
         TRANSLATABLE("Rules", "Losing the way to the left"),
         TRANSLATABLE("Rules", "Fill the left first, while pieces can still get there."),
         Cause::Choice,
         {Reason::TooHighForLeft, Reason::TightOnLeft}},
        {HighMiddle,
         TRANSLATABLE("Rules", "Building the middle too high"),
         TRANSLATABLE("Rules",
                      "Keep the middle no higher than the left, since every piece has to pass it."),
         Cause::Choice,
         {Reason::TopsOut, Reason::TooHighForRight, Reason::Higher}},
        {NoPlaceForNext,
         TRANSLATABLE("Rules", "Leaving no place for the next piece"),
         TRANSLATABLE("Rules", "Look at the next box, and keep a place for that piece."),
         Cause::Choice,
         {Reason::NoPlaceForNext, Reason::SpoilsNext}},
        {SecondWell,
         TRANSLATABLE("Rules", "Needing a long bar twice"),
         TRANSLATABLE("Rules",
                      "Fill a narrow gap while it is two deep. At three, only a long bar fits."),
         Cause::Choice,
         {Reason::NeedsLongBar}},
        {NotGettingReady,
         TRANSLATABLE("Rules", "Not getting ready"),
         TRANSLATABLE("Rules", "Fill the four lowest rows first, so that any long bar scores."),
         Cause::Choice,
         {Reason::NotReady}},
        {UnevenStack,
         TRANSLATABLE("Rules", "Stacking unevenly"),
         TRANSLATABLE("Rules", "Keep steps one row high, with a flat spot for the square."),
         Cause::Choice,
         {Reason::FewerPiecesFit, Reason::Rougher, Reason::Shape}}};
    return types;
}

} // namespace

const HabitType& typeOf(Habit habit) {
    return habitTypes()[std::max(std::size_t(habit), std::size_t{1}) - 1];
}

Habit habitOf(Cause cause, Reason reason) {
    if (cause == Cause::Choice && reason == Reason::LosesCharge)
        return Habit::LosingDas;
    for (const HabitType& type : habitTypes()) {
        if (type.cause == cause &&
            (cause != Cause::Choice || std::ranges::count(type.reasons, reason) > 0))
            return type.habit;
    }
    return Habit::None;
}

} // namespace rightwell::coach
