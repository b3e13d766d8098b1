#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rightwell {

enum class Piece : std::uint8_t { T, J, Z, O, S, L, I };
inline constexpr int pieceKinds = 7;
inline constexpr std::string_view pieceLetters = "TJZOSLI";

constexpr int indexOf(Piece piece) {
    return static_cast<int>(piece);
}

constexpr char letterOf(Piece piece) {
    return pieceLetters[indexOf(piece)];
}

constexpr std::optional<Piece> pieceFromLetter(char letter) {
    const auto index = pieceLetters.find(letter);
    if (index == std::string_view::npos)
        return std::nullopt;
    return static_cast<Piece>(index);
}

/// A column and a row, or an offset in them. Rows count down from the top.
struct Cell {
    int x = 0;
    int y = 0;
    bool operator==(const Cell&) const = default;
};
using PieceCells = std::array<Cell, 4>;
using PieceCounts = std::array<int, pieceKinds>;

} // namespace rightwell
