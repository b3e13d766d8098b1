#include "screens/timing/timing_page.h"

#include "nes/region.h"
#include "widgets/figure_table.h"
#include "widgets/page_buttons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace rightwell {
namespace {

FrameRate testedRate() {
    return nes::timingOf(nes::Region::Ntsc).frameRate;
}

} // namespace

/// A bar that moves the same distance on every frame, so that a dropped or doubled frame shows.
class TimingPage::Bar : public QWidget {
public:
    Bar() { setAttribute(Qt::WA_OpaquePaintEvent); }

    void advance() {
        const QRect before = m_place;
        m_place = QRect((before.x() + 8) % std::max(width(), 1), 0, 24, height());
        update(QRegion(before) + m_place);
    }
    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.fillRect(m_place, theme::accent);
    }

private:
    QRect m_place;
};

TimingPage::TimingPage(const Settings& settings, FrameClock& clock, Gamepads& gamepads,
                       const Controls& controls)
    : m_settings(settings), m_clock(clock), m_gamepads(gamepads), m_figures(clock, testedRate()),
      m_bar(new Bar), m_verdict(theme::label()), m_table(theme::richLabel()) {
    setAccessibleName(tr("Timing test"));
    setFocusPolicy(Qt::StrongFocus);
    auto* buttons = new PageButtons(controls, tr("Copy as text"));
    auto* figures = new QHBoxLayout;
    figures->addWidget(m_table, 3);
    figures->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + theme::margin);
    layout->setSpacing(theme::gap);
    layout->addWidget(theme::label(tr("Timing test"), "title"));
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_verdict);
    layout->addLayout(figures);
    layout->addWidget(theme::label(
        tr("If the bar jerks or splits, copy these figures into your report."), "hint"));
    layout->addWidget(buttons);

    connect(&buttons->accent(), &QPushButton::clicked, this, &TimingPage::copyReport);
    connect(&buttons->back(), &QPushButton::clicked, this, &TimingPage::closed);
    connect(&clock, &FrameClock::frame, this, &TimingPage::frame);
    connect(&clock, &FrameClock::painted, this, [this] { m_figures.framePainted(); });
    connect(&gamepads, &Gamepads::polled, this, [this] {
        if (m_running)
            m_figures.padPolled();
    });
}

void TimingPage::showEvent(QShowEvent* /*event*/) {
    m_running = true;
    m_figures.clear();
    m_clock.setMeasuring(true);
    m_gamepads.setMeasuring(true);
    m_clock.start(testedRate(), m_settings.followsDisplay ? FrameClock::Pacing::Display
                                                          : FrameClock::Pacing::Console);
    showFigures();
}

void TimingPage::hideEvent(QHideEvent* /*event*/) {
    if (!std::exchange(m_running, false))
        return;
    m_clock.stop();
    m_clock.setMeasuring(false);
    m_gamepads.setMeasuring(false);
}

void TimingPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        copyReport();
    else
        event->ignore();
}

void TimingPage::frame(FrameClock::Time lateness) {
    if (!m_running)
        return;
    m_figures.frameBegan(lateness);
    m_bar->advance();
    // Laying text out takes longer than a game's frame does, so it waits until this one is shown.
    if (++m_frames % 30 == 0)
        QMetaObject::invokeMethod(this, &TimingPage::showFigures, Qt::QueuedConnection);
}

QList<Report::Line> TimingPage::lines() const {
    return m_figures.lines(screen()->refreshRate(),
                           m_gamepads.pads().isEmpty() ? QString() : m_gamepads.pads().last().name);
}

void TimingPage::showFigures() {
    m_verdict->setText(m_figures.verdict(m_settings.followsDisplay));
    m_table->setText(tableOf(lines()));
}

void TimingPage::copyReport() const {
    QString text = m_figures.verdict(m_settings.followsDisplay) + '\n';
    for (const Report::Line& line : lines())
        text += line.label + ": " + line.value + '\n';
    QGuiApplication::clipboard()->setText(text);
}

} // namespace rightwell
