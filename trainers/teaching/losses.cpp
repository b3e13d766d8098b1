#include "teaching/losses.h"

#include "engine/misses.h"
#include "review/debrief.h"

namespace rightwell {

Losses Losses::of(const std::vector<coach::Grade>& grades, const coach::Debrief& debrief) {
    Losses losses;
    for (const coach::Grade& grade : coach::gradesThatMatter(grades, debrief)) {
        const Loss kind{grade.habit, grade.framesPerRow <= 2, coach::isOnTheLeft(grade.aim)};
        ++losses.pieces[int(kind.fast)];
        if (kind.habit == Habit::None)
            continue;
        auto loss = std::ranges::find_if(losses.kinds, [&kind](const Loss& other) {
            return other.habit == kind.habit && other.fast == kind.fast && other.left == kind.left;
        });
        if (loss == losses.kinds.end())
            loss = losses.kinds.insert(loss, kind);
        ++loss->count;
        // One freak accident must not outweigh a habit.
        constexpr int mostAtLevel0 = 5000;
        loss->points += std::min<std::int64_t>(grade.loss, std::int64_t{mostAtLevel0} *
                                                               (grade.progress.level + 1));
        if (grade.loss > loss->worstPoints) {
            loss->worstPoints = grade.loss;
            loss->worstPiece = grade.piece;
        }
    }
    return losses;
}

} // namespace rightwell
