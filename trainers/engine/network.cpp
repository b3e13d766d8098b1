#include "engine/network.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace rightwell::coach {
namespace {

/// By multiplication alone, so that every machine's library gives the same grades.
float exponential(float x) {
    x = std::clamp(x, -16.0F, 4.0F) / 32;
    float power = 1 + x * (1 + x * (1.0F / 2 + x * (1.0F / 6 + x * (1.0F / 24))));
    for (int squaring = 0; squaring < 5; ++squaring)
        power *= power;
    return power;
}

// As many floats as a processor adds at once. Compilers do not find these by themselves here.
// Each float goes through the same steps at any width, so the results are the same.
#ifdef __GNUC__
using FourFloats = float __attribute__((vector_size(16)));
using EightFloats = float __attribute__((vector_size(32)));
using SixteenFloats = float __attribute__((vector_size(64)));
#endif

/// Writes to `out` the sum of `count` rows of `Width` weights, each times its factor.
template <class Floats, std::size_t Width, class RowOf, class FactorOf>
void sumRows(float* out, int count, RowOf rowOf, FactorOf factorOf) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): without vectors, `Floats` is one float
    constexpr std::size_t floatsAtOnce = sizeof(Floats) / sizeof(float);
    // A part at a time, so that the sums stay in registers.
    constexpr std::size_t part = Width / floatsAtOnce <= 12 ? Width / floatsAtOnce : 8;
    static_assert(Width % (part * floatsAtOnce) == 0);
    for (std::size_t first = 0; first < Width; first += part * floatsAtOnce) {
        std::array<Floats, part> sums{};
        for (int i = 0; i < count; ++i) {
            const float* row = rowOf(i) + first;
            const float factor = factorOf(i);
#ifdef __GNUC__
#pragma GCC unroll 12
#endif
            for (std::size_t j = 0; j < part; ++j) {
                Floats weights;
                std::memcpy(&weights, row + j * floatsAtOnce, sizeof weights);
                sums[j] += factor * weights;
            }
        }
        std::memcpy(out + first, &sums, sizeof sums);
    }
}

/// `input` through a layer whose rows begin at `rows`. Most inputs are off, and are skipped.
template <class Floats, std::size_t Width, std::size_t Inputs>
void passOn(const std::array<float, Inputs>& input, const float* rows,
            std::array<float, Width>& out) {
    std::array<std::uint8_t, Inputs + 1> active{};
    int count = 0;
    for (std::size_t i = 0; i < Inputs; ++i) {
        active[count] = std::uint8_t(i);
        count += int(std::bit_cast<std::int32_t>(input[i]) > 0);
    }
    sumRows<Floats, Width>(
        out.data(), count, [&](int i) { return rows + active[i] * Width; },
        [&](int i) { return input[active[i]]; });
    for (std::size_t j = 0; j < Width; ++j)
        out[j] += rows[Inputs * Width + j];
}

template <class Floats>
Forecast forecastBy(const Network& network, const Features& features,
                    Network::HiddenActivations& activations) {
    const float* weights = &network.weights[std::size_t(Network::setFor(features))];
    sumRows<Floats, Network::firstWidth>(
        activations.first.data(), features.count,
        [&](int i) { return &weights[std::size_t(features.shown[i]) * Network::firstWidth]; },
        [](int) { return 1.0F; });
    passOn<Floats>(activations.first, &weights[Network::secondAt], activations.second);
    std::array<float, Network::outputs> logs{};
    passOn<Floats>(activations.second, &weights[Network::outputAt], logs);
    // An untrained network starts from sensible figures.
    constexpr float usualBurns = 1000;
    constexpr float usualRisk = 0.05F;
    for (float& log : logs)
        log = exponential(log);
    Forecast result;
    for (int i = 0; i < Forecast::lanes; ++i) {
        result.burns[i] = usualBurns * logs[i];
        result.risk[i] = usualRisk * logs[Forecast::lanes + i];
    }
    return result;
}

#if defined(__GNUC__) && defined(__x86_64__)
[[gnu::target("avx2"), gnu::flatten]] Forecast
forecastByEight(const Network& network, const Features& features,
                Network::HiddenActivations& activations) {
    return forecastBy<EightFloats>(network, features, activations);
}

[[gnu::target("avx512f"), gnu::flatten]] Forecast
forecastBySixteen(const Network& network, const Features& features,
                  Network::HiddenActivations& activations) {
    return forecastBy<SixteenFloats>(network, features, activations);
}
#endif

} // namespace

std::vector<int> Network::vectorWidths() {
    std::vector<int> widths{1};
#ifdef __GNUC__
    widths.push_back(4);
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        widths.push_back(8);
    if (__builtin_cpu_supports("avx512f"))
        widths.push_back(16);
#endif
#endif
    return widths;
}

Forecast Network::forecast(const Features& features, HiddenActivations& activations) const {
    static const int widest = vectorWidths().back();
    return forecast(features, activations, widest);
}

Forecast Network::forecast(const Features& features, HiddenActivations& activations,
                           int vectorWidth) const {
    switch (vectorWidth) {
#ifdef __GNUC__
#ifdef __x86_64__
    case 16: return forecastBySixteen(*this, features, activations);
    case 8: return forecastByEight(*this, features, activations);
#endif
    case 4: return forecastBy<FourFloats>(*this, features, activations);
#endif
    default: return forecastBy<float>(*this, features, activations);
    }
}

} // namespace rightwell::coach
