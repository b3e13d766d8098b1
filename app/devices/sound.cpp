#include "devices/sound.h"
#include "text/logging.h"

#include <SDL.h>

namespace rightwell {

Sound::~Sound() {
    m_opener.waitForDone();
    if (m_device != 0)
        SDL_CloseAudioDevice(m_device);
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Sound::start() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetMainReady();
    if (m_started || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    m_started = true;
    for (int effect = 0; effect < effectCount; ++effect)
        m_voices[effect].samples = synthesise(Effect(effect));
    openDevice();
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { reopenIfLost(); });
    m_watch.start(std::chrono::seconds(2));
}

void Sound::reopenIfLost() {
    if (m_opening || (m_device != 0 && SDL_GetAudioDeviceStatus(m_device) != SDL_AUDIO_STOPPED))
        return;
    m_opening = true;
    m_opener.start([this] {
        if (m_device != 0)
            SDL_CloseAudioDevice(std::exchange(m_device, 0));
        // On a machine with no sound at all, every try would only print ALSA's complaints.
        if (m_hadDevice || SDL_GetNumAudioDevices(/*iscapture=*/0) > 0)
            openDevice();
        m_opening = false;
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
    m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (m_device == 0) {
        qCDebug(logDevices) << "no sound:" << SDL_GetError();
        return;
    }
    m_hadDevice = true;
    // What was played into the silence must not all sound at once now.
    for (Voice& voice : m_voices) {
        voice.triggered = false;
        voice.position = voice.samples.size();
    }
    SDL_PauseAudioDevice(m_device, 0);
}

void Sound::play(Effect effect) {
    // Squared, so that the steps of the volume sound even.
    m_gain = float(m_settings.volume * m_settings.volume) / 10000;
    m_voices[std::size_t(effect)].triggered = true;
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
