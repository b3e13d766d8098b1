#pragma once

#include "engine/features.h"

#include <memory>
#include <vector>

namespace rightwell::coach {

/// What a stack is likely to cost, for each piece that can be next.
struct Forecast {
    static constexpr int lanes = 8; ///< Seven pieces, rounded up for the processor.

    /// Points lost to burns, before the level multiplies them.
    std::array<float, lanes> burns{};
    /// The chance of a top-out.
    std::array<float, lanes> risk{};
};

/// The learned judgement of stacks: two small layers over the features.
struct Network {
    static constexpr int firstWidth = 128;
    static constexpr int secondWidth = 32;
    static constexpr int outputs = 2 * Forecast::lanes;

    /// The outputs of the two hidden layers for one stack. Backpropagation needs them.
    struct HiddenActivations {
        alignas(64) std::array<float, firstWidth> first;
        alignas(64) std::array<float, secondWidth> second;
    };

    Forecast forecast(const Features& features, HiddenActivations& activations) const;
    /// How many floats this processor can add at once, in each way that it has; the fastest last.
    static std::vector<int> vectorWidths();
    /// By one of those widths. All give the same result.
    Forecast forecast(const Features& features, HiddenActivations& activations,
                      int vectorWidth) const;

    static constexpr int secondAt = Features::kinds * firstWidth;
    /// The later layers have one row more than they have inputs: their biases.
    static constexpr int outputAt = secondAt + (firstWidth + 1) * secondWidth;
    static constexpr int setSize = outputAt + (secondWidth + 1) * outputs;
    /// The killscreen is so different a game that it has a set of weights to itself.
    static constexpr int size = 2 * setSize;
    static int setFor(const Features& features) { return features.atKillScreen ? setSize : 0; }
    static constexpr float largestWeight = 7.99F;
    alignas(64) std::array<float, size> weights{};
};

} // namespace rightwell::coach
