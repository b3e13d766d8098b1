#include "nes/look.h"

#include <string_view>

namespace rightwell::nes {
namespace {

// Three of the console's palette indices, a byte each.
constexpr std::array<std::uint32_t, 10> ordinaryColours{0x302112, 0x30291A, 0x302414, 0x302A12,
                                                        0x302B15, 0x30222B, 0x300016, 0x300513,
                                                        0x301612, 0x302716};
constexpr std::array<std::uint32_t, 54> glitchedColours{
    0x262925, 0x091430, 0x292005, 0x260925, 0x091430, 0x292005, 0x202509, 0x203016, 0x3E0901,
    0x202524, 0x00100E, 0x242537, 0x25202B, 0x05260C, 0x182525, 0x371036, 0x24091C, 0x302900,
    0x240505, 0x012901, 0x082905, 0x00263F, 0x161905, 0x202919, 0x3E0901, 0x072526, 0x3F0C26,
    0x202B18, 0x3F2900, 0x0E2025, 0x090510, 0x261326, 0x3D001F, 0x0A0A0A, 0x072A3D, 0x192020,
    0x192026, 0x251718, 0x1A2907, 0x073008, 0x3D0E19, 0x19101C, 0x172002, 0x072B25, 0x290718,
    0x190907, 0x063829, 0x0C2A19, 0x3D0E19, 0x192000, 0x000001, 0x010102, 0x030404, 0x050505};

// The console has no one true palette; this is a common approximation.
constexpr std::array<std::uint32_t, 64> consolePalette{
    0x7C7C7C, 0x0000FC, 0x0000BC, 0x4428BC, 0x940084, 0xA80020, 0xA81000, 0x881400,
    0x503000, 0x007800, 0x006800, 0x005800, 0x004058, 0x000000, 0x000000, 0x000000,
    0xBCBCBC, 0x0078F8, 0x0058F8, 0x6844FC, 0xD800CC, 0xE40058, 0xF83800, 0xE45C10,
    0xAC7C00, 0x00B800, 0x00A800, 0x00A844, 0x008888, 0x000000, 0x000000, 0x000000,
    0xF8F8F8, 0x3CBCFC, 0x6888FC, 0x9878F8, 0xF878F8, 0xF85898, 0xF87858, 0xFCA044,
    0xF8B800, 0xB8F818, 0x58D854, 0x58F898, 0x00E8D8, 0x787878, 0x000000, 0x000000,
    0xFCFCFC, 0xA4E4FC, 0xB8B8F8, 0xD8B8F8, 0xF8B8F8, 0xF8A4C0, 0xF0D0B0, 0xFCE0A8,
    0xF8D878, 0xD8F878, 0xB8F8B8, 0xB8F8D8, 0x00FCFC, 0xF8D8F8, 0x000000, 0x000000};

constexpr std::string_view levelTextFrom30 =
    "000A141E28323C46505A646E78828C96A0AAB4BEC620E62006212621462166218621A621C621E621"
    "06222622462266228622A622C622E6220623262385A829F04A4A4A4A8D0720A5A8290F8D072060A6"
    "49E0151053BDD696A88A0AAAE8BDEA968D0620CAA5BEC901F01EA5B9C905F00CBDEA9638E9028D06"
    "204C6797BDEA9618690C8D06204C6797BDEA961869068D0620A20AB1B88D0720C8CAD0F7E649A549"
    "C9143004A920854960A5B12903D078A90085AAA6AAB54AF05C0AA8B9EA9685A8A5BEC901D00AA5A8"
    "18690685A84CBD97A5B9C904D00AA5A838E90285A84CBD97A5A8";

std::uint32_t paletteIndices(Region region, int level) {
    if (level < 138)
        return ordinaryColours[level % 10];
    if (level >= 192 && level < 202)
        return ordinaryColours[level - 192];
    const std::uint32_t indices = glitchedColours[(level - 138) % 64];
    if (region == Region::Pal && (level == 181 || level == 245))
        return 0x210000U | (indices & 0xFFFFU);
    return indices;
}

} // namespace

LevelColours coloursOf(Region region, int level) {
    const std::uint32_t indices = paletteIndices(region, level);
    return {consolePalette[indices >> 16U], consolePalette[(indices >> 8U) & 0x3FU],
            consolePalette[indices & 0x3FU]};
}

std::string cartridgeLevelText(int level) {
    if (level < 30)
        return {char('0' + level / 10), char('0' + level % 10)};
    return std::string(levelTextFrom30.substr(2 * std::size_t(level - 30), 2));
}

} // namespace rightwell::nes
