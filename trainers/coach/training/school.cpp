#include "coach/training/school.h"

#include <cmath>
#include <thread>

namespace rightwell::coach {
namespace {

/// Adds one layer's share to `gradient`, and gives the error at its inputs.
template <std::size_t Inputs, std::size_t Width>
std::array<float, Inputs> backThrough(const std::array<float, Inputs>& input,
                                      const std::array<float, Width>& error, const float* rows,
                                      float* gradient) {
    std::array<float, Inputs> earlier{};
    for (std::size_t i = 0; i < Inputs; ++i) {
        if (input[i] <= 0)
            continue;
        float sum = 0;
        for (std::size_t j = 0; j < Width; ++j) {
            sum += error[j] * rows[i * Width + j];
            gradient[i * Width + j] += error[j] * input[i];
        }
        earlier[i] = sum;
    }
    for (std::size_t j = 0; j < Width; ++j)
        gradient[Inputs * Width + j] += error[j];
    return earlier;
}

/// Errors count as shares of the whole cost, so that a clean stack is judged as finely as it needs
/// to be, and a hopeless one does not drown it.
float learn(const Network& network, const Lesson& lesson, Network& gradient) {
    Network::Thoughts thoughts{};
    const Forecast forecast = network.forecast(lesson.features, thoughts);
    const int piece = indexOf(lesson.piece);
    const Cost guess{forecast.burns[piece], forecast.risk[piece]};
    const float whole = guess.total(lesson.life);
    std::array<float, Network::outputs> error{};
    error[piece] = std::max((guess.burns - lesson.cost.burns) / whole, -6.0F);
    error[Forecast::lanes + piece] =
        std::max(lesson.life * (guess.risk - lesson.cost.risk) / whole, -6.0F);

    const auto second = backThrough(thoughts.second, error, &network.weights[Network::outputAt],
                                    &gradient.weights[Network::outputAt]);
    const auto first = backThrough(thoughts.first, second, &network.weights[Network::secondAt],
                                   &gradient.weights[Network::secondAt]);
    for (int i = 0; i < lesson.features.count; ++i) {
        float* row = &gradient.weights[std::size_t(lesson.features.shown[i]) * Network::firstWidth];
        for (int j = 0; j < Network::firstWidth; ++j)
            row[j] += first[j];
    }
    return std::abs(error[piece] + error[Forecast::lanes + piece]);
}

} // namespace

School::School(std::uint32_t seed) {
    std::mt19937 random(seed);
    for (int i = 0; i < Network::size; ++i) {
        const float scale = i < Network::secondAt ? 0.05F : i < Network::outputAt ? 0.2F : 0.05F;
        m_network.weights[i] = scale * (float(random() % 2001) / 1000 - 1);
    }
    for (Class& group : m_classes) {
        for (Pupil& pupil : group.pupils)
            pupil = Pupil(std::uint32_t(random()));
    }
}

void School::hold(Class& group) const {
    Reach reach;
    std::vector<Sequel> sequels;
    group.error = 0;
    for (Pupil& pupil : group.pupils)
        group.error += learn(m_network, pupil.play(m_network, reach, sequels), group.gradient);
}

void School::adjust(float rate) {
    constexpr float momentumKept = 0.9F;
    constexpr float spreadKept = 0.998F;
    const auto age = float(++m_steps);
    rate *= std::sqrt(1 - std::pow(spreadKept, age)) / (1 - std::pow(momentumKept, age));
    for (int i = 0; i < Network::size; ++i) {
        float slope = 1e-12F; // keeps unused weights' means clear of slow, denormal numbers
        for (Class& group : m_classes) {
            slope += group.gradient.weights[i];
            group.gradient.weights[i] = 0;
        }
        float& momentum = m_momentum.weights[i];
        float& spread = m_spread.weights[i];
        momentum = momentumKept * momentum + (1 - momentumKept) * slope;
        spread = spreadKept * spread + (1 - spreadKept) * slope * slope;
        const float moved = m_network.weights[i] - rate * momentum / (std::sqrt(spread) + 0.003F);
        m_network.weights[i] = std::clamp(moved, -Network::largestWeight, Network::largestWeight);
    }
}

double School::teach(float rate) {
    std::thread second([this] { hold(m_classes[1]); });
    hold(m_classes[0]);
    second.join();
    adjust(rate);
    return (m_classes[0].error + m_classes[1].error) / (classes * pupilsInAClass);
}

} // namespace rightwell::coach
