#include "screens/speed_tester/speed_tester_page.h"

#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/device_pixels.h"
#include "widgets/pad_picture.h"
#include "widgets/page_buttons.h"
#include "widgets/pixel_font.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPushButton>

namespace rightwell {
namespace {

/// Two taps can be a bounce of the contacts.
constexpr std::size_t tapsWorthKeeping = 3;

} // namespace

class SpeedTesterPage::Dial : public QWidget {
public:
    void display(int hertz, Buttons held) {
        if (std::pair(hertz, held) != std::exchange(m_shown, {hertz, held}))
            update();
    }
    QSize sizeHint() const override { return {0, fontMetrics().height() * 7}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect area = useDevicePixels(painter, *this);
        const int third = area.width() / 3;
        pixel_font::draw(painter, area.adjusted(0, 0, -third, 0), Qt::AlignCenter,
                         SpeedTesterPage::tr("%1 HZ").arg(Words::rounded(m_shown.first / 100.0, 2)),
                         area.height() / 11, theme::accent);
        paintPad(painter, area.adjusted(2 * third, area.height() / 6, 0, -area.height() / 6),
                 m_shown.second);
    }

private:
    std::pair<int, Buttons> m_shown;
};

SpeedTesterPage::SpeedTesterPage(const Settings& settings, History& history, Controls& controls,
                                 Gamepads& gamepads, Sound& sound, FrameClock& clock,
                                 const Calendar& calendar)
    : m_settings(settings), m_history(history), m_controls(controls), m_gamepads(gamepads),
      m_sound(sound), m_clock(clock), m_calendar(calendar), m_dial(new Dial),
      m_summary(theme::label({}, "large")), m_charts(new QWidget), m_burstChart(new Chart),
      m_resultsChart(new Chart) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Tap and roll speed"));
    m_summary->setAlignment(Qt::AlignCenter);
    auto* charts = new QHBoxLayout(m_charts);
    charts->setContentsMargins({});
    charts->addWidget(m_burstChart, 1);
    charts->addWidget(m_resultsChart, 1);
    auto* buttons = new PageButtons(controls);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + theme::margin);
    layout->addWidget(theme::label(tr("Tap and roll speed"), "title"));
    // Until there is something to chart, the dial stands in the middle.
    layout->addStretch(1);
    layout->addWidget(m_dial);
    layout->addWidget(m_summary);
    layout->addWidget(m_charts, 100);
    layout->addStretch(1);
    layout->addWidget(buttons);

    connect(&buttons->back(), &QPushButton::clicked, this, &SpeedTesterPage::stop);
    connect(&clock, &FrameClock::frame, this, &SpeedTesterPage::frame);
    connect(&controls, &Controls::pressed, this, [this](Action action, Device device) {
        if (action == Action::Back || (action == Action::B && device == Device::Pad))
            stop();
    });
}

void SpeedTesterPage::start(nes::Region region) {
    m_region = region;
    m_running = true;
    m_counter = {};
    m_latest = {};
    m_controls.setInGame(true);
    m_controls.sample(false); // taps made in a menu do not count
    m_clock.start(nes::timingOf(region).frameRate);
    m_history.ask(this, storedBursts, [this](const std::vector<BurstResult>& stored) {
        m_results = stored;
        drawResults();
    });
    drawBurst();
    drawResults();
}

void SpeedTesterPage::stop() {
    if (!std::exchange(m_running, false))
        return;
    endBurst();
    m_clock.stop();
    m_controls.setInGame(false);
    emit closed();
}

void SpeedTesterPage::frame() {
    if (m_running)
        m_gamepads.poll();
    if (!m_running)
        return;
    const Buttons held = m_controls.sample(m_settings.keepShortTaps);
    const Buttons pressed = held.without(std::exchange(m_held, held));
    if (m_counter.addFrame(pressed)) {
        if (m_counter.taps() == 1)
            endBurst();
        m_taps.push_back(m_counter.span());
        m_sound.play(Effect::Move);
        if (const auto hertz = m_counter.hertz(m_region)) {
            m_latest = {m_calendar.now(), m_region == nes::Region::Pal ? "pal" : "ntsc",
                        m_counter.taps(), *hertz, pressed.has(Button::Right)};
            drawBurst();
        }
    } else if (!m_taps.empty() && m_counter.span() - m_taps.back() >= Burst::longestGap) {
        endBurst();
    }
    m_dial->display(m_latest.hertz, held);
}

void SpeedTesterPage::endBurst() {
    if (std::exchange(m_taps, {}).size() < tapsWorthKeeping)
        return;
    m_results.push_back(m_latest);
    m_history.write([burst = m_latest](Database& database) { addBurst(database, burst); });
    drawResults();
}

void SpeedTesterPage::drawBurst() {
    Series each{tr("since the tap before"), Series::Kind::Dots, theme::ahead, {}};
    Series whole{tr("since the first"), Series::Kind::Line, theme::accent, {}};
    const double rate = nes::timingOf(m_region).frameRate.hertz();
    for (std::size_t tap = 1; tap < m_taps.size(); ++tap) {
        each.points.push_back({double(tap + 1), rate / (m_taps[tap] - m_taps[tap - 1])});
        whole.points.push_back({double(tap + 1), rate * double(tap) / m_taps[tap]});
    }
    const QString title =
        m_taps.empty() ? tr("This burst")
        : m_latest.toTheRight
            ? tr("This burst: %n tap(s) to the right", nullptr, int(m_taps.size()))
            : tr("This burst: %n tap(s) to the left", nullptr, int(m_taps.size()));
    m_burstChart->setPlot({title,
                           {tr("Tap"), Axis::Unit::Count, 1, 6},
                           {tr("Hz"), Axis::Unit::Decimal, 0, 30},
                           {whole, each},
                           tr("Each tap of a burst will appear here.")});
}

void SpeedTesterPage::drawResults() {
    Points points;
    Axis inOrder = Axis::ofGames({});
    inOrder.title = tr("Bursts, in order");
    std::map<int, int> bestByTaps;
    for (const BurstResult& result : m_results) {
        points.push_back({double(points.size()), result.hertz / 100.0});
        inOrder.dates << result.at;
        bestByTaps[result.taps] = std::max(bestByTaps[result.taps], result.hertz);
    }
    // A longer burst is harder to keep up, so each length has its own best.
    QStringList bests;
    for (auto best = bestByTaps.begin(); best != bestByTaps.end() && bests.size() < 5; ++best)
        bests << tr("%1 taps at %2").arg(best->first).arg(Words::rounded(best->second / 100.0, 2));
    m_summary->setText(bests.isEmpty()
                           ? tr("Tap or roll Left or Right. Bursts of three taps or more are kept.")
                           : tr("Your best: %1").arg(bests.join(QStringLiteral("  ·  "))));
    m_charts->setVisible(!m_results.empty());
    m_resultsChart->setPlot({tr("Your results"),
                             inOrder,
                             {tr("Hz"), Axis::Unit::Decimal},
                             {{tr("burst"), Series::Kind::Dots, theme::ahead, points},
                              {tr("median of %1").arg(rollingWindow(points.size())),
                               Series::Kind::Line, theme::accent, rollingMedian(points)}}});
}

} // namespace rightwell
