#pragma once

#include <QtGlobal>

#include <array>

namespace rightwell {

/// A way of numbering the keys. Qt 6.5 changed the numbers of the arrows and some others on
/// Windows.
enum class KeySystem : std::uint8_t { Linux, Windows, WindowsQt65, MacOs };

/// As the settings file spells them.
inline constexpr std::array keySystemNames{"linux", "windows", "windows-qt6.5", "macos"};

#if defined(Q_OS_MACOS)
inline constexpr KeySystem thisKeySystem = KeySystem::MacOs;
#elif defined(Q_OS_WIN) && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr KeySystem thisKeySystem = KeySystem::WindowsQt65;
#elif defined(Q_OS_WIN)
inline constexpr KeySystem thisKeySystem = KeySystem::Windows;
#else
inline constexpr KeySystem thisKeySystem = KeySystem::Linux;
#endif

} // namespace rightwell
