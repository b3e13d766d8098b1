#include "setup/option_values.h"

namespace rightwell {

RuleSet OptionValues::rules() const {
    const auto found = m_values.find(keys::game.text);
    return found == m_values.end() ? RuleSet{} : ruleSetNamed(found->second);
}

std::string_view OptionValues::textOf(AnyKey key) const {
    if (const auto found = m_values.find(key.text); found != m_values.end())
        return found->second;
    const Option* declared = option(key);
    return declared ? declared->fallback : "";
}

void OptionValues::setText(std::string_view key, std::string_view value) {
    const Option* declared = option(AnyKey(key));
    if (!declared)
        throw BadInput({TRANSLATABLE("Rules", "unknown key \"%1\" for the game %2"),
                        {text::excerpt(key), std::string(nameOf(rules()))}});
    std::string canonical = declared->canonical(value);
    if (declared->key == keys::game && canonical != nameOf(rules()))
        m_values.clear();
    if (canonical == declared->fallback)
        remove(declared->key);
    else
        m_values[std::string(key)] = std::move(canonical);
}

void OptionValues::removeAll(Role role) {
    const Options& all = options();
    std::erase_if(m_values, [&](const auto& entry) {
        return findIn(all, AnyKey(entry.first))->role == role;
    });
}

} // namespace rightwell
