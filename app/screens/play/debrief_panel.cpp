#include "screens/play/debrief_panel.h"

#include "board/position_picture.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>

#include <numeric>

namespace rightwell {

/// Each side of the transition: its accuracy, and the stack's height piece by piece.
class DebriefPanel::Phases : public QWidget {
public:
    void setPhases(const QList<DebriefCard::Phase>& phases) {
        m_phases = phases;
        updateGeometry();
        update();
    }
    QSize minimumSizeHint() const override { return {0, rowHeight() * int(m_phases.size())}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int line = fontMetrics().height();
        for (int i = 0; i < m_phases.size(); ++i) {
            const DebriefCard::Phase& phase = m_phases[i];
            const QRect row(0, i * rowHeight(), width(), rowHeight() - line / 3);
            const QRect words(row.topLeft(), QSize(width() * 3 / 5, row.height()));
            painter.setPen(theme::dim);
            painter.drawText(words, Qt::AlignTop, phase.name);
            painter.setPen(theme::text);
            const double mean = std::reduce(phase.heights.begin(), phase.heights.end()) /
                                double(phase.heights.size());
            QString figures = DebriefPanel::tr("%1 rows high").arg(Words::rounded(mean, 1));
            if (phase.accuracy)
                figures = DebriefPanel::tr("%1 accurate").arg(Words::percent(phase.accuracy)) +
                          QStringLiteral(" · ") + figures;
            painter.drawText(row, Qt::AlignBottom, figures);
            paintHeights(painter, QRectF(row.adjusted(width() * 3 / 4, 0, 0, 0)), phase.heights);
        }
    }

private:
    int rowHeight() const { return fontMetrics().height() * 5 / 2; }

    static void paintHeights(QPainter& painter, const QRectF& area,
                             const std::vector<int>& heights) {
        constexpr int mostBars = 16;
        constexpr int tall = 10;
        painter.fillRect(area, theme::background);
        const int count = int(heights.size());
        const int bars = std::min(count, mostBars);
        for (int bar = 0; bar < bars; ++bar) {
            const int height = *std::max_element(heights.begin() + bar * count / bars,
                                                 heights.begin() + (bar + 1) * count / bars);
            const double up = area.height() * height / Well::rows;
            painter.fillRect(QRectF(area.left() + area.width() * bar / bars, area.bottom() - up,
                                    area.width() / bars - 1, up),
                             height > tall ? theme::behind : theme::dim);
        }
    }

    QList<DebriefCard::Phase> m_phases;
};

DebriefPanel::DebriefPanel(const Settings& settings)
    : m_settings(settings), m_title(theme::richLabel()), m_sentence(theme::label()),
      m_board(new QLabel), m_lesson(theme::richLabel()), m_howOften(theme::label()),
      m_phases(new Phases) {
    setProperty("role", "card");
    m_board->setAccessibleName(tr("The turning point"));
    m_lesson->setAlignment(Qt::AlignTop);
    m_howOften->setStyleSheet("font-weight: bold; color: " + theme::accent.name());
    auto* spot = new QHBoxLayout;
    spot->addWidget(m_board, 0, Qt::AlignTop);
    spot->addWidget(m_lesson, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_sentence);
    layout->addLayout(spot);
    layout->addWidget(m_howOften);
    layout->addStretch(1);
    layout->addWidget(m_phases);
}

void DebriefPanel::setCard(const DebriefCard& card) {
    m_card = card;
    m_title->setText(card.sentence.isEmpty() ? theme::coloured(theme::dim, card.title)
                                             : theme::heading(card.title));
    m_sentence->setText(card.sentence);
    const QString legend = legendOf(tr("played"), card.betterFor).replace("&nbsp; ", "<br>");
    m_lesson->setText(card.board ? legend + "<p>" + card.lesson.toHtmlEscaped() + "</p><p>" +
                                       card.rule.toHtmlEscaped() + "</p>"
                                 : QString());
    m_howOften->setText(card.howOften);
    m_phases->setPhases(card.phases);
    drawBoard();
}

void DebriefPanel::drawBoard() {
    m_board->setVisible(m_card.board.has_value());
    if (!m_card.board)
        return;
    constexpr int rows = 13;
    const Look look = lookOf(m_settings, RuleSet::Nes, m_card.region, m_card.board->level);
    m_board->setPixmap(positionPicture(*m_card.board, look, rows,
                                       std::max(std::min(width() / 19, height() / 32), 4),
                                       devicePixelRatioF()));
}

void DebriefPanel::resizeEvent(QResizeEvent* /*event*/) {
    drawBoard();
}

} // namespace rightwell
