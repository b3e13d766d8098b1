#pragma once

#include "devices/calendar.h"
#include "devices/controls.h"
#include "devices/frame_clock.h"
#include "devices/gamepads.h"
#include "devices/sound.h"
#include "drills/tap_counter.h"
#include "settings/settings.h"
#include "storage/bursts.h"
#include "storage/history.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class Chart;

/// The tap counter on a screen of its own: the burst tap by tap, and the results over time.
class SpeedTesterPage : public QWidget {
    Q_OBJECT

public:
    SpeedTesterPage(const Settings& settings, History& history, Controls& controls,
                    Gamepads& gamepads, Sound& sound, FrameClock& clock, const Calendar& calendar);

    /// Takes the controls and the clock, until the player leaves.
    void start(nes::Region region);

signals:
    void closed();

private:
    class Dial;

    void frame();
    void endBurst();
    void stop();
    void drawBurst();
    void drawResults();

    const Settings& m_settings;
    History& m_history;
    Controls& m_controls;
    Gamepads& m_gamepads;
    Sound& m_sound;
    FrameClock& m_clock;
    const Calendar& m_calendar;
    nes::Region m_region = nes::Region::Ntsc;
    bool m_running = false;
    Buttons m_held;
    Burst m_counter;
    /// Of the burst under way: the frame of each tap, counted from the first.
    std::vector<int> m_taps;
    BurstResult m_latest;
    std::vector<BurstResult> m_results;

    Dial* m_dial;
    QLabel* m_summary;
    QWidget* m_charts;
    Chart* m_burstChart;
    Chart* m_resultsChart;
};

} // namespace rightwell
