#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<std::string_view> lineCap{"linecap"};
} // namespace keys

/// Makes a game harder, or ends it, from a level or a line count on.
class LineCap : public Trainer {
public:
    enum class Effect : std::uint8_t { DoubleSpeed, Floor, Invisible, Halt };
    struct Rule {
        bool byLines = false;
        int from = 39;
        Effect effect = Effect::DoubleSpeed;
        bool operator==(const Rule&) const = default;
    };

    static constexpr std::string_view championship = "level 39 double-speed";
    /// In the order of `Effect`.
    static const std::vector<NamedValue>& effects();
    static Range rangeOf(bool byLines);
    static std::optional<Rule> parse(std::string_view value);
    static std::string spell(const Rule& rule);

    static Options options();
    static void validate(const OptionValues& setup);
    explicit LineCap(const OptionValues& setup);

    void at(nes::Moment moment, nes::State& state);
    bool operator==(const LineCap&) const = default;

private:
    void countClear(nes::State& state);

    Rule m_rule;
    bool m_reached = false;
    bool m_rowDue = false;
};

} // namespace rightwell
