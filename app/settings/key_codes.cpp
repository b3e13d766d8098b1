#include "settings/key_codes.h"

namespace rightwell {

KeyMap defaultKeys() {
#if defined(Q_OS_MACOS)
    constexpr std::array codes{127U, 126U, 124U, 125U, 8U, 7U, 9U, 37U, 16U, 54U};
#elif defined(Q_OS_WIN) && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    constexpr std::array codes{0xE048U, 0xE050U, 0xE04BU, 0xE04DU, 45U, 44U, 46U, 28U, 19U, 1U};
#elif defined(Q_OS_WIN)
    constexpr std::array codes{0x148U, 0x150U, 0x14BU, 0x14DU, 45U, 44U, 46U, 28U, 19U, 1U};
#else
    constexpr std::array codes{111U, 116U, 113U, 114U, 53U, 52U, 54U, 36U, 27U, 9U};
#endif
    constexpr std::array names{"↑", "↓", "←", "→", "X", "Z", "C", "Enter", "R", "Esc"};
    KeyMap keys;
    for (int i = 0; i < actionCount; ++i)
        keys[i] = {codes[i], names[i]};
    return keys;
}

SharedKeyMap defaultSharedKeys() {
#if defined(Q_OS_MACOS)
    constexpr std::array codes{14U, 2U, 1U, 3U, 6U, 4U, 48U, 44U};
#elif defined(Q_OS_WIN)
    constexpr std::array codes{17U, 31U, 30U, 32U, 34U, 33U, 52U, 51U};
#else
    constexpr std::array codes{25U, 39U, 38U, 40U, 42U, 41U, 60U, 59U};
#endif
    const auto key = [&codes](int i) { return Key{codes[i], QString("WSADGF.,"[i])}; };
    const KeyMap usual = defaultKeys();
    return {key(0),   key(1),   key(2),   key(3),   key(4), key(5),
            usual[0], usual[1], usual[2], usual[3], key(6), key(7)};
}

} // namespace rightwell
