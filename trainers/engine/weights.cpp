#include "engine/weights.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// Calls `visit` with each list of numbers, in the file's order, and with their steps to a unit.
template <class AnyWeights, class Visit>
void forEachList(AnyWeights& weights, Visit visit) {
    for (auto* network : {&weights.coach, &weights.person})
        visit(network->weights, 4096.0F);
    for (auto* table : {&weights.ladder.logMedians, &weights.ladder.logGaps}) {
        for (auto& row : *table) {
            for (auto& steps : row)
                visit(steps, 1024.0F);
        }
    }
    visit(weights.ladder.linePrices, 64.0F);
}

} // namespace

std::unique_ptr<Weights> Weights::from(std::string_view bytes) {
    auto weights = std::make_unique<Weights>();
    std::size_t size = 0;
    forEachList(*weights, [&size](const auto& list, float) { size += 2 * list.size(); });
    if (bytes.size() != size)
        return nullptr;
    const char* next = bytes.data();
    forEachList(*weights, [&next](auto& list, float stepsPerUnit) {
        for (float& number : list) {
            const unsigned word = std::uint8_t(next[0]) | unsigned(std::uint8_t(next[1])) << 8U;
            number = float(std::int16_t(word)) * (1 / stepsPerUnit);
            next += 2;
        }
    });
    return weights;
}

std::string Weights::bytes() const {
    std::string text;
    forEachList(*this, [&text](const auto& list, float stepsPerUnit) {
        for (const float number : list) {
            const auto word = std::uint16_t(std::lround(number * stepsPerUnit));
            text += {char(word & 0xFFU), char(word >> 8U)};
        }
    });
    return text;
}

} // namespace rightwell::coach
