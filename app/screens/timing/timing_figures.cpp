#include "screens/timing/timing_figures.h"

#include "devices/motion_count.h"
#include "text/words.h"

#include <QGuiApplication>

namespace rightwell {
namespace {

constexpr std::chrono::seconds timeKept{10};

QString usualAndWorst(std::vector<FrameClock::Time> times) {
    if (times.empty())
        return "–";
    std::ranges::sort(times);
    const auto text = [](FrameClock::Time time) {
        return Words::rounded(std::chrono::duration<double, std::milli>(time).count(), 1);
    };
    return TimingFigures::tr("%1 ms, at worst %2 ms")
        .arg(text(times[times.size() / 2]), text(times.back()));
}

QString hertzText(double hertz) {
    return TimingFigures::tr("%1 Hz").arg(Words::rounded(hertz, 2));
}

} // namespace

void TimingFigures::clear() {
    m_frames.clear();
    m_unpainted = 0;
    m_polls.clear();
}

void TimingFigures::frameBegan(Time lateness) {
    m_frames.push_back({lateness, std::nullopt});
    ++m_unpainted;
    if (m_rate.timeOf(std::ssize(m_frames)) > timeKept)
        m_frames.pop_front();
}

void TimingFigures::framePainted() {
    const RefreshTracker* display = m_clock.refreshes();
    const std::size_t painted = std::min(std::exchange(m_unpainted, 0), m_frames.size());
    for (std::size_t i = m_frames.size() - painted; display && i < m_frames.size(); ++i)
        m_frames[i].refresh = display->refreshShowing(m_clock.now());
}

void TimingFigures::padPolled() {
    m_polls.push_back(m_clock.now());
    while (m_polls.back() - m_polls.front() > timeKept)
        m_polls.pop_front();
}

QString TimingFigures::verdict(bool wantsToFollow) const {
    const RefreshTracker* display = m_clock.refreshes();
    if (m_clock.isFollowing())
        return tr("The game follows your display, so the bar should glide evenly.");
    if (!display && m_rate.timeOf(std::ssize(m_frames)) < std::chrono::seconds(2))
        return tr("Measuring…");
    if (!display)
        return tr("The game keeps the console's rate, because the system does not say when this "
                  "display refreshes.");
    if (!m_clock.display()->isRealDisplay())
        return tr("The game keeps the console's rate, because this computer has no graphics card.");
    if (!display->keepsStatedRate())
        return tr("The game keeps the console's rate, because your display's rate is not steady.");
    if (RefreshTracker::refreshesPerFrame(display->hertz(), m_rate.hertz()) == 0)
        return tr("The game keeps the console's rate, which your display's does not fit. Motion is "
                  "smoother if you set the display to 60, 120 or 240 Hz.");
    return wantsToFollow ? tr("Measuring…")
                         : tr("The game keeps the console's rate. Turn on \"Follow the display\" "
                              "for smoother motion.");
}

QString TimingFigures::droppedAndDoubled() const {
    const RefreshTracker* display = m_clock.refreshes();
    if (!display)
        return "–";
    MotionCount count;
    std::optional<Time> before;
    for (const Frame& frame : m_frames) {
        if (before && frame.refresh) {
            const std::chrono::duration<double> stayed = *frame.refresh - *before;
            count.add(std::llround(stayed.count() * display->hertz()), display->hertz(),
                      m_rate.hertz());
        }
        before = frame.refresh;
    }
    return tr("%1 dropped, %2 doubled").arg(count.dropped).arg(count.doubled);
}

QList<Report::Line> TimingFigures::lines(double statedHertz, const QString& pad) const {
    std::vector<Time> lateness;
    std::ranges::transform(m_frames, std::back_inserter(lateness), &Frame::lateness);
    std::vector<Time> gaps;
    for (std::size_t i = 1; i < m_polls.size(); ++i)
        gaps.push_back(m_polls[i] - m_polls[i - 1]);
    const RefreshTracker* display = m_clock.refreshes();
    double gameHertz = m_rate.hertz();
    if (display && m_clock.isFollowing()) {
        const int refreshes = RefreshTracker::refreshesPerFrame(display->hertz(), gameHertz);
        gameHertz = display->hertz() / std::max(refreshes, 1);
    }
    return {{tr("Display, as the system states it"), hertzText(statedHertz)},
            {tr("Display, as measured"), display ? hertzText(display->hertz()) : "–"},
            {tr("Game"), hertzText(gameHertz)},
            {tr("Frames in the last ten seconds"), droppedAndDoubled()},
            {tr("A frame begins late by"), usualAndWorst(lateness)},
            {tr("Pad"), pad.isEmpty() ? tr("none") : pad},
            {tr("The pad is read every"), pad.isEmpty() ? "–" : usualAndWorst(gaps)},
            {tr("System"), QString("Rightwell %1, %2, %3")
                               .arg(RIGHTWELL_VERSION, QSysInfo::prettyProductName(),
                                    QGuiApplication::platformName())}};
}

} // namespace rightwell
