#include "results/outcome_card.h"

#include "board/button_lane.h"
#include "text/words.h"
#include "widgets/theme.h"

namespace rightwell {
namespace {

/// The buttons of each frame up to the lock, and on to any press that came just too late.
std::vector<Buttons> buttonsOf(const coach::Handling& handling) {
    std::vector<Buttons> inputs = handling.inputs;
    for (int spare = coach::Handling::framesAfterLock;
         spare > 0 && inputs.size() > 1 && !inputs.back().without(inputs.rbegin()[1]).any();
         --spare)
        inputs.pop_back();
    return inputs;
}

} // namespace

OutcomeCard::Outcome OutcomeCard::Outcome::of(const QString& name, const coach::Study& study,
                                              const coach::Choice& choice, bool isAdvice) {
    const coach::Aftermath after = coach::Aftermath::of(study, choice);
    const coach::Grade& grade = choice.grade;
    Outcome outcome{name, isAdvice, after.view, {}, choice.inputs.value_or(std::vector<Buttons>())};
    if (isAdvice)
        std::swap(outcome.view.crossed, outcome.view.advice);
    const bool wasPlayed =
        !isAdvice && study.wasPlayed && grade.played == study.turn.played.position;
    if (wasPlayed)
        outcome.inputs =
            study.turn.handling ? buttonsOf(*study.turn.handling) : std::vector<Buttons>();

    QStringList& facts = outcome.facts;
    facts << tr("Danger %1").arg(Words::chance(grade.danger));
    if (choice.topsOut)
        facts << tr("Tops out");
    else
        facts << (after.holes == 0 ? tr("No new hole")
                                   : tr("%n new hole(s)", nullptr, after.holes));
    const int lines = grade.cleared + choice.followUpClears;
    if (grade.cleared == 4 || choice.followUpClears == 4)
        facts << tr("A Tetris");
    else if (lines > 0)
        facts << tr("Burns %n line(s)", nullptr, lines);
    else if (after.isTetrisReady)
        facts << tr("Ready for a Tetris");
    if (!wasPlayed && !choice.inputs)
        facts << tr("Out of reach");
    else if (const int percent = qRound(100 * choice.missChance); !wasPlayed && percent > 0)
        facts << tr("Missed %1 of the time").arg(Words::percent(choice.missChance));
    return outcome;
}

OutcomeCard::OutcomeCard() {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void OutcomeCard::show(OutcomeCard& first, const std::optional<Outcome>& ofFirst,
                       OutcomeCard& second, const std::optional<Outcome>& ofSecond) {
    first.m_outcome = ofFirst.value_or(Outcome{});
    second.m_outcome = ofSecond.value_or(Outcome{});
    first.setVisible(ofFirst.has_value());
    second.setVisible(ofSecond.has_value());
    const QList<View> both{ofFirst.value_or(second.m_outcome).view,
                           ofSecond.value_or(first.m_outcome).view};
    // On a slow level, the wait after the last press would leave no room for the presses.
    const auto framesOf = [](const std::vector<Buttons>& inputs) {
        const auto last = std::find_if(inputs.rbegin(), inputs.rend(), std::mem_fn(&Buttons::any));
        return int(std::min(std::ssize(inputs), inputs.rend() - last + 30));
    };
    const int frames =
        std::max({30, framesOf(first.m_outcome.inputs), framesOf(second.m_outcome.inputs)});
    for (OutcomeCard* card : {&first, &second}) {
        card->m_both = both;
        card->m_frames = frames;
        card->setAccessibleName(card->m_outcome.name);
        card->setAccessibleDescription(card->m_outcome.facts.join(", "));
        card->update();
    }
}

void OutcomeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintCard(painter, rect());
    const int line = fontMetrics().height();
    const QColor colour = m_outcome.isAdvice ? theme::accent : theme::behind;
    QRect inside = rect().adjusted(theme::gap, theme::gap, -theme::gap, -theme::gap);
    const QRect lane(inside.left(), inside.bottom() - line * 7 / 4, inside.width(), line * 7 / 4);
    inside.setBottom(lane.top() - line - theme::tight);
    painter.setPen(theme::dim);
    painter.setFont(theme::fontOf(theme::Type::Caps, font()));
    if (!m_outcome.inputs.empty()) {
        painter.drawText(lane.translated(0, -line), Qt::AlignTop,
                         tr("Buttons over %n frame(s)", nullptr, m_frames));
        painter.setFont(font());
        paintButtonLane(painter, lane, m_outcome.inputs, m_frames, colour);
    }
    const QRect room(inside.topLeft(), QSize(inside.width() * 11 / 20, inside.height()));
    const int rowsThatFit = std::clamp(room.height() * Well::columns / room.width(), 8, Well::rows);
    const QRect board =
        paintSketch(painter, room, m_outcome.view, RowRange::around(m_both, rowsThatFit));
    QRect words = inside.adjusted(board.width() + theme::gap, 0, theme::gap / 2, line);
    const auto write = [&](const QFont& type, const QColor& ink, const QString& text, int after) {
        QRect taken;
        painter.setFont(type);
        painter.setPen(ink);
        painter.drawText(words, Qt::TextWordWrap, text, &taken);
        words.setTop(taken.bottom() + after);
    };
    write(theme::fontOf(theme::Type::Large, font()), colour, m_outcome.name, 1);
    if (m_outcome.view.ghost)
        write(font(), theme::dim, tr("after the next piece"), line / 2);
    for (const QString& fact : std::as_const(m_outcome.facts))
        write(font(), theme::text, fact, line / 4);
}

} // namespace rightwell
