#pragma once

#include "frame_rate.h"
#include "well.h"

#include <bitset>

/// What Game Boy Tetris and Tetris DX have in common.
namespace rightwell::handheld {

inline constexpr FrameRate frameRate{4194304, 70224};
inline constexpr int columns = Well::columns;
inline constexpr int rows = 18;
/// The rows of a `Well` that lie above a grid's row 0.
inline constexpr int rowsAbove = Well::rows - rows;

using Row = std::array<Block, columns>;
using RowSet = std::bitset<rows>;

/// The 10 x 18 well, with the unseen row -1 above it. Anything higher is empty.
class Grid {
public:
    Row& row(int y) { return m_rows[y + 1]; }
    const Row& row(int y) const { return m_rows[y + 1]; }

    bool fits(const PieceCells& cells) const;
    void write(const PieceCells& cells, Block block);
    RowSet fullRows(int fromRow) const;
    /// Copies every row above `y` one down. Row 0 stays as it was.
    void collapse(int y);
    /// Lifts the stack onto `count` rows that lack only `hole`.
    void raise(int count, int hole);

    Well well() const;
    void setWell(const Well& well);
    bool operator==(const Grid&) const = default;

private:
    std::array<Row, rows + 1> m_rows{};
};

} // namespace rightwell::handheld
