#include "teaching/difficulty.h"

namespace rightwell {

bool Difficulty::suits(const Setup& setup) {
    const DrillType* drill = aimOf(setup);
    return drill && drill->setRung;
}

Setup Difficulty::applyTo(Setup setup) const {
    const Setup given = setup;
    if (suits(setup))
        aimOf(setup)->setRung(setup, rung());
    try {
        validate(setup);
    } catch (const BadInput&) {
        return given; // it is combined with a trainer that needs an empty well
    }
    return setup;
}

} // namespace rightwell
