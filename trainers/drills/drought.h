#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> drought{"drought"};
} // namespace keys

/// Throws back some of the I pieces that are picked.
class Drought : public Trainer {
public:
    static constexpr Parts needs{Part::Pieces};
    static Options options() {
        return {
            {.key = keys::drought,
             .label = TRANSLATABLE("Rules", "Drought"),
             .range = Range{0, 18},
             .describe = describe,
             .trainerDefault = 0,
             .teaches = TRANSLATABLE(
                 "Rules", "Get fewer long bars, and learn to burn safely while you wait for one."),
             .group = Group::Stacking,
             .opensWith = {{keys::drought, 12}, {keys::startLevel, 18}}}};
    }
    explicit Drought(const OptionValues& setup) : m_severity(setup.get(keys::drought)) {}

    void deal(Piece& piece, const PieceSource& source) const {
        while (piece == Piece::I && source.randomiser->bits % 16 + 2 < m_severity)
            piece = source.pick(piece);
    }
    bool operator==(const Drought&) const = default;

private:
    static Message describe(std::int64_t severity) {
        if (severity <= 2)
            return {TRANSLATABLE("Rules", "%1: every long bar is dealt"), {severity}};
        if (severity == 18)
            return {TRANSLATABLE("Rules", "no long bars")};
        return {TRANSLATABLE("Rules", "%1 in 16 long bars withheld"), {severity - 2}};
    }

    int m_severity;
};

} // namespace rightwell
