#include "coaching/graded_round.h"

#include "coaching/grading.h"
#include "coaching/round_words.h"

namespace rightwell {

GradedRound::GradedRound(Round played, int number, const Entry& match)
    : round(std::move(played)), number(number), match(match), rival(Rival::of(match.drill->setup)) {
}

std::optional<GameRecord> GradedRound::recordOf(int seat) const {
    const Round::Part& part = round.parts[seat];
    if (!part.replay)
        return std::nullopt;
    GameRecord record = rightwell::recordOf(*part.replay, match.startedAt);
    Drill named = *record.entry.drill;
    named.name = RoundWords::nameOfPart(*this, seat).toStdString();
    record.entry.drill = named;
    record.entry.dateApproximate = match.dateApproximate;
    record.entry.outcome = part.outcome;
    // Anybody else's game is graded for the hands that it shows.
    record.entry.source = seat == 0 ? match.source : Source::Imported;
    return record;
}

void GradedRound::grade(coach::Hands own, const std::function<bool()>& stop) {
    for (const int seat : {0, 1}) {
        const std::optional<GameRecord> record = recordOf(seat);
        if (record && record->entry.drill->coachable)
            grades[seat] = graded(*record, own, stop);
    }
}

} // namespace rightwell
