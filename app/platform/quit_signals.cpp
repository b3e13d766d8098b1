#include "platform/quit_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace rightwell {

void quitOnSignals() {
#ifdef Q_OS_UNIX
    // A handler may do next to nothing, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier,
                     [] { QCoreApplication::exit(); });
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number,
                    [](int) { [[maybe_unused]] const auto written = write(ends[1], "!", 1); });
#endif
}

} // namespace rightwell
