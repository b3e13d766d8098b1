#include "statistics/tally.h"

#include "nes/kill_screen.h"
#include "statistics/stack.h"

#include <cmath>
#include <numeric>

namespace rightwell {
namespace {

/// Fewer taps than this say more about where the piece was going than about the hands.
constexpr int tapsWorthTiming = 3;
/// A game with fewer steered pieces than this, and fewer lines, was not really played.
constexpr int leastPlay = 3;

void increment(std::optional<int>& count, bool happened) {
    count = count.value_or(0) + (happened ? 1 : 0);
}

} // namespace

std::optional<double> evennessOf(const PieceCounts& counts) {
    const int total = std::reduce(counts.begin(), counts.end());
    if (total == 0)
        return std::nullopt;
    double squares = 0;
    for (const int count : counts)
        squares += std::pow(double(count) / total - 1.0 / pieceKinds, 2);
    return 100 * std::sqrt(squares / pieceKinds);
}

Tally::Tally(Start start)
    : m_rules(start.rules), m_region(start.region), m_beforeTransition(start.beforeTransition) {
    m_figures.startLevel = m_figures.endLevel = start.level;
    m_figures.startLines = m_figures.lines = start.lines;
    m_figures.startScore = m_figures.score = start.score;
    const int tenBefore = nes::Progress{start.level, start.lines}.nextLevelUp().value_or(0) - 10;
    if (traitsOf(m_rules).hasKillScreen && start.beforeTransition && tenBefore > start.lines)
        m_stackDueAt = tenBefore;
}

void Tally::spawn(std::optional<Piece> piece, const Well& well, std::optional<int> das) {
    ++m_figures.pieces;
    m_atSpawn = {well, piece.value_or(Piece::T)};
    m_pieceIsTouched = false;
    m_figures.readySpawns += isTetrisReady(well) ? 1 : 0;
    if (m_stackDueAt && m_figures.lines >= *m_stackDueAt) {
        m_figures.stackBeforeTransition = toBlockString(well);
        m_stackDueAt.reset();
    }
    if (piece) {
        ++m_figures.piecesOfKind[indexOf(*piece)];
        countDrought(*piece);
    }
    if (das)
        countDas(*das);
    endBurst();
}

void Tally::countDrought(Piece piece) {
    if (piece == Piece::I) {
        if (m_drought > 0)
            m_figures.lastDrought = m_drought;
        m_drought = 0;
    } else if (++m_drought == droughtLength) {
        ++m_figures.droughts;
    }
    m_figures.maxDrought = std::max(m_figures.maxDrought, m_drought);
}

void Tally::countDas(int das) {
    m_dasSum += das;
    increment(m_figures.dasGreat, das >= 15);
    increment(m_figures.dasOk, das >= 10 && das < 15);
    increment(m_figures.dasBad, das < 10);
    m_dasLost = das == 0;
    increment(m_figures.dasLosses, m_dasLost);
}

void Tally::steer(int das, int taps, int hertz) {
    if (das == 0 && !m_dasLost) {
        m_dasLost = true;
        increment(m_figures.dasLosses, true);
    }
    // The reading stands still between taps, and falls back to 1 when a new burst begins.
    if (taps == m_burstTaps)
        return;
    if (taps < m_burstTaps)
        endBurst();
    m_burstTaps = taps;
    m_burstHertz = hertz;
    m_burstOpen = taps >= tapsWorthTiming;
}

void Tally::endBurst() {
    if (m_burstOpen) {
        ++m_bursts;
        m_hertzSum += m_burstHertz;
    }
    m_burstOpen = false;
}

void Tally::clear(int rows, int level, std::int64_t score, std::optional<int> payLevel) {
    if (m_figures.lines < paceFinishLine && m_figures.lines + rows >= paceFinishLine)
        m_scoreAtFinishLine = score;
    Figures& f = m_figures;
    const std::int64_t points = clearPoints(rows, payLevel.value_or(level));
    if (f.score < scoreCapOf(m_rules) && score >= scoreCapOf(m_rules) && !f.maxoutLine) {
        const auto needed = double(scoreCapOf(m_rules) - (score - points));
        f.maxoutLine = f.lines + rows * std::clamp(needed / double(points), 0.0, 1.0);
    }
    f.score = score;
    f.lines += rows;
    f.clears += char('0' + rows);
    ++*std::array{&f.singles, &f.doubles, &f.triples, &f.tetrises}[rows - 1];
    m_basePoints += basePoints(rows);
    f.burn = rows == 4 ? 0 : f.burn + rows;
    f.burnCost += clearPoints(4, payLevel.value_or(level)) * rows / 4 - points;
    setLevel(level);
}

void Tally::setLevel(int level) {
    Figures& f = m_figures;
    if (level == f.endLevel)
        return;
    const auto reach = [&f](Milestone& milestone, bool reached) {
        if (reached && !milestone.score)
            milestone = {f.score, f.lines};
    };
    reach(f.transition, m_beforeTransition);
    if (traitsOf(m_rules).hasKillScreen) {
        reach(f.level19, level == 19);
        reach(f.level29, level == 29);
        reach(f.level39, level == 39);
    } else {
        reach(f.level20, level == 20);
    }
    f.endLevel = level;
}

void Tally::setScore(std::int64_t score) {
    if (m_figures.score < scoreCapOf(m_rules) && score >= scoreCapOf(m_rules) &&
        !m_figures.maxoutLine)
        m_figures.maxoutLine = m_figures.lines;
    m_figures.score = score;
}

bool Tally::isInTrouble() const {
    // The Game Boy's levels are close enough to the NES's, up to its top speed of three frames.
    const int level =
        traitsOf(m_rules).hasKillScreen ? m_figures.endLevel : std::min(m_figures.endLevel, 18);
    return rightwell::isInTrouble(StackShape::of(m_atSpawn.well),
                                  nes::framesPerRow(m_region, level));
}

Figures Tally::figures() const {
    Figures f = m_figures;
    const int cleared = f.lines - f.startLines;
    f.linesBurned = cleared - 4 * f.tetrises;
    if (cleared > 0) {
        f.tetrisRate = 4.0 * f.tetrises / cleared;
        f.efficiency = double(m_basePoints) / cleared;
    }
    f.idle = m_piecesTouched < leastPlay && cleared < leastPlay;
    f.inTrouble = isInTrouble();
    f.evenness = evennessOf(f.piecesOfKind);
    if (f.pieces > 0)
        f.readiness = double(f.readySpawns) / f.pieces;
    // The score falls in some trainers, but a stretch of a game never earns less than nothing.
    if (f.level19.score)
        f.postTransition =
            std::max<std::int64_t>(f.level29.score.value_or(f.score) - *f.level19.score, 0);
    const Milestone& killScreen = m_region == nes::Region::Pal ? f.level19 : f.level29;
    if (killScreen.score ||
        (traitsOf(m_rules).hasKillScreen && f.startLevel >= nes::killScreenOf(m_region))) {
        f.killScreenScore =
            std::max<std::int64_t>(f.score - killScreen.score.value_or(f.startScore), 0);
        f.killScreenLines = f.lines - killScreen.lines.value_or(f.startLines);
    }
    if (const int spawns = f.dasGreat.value_or(0) + f.dasOk.value_or(0) + f.dasBad.value_or(0))
        f.dasAverage = double(m_dasSum) / spawns;
    if (const int bursts = m_bursts + (m_burstOpen ? 1 : 0))
        f.tapHertz = double(m_hertzSum + (m_burstOpen ? m_burstHertz : 0)) / bursts / 100;
    return f;
}

} // namespace rightwell
