#include "platform/windows.h"

#ifdef _WIN32

#include <windows.h>

#include <dwmapi.h>
#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace rightwell::windows {
namespace {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

UINT shellCodePage = 0;

Ticks ticksOf(FILETIME time) {
    return Ticks(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
}

} // namespace

void useUtf8Console() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    shellCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const auto onInterrupt = [](DWORD) -> BOOL {
        restoreConsole();
        return FALSE;
    };
    SetConsoleCtrlHandler(onInterrupt, TRUE);
}

void restoreConsole() {
    if (shellCodePage != 0)
        SetConsoleOutputCP(shellCodePage);
}

bool hasStandardError() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

void endProcess(int status) {
    TerminateProcess(GetCurrentProcess(), UINT(status));
    std::abort();
}

std::chrono::nanoseconds processorTime() {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return ticksOf(kernel) + ticksOf(user);
}

void keepDisplayOn(bool on) {
    // Unlike SetThreadExecutionState, a power request is documented to hold off the screensaver.
    static const HANDLE request = [] {
        static wchar_t name[] = L"Rightwell";
        REASON_CONTEXT reason{};
        reason.Version = POWER_REQUEST_CONTEXT_VERSION;
        reason.Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING;
        reason.Reason.SimpleReasonString = name;
        return PowerCreateRequest(&reason);
    }();
    for (const auto kind : {PowerRequestDisplayRequired, PowerRequestSystemRequired})
        on ? PowerSetRequest(request, kind) : PowerClearRequest(request, kind);
}

void shareForeground() {
    AllowSetForegroundWindow(ASFW_ANY);
}

void* createPreciseTimer() {
    constexpr DWORD highResolution = 2; // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
    return CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS);
}

void startTimer(void* timer, std::chrono::nanoseconds wait) {
    LARGE_INTEGER due{};
    due.QuadPart = -std::max(std::chrono::ceil<Ticks>(wait), Ticks(1)).count(); // below 0: from now
    SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE);
}

void stopTimer(void* timer) {
    CancelWaitableTimer(timer);
}

void closeTimer(void* timer) {
    CloseHandle(timer);
}

std::optional<Composition> composition() {
    DWM_TIMING_INFO timing{};
    timing.cbSize = sizeof timing;
    if (FAILED(DwmGetCompositionTimingInfo(nullptr, &timing)) || timing.qpcRefreshPeriod == 0)
        return std::nullopt;
    LARGE_INTEGER now{};
    LARGE_INTEGER frequency{};
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    const auto timeOf = [&frequency](std::int64_t counts) {
        return std::chrono::nanoseconds(
            std::int64_t(double(counts) * 1e9 / double(frequency.QuadPart)));
    };
    return Composition{timeOf(now.QuadPart - std::int64_t(timing.qpcVBlank)),
                       timeOf(std::int64_t(timing.qpcRefreshPeriod))};
}

} // namespace rightwell::windows

#endif
