#include "results/comparison_view.h"

#include "coaching/grading.h"
#include "results/handling_card.h"
#include "results/outcome_card.h"
#include "results/result_buttons.h"
#include "widgets/glossary_links.h"
#include "widgets/theme.h"

namespace rightwell {
namespace {

QWidget* sideBySide(QWidget* left, QWidget* right) {
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(left, 1);
    layout->addWidget(right, 1);
    return both;
}

} // namespace

ComparisonView::ComparisonView(const Controls& controls)
    : m_lead(theme::label({}, "caps")), m_title(theme::label({}, "title")),
      m_sentence(explainedLabel()),
      m_legend(theme::label({}, "hint")), m_outcomes{new OutcomeCard, new OutcomeCard},
      m_handlings{new HandlingCard(controls), new HandlingCard(controls)},
      m_ofTheHead(sideBySide(m_outcomes[0], m_outcomes[1])),
      m_ofTheHands(sideBySide(m_handlings[0], m_handlings[1])),
      m_buttons(new ResultButtons(controls, QBoxLayout::LeftToRight)) {
    setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    for (QWidget* part : {m_lead, m_title, m_sentence})
        layout->addWidget(part);
    layout->addSpacing(theme::tight);
    layout->addWidget(m_ofTheHead, 1);
    layout->addWidget(m_ofTheHands, 1);
    layout->addWidget(m_legend);
    layout->addWidget(m_buttons);
}

void ComparisonView::setResult(const Result& result, const TaskComparison& comparison,
                               bool isAnimated) {
    m_lead->setText(result.verdict.session);
    m_title->setText(result.verdict.title);
    theme::setRole(*m_title, result.verdict.celebrates ? "cheer" : "title");
    m_sentence->setText(withGlossaryLinks(result.verdict.lesson));
    m_ofTheHead->setVisible(!comparison.model);
    m_ofTheHands->setVisible(comparison.model.has_value());
    if (const auto& model = comparison.model) {
        m_legend->setText(tr("The outline is where the piece should go."));
        const auto lanes = HandlingCard::lanesFor(comparison.technique, comparison.task);
        const auto frames = int(std::max(comparison.own.frames.size(), model->frames.size()));
        m_handlings[0]->setContent(
            {tr("Yours"), comparison.task, comparison.own, lanes, isAnimated, frames});
        m_handlings[1]->setContent(
            {tr("How it is done"), comparison.task, *model, lanes, isAnimated, frames});
    } else {
        showOutcomes(comparison);
    }
    m_buttons->setResult(result);
}

void ComparisonView::showOutcomes(const TaskComparison& comparison) {
    coach::Advisor advisor(coachWeights(), comparison.hands);
    const coach::Study study = comparison.task.study();
    bool hasDots = false;
    bool hasLines = false;
    const auto outcomeAt = [&](const QString& name, const nes::Position& place) {
        coach::Choice choice = coach::choiceOf(study, place, advisor);
        if (!comparison.task.countsNext) {
            choice.followUp.reset();
            choice.followUpClears = 0;
        }
        OutcomeCard::Outcome outcome =
            OutcomeCard::Outcome::of(name, study, choice, comparison.task.isAnsweredBy(place));
        // The boards are the reason. A healthy board's danger and its buttons say nothing.
        outcome.facts.removeFirst();
        outcome.inputs.clear();
        if (!comparison.task.countsNext) // and nor do words that later lessons teach
            outcome.facts.clear();
        hasDots = hasDots || outcome.view.marked.any();
        hasLines = hasLines || outcome.view.clearing.any();
        return outcome;
    };
    OutcomeCard::show(*m_outcomes[0], outcomeAt(tr("Yours"), comparison.own.place()),
                      *m_outcomes[1],
                      outcomeAt(comparison.reply.isRight ? tr("Tempting, but worse") : tr("Better"),
                                comparison.other));
    QStringList legend{tr("The outline is the best place.")};
    if (comparison.task.countsNext)
        legend << tr("White is the next piece.");
    if (hasDots)
        legend << tr("A dot is a covered empty cell.");
    if (hasLines)
        legend << tr("A row with a line through it is full, and vanishes.");
    m_legend->setText(legend.join(' '));
}

} // namespace rightwell
