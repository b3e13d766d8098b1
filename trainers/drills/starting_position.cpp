#include "drills/starting_position.h"

#include "setup/text.h"

namespace rightwell {
namespace {

std::optional<std::string> readBoard(std::string_view value) {
    return fromHexRows(value) ? std::optional(text::lowered(value)) : std::nullopt;
}

std::optional<std::string> readColours(std::string_view value) {
    return fromBlockString(value) ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<int> numberIfSet(const Setup& setup, std::string_view key) {
    return setup.has(key) ? std::optional(setup.number(key)) : std::nullopt;
}

} // namespace

Options StartingPosition::options() {
    return {
        {.key = "level", .range = Range{0, nes::highestLevel}},
        {.key = "score", .label = TRANSLATABLE("Rules", "Score"), .range = Range{0, 999'999'999}},
        {.key = "lines", .label = TRANSLATABLE("Rules", "Lines"), .range = Range{0, 9999}},
        {.key = "board",
         .read = readBoard,
         .expected = TRANSLATABLE(
             "Rules", "%1 must be 20 rows of 3 hex digits, each at most 3ff, not \"%2\"")},
        {.key = "colours",
         .role = Role::Incidental,
         .read = readColours,
         .expected = TRANSLATABLE("Rules", "%1 must be 200 digits from 0 to 3, not \"%2\"")},
        // Says where `board` came from, so that attempts on different stacks are one drill.
        {.key = "stack",
         .label = TRANSLATABLE("Rules", "Stack"),
         .fallback = "empty",
         .choices = {{"empty", TRANSLATABLE("Rules", "empty")},
                     {"own", TRANSLATABLE("Rules", "from your games")},
                     {"clean", TRANSLATABLE("Rules", "made up, clean")},
                     {"average", TRANSLATABLE("Rules", "made up, a hole or two")},
                     {"rough", TRANSLATABLE("Rules", "made up, rough")}}},
        yesOrNo("no-first-wait", "", Role::Incidental),
    };
}

void StartingPosition::validate(const Setup& setup) {
    refuseInBType(setup, "board", TRANSLATABLE("Rules", "B-Type makes its own board"));
    requireWith(setup, "colours", "board");
    for (const char* trainer : {"floor", "crunch", "low-stack"})
        refuseWith(
            setup, "stack", trainer,
            TRANSLATABLE("Rules",
                         "%1 and %2 cannot be combined: %2 needs an empty well at the start"));
    const auto coloured = fromBlockString(setup.value("colours"));
    if (coloured && toHexRows(*coloured) != setup.value("board"))
        throw BadInput({TRANSLATABLE("Rules", "colours and board must fill the same cells")},
                       "colours");
}

void StartingPosition::setBoard(Setup& setup, const Well& well) {
    setup.set("board", toHexRows(well));
    setup.set("colours", toBlockString(well));
}

StartingPosition::StartingPosition(const Setup& setup)
    : m_level(numberIfSet(setup, "level")), m_score(numberIfSet(setup, "score")),
      m_lines(numberIfSet(setup, "lines")),
      m_well(setup.has("colours") ? fromBlockString(setup.value("colours"))
                                  : fromHexRows(setup.value("board"))),
      m_waits(!setup.has("no-first-wait")) {}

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
