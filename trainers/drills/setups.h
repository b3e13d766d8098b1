#pragma once

#include "drills/attempts.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> setups{"setups"};
} // namespace keys

/// One board for each kind of tuck or spin, with only the pieces that fit it.
class Setups : public Trainer {
public:
    static constexpr Parts takes{Part::Board, Part::Pieces, Part::Score, Part::Levels};
    static Options options() {
        return {{.key = keys::setups,
                 .label = TRANSLATABLE("Rules", "Setups"),
                 .range = Range{0, 7},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Repeat one tuck or spin until your hands know its timing."),
                 .group = Group::Hands,
                 .opensWith = {{keys::setups, 0}, {keys::startLevel, 18}}}};
    }
    explicit Setups(const OptionValues& setup) : m_scene(&scenes.at(setup.get(keys::setups))) {}

    void deal(Piece& piece, const PieceSource& /*source*/) const {
        piece = m_scene->targets[indexOf(piece) % m_scene->targetCount].piece;
    }

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Start) {
            keepScore(state);
            state.tunables.clearableRows = 0;
        } else if (moment == nes::Moment::Locked) {
            m_attempts.score(state.position == targetOf(state.position.piece), 1, state);
        }
        if (moment == nes::Moment::Start || moment == nes::Moment::Spawned)
            build(state.board);
    }

    void show(View& view, const nes::State& state) const {
        if (const auto target = targetOf(state.position.piece)) {
            for (const Cell cell : target->cells())
                mark(view, cell);
        }
    }
    void remark(Remarks& remarks, const nes::State& /*state*/) const { m_attempts.remark(remarks); }
    void appraise(std::int64_t& score, const nes::State& /*state*/) const {
        score = m_attempts.bestScore();
    }
    bool operator==(const Setups&) const = default;

private:
    struct Scene {
        const char* name;
        std::array<std::string_view, 3> rows; ///< The bottom three.
        int targetCount;
        std::array<nes::Position, 4> targets;
    };

    // clang-format off
    static constexpr std::array<Scene, 8> scenes{{
        {TRANSLATABLE("Rules", "tuck to the left"),
         {"..........",
          "####....##",
          "###.....##"},
         4, {{{Piece::L, 2, 4, 19}, {Piece::T, 2, 4, 19}, {Piece::S, 0, 4, 18}, {Piece::I, 0, 5, 19}}}},
        {TRANSLATABLE("Rules", "tuck to the right"),
         {"..........",
          "##....####",
          "##.....###"},
         4, {{{Piece::J, 2, 5, 19}, {Piece::T, 2, 5, 19}, {Piece::Z, 0, 5, 18}, {Piece::I, 0, 5, 19}}}},
        {TRANSLATABLE("Rules", "square tuck"),
         {"####..####",
          "###...####",
          "###...####"},
         1, {{{Piece::O, 0, 4, 18}}}},
        {TRANSLATABLE("Rules", "T-spin"),
         {"####..####",
          "###...####",
          "####.#####"},
         1, {{{Piece::T, 0, 4, 18}}}},
        {TRANSLATABLE("Rules", "Z-spin"),
         {"####..####",
          "###...####",
          "####..####"},
         1, {{{Piece::Z, 0, 4, 18}}}},
        {TRANSLATABLE("Rules", "S-spin"),
         {"####..####",
          "####..####",
          "###...####"},
         1, {{{Piece::S, 0, 4, 18}}}},
        {TRANSLATABLE("Rules", "J-spin"),
         {"######..##",
          "#####...##",
          "######..##"},
         1, {{{Piece::J, 0, 6, 18}}}},
        {TRANSLATABLE("Rules", "L-spin"),
         {"##..######",
          "##...#####",
          "##..######"},
         1, {{{Piece::L, 0, 3, 18}}}},
    }};
    // clang-format on

    static Message describe(std::int64_t value) { return {scenes.at(value).name}; }

    /// None for a piece that a list of pieces has forced in.
    std::optional<nes::Position> targetOf(Piece piece) const {
        for (int i = 0; i < m_scene->targetCount; ++i) {
            if (m_scene->targets[i].piece == piece)
                return m_scene->targets[i];
        }
        return std::nullopt;
    }

    void build(nes::Board& board) const {
        board = {};
        int y = Well::rows - int(m_scene->rows.size());
        for (const std::string_view row : m_scene->rows) {
            for (int x = 0; x < Well::columns; ++x)
                board.at(x, y) = row[x] == '#' ? Block::Second : Block::None;
            ++y;
        }
    }

    const Scene* m_scene;
    Attempts m_attempts;
};

} // namespace rightwell
