#include "screens/play/passage_view.h"

#include "board/sketch.h"
#include "screens/play/result_buttons.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QStyle>

namespace rightwell {

class PassageView::StepCard : public QFrame {
public:
    StepCard()
        : m_board(new Sketch), m_danger(theme::richLabel()), m_what(theme::label({}, "strong")),
          m_when(theme::label({}, "hint")) {
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(2);
        layout->addWidget(m_danger);
        layout->addWidget(m_board, 1);
        layout->addWidget(m_what);
        layout->addWidget(m_when);
    }

    void setStep(const DebriefCard::Step& step) {
        constexpr double high = 0.3;
        setProperty("role", step.isSpot ? "marked-card" : "card");
        style()->unpolish(this);
        style()->polish(this);
        m_board->setView(step.board);
        const QString danger =
            theme::coloured(step.danger < high && !step.isSpot ? theme::ahead : theme::behind,
                            Words::percent(step.danger));
        m_danger->setText(step.danger ? theme::coloured(theme::dim, PassageView::tr("Danger")) +
                                            " <b>" + danger + "</b>"
                                      : QStringLiteral("&nbsp;"));
        m_what->setText(step.what);
        m_when->setText(step.when);
    }

private:
    Sketch* m_board;
    QLabel* m_danger;
    QLabel* m_what;
    QLabel* m_when;
};

PassageView::PassageView()
    : m_board(new Sketch), m_legend(theme::richLabel()), m_ending(theme::label({}, "caps")),
      m_headline(theme::label({}, "title")), m_sentence(theme::label()), m_nextTime(new QFrame),
      m_rule(theme::label({}, "strong")), m_lesson(theme::label({}, "hint")),
      m_session(theme::richLabel()), m_hints(theme::label({}, "hint")),
      m_buttons(new ResultButtons(QBoxLayout::LeftToRight)) {
    setAutoFillBackground(true);
    m_board->setAccessibleName(tr("The turning point"));
    auto* left = new QVBoxLayout;
    left->addWidget(m_board, 1);
    left->addWidget(m_legend);
    left->addWidget(m_hints);

    auto* strip = new QHBoxLayout;
    for (StepCard*& step : m_steps)
        strip->addWidget(step = new StepCard, 1);
    m_nextTime->setProperty("role", "card");
    auto* advice = new QVBoxLayout(m_nextTime);
    advice->setSpacing(2);
    for (QLabel* part : {theme::label(tr("Next time"), "caps"), m_rule, m_lesson})
        advice->addWidget(part);
    auto* right = new QVBoxLayout;
    for (QLabel* part : {m_ending, m_headline, m_sentence})
        right->addWidget(part);
    right->addLayout(strip, 1);
    right->addWidget(m_nextTime);
    right->addWidget(m_session);
    right->addWidget(m_buttons);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addLayout(left, 3);
    layout->addLayout(right, 7);
    for (QLayout* part : std::initializer_list<QLayout*>{left, right, strip})
        part->setSpacing(8);
}

bool PassageView::suits(const Result& result) {
    return result.debrief && !result.debrief->passage.isEmpty() && !result.verdict.celebrates &&
           result.verdict.praise.isEmpty();
}

/// The marks differ in shape as well as in colour.
QString PassageView::setSoFar(const std::vector<std::optional<bool>>& set) {
    QString marks;
    for (const std::optional<bool> survived : set) {
        marks += !survived   ? theme::coloured(theme::dim, QStringLiteral("·"))
                 : *survived ? theme::coloured(theme::ahead, QStringLiteral("●"))
                             : theme::coloured(theme::behind, QStringLiteral("✕"));
        marks += ' ';
    }
    return marks;
}

void PassageView::setResult(const Result& result, bool isAnimated) {
    const DebriefCard card = result.debrief.value_or(DebriefCard{});
    m_board->setView(card.board.value_or(View{}),
                     isAnimated ? card.fall : std::vector<PieceCells>());
    m_legend->setText(sketchLegend(tr("played"), card.betterFor));
    QString ending = result.verdict.title;
    if (const auto& lines = result.verdict.lines; !lines.isEmpty())
        ending += QStringLiteral(" · %1 %2").arg(lines.front().label, lines.front().value);
    m_ending->setText(ending);
    m_headline->setText(card.title);
    m_sentence->setText(card.sentence);
    for (qsizetype i = 0; i < std::ssize(m_steps); ++i) {
        if (i < card.passage.size())
            m_steps[i]->setStep(card.passage[i]);
        m_steps[i]->setVisible(i < card.passage.size());
    }
    m_rule->setText(card.rule);
    m_lesson->setText(card.lesson);
    m_lesson->setVisible(!card.lesson.isEmpty());
    m_nextTime->setVisible(!card.rule.isEmpty());
    m_session->setText(setSoFar(result.set) +
                       theme::coloured(theme::dim, result.verdict.session + ' ' + card.howOften));
    m_buttons->setResult(result);
}

void PassageView::setHints(const QString& hints) {
    m_hints->setText(hints);
}

} // namespace rightwell
