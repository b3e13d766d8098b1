#include "statistics/maxout_chance.h"

#include "statistics/skill.h"

#include <cmath>

namespace rightwell {
namespace {

/// Clears come in runs, so whole games vary more than the table's do, and long odds are shorter
/// than it says. That fades as a game goes on. It is fitted to simulated players.
double allowingForRuns(double chance, int lines) {
    if (chance >= 0.5)
        return chance;
    const double odds = std::pow(chance / (1 - chance), 1 - 0.17 * std::exp(-lines / 40.0));
    return odds / (1 + odds);
}

} // namespace

/// The chance by level, lines to the next level-up and points still needed, worked out backwards
/// from the highest level. Between two columns of points it is interpolated.
class MaxoutChance::Table {
public:
    /// The lines to go when the level will not rise again.
    static constexpr int never = 0;

    Table(const Skills& skills, int startLevel, std::int64_t target)
        : m_skills(skills), m_startLevel(startLevel) {
        for (int level = lastLevel; level >= std::min(startLevel, nes::killScreen); --level) {
            const bool isFirst = level == std::min(startLevel, nes::killScreen);
            const int longest = isFirst             ? *nes::Progress{level}.nextLevelUp()
                                : level < lastLevel ? 10
                                                    : never;
            m_rows[level].assign(longest + 1, Row(std::size_t(target / pointsPerColumn) + 2));
            fillSteadyRow(level);
            for (int toGo = 1; toGo <= longest; ++toGo)
                fillRow({level, toGo});
        }
    }

    double chance(int level, int toGo, double needed) const {
        level = std::max(level, std::min(m_startLevel, nes::killScreen));
        if (level > nes::killScreen && !holds({level, toGo})) {
            // Above 29 a level differs from 29 only in what it pays.
            needed *= double(nes::killScreen + 1) / (level + 1);
            level = nes::killScreen;
        }
        // The columns are too coarse for a near miss, so the next three clears are tried one by
        // one.
        return lookAhead({level, holds({level, toGo}) ? toGo : never}, needed, 3);
    }

private:
    static constexpr int lastLevel = 79;
    static constexpr int pointsPerColumn = 4000;
    static constexpr float negligible = 1e-12F; ///< Made 0, since subnormal floats are slow.
    /// Column 0 is for a player who needs one more clear, of any size.
    using Row = std::vector<float>;

    struct Place {
        int level = 0;
        int toGo = never;
    };

    struct Move {
        Place to;
        double points = 0;
        double chance = 0;
    };

    bool holds(Place place) const {
        return place.level <= lastLevel && place.toGo < std::ssize(m_rows[place.level]);
    }

    std::array<Move, 4> movesFrom(Place from) const {
        const Skill& skill = m_skills[std::min(from.level, nes::killScreen)];
        const bool hasJustCome =
            from.level > m_startLevel && from.level <= nes::killScreen && from.toGo != never;
        const double risk = hasJustCome ? skill.riskOnArrival.value_or(skill.risk) : skill.risk;
        std::array<Move, 4> moves;
        for (int rows = 1; rows <= 4; ++rows) {
            Place to = from;
            if (from.toGo > rows)
                to.toGo -= rows;
            else if (from.toGo != never)
                to = {from.level + 1, from.level + 1 < lastLevel ? from.toGo - rows + 10 : never};
            moves[rows - 1] = {to, double(clearPoints(rows, to.level)) + rows * skill.pushDownALine,
                               (1 - risk) * skill.sizes[rows - 1]};
        }
        return moves;
    }

    double lookUp(Place place, double needed) const {
        if (needed <= 0)
            return 1;
        const Row& row = m_rows[place.level][place.toGo];
        const double exact = needed * (1.0 / pointsPerColumn);
        const int column = std::min(int(exact), int(row.size()) - 2);
        return row[column] + (exact - column) * (row[column + 1] - row[column]);
    }

    double afterOneOf(const std::array<Move, 4>& moves, int column) const {
        double sum = 0;
        for (const Move& move : moves)
            sum += move.chance * lookUp(move.to, column * pointsPerColumn - move.points);
        return sum < negligible ? 0 : sum;
    }

    double lookAhead(Place place, double needed, int clears) const {
        if (needed <= 0 || clears == 0)
            return lookUp(place, needed);
        double sum = 0;
        for (const Move& move : movesFrom(place))
            sum += move.chance * lookAhead(move.to, needed - move.points, clears - 1);
        return sum;
    }

    /// `afterOneOf` for every column, several times as fast: a move shifts them all alike.
    void fillRow(Place place) {
        Row& row = m_rows[place.level][place.toGo];
        for (const Move& move : movesFrom(place)) {
            const Row& next = m_rows[move.to.level][move.to.toGo];
            const int shift = int(move.points) / pointsPerColumn;
            const auto lower = float(move.chance * (move.points / pointsPerColumn - shift));
            const auto upper = float(move.chance) - lower;
            for (int column = 0; column <= shift && column < std::ssize(row); ++column)
                row[column] += float(move.chance);
            for (int column = shift + 1; column < std::ssize(row); ++column)
                row[column] += upper * next[column - shift] + lower * next[column - shift - 1];
        }
        for (float& cell : row)
            cell = cell < negligible ? 0 : cell;
    }

    /// Fills the row for a level that never rises. A clear worth less than a column leads back into
    /// the cell being filled, so x = a + bx is solved for that cell.
    void fillSteadyRow(int level) {
        const auto moves = movesFrom({level, never});
        Row& row = m_rows[level][never];
        for (int column = 0; column < std::ssize(row); ++column) {
            const double a = afterOneOf(moves, column);
            row[column] = 1;
            const double b = afterOneOf(moves, column) - a;
            row[column] = float(a / (1 - b));
        }
    }

    Skills m_skills;
    int m_startLevel;
    std::array<std::vector<Row>, lastLevel + 1> m_rows; ///< By level, then by lines to go.
};

MaxoutChance::MaxoutChance(nes::Region region, const std::vector<PastGame>& games, int startLevel,
                           std::int64_t target)
    : m_target(std::clamp<std::int64_t>(target, 1, highestTarget)),
      m_table(std::make_shared<const Table>(skillsOf(region, games), std::max(startLevel, 0),
                                            m_target)) {}

bool MaxoutChance::areEnough(const std::vector<PastGame>& games) {
    const auto saysSomething = [](const PastGame& game) {
        int lines = 0;
        for (const char digit : game.clears)
            lines += digit - '0';
        return game.lost || lines >= 10;
    };
    return std::ranges::count_if(games, saysSomething) >= fewestGames;
}

double MaxoutChance::from(const nes::Progress& progress, std::int64_t score) const {
    const auto levelUp = progress.nextLevelUp();
    const double chance = m_table->chance(std::max(progress.level, 0),
                                          levelUp ? *levelUp - progress.lines : Table::never,
                                          double(m_target - std::max<std::int64_t>(score, 0)));
    return allowingForRuns(std::clamp(chance, 0.0, 1.0), progress.lines);
}

double MaxoutChance::from(const nes::Progress& progress, std::int64_t score, double trouble) const {
    constexpr double usualTrouble = 0.05;
    // With fewer than three Tetrises to go, the target may come before the top-out.
    const double exposure =
        std::clamp(double(m_target - score) / double(3 * clearPoints(4, progress.level)), 0.0, 1.0);
    const double usual = from(progress, score);
    const double lives = (1 - exposure * trouble) / (1 - exposure * usualTrouble);
    return lives <= 1 ? usual * lives : usual * lives / (1 - usual + usual * lives);
}

} // namespace rightwell
