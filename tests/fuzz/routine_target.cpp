#include "files/decoded_text.h"
#include "fuzz/targets.h"
#include "teaching/difficulty.h"
#include "teaching/plan.h"
#include "text/today_words.h"

namespace rightwell::fuzz {
namespace {

void runRoutine(std::string_view input) {
    Routine routine;
    try {
        routine = readRoutine(textOf({input.data(), std::ssize(input)}));
    } catch (const BadInput& refusal) {
        requireClear(refusal);
        return;
    }
    require(readRoutine(writeRoutine(routine)) == routine, "what is written is read back");
    Lots lots(input);
    const RoutineStep& step = routine.steps[lots.below(routine.steps.size())];
    TodayWords::of(step);
    playOn({Difficulty(lots.below(Difficulty::mostHalfRungs)).applyTo(step.setup), {}},
           lots.oneIn(8) ? 400 : 0, lots);
}

Inputs routineSeeds() {
    Inputs seeds;
    for (const int minutes : planMinutes)
        seeds.push_back(
            writeRoutine(planFor({{Habit::StoppingShort}, {Habit::MakingHoles}},
                                 {nes::Region::Ntsc, 18, false, true, true, 4}, minutes)));
    return seeds;
}

} // namespace

const Target routineTarget{
    "routine", runRoutine, routineSeeds, [] { return replayTarget.words(); },
    [](std::string& input, std::minstd_rand& random) { replayTarget.mutate(input, random); }};

} // namespace rightwell::fuzz
