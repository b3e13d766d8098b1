#pragma once

#include "recording/recording.h"

#include <span>

namespace rightwell {

/// What a game was paid, worked out from digits that are often misread.
struct Ledger {
    Tally::Start start;
    std::vector<Payment> payments;
    bool doubtful = false;
    bool foreignLevelUps = false;
};

Ledger ledgerOf(std::span<const ngf::Frame> frames);

} // namespace rightwell
