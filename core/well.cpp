#include "well.h"

#include <bit>

#include <charconv>

namespace rightwell {

unsigned Well::rowBits(int y) const {
    unsigned bits = 0;
    for (int x = 0; x < columns; ++x)
        bits = (bits << 1U) | (filled(x, y) ? 1U : 0U);
    return bits;
}

int Well::holes() const {
    int holes = 0;
    unsigned covered = 0;
    for (int y = 0; y < rows; ++y) {
        holes += std::popcount(covered & ~rowBits(y));
        covered |= rowBits(y);
    }
    return holes;
}

int Well::height() const {
    int height = 0;
    while (height < rows && rowBits(rows - 1 - height) != 0)
        ++height;
    return height;
}

std::string toHexRows(const Well& well) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (int y = 0; y < Well::rows; ++y) {
        const unsigned bits = well.rowBits(y);
        text += {digits[bits >> 8U], digits[(bits >> 4U) & 15U], digits[bits & 15U]};
    }
    return text;
}

std::optional<Well> fromHexRows(std::string_view text) {
    if (text.size() != std::size_t{3} * Well::rows)
        return std::nullopt;
    Well well;
    for (int y = 0; y < Well::rows; ++y, text.remove_prefix(3)) {
        unsigned bits = 0;
        if (std::from_chars(text.data(), text.data() + 3, bits, 16).ptr != text.data() + 3 ||
            bits > fullRowBits)
            return std::nullopt;
        for (int x = Well::columns - 1; x >= 0; --x, bits >>= 1U)
            well.at(x, y) = (bits & 1U) != 0 ? Block::Framed : Block::None;
    }
    return well;
}

std::string toBoardString(const Well& well) {
    std::string text;
    for (const Block block : well.cells)
        text += block == Block::None ? '0' : '1';
    return text;
}

std::string toBlockString(const Well& well) {
    std::string text;
    for (const Block block : well.cells)
        text += block > Block::Second ? '1' : char('0' + int(block));
    return text;
}

std::optional<Well> fromBlockString(std::string_view text) {
    if (text.size() != Well::size || text.find_first_not_of("0123") != std::string_view::npos)
        return std::nullopt;
    Well well;
    for (int i = 0; i < Well::size; ++i)
        well.cells[i] = Block(text[i] - '0');
    return well;
}

} // namespace rightwell
