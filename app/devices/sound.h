#pragma once

#include "devices/sound_effects.h"
#include "settings/settings.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <span>

namespace rightwell {

/// Plays the effects. Without an audio device it stays silent, and that is no error. A device
/// that is lost, or comes late, is opened as soon as it can be.
class Sound {
public:
    explicit Sound(const Settings& settings) : m_settings(settings) {}
    ~Sound();
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;

    /// Opens the device, which takes a moment.
    void start();
    void play(Effect effect);
    void play(Events events);

private:
    /// Each effect has one voice, so playing it again restarts it, as on a console.
    struct Voice {
        std::vector<float> samples;
        std::size_t position = 0;
        std::atomic<bool> triggered = false;
    };

    void openDevice();
    void reopenIfLost();
    /// Runs on SDL's audio thread.
    void mix(std::span<float> out);

    const Settings& m_settings;
    std::array<Voice, effectCount> m_voices;
    std::atomic<float> m_gain = 0;
    bool m_started = false;
    bool m_hadDevice = false;
    std::uint32_t m_device = 0;
    QTimer m_watch;
    /// Opening blocks, and a game may be running. While this works, the device is its own.
    QThreadPool m_opener;
    std::atomic<bool> m_opening = false;
};

} // namespace rightwell
