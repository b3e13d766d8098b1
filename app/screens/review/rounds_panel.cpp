#include "screens/review/rounds_panel.h"

#include "coaching/round_words.h"
#include "widgets/figure_table.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace rightwell {

RoundsPanel::RoundsPanel() : m_card(theme::richLabel()) {
    m_card->setProperty("role", "card");
    m_card->setMargin(8);
    m_card->setAlignment(Qt::AlignTop);
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_card);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll, 0, 0, 1, 2);
    for (const int side : {0, 1}) {
        m_steps[side] = new QPushButton(side == 0 ? tr("Round before") : tr("Next round"));
        m_steps[side]->setToolTip(tr("M, or Select on a pad. Shift+M goes back."));
        connect(m_steps[side], &QPushButton::clicked, this,
                [this, side] { stepRound(2 * side - 1); });
        m_parts[side] = new QPushButton;
        m_parts[side]->setToolTip(
            tr("%1: this game alone, with a grade for each piece.").arg(side + 1));
        connect(m_parts[side], &QPushButton::clicked, this, [this, side] { openPart(side); });
        layout->addWidget(m_steps[side], 1, side);
        layout->addWidget(m_parts[side], 2, side);
        for (QPushButton* button : {m_steps[side], m_parts[side]})
            button->setFocusPolicy(Qt::NoFocus); // each has a key
    }
}

void RoundsPanel::setMatch(const Entry& match, const std::vector<Round>& rounds) {
    m_grading.cancel();
    m_rounds.clear();
    for (const Round& round : rounds)
        m_rounds.emplace_back(round, int(m_rounds.size()) + 1, match);
    m_shown = -1;
}

void RoundsPanel::showFrame(int frame) {
    if (m_rounds.empty())
        return;
    const auto next = std::ranges::find_if(
        m_rounds, [frame](const GradedRound& round) { return round.round.firstFrame > frame; });
    const int index = std::max(int(next - m_rounds.begin()) - 1, 0);
    if (std::exchange(m_shown, index) == index)
        return;
    showRound();
    m_grading.cancel();
    if (m_rounds[index].grades[0])
        return;
    m_grading.start(
        [round = m_rounds[index]](const LatestJob::Cancelled& cancelled) {
            GradedRound graded = round;
            graded.grade(cancelled);
            return graded;
        },
        [this, index](const GradedRound& graded) {
            m_rounds[index] = graded;
            showRound();
        },
        logFailure);
}

void RoundsPanel::showRound() {
    const GradedRound& round = m_rounds[m_shown];
    const QString debrief = RoundWords::debrief(round).toHtmlEscaped().replace('\n', "<br>");
    m_card->setText("<h3>" + RoundWords::title(round).toHtmlEscaped() + "</h3><p>" + debrief +
                    "</p>" + tableOf(RoundWords::allFigures(round)));
    m_steps[0]->setEnabled(m_shown > 0);
    m_steps[1]->setEnabled(m_shown + 1 < std::ssize(m_rounds));
    for (const int seat : {0, 1}) {
        m_parts[seat]->setText(nameOfPart(seat));
        m_parts[seat]->setVisible(!nameOfPart(seat).isEmpty());
    }
}

QString RoundsPanel::nameOfPart(int seat) const {
    if (m_shown < 0 || !m_rounds[m_shown].round.parts[seat].replay)
        return {};
    return seat == 0 ? tr("Open left game") : tr("Open right game");
}

void RoundsPanel::stepRound(int direction) {
    const int index = m_shown + direction;
    if (index >= 0 && index < std::ssize(m_rounds))
        emit frameWanted(m_rounds[index].round.firstFrame);
}

void RoundsPanel::openPart(int seat) {
    if (const auto game = m_shown < 0 ? std::nullopt : m_rounds[m_shown].recordOf(seat))
        emit gameWanted(*game, m_rounds[m_shown].round.parts[1 - seat].replay);
}

} // namespace rightwell
