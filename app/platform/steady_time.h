#pragma once

#include <chrono>

namespace rightwell {

/// Time that nobody can set, and that goes on while the computer is suspended.
std::chrono::nanoseconds steadyTime();

} // namespace rightwell
