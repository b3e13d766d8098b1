#pragma once

#include "coach/profile.h"
#include "devices/frame_clock.h"
#include "devices/gamepads.h"
#include "devices/keyboard.h"
#include "devices/sound.h"
#include "platform/screensaver.h"
#include "settings/settings_store.h"
#include "setup/game_options.h"
#include "storage/history.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace rightwell {

/// The devices and stores that the screens share.
struct Services {
    /// Tests give their own clock and seed.
    Services(const QString& historyPath, QString settingsFile,
             FrameClock::Now now = FrameClock::steadyNow,
             quint32 seed = QRandomGenerator::system()->generate())
        : settingsPath(std::move(settingsFile)), random(seed), clock(std::move(now)),
          history(historyPath) {
        QObject::connect(&gamepads, &Gamepads::touched, &screensaver, &Screensaver::holdOff);
    }

    void saveSettings() { settingsStore.save(); }

    /// Milliseconds since 1970: a date that can be stored, however the system's clock is set.
    std::int64_t date() const { return storableDate(systemDate()); }

    /// As the player chose them, or else as their games show.
    coach::Hands hands() const {
        const coach::Hands shown = coach::handsOf(history.logbook());
        return {settings.coachHertz < 0 ? shown.hertz : settings.coachHertz,
                settings.coachReaction < 0 ? shown.reaction : settings.coachReaction};
    }

    std::function<std::int64_t()> systemDate = QDateTime::currentMSecsSinceEpoch;
    const std::int64_t launchedAt = date();
    QString settingsPath;
    SettingsStore settingsStore{settingsPath};
    Settings& settings = settingsStore.settings();
    Controls controls{settings};
    Seats seats{settings, controls};
    Keyboard keyboard{seats};
    Gamepads gamepads{settings, seats};
    Sound sound{settings};
    Screensaver screensaver;
    /// Everything that the window leaves to chance is drawn from this.
    QRandomGenerator random;
    FrameClock clock;
    History history;
};

} // namespace rightwell
