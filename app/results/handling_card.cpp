#include "results/handling_card.h"

#include "board/button_lane.h"
#include "board/sketch.h"
#include "devices/controls.h"
#include "widgets/theme.h"

namespace rightwell {
namespace {

constexpr int widestLane = 120; // in frames

} // namespace

HandlingCard::Lanes HandlingCard::lanesFor(Lesson::Technique technique, const Task& task) {
    if (technique == Lesson::Technique::None)
        return Lanes::None;
    return technique >= Lesson::Technique::Hold || task.isCharged ? Lanes::ButtonsAndCharge
                                                                  : Lanes::Buttons;
}

HandlingCard::HandlingCard(const Controls& controls) : m_controls(controls) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_timer.setInterval(66);
    m_timer.callOnTimeout(this, [this] {
        // A frame at a time while a piece is steered, but no showing takes more than a few seconds.
        constexpr double longest = 70;
        const int before = frame();
        const bool isSteered =
            m_content.steered.frames[before].held.any() && m_content.lanes != Lanes::None;
        const double step =
            isSteered ? 1
                      : std::max(frames() / longest, m_content.lanes != Lanes::None ? 1.0 : 3.0);
        m_played = m_played > frames() + 20 * step ? 0 : m_played + step;
        if (frame() != before)
            update();
    });
}

int HandlingCard::frame() const {
    const int last = int(m_content.steered.frames.size()) - 1;
    return m_content.isAnimated ? std::min(int(m_played), last) : last;
}

void HandlingCard::setContent(Content content) {
    m_content = std::move(content);
    m_played = frames(); // where it ended comes first
    setAccessibleName(m_content.name);
    if (isVisible())
        showEvent(nullptr);
    update();
}

void HandlingCard::showEvent(QShowEvent* /*event*/) {
    if (m_content.isAnimated && !m_content.steered.frames.empty())
        m_timer.start();
    else
        m_timer.stop();
}

void HandlingCard::paintEvent(QPaintEvent* /*event*/) {
    if (m_content.steered.frames.empty())
        return;
    QPainter painter(this);
    theme::paintCard(painter, rect());
    QRect box = rect().adjusted(theme::gap, theme::gap, -theme::gap, -theme::gap);
    const int line = fontMetrics().height();
    painter.setFont(theme::fontOf(theme::Type::Strong, font()));
    painter.setPen(theme::text);
    painter.drawText(box, Qt::AlignTop | Qt::AlignHCenter, m_content.name);
    box.setTop(box.top() + line + theme::gap);
    if (m_content.lanes != Lanes::None) {
        const int lanes = (m_content.lanes == Lanes::Buttons ? 3 : 6) * (line + 2 * theme::tight);
        paintLanes(painter, {box.left(), box.bottom() - lanes, box.width(), lanes});
        box.setBottom(box.bottom() - lanes - theme::gap);
    }
    View view = m_content.task.solved();
    if (m_content.lanes == Lanes::None && m_content.task.countsNext)
        view.ghost = nes::Position{m_content.task.next, 0, Well::columns - 2, 0}.cells();
    // Only a piece that goes wrong is red. Where white means the next piece, the outline moves.
    const PieceCells cells = m_content.steered.frames[frame()].position.cells();
    if (!m_content.task.isAnsweredBy(m_content.steered.place()))
        view.crossed = cells;
    else if (view.ghost)
        view.advice = cells;
    else if (cells != view.advice)
        view.falling = {cells};
    box.setLeft(box.center().x() - sizeOfSketch(box.size()).width() / 2);
    paintSketch(painter, box, view);
}

/// Of a slow piece, the long waits and holds are cut short.
std::vector<int> HandlingCard::framesInLanes() const {
    constexpr int longestWait = 8;
    constexpr int longestHold = 44; // enough for DAS to cross the well
    const std::vector<Steered::Frame>& all = m_content.steered.frames;
    std::vector<int> kept;
    for (int at = 0, waited = 0; at < std::ssize(all) && std::ssize(kept) < widestLane; ++at) {
        waited = at > 0 && all[at].held == all[at - 1].held ? waited + 1 : 1;
        if (waited <= (all[at].held.any() ? longestHold : longestWait) || frames() <= widestLane)
            kept.push_back(at);
    }
    return kept;
}

void HandlingCard::paintLanes(QPainter& painter, const QRect& box) const {
    const nes::Timing timing = nes::timingOf(nes::Region::Ntsc);
    const std::vector<Steered::Frame>& all = m_content.steered.frames;
    const std::vector<int> kept = framesInLanes();
    const int width = std::min(frames(), widestLane);
    std::vector<Buttons> inputs;
    std::ranges::transform(kept, std::back_inserter(inputs),
                           [&all](int at) { return all[at].held; });
    const auto now = std::ranges::upper_bound(kept, frame()) - kept.begin() - 1;
    const int line = box.height() / (m_content.lanes == Lanes::Buttons ? 3 : 6);
    const QRect buttons(box.left(), box.top() + line, box.width(), 2 * line);
    const QRect charge(box.left(), box.top() + 4 * line, box.width(), 2 * line);
    painter.save();
    painter.setClipRect(box); // which may have no room for the charge
    painter.setFont(font());
    painter.setPen(theme::dim);
    painter.drawText(box.translated(0, theme::tight), Qt::AlignTop,
                     tr("Presses in order; the longer ones are held"));
    painter.drawText(box.translated(0, 3 * line + theme::tight), Qt::AlignTop,
                     !m_content.task.isFast()
                         ? tr("Holding fills this, and then the piece slides")
                         : tr("DAS charge: %1 of %2").arg(all[frame()].das).arg(timing.dasDelay));
    paintButtonLane(painter, buttons, inputs, width, theme::accent,
                    {m_controls.hintFor(Action::A), m_controls.hintFor(Action::B)});
    const double each = double(box.width()) / width;
    for (int at = 0; at < std::ssize(inputs); ++at) {
        const double height = double(charge.height() * all[kept[at]].das) / timing.dasDelay;
        painter.fillRect(
            QRectF(charge.left() + at * each, charge.bottom() - height, each, height + 1),
            all[kept[at]].das >= timing.dasRestart ? theme::ahead : theme::line);
    }
    for (const QRect& lane : {buttons, charge})
        painter.fillRect(QRectF(lane.left() + double(now) * each, lane.top(), 2, lane.height()),
                         theme::text);
    painter.restore();
}

} // namespace rightwell
