#include "teaching/difficulty.h"

#include "drills/dig.h"

namespace rightwell {
namespace {

template <class Value>
using Ladder = std::array<Value, Difficulty::rungs>;

using enum StackSource;
constexpr Ladder<StackSource> transitionStacks{Empty,   Clean,   Clean, Own,   Own,
                                               Average, Average, Rough, Rough, Rough};
constexpr Ladder<int> transitionLines{1, 5, 10, 15, 20, 20, 35, 35, 60, 90};
constexpr Ladder<int> closerTetrises{1, 2, 3, 3, 4, 4, 5, 6, 7, 8};
constexpr Ladder<int> killScreenLines{1, 2, 3, 4, 6, 10, 15, 25, 40, 60};
constexpr Ladder<int> digLines{50, 35, 25, 20, 15, 12, 10, 8, 6, 4};

} // namespace

bool Difficulty::suits(const Setup& setup) {
    return setup.has(keys::transition) || setup.has(keys::closer) ||
           setup.has(keys::killScreenEntry) || setup.has(keys::dig);
}

Setup Difficulty::applyTo(Setup setup) const {
    const Setup given = setup;
    if (setup.has(keys::transition)) {
        setup.set(keys::stack, transitionStacks[rung()]);
        setup.set(keys::surviveLines, transitionLines[rung()]);
        setup.set(keys::surviveStop, true);
    } else if (setup.has(keys::closer)) {
        setup.set(keys::closer, closerTetrises[rung()]);
    } else if (setup.has(keys::killScreenEntry)) {
        setup.set(keys::killScreenEntry, killScreenLines[rung()]);
    } else if (setup.has(keys::dig)) {
        setup.set(keys::dig, digLines[rung()]);
    }
    try {
        validate(setup);
    } catch (const BadInput&) {
        return given; // it is combined with a trainer that needs an empty well
    }
    return setup;
}

} // namespace rightwell
