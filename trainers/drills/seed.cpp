#include "drills/seed.h"

#include "setup/text.h"

namespace rightwell {
namespace {

// A register of 0 or 1 never leaves 0, and the pieces would cycle.
constexpr std::uint32_t lowestSeed = 0x000200;

std::optional<std::string> readSeed(std::string_view value) {
    if (text::parseHex(value, 6).value_or(0) < lowestSeed)
        return std::nullopt;
    return text::uppered(value);
}

} // namespace

std::string Seed::draw(std::uint32_t randomBits) {
    std::uint32_t seed = randomBits & 0xFFFFFFU;
    if (seed < lowestSeed)
        seed |= lowestSeed;
    // TetrisGYM before version 5 reads a fifth digit of 0 differently.
    if ((seed & 0xF0U) == 0)
        seed |= ((randomBits >> 24U) % 15 + 1) << 4U;
    return text::uppered(text::spellHex(seed, 6));
}

Options Seed::options() {
    return {{.key = keys::seed,
             .label = TRANSLATABLE("Rules", "Seed"),
             .help = TRANSLATABLE(
                 "Rules",
                 "The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to "
                 "draw some. A game with a seed that you chose sets no personal best."),
             .rows = MenuRows::Seed,
             .read = readSeed,
             .expected = TRANSLATABLE(
                 "Rules", "%1 must be 6 hex digits that do not begin 0000 or 0001, not \"%2\"")},
            yesOrNo(keys::seedDrawn, "", Role::Incidental)};
}

void Seed::validate(const OptionValues& setup) {
    requireWith(setup, keys::seedDrawn, keys::seed);
}

Seed::Seed(const OptionValues& setup) {
    const std::uint32_t seed = text::parseHex(setup.get(keys::seed), 6).value_or(0);
    const int fifthDigit = int(seed >> 4U) % 16;
    m_randomiser = {std::uint16_t(seed >> 8U), std::uint8_t(seed)};
    m_steps = (fifthDigit == 0 ? 16 : fifthDigit) + 3;
}

} // namespace rightwell
