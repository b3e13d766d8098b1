#include "review/passage.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// The cause of a death is not looked for further back than this from where the game was lost.
constexpr std::ptrdiff_t longestTrouble = 40;

double logOddsOf(double danger) {
    danger = std::clamp(danger, 1e-3, 0.999);
    return std::log(danger / (1 - danger));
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

/// It added much danger to a board that could be saved, and the board was never fair again. The
/// next piece shows some of that danger too.
bool isTurn(Grades grades, double mostBefore) {
    constexpr double leastAdded = 0.1;
    constexpr double fair = 0.3;
    const Grade& error = grades.front();
    const double after =
        std::max(error.trouble(),
                 grades.size() > 1 && error.mark >= Mark::Mistake ? grades[1].troubleAtBest() : 0);
    return error.troubleAtBest() < mostBefore && error.trouble() > error.troubleAtBest() &&
           after - error.troubleAtBest() >= leastAdded && lasted(grades) &&
           leastTroubleAfter(grades) > fair;
}

/// Whether the first of these pieces covered many cells that were never dug out. The board may look
/// safe for a while, but it has not recovered.
bool buriedForGood(Grades grades, int holesBefore) {
    constexpr int many = 4;
    const int holes = grades.front().holes;
    return holes >= holesBefore + many &&
           std::ranges::min_element(grades, {}, &Grade::holes)->holes == holes;
}

/// It is no turn by itself, but the turn followed from it: at once, or after a blunder from which
/// the board never recovered.
bool isFirstSlip(Grades grades, std::ptrdiff_t piecesToTurn, int holesBefore) {
    constexpr int atOnce = 3;
    constexpr int furthest = 20;
    const Grade& error = grades.front();
    const double added = logOddsOf(error.danger) - logOddsOf(error.dangerAtBest);
    const bool isBlunder = piecesToTurn <= furthest && error.mark == Mark::Blunder && added >= 0.7;
    if (isBlunder && buriedForGood(grades, holesBefore))
        return true;
    // A turn that wrecks a healthy board is not put down to a lesser choice before it.
    const Grade& turn = grades[std::size_t(piecesToTurn)];
    if (!lasted(grades) || (!isBlunder && !isMisdrop(error.cause) && turn.troubleAtBest() < 0.15 &&
                            turn.trouble() > 0.45))
        return false;
    return piecesToTurn <= atOnce ? error.mark >= Mark::Mistake && added >= 0.3
                                  : isBlunder && leastTroubleAfter(grades) > DangerGauge::calm;
}

} // namespace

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
    const bool isHeap = heaped > fewest + 1 && heaped < std::ssize(grades) &&
                        grades[grades.size() - std::size_t(heaped) - 1].height <= low;
    const std::ptrdiff_t given = isHeap ? heaped : untouched >= fewest ? untouched : 0;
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
    const Grades trouble = lastTroubleIn(grades);
    const auto from = [grades](std::ptrdiff_t index) { return grades.subspan(std::size_t(index)); };
    const std::ptrdiff_t first = trouble.empty() ? 0 : trouble.data() - grades.data();
    // Failing any other, a slip on a board that was shaky but might yet have held.
    for (const double mostBefore : {DangerGauge::lost, 0.8}) {
        for (std::ptrdiff_t turn = first; turn < std::ssize(grades); ++turn) {
            if (!isTurn(from(turn), mostBefore) ||
                (mostBefore > DangerGauge::lost && !isMisdrop(grades[turn].cause)))
                continue;
            for (std::ptrdiff_t earlier = std::max<std::ptrdiff_t>(turn - longestTrouble, 0);
                 earlier < turn; ++earlier) {
                const int holesBefore = grades[std::max<std::ptrdiff_t>(earlier - 1, 0)].holes;
                if (isFirstSlip(from(earlier), turn - earlier, holesBefore))
                    return &grades[earlier];
            }
            return &grades[turn];
        }
    }
    return nullptr;
}

} // namespace rightwell::coach
