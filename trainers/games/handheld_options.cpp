#include "games/handheld_options.h"

#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/match_terms.h"
#include "handheld/grid.h"
#include "setup/game_options.h"
#include "setup/option_values.h"

namespace rightwell {
namespace {

constexpr std::size_t digitsAbove = std::size_t{3} * handheld::rowsAbove;

std::optional<std::string> readHandheldBoard(std::string_view value) {
    return handheldBoardFrom(value) ? std::optional(text::lowered(value)) : std::nullopt;
}

/// The options in `own`, together with those that both handhelds share.
Options withSharedOptions(Options own) {
    const Options nes = cartridgeOptions();
    const auto narrowed = [&nes](AnyKey key, int most, const char* help) {
        Option option = *findIn(nes, key);
        option.range = Range{0, most};
        option.help = help;
        return option;
    };
    own.insert(own.begin(), *findIn(nes, keys::game));
    own.insert(own.end(),
               {narrowed(keys::startLevel, 9, TRANSLATABLE("Rules", "From 0 to 9.")),
                narrowed(keys::height, 5, handheldHeightHelp),
                *findIn(nes, keys::scoring),
                *findIn(nes, keys::preview),
                {.key = keys::handheldSeed,
                 .role = Role::Incidental,
                 .fallback = "1",
                 .range = Range{0, 0xFFFFFFFF}},
                {.key = keys::board,
                 .read = readHandheldBoard,
                 .expected = TRANSLATABLE(
                     "Rules", "%1 must be 18 rows of 3 hex digits, each at most 3ff, not \"%2\"")},
                PieceList::options().front(),
                Takeover::options().front()});
    return own;
}

} // namespace

Options gameBoyOptions() {
    return withSharedOptions(
        {*findIn(cartridgeOptions(), keys::mode),
         {.key = keys::heart,
          .label = TRANSLATABLE("Rules", "Heart mode"),
          .help = TRANSLATABLE("Rules",
                               "Pieces fall as they do ten levels higher, for the same points."),
          .fallback = "0",
          .choices = {{"0", TRANSLATABLE("Rules", "off")}, {"1", TRANSLATABLE("Rules", "on")}}},
         yesOrNo(keys::level20, TRANSLATABLE("Rules", "Into level 20"), Role::Change)});
}

Options dxOptions() {
    return withSharedOptions(
        {{.key = keys::mode,
          .label = TRANSLATABLE("Rules", "Game type"),
          .fallback = "marathon",
          .choices = {{"marathon", TRANSLATABLE("Rules", "Marathon")},
                      {"ultra", TRANSLATABLE("Rules", "Ultra")},
                      {"40-lines", TRANSLATABLE("Rules", "40 Lines")}}},
         {.key = keys::profile,
          .label = TRANSLATABLE("Rules", "Profile"),
          .help = TRANSLATABLE(
              "Rules", "Each profile keeps its own Power and lines. The guest's are forgotten when "
                       "you quit."),
          .role = Role::Note,
          .fallback = "0",
          .choices = {{"0", TRANSLATABLE("Rules", "guest")},
                      {"1", TRANSLATABLE("Rules", "profile 1")},
                      {"2", TRANSLATABLE("Rules", "profile 2")},
                      {"3", TRANSLATABLE("Rules", "profile 3")}}}});
}

void validateHandheld(const Setup& setup) {
    const GameType mode = setup.get(keys::mode);
    if (setup.has(keys::height) && mode != GameType::B && mode != GameType::FortyLines &&
        !setup.has(keys::versus))
        throw BadInput({TRANSLATABLE("Rules", "only B-Type, 40 Lines and a match have a height")},
                       keys::height);
    if (setup.has(keys::level20) && mode == GameType::B)
        throw BadInput({TRANSLATABLE("Rules", "B-Type has no level-ups")}, keys::level20);
}

std::optional<Well> handheldBoardFrom(std::string_view digits) {
    return fromHexRows(std::string(digitsAbove, '0').append(digits));
}

std::string spellHandheldBoard(const Well& well) {
    return toHexRows(well).substr(digitsAbove);
}

} // namespace rightwell
