#pragma once

#include "drills/starting_position.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> dig{"dig"};
} // namespace keys

/// Ends the game when the stack has no hole left, or when the lines allowed have been used up.
class Dig : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::dig,
                 .label = TRANSLATABLE("Rules", "Lines allowed"),
                 .help = TRANSLATABLE("Rules", "Uncover every hole within this many lines."),
                 .range = Range{1, 50}}};
    }
    static DrillType drill() {
        const auto figures = [](const OptionValues&, const Challenge::End& end) {
            return std::vector<Challenge::Figure>{
                {TRANSLATABLE("Rules", "Lines"), end.linesCleared},
                {TRANSLATABLE("Rules", "Holes left"), end.holes}};
        };
        const auto setRung = [](OptionValues& setup, int rung) {
            constexpr DrillType::Ladder<int> lines{50, 35, 25, 20, 15, 12, 10, 8, 6, 4};
            setup.set(keys::dig, lines[rung]);
        };
        return {.name = "dig",
                .title = TRANSLATABLE("Rules", "Dig out"),
                .matches = setupsWith(keys::dig),
                .entries = {{.teaches = TRANSLATABLE(
                                 "Rules", "A mess that you really made. Uncover all of its holes."),
                             .group = Group::Maxout,
                             .opensWith = {{keys::dig, 15}, {keys::stack, StackSource::Messes}},
                             .keys = {keys::startLevel, keys::dig, keys::stack, keys::region}}},
                .challenge = Challenge{.reached = TRANSLATABLE("Rules", "Dug out"),
                                       .ranOut = TRANSLATABLE("Rules", "Out of lines"),
                                       .whyItRanOut = TRANSLATABLE("Rules", "Holes remain"),
                                       .isScored = false,
                                       .figures = figures},
                .setRung = setRung,
                .showsWeaknesses = false}; // it begins in trouble
    }
    static void validate(const OptionValues& setup) {
        const StackSource stack = setup.get(keys::stack);
        const bool hasHoles = stack >= StackSource::Average || setup.has(keys::board);
        if (setup.has(keys::dig) && !hasHoles)
            throw BadInput({TRANSLATABLE("Rules", "digging needs a stack with holes")}, keys::dig);
    }
    explicit Dig(const OptionValues& setup)
        : m_lastLine(setup.get(keys::lines) + setup.get(keys::dig)) {}

    void at(nes::Moment moment, nes::State& state) {
        if (moment != nes::Moment::Goal || state.over())
            return;
        m_holes = state.board.well().holes();
        if (m_holes == 0 || state.progress.lines >= m_lastLine)
            nes::finish(state);
    }
    void remark(Remarks& remarks, const nes::State& state) const {
        const int holes = m_holes ? *m_holes : state.board.well().holes();
        remarks.push_back({TRANSLATABLE("Rules", "HOLES"), {"%1", {holes}}});
        remarks.push_back({TRANSLATABLE("Rules", "LINES LEFT"),
                           {"%1", {std::max(m_lastLine - state.progress.lines, 0)}}});
    }
    void judge(std::optional<bool>& succeeded, const nes::State& /*state*/) const {
        succeeded = m_holes == 0;
    }
    bool operator==(const Dig&) const = default;

private:
    int m_lastLine;
    std::optional<int> m_holes; ///< After the latest piece.
};

} // namespace rightwell
