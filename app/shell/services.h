#pragma once

#include "audio/sound.h"
#include "coach/profile.h"
#include "input/gamepads.h"
#include "input/keyboard.h"
#include "play/frame_clock.h"
#include "storage/history.h"

#include <QDateTime>

namespace rightwell {

/// The devices and stores that the screens share.
struct Services {
    Services(const QString& historyPath, QString settingsFile,
             FrameClock::Now now = FrameClock::steadyNow)
        : settingsPath(std::move(settingsFile)), settings(Settings::load(settingsPath)),
          clock(std::move(now)), history(historyPath) {}

    /// Writes the settings as they are now, without waiting for the disk.
    void saveSettings() {
        settingsWriter.post([copy = settings, path = settingsPath] { copy.save(path); });
    }

    /// As the player chose them, or else as their games show.
    coach::Hands hands() const {
        const coach::Hands shown = coach::handsOf(history.logbook());
        return {settings.coachHertz < 0 ? shown.hertz : settings.coachHertz,
                settings.coachReaction < 0 ? shown.reaction : settings.coachReaction};
    }

    const std::int64_t launchedAt = QDateTime::currentMSecsSinceEpoch();
    QString settingsPath;
    Settings settings;
    Controls controls{settings};
    Seats seats{settings, controls};
    Keyboard keyboard{seats};
    Gamepads gamepads{settings, seats};
    Sound sound{settings};
    FrameClock clock;
    History history;
    Worker settingsWriter;
};

} // namespace rightwell
