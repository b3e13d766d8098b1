#include "games/profile_card.h"

#include "setup/game_options.h"
#include "setup/lines.h"

namespace rightwell {
namespace {

void readProfileLine(std::string_view line, std::optional<std::string>& name,
                     std::optional<int>& power) {
    const std::size_t colon = std::min(line.find(':'), line.size());
    const std::string key = text::lowered(text::trimmed(line.substr(0, colon)));
    const std::string_view value = line.substr(std::min(colon + 1, line.size()));
    if (key == "name" && !name) {
        name = nameOption(AnyKey("name"), Role::Note).canonical(value);
        if (name->empty() || name->size() > ProfileCard::longestName)
            throw BadInput({TRANSLATABLE("Rules", "the name must have from 1 to %1 bytes"),
                            {std::int64_t{ProfileCard::longestName}}});
    } else if (key == "power" && !power) {
        const Option option{.key = AnyKey("power"), .range = Range{0, ProfileCard::mostPower}};
        power = std::stoi(option.canonical(value));
    } else {
        throw BadInput({TRANSLATABLE("Rules", "a profile has one name and one power, not \"%1\""),
                        {text::excerpt(line)}});
    }
}

} // namespace

ProfileCard readProfileCard(std::string_view text) {
    if (text.size() > ProfileCard::largestFile)
        throw BadInput({TRANSLATABLE("Rules", "the file is too large: the limit is %1 bytes"),
                        {std::int64_t{ProfileCard::largestFile}}});
    const std::string plain = text::withPlainSpaces(text);
    Lines lines(plain);
    try {
        const std::string signature = text::lowered(lines.next().value_or(""));
        if (text::split(signature, " \t") !=
            std::vector<std::string_view>{"rightwell-profile", "1"})
            throw BadInput({TRANSLATABLE("Rules", "not a profile that this version can read: those "
                                                  "begin \"rightwell-profile 1\"")});
        std::optional<std::string> name;
        std::optional<int> power;
        while (const auto line = lines.next())
            readProfileLine(*line, name, power);
        if (!name || !power)
            throw BadInput({TRANSLATABLE("Rules", "a profile needs a name and a power")});
        return {*name, *power};
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), error.key(), lines.number());
    }
}

std::string writeProfileCard(const ProfileCard& card) {
    return "rightwell-profile 1\nname: " + card.name + "\npower: " + std::to_string(card.power) +
           '\n';
}

} // namespace rightwell
