#pragma once

#include "recording/ngf_frame.h"

/// Telling the falling piece from the stack, on boards that show both.
namespace rightwell {

/// The well without the cells that float above its lowest empty row.
Well groundedCells(Well well);

/// The piece whose shape the floating cells have, if they have one.
std::optional<Piece> floatingPiece(const Well& well);

/// The locked cells on a frame on which a piece has just appeared.
Well lockedCellsAt(ngf::Frames frames, int frame);

} // namespace rightwell
