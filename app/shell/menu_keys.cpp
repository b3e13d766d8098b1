#include "shell/menu_keys.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>

namespace rightwell {
namespace {

template <class... Widgets>
bool isOneOf(const QWidget& widget) {
    return (qobject_cast<const Widgets*>(&widget) || ...);
}

Qt::Key keyFor(Action action, const QWidget& target) {
    const bool inPopup = target.window()->windowType() == Qt::Popup;
    const bool inDialog = isOneOf<QDialog>(*target.window());
    const bool takesText = isOneOf<QLineEdit, QPlainTextEdit>(target);
    const bool dialogsList = inDialog && isOneOf<QAbstractItemView>(target);
    // A pad has no Tab, so the directions that a widget can spare lead out of it.
    const bool sparesSideways =
        takesText || dialogsList || isOneOf<QComboBox, QAbstractSpinBox>(target);
    switch (action) {
    case Action::Up: return takesText && inDialog ? Qt::Key_Backtab : Qt::Key_Up;
    case Action::Down: return takesText && inDialog ? Qt::Key_Tab : Qt::Key_Down;
    case Action::Left: return sparesSideways ? Qt::Key_Backtab : Qt::Key_Left;
    case Action::Right: return sparesSideways ? Qt::Key_Tab : Qt::Key_Right;
    case Action::A: return inPopup || takesText || dialogsList ? Qt::Key_Return : Qt::Key_Space;
    case Action::Start: return Qt::Key_Return;
    case Action::B:
    case Action::Back: return Qt::Key_Escape;
    case Action::Select: return inDialog ? Qt::Key_Tab : Qt::Key_unknown;
    case Action::Retry: break;
    }
    return Qt::Key_unknown;
}

void tap(Qt::Key key, QWidget* widget) {
    const QPointer<QWidget> target = widget; // the key may close it
    // A combo box's list acts on the ShortcutOverride event that comes before a real key's press.
    const bool inPopup = QApplication::activePopupWidget() != nullptr;
    for (const QEvent::Type type :
         {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        if (target && (inPopup ? target->isVisible() : type != QEvent::ShortcutOverride))
            QApplication::sendEvent(target, &event);
    }
}

} // namespace

MenuKeys::MenuKeys(Controls& controls, Keyboard& keyboard, QWidget& window) : m_window(window) {
    using namespace std::chrono_literals;
    connect(&keyboard, &Keyboard::pressedInMenu, this, &MenuKeys::send);
    const auto padPressed = [this](Action action) {
        m_repeating = action;
        m_repeat.stop();
        if (action <= Action::Right)
            m_repeat.start(350ms);
        send(action);
    };
    connect(&controls, &Controls::pressedInMenu, this, padPressed);
    connect(&controls, &Controls::pressedInDialog, this, padPressed);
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

QWidget* MenuKeys::frontWindow() const {
    for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                            QApplication::activeWindow()}) {
        if (window && window->isVisible())
            return window;
    }
    return &m_window;
}

void MenuKeys::send(Action action) {
    QWidget* window = frontWindow();
    if (action == Action::Select && window == &m_window)
        emit nextPage();
    QWidget* target = window->focusWidget() ? window->focusWidget() : window;
    const Qt::Key key = keyFor(action, *target);
    // In a note, Enter would only begin a new line.
    if (key == Qt::Key_Return && isOneOf<QPlainTextEdit>(*target))
        target = window;
    if (key != Qt::Key_unknown)
        tap(key, target);
}

} // namespace rightwell
