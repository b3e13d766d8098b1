#pragma once

namespace rightwell {

/// Turns SIGTERM, SIGINT and SIGHUP into an ordinary quit, so that the game under way is stored.
/// Windows has no such signals: it closes the window when it wants a program gone.
void quitOnSignals();

} // namespace rightwell
