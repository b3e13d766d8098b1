#include "screens/play/result_panel.h"

#include "results/ending_view.h"
#include "results/result_buttons.h"
#include "widgets/figure_table.h"

#include <QVBoxLayout>

namespace rightwell {

ResultPanel::ResultPanel(const Controls& controls)
    : m_title(theme::label({}, "large")), m_praise(theme::label()), m_ending(new EndingView),
      m_endingName(theme::label({}, "hint")), m_lines(theme::richLabel()), m_lesson(theme::label()),
      m_session(theme::label({}, "hint")),
      m_buttons(new ResultButtons(controls, QBoxLayout::TopToBottom)) {
    setAutoFillBackground(true);
    m_praise->setStyleSheet("font-weight: bold; color: " + theme::accent.name());
    m_endingName->setAlignment(Qt::AlignHCenter);
    QFrame* card = theme::card();
    auto* words = new QVBoxLayout(card);
    words->setSpacing(theme::gap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_praise, m_ending, m_endingName,
                                                         m_lines, m_lesson, m_session})
        words->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);
    layout->addStretch();
    layout->addWidget(m_buttons);
    m_ending->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_ending->hide();
}

void ResultPanel::setResult(const Result& result) {
    const Verdict& verdict = result.verdict;
    m_title->setText(verdict.title);
    m_title->setStyleSheet(verdict.celebrates ? "color: " + theme::accent.name() : QString());
    m_lines->setText(tilesOf(verdict.lines, 2));
    m_lines->setVisible(!verdict.lines.isEmpty());
    m_lesson->setText(verdict.lesson);
    m_lesson->setVisible(!verdict.lesson.isEmpty());
    m_session->setText(verdict.session);
    m_session->setVisible(!verdict.session.isEmpty());
    m_praise->setText(verdict.praise);
    m_praise->setVisible(!verdict.praise.isEmpty());
    m_ending->setVisible(verdict.ending.has_value());
    m_endingName->setText(verdict.endingName);
    m_endingName->setVisible(!verdict.endingName.isEmpty());
    m_buttons->setResult(result);
}

void ResultPanel::begin(const Result& result, bool isAnimated) {
    m_ending->play({result.verdict.ending}, isAnimated);
    m_buttons->focusUsual(result);
}

} // namespace rightwell
