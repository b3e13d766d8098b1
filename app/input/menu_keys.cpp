#include "input/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace rightwell {

MenuKeys::MenuKeys(Controls& controls, Keyboard& keyboard, QWidget& window) : m_window(window) {
    using namespace std::chrono_literals;
    connect(&keyboard, &Keyboard::pressedInMenu, this, &MenuKeys::send);
    connect(&controls, &Controls::pressedInMenu, this, [this](Action action) {
        m_repeating = action;
        m_repeat.stop();
        if (action <= Action::Right)
            m_repeat.start(350ms);
        send(action);
    });
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.start(60ms);
        send(m_repeating);
    });
    connect(&controls, &Controls::released, this, [this](Action action) {
        if (action == m_repeating)
            m_repeat.stop();
    });
    connect(&controls, &Controls::takenByGame, &m_repeat, &QTimer::stop);
}

void MenuKeys::send(Action action) {
    if (action == Action::Select)
        emit nextPage();
    constexpr std::array<Qt::Key, actionCount> keys{
        Qt::Key_Up,     Qt::Key_Down,    Qt::Key_Left,   Qt::Key_Right,   Qt::Key_Space,
        Qt::Key_Escape, Qt::Key_unknown, Qt::Key_Return, Qt::Key_unknown, Qt::Key_Escape};
    const Qt::Key key = keys[std::size_t(action)];
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QWidget* target = QApplication::activePopupWidget();
        if (!target)
            target = m_window.focusWidget();
        QKeyEvent event(type, key, Qt::NoModifier);
        if (target && key != Qt::Key_unknown)
            QApplication::sendEvent(target, &event);
    }
}

} // namespace rightwell
