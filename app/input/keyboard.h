#pragma once

#include "input/controls.h"

#include <QSet>

class QKeyEvent;

namespace rightwell {

/// Filters a window's key events into the controls, by scan code and without the key repeat.
class Keyboard : public QObject {
    Q_OBJECT

public:
    Keyboard(const Settings& settings, Controls& controls);

    /// While listening, every press goes to `heard` and nowhere else.
    void setListening(bool listening) { m_listening = listening; }
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void heard(const Key& key);
    /// A bound key that menus would not understand by themselves.
    void pressedInMenu(Action action);

private:
    bool press(const QKeyEvent& event, const Key& key, std::optional<Action> action);

    const Settings& m_settings;
    Controls& m_controls;
    QSet<quint32> m_repeatable; ///< Pressed in a menu, with no game since.
    bool m_listening = false;
};

} // namespace rightwell
