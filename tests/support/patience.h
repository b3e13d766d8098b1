#pragma once

namespace rightwell::testing {

/// In milliseconds, for what other threads and programs do. Only a failing test waits this long.
inline constexpr int patience = 120'000;

} // namespace rightwell::testing
