#include "devices/sound_effects.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace rightwell {
namespace {

enum class Wave : std::uint8_t { Pulse, Triangle, Noise };

struct Tune {
    Wave wave;
    float loudness;
    int noteMilliseconds;
    std::vector<int> notes; ///< As MIDI counts them: 69 is 440 Hz.
};

Tune tuneOf(Effect effect) {
    switch (effect) {
    case Effect::Move: return {Wave::Pulse, 0.14F, 28, {81}};
    case Effect::Rotate: return {Wave::Pulse, 0.15F, 26, {72, 79}};
    case Effect::Lock: return {Wave::Triangle, 0.55F, 32, {52, 45, 40}};
    case Effect::Clear: return {Wave::Pulse, 0.2F, 55, {84, 79, 76, 72, 67}};
    case Effect::Tetris: return {Wave::Pulse, 0.26F, 42, {72, 76, 79, 84, 76, 79, 84, 88, 91, 96}};
    case Effect::LevelUp: return {Wave::Triangle, 0.45F, 80, {74, 81, 78, 86, 81, 90}};
    case Effect::TopOut: return {Wave::Noise, 0.3F, 110, {112, 106, 100, 94, 88, 82, 76}};
    case Effect::Finish: return {Wave::Triangle, 0.45F, 110, {67, 72, 76, 79, 76, 84}};
    case Effect::MenuMove: return {Wave::Triangle, 0.25F, 35, {84}};
    case Effect::MenuChoose: break;
    }
    return {Wave::Triangle, 0.3F, 50, {79, 86}};
}

} // namespace

std::vector<float> synthesise(Effect effect) {
    const Tune tune = tuneOf(effect);
    const int length = sampleRate * tune.noteMilliseconds / 1000;
    std::vector<float> samples;
    std::minstd_rand hiss(1);
    float phase = 0;
    float noise = 0;
    for (const int note : tune.notes) {
        const float step = 440 * std::exp2(float(note - 69) / 12) / sampleRate;
        for (int i = 0; i < length; ++i) {
            phase += step;
            if (phase >= 1) {
                phase -= 1;
                noise = float(hiss() % 2001) / 1000 - 1;
            }
            const float level = tune.wave == Wave::Pulse      ? (phase < 0.25F ? 1.0F : -1.0F / 3)
                                : tune.wave == Wave::Triangle ? 4 * std::abs(phase - 0.5F) - 1
                                                              : noise;
            // Each note fades, and its ends are rounded off so that it does not click.
            const float edge = std::min(float(std::min(i, length - 1 - i)) / 48, 1.0F);
            samples.push_back(level * tune.loudness * edge * (1 - 0.6F * float(i) / float(length)));
        }
    }
    return samples;
}

std::vector<Effect> effectsOf(Events events) {
    const std::initializer_list<std::pair<Event, Effect>> sounds{
        {Event::Moved, Effect::Move},
        {Event::Rotated, Effect::Rotate},
        {Event::Locked, Effect::Lock},
        {Event::WipeStarted, events.rows == 4 ? Effect::Tetris : Effect::Clear},
        {Event::LevelUp, Effect::LevelUp},
        {Event::PauseToggled, Effect::MenuChoose},
        {Event::ToppedOut, Effect::TopOut},
        {Event::Finished, Effect::Finish}};
    std::vector<Effect> effects;
    for (const auto& sound : sounds) {
        if (events.has(sound.first))
            effects.push_back(sound.second);
    }
    return effects;
}

} // namespace rightwell
