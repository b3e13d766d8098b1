#pragma once

#include "input/seats.h"

#include <QSet>
#include <QTimer>

union SDL_Event;

namespace rightwell {

/// Every pad that is plugged in, read through SDL's joystick API, which also sees the pads that
/// SDL has no mapping for.
class Gamepads : public QObject {
    Q_OBJECT

public:
    struct Pad {
        int instance = 0;
        QString guid; ///< The same for the same model, from one launch to the next.
        QString name;
        std::optional<PadMap> sdlMap;
        QSet<QString> active;
        QSet<QString> resting; ///< Half-axes that were active untouched, as a trigger is.
    };

    Gamepads(const Settings& settings, Seats& seats);
    ~Gamepads() override;

    /// Starts SDL, which takes a moment.
    void start();
    /// Takes in what has happened since the last call. Menus do this on a slow timer.
    void poll();
    /// SDL reports presses even when another window has the focus.
    void setFocused(bool focused) { m_focused = focused; }
    /// While listening, presses go to `heard` and nowhere else.
    void setListening(bool listening) { m_listening = listening; }

    const QList<Pad>& pads() const { return m_pads; }
    /// The player's own mapping, or else SDL's.
    std::optional<PadMap> mapOf(const Pad& pad) const;
    /// An input in the player's words, such as "button 2".
    static QString describe(const QString& input);

signals:
    void pluggedIn(const QString& guid);
    void unplugged();
    void heard(const QString& guid, const QString& input);

private:
    void handle(const SDL_Event& event);
    void open(int deviceIndex);
    void close(int instance);
    void set(int instance, const QString& input, bool active);
    void moveAxis(int instance, int axis, int value);

    const Settings& m_settings;
    Seats& m_seats;
    QList<Pad> m_pads;
    QTimer m_timer;
    bool m_started = false;
    bool m_polling = false;
    bool m_focused = true;
    bool m_listening = false;
};

} // namespace rightwell
