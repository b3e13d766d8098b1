#pragma once

namespace rightwell::coach {

/// Stored with each game's grades. Raise it when the coach would grade a game differently, and the
/// games that an older coach graded are graded again.
inline constexpr int coachVersion = 4;

} // namespace rightwell::coach
