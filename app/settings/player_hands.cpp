#include "settings/player_hands.h"

#include "coaching/grading.h"
#include "player/skill.h"

namespace rightwell {

coach::Hands playerHands(const Settings& settings, const Logbook& logbook) {
    coach::Hands hands = coach::MeasuredHands::of(logbook).orUsual();
    if (settings.coachHertz >= 0) {
        hands.hertz = settings.coachHertz;
        hands.hertzFrom19.reset(); // what was measured goes with the measured hands
    }
    if (settings.coachReaction >= 0)
        hands.reaction = settings.coachReaction;
    if (settings.coachHertzFrom19 >= 0)
        hands.hertzFrom19 = settings.coachHertzFrom19;
    if (settings.coachLeftSlowerBy != 0)
        hands.leftSlowerBy = settings.coachLeftSlowerBy;
    if (const auto strength = coach::likelyStrengthOf(logbook))
        hands.skill = coachWeights().ladder.skillFor(strength->usual, hands, strength->level);
    hands.goal = settings.goal.scoreNeeded();
    return hands;
}

} // namespace rightwell
