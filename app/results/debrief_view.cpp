#include "results/debrief_view.h"

#include "board/sketch.h"
#include "coaching/course.h"
#include "results/ending_view.h"
#include "results/result_buttons.h"
#include "text/words.h"
#include "widgets/figure_table.h"
#include "widgets/glossary_links.h"
#include "widgets/sparkline.h"
#include "widgets/theme.h"

#include <QPushButton>

namespace rightwell {
namespace {

constexpr double highDanger = 0.3;

} // namespace

class DebriefView::StepCard : public QFrame {
public:
    StepCard()
        : m_board(new Sketch), m_dangerName(theme::label(DebriefView::tr("Danger"), "caps")),
          m_danger(theme::label({}, "large")), m_what(theme::label({}, "strong")),
          m_when(theme::label({}, "hint")) {
        m_danger->setTextFormat(Qt::RichText);
        auto* danger = new QHBoxLayout;
        for (QLabel* part : {m_dangerName, m_danger}) {
            part->setWordWrap(false);
            danger->addWidget(part, int(part == m_dangerName));
        }
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(theme::tight);
        layout->addLayout(danger);
        layout->addWidget(m_board, 1);
        layout->addWidget(m_what);
        layout->addWidget(m_when);
    }

    void setStep(const DebriefCard::Step& step) {
        theme::setRole(*this, step.isSpot ? "marked-card" : "card");
        m_board->setView(step.board);
        m_dangerName->setVisible(step.danger.has_value());
        m_danger->setText(step.danger ? theme::coloured(step.danger < highDanger && !step.isSpot
                                                            ? theme::ahead
                                                            : theme::behind,
                                                        Words::chance(*step.danger))
                                      : QStringLiteral("&nbsp;"));
        m_what->setText(step.what);
        m_when->setText(step.when);
    }

private:
    Sketch* m_board;
    QLabel* m_dangerName;
    QLabel* m_danger;
    QLabel* m_what;
    QLabel* m_when;
};

/// A game's figures, and how its danger went.
class DebriefView::FiguresCard : public QFrame {
public:
    FiguresCard()
        : m_figures(theme::richLabel()), m_dangerName(theme::label({}, "caps")),
          m_danger(new Sparkline(theme::behind, highDanger)) {
        setProperty("role", "card");
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_figures);
        layout->addStretch();
        layout->addSpacing(theme::gap);
        layout->addWidget(m_dangerName);
        layout->addWidget(m_danger, 1);
    }

    void setContent(const QList<Report::Line>& lines, const DebriefCard& card) {
        const Points& danger = card.danger;
        m_figures->setText(gridOf(lines.mid(0, 1) + card.figures, 3, "x-large") +
                           gridOf(lines.mid(1), 3, "medium"));
        m_danger->setPoints(danger);
        m_dangerName->setVisible(!m_danger->isHidden());
        if (!danger.empty())
            m_dangerName->setText(DebriefView::tr("Danger, piece by piece, from 0 to %1")
                                      .arg(Words::percent(std::max(
                                          std::ranges::max(danger, {}, &Point::y).y, highDanger))));
    }

private:
    QLabel* m_figures;
    QLabel* m_dangerName;
    Sparkline* m_danger;
};

DebriefView::DebriefView(const Controls& controls)
    : m_board(new Sketch), m_legend(theme::richLabel()), m_ending(theme::label({}, "caps")),
      m_headline(theme::label({}, "title")), m_praise(theme::label({}, "large")),
      m_sentence(explainedLabel()), m_celebration(new EndingView), m_figures(new FiguresCard),
      m_nextTime(theme::card()), m_rule(theme::label({}, "large")),
      m_lesson(explainedLabel("hint")), m_toLesson(new QPushButton(tr("Lesson"))),
      m_session(theme::richLabel()),
      m_buttons(new ResultButtons(controls, QBoxLayout::LeftToRight)) {
    setAutoFillBackground(true);
    m_board->setAccessibleName(tr("The turning point"));
    auto* left = new QVBoxLayout;
    left->addWidget(m_board, 1);
    left->addWidget(m_legend);

    auto* strip = new QHBoxLayout;
    for (StepCard*& step : m_steps)
        strip->addWidget(step = new StepCard, 1);
    m_celebration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    strip->addWidget(m_celebration, 2);
    strip->addWidget(m_figures, 3);
    m_toLesson->setAutoDefault(true); // so that Enter presses it
    connect(m_toLesson, &QPushButton::clicked, this,
            [this] { emit lessonWanted(lessonFor(m_habit)); });
    auto* advice = new QVBoxLayout;
    auto* nextTime = new QHBoxLayout(m_nextTime);
    nextTime->addLayout(advice, 1);
    nextTime->addWidget(m_toLesson);
    advice->setSpacing(theme::tight);
    for (QLabel* part : {theme::label(tr("Next time"), "caps"), m_rule, m_lesson})
        advice->addWidget(part);
    auto* words = new QVBoxLayout;
    words->setSpacing(theme::tight);
    for (QLabel* part : {m_ending, m_headline, m_praise, m_sentence})
        words->addWidget(part);
    auto* right = new QVBoxLayout;
    right->addLayout(words);
    right->addLayout(strip, 1);
    right->addWidget(m_nextTime);
    right->addWidget(m_session);
    right->addWidget(m_buttons);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    layout->setSpacing(theme::margin);
    layout->addLayout(left, 27);
    layout->addLayout(right, 73);
    for (QLayout* part : std::initializer_list<QLayout*>{left, right, strip})
        part->setSpacing(theme::gap);
}

