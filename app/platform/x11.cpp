#include "platform/x11.h"

#include <QGuiApplication>

#if defined(RIGHTWELL_FREEDESKTOP) && QT_CONFIG(xcb)

#include <X11/XKBlib.h>
#include <X11/extensions/scrnsaver.h>

namespace rightwell::x11 {
namespace {

Display* display() {
    const auto* server = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return server ? server->display() : nullptr;
}

} // namespace

bool repeatKeysWithoutReleases() {
    return display() && XkbSetDetectableAutoRepeat(display(), True, nullptr) == True;
}

void suspendScreensaver(bool suspend) {
    int firstEvent = 0;
    int firstError = 0;
    if (!display() || XScreenSaverQueryExtension(display(), &firstEvent, &firstError) == False)
        return;
    XScreenSaverSuspend(display(), suspend ? True : False);
    XResetScreenSaver(display()); // suspending does not wake a screen that is dark already
    XFlush(display());
}

} // namespace rightwell::x11

#else

namespace rightwell::x11 {

bool repeatKeysWithoutReleases() {
    return false;
}

void suspendScreensaver(bool /*suspend*/) {}

} // namespace rightwell::x11

#endif
