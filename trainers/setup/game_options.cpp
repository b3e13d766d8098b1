#include "setup/game_options.h"

#include "nes/garbage.h"
#include "nes/scoring.h"
#include "setup/option_values.h"
#include "setup/text.h"

#include <chrono>

namespace rightwell {
namespace {

using Reading = std::optional<std::string>;

Reading readRegister(std::string_view value) {
    return text::parseHex(value, 4) ? Reading(text::lowered(value)) : std::nullopt;
}

Reading readButtons(std::string_view value) {
    const auto buttons = buttonsFrom(value);
    return buttons ? Reading(spell(*buttons)) : std::nullopt;
}

Reading readDate(std::string_view value) {
    const auto date = dateFrom(value);
    return date ? Reading(spellDate(*date)) : std::nullopt;
}

Reading readAssists(std::string_view value) {
    const std::string given = text::lowered(value);
    const auto names = text::split(given, ", \t");
    std::vector<std::string> known;
    for (const char* assist : {"hint", "slow-motion", "coach"}) {
        if (std::ranges::count(names, assist) > 0)
            known.emplace_back(assist);
    }
    return known.size() == names.size() ? Reading(text::joined(known, ", ")) : std::nullopt;
}

Reading readName(std::string_view value) {
    // Normalise blanks as reading a file does, so that the name survives saving and loading.
    std::string name(text::trimmed(text::withPlainSpaces(value)));
    std::ranges::replace(name, '\t', ' ');
    const bool oneLine = std::ranges::none_of(name, [](unsigned char c) { return c < ' '; });
    return oneLine && name.size() <= 240 ? Reading(name) : std::nullopt;
}

Option counter(AnyKey key, std::string_view fallback, int most) {
    return {.key = key, .role = Role::Incidental, .fallback = fallback, .range = Range{0, most}};
}

std::string padded(std::int64_t value, std::size_t digits) {
    const std::string number = std::to_string(value);
    return std::string(digits - std::min(digits, number.size()), '0') + number;
}

} // namespace

Options cartridgeOptions() {
    return {
        {.key = keys::game,
         .role = Role::Choice,
         .fallback = "nes",
         .choices = {{"nes", TRANSLATABLE("Rules", "NES")},
                     {"gb", TRANSLATABLE("Rules", "Game Boy")},
                     {"dx", TRANSLATABLE("Rules", "DX")}}},
        {.key = keys::region,
         .label = TRANSLATABLE("Rules", "Region"),
         .help = TRANSLATABLE(
             "Rules", "PAL runs at 50 frames a second, with its own speeds and a faster DAS."),
         .role = Role::Choice,
         .fallback = "ntsc",
         .choices = {{"ntsc", TRANSLATABLE("Rules", "NTSC")},
                     {"pal", TRANSLATABLE("Rules", "PAL")}}},
        {.key = keys::mode,
         .label = TRANSLATABLE("Rules", "Game type"),
         .fallback = "a",
         .choices = {{"a", TRANSLATABLE("Rules", "A-Type")},
                     {"b", TRANSLATABLE("Rules", "B-Type")}}},
        {.key = keys::startLevel,
         .label = TRANSLATABLE("Rules", "Level"),
         .help = TRANSLATABLE(
             "Rules",
             "Any level from 0 to 255; you can type it. On 0-9, hold A with Start for ten more."),
         .role = Role::Choice,
         .fallback = "0",
         .range = Range{0, nes::highestLevel}},
        {.key = keys::height,
         .label = TRANSLATABLE("Rules", "Height"),
         .help = TRANSLATABLE("Rules", "How much garbage to start on. The cartridge stops at 5."),
         .fallback = "0",
         .range = Range{0, nes::greatestHeight}},
        {.key = keys::scoring,
         .role = Role::Incidental,
         .fallback = "capped",
         .choices = {{"capped", ""}, {"uncapped", ""}}},
        {.key = keys::rng,
         .role = Role::Incidental,
         .fallback = "8988",
         .read = readRegister,
         .expected = TRANSLATABLE("Rules", "%1 must be 4 hex digits, not \"%2\"")},
        counter(keys::frameCounter, "0", 255),
        counter(keys::spawnCount, "0", 255),
        counter(keys::das, "0", 16),
        counter(keys::pushDown, "0", 255),
        counter(keys::preview, "1", 1),
        {.key = keys::held,
         .role = Role::Incidental,
         .fallback = "-",
         .read = readButtons,
         .expected = TRANSLATABLE("Rules", "%1 must be letters out of UDLRABsS, or -, not \"%2\"")},
    };
}

Options qualifierOptions() {
    return {
        {.key = keys::qualifierMinutes,
         .label = TRANSLATABLE("Rules", "Clock"),
         .help = TRANSLATABLE(
             "Rules",
             "The clock starts with your first game. A game under way at the end may finish."),
         .role = Role::Choice,
         .range = Range{1, 480},
         .menuStep = 5,
         .describe =
             [](std::int64_t minutes) {
                 return Message{TRANSLATABLE("Rules", "%1 min"), {minutes}};
             }},
        {.key = keys::qualifierBar,
         .label = TRANSLATABLE("Rules", "Maxout from"),
         .help =
             TRANSLATABLE("Rules", "The score that counts as a maxout. Some events use 1,300,000."),
         .role = Role::Choice,
         .fallback = "999999",
         .range = Range{1, 9'999'999},
         .menuStep = 100'000,
         .menuStop = nes::maxout},
        {.key = keys::qualifierFormat,
         .label = TRANSLATABLE("Rules", "Ranked by"),
         .help = TRANSLATABLE("Rules", "What your result is. Choose as your event does."),
         .role = Role::Choice,
         .fallback = "maxouts",
         .choices = {{"maxouts", TRANSLATABLE("Rules", "maxouts and a kicker")},
                     {"mean", TRANSLATABLE("Rules", "mean of the best games")},
                     {"best", TRANSLATABLE("Rules", "best score")},
                     {"points", TRANSLATABLE("Rules", "points by score")}}},
        {.key = keys::qualifierGames,
         .label = TRANSLATABLE("Rules", "Games that count"),
         .help = TRANSLATABLE("Rules", "The mean is of this many. One that you lack counts as 0."),
         .role = Role::Choice,
         .fallback = "3",
         .range = Range{2, 20}},
        {.key = keys::qualifierPoints,
         .label = TRANSLATABLE("Rules", "Points for that"),
         .help = TRANSLATABLE("Rules", "What a game earns by reaching the score above."),
         .role = Role::Choice,
         .fallback = "2",
         .range = Range{1, 100}},
        {.key = keys::qualifierStep,
         .label = TRANSLATABLE("Rules", "One more each"),
         .help = TRANSLATABLE("Rules", "A game earns another point for each such step beyond it."),
         .role = Role::Choice,
         .fallback = "100000",
         .range = Range{1, 1'000'000},
         .menuStep = 25'000},
        {.key = keys::qualifierBreak,
         .label = TRANSLATABLE("Rules", "Break"),
         .help = TRANSLATABLE(
             "Rules", "Once, between two games, Select stops the clock for up to this long."),
         .role = Role::Choice,
         .fallback = "0",
         .range = Range{0, 60},
         .menuStep = 5,
         .describe =
             [](std::int64_t minutes) {
                 return minutes == 0 ? Message{TRANSLATABLE("Rules", "none")}
                                     : Message{TRANSLATABLE("Rules", "%1 min"), {minutes}};
             }},
        dateOption(keys::qualifierStart, Role::Note),
    };
}

Option nameOption(AnyKey key, Role role) {
    return {.key = key,
            .role = role,
            .read = readName,
            .expected =
                TRANSLATABLE("Rules", "%1 must be one line of at most 240 bytes of UTF-8: \"%2\"")};
}

Option dateOption(AnyKey key, Role role) {
    return {.key = key,
            .role = role,
            .read = readDate,
            .expected = TRANSLATABLE(
                "Rules", "%1 must be a UTC time such as 2026-01-31T18:30:00Z, not \"%2\"")};
}

Options noteOptions() {
    return {
        {.key = keys::assists,
         .label = TRANSLATABLE("Rules", "Help"),
         .rows = MenuRows::Hint,
         .read = readAssists,
         .expected = TRANSLATABLE("Rules", "%1 can list hint, slow-motion and coach, not \"%2\"")},
        // Slow motion changes no rule: the caller only steps the game less often.
        {.key = keys::speed,
         .label = TRANSLATABLE("Rules", "Speed"),
         .help = TRANSLATABLE("Rules",
                              "Slow motion. Such a game is marked, and sets no personal best."),
         .fallback = "100",
         .range = Range{25, 100, 5},
         .describe =
             [](std::int64_t percent) {
                 return Message{TRANSLATABLE("Rules", "%1%"), {percent}};
             }},
        yesOrNo(keys::shortTaps, "", Role::Note),
        {.key = keys::displayMillihertz,
         .role = Role::Note,
         .fallback = "0",
         .range = Range{0, 2'000'000}},
        nameOption(keys::drillName, Role::Note),
        dateOption(keys::date, Role::Note),
        yesOrNo(keys::dateApproximate, "", Role::Note),
        {.key = keys::outcome,
         .role = Role::Note,
         .choices = {{"topped-out", ""}, {"finished", ""}, {"abandoned", ""}, {"interrupted", ""}}},
        // More than the longest replay can earn, and little enough for the history to add up.
        {.key = keys::finalScore, .role = Role::Note, .range = Range{0, 9'999'999'999'999}},
    };
}

nes::Region regionOf(const OptionValues& setup) {
    return setup.get(keys::region);
}

std::string spell(Buttons buttons) {
    std::string letters;
    for (std::size_t i = 0; i < buttonLetters.size(); ++i) {
        if (buttons.has(Button(i)))
            letters += buttonLetters[i];
    }
    return letters.empty() ? "-" : letters;
}

std::optional<Buttons> buttonsFrom(std::string_view letters) {
    Buttons buttons;
    if (letters == "-")
        return buttons;
    for (const char letter : letters) {
        // Case matters only where it tells Select from Start.
        std::size_t index = buttonLetters.find(letter);
        if (index == std::string_view::npos)
            index = std::string_view("udlrab").find(letter);
        if (index != std::string_view::npos)
            buttons.add(Button(index));
        else if (letter != ' ' && letter != '\t')
            return std::nullopt;
    }
    return buttons.any() ? std::optional(buttons) : std::nullopt;
}

std::int64_t storableDate(std::int64_t milliseconds) {
    constexpr std::int64_t endOf9999 = 253'402'300'799'999;
    return std::clamp<std::int64_t>(milliseconds, 0, endOf9999);
}

std::string spellDate(std::int64_t milliseconds) {
    namespace chrono = std::chrono;
    const chrono::sys_time<chrono::milliseconds> time{
        chrono::milliseconds(storableDate(milliseconds))};
    const auto midnight = chrono::floor<chrono::days>(time);
    const chrono::year_month_day day(midnight);
    const chrono::hh_mm_ss clock(time - midnight);
    return padded(int(day.year()), 4) + '-' + padded(unsigned(day.month()), 2) + '-' +
           padded(unsigned(day.day()), 2) + 'T' + padded(clock.hours().count(), 2) + ':' +
           padded(clock.minutes().count(), 2) + ':' + padded(clock.seconds().count(), 2) + '.' +
           padded(clock.subseconds().count(), 3) + 'Z';
}

std::optional<std::int64_t> dateFrom(std::string_view text) {
    namespace chrono = std::chrono;
    std::string given = text::uppered(text);
    if (given.size() == 20)
        given.insert(19, ".000");
    if (given.size() != 24)
        return std::nullopt;
    const auto field = [&given](std::size_t at, std::size_t digits) {
        return int(text::toNumber(std::string_view(given).substr(at, digits)).value_or(0));
    };
    const chrono::sys_days day(chrono::year(field(0, 4)) / field(5, 2) / field(8, 2));
    const auto time = day + chrono::hours(field(11, 2)) + chrono::minutes(field(14, 2)) +
                      chrono::seconds(field(17, 2)) + chrono::milliseconds(field(20, 3));
    // Spelling it again catches stray characters, the 30th of February and 1969 alike.
    const std::int64_t milliseconds = time.time_since_epoch().count();
    if (spellDate(milliseconds) != given)
        return std::nullopt;
    return milliseconds;
}

} // namespace rightwell
