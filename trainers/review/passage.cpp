#include "review/passage.h"

namespace rightwell::coach {
namespace {

/// The cause of a death is not looked for further back than this from where the game was lost.
constexpr std::ptrdiff_t longestTrouble = 40;

/// An error is over once the trouble has fallen below this.
constexpr double dugOut = 0.15;

double oddsOf(double danger) {
    danger = std::clamp(danger, 1e-3, 0.999);
    return danger / (1 - danger);
}

/// The least trouble after the first of these pieces. It has to last for two, since one kind piece
/// in the next box is no recovery.
double leastTroubleAfter(Grades grades) {
    double least = 1;
    for (std::size_t i = 1; i + 1 < grades.size(); ++i)
        least = std::min(least, std::max(grades[i].trouble(), grades[i + 1].trouble()));
    return least;
}

/// Whether the first of these pieces is an error after which the trouble never came half way back.
bool lasted(Grades grades) {
    const Grade& error = grades.front();
    return error.mark > Mark::Good &&
           leastTroubleAfter(grades) > (error.troubleAtBest() + error.trouble()) / 2;
}

/// The trouble that a piece added for good, to a board that could still be saved, as it shows
/// `later` pieces on. A slip of the hands counts on a worse board than a choice does.
double lastingHarmOf(Grades grades, std::size_t at, std::size_t later) {
    constexpr double shaky = 0.8;
    const Grade& error = grades[at];
    if (error.troubleAtBest() >= (isMisdrop(error.cause) ? shaky : DangerGauge::lost) ||
        !lasted(grades.subspan(at)) || leastTroubleAfter(grades.subspan(at)) < dugOut)
        return 0;
    const double before = std::max(error.troubleAtBest(), at > 0 ? grades[at - 1].trouble() : 0);
    if (later == 0)
        return error.trouble() - before;
    const bool couldShow = error.mark >= Mark::Mistake && error.trouble() > before;
    return couldShow && at + later < grades.size() ? grades[at + later].troubleAtBest() - before
                                                   : 0;
}

/// The first error whose harm is near that of the worst. A slight one is not blamed for what a
/// grave one did later. Failing any other, one will do whose harm only the next piece shows.
std::optional<std::size_t> firstGraveErrorIn(Grades grades, std::size_t from) {
    constexpr double leastHarm = 0.1;
    constexpr double shareOfTheWorst = 0.6;
    for (const std::size_t later : {0, 1}) {
        double worst = 0;
        for (std::size_t at = from; at < grades.size(); ++at)
            worst = std::max(worst, lastingHarmOf(grades, at, later));
        for (std::size_t at = from; at < grades.size(); ++at) {
            if (lastingHarmOf(grades, at, later) >= std::max(shareOfTheWorst * worst, leastHarm))
                return at;
        }
    }
    return std::nullopt;
}

bool doublesTheOdds(const Grade& error) {
    return oddsOf(error.danger) >= 2 * oddsOf(error.dangerAtBest);
}

/// A slip of the hands that wrecks a board is not put down to a slight choice before it.
bool overshadows(const Grade& later, const Grade& error) {
    constexpr double slight = 0.2;
    return isMisdrop(later.cause) && isWreck(later) && !isMisdrop(error.cause) &&
           error.trouble() < std::min(error.troubleAtBest() + slight, DangerGauge::lost);
}

/// Whether the first of these pieces built what an error fell on, `gap` pieces later. One board
/// often hides a blunder's harm, so it is enough that the trouble was never so low again.
bool ledOn(Grades grades, std::size_t gap) {
    const Grade& error = grades.front();
    if (error.mark == Mark::Blunder && gap <= 5 &&
        std::ranges::min_element(grades, {}, &Grade::trouble) == grades.begin())
        return true;
    return error.mark >= Mark::Mistake && gap <= 3 && doublesTheOdds(error) && lasted(grades);
}

/// Where mistakes came one upon another, the first of them built what the others fell on.
std::size_t firstOfTheRun(Grades grades, std::size_t last) {
    std::size_t first = last;
    for (std::size_t at = last; at-- > 0;) {
        if (ledOn(grades.subspan(at), first - at) && !overshadows(grades[last], grades[at]))
            first = at;
    }
    return first;
}

/// Whether a blunder covered many cells that were never dug out. The board may look safe for a
/// while, but it has not recovered.
bool buriedForGood(Grades grades, std::size_t at) {
    constexpr int many = 4;
    const Grade& error = grades[at];
    return error.mark == Mark::Blunder && doublesTheOdds(error) && at > 0 &&
           error.holes >= grades[at - 1].holes + many &&
           std::ranges::min_element(grades.subspan(at), {}, &Grade::holes)->holes == error.holes;
}

} // namespace

bool isWreck(const Grade& error) {
    constexpr double leastAdded = 0.4;
    return error.trouble() - error.troubleAtBest() >= std::max(leastAdded, error.troubleAtBest());
}

Grades withoutGivingUp(Grades grades) {
    constexpr std::ptrdiff_t fewest = 3;
    const auto runOf = [grades](auto isPart) {
        return std::find_if_not(grades.rbegin(), grades.rend(), isPart) - grades.rbegin();
    };
    const std::ptrdiff_t untouched = runOf([](const Grade& grade) { return !grade.wasSteered; });
    // Without buttons, it shows as one mistake after another in the middle. From a low stack,
    // nobody does that by accident.
    constexpr int low = 7;
    const std::ptrdiff_t heaped = runOf([](const Grade& grade) {
        const auto isInTheMiddle = [](Cell cell) { return cell.x >= 3 && cell.x <= 6; };
        return !grade.wasSteered || (grade.causeIsGuessed && grade.mark >= Mark::Mistake &&
                                     std::ranges::all_of(grade.played.cells(), isInTheMiddle));
    });
    const auto heightBefore = [grades](std::ptrdiff_t run) {
        return run < std::ssize(grades) ? grades.rbegin()[run].height : 0;
    };
    const bool isHeap =
        heaped > fewest + 1 && heaped < std::ssize(grades) && heightBefore(heaped) <= low;
    // Near the top, a few pieces can land before a hurried player has moved any of them.
    constexpr int nearTheTop = 13;
    const bool isLetGo = untouched >= (heightBefore(untouched) < nearTheTop ? fewest : fewest + 2);
    const std::ptrdiff_t given = isHeap ? heaped : isLetGo ? untouched : 0;
    return grades.first(grades.size() - std::size_t(given));
}

Grades lastTroubleIn(Grades grades) {
    constexpr std::ptrdiff_t piecesToRecover = 3;
    auto end = grades.end();
    while (end - grades.begin() > 1 && (end - 1)->troubleAtBest() >= DangerGauge::lost)
        --end;
    const Grades alive(end - std::min(longestTrouble, end - grades.begin()), end);
    std::ptrdiff_t run = 0;
    for (auto grade = alive.end(); grade != alive.begin(); --grade) {
        run = (grade - 1)->trouble() <= DangerGauge::calm ? run + 1 : 0;
        if (run == piecesToRecover && grade - 1 + piecesToRecover != alive.end())
            return {grade - 1 + piecesToRecover, alive.end()};
    }
    return alive;
}

const Grade* turningPointIn(Grades grades) {
    constexpr std::size_t longestBuried = 20;
    const Grades trouble = lastTroubleIn(grades);
    const auto began = std::size_t(trouble.data() - grades.data());
    const auto grave = firstGraveErrorIn(grades, began);
    const std::size_t first = grave ? firstOfTheRun(grades, *grave) : began + trouble.size();
    for (std::size_t at = first - std::min(first, longestBuried); at < first; ++at) {
        if (buriedForGood(grades, at))
            return &grades[at];
    }
    return grave ? &grades[first] : nullptr;
}

} // namespace rightwell::coach
