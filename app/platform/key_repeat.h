#pragma once

#include <QObject>
#include <QSet>

namespace rightwell {

/// Makes `QKeyEvent::isAutoRepeat()` reliable on X11, in all of the program's windows.
///
/// The server repeats a key as a release and a press, which Qt takes for a repeat only if both have
/// arrived when it looks. On a busy machine they often have not. So the server is asked to leave
/// the releases out, and this filter marks the press of a key that is already down.
class KeyRepeatFilter : public QObject {
public:
    /// Does nothing where the system marks its repeats itself.
    static void installIfNeeded();

    explicit KeyRepeatFilter(QObject* parent = nullptr);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QSet<quint32> m_down;
};

} // namespace rightwell
