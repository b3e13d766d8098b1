#include "statistics/score_display.h"

#include "nes/scoring.h"

#include <algorithm>
#include <string_view>

namespace rightwell {
namespace {

constexpr std::string_view leadingDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string lastDigits(std::int64_t value, std::size_t count) {
    const std::string text = std::string(count, '0') + std::to_string(value);
    return text.substr(text.size() - count);
}

std::string withLeadingDigit(std::int64_t score, int base) {
    return leadingDigits[score / 100'000 % base] + lastDigits(score, 5);
}

} // namespace

std::string scoreText(ScoreDisplay display, std::int64_t score, bool gameOver) {
    switch (display) {
    case ScoreDisplay::SevenDigit: return lastDigits(score, 7);
    case ScoreDisplay::Capped: return lastDigits(std::min(score, nes::maxout), 6);
    case ScoreDisplay::Letters: return withLeadingDigit(score, 36);
    case ScoreDisplay::Hidden: return gameOver ? withLeadingDigit(score, 16) : "";
    default: return withLeadingDigit(score, 16);
    }
}

std::string millionsText(std::int64_t score) {
    return std::to_string(score / 1'000'000 % 100) + '.' + lastDigits(score / 100'000, 1) + 'M';
}

std::string linesText(ScoreDisplay display, int lines) {
    if (lines >= 1000 && display != ScoreDisplay::Classic)
        return std::to_string(lines);
    return leadingDigits[lines / 100 % leadingDigits.size()] + lastDigits(lines, 2);
}

} // namespace rightwell
