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
    record.entry.source = Source::Imported; // so that Review grades it for the hands that it shows
    return record;
}

void GradedRound::grade(const std::function<bool()>& stop) {
    for (const int seat : {0, 1}) {
        const std::optional<GameRecord> record = recordOf(seat);
        const std::optional<Replay>& other = round.parts[1 - seat].replay;
        if (record && record->entry.drill->coachable && other)
            grades[seat] =
                gradedFor(*record, {.hertz = {}, .rival = playbackOf(*other)}, stop, Cores::One);
    }
}

} // namespace rightwell
