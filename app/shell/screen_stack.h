#pragma once

#include "widgets/unmeasured.h"

#include <QPointer>
#include <QStackedWidget>

namespace rightwell {

/// Shows one screen at a time. A screen opens over the one that is shown, and closing it leads back
/// there, so no screen has to know where it came from.
class ScreenStack : public Unmeasured<QStackedWidget> {
    Q_OBJECT

public:
    /// Whether the player can come back to a screen after another has opened over it.
    enum class Covered : std::uint8_t { Waits, Closes };

    ScreenStack() { addWidget(home()); }

    /// The screen that is always at the bottom. It is empty at first.
    QWidget* home() const { return m_open.first(); }

    /// The screen closes on its signal `closed`, and opens on `opened` if it has that.
    template <class Screen>
    Screen* add(Screen* screen, Covered covered = Covered::Waits) {
        addWidget(screen);
        if (covered == Covered::Closes)
            m_closeWhenCovered << screen;
        connect(screen, &Screen::closed, this, [this, screen] { close(screen); });
        if constexpr (requires { &Screen::opened; })
            connect(screen, &Screen::opened, this, [this, screen] { open(screen); });
        return screen;
    }
    /// If it is in the stack already, those above it are closed.
    void open(QWidget* screen);
    /// If it is the one that is shown, the one below it is shown next.
    void close(QWidget* screen);
    bool isOpen(const QWidget* screen) const { return m_open.contains(screen); }
    void goHome() { open(home()); }
    bool isHome() const { return m_open.size() == 1; }

signals:
    void shown(QWidget* screen);

private:
    QList<QWidget*> m_open{new QWidget}; ///< From the bottom up.
    QSet<const QWidget*> m_closeWhenCovered;
    QPointer<QWidget> m_homeFocus;
};

} // namespace rightwell
