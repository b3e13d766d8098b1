#include "platform/steady_time.h"

#include <ctime>

namespace rightwell {

std::chrono::nanoseconds steadyTime() {
#ifdef __linux__
    // Here std::chrono::steady_clock stands still during a suspend.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

} // namespace rightwell
