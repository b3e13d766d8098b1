#include "setup/pasted_values.h"

#include "piece.h"
#include "setup/message.h"
#include "setup/text.h"

#include <algorithm>

namespace rightwell::pasted {
namespace {

/// In capitals, without a label before it or quotes and blanks around it.
std::string bareValue(std::string_view given) {
    constexpr std::string_view around = " \t\r\n\"'`";
    std::string value = text::uppered(text::withPlainSpaces(given));
    // Drop a label such as "seed:". Text with a digit, or of hex letters only, is not a label.
    const std::size_t colon = value.find_first_of(":=");
    if (colon != std::string::npos && value.find_first_of("0123456789") > colon &&
        value.find_first_not_of("ABCDEF") < colon)
        value.erase(0, colon + 1);
    value.erase(0, value.find_first_not_of(around));
    value.erase(value.find_last_not_of(around) + 1);
    return value;
}

std::string without(std::string value, std::string_view unwanted) {
    std::erase_if(value, [unwanted](char c) { return unwanted.find(c) != std::string_view::npos; });
    return value;
}

/// The first character that is not allowed, with all of its bytes; empty if there is none.
std::string firstStray(std::string_view value, std::string_view allowed) {
    const std::size_t at = value.find_first_not_of(allowed);
    if (at == std::string_view::npos)
        return {};
    return text::excerpt(text::firstCharacter(value.substr(at)));
}

} // namespace

std::string seed(std::string_view given) {
    std::string digits = without(bareValue(given), " \t-_:$#");
    for (const std::string_view prefix : {"SEED", "0X"}) {
        if (digits.starts_with(prefix))
            digits.erase(0, prefix.size());
    }
    if (const std::string stray = firstStray(digits, "0123456789ABCDEF"); !stray.empty())
        throw BadInput(
            {TRANSLATABLE("Rules", "\"%1\" is no hex digit: a seed is six out of 0-9 and A-F"),
             {stray}});
    if (digits.size() != 6)
        throw BadInput({TRANSLATABLE("Rules", "a seed is six hex digits, and this has %1"),
                        {std::int64_t(digits.size())}});
    return digits;
}

std::string pieces(std::string_view given) {
    std::string letters = without(bareValue(given), " \t\r\n,;->[]\"'");
    if (const std::string stray = firstStray(letters, pieceLetters); !stray.empty())
        throw BadInput(
            {TRANSLATABLE("Rules", "\"%1\" is no piece: the letters are TJZOSLI"), {stray}});
    if (letters.empty())
        throw BadInput({TRANSLATABLE("Rules", "it holds none of the letters TJZOSLI")});
    return letters;
}

std::optional<std::int64_t> groupedNumber(std::string_view given) {
    constexpr std::string_view groupSeparators = ",. '_";
    const std::string value = bareValue(given);
    // Separators count only between groups of three, so that 12.5 is not taken for 125.
    const auto groups = text::split(value, groupSeparators);
    const std::string digits = without(value, groupSeparators);
    const bool grouped =
        !groups.empty() && value.size() == digits.size() + groups.size() - 1 &&
        (groups.size() == 1 || groups.front().size() <= 3) &&
        std::all_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() == 3; });
    return grouped ? text::toNumber(digits) : std::nullopt;
}

std::int64_t wholeNumber(std::string_view given) {
    const auto number = groupedNumber(given);
    if (!number)
        throw BadInput(
            {TRANSLATABLE("Rules", "\"%1\" is no whole number, such as 700000 or 700,000"),
             {text::excerpt(text::trimmed(given))}});
    return *number;
}

} // namespace rightwell::pasted
