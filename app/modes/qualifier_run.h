#pragma once

#include "devices/frame_clock.h"
#include "files/game_record.h"
#include "games/qualifier_console.h"
#include "modes/verdict.h"
#include "setup/game_options.h"
#include "text/words.h"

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

inline Verdict verdictOf(const QualifierRun& run, FrameClock::Time now) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(run.timeLeft(now));
    Verdict verdict;
    verdict.title = run.over ? Verdict::tr("Qualifier result")
                             : Verdict::tr("%1 left").arg(Words::duration(left.count() * 1000));
    if (!run.over && left.count() == 0)
        verdict.praise = Verdict::tr("Time is up. This game may finish.");
    verdict.lines = {{Verdict::tr("Maxouts"), Words::number(run.result.maxouts)},
                     {Verdict::tr("Kicker"), Words::number(run.result.kicker)},
                     {Verdict::tr("Games"), Words::number(run.result.games)}};
    verdict.session =
        Verdict::tr("A maxout is %1 or more. The kicker is your best score below that.")
            .arg(Words::number(run.terms.bar));
    return verdict;
}

} // namespace rightwell
