#include "review/debrief.h"

#include "nes/scoring.h"
#include "review/habits.h"
#include "review/passage.h"
#include "statistics/tally.h"

#include <map>

namespace rightwell::coach {
namespace {

constexpr int tall = 8;

/// Whether the player meant to build on, where it was time to come down.
bool isGreedy(const Grade& grade) {
    return grade.height >= tall &&
           (grade.habit == Habit::PuttingOffBurns || grade.habit == Habit::HighLeft ||
            grade.habit == Habit::HighMiddle);
}

/// The length of the drought in which the game was lost, if `grade` came in it too. Otherwise 0.
int droughtAt(Grades grades, Grades trouble, const Grade& grade) {
    const auto isLongBar = [](const Grade& one) { return one.played.piece == Piece::I; };
    // The long bar may come after all, when it can no longer get to the well.
    const auto last = grades.begin() + (&trouble.back() - grades.data());
    const auto begin = std::find_if(std::reverse_iterator(last), grades.rend(), isLongBar).base();
    if (last - begin < droughtLength || begin->piece > grade.piece || isLongBar(grade))
        return 0;
    return int(std::find_if(last, grades.end(), isLongBar) - begin);
}

void blame(Debrief& debrief, Grades grades, Grades trouble, const Grade& grade) {
    debrief.spot = debrief.turningPoint = grade;
    debrief.height = grade.height;
    debrief.cause = grade.cause;
    debrief.habit = grade.habit;
    if (grade.cause == Cause::Choice && grade.height >= tall &&
        grade.reason != Reason::LeavesHole && grade.reason != Reason::CoversWell)
        debrief.drought = droughtAt(grades, trouble, grade);
    if (debrief.drought > 0)
        debrief.cause = Cause::Drought;
    else if (isGreedy(grade))
        debrief.cause = Cause::TooHigh;
}

/// Whether the turning point is only one of several small errors of the head.
bool isOneOfMany(const Grade& turning, Grades trouble) {
    constexpr double large = 0.25;
    constexpr int many = 5;
    const auto isLarge = [](const Grade& grade) {
        return grade.trouble() - grade.troubleAtBest() >= large;
    };
    const auto isError = [](const Grade& grade) {
        return grade.cause == Cause::Choice && !isGreedy(grade);
    };
    return isError(turning) && std::ranges::none_of(trouble, isLarge) &&
           std::ranges::count_if(trouble, isError) >= many;
}

/// Where no one piece is to blame.
void explain(Debrief& debrief, Grades grades, Grades trouble) {
    const auto shaky = std::ranges::find_if(
        trouble, [](const Grade& grade) { return grade.trouble() > DangerGauge::healthy; });
    const Grade& onset = shaky == trouble.end() ? trouble.back() : *shaky;
    // Where trouble began on a low stack, the height is no reason, and the least errors count.
    const Mark fine = onset.height <= tall + 1 && onset.holes > 0 ? Mark::Best : Mark::Good;
    const auto isError = [fine](const Grade& grade) {
        return grade.mark > fine && !isGreedy(grade) && grade.troubleAtBest() < DangerGauge::lost;
    };
    constexpr int severalErrors = 3;
    const auto errors = int(std::ranges::count_if(trouble, isError));
    const auto greedy = int(std::ranges::count_if(trouble, isGreedy));
    debrief.height = onset.height;
    debrief.spot = onset;
    debrief.drought = droughtAt(grades, trouble, onset);
    if (debrief.drought > 0 && errors < 2 * severalErrors) {
        debrief.cause = Cause::Drought;
    } else if (errors >= severalErrors && errors > greedy) {
        std::map<Habit, std::int64_t> losses;
        for (const Grade& grade : trouble)
            losses[grade.mark > Mark::Good ? grade.habit : habitOf(Cause::Choice, grade.reason)] +=
                isError(grade) ? grade.loss : 0;
        debrief.cause = Cause::Decline;
        debrief.errors = errors;
        debrief.habit =
            std::ranges::max_element(losses, {}, [](const auto& sum) { return sum.second; })->first;
        debrief.spot = *std::ranges::find_if(trouble, isError);
    } else {
        debrief.cause = Cause::TooHigh;
    }
}

std::vector<Grade> sequelOf(const Grade& spot, Grades played) {
    constexpr std::size_t most = 3;
    constexpr double leastAdded = 0.08;
    const auto added = [](const Grade& grade) { return grade.trouble() - grade.troubleAtBest(); };
    std::vector<Grade> sequel;
    std::ranges::copy_if(played, std::back_inserter(sequel), [&](const Grade& grade) {
        return grade.piece > spot.piece && grade.mark > Mark::Good && added(grade) >= leastAdded;
    });
    std::ranges::stable_sort(sequel, std::greater{}, added);
    sequel.resize(std::min(sequel.size(), most));
    std::ranges::sort(sequel, {}, &Grade::piece);
    return sequel;
}

/// The number of the last piece before the game was as good as lost.
int lastThatMatters(const Debrief& debrief) {
    return debrief.spot && debrief.cause != Cause::None ? debrief.spot->piece
                                                        : std::numeric_limits<int>::max();
}

} // namespace

std::optional<NearMiss> NearMiss::of(const std::vector<Grade>& grades, std::int64_t score,
                                     std::int64_t goal) {
    constexpr int mostTetrises = 3;
    const std::int64_t gap = goal - score;
    if (grades.empty() || gap <= 0 || gap > goal / 10)
        return std::nullopt;
    const std::int64_t tetris = clearPoints(4, grades.back().progress.level);
    NearMiss miss{score, int((gap + tetris - 1) / tetris)};
    std::vector<std::int64_t> burns;
    for (const Grade& grade : grades) {
        if (grade.habit == Habit::NeedlessBurns)
            burns.push_back(grade.loss);
    }
    std::ranges::sort(burns, std::greater{});
    std::int64_t saved = 0;
    for (; saved < gap && miss.burns < std::ssize(burns); ++miss.burns)
        saved += burns[miss.burns];
    if (saved < gap)
        miss.burns = 0;
    return miss.tetrises <= mostTetrises ? std::optional(miss) : std::nullopt;
}

Debrief debriefOf(const std::vector<Grade>& grades, Outcome outcome, bool survived) {
    Debrief debrief;
    const bool toppedOut = outcome == Outcome::ToppedOut;
    if (grades.empty()) {
        debrief.cause = toppedOut ? Cause::Unknown : Cause::None;
        return debrief;
    }
    if (!toppedOut && (outcome != Outcome::Abandoned || survived)) {
        if (const auto costliest = positionsWorthDrilling(grades, debrief); !costliest.empty())
            debrief.spot = costliest.front();
        return debrief;
    }
    const Grades played = withoutGivingUp(grades);
    const bool stoppedEarly = !toppedOut || played.size() < grades.size();
    const Grades trouble = lastTroubleIn(played);
    const Grade* turning = turningPointIn(played);
    constexpr int paceForKillScreen = 15;
    const Grade& last = grades.back();
    if (last.framesPerRow == 1 &&
        (!turning || !last.isSurvivable() || last.hands.pace() < paceForKillScreen)) {
        debrief.cause = Cause::KillScreen;
        debrief.spot = *std::ranges::find(grades, 1, &Grade::framesPerRow);
    } else if (played.empty() ||
               (stoppedEarly && played.back().trouble() <= DangerGauge::healthy)) {
        debrief.cause = Cause::GaveUp;
        if (!played.empty())
            debrief.spot = played.back();
    } else if (turning && !isOneOfMany(*turning, trouble)) {
        blame(debrief, grades, trouble, *turning);
    } else {
        explain(debrief, grades, trouble);
        if (turning && debrief.cause == Cause::Decline)
            debrief.spot = *turning;
    }
    if (debrief.spot) {
        debrief.piecesAfterSpot = grades.back().piece - debrief.spot->piece;
        debrief.sequel = sequelOf(*debrief.spot, played);
    }
    return debrief;
}

bool endsInTrouble(const std::vector<Grade>& grades) {
    return !grades.empty() && grades.back().danger >= 0.5;
}

std::vector<Grade> gradesThatMatter(const std::vector<Grade>& grades, const Debrief& debrief) {
    std::vector<Grade> kept;
    std::ranges::copy_if(
        withoutGivingUp(grades), std::back_inserter(kept), [&debrief](const Grade& grade) {
            return grade.piece <= lastThatMatters(debrief) &&
                   grade.troubleAtBest() <= DangerGauge::healthy && grade.isSurvivable();
        });
    return kept;
}

bool isWorthFinding(const Grade& grade, const Debrief& debrief) {
    return (grade.mark >= Mark::Mistake || grade == debrief.turningPoint) &&
           grade.troubleAtBest() < DangerGauge::lost && grade.piece <= lastThatMatters(debrief);
}

std::vector<Grade> positionsWorthDrilling(const std::vector<Grade>& grades,
                                          const Debrief& debrief) {
    constexpr int piecesApart = 5;
    constexpr std::size_t mostOfAGame = 4;
    std::vector<Grade> found;
    std::optional<int> lastMistake;
    for (const Grade& grade : gradesThatMatter(grades, debrief)) {
        if (debrief.turningPoint && grade.piece > debrief.turningPoint->piece - piecesApart)
            break;
        if (grade.mark < Mark::Mistake)
            continue;
        if (!lastMistake || grade.piece - *lastMistake >= piecesApart)
            found.push_back(grade);
        lastMistake = grade.piece;
    }
    std::ranges::stable_sort(found, std::greater{}, &Grade::loss);
    if (debrief.turningPoint && isWorthFinding(*debrief.turningPoint, debrief))
        found.insert(found.begin(), *debrief.turningPoint);
    found.resize(std::min(found.size(), mostOfAGame));
    return found;
}

} // namespace rightwell::coach
