#pragma once

#include "devices/frame_clock.h"
#include "screens/review/cursor.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QPushButton;

namespace rightwell {

/// Plays a game back, and holds the buttons and keys that move through it.
class Transport : public QWidget {
    Q_OBJECT

public:
    /// `now` is the steady clock to play by.
    explicit Transport(FrameClock::Now now);

    void setGame(std::shared_ptr<const Playback> game, FrameRate rate);
    /// Only once there is a game.
    const Cursor& place() const { return *m_cursor; }
    void setPlaying(bool playing);
    void seekTime(double milliseconds);
    /// Stops there.
    void seek(int frame);
    void playLastPieces();
    /// Says whether the key was one of the transport's.
    bool handle(const QKeyEvent& event);

signals:
    void moved();

private:
    QAction* addCommand(QKeyCombination key, std::function<void()> run);
    QPushButton* addButton(const QString& text, const QString& help, QKeyCombination key,
                           std::function<void()> run);
    /// `words` are its name, and the help for back and for on.
    void addStep(const QStringList& words, QKeyCombination back, QKeyCombination on,
                 const std::function<void(int)>& step);
    void changeSpeed(int direction);
    void announce();

    std::unique_ptr<Cursor> m_cursor;
    FrameClock m_clock;
    FrameRate m_rate;
    int m_speed;
    QPushButton* m_play = nullptr;
    QLabel* m_speedLabel;
    QLabel* m_time;
};

} // namespace rightwell
