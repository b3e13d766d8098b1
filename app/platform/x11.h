#pragma once

/// The few calls that go to Xlib, whose macros clash with Qt's names. Without an X server, and on
/// other systems, they do nothing.
namespace rightwell::x11 {

/// Asks the server to repeat a held key as presses alone, and says whether it will.
bool repeatKeysWithoutReleases();
void suspendScreensaver(bool suspend);

} // namespace rightwell::x11
