#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// What one trainer of a set-up takes for itself, and what it needs left alone.
struct Claim {
    std::string key;
    Parts takes;
    Parts needs;
};

/// Throws BadInput, naming both, if one trainer takes what another or B-Type takes or needs.
void refuseClashes(const OptionValues& setup, const std::vector<Claim>& claims);
/// Throws BadInput if the set-up is two of `drills`, or a challenge in B-Type.
void refuseTwoStarts(const OptionValues& setup, const std::vector<DrillType>& drills);
/// Throws BadInput if a qualifier has changed rules or speed.
void refuseChangesInQualifier(const OptionValues& setup, const std::vector<DrillType>& drills);

} // namespace rightwell
