#pragma once

#include <QAction>
#include <QPushButton>

#include <functional>

namespace rightwell {

/// An action whose key works while `owner` is on the screen.
inline QAction* addCommand(QWidget& owner, const QKeySequence& key, std::function<void()> run) {
    auto* action = new QAction(&owner);
    action->setShortcut(key);
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    owner.addAction(action);
    return action;
}

/// A push button that triggers an action, and follows its text. The action's key works while the
/// button is on the screen.
inline QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->text());
    button->addAction(action);
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::TabFocus); // a click does not take the focus
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button,
                     [button, action] { button->setText(action->text()); });
    return button;
}

} // namespace rightwell
