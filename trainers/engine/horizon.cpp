#include "engine/horizon.h"

#include "rule_set.h"

#include <algorithm>

namespace rightwell::coach {
namespace {

/// How the coach itself fares at the killscreen.
struct KillScreenRecord {
    int fromHertz;
    float pointsALine;
    int lines;
};

KillScreenRecord killScreenRecordOf(const Horizon& horizon) {
    using Records = std::array<KillScreenRecord, 6>;
    constexpr Records seeingNext{
        {{26, 265, 300}, {19, 245, 300}, {15, 190, 200}, {12, 110, 70}, {10, 60, 30}, {0, 45, 8}}};
    // A piece lands before they can use the preview.
    constexpr Records blind{
        {{26, 235, 300}, {19, 195, 300}, {15, 120, 110}, {12, 60, 40}, {10, 50, 25}, {0, 45, 8}}};
    return *std::ranges::find_if(
        horizon.reaction < 5 ? seeingNext : blind,
        [&](const KillScreenRecord& record) { return horizon.hertz >= record.fromHertz; });
}

} // namespace

int Horizon::linesInSight() const {
    if (linesToFaster > 0)
        return linesToFaster;
    return linesLeft <= endInSight ? std::max(linesLeft, 0) : 0;
}

float Horizon::linePrice() const {
    if (person)
        return person->linePrice;
    return atKillScreen() ? killScreenRecordOf(*this).pointsALine : float(basePoints(4)) / 4;
}

int Horizon::killScreenLines() const {
    return killScreenRecordOf(*this).lines;
}

Horizon Horizon::after(int cleared) const {
    Horizon next = *this;
    if (linesLeft <= endInSight)
        next.linesLeft -= cleared;
    if (linesToFaster > 0) {
        next.linesToFaster = std::max(linesToFaster - cleared, 0);
        next.framesPerRow -= int(next.linesToFaster == 0);
    }
    if (next.person)
        next.person->needed -= float(basePoints(cleared));
    if (next.person && next.person->needed <= 0)
        next.linesLeft = 0;
    return next;
}

} // namespace rightwell::coach
