#include "coaching/debriefer.h"

#include "coaching/grading.h"
#include "recording/ngf_file.h"

namespace rightwell {

QFuture<GradedGame> Debriefer::grade(PlayedGame game, coach::Hands hands) {
    const auto entry = std::make_shared<Entry>();
    const auto future = runOn(sharedPool(), [game = std::move(game), hands, entry] {
        const std::optional<GameRecord> record = recordOfPlayed(game);
        if (!record)
            throw ngf::NoGameYet();
        *entry = record->entry;
        return graded(*record, hands, {}, Cores::All);
    });
    whenFinished(
        future, this,
        [this, entry](const GradedGame& grades) { m_history.saveGradesOfPlayed(*entry, grades); },
        logFailure);
    return future;
}

} // namespace rightwell
