#pragma once

#include "drills/pace.h"
#include "nes/region.h"
#include "piece.h"
#include "rule_set.h"
#include "statistics/figures.h"
#include "statistics/stack.h"
#include "well.h"

#include <utility>

namespace rightwell {

/// A run of this many pieces without an I is a drought.
inline constexpr int droughtLength = 13;

/// The line count at which a pace is judged.
inline constexpr int paceFinishLine = Pace::finishLine;

/// How far the seven kinds are from equal shares: 0 when even, 35 for one kind only.
std::optional<double> evennessOf(const PieceCounts& counts);

/// The one accumulator of statistics, fed by played games and imported recordings alike.
class Tally {
public:
    /// Where the game started. A preset score and lines do not count as earned.
    struct Start {
        int level = 0;
        int lines = 0;
        std::int64_t score = 0;
        bool beforeTransition = true;
        RuleSet rules = RuleSet::Nes;
        nes::Region region = nes::Region::Ntsc;
    };

    Tally() = default;
    explicit Tally(Start start);

    /// A piece appears over `well`. A recording may not know the piece, or DAS.
    void spawn(std::optional<Piece> piece, const Well& well, std::optional<int> das);
    /// One frame of steering: the DAS counter, and the tap counter's reading.
    void steer(int das, int taps, int hertz);
    /// The piece in play was moved or turned.
    void touchPiece() { m_piecesTouched += int(!std::exchange(m_pieceIsTouched, true)); }
    /// Rows were cleared, leaving this level and score. Give `payLevel` if they paid at another
    /// level.
    void clear(int rows, int level, std::int64_t score, std::optional<int> payLevel = {});
    void setScore(std::int64_t score);
    void setLevel(int level);

    Figures figures() const;
    /// The score after the clear that reached line 230, where Pace ends.
    std::optional<std::int64_t> scoreAtFinishLine() const { return m_scoreAtFinishLine; }
    const BoardAtSpawn& boardAtSpawn() const { return m_atSpawn; }
    /// Pieces since the last I.
    int drought() const { return m_drought; }

private:
    void countDrought(Piece piece);
    void countDas(int das);
    void endBurst();
    bool isInTrouble() const;

    Figures m_figures;
    BoardAtSpawn m_atSpawn;
    RuleSet m_rules = RuleSet::Nes;
    nes::Region m_region = nes::Region::Ntsc;
    bool m_beforeTransition = true;
    std::optional<int> m_stackDueAt;
    std::optional<std::int64_t> m_scoreAtFinishLine;
    int m_drought = 0;
    int m_piecesTouched = 0;
    bool m_pieceIsTouched = false;
    std::int64_t m_basePoints = 0;

    int m_dasSum = 0;
    bool m_dasLost = false;
    int m_burstTaps = 0;
    int m_burstHertz = 0;
    bool m_burstOpen = false;
    int m_bursts = 0;
    std::int64_t m_hertzSum = 0;
};

} // namespace rightwell
