#include "drills/starting_position.h"

#include "drills/crunch.h"
#include "drills/floor.h"
#include "drills/low_stack.h"
#include "setup/text.h"

namespace rightwell {
namespace {

std::optional<std::string> readBoard(std::string_view value) {
    return fromHexRows(value) ? std::optional(text::lowered(value)) : std::nullopt;
}

std::optional<std::string> readColours(std::string_view value) {
    return fromBlockString(value) ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<int> numberIfSet(const OptionValues& setup, OptionKey<int> key) {
    return setup.has(key) ? std::optional(setup.get(key)) : std::nullopt;
}

} // namespace

Options StartingPosition::options() {
    return {
        {.key = keys::level, .range = Range{0, nes::highestLevel}},
        {.key = keys::score,
         .label = TRANSLATABLE("Rules", "Score"),
         .help = TRANSLATABLE("Rules", "The score to start from; you can type it."),
         .range = Range{0, 999'999'999},
         .menuStep = 10'000},
        {.key = keys::lines,
         .label = TRANSLATABLE("Rules", "Lines"),
         .help = TRANSLATABLE("Rules", "The line count to start from; you can type it."),
         .range = Range{0, 9999}},
        {.key = keys::board,
         .read = readBoard,
         .expected = TRANSLATABLE(
             "Rules", "%1 must be 20 rows of 3 hex digits, each at most 3ff, not \"%2\"")},
        {.key = keys::colours,
         .role = Role::Incidental,
         .read = readColours,
         .expected = TRANSLATABLE("Rules", "%1 must be 200 digits from 0 to 3, not \"%2\"")},
        // Says where `board` came from, so that attempts on different stacks are one drill.
        {.key = keys::stack,
         .label = TRANSLATABLE("Rules", "Stack"),
         .help = TRANSLATABLE(
             "Rules", "Start on an empty board, on a stack that you really had at this point of a "
                      "game, on one that the coach makes up, or on a mess that you made."),
         .fallback = "empty",
         .choices = {{"empty", TRANSLATABLE("Rules", "empty")},
                     {"own", TRANSLATABLE("Rules", "from your games")},
                     {"clean", TRANSLATABLE("Rules", "made up, clean")},
                     {"average", TRANSLATABLE("Rules", "made up, a hole or two")},
                     {"rough", TRANSLATABLE("Rules", "made up, rough")},
                     {"messes", TRANSLATABLE("Rules", "messes from your games")}}},
        yesOrNo(keys::noFirstWait, "", Role::Incidental),
    };
}

void StartingPosition::validate(const OptionValues& setup) {
    refuseInBType(setup, keys::board, TRANSLATABLE("Rules", "B-Type makes its own board"));
    requireWith(setup, keys::colours, keys::board);
    for (const AnyKey trainer :
         std::initializer_list<AnyKey>{keys::floor, keys::crunch, keys::lowStack})
        refuseWith(
            setup, keys::stack, trainer,
            TRANSLATABLE("Rules",
                         "%1 and %2 cannot be combined: %2 needs an empty well at the start"));
    const auto coloured = fromBlockString(setup.get(keys::colours));
    if (coloured && toHexRows(*coloured) != setup.get(keys::board))
        throw BadInput({TRANSLATABLE("Rules", "colours and board must fill the same cells")},
                       keys::colours);
}

void StartingPosition::setBoard(OptionValues& setup, const Well& well) {
    setup.set(keys::board, toHexRows(well));
    setup.set(keys::colours, toBlockString(well));
}

StartingPosition::StartingPosition(const OptionValues& setup)
    : m_level(numberIfSet(setup, keys::level)), m_score(numberIfSet(setup, keys::score)),
      m_lines(numberIfSet(setup, keys::lines)),
      m_well(setup.has(keys::colours) ? fromBlockString(setup.get(keys::colours))
                                      : fromHexRows(setup.get(keys::board))),
      m_waits(!setup.has(keys::noFirstWait)) {}

void StartingPosition::at(nes::Moment moment, nes::State& state) const {
    if (moment != nes::Moment::Start)
        return;
    state.progress.level = m_level.value_or(state.progress.level);
    state.progress.lines = m_lines.value_or(state.progress.lines);
    if (!m_waits)
        state.firstPieceWait = 0;
    if (m_score)
        state.score = *m_score;
    if (m_well)
        state.board.setWell(*m_well);
}

} // namespace rightwell
