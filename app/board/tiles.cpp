#include "board/tiles.h"
#include "nes/pieces.h"

#include <QPainter>

namespace rightwell {
namespace {

/// The Game Boy's four shades, lightest first.
constexpr std::array<QRgb, 4> shades{0xD8E4B8, 0x94AE70, 0x4C6C48, 0x1A2A22};
/// In the order of the pieces, then garbage.
constexpr std::array<QRgb, 8> dxColours{0xD878C8, 0x3C8CF0, 0xF0643C, 0xF4DC48,
                                        0x28BC8C, 0xF4A428, 0x70D8F8, 0x8890A4};

void bevel(QPainter& painter, int side, int unit, const QColor& body) {
    painter.fillRect(0, 0, side, unit, body.lighter(150));
    painter.fillRect(0, 0, unit, side, body.lighter(130));
    painter.fillRect(unit, side - unit, side, unit, body.darker(180));
    painter.fillRect(side - unit, unit, unit, side, body.darker(150));
}

int kindOf(Block block) {
    return block >= Block::T ? int(block) - int(Block::T) : pieceKinds;
}

void paintNesTile(QPainter& painter, const QRect& box, int unit, Block block, const Look& look) {
    const QColor light = QColor::fromRgb(look.colours[0]);
    const QColor body = QColor::fromRgb(look.colours[block == Block::First ? 1 : 2]);
    painter.fillRect(box, body);
    if (look.style == BlockStyle::Bevelled)
        bevel(painter, box.width(), unit, body);
    if (block == Block::Framed)
        painter.fillRect(box.adjusted(unit, unit, -unit, -unit), light);
    if (look.style == BlockStyle::Classic) {
        painter.fillRect(0, 0, unit, unit, light);
        painter.fillRect(unit, unit, 2 * unit, unit, light);
    }
}

// With four shades, the pieces are told apart by a pattern of three by three.
void paintGameBoyTile(QPainter& painter, const QRect& box, int unit, Block block,
                      const Look& look) {
    constexpr std::array<std::string_view, 8> patterns{"121222121", "222111222", "211121112",
                                                       "333323333", "112121211", "212212212",
                                                       "222202222", "212121212"};
    painter.fillRect(box, QColor::fromRgb(shades[3]));
    const int inner = box.width() - 2 * unit;
    const auto edge = [&](int third) { return unit + (inner * third + 1) / 3; };
    for (int i = 0; i < 9; ++i) {
        const char shade = patterns[kindOf(block)][look.style == BlockStyle::Flat ? 1 : i];
        painter.fillRect(QRect(QPoint(edge(i % 3), edge(i / 3)),
                               QPoint(edge(i % 3 + 1) - 1, edge(i / 3 + 1) - 1)),
                         QColor::fromRgb(shades[shade - '0']));
    }
}

void paintDxTile(QPainter& painter, const QRect& box, int unit, Block block, const Look& look) {
    const QColor body = QColor::fromRgb(dxColours[kindOf(block)]);
    painter.fillRect(box, body);
    if (look.style != BlockStyle::Flat)
        bevel(painter, box.width(), unit, body);
}

/// How one rule set's blocks are drawn.
struct TileArt {
    void (*paint)(QPainter&, const QRect&, int unit, Block, const Look&);
    QRgb backdrop = 0;
    /// None where blocks and tones take the level's colours, and not the piece's.
    std::optional<std::array<QRgb, 2>> tones = {};
    bool wideGaps = false; ///< In the classic style.
    bool needsBackdrop = false;
};

const TileArt& artOf(RuleSet rules) {
    static constexpr std::array all{TileArt{.paint = paintNesTile, .wideGaps = true},
                                    TileArt{.paint = paintGameBoyTile,
                                            .backdrop = shades[0],
                                            .tones = std::array{shades[1], shades[2]},
                                            .needsBackdrop = true},
                                    TileArt{.paint = paintDxTile,
                                            .backdrop = 0x0C1030,
                                            .tones = std::array{dxColours[6], dxColours[1]}}};
    return all[std::size_t(rules)];
}

} // namespace

QColor Look::backdrop() const {
    return QColor::fromRgb(artOf(rules).backdrop);
}

bool Look::needsBackdrop() const {
    return artOf(rules).needsBackdrop;
}

std::array<QColor, 2> Look::tones() const {
    if (const auto& own = artOf(rules).tones)
        return {QColor::fromRgb((*own)[0]), QColor::fromRgb((*own)[1])};
    return {QColor::fromRgb(colours[1]).darker(150), QColor::fromRgb(colours[2]).darker(150)};
}

Block Look::blockOf(Piece piece) const {
    return artOf(rules).tones ? rightwell::blockOf(piece) : nes::shapeOf(piece).block;
}

QImage Look::tile(Block block, int cell) const {
    // The art is seven units square on a grid of eight; whole units keep every edge sharp.
    const int unit = std::max((cell + 2) / 8, 1);
    const bool spaced = style == BlockStyle::Classic && artOf(rules).wideGaps;
    const int side = std::max(cell - (spaced ? unit : (unit + 1) / 2), 1);
    QImage picture(side, side, QImage::Format_RGB32);
    QPainter painter(&picture);
    artOf(rules).paint(painter, picture.rect(), unit, block, *this);
    return picture;
}

Look lookOf(const Settings& settings, RuleSet rules, nes::Region region, int level) {
    return {settings.colourBlind ? colourBlindColours : nes::coloursOf(region, level),
            settings.blockStyle, rules};
}

} // namespace rightwell
