#include "coaching/debriefer.h"

#include "coaching/grading.h"

namespace rightwell {

QFuture<GradedGame> Debriefer::grade(Replay replay, coach::Hands hands) {
    const auto entry = std::make_shared<Entry>();
    const auto future = runOn(sharedPool(), [replay = std::move(replay), hands, entry] {
        const GameRecord record = recordOf(replay);
        *entry = record.entry;
        return graded(record, hands, {}, Cores::All);
    });
    whenFinished(
        future, this,
        [this, entry](const GradedGame& game) { m_history.saveGradesOfPlayed(*entry, game); },
        logFailure);
    return future;
}

} // namespace rightwell
