#include "screens/play/result_panel.h"

#include "screens/play/ending_painter.h"
#include "screens/play/result_buttons.h"
#include "widgets/device_pixels.h"
#include "widgets/figure_table.h"

#include <QVBoxLayout>

namespace rightwell {

/// Plays an ending once, and then rests.
class ResultPanel::EndingView : public QWidget {
public:
    EndingView() {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        connect(&m_timer, &QTimer::timeout, this, [this] {
            if (frame() == lengthOf(m_ending) || !isVisible())
                m_timer.stop();
            update();
        });
    }

    void play(const std::optional<Ending>& ending) {
        setVisible(ending.has_value());
        m_ending = ending.value_or(Ending{});
        m_began.start();
        if (ending)
            m_timer.start(33);
    }
    QSize sizeHint() const override { return {0, fontMetrics().height() * 8}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintEnding(painter, useDevicePixels(painter, *this), m_ending, frame());
    }

private:
    int frame() const {
        return int(std::min<qint64>(m_began.elapsed() * 60 / 1000, lengthOf(m_ending)));
    }

    Ending m_ending;
    QElapsedTimer m_began;
    QTimer m_timer;
};

ResultPanel::ResultPanel()
    : m_title(theme::richLabel()), m_praise(theme::label()), m_ending(new EndingView),
      m_endingName(theme::label({}, "hint")), m_lines(theme::richLabel()), m_lesson(theme::label()),
      m_session(theme::label({}, "hint")), m_buttons(new ResultButtons(QBoxLayout::TopToBottom)) {
    setProperty("role", "card");
    m_praise->setStyleSheet("font-weight: bold; color: " + theme::accent.name());
    m_endingName->setAlignment(Qt::AlignHCenter);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_praise, m_ending, m_endingName,
                                                         m_lines, m_lesson, m_session})
        layout->addWidget(part);
    layout->addStretch();
    layout->addWidget(m_buttons);
    m_ending->hide();
}

void ResultPanel::setResult(const Result& result) {
    const Verdict& verdict = result.verdict;
    m_title->setText(theme::heading(verdict.title));
    m_title->setStyleSheet(verdict.celebrates ? "color: " + theme::accent.name() : QString());
    m_lines->setText(tableOf(verdict.lines));
    m_lesson->setText(verdict.lesson);
    m_lesson->setVisible(!verdict.lesson.isEmpty());
    m_session->setText(verdict.session);
    m_praise->setText(verdict.praise);
    m_praise->setVisible(!verdict.praise.isEmpty());
    m_ending->setVisible(verdict.ending.has_value());
    m_endingName->setText(verdict.endingName);
    m_endingName->setVisible(!verdict.endingName.isEmpty());
    m_buttons->setResult(result);
}

void ResultPanel::begin(const Result& result) {
    m_ending->play(result.verdict.ending);
    m_buttons->focusUsual(result);
}

} // namespace rightwell
