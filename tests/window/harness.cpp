#include "window/harness.h"

#include "screens/practice/practice_page.h"
#include "setup/game_options.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QTest>
#include <QWindow>

namespace rightwell::testing {
namespace {

constexpr std::array<Qt::Key, actionCount> keysOfActions{
    Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,   Qt::Key_Right, Qt::Key_X,
    Qt::Key_Z,  Qt::Key_C,    Qt::Key_Return, Qt::Key_R,     Qt::Key_Escape};

} // namespace

std::vector<GameRecord> gamesIn(const QString& historyPath) {
    const Database database(historyPath);
    const Contents contents = database.contents();
    std::vector<GameRecord> games;
    for (const LoggedGame& game : contents.logbook.games())
        games.push_back(database.record(game.id));
    return games;
}

bool reproduces(const GameRecord& game) {
    const Replay replay = replayFrom(game.file.bytes);
    const std::int64_t score = Playthrough(replay).figures().score;
    return score == game.figures.score && score == replay.setup.get(keys::finalScore) &&
           !game.entry.flagged;
}

int pressesOf(Button button, const std::vector<Buttons>& inputs) {
    int presses = 0;
    Buttons before;
    for (const Buttons held : inputs)
        presses += int(held.without(std::exchange(before, held)).has(button));
    return presses;
}

void Harness::open() {
    m_services = std::make_unique<Services>(
        historyPath(), settingsPath(), [this] { return m_now; }, ++m_launches);
    m_holder = std::make_unique<WindowHolder>(*m_services);
    window().show();
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window(), patience));
}

std::vector<GameRecord> Harness::quit() {
    m_holder.reset();
    m_services.reset();
    return gamesIn(historyPath());
}

bool Harness::shows(const QString& words) {
    return std::ranges::any_of(window().findChildren<QLabel*>(), [&words](const QLabel* label) {
        static const QRegularExpression links("</?a\\b[^>]*>");
        return label->isVisible() && label->text().remove(links).contains(words);
    });
}

void Harness::play(const Setup& setup) {
    m_services->launcher.play({setup, {}});
}

void Harness::frames(int count) {
    const FrameRate rate = loop().game()   ? loop().game()->game().frameRate()
                           : loop().mode() ? loop().mode()->terms().rate
                                           : frameRateOf({});
    for (int frame = 0; frame < count; ++frame) {
        m_now += rate.timeOf(1) + FrameClock::Time(1);
        m_services->clock.wake();
    }
}

void Harness::timedFrames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        m_now = std::max(m_now, m_services->clock.nextDeadline());
        m_services->clock.wakeAndPaint();
    }
}

bool Harness::framesUntil(const std::function<bool()>& done) {
    for (int frame = 0; frame < 3600 && !done(); ++frame)
        frames();
    return done();
}

void Harness::playUntil(const std::function<bool()>& done, int mostMinutes, int line) {
    for (int minute = 0; minute < mostMinutes; ++minute) {
        if (framesUntil(done))
            return;
    }
    throw std::runtime_error("line " + std::to_string(line) + " played on in vain");
}

void Harness::send(QEvent::Type type, int key, quint32 code, const QString& text,
                   Qt::KeyboardModifiers modifiers, bool repeat) {
    QKeyEvent event(type, key, modifiers, code, 0, 0, text, repeat);
    event.setTimestamp(std::chrono::duration_cast<std::chrono::milliseconds>(m_now).count());
    QApplication::sendEvent(window().windowHandle(), &event);
}

void Harness::press(Action action) {
    send(QEvent::KeyPress, keysOfActions[int(action)], defaultKeys()[int(action)].code);
}

void Harness::release(Action action) {
    send(QEvent::KeyRelease, keysOfActions[int(action)], defaultKeys()[int(action)].code);
}

void Harness::tap(Action action) {
    press(action);
    release(action);
}

void Harness::perform(const std::vector<Buttons>& inputs) {
    for (const Buttons wanted : inputs) {
        for (int i = 0; i <= int(Button::Start); ++i) {
            if (!wanted.has(Button(i)) && m_services->controls.isDown(Action(i)))
                release(Action(i));
        }
        for (int i = 0; i <= int(Button::Start); ++i) {
            if (wanted.has(Button(i)) && !m_services->controls.isDown(Action(i)))
                press(Action(i));
        }
        frames();
    }
}

void Harness::steerALittle() {
    const auto goesOn = [this] { return !live().over() && !loop().showsResult(); };
    while (goesOn() && live().playthrough().figures().idle)
        perform({Buttons{Button::Left}, {}, Buttons{Button::Right}, {}});
}

void Harness::type(const QString& text) {
    constexpr quint32 unboundCode = 200;
    for (const QChar character : text) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            send(type, character.toUpper().unicode(), unboundCode, character);
    }
}

} // namespace rightwell::testing
