#pragma once

#include "devices/keyboard.h"

#include <QTimer>

namespace rightwell {

/// Lets a pad, and rebound keys, work the menus, pop-ups and dialogs: it sends the focused widget
/// the arrow keys, Tab, Enter, Space and Esc that it already understands.
class MenuKeys : public QObject {
    Q_OBJECT

public:
    MenuKeys(Controls& controls, Keyboard& keyboard, QWidget& window);

signals:
    /// Select asks for the next page.
    void nextPage();

private:
    QWidget* frontWindow() const;
    void send(Action action);

    QWidget& m_window;
    QTimer m_repeat;
    Action m_repeating = Action::Up;
};

} // namespace rightwell
