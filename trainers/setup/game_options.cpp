#include "setup/game_options.h"

#include "nes/garbage.h"
#include "setup/text.h"

#include <chrono>

namespace rightwell {
namespace {

using Reading = std::optional<std::string>;

Reading readRegister(std::string_view value) {
    return text::toHex(value, 4) ? Reading(text::lowered(value)) : std::nullopt;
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
    // Spelt as a file would give it back.
    std::string name(text::trimmed(text::withPlainSpaces(value)));
    std::ranges::replace(name, '\t', ' ');
    const bool oneLine = std::ranges::none_of(name, [](unsigned char c) { return c < ' '; });
    return oneLine && name.size() <= 240 && text::isUtf8(name) ? Reading(name) : std::nullopt;
}

Option counter(std::string_view key, std::string_view fallback, int most) {
    return {.key = key, .role = Role::Incidental, .fallback = fallback, .range = Range{0, most}};
}

Option date(std::string_view key) {
    return {.key = key,
            .role = Role::Note,
            .read = readDate,
            .expected = TRANSLATABLE(
                "Rules", "%1 must be a UTC time such as 2026-01-31T18:30:00Z, not \"%2\"")};
}

std::string padded(std::int64_t value, std::size_t digits) {
    const std::string number = std::to_string(value);
    return std::string(digits - std::min(digits, number.size()), '0') + number;
}

} // namespace

Options cartridgeOptions() {
    return {
        {.key = "game",
         .role = Role::Choice,
         .fallback = "nes",
         .choices = {{"nes", TRANSLATABLE("Rules", "NES")},
                     {"gb", TRANSLATABLE("Rules", "Game Boy")},
                     {"dx", TRANSLATABLE("Rules", "DX")}}},
        {.key = "region",
         .label = TRANSLATABLE("Rules", "Region"),
         .role = Role::Choice,
         .fallback = "ntsc",
         .choices = {{"ntsc", TRANSLATABLE("Rules", "NTSC")},
                     {"pal", TRANSLATABLE("Rules", "PAL")}}},
        {.key = "mode",
         .label = TRANSLATABLE("Rules", "Game type"),
         .fallback = "a",
         .choices = {{"a", TRANSLATABLE("Rules", "A-Type")},
                     {"b", TRANSLATABLE("Rules", "B-Type")}}},
        {.key = "start-level",
         .label = TRANSLATABLE("Rules", "Level"),
         .role = Role::Choice,
         .fallback = "0",
         .range = Range{0, nes::highestLevel}},
        {.key = "height",
         .label = TRANSLATABLE("Rules", "Height"),
         .fallback = "0",
         .range = Range{0, nes::greatestHeight}},
        {.key = "scoring",
         .role = Role::Incidental,
         .fallback = "capped",
         .choices = {{"capped", ""}, {"uncapped", ""}}},
        {.key = "rng",
         .role = Role::Incidental,
         .fallback = "8988",
         .read = readRegister,
         .expected = TRANSLATABLE("Rules", "%1 must be 4 hex digits, not \"%2\"")},
        counter("frame-counter", "0", 255),
        counter("spawn-count", "0", 255),
        counter("das", "0", 16),
        counter("push-down", "0", 255),
        counter("preview", "1", 1),
        {.key = "held",
         .role = Role::Incidental,
         .fallback = "-",
         .read = readButtons,
         .expected = TRANSLATABLE("Rules", "%1 must be letters out of UDLRABsS, or -, not \"%2\"")},
    };
}

Options qualifierOptions() {
    return {
        {.key = "qualifier-minutes",
         .label = TRANSLATABLE("Rules", "Clock"),
         .role = Role::Choice,
         .range = Range{1, 480},
         .describe =
             [](std::int64_t minutes) {
                 return Message{TRANSLATABLE("Rules", "%1 min"), {minutes}};
             }},
        {.key = "qualifier-bar",
         .label = TRANSLATABLE("Rules", "Maxout from"),
         .role = Role::Choice,
         .fallback = "999999",
         .range = Range{1, 9'999'999}},
        date("qualifier-start"),
    };
}

Options noteOptions() {
    return {
        {.key = "assists",
         .label = TRANSLATABLE("Rules", "Help"),
         .read = readAssists,
         .expected = TRANSLATABLE("Rules", "%1 can list hint, slow-motion and coach, not \"%2\"")},
        // Slow motion changes no rule: whoever plays the game scales the clock.
        {.key = "speed",
         .label = TRANSLATABLE("Rules", "Speed"),
         .fallback = "100",
         .range = Range{25, 100, 5},
         .describe =
             [](std::int64_t percent) {
                 return Message{TRANSLATABLE("Rules", "%1%"), {percent}};
             }},
        yesOrNo("short-taps", "", Role::Note),
        {.key = "drill-name",
         .role = Role::Note,
         .read = readName,
         .expected =
             TRANSLATABLE("Rules", "%1 must be one line of at most 240 bytes of UTF-8: \"%2\"")},
        date("date"),
        yesOrNo("date-approximate", "", Role::Note),
        {.key = "outcome",
         .role = Role::Note,
         .choices = {{"topped-out", ""}, {"finished", ""}, {"abandoned", ""}, {"interrupted", ""}}},
        // More than the longest replay can earn, and little enough for the history to add up.
        {.key = "final-score", .role = Role::Note, .range = Range{0, 9'999'999'999'999}},
    };
}

nes::Region regionOf(const Setup& setup) {
    return setup.value("region") == "pal" ? nes::Region::Pal : nes::Region::Ntsc;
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
