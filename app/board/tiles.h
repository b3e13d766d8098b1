#pragma once

#include "nes/look.h"
#include "piece.h"
#include "rule_set.h"
#include "settings/settings.h"
#include "well.h"

#include <QImage>

namespace rightwell {

/// Used on every level, and distinct under the common kinds of colour blindness.
inline constexpr nes::LevelColours colourBlindColours{0xFCFCFC, 0xE69F00, 0x1F86D8};

/// How a game's blocks are drawn. Only the NES uses the level's colours.
struct Look {
    nes::LevelColours colours{};
    BlockStyle style = BlockStyle::Classic;
    RuleSet rules = RuleSet::Nes;

    /// The empty well.
    QColor backdrop() const;
    /// Whether the blocks are too dark to be seen on anything but `backdrop`.
    bool needsBackdrop() const;
    Block blockOf(Piece piece) const;
    /// Two colours that stand out from the backdrop, for the curtain and for rows being cleared.
    std::array<QColor, 2> tones() const;
    /// One block, a little smaller than `cell`.
    QImage tile(Block block, int cell) const;
    bool operator==(const Look&) const = default;
};

Look lookOf(const Settings& settings, RuleSet rules, nes::Region region, int level);

} // namespace rightwell
