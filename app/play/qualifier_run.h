#pragma once

#include "play/frame_clock.h"
#include "qualifier/console.h"
#include "setup/game_options.h"
#include "storage/game_record.h"

namespace rightwell {

/// A qualifier under way: its console, its clock and its scores so far.
struct QualifierRun {
    explicit QualifierRun(const Setup& setup)
        : console(regionOf(setup), setup.number("start-level")),
          terms{0, setup.number("qualifier-minutes"), setup.number("qualifier-bar")} {}

    /// The clock starts with the first game, and nothing stops it.
    FrameClock::Time timeLeft(FrameClock::Time now) const {
        const FrameClock::Time left =
            std::chrono::minutes(terms.minutes) - (now - firstGameAt.value_or(now));
        return std::max(left, FrameClock::Time{});
    }

    Console console;
    QualifierTerms terms;
    std::optional<FrameClock::Time> firstGameAt;
    QualifierResult result;
    bool over = false;
};

} // namespace rightwell
