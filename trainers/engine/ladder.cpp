#include "engine/ladder.h"

#include <cmath>
#include <span>

namespace rightwell::coach {
namespace {

/// Where a value lies in a rising list, as an index with a fraction, held within the list.
template <class Value>
float placeIn(std::span<const Value> list, float value) {
    const auto above = std::upper_bound(list.begin() + 1, list.end() - 1, value);
    const auto below = float(*(above - 1));
    const float share = (value - below) / std::max(float(*above) - below, 1e-6F);
    return float(above - list.begin() - 1) + std::clamp(share, 0.0F, 1.0F);
}

/// The value at such an index, in a list of `size`.
template <class ValueAt>
float valueAt(float place, std::size_t size, ValueAt at) {
    const std::size_t below = std::min(std::size_t(place), size - 2);
    return std::lerp(at(below), at(below + 1), place - float(below));
}

float valueAt(float place, const Ladder::ByStep& values) {
    return valueAt(place, values.size(), [&values](std::size_t step) { return values[step]; });
}

/// Times `sign`, and made to rise, since the measurements have some noise.
Ladder::ByStep rowFor(const Ladder::Table& table, Hands hands, int level, float sign = 1) {
    // The later speed decides how far a game goes.
    const Hands fast = hands.at(2);
    const float row = fast.usesDas() ? 0
                                     : 1 + placeIn(std::span<const int>(Ladder::tapping).subspan(1),
                                                   float(fast.pace()));
    const float column = placeIn<int>(Ladder::levels, float(level));
    Ladder::ByStep values{};
    for (std::size_t step = 0; step < values.size(); ++step) {
        const float value = sign * valueAt(row, table.size(), [&](std::size_t i) {
                                return valueAt(column, table[i].size(),
                                               [&](std::size_t j) { return table[i][j][step]; });
                            });
        values[step] = step == 0 ? value : std::max(value, values[step - 1]);
    }
    return values;
}

/// Between two steps, the square root of the median rises evenly. Its logarithm does not.
Ladder::ByStep rootsOf(Ladder::ByStep logMedians) {
    for (float& value : logMedians)
        value = std::exp(value / 2);
    return logMedians;
}

} // namespace

Skill Ladder::skillFor(std::int64_t usual, Hands hands, int level) const {
    const float step =
        placeIn<float>(rootsOf(rowFor(logMedians, hands, level)), std::sqrt(float(usual)));
    return {2 * step, valueAt(step, linePrices), usual};
}

float Ladder::rungForGap(double gap, Hands hands, int level) const {
    return 2 * placeIn<float>(rowFor(logGaps, hands, level, -1), -float(std::log(gap + 1)));
}

Skill Ladder::skillAt(float rung, Hands hands, int level) const {
    const float root = valueAt(rung / 2, rootsOf(rowFor(logMedians, hands, level)));
    return {rung, valueAt(rung / 2, linePrices), std::llround(root * root)};
}

} // namespace rightwell::coach
