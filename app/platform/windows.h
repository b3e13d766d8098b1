#pragma once

#include <chrono>
#include <optional>

/// The calls that go to Windows itself. They use no Qt, so that CI can compile them without it.
/// Only code under `Q_OS_WIN` calls them.
namespace rightwell::windows {

/// Makes standard output and error pass bytes unchanged, and the console read them as UTF-8.
void useUtf8Console();
/// Undoes `useUtf8Console`, since the console is the shell's and outlives the program.
void restoreConsole();
/// False for a program that was started from Explorer.
bool hasStandardError();
[[noreturn]] void endProcess(int status);

std::chrono::nanoseconds processorTime();
void keepDisplayOn(bool on);
/// Lets another process bring its window to the front.
void shareForeground();

/// A handle that is signalled when its time is up, or null before Windows 10 version 1803.
void* createPreciseTimer();
void startTimer(void* timer, std::chrono::nanoseconds wait);
void stopTimer(void* timer);
void closeTimer(void* timer);

struct Composition {
    std::chrono::nanoseconds sinceRefresh;
    std::chrono::nanoseconds period;
};
/// The timing of the desktop's compositor, which goes by the main display.
std::optional<Composition> composition();

} // namespace rightwell::windows
