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
    const Habit habit = habitOf(Cause::Choice, grade.reason);
    return grade.height >= tall && !isMisdrop(grade.cause) &&
           (habit == Habit::PuttingOffBurns || habit == Habit::HighLeft ||
            habit == Habit::HighMiddle);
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

/// The choices, even slight ones, that lost something on the way to the end: in the last trouble
/// and just before it, while the board could be saved.
class Choices {
public:
    Choices(Grades grades, Grades trouble) {
        constexpr std::ptrdiff_t leadIn = 10;
        const std::ptrdiff_t before = std::min(leadIn, trouble.data() - grades.data());
        for (const Grade& grade : Grades(trouble.data() - before, trouble.size() + before)) {
            if (grade.loss == 0 || isMisdrop(grade.cause) ||
                grade.troubleAtBest() >= DangerGauge::lost)
                continue;
            if (count++ == 0)
                firstLines = grade.progress.lines;
            loss += grade.loss;
            if (isGreedy(grade))
                m_greedyLoss += grade.loss;
            else
                m_losses[habitOf(Cause::Choice, grade.reason)] += grade.loss;
        }
    }

    bool areMostlyGreedy() const { return double(m_greedyLoss) >= 0.6 * double(loss); }
    /// Of those that were not greedy.
    Habit costliest() const {
        return std::ranges::max_element(m_losses, {}, [](const auto& sum) { return sum.second; })
            ->first;
    }

    int count = 0;
    int firstLines = 0;
    std::int64_t loss = 0;

private:
    std::int64_t m_greedyLoss = 0;
    std::map<Habit, std::int64_t> m_losses;
};

/// Whether the turning point is only one of many choices that added up: greedy ones, or any of
/// which none was ruinous, over a good many pieces.
bool isOneOfMany(const Grade& turning, const Choices& choices, Grades trouble) {
    constexpr int many = 5;
    constexpr std::size_t slow = 12; // pieces
    const auto standsOut = [&choices](const Grade& error) {
        return isMisdrop(error.cause) || 3 * error.loss >= choices.loss;
    };
    const auto isRuinous = [&](const Grade& error) { return isWreck(error) && standsOut(error); };
    return turning.cause == Cause::Choice && choices.count >= many && !standsOut(turning) &&
           (choices.areMostlyGreedy() ||
            (trouble.size() >= slow && std::ranges::none_of(trouble, isRuinous)));
}

/// The first error on the last way into trouble, or else the first piece on a shaky board.
const Grade& onsetOf(Grades trouble, bool errorsCount) {
    // Trouble that the player came out of again is not what lost the game.
    for (std::size_t at = trouble.size() - 1; at-- > 1;) {
        if (trouble[at].trouble() <= DangerGauge::healthy / 2 &&
            trouble[at - 1].trouble() <= DangerGauge::healthy / 2) {
            trouble = trouble.subspan(at);
            break;
        }
    }
    const auto first = std::ranges::find_if(trouble, [errorsCount](const Grade& grade) {
        return grade.trouble() > DangerGauge::healthy || (errorsCount && grade.mark > Mark::Good);
    });
    return first == trouble.end() ? trouble.back() : *first;
}

/// Where no one piece is to blame, though one may have been the `turning` point.
void explain(Debrief& debrief, Grades grades, Grades trouble, const Choices& choices,
             const Grade* turning) {
    constexpr int several = 3;
    const bool addedUp = choices.count >= several && !choices.areMostlyGreedy();
    const Grade& spot = turning ? *turning : onsetOf(trouble, addedUp);
    debrief.spot = spot;
    debrief.height = spot.height;
    debrief.drought = droughtAt(grades, trouble, spot);
    debrief.cause = debrief.drought > 0 ? Cause::Drought
                    : addedUp           ? Cause::Decline
                                        : Cause::TooHigh;
    if (debrief.cause == Cause::Decline) {
        debrief.errors = choices.count;
        debrief.linesAtFirstError = choices.firstLines;
        debrief.habit = choices.costliest();
    }
    if (turning && (debrief.cause != Cause::TooHigh || isGreedy(spot)))
        debrief.turningPoint = spot;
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
    } else if (const Choices choices(played, trouble);
               turning && !isOneOfMany(*turning, choices, trouble)) {
        blame(debrief, grades, trouble, *turning);
    } else {
        explain(debrief, grades, trouble, choices, turning);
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
