#pragma once

#include "drills/attempts.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> tapQuantity{"tap-quantity"};
} // namespace keys

/// Long bars only, and a well that moves after each one that fills it.
class TapQuantity : public Trainer {
public:
    static constexpr Parts takes{Part::Board, Part::Pieces, Part::Score, Part::Levels};
    static Options options() {
        return {{.key = keys::tapQuantity,
                 .label = TRANSLATABLE("Rules", "Tap Quantity"),
                 .range = Range{0, 31},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Tap exactly as often as each well needs, no more and no less."),
                 .group = Group::Hands,
                 .opensWith = {{keys::tapQuantity, 4}, {keys::startLevel, 18}}}};
    }
    explicit TapQuantity(const OptionValues& setup) : m_value(setup.get(keys::tapQuantity)) {}

    void deal(Piece& piece, const PieceSource& /*source*/) const { piece = Piece::I; }

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Start) {
            keepScore(state);
            state.progress.levelUps = nes::LevelUps::Never;
            state.tunables.wipes = m_value < withoutWipe;
            m_next = drawBelow(Well::columns, state);
            moveOn(state);
            build(state);
        } else if (moment == nes::Moment::Locked) {
            m_attempts.score(state.position.rot == 1 && state.position.x == m_well, 4, state);
        } else if (moment == nes::Moment::Goal) {
            if (!m_attempts.missed())
                moveOn(state);
            build(state);
        }
    }

    void show(View& view, const nes::State& /*state*/) const {
        for (int y = Well::rows - rowsOf(m_value); y < Well::rows; ++y)
            mark(view, {m_next, y});
    }
    void remark(Remarks& remarks, const nes::State& /*state*/) const {
        remarks.push_back({TRANSLATABLE("Rules", "TAPS"), tapsTo(m_well), m_attempts.missed()});
        remarks.push_back({TRANSLATABLE("Rules", "THEN"), tapsTo(m_next)});
    }
    void appraise(std::int64_t& score, const nes::State& /*state*/) const {
        score = m_attempts.bestScore();
    }
    bool operator==(const TapQuantity&) const = default;

private:
    static constexpr int withoutWipe = 16;

    static int rowsOf(int value) { return value % withoutWipe == 0 ? 4 : value % withoutWipe; }

    static Message describe(std::int64_t value) {
        return {value < withoutWipe ? TRANSLATABLE("Rules", "%1 high")
                                    : TRANSLATABLE("Rules", "%1 high, no clear delay"),
                {rowsOf(int(value))}};
    }

    static Message tapsTo(int column) {
        const int taps = column - nes::Position{}.x;
        return {taps < 0   ? TRANSLATABLE("Rules", "%1 L")
                : taps > 0 ? TRANSLATABLE("Rules", "%1 R")
                           : "%1",
                {std::abs(taps)}};
    }

    void moveOn(nes::State& state) {
        m_well = m_next;
        m_next = (m_well + 1 + drawBelow(Well::columns - 1, state)) % Well::columns;
    }

    void build(nes::State& state) const {
        state.board = {};
        for (int y = Well::rows - rowsOf(m_value); y < Well::rows; ++y) {
            state.board.fillRow(y, Block::Framed);
            state.board.at(m_well, y) = Block::None;
        }
    }

    int m_value;
    int m_well = 0;
    int m_next = 0;
    Attempts m_attempts;
};

} // namespace rightwell
