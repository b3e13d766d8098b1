#include "setup/option.h"

#include "setup/text.h"

namespace rightwell {
namespace {

std::string numberIn(const Range& range, const std::string& key, std::string_view value) {
    const auto number = text::toNumber(value);
    if (number && *number >= range.least && *number <= range.most && *number % range.step == 0)
        return std::to_string(*number);
    const char* cause =
        range.step == 1
            ? TRANSLATABLE("Rules", "%1 must be a whole number from %3 to %4, not \"%2\"")
            : TRANSLATABLE("Rules", "%1 must be from %3 to %4 in steps of %5, not \"%2\"");
    throw BadInput({cause, {key, text::excerpt(value), range.least, range.most, range.step}}, key);
}

std::string choiceAmong(const std::vector<NamedValue>& choices, const std::string& key,
                        std::string_view value) {
    std::vector<std::string> values;
    for (const NamedValue& choice : choices) {
        if (choice.value == text::lowered(value))
            return std::string(choice.value);
        values.emplace_back(choice.value);
    }
    throw BadInput({TRANSLATABLE("Rules", "%1 must be one of %3, not \"%2\""),
                    {key, text::excerpt(value), text::joined(values, ", ")}},
                   key);
}

} // namespace

std::string Option::canonical(std::string_view value) const {
    const std::string name(key.text);
    value = text::trimmed(value);
    if (range)
        return numberIn(*range, name, value);
    if (!read)
        return choiceAmong(choices, name, value);
    if (auto result = read(value))
        return *result;
    throw BadInput({expected, {name, text::excerpt(value)}}, name);
}

const Option* findIn(const Options& options, AnyKey key) {
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

Option yesOrNo(OptionKey<bool> key, const char* label, Role role, const char* help) {
    return {
        .key = key,
        .label = label,
        .help = help,
        .role = role,
        .fallback = "no",
        .choices = {{"no", TRANSLATABLE("Rules", "off")}, {"yes", TRANSLATABLE("Rules", "on")}}};
}

} // namespace rightwell
