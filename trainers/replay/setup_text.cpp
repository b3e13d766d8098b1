#include "replay/setup_text.h"

#include "setup/game_options.h"

namespace rightwell {
namespace {

/// A limit on the keys in a header, well above the number of options.
constexpr std::size_t mostKeys = 200;

class SetupReader {
public:
    SetupReader(const Lines& lines, const std::function<std::optional<KeyLine>()>& next) {
        try {
            while (const std::optional<KeyLine> line = next())
                add(line->key, line->value, lines.number());
        } catch (const BadInput& error) {
            if (error.key() != keys::game.text)
                applyEntries(); // a fault on an earlier line comes first
            throw;
        }
        finish();
    }

    SetupText result() && { return {std::move(m_setup), std::move(m_lines)}; }

private:
    int lineOf(const std::string& key) const {
        const auto found = m_lines.find(key);
        return found == m_lines.end() ? 0 : found->second;
    }

    void add(const std::string& key, std::string_view value, int line) {
        if (!m_lines.emplace(key, line).second)
            throw BadInput({TRANSLATABLE("Rules", "%1 was already given on line %2"),
                            {text::excerpt(key), m_lines[key]}});
        // The game decides what the other keys mean, wherever it stands among them.
        if (key == keys::game.text)
            m_setup.setText(key, value);
        else
            m_entries.emplace_back(key, value);
        if (m_entries.size() > mostKeys)
            throw BadInput({TRANSLATABLE("Rules", "the header has too many keys")});
    }

    void applyEntries() {
        for (const auto& entry : m_entries) {
            try {
                apply(entry.first, entry.second);
            } catch (const BadInput& error) {
                throw BadInput(error.cause(), error.key(), lineOf(entry.first));
            }
        }
    }

    void apply(const std::string& key, std::string_view value) {
        const Option* option = optionNamed(key, m_setup.rules());
        const bool hasTrainers = traitsOf(m_setup.rules()).hasTrainers;
        if (key == "trainer" && hasTrainers)
            m_trainers = text::lowered(value);
        else if (key == "trainer-value" && hasTrainers)
            m_trainerValues = value;
        else if (option && option->trainerDefault)
            throw BadInput(
                {TRANSLATABLE("Rules", "unknown key \"%1\"; write \"trainer: %1\""), {key}});
        else
            m_setup.setText(key, value);
    }

    void addTrainers() {
        const auto names = text::split(m_trainers, ", \t");
        const auto values = text::split(m_trainerValues, ", \t");
        if (m_lines.contains("trainer-value") && (values.size() != names.size() || values.empty()))
            throw BadInput(
                {TRANSLATABLE("Rules", "trainer-value must have one value for each trainer")},
                "trainer-value");
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Option* option = optionNamed(names[i]);
            if (!option || !option->trainerDefault)
                throw BadInput(
                    {TRANSLATABLE("Rules", "unknown trainer \"%1\""), {text::excerpt(names[i])}},
                    "trainer");
            if (m_setup.has(option->key))
                throw BadInput({TRANSLATABLE("Rules", "the trainer %1 is listed twice"),
                                {std::string(names[i])}},
                               "trainer");
            // Blame a bad value on the `trainer-value` line, and a bad combination on `trainer`.
            const std::string key(option->key.text);
            m_lines[key] = lineOf("trainer-value");
            m_setup.setText(key, values.empty() ? std::to_string(*option->trainerDefault)
                                                : std::string(values[i]));
            m_lines[key] = lineOf("trainer");
        }
    }

    void finish() {
        applyEntries();
        try {
            addTrainers();
            validate(m_setup);
        } catch (const BadInput& error) {
            throw BadInput(error.cause(), error.key(), lineOf(error.key()));
        }
    }

    Setup m_setup;
    std::map<std::string, int> m_lines;
    std::vector<std::pair<std::string, std::string_view>> m_entries;
    std::string m_trainers;
    std::string m_trainerValues;
};

} // namespace

std::optional<KeyLine> KeyLine::of(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    return KeyLine{text::lowered(text::trimmed(line.substr(0, colon))),
                   text::trimmed(line.substr(colon + 1))};
}

SetupText readSetup(const Lines& lines, const std::function<std::optional<KeyLine>()>& next) {
    return SetupReader(lines, next).result();
}

std::string writeSetup(const Setup& setup) {
    std::string header;
    std::vector<std::string> trainers;
    std::vector<std::string> values;
    for (const Option& option : allOptions(setup.rules())) {
        const bool alwaysWritten = option.key == keys::game || option.key == keys::region ||
                                   option.key == keys::mode || option.key == keys::startLevel;
        if (!setup.has(option.key) && !alwaysWritten)
            continue;
        if (option.trainerDefault) {
            trainers.emplace_back(option.key.text);
            values.emplace_back(setup.textOf(option.key));
        } else {
            header.append(option.key.text)
                .append(": ")
                .append(setup.textOf(option.key))
                .append("\n");
        }
    }
    if (!trainers.empty()) {
        header += "trainer: " + text::joined(trainers, ", ") + '\n';
        header += "trainer-value: " + text::joined(values, ", ") + '\n';
    }
    return header;
}

} // namespace rightwell
