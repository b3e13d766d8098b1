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
///
/// An open device keeps Windows awake and headphones busy, so it is closed while the player is
/// away. It opens again at the first sign of them, which comes before a game's first sound.
class Sound : public QObject {
public:
    explicit Sound(const Settings& settings) : m_settings(settings) {}
    ~Sound() override;

    /// Opens the device, which takes a moment.
    void start(std::chrono::milliseconds idleAfter = std::chrono::seconds(30));
    /// Says that a sound may soon be wanted. Keys, the mouse and the window's focus do so by
    /// themselves.
    void keepAwake();
    void play(Effect effect);
    void play(Events events);
    bool isOpen() const { return m_device != 0; }

private:
    using Clock = std::chrono::steady_clock;

    /// Each effect has one voice, so playing it again restarts it, as on a console.
    struct Voice {
        std::vector<float> samples;
        std::size_t position = 0;
        std::atomic<bool> triggered = false;
        std::atomic<Clock::time_point> triggeredAt;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Restarts SDL's audio once no device is listed. sdl2-compat never says that a device has
    /// stopped, and would open the dead one again.
    void restartIfAllDevicesAreGone();
    /// Opens or closes the device in the background, if it is not as it should be.
    void adjustDevice();
    void openDevice();
    /// Runs on SDL's audio thread.
    void mix(std::span<float> out);

    const Settings& m_settings;
    std::array<Voice, effectCount> m_voices;
    std::atomic<float> m_gain = 0;
    bool m_started = false;
    bool m_hadDevice = false;
    bool m_listsDevices = false;
    std::atomic<std::uint32_t> m_device = 0;
    QTimer m_idle; ///< Runs for as long as the device is wanted.
    QTimer m_watch;
    /// Opens the device off the GUI thread, since opening blocks. Nothing else may open or close
    /// the device meanwhile.
    QThreadPool m_opener;
    bool m_isAdjusting = false;
};

} // namespace rightwell
