#include "review/show_me.h"

#include "replay/playthrough.h"
#include "setup/game_options.h"

#include <utility>

namespace rightwell::coach {
namespace {

/// Changes what is held as the piece appears. On that frame no button moves anything.
Replay leaning(Replay start, Buttons lean) {
    if (start.inputs.empty())
        start.setup.set(keys::held, spell(lean));
    else
        start.inputs.back() = (start.inputs.back() & Buttons{Button::Start, Button::Select}) | lean;
    return start;
}

} // namespace

Replay showBetter(Replay start, const Weights& weights, Hands hands, const Grade& grade,
                  Stop stop) {
    // A start that was made from a console recording has no buttons to give DAS its charge.
    if (start.inputs.empty())
        start.setup.set(keys::das, grade.das);
    // The grade allows for any direction having been held while the piece was awaited.
    for (const Buttons lean : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right}}) {
        const Replay leant = leaning(start, lean);
        const auto situation = Situation::of(Playthrough(leant).game());
        auto first = situation
                         ? directInputsTo(*situation, handsIn(start.setup, hands), grade.shown())
                         : std::nullopt;
        if (!first)
            continue;
        return playOn(leant, weights, hands, stop, [&](Advisor& advisor, const Situation& now) {
            const auto inputs = std::exchange(first, std::nullopt);
            return inputs ? *inputs : bestInputs(advisor, now);
        });
    }
    if (grade.shown() == grade.better)
        return playOn(std::move(start), weights, hands, stop);
    // The player meant a place that was out of reach.
    Grade reachable = grade;
    reachable.aim = grade.better;
    return showBetter(std::move(start), weights, hands, reachable, stop);
}

} // namespace rightwell::coach
