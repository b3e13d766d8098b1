#include "screens/review/shown_game.h"

#include "coaching/grading.h"
#include "files/game_files.h"
#include "review/show_me.h"
#include "text/coach_words.h"

namespace rightwell {

GameRecord shownGame(const Replay& start, coach::Hands hands,
                     const std::optional<coach::Grade>& grade, std::int64_t date) {
    constexpr coach::Stop shown{.pieces = 25};
    GameRecord record =
        recordOf(grade ? coach::showBetter(start, coachWeights(), hands, *grade, shown)
                       : coach::playOn(start, coachWeights(), hands, shown),
                 date);
    Drill named = *record.entry.drill;
    named.name = QCoreApplication::translate("rightwell::ReviewPage", "The coach plays on with %1")
                     .arg(CoachWords::speedOf(coach::handsIn(start.setup, hands)))
                     .toStdString();
    record.entry.drill = named;
    record.entry.dateApproximate = false;
    if (record.entry.cutShort())
        record.entry.outcome = Outcome::Finished;
    return record;
}

} // namespace rightwell
