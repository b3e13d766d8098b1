#pragma once

#include "drills/tap_counter.h"
#include "shell/services.h"
#include "storage/bursts.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class Chart;

/// The tap counter on a screen of its own: the burst tap by tap, and the results over time.
class SpeedTesterPage : public QWidget {
    Q_OBJECT

public:
    explicit SpeedTesterPage(Services& services);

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

    Services& m_services;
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
    Chart* m_burstChart;
    Chart* m_resultsChart;
};

} // namespace rightwell
