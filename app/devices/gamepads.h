#pragma once

#include "devices/seats.h"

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
        qsizetype place = 0;   ///< Decides its seat in a match, and is kept for it while unplugged.
        QList<PadMap> layouts; ///< What SDL's mapping suggests, the likeliest first.
        QSet<QString> active;
        QSet<QString> resting; ///< Half-axes that are active when untouched, as a trigger is.
    };

    Gamepads(const Settings& settings, Seats& seats);
    ~Gamepads() override;

    /// Starts SDL, which takes a moment.
    void start();
    /// Takes in what has happened since the last call. A timer does this too.
    void poll();
    /// SDL reports presses even when another window has the focus.
    void setFocused(bool focused) { m_focused = focused; }
    /// While listening, presses go to `heard` and nowhere else.
    void setListening(bool listening) { m_listening = listening; }
    /// Polls the pads as often as in a game, for the timing test.
    void setMeasuring(bool measuring) { m_measuring = measuring; }

    /// Seats two players at the pads that are plugged in now, or at the keyboard.
    void seatTwo();

    const QList<Pad>& pads() const { return m_pads; }
    /// The player's own mapping, or else the likeliest layout.
    std::optional<PadMap> mapOf(const Pad& pad) const;
    /// An input in the player's words, such as "button 2".
    static QString describe(const QString& input);

signals:
    void pluggedIn(const QString& guid);
    void unplugged();
    void polled();
    /// Anything was pressed on any pad, while the program had the focus.
    void touched();
    void heard(const QString& guid, const QString& input);

private:
    struct Change {
        int instance = 0;
        QString input;
        bool active = false;
    };

    void schedulePoll();
    void handle(const SDL_Event& event);
    void open(int deviceIndex);
    qsizetype takePlace(const QString& identity);
    void close(int instance);
    void set(int instance, const QString& input, bool active);
    void moveAxis(int instance, int axis, int value);

    const Settings& m_settings;
    Seats& m_seats;
    QList<Pad> m_pads;
    QStringList m_places;    ///< By place, the model and serial number of the last pad to have it.
    QList<Change> m_changes; ///< From one SDL event (a hat's gives several), yet to be passed on.
    QTimer m_timer;
    bool m_started = false;
    bool m_focused = true;
    bool m_listening = false;
    bool m_measuring = false;
};

} // namespace rightwell
