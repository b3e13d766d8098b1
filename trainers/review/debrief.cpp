#include "review/debrief.h"

#include "statistics/tally.h"

#include <functional>
#include <span>

namespace rightwell::coach {
namespace {

using Grades = std::span<const Grade>;

// These are dangers, as a grade gives them.
constexpr float calm = 0.025F;
constexpr float healthy = 0.08F;
constexpr float lost = 0.4F;

constexpr int tall = 8;
/// A game has recovered once it has been calm for this many pieces in a row.
constexpr std::ptrdiff_t piecesToRecover = 3;
/// The cause of a death is not looked for further back than this from where the game was lost.
constexpr std::ptrdiff_t longestTrouble = 40;

/// Without the last pieces, if nobody steered them.
Grades steered(Grades grades) {
    constexpr std::ptrdiff_t fewest = 3;
    const auto last = std::find_if(grades.rbegin(), grades.rend(), std::mem_fn(&Grade::wasSteered));
    return last - grades.rbegin() >= fewest ? grades.first(std::size_t(grades.rend() - last))
                                            : grades;
}

/// The pieces from the last time that the game was calm and clean to the one that lost it.
Grades lastTrouble(Grades grades) {
    auto end = grades.end();
    while (end - grades.begin() > 1 && (end - 1)->dangerAtBest >= lost)
        --end;
    const Grades alive(end - std::min(longestTrouble, end - grades.begin()), end);
    // A hole that was there all along, and did no harm, is no trouble.
    const int holes = std::ranges::min(alive, {}, &Grade::holes).holes;
    std::ptrdiff_t run = 0;
    for (auto grade = alive.end(); grade != alive.begin(); --grade) {
        const bool isCalm = (grade - 1)->dangerAsPlayed <= calm && (grade - 1)->holes == holes;
        run = isCalm ? run + 1 : 0;
        if (run == piecesToRecover)
            return {grade - 1 + piecesToRecover, alive.end()};
    }
    return alive;
}

/// Later errors cost more than the one that led to them, so it is the first that counts, unless it
/// is no blunder and small beside another that was also made on a healthy board.
const Grade* turningPointIn(Grades trouble) {
    const auto isCandidate = [](const Grade& grade) {
        const float added = grade.dangerAsPlayed - grade.dangerAtBest;
        return grade.dangerAtBest <= healthy && grade.mark >= Mark::Mistake &&
               added >= (grade.mark == Mark::Blunder ? calm / 2 : healthy);
    };
    trouble = {trouble.begin(), std::ranges::find_if(trouble, [](const Grade& grade) {
                   return grade.dangerAtBest >= 2 * lost;
               })};
    std::int64_t largest = 0;
    for (const Grade& grade : trouble)
        largest = std::max(largest, isCandidate(grade) ? grade.loss : 0);
    constexpr int small = 4;
    const auto first = std::ranges::find_if(trouble, [&](const Grade& grade) {
        return isCandidate(grade) && (grade.mark == Mark::Blunder || grade.loss * small >= largest);
    });
    return first == trouble.end() ? nullptr : &*first;
}

/// A slip of the hands on a stack that was already shaky, but would most likely have held.
const Grade* fatalSlipIn(Grades trouble) {
    const auto slip = std::ranges::find_if(trouble, [](const Grade& grade) {
        return isMisdrop(grade.cause) && grade.dangerAtBest < lost &&
               grade.dangerAsPlayed >= grade.dangerAtBest + lost / 2;
    });
    return slip == trouble.end() ? nullptr : &*slip;
}

/// The length of the drought in which the game was lost, if `grade` came in it too. Otherwise 0.
int droughtAt(Grades grades, Grades trouble, const Grade& grade) {
    const auto isLongBar = [](const Grade& one) { return one.played.piece == Piece::I; };
    // The long bar may come after all, when it can no longer get to the well.
    const auto last = grades.begin() + (&trouble.back() - grades.data());
    const auto begin = std::find_if(std::reverse_iterator(last), grades.rend(), isLongBar).base();
    if (last - begin < droughtLength || begin->piece > grade.piece)
        return 0;
    return int(std::find_if(last, grades.end(), isLongBar) - begin);
}

void blame(Debrief& debrief, Grades grades, Grades trouble, const Grade& grade) {
    debrief.spot = debrief.turningPoint = grade;
    debrief.height = grade.height;
    debrief.cause = grade.cause;
    if (grade.cause == Cause::Choice && grade.height >= tall &&
        grade.reason != Reason::LeavesHole && grade.reason != Reason::CoversWell)
        debrief.drought = droughtAt(grades, trouble, grade);
    if (debrief.drought > 0)
        debrief.cause = Cause::Drought;
    else if (isGreedy(grade))
        debrief.cause = Cause::TooHigh;
}

/// Where no one piece is to blame.
void explain(Debrief& debrief, Grades grades, Grades trouble) {
    const auto isError = [](const Grade& grade) {
        return grade.mark > Mark::Good && !isGreedy(grade) && grade.dangerAtBest < lost / 2;
    };
    constexpr int severalErrors = 3;
    const auto errors = int(std::ranges::count_if(trouble, isError));
    const auto greedy = int(std::ranges::count_if(trouble, isGreedy));
    const auto shaky = std::ranges::find_if(
        trouble, [](const Grade& grade) { return grade.dangerAsPlayed > healthy; });
    const Grade& onset = shaky == trouble.end() ? trouble.back() : *shaky;
    debrief.height = onset.height;
    debrief.drought = droughtAt(grades, trouble, onset);
    if (debrief.drought > 0 && errors < 2 * severalErrors) {
        debrief.cause = Cause::Drought;
        debrief.spot = onset;
    } else if (errors >= severalErrors && errors > greedy) {
        debrief.cause = Cause::Decline;
        debrief.errors = errors;
        debrief.spot = *std::ranges::find_if(trouble, isError);
    } else {
        debrief.cause = Cause::TooHigh;
        debrief.spot = onset;
    }
}

} // namespace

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
    const Grades played = steered(grades);
    const bool stoppedEarly = !toppedOut || played.size() < grades.size();
    const Grades trouble = played.empty() ? played : lastTrouble(played);
    const Grade* turning = turningPointIn(trouble);
    if (!turning)
        turning = fatalSlipIn(trouble);

