#include "settings/default_keys.h"

namespace rightwell {

KeyMap defaultKeys(KeySystem system) {
    constexpr std::array<std::array<quint32, actionCount>, keySystemNames.size()> codes{{
        {111, 116, 113, 114, 53, 52, 54, 36, 27, 9},
        {0x148, 0x150, 0x14B, 0x14D, 45, 44, 46, 28, 19, 1},
        {0xE048, 0xE050, 0xE04B, 0xE04D, 45, 44, 46, 28, 19, 1},
        {127, 126, 124, 125, 8, 7, 9, 37, 16, 54},
    }};
    constexpr std::array names{"↑", "↓", "←", "→", "X", "Z", "C", "Enter", "R", "Esc"};
    KeyMap keys;
    for (int i = 0; i < actionCount; ++i)
        keys[i] = {codes[int(system)][i], names[i]};
    return keys;
}

SharedKeyMap defaultSharedKeys(KeySystem system) {
    constexpr std::array<std::array<quint32, 8>, keySystemNames.size()> codes{{
        {25, 39, 38, 40, 42, 41, 60, 59},
        {17, 31, 30, 32, 34, 33, 52, 51},
        {17, 31, 30, 32, 34, 33, 52, 51},
        {14, 2, 1, 3, 6, 4, 48, 44},
    }};
    const auto key = [&](int i) { return Key{codes[int(system)][i], QString("WSADGF.,"[i])}; };
    const KeyMap usual = defaultKeys(system);
    return {key(0),   key(1),   key(2),   key(3),   key(4), key(5),
            usual[0], usual[1], usual[2], usual[3], key(6), key(7)};
}

} // namespace rightwell
