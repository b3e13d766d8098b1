#include "review/grades.h"

#include "engine/misses.h"
#include "engine/second_opinion.h"
#include "review/habits.h"
#include "statistics/stack.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// The cost of a healthy stack is below this. On a worse one the coach is less sure, so a loss
/// counts less there.
constexpr float healthyCost = 4000;
/// Where each mark ends, in points before the level multiplies them: a Tetris pays 1,200.
constexpr std::array markLimits{25, 170, 400, 1000};
constexpr float priceOfFullMarks = 200;
constexpr float lossThatHalvesAccuracy = 350;

/// In the game's own points.
std::int64_t pointsOf(float loss, float bestCost, const Situation& situation, Hands hands) {
    const float opinions = 1 + SecondOpinion::weightFor(hands);
    return std::llround(loss / opinions * std::sqrt(healthyCost / std::max(bestCost, healthyCost)) *
                        float(situation.progress.level + 1));
}

/// What the limits of the marks are multiplied by. They are the same on levels 18 to 29, and follow
/// what clears pay on the others. Somebody whose lines pay less has less to lose by any error.
float rateOf(int level, Hands hands) {
    constexpr int firstEven = 18;
    constexpr int lastEven = 29;
    const float share = hands.skill ? std::min(hands.skill->linePrice / priceOfFullMarks, 1.0F) : 1;
    return share * float(std::min(level, firstEven) + 1 + std::max(level - lastEven, 0));
}

