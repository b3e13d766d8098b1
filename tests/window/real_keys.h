#pragma once

#include "support/patience.h"
#include "window/virtual_display.h"

#include <QRegularExpression>

#include <iostream>

namespace rightwell::testing {

/// Plays the real program with real key events. Each step waits until the program's log shows that
/// a frame has had it, so nothing depends on how fast either side runs.
class RealKeys {
public:
    /// To be called before the program starts.
    static void askForLog(QProcess& program) {
        QProcessEnvironment environment = program.processEnvironment();
        environment.insert("QT_LOGGING_RULES", "rightwell.play.debug=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        program.setProcessEnvironment(environment);
        program.setProcessChannelMode(QProcess::ForwardedOutputChannel);
        program.setReadChannel(QProcess::StandardError);
    }

    RealKeys(const VirtualDisplay& display, QProcess& program)
        : m_display(display), m_program(program) {}
    ~RealKeys() {
        while (m_program.canReadLine())
            takeLine();
    }

    /// `button` is its letter in a replay. The key is held for at least so many of the game's
    /// frames.
    [[nodiscard]] bool press(const QString& key, const QString& button, int frames = 0) {
        m_display.xdotool({"keydown", key});
        const bool wasHeld = waitUntil([&] { return m_held == button; }) && waitForFrames(frames);
        m_display.xdotool({"keyup", key});
        return wasHeld && waitUntil([this] { return m_held == "-"; });
    }
    [[nodiscard]] bool waitForFrames(int frames) {
        return waitUntil([this, end = m_frame + frames] { return m_frame >= end; });
    }
    [[nodiscard]] bool waitForGame() {
        return waitUntil([this] { return m_hasBegun; }) && std::exchange(m_hasBegun, false);
    }

private:
    bool waitUntil(const std::function<bool()>& isSo) {
        while (!isSo()) {
            if (!m_program.canReadLine() && !m_program.waitForReadyRead(patience))
                return false;
            // A hold-up that looks like a suspend stops the game, until Start is pressed.
            if (m_program.canReadLine() && takeLine().endsWith("play: stopped"))
                m_display.xdotool({"key", "Return"});
        }
        return true;
    }

    QString takeLine() {
        static const QRegularExpression frame(R"(frame (\d+) holds (\S+))");
        const QString line = QString::fromUtf8(m_program.readLine()).trimmed();
        if (const auto match = frame.match(line); match.hasMatch()) {
            m_frame = match.captured(1).toInt();
            m_held = match.captured(2);
        } else if (line.endsWith("a game began")) {
            m_hasBegun = true;
            m_frame = 0;
        } else if (!line.startsWith("rightwell.play")) {
            std::cerr << line.toStdString() << '\n'; // such as a sanitizer's report
        }
        return line;
    }

    const VirtualDisplay& m_display;
    QProcess& m_program;
    int m_frame = 0;
    QString m_held;
    bool m_hasBegun = false;
};

} // namespace rightwell::testing
