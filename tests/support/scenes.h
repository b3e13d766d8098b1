#pragma once

#include "buttons.h"
#include "games/setup.h"
#include "well.h"

/// Small positions whose outcome is plain to see.
namespace rightwell::testing {

/// Rows such as `1111111110`, top first, resting on the floor.
Well stackOf(const std::vector<std::string>& rows);

/// `setup` with four rows that lack only the right-hand column, and an I to come.
Setup tetrisAhead(Setup setup);
/// Stands the first piece up, taps it to the right wall and pushes it down. Long enough for its
/// clear to be paid and the next piece to appear.
std::vector<Buttons> intoTheWell();

} // namespace rightwell::testing
