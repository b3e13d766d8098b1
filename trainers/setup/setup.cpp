#include "setup/setup.h"

#include "setup/text.h"

#include <algorithm>

namespace rightwell {

Setup::Setup(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
    for (const auto& entry : values)
        set(entry.first, entry.second);
}

void Setup::set(std::string_view key, std::string_view value) {
    const Option* option = findOption(key, rules());
    if (!option)
        throw BadInput({TRANSLATABLE("Rules", "unknown key \"%1\" for the game %2"),
                        {text::excerpt(key), std::string(nameOf(rules()))}});
    std::string canonical = option->canonical(value);
    if (key == "game" && canonical != nameOf(rules()))
        m_values.clear();
    if (canonical == option->fallback)
        remove(key);
    else
        m_values[std::string(key)] = std::move(canonical);
}

void Setup::remove(std::string_view key) {
    m_values.erase(std::string(key));
}

RuleSet Setup::rules() const {
    const auto found = m_values.find("game");
    return found == m_values.end() ? RuleSet::Nes : ruleSetNamed(found->second);
}

std::string_view Setup::value(std::string_view key) const {
    if (const auto found = m_values.find(key); found != m_values.end())
        return found->second;
    const Option* option = findOption(key, rules());
    return option ? option->fallback : "";
}

int Setup::number(std::string_view key) const {
    return int(text::toNumber(value(key)).value_or(0));
}

Setup Setup::without(Role role) const {
    Setup rest = *this;
    std::erase_if(rest.m_values,
                  [&](const auto& entry) { return option(entry.first)->role == role; });
    return rest;
}

} // namespace rightwell
