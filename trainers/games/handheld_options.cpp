#include "games/handheld_options.h"

#include "drills/piece_list.h"
#include "drills/takeover.h"
#include "handheld/grid.h"

namespace rightwell {
namespace {

constexpr std::size_t digitsAbove = std::size_t{3} * handheld::rowsAbove;

std::optional<std::string> readHandheldBoard(std::string_view value) {
    return handheldBoardFrom(value) ? std::optional(text::lowered(value)) : std::nullopt;
}

Options gameBoyOptions() {
    return {*findOption("mode"),
            {.key = "heart",
             .label = TRANSLATABLE("Rules", "Heart mode"),
             .fallback = "0",
             .choices = {{"0", TRANSLATABLE("Rules", "off")}, {"1", TRANSLATABLE("Rules", "on")}}},
            yesOrNo("level-20", TRANSLATABLE("Rules", "Into level 20"), Role::Change)};
}

Options dxOptions() {
    return {{.key = "mode",
             .label = TRANSLATABLE("Rules", "Game type"),
             .fallback = "marathon",
             .choices = {{"marathon", TRANSLATABLE("Rules", "Marathon")},
                         {"ultra", TRANSLATABLE("Rules", "Ultra")},
                         {"40-lines", TRANSLATABLE("Rules", "40 Lines")}}},
            {.key = "profile",
             .label = TRANSLATABLE("Rules", "Profile"),
             .role = Role::Note,
             .fallback = "0",
             .choices = {{"0", TRANSLATABLE("Rules", "guest")},
                         {"1", TRANSLATABLE("Rules", "profile 1")},
                         {"2", TRANSLATABLE("Rules", "profile 2")},
                         {"3", TRANSLATABLE("Rules", "profile 3")}}}};
}

} // namespace

Options handheldOptions(RuleSet rules) {
    const auto narrowed = [](std::string_view key, int most) {
        Option option = *findOption(key);
        option.range = Range{0, most};
        return option;
    };
    Options options = rules == RuleSet::GameBoy ? gameBoyOptions() : dxOptions();
    options.insert(options.begin(), *findOption("game"));
    options.insert(
        options.end(),
        {narrowed("start-level", 9),
         narrowed("height", 5),
         *findOption("scoring"),
         *findOption("preview"),
         {.key = "seed", .role = Role::Incidental, .fallback = "1", .range = Range{0, 0xFFFFFFFF}},
         {.key = "board",
          .read = readHandheldBoard,
          .expected = TRANSLATABLE(
              "Rules", "%1 must be 18 rows of 3 hex digits, each at most 3ff, not \"%2\"")},
         *findOption("pieces"),
         *findOption("takeover")});
    return options;
}

void validateHandheld(const Setup& setup) {
    const std::string_view mode = setup.value("mode");
    if (setup.has("height") && mode != "b" && mode != "40-lines" && !setup.has("versus"))
        throw BadInput({TRANSLATABLE("Rules", "only B-Type, 40 Lines and a match have a height")},
                       "height");
    if (setup.has("level-20") && mode == "b")
        throw BadInput({TRANSLATABLE("Rules", "B-Type has no level-ups")}, "level-20");
}

std::optional<Well> handheldBoardFrom(std::string_view digits) {
    return fromHexRows(std::string(digitsAbove, '0').append(digits));
}

std::string spellHandheldBoard(const Well& well) {
    return toHexRows(well).substr(digitsAbove);
}

} // namespace rightwell
