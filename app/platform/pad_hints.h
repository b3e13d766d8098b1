#pragma once

#include <QLibrary>

#include <SDL.h>

namespace rightwell {

/// What SDL has to be told on this system before it looks for pads.
inline void setPlatformPadHints() {
#ifdef Q_OS_WIN
    // SDL has no window of its own here, so it needs a thread to hear of pads and their reports.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    // XInput is kept loaded for good, since Wine's version can crash when SDL unloads it.
    QLibrary("xinput1_4").load();
#endif
}

} // namespace rightwell
