#include "devices/sound.h"
#include "text/logging.h"

#include <QEvent>
#include <SDL.h>

namespace rightwell {

Sound::~Sound() {
    m_opener.waitForDone();
    if (m_device != 0)
        SDL_CloseAudioDevice(m_device);
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Sound::start(std::chrono::milliseconds idleAfter) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetMainReady();
    if (m_started || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    m_started = true;
    for (int effect = 0; effect < effectCount; ++effect)
        m_voices[effect].samples = synthesise(Effect(effect));
    m_listsDevices = SDL_GetNumAudioDevices(/*iscapture=*/0) > 0;
    openDevice();
    m_idle.setSingleShot(true);
    m_idle.start(idleAfter);
    m_watch.start(std::chrono::seconds(2));
    connect(&m_idle, &QTimer::timeout, this, &Sound::adjustDevice);
    connect(&m_watch, &QTimer::timeout, this, [this] {
        restartIfAllDevicesAreGone();
        adjustDevice();
    });
    QCoreApplication::instance()->installEventFilter(this);
}

bool Sound::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseMove || type == QEvent::WindowActivate)
        keepAwake();
    return false;
}

void Sound::keepAwake() {
    if (!m_started || m_settings.volume == 0)
        return;
    const bool wasAwake = m_idle.isActive();
    m_idle.start();
    if (!wasAwake)
        adjustDevice();
}

void Sound::restartIfAllDevicesAreGone() {
    if (m_isAdjusting)
        return;
    SDL_PumpEvents();
    const bool listedDevices =
        std::exchange(m_listsDevices, SDL_GetNumAudioDevices(/*iscapture=*/0) > 0);
    if (!listedDevices || m_listsDevices || !isOpen() ||
        SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED)
        return;
    SDL_CloseAudioDevice(m_device.exchange(0));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_InitSubSystem(SDL_INIT_AUDIO);
}

void Sound::adjustDevice() {
    const bool isWanted = m_idle.isActive();
    if (m_isAdjusting ||
        (isWanted ? isOpen() && SDL_GetAudioDeviceStatus(m_device) != SDL_AUDIO_STOPPED
                  : !isOpen()))
        return;
    m_isAdjusting = true;
    m_opener.start([this, isWanted] {
        if (isOpen())
            SDL_CloseAudioDevice(m_device);
        m_device = 0;
        // On a machine with no sound at all, every try would only print ALSA's complaints.
        if (isWanted && (m_hadDevice || SDL_GetNumAudioDevices(/*iscapture=*/0) > 0))
            openDevice();
        QMetaObject::invokeMethod(
            this,
            [this, isWanted] {
                m_isAdjusting = false;
                if (isWanted != m_idle.isActive())
                    adjustDevice();
            },
            Qt::QueuedConnection);
    });
}

void Sound::openDevice() {
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Sound*>(self)->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device == 0) {
        qCDebug(logDevices) << "no sound:" << SDL_GetError();
        return;
    }
    m_hadDevice = true;
    // Effects that were triggered while the device was closed are dropped, not played late.
    constexpr std::chrono::milliseconds unnoticed{50};
    for (Voice& voice : m_voices) {
        if (Clock::now() - voice.triggeredAt.load() > unnoticed)
            voice.triggered = false;
        voice.position = voice.samples.size();
    }
    SDL_PauseAudioDevice(device, 0);
    m_device = device;
}

void Sound::play(Effect effect) {
    keepAwake();
    // Squared, so that the steps of the volume sound even.
    m_gain = float(m_settings.volume * m_settings.volume) / 10000;
    Voice& voice = m_voices[std::size_t(effect)];
    voice.triggeredAt = Clock::now();
    voice.triggered = true;
}

void Sound::play(Events events) {
    for (const Effect effect : effectsOf(events))
        play(effect);
}

void Sound::mix(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    for (Voice& voice : m_voices) {
        if (voice.triggered.exchange(false))
            voice.position = 0;
        const float gain = m_gain;
        for (std::size_t i = 0; i < out.size() && voice.position < voice.samples.size(); ++i)
            out[i] = std::clamp(out[i] + gain * voice.samples[voice.position++], -1.0F, 1.0F);
    }
}

} // namespace rightwell
