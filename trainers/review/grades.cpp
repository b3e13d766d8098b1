#include "review/grades.h"

#include "engine/misses.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// The cost of a healthy stack is below this. On a worse one the coach is less sure, so a loss
/// counts less there.
constexpr float healthyCost = 4000;
/// Where each mark ends, in points before the level multiplies them: a Tetris pays 1,200.
constexpr std::array markLimits{25, 170, 400, 1000};
constexpr float lossThatHalvesAccuracy = 350;

/// In the game's own points.
std::int64_t pointsOf(float loss, float bestCost, const Situation& situation) {
    return std::llround(loss * std::sqrt(healthyCost / std::max(bestCost, healthyCost)) *
                        float(situation.progress.level + 1));
}

Mark markOf(std::int64_t points, int level) {
    const int rate = std::min(level, firstEvenlyMarked) + 1 + std::max(level - lastEvenlyMarked, 0);
    return Mark(
        std::ranges::count_if(markLimits, [&](int limit) { return points > limit * rate; }));
}

const Advice* bestOf(const std::vector<Advice>& advice, const Opening& opening) {
    const Advice* best = nullptr;
    for (const Advice& one : advice) {
        if ((!best || one.cost < best->cost) &&
            std::ranges::count(opening.open, one.position()) > 0)
            best = &one;
    }
    return best;
}

/// Nobody is blamed for an opening that was sound until the next piece showed, only for what could
/// still be done from there. Nor for the chance of missing what was in fact made.
float lossOf(const Advice& played, const std::vector<Advice>& advice,
             const std::vector<Opening>& openings) {
    const float cost = played.cost - played.candidate.missCost;
    float loss = cost - advice.front().cost;
    for (const Opening& opening : openings) {
        if (std::ranges::count(opening.open, played.position()) > 0)
            loss = std::min(loss, opening.cost - openings.front().cost + cost -
                                      bestOf(advice, opening)->cost);
    }
    return loss;
}

Diagnosis diagnoseAmong(const std::vector<Advice>& advice, const Turn& turn, Advisor& advisor,
                        bool looksUnmeant) {
    const Situation& situation = turn.situation;
    // A player who aims for a hard place counts on making it.
    const auto isGood = [&, best = advice.front().cost](const Advice& one) {
        const float loss = one.cost - one.candidate.missCost - best;
        return markOf(pointsOf(loss, best, situation), situation.progress.level) <= Mark::Good;
    };
    std::vector<Advice> ranked = advice;
    std::ranges::stable_sort(ranked, {}, &Advice::cost);
    Alternatives alternatives;
    for (const Advice& one : ranked) {
        if (isGood(one))
            alternatives.good.push_back(one.position());
    }
    alternatives.isGood = [&](const nes::Position& position) {
        const auto listed = std::ranges::find(advice, position, &Advice::position);
        return isGood(listed != advice.end() ? *listed : advisor.weigh(situation, {position}));
    };
    alternatives.playedLooksUnmeant = looksUnmeant;
    return diagnose(turn, advisor.hands(), alternatives);
}

void noteDangers(Grade& grade, const Situation& situation, const Advisor& advisor,
                 const Advice& played, const Advice& best) {
    constexpr float hopeless = 0.4F;
    // The coach digs out of messes that would finish a person.
    constexpr int harmlessHoles = 2;
    constexpr float dangerOfAHole = 0.008F;
    const float usual = std::min(advisor.riskOnAnEmptyBoard(situation), 0.99F);
    const auto dangerOf = [&](const Advice& one) {
        const int holes = std::max(holesIn(one.candidate.stack) - harmlessHoles, 0);
        return std::min(
            std::max(one.risk - usual, 0.0F) / (1 - usual) + dangerOfAHole * float(holes), 1.0F);
    };
    grade.dangerAtBest = dangerOf(best);
    grade.dangerAsPlayed = dangerOf(played);
    grade.isSurvivable = usual < hopeless;
    grade.framesPerRow = situation.falling.framesPerRow;
    grade.height = std::ranges::max(heightsOf(played.candidate.stack));
    grade.holes = holesIn(played.candidate.stack);
}

