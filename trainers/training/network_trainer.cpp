#include "training/network_trainer.h"

#include <cmath>
#include <random>
#include <thread>
#include <utility>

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
float learn(const Network& network, const Sample& sample, Network& gradient) {
    Network::HiddenActivations activations{};
    const Forecast forecast = network.forecast(sample.features, activations);
    const int piece = indexOf(sample.piece);
    const Cost guess{forecast.burns[piece], forecast.risk[piece]};
    const float whole = guess.total(sample.restOfGame);
    std::array<float, Network::outputs> error{};
    error[piece] = std::clamp((guess.burns - sample.cost.burns) / whole, -6.0F, 6.0F);
    error[Forecast::lanes + piece] =
        std::max(sample.restOfGame * (guess.risk - sample.cost.risk) / whole, -6.0F);

    const float* weights = &network.weights[std::size_t(Network::setFor(sample.features))];
    float* slopes = &gradient.weights[std::size_t(Network::setFor(sample.features))];
    const auto second = backThrough(activations.second, error, weights + Network::outputAt,
                                    slopes + Network::outputAt);
    const auto first = backThrough(activations.first, second, weights + Network::secondAt,
                                   slopes + Network::secondAt);
    for (int i = 0; i < sample.features.count; ++i) {
        float* row = slopes + std::size_t(sample.features.shown[i]) * Network::firstWidth;
        for (int j = 0; j < Network::firstWidth; ++j)
            row[j] += first[j];
    }
    return std::abs(error[piece] + error[Forecast::lanes + piece]);
}

} // namespace

NetworkTrainer::NetworkTrainer(std::uint32_t seed) {
    std::mt19937 random(seed);
    for (int i = 0; i < Network::size; ++i) {
        const int at = i % Network::setSize;
        const float scale = at >= Network::secondAt && at < Network::outputAt ? 0.2F : 0.05F;
        m_network.weights[i] = scale * (float(random() % 2001) / 1000 - 1);
    }
}

void NetworkTrainer::applyAdam(float rate) {
    constexpr float momentumKept = 0.9F;
    constexpr float spreadKept = 0.998F;
    const auto age = float(++m_steps);
    rate *= std::sqrt(1 - std::pow(spreadKept, age)) / (1 - std::pow(momentumKept, age));
    for (int i = 0; i < Network::size; ++i) {
        float slope = 1e-12F; // keeps unused weights' means clear of slow, denormal numbers
        for (Network& gradient : m_gradients)
            slope += std::exchange(gradient.weights[i], 0.0F);
        float& momentum = m_momentum.weights[i];
        float& spread = m_secondMoment.weights[i];
        momentum = momentumKept * momentum + (1 - momentumKept) * slope;
        spread = spreadKept * spread + (1 - spreadKept) * slope * slope;
        const float moved = m_network.weights[i] - rate * momentum / (std::sqrt(spread) + 0.003F);
        m_network.weights[i] = std::clamp(moved, -Network::largestWeight, Network::largestWeight);
    }
}

double NetworkTrainer::step(const Play& play, float rate) {
    std::array<double, threads> errors{};
    const auto work = [&](int thread) {
        constexpr int share = samplesAStep / threads;
        double error = 0;
        for (int game = thread * share; game < (thread + 1) * share; ++game)
            error += learn(m_network, play(m_network, game), m_gradients[thread]);
        errors[thread] = error;
    };
    std::thread second(work, 1);
    work(0);
    second.join();
    applyAdam(rate);
    return (errors[0] + errors[1]) / samplesAStep;
}

} // namespace rightwell::coach
