#pragma once

namespace rightwell::coach {

/// Stored with each game's grades. Raise it when the coach would grade a game differently, and the
/// games that an older coach graded are graded again.
inline constexpr int coachVersion = 8;
/// The SHA-256 of the `resources/coach.weights` that this version grades with. A test compares it,
/// so that new weights cannot come without a new version.
inline constexpr const char* weightsOfVersion =
    "3e0525dde11ab55ddad3e449f35798ebea3b521f752129de95e4479ba207aff6";

} // namespace rightwell::coach
