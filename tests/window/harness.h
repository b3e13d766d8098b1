#pragma once

#include "screens/play/play_page.h"
#include "shell/window_holder.h"
#include "support/patience.h"

#include <QTemporaryDir>

namespace rightwell::testing {

/// The games in a history file, oldest first.
std::vector<GameRecord> gamesIn(const QString& historyPath);
/// Whether the stored replay plays to the score that the window wrote down and the history has.
bool reproduces(const GameRecord& game);
int pressesOf(Button button, const std::vector<Buttons>& inputs);

/// The real window with files of its own, on a clock that moves only when told to. Every run of a
/// test draws the same random numbers.
class Harness {
public:
    Harness() { open(); }

    void open();
    /// Ends the program as quitting does, and gives what is in the history then.
    std::vector<GameRecord> quit();
    QString settingsPath() const { return m_folder.filePath("settings.ini"); }
    QString historyPath() const { return m_folder.filePath("history.db"); }

    Services& services() { return *m_services; }
    Settings& settings() { return m_services->settings; }
    MainWindow& window() { return m_holder->window(); }
    Screens& screens() { return *window().findChild<Screens*>(); }
    GameLoop& loop() { return m_services->loop; }
    const Scene& scene() { return window().playPage().scene(); }
    const LiveGame& live() { return *loop().game(); }
    const nes::State& state() { return live().game().nes()->state(); }
    Replay replay() { return live().replay(Outcome::Abandoned); }
    bool playing() { return window().playPage().isVisible(); }
    /// Whether a label that is on the screen has these words.
    bool shows(const QString& words);

    void play(const Setup& setup);
    void frames(int count = 1);
    /// Each at the very time that the clock asks for, and painted, as its timer would have it.
    void timedFrames(int count);
    /// Steps until `done`, and says whether that came within a minute of play.
    [[nodiscard]] bool framesUntil(const std::function<bool()>& done);
    /// The same, for a step on the way to what a test checks. It throws if it waits in vain.
    void playUntil(const std::function<bool()>& done, int mostMinutes = 1,
                   int line = __builtin_LINE());
    /// Moves the clock on, as if the program had been held up.
    void pass(FrameClock::Time time) { m_now += time; }

    void send(QEvent::Type type, int key, quint32 code, const QString& text = {},
              Qt::KeyboardModifiers modifiers = {}, bool repeat = false);
    /// These work the key that an action has by default.
    void press(Action action);
    void release(Action action);
    void tap(Action action);
    /// One frame for each entry, with exactly those keys down.
    void perform(const std::vector<Buttons>& inputs);
    /// Moves the next few pieces a column, so that a game which is then left to fall is not idle.
    void steerALittle();
    /// Types into a menu, on keys that are bound to nothing.
    void type(const QString& text);

private:
    QTemporaryDir m_folder;
    FrameClock::Time m_now{};
    quint32 m_launches = 0;
    std::unique_ptr<Services> m_services;
    std::unique_ptr<WindowHolder> m_holder;
};

} // namespace rightwell::testing
