#pragma once

namespace rightwell::coach {

/// Stored with each game's grades. Raise it when the coach would grade a game differently, and the
/// games that an older coach graded are graded again.
inline constexpr int coachVersion = 7;
/// The SHA-256 of the `resources/coach.weights` that this version grades with. A test compares it,
/// so that new weights cannot come without a new version.
inline constexpr const char* weightsOfVersion =
    "a6a9014dfb139d95519c16dfd0c154cbef1c3a8217d2483ba8c4aab6c77a248e";

} // namespace rightwell::coach
