#include "platform/key_repeat.h"

#include "platform/x11.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace rightwell {

void KeyRepeatFilter::installIfNeeded() {
    if (x11::repeatKeysWithoutReleases())
        new KeyRepeatFilter(qGuiApp);
}

KeyRepeatFilter::KeyRepeatFilter(QObject* parent) : QObject(parent) {
    qGuiApp->installEventFilter(this);
}

bool KeyRepeatFilter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ApplicationDeactivate)
        m_down.clear(); // the releases will go to another program
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) ||
        !watched->isWindowType())
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const quint32 code = key.nativeScanCode();
    if (key.isAutoRepeat() || code == 0)
        return false;
    if (key.type() == QEvent::KeyRelease) {
        m_down.remove(code);
        return false;
    }
    if (!m_down.contains(code)) {
        m_down.insert(code);
        return false;
    }
    QKeyEvent repeat(key.type(), key.key(), key.modifiers(), code, key.nativeVirtualKey(),
                     key.nativeModifiers(), key.text(), /*autorep=*/true);
    repeat.setTimestamp(key.timestamp());
    QCoreApplication::sendEvent(watched, &repeat);
    return true;
}

} // namespace rightwell