    if (grades.back().framesPerRow == 1 && (!turning || !turning->isSurvivable)) {
        debrief.cause = Cause::KillScreen;
        debrief.spot = *std::ranges::find(grades, 1, &Grade::framesPerRow);
    } else if (trouble.empty() || (stoppedEarly && played.back().dangerAsPlayed <= healthy)) {
        debrief.cause = Cause::GaveUp;
        if (!played.empty())
            debrief.spot = played.back();
    } else if (turning) {
        blame(debrief, grades, trouble, *turning);
    } else {
        explain(debrief, grades, trouble);
    }
    if (debrief.spot)
        debrief.piecesAfterSpot = grades.back().piece - debrief.spot->piece;
    return debrief;
}

bool isGreedy(const Grade& grade) {
    constexpr std::array lowering{Reason::MissesTetris,   Reason::MissesBurn,
                                  Reason::TooHighForLeft, Reason::TooHighForRight,
                                  Reason::TightOnLeft,    Reason::Higher};
    return grade.cause == Cause::Choice && grade.height >= tall &&
           std::ranges::count(lowering, grade.reason) > 0;
}

std::vector<Grade> gradesThatMatter(const std::vector<Grade>& grades) {
    std::vector<Grade> kept;
    std::ranges::copy_if(steered(grades), std::back_inserter(kept), [](const Grade& grade) {
        return grade.dangerAtBest <= healthy && grade.isSurvivable;
    });
    return kept;
}

bool isWorthFinding(const Grade& grade) {
    return grade.mark >= Mark::Mistake && grade.dangerAtBest < lost && grade.wasSteered;
}

std::vector<Grade> positionsWorthDrilling(const std::vector<Grade>& grades,
                                          const Debrief& debrief) {
    constexpr int piecesApart = 5;
    constexpr std::size_t mostOfAGame = 4;
    // From the turning point on the game was lost, however its boards looked. What nobody steered
    // was no mistake either.
    const Grades played = steered(grades);
    std::vector<Grade> found;
    std::optional<int> lastMistake;
    for (const Grade& grade : played) {
        if (debrief.turningPoint && grade.piece > debrief.turningPoint->piece - piecesApart)
            break;
        if (grade.mark < Mark::Mistake)
            continue;
        if (grade.dangerAtBest <= healthy && grade.isSurvivable &&
            (!lastMistake || grade.piece - *lastMistake >= piecesApart))
            found.push_back(grade);
        lastMistake = grade.piece;
    }
    std::ranges::stable_sort(found, std::greater{}, &Grade::loss);
    if (debrief.turningPoint)
        found.insert(found.begin(), *debrief.turningPoint);
    found.resize(std::min(found.size(), mostOfAGame));
    return found;
}

} // namespace rightwell::coach
