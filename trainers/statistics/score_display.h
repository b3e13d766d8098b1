#pragma once

#include <cstdint>
#include <string>

namespace rightwell {

/// TetrisGYM's ways to draw a score. They change nothing but what is drawn.
enum class ScoreDisplay : std::uint8_t { SevenDigit, Capped, Classic, Letters, Millions, Hidden };

std::string scoreText(ScoreDisplay display, std::int64_t score, bool gameOver);
/// The second line of the Millions display, such as "1.2M".
std::string millionsText(std::int64_t score);
/// In Classic the hundreds go on with letters, as on the cartridge: 1,234 reads C34.
std::string linesText(ScoreDisplay display, int lines);

} // namespace rightwell
