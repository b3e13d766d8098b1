#include "devices/keyboard.h"

#include "devices/pressed_key.h"
#include "settings/default_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace rightwell {
namespace {

/// A console would have seen a release this long. A shorter one may be a contact's bounce.
constexpr quint64 frameMilliseconds = 17;

bool worksMenusAnyway(const QKeyEvent& event) {
    const int key = event.key();
    const QWidget* focused = QApplication::focusWidget();
    return (key >= Qt::Key_Escape && key <= Qt::Key_PageDown) || key == Qt::Key_Space ||
           event.modifiers().testFlag(Qt::ControlModifier) ||
           (focused && focused->testAttribute(Qt::WA_InputMethodEnabled));
}

} // namespace

Keyboard::Keyboard(Seats& seats) : m_seats(seats), m_controls(seats.host()) {
    connect(&m_controls, &Controls::takenByGame, this, [this] { m_repeatable.clear(); });
}

bool Keyboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
    const Key key = keyOf(keyEvent);
    if (event->type() == QEvent::KeyPress)
        return press(keyEvent, key, m_seats.ofKey(key.code));
    // X11 repeats a key as a release and a press.
    if (!keyEvent.isAutoRepeat() && m_pressedAs.contains(key.code)) {
        m_releasedAt[key.code] = keyEvent.timestamp();
        const Seats::Binding binding = m_pressedAs.take(key.code);
        binding.controls->set(Device::Keyboard, binding.action, false);
    }
    return false;
}

bool Keyboard::press(const QKeyEvent& event, const Key& key,
                     std::optional<Seats::Binding> binding) {
    const bool inGame = m_controls.inGame();
    if (event.isAutoRepeat()) {
        const bool confirms = event.key() == Qt::Key_Return || event.key() == Qt::Key_Escape;
        if (confirms || !m_repeatable.contains(key.code))
            return true;
    } else if (m_listening) {
        emit heard(key);
        return true;
    } else {
        if (!inGame)
            m_repeatable.insert(key.code);
        if (binding) {
            m_pressedAs[key.code] = *binding;
            binding->controls->set(Device::Keyboard, binding->action, true,
                                   event.timestamp() >=
                                       m_releasedAt.value(key.code) + frameMilliseconds);
        }
    }
    if (inGame || m_controls.inGame())
        return binding.has_value();
    if (!binding)
        return false;
    const Action action = binding->action;
    const bool steersMenus =
        action <= Action::Right || action == Action::Start || action == Action::Back;
    if (!steersMenus || worksMenusAnyway(event))
        return false;
    emit pressedInMenu(action);
    return true;
}

} // namespace rightwell
