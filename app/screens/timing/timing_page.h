#pragma once

#include "devices/gamepads.h"
#include "screens/timing/timing_figures.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class Controls;

/// The timing test: runs the frame clock as a game does, and reports how steady it is.
class TimingPage : public QWidget {
    Q_OBJECT

public:
    TimingPage(const Settings& settings, FrameClock& clock, Gamepads& gamepads,
               const Controls& controls);

signals:
    void closed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Bar;

    void frame(FrameClock::Time lateness);
    QList<Report::Line> lines() const;
    void showFigures();
    void copyReport() const;

    const Settings& m_settings;
    FrameClock& m_clock;
    Gamepads& m_gamepads;
    TimingFigures m_figures;
    Bar* m_bar;
    QLabel* m_verdict;
    QLabel* m_table;
    std::int64_t m_frames = 0;
    bool m_running = false;
};

} // namespace rightwell