Mark markOf(std::int64_t points, float rate) {
    return Mark(std::ranges::count_if(
        markLimits, [&](int limit) { return float(points) > float(limit) * rate; }));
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
                        float playedCost, bool looksUnmeant) {
    const Situation& situation = turn.situation;
    // A player who aims for a hard place counts on making it.
    const auto isGood = [&, best = advice.front().cost](const Advice& one) {
        const float loss = one.cost - one.candidate.missCost - best;
        constexpr float farBetter = 0.2F; // of the loss of the place that was played
        return loss <= farBetter * (playedCost - best) ||
               markOf(pointsOf(loss, best, situation, advisor.hands()),
                      rateOf(situation.progress.level, advisor.hands())) <= Mark::Good;
    };
    // People see stacks much as the coach does at a glance, so that is the order of likely aims.
    Hands plain = advisor.hands();
    plain.skill.reset();
    const Horizon horizon = situation.horizon(plain);
    std::vector<std::pair<float, const Advice*>> ranked;
    for (const Advice& one : advice) {
        const Candidate glanced =
            candidateOf(advisor.weights().coach, situation.stack, horizon, one.candidate.placement);
        ranked.emplace_back(glanced.before(situation.next).total(horizon.restOfGame()), &one);
    }
    std::ranges::stable_sort(ranked, {}, &decltype(ranked)::value_type::first);
    Alternatives alternatives;
    for (const auto& one : ranked) {
        // The two places that catch the eye first may have been meant, if they are plainly better.
        const bool isLikely =
            &one - ranked.data() < 2 && one.second->cost < (playedCost + advice.front().cost) / 2;
        if (isLikely || isGood(*one.second))
            alternatives.good.push_back(one.second->position());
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
    Hands hands = advisor.hands();
    // The coach itself is in next to no danger, so its games are measured as the best person's.
    if (!hands.skill)
        hands.skill =
            advisor.weights().ladder.skillAt(Skill::rungs - 1, hands, situation.progress.level);
    Horizon horizon = situation.horizon(hands);
    if (horizon.person) // reaching a goal does not end the danger
        horizon.person->needed = Horizon::Person().needed;
    const DangerGauge gauge(advisor.weights(), horizon, *hands.skill);
    const auto dangerAfter = [&](const Candidate& one) {
        Horizon later = horizon.after(one.cleared);
        later.charge = one.placement.das;
        return gauge.of(one.stack, situation.next, later);
    };
    grade.danger = dangerAfter(played.candidate);
    grade.dangerAtBest = dangerAfter(best.candidate);
    grade.usualDanger = gauge.usual();
    grade.framesPerRow = situation.falling.framesPerRow;
    grade.height = std::ranges::max(heightsOf(played.candidate.stack));
    grade.holes = holesIn(played.candidate.stack);
}

/// A clear that covers nothing is never a beginner's error. Nor is anybody's that makes a tall
/// stack safer in a drought.
bool isFairClear(const Grade& grade, const Turn& turn) {
    constexpr int longWait = 8;
    constexpr int tall = 7;
    if (!grade.hands.skill || grade.cleared == 0 || grade.wasForTetris ||
        cellsCoveredBy(turn.situation.stack, grade.played) > 0)
        return false;
    return grade.hands.skill->isBeginner() ||
           (turn.drought >= longWait && grade.height + grade.cleared >= tall &&
            grade.danger <= 1.5 * grade.dangerAtBest);
}

/// For a placement that is worse than good.
void noteCause(Grade& grade, const Turn& turn, Advisor& advisor, const std::vector<Advice>& advice,
               const Advice& played) {
    const Situation& situation = turn.situation;
    // A clean burn is nearly always meant. Without buttons, so is any clean place short of a
    // blunder. A beginner means many a poor place.
    const bool covers = cellsCoveredBy(situation.stack, grade.played) > 0;
    const bool looksUnmeant =
        grade.hands.skill && grade.hands.skill->isBeginner()
            ? covers && grade.mark >= Mark::Mistake
            : covers || (grade.cleared == 0 &&
                         grade.mark >= (turn.handling ? Mark::Mistake : Mark::Blunder));
    const auto adviceFor = [&](const nes::Position& place) {
        const auto listed = std::ranges::find(advice, place, &Advice::position);
        return listed != advice.end() ? *listed
                                      : advisor.weigh(situation, {place, turn.played.das});
    };
    const Diagnosis chosen{Cause::Choice, grade.played};
    Diagnosis diagnosis =
        turn.isByHand ? diagnoseAmong(advice, turn, advisor, played.cost, looksUnmeant) : chosen;
    // The hands are not to blame if the place that they missed is far worse still.
    if (diagnosis.aim != grade.played &&
        adviceFor(diagnosis.aim).cost - played.cost > played.cost - advice.front().cost)
        diagnosis = chosen;
    grade.cause = diagnosis.cause;
    grade.aim = diagnosis.aim;
    grade.hung = diagnosis.hung;
    grade.causeIsGuessed = !turn.handling;
    if (grade.cause == Cause::DasLost)
        grade.chargeLostBy = turn.lastCharged;
    if (grade.shown() != grade.better)
        grade.reason =
            reasonFor(situation, advisor, played.candidate, adviceFor(grade.shown()).candidate);
    grade.habit = habitOf(grade.cause, grade.reason);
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
    grade.hasRival = situation.rival.has_value();
    grade.wasForTetris = grade.played.piece == Piece::I && isTetrisReady(situation.stack.well());
    noteDangers(grade, situation, advisor, played, advice.empty() ? played : advice.front());
    const float loss = advice.empty() ? 0 : lossOf(played, advice, advisor.openings());
    if (loss <= 0)
        return grade;

    const Advice& better = advice.front();
    const int level = situation.progress.level;
    grade.better = better.position();
    grade.loss =
        std::min(pointsOf(loss, better.cost, situation, hands), situation.mostPointsLeft(hands));
    if (isFairClear(grade, turn))
        grade.loss = std::min<std::int64_t>(
            grade.loss, std::llround(std::floor(markLimits[1] * rateOf(level, hands))));
    grade.mark = markOf(grade.loss, rateOf(level, hands));
    grade.accuracy = std::exp2(-float(grade.loss) / float(level + 1) / rateOf(0, hands) /
                               lossThatHalvesAccuracy);
    if (const std::optional<Chase> chase = situation.chase(hands))
        grade.chanceLost = std::min(double(grade.loss) * chase->chanceAPoint, chase->chance);
    grade.reason = reasonFor(situation, advisor, played.candidate, better.candidate);
    const float addedRisk = played.risk - better.risk;
    grade.risksTopOut =
        grade.mark >= Mark::Mistake &&
        addedRisk * situation.restOfGame(hands) > loss / 2 / (1 + SecondOpinion::weightFor(hands));
    if (grade.mark > Mark::Good)
        noteCause(grade, turn, advisor, advice, played);
    grade.manoeuvre = approachTo(situation.stack, grade.shown()).manoeuvre;
    return grade;
}

} // namespace

Grade gradeOf(const Turn& turn, Advisor& advisor) {
    Grade grade = judged(turn, advisor);
    grade.wasSteered = grade.played.x != nes::Position{}.x;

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

std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Weights& weights, Hands hands) {
    Advisor advisor(weights, hands);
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
