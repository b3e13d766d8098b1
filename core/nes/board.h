#pragma once

#include "nes/pieces.h"

namespace rightwell::nes {

/// The cartridge's page of 256 cells. Addresses wrap, so rows -1 and -2 are real, unseen cells:
/// what locks above the ceiling stays there and blocks later pieces.
class Board {
public:
    Block& at(int x, int y) { return m_store[address(x, y)]; }
    Block at(int x, int y) const { return m_store[address(x, y)]; }

    bool fits(const Position& position) const;
    void write(const Position& position);
    bool isFull(int row) const;
    void fillRow(int row, Block block);
    void removeRow(int row);

    Well well() const;
    void setWell(const Well& well);
    bool operator==(const Board&) const = default;

private:
    static std::uint8_t address(int x, int y) { return std::uint8_t(Well::columns * y + x); }

    std::array<Block, 256> m_store{};
};

} // namespace rightwell::nes
