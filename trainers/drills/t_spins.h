#pragma once

#include "drills/attempts.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> tSpins{"t-spins"};
} // namespace keys

/// T pieces only, and a covered slot that moves after each one that is spun into it.
class TSpins : public Trainer {
public:
    static constexpr Parts takes{Part::Board, Part::Pieces, Part::Score, Part::Levels};
    static Options options() {
        return {
            {.key = keys::tSpins,
             .label = TRANSLATABLE("Rules", "T-Spins"),
             .range = Range{0, 0},
             .describe = describeOn,
             .trainerDefault = 0,
             .teaches = TRANSLATABLE("Rules", "Spin a T into a covered slot, wherever it appears."),
             .group = Group::Hands,
             .opensWith = {{keys::tSpins, 0}, {keys::startLevel, 18}}}};
    }
    explicit TSpins(const OptionValues& /*setup*/) {}

    void deal(Piece& piece, const PieceSource& /*source*/) const { piece = Piece::T; }

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Start) {
            keepScore(state);
            state.tunables.clearableRows = 0;
        } else if (moment == nes::Moment::Locked) {
            m_attempts.score(state.position == m_slot, 2, state);
            state.spawnWait = m_attempts.missed() ? 0 : 32;
        }
        if (moment != nes::Moment::Start && moment != nes::Moment::Spawned)
            return;
        if (!m_attempts.missed()) {
            m_slot.x = 1 + drawBelow(Well::columns - 2, state);
            m_slot.y = Well::rows - 2 - drawBelow(3, state);
            m_roofOnLeft = drawBelow(2, state) == 0;
        }
        build(state.board);
    }

    void show(View& view, const nes::State& /*state*/) const {
        for (const Cell cell : m_slot.cells())
            mark(view, cell);
    }
    void remark(Remarks& remarks, const nes::State& /*state*/) const { m_attempts.remark(remarks); }
    void appraise(std::int64_t& score, const nes::State& /*state*/) const {
        score = m_attempts.bestScore();
    }
    bool operator==(const TSpins&) const = default;

private:
    void build(nes::Board& board) const {
        board = {};
        for (int y = m_slot.y; y < Well::rows; ++y)
            board.fillRow(y, Block::Second);
        for (const Cell cell : m_slot.cells())
            board.at(cell.x, cell.y) = Block::None;
        for (int x = 0; x < Well::columns; ++x) {
            if (m_roofOnLeft ? x < m_slot.x : x > m_slot.x)
                board.at(x, m_slot.y - 1) = Block::Second;
        }
    }

    nes::Position m_slot{Piece::T};
    bool m_roofOnLeft = false;
    Attempts m_attempts;
};

} // namespace rightwell
