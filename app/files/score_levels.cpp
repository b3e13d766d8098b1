#include "files/score_levels.h"

#include "files/score_cells.h"
#include "files/score_fields.h"

#include <set>

namespace rightwell {
namespace {

constexpr int highestOnTheMenu = 19;

bool canBeReached(int level, int lines, PossibleScores& possible) {
    for (int start = std::min(level - 1, highestOnTheMenu); start >= 0; --start) {
        if (possible.after(RuleSet::Nes, start, lines).level == level)
            return true;
    }
    return false;
}

} // namespace

bool givesLevelsReached(const ScoreTable& table, PossibleScores& possible) {
    const int column = table.columnOf("start_level");
    if (column < 0 || table.has("end_level") ||
        !fieldsHeaded(table.headings[column - table.firstColumn]).contains("end_level"))
        return false;
    int rows = 0;
    int onlyStarts = 0; // rows whose level cannot be an end level, given their lines
    int reached = 0;    // rows whose lines lead from a lower level to just this one
    int offTheMenu = 0;
    std::set<int> levels;
    for (int row = table.firstRow; row < table.endRow; ++row) {
        const auto level = cells::level(table.sheet->cell(row, column));
        if (!level)
            continue;
        const int lines = int(std::min<std::int64_t>(
            cells::wholeNumber(table.cell(row, QStringLiteral("lines"))).value_or(0),
            PossibleScores::mostLines));
        const bool isReached = canBeReached(*level, lines, possible);
        ++rows;
        levels.insert(*level);
        reached += int(isReached);
        onlyStarts += int(!isReached && lines > 0 &&
                          (*level > highestOnTheMenu ||
                           possible.after(RuleSet::Nes, *level, lines).level != *level));
        offTheMenu += int(*level > highestOnTheMenu &&
                          (isReached || (lines == 0 && *level != nes::killScreen)));
    }
    // A tenth of the rows may be mistyped.
    return onlyStarts * 10 <= rows &&
           (offTheMenu > onlyStarts || (reached * 4 >= rows * 3 && levels.size() > 2));
}

int likelyStartLevel(const GameFacts& facts, int usual, PossibleScores& possible) {
    const auto fits = [&](int start) {
        if (start < 0 || start > facts.endLevel.value_or(nes::killScreen))
            return false;
        const PossibleScores::Outcome game = possible.after(facts.rules, start, facts.lines);
        return facts.lines == 0 || (game.level == facts.endLevel.value_or(game.level) &&
                                    facts.score >= game.least && facts.score <= game.most);
    };
    for (int start = usual; start >= 0; --start) {
        if (fits(start))
            return start;
    }
    // Never a level above the menu's, where a mistyped score would pass for a great one.
    return usual < highestOnTheMenu && facts.rules == RuleSet::Nes && fits(highestOnTheMenu)
               ? highestOnTheMenu
               : usual;
}

} // namespace rightwell
