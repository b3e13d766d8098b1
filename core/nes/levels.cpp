#include "nes/levels.h"

namespace rightwell::nes {

bool Progress::addLine() {
    ++lines;
    if (lines % 10 != 0 || levelUps == LevelUps::Never)
        return false;
    // The cartridge compares a binary level with decimal-coded lines, and tests only the sign of
    // the difference. The late first level-up and the stall past 2,190 lines both come from this.
    const int coded = 16 * (lines / 100) + lines / 10 % 10;
    if (levelUps == LevelUps::Cartridge && std::uint8_t(level - coded) < 128)
        return false;
    level = std::uint8_t(level + 1);
    return true;
}

void Progress::addLines(int count) {
    for (int i = 0; i < count; ++i)
        addLine();
}

std::optional<int> Progress::nextLevelUp() const {
    if (levelUps == LevelUps::Never)
        return std::nullopt;
    Progress later = *this;
    while (!later.addLine()) {
    }
    return later.lines;
}

std::optional<int> Progress::linesAtLevel(int target) const {
    if (levelUps == LevelUps::Never || target <= level || target > highestLevel)
        return std::nullopt;
    Progress later = *this;
    while (later.level != target)
        later.addLine();
    return later.lines;
}

std::optional<int> nextFasterLevel(Region region, int level) {
    for (int faster = level + 1; faster <= killScreen; ++faster) {
        if (framesPerRow(region, faster) < framesPerRow(region, level))
            return faster;
    }
    return std::nullopt;
}

} // namespace rightwell::nes