Grade judged(const Turn& turn, Advisor& advisor) {
    const Situation& situation = turn.situation;
    const Hands hands = advisor.hands();
    const std::vector<Advice> advice =
        advisor.advise(situation, Advisor::enough, turn.played.position);
    // Only the place is graded, so it is given whatever charge the coach would have kept for it.
    const auto listed = std::ranges::find(advice, turn.played.position, &Advice::position);
    const Advice played = listed != advice.end() ? *listed : advisor.weigh(situation, turn.played);
    Grade grade{turn.piece,
                situation.progress,
                situation.falling.das,
                turn.afterTransition,
                played.position(),
                played.position(),
                played.candidate.cleared,
                hands.at(situation.falling.framesPerRow)};
    grade.aim = grade.played;
    noteDangers(grade, situation, advisor, played, advice.empty() ? played : advice.front());
    const float loss = advice.empty() ? 0 : lossOf(played, advice, advisor.openings());
    if (loss <= 0)
        return grade;

    const Advice& better = advice.front();
    const int level = situation.progress.level;
    grade.better = better.position();
    grade.loss = std::min(pointsOf(loss, better.cost, situation), situation.mostPointsLeft(hands));
    grade.accuracy = std::exp2(-float(grade.loss) / float(level + 1) / lossThatHalvesAccuracy);
    grade.mark = markOf(grade.loss, level);
    grade.reason = reasonFor(situation, advisor, played.candidate, better.candidate);
    grade.manoeuvre = approachTo(situation.stack, grade.better).manoeuvre;
    const float addedRisk = played.risk - better.risk;
    grade.risksTopOut =
        grade.mark >= Mark::Mistake && addedRisk * situation.restOfGame(hands) > loss / 2;
    if (grade.mark <= Mark::Good)
        return grade;

    // A clean burn is nearly always meant. Without buttons, so is any clean place short of a
    // blunder.
    const bool looksUnmeant =
        cellsCoveredBy(situation.stack, grade.played) > 0 ||
        (grade.cleared == 0 && grade.mark >= (turn.handling ? Mark::Mistake : Mark::Blunder));
    const Diagnosis diagnosis = diagnoseAmong(advice, turn, advisor, looksUnmeant);
    grade.cause = diagnosis.cause;
    grade.aim = diagnosis.aim;
    grade.causeIsGuessed = !turn.handling;
    if (grade.cause == Cause::DasLost)
        grade.chargeLostBy = turn.lastCharged;
    return grade;
}

} // namespace

Grade gradeOf(const Turn& turn, Advisor& advisor) {
    Grade grade = judged(turn, advisor);
    grade.wasSteered = grade.played.x != nes::Position{}.x || grade.played.rot != 0;
    if (turn.handling) {
        grade.wasSteered = grade.wasSteered || turn.handling->wanted().any();
        Hands clumsy = advisor.hands();
        clumsy.missRate = 100;
        clumsy.missRateLeft.reset();
        grade.tightness =
            Misses(turn.situation.stack, turn.situation.falling, clumsy).chanceOfEither(grade.aim);
    }
    return grade;
}

MissCounts missCountsOf(const std::vector<Grade>& grades) {
    MissCounts counts;
    for (const Grade& grade : grades) {
        MissCounts::Side& side = isOnTheLeft(grade.aim) ? counts.left : counts.right;
        side.tight += grade.tightness;
        side.missed +=
            int(grade.tightness > 0 && (grade.cause == Cause::Short || grade.cause == Cause::Late ||
                                        grade.cause == Cause::MissedTuck));
    }
    return counts;
}

std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Network& network, Hands hands) {
    Advisor advisor(network, hands);
    std::vector<Grade> grades;
    grades.reserve(turns.size());
    for (const Turn& turn : turns)
        grades.push_back(gradeOf(turn, advisor));
    return grades;
}

std::optional<double> accuracyOf(const std::vector<Grade>& grades, bool afterTransition) {
    constexpr int fewest = 10;
    double sum = 0;
    int count = 0;
    for (const Grade& grade : grades) {
        if (grade.afterTransition == afterTransition) {
            sum += grade.accuracy;
            ++count;
        }
    }
    return count >= fewest ? std::optional(sum / count) : std::nullopt;
}

} // namespace rightwell::coach
