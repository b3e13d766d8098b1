#pragma once

#include "devices/controls.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QMenu;
class QPushButton;

namespace rightwell {

/// The buttons at the foot of a page: Back, what else can be done there, and the accent. The page
/// itself answers the keys that Back and the accent show. The arrows move among the others.
class PageButtons : public QWidget {
    Q_OBJECT

public:
    /// Without `accent`, there is no such button.
    explicit PageButtons(const Controls& controls, const QString& accent = {});

    QPushButton& back() { return *m_back; }
    QPushButton& accent() { return *m_accent; }
    void add(const QString& name, const QString& help, std::function<void()> run);
    /// For what is seldom wanted. It goes into a menu, whose button comes where the first is added.
    QAction* addToMore(const QString& name, const QString& help, std::function<void()> run);
    /// Gives the focus to the first button that was added.
    void enter();

signals:
    void helpChanged(const QString& help);
    /// Up was pressed on one of the buttons.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton(const QString& name);

    QHBoxLayout* m_added;
    QPushButton* m_back;
    QPushButton* m_accent;
    QList<QPushButton*> m_buttons;
    QMenu* m_more = nullptr;
};

} // namespace rightwell