bool DebriefView::suits(const Result& result) {
    return result.debrief && result.debrief->board;
}

/// The marks differ in shape as well as in colour.
QString DebriefView::setSoFar(const std::vector<std::optional<bool>>& set) {
    QString marks = set.empty() ? QString() : theme::coloured(theme::dim, tr("This set:") + ' ');
    for (const std::optional<bool> survived : set) {
        marks += !survived   ? theme::coloured(theme::dim, QStringLiteral("○"))
                 : *survived ? theme::coloured(theme::ahead, QStringLiteral("●"))
                             : theme::coloured(theme::behind, QStringLiteral("✕"));
        marks += ' ';
    }
    return set.empty() ? marks : marks + "&nbsp;&nbsp;";
}

void DebriefView::setResult(const Result& result, bool isAnimated) {
    const DebriefCard card = result.debrief.value_or(DebriefCard{});
    const Verdict& verdict = result.verdict;
    const View board = card.board.value_or(View{});
    m_board->setView(board, isAnimated ? card.fall : std::vector<PieceCells>());
    m_legend->setText(board.crossed ? sketchLegend(tr("played"), card.betterFor) : QString());
    const bool celebrates = verdict.celebrates || !verdict.praise.isEmpty();
    QStringList lead{celebrates || card.title.isEmpty() ? card.drill : verdict.title};
    if (!verdict.lines.isEmpty())
        lead << verdict.lines.front().label + ' ' + verdict.lines.front().value;
    m_ending->setText(lead.join(QStringLiteral(" · ")));
    m_headline->setText(verdict.celebrates || card.title.isEmpty() ? verdict.title : card.title);
    theme::setRole(*m_headline, verdict.celebrates ? "cheer" : "title");
    m_praise->setText(verdict.praise);
    m_praise->setVisible(!verdict.praise.isEmpty());
    m_sentence->setText(withGlossaryLinks(verdict.celebrates ? card.whole : card.sentence));
    setStrip(result, isAnimated);
    m_rule->setText(card.rule);
    m_habit = card.habit;
    m_toLesson->setVisible(m_habit != Habit::None);
    m_lesson->setText(withGlossaryLinks(card.lesson));
    m_lesson->setVisible(!card.lesson.isEmpty());
    m_nextTime->setVisible(!card.rule.isEmpty());
    m_session->setText(setSoFar(result.set) +
                       theme::coloured(theme::dim, verdict.session + ' ' + card.howOften));
    m_buttons->setResult(result);
}

/// A success is celebrated, even if the game was lost in the end.
void DebriefView::setStrip(const Result& result, bool isAnimated) {
    const DebriefCard card = result.debrief.value_or(DebriefCard{});
    const Verdict& verdict = result.verdict;
    const bool showsPassage = !verdict.celebrates && !card.passage.isEmpty();
    for (qsizetype i = 0; i < std::ssize(m_steps); ++i) {
        if (i < card.passage.size())
            m_steps[i]->setStep(card.passage[i]);
        m_steps[i]->setVisible(showsPassage && i < card.passage.size());
    }
    m_figures->setContent(verdict.lines, card);
    m_figures->setVisible(!showsPassage || card.passage.size() == 1);
    EndingView::Show show;
    if (!showsPassage)
        show = {verdict.ending, verdict.celebrates, verdict.lines.value(0).value};
    if (isHidden() || show != m_celebration->shown())
        m_celebration->play(show, isAnimated);
}

} // namespace rightwell
