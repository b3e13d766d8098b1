#include "screens/review/coach_panel.h"

#include "coaching/grading.h"
#include "games/identity.h"
#include "text/coach_words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rightwell {

QColor colourOf(coach::Mark mark) {
    return mark <= coach::Mark::Good         ? theme::ahead
           : mark == coach::Mark::Inaccuracy ? theme::accent
                                             : theme::behind;
}

CoachPanel::CoachPanel() : m_card(theme::richLabel()) {
    m_card->setProperty("role", "card");
    m_card->setAlignment(Qt::AlignTop);
    m_card->setMargin(6);
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& help, auto signal) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::NoFocus); // each has a key
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    add(tr("Next mistake"), tr("M, or Select on a pad. Shift+M goes back."),
        &CoachPanel::mistakeWanted);
    add(tr("Show me"), tr("S: the coach plays on from this piece."), &CoachPanel::showingWanted);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_card);
    layout->addLayout(buttons);
}

void CoachPanel::setGame(const GameRecord& record, coach::Hands hands) {
    m_grading.cancel();
    m_game = {};
    setVisible(record.entry.source != Source::Coach &&
               (record.file.format == GameFile::Format::Ngf ||
                isCoachable(replayFrom(record.file.bytes).setup)));
    if (isHidden())
        return;
    m_grading.start(
        [record, hands](const LatestJob::Cancelled& cancelled) {
            return graded(record, hands, cancelled);
        },
        [this](const GradedGame& game) {
            m_game = game;
            emit gradesChanged();
        },
        [this](const QString&) { hide(); });
}

std::optional<coach::Hands> CoachPanel::hands() const {
    return m_game.summary.graded ? std::optional(m_game.hands) : std::nullopt;
}

const coach::Grade* CoachPanel::gradeOf(int piece) const {
    const auto grade = std::ranges::lower_bound(m_game.grades, piece, {}, &coach::Grade::piece);
    return grade != m_game.grades.end() && grade->piece == piece ? &*grade : nullptr;
}

std::optional<int> CoachPanel::mistakeFrom(int piece, int direction) const {
    std::optional<int> found;
    for (const coach::Grade& grade : m_game.grades) {
        if (grade.mark >= coach::Mark::Mistake &&
            (direction > 0 ? grade.piece > piece && !found : grade.piece < piece))
            found = grade.piece;
    }
    return found;
}

void CoachPanel::resizeEvent(QResizeEvent* /*event*/) {
    // Room for the longest remark, so that nothing below it moves from piece to piece.
    m_card->setFixedHeight(m_card->fontMetrics().lineSpacing() * 6 + 2 * m_card->margin());
}

const coach::Grade* CoachPanel::showPiece(int piece) {
    const auto coloured = [](const QColor& colour, const QString& text) {
        return QString("<span style='color:%1'>%2</span>").arg(colour.name(), text.toHtmlEscaped());
    };
    if (!m_game.summary.graded) {
        m_card->setText(coloured(theme::dim, tr("The coach is looking…")));
        return nullptr;
    }
    const QString whole = coloured(theme::dim, CoachWords::accuracy(m_game.summary, m_game.hands));
    const coach::Grade* grade = gradeOf(piece);
    if (!grade) {
        m_card->setText(tr("This piece has no grade.").toHtmlEscaped() + "<br>" + whole);
        return nullptr;
    }
    QString text = "<b>" + coloured(colourOf(grade->mark), CoachWords::headline(*grade)) + "</b>";
    if (grade->mark != coach::Mark::Best)
        text += "&nbsp;&nbsp; " + coloured(theme::dim, "□\u00A0" + tr("played")) + "&nbsp; " +
                coloured(theme::accent, "■\u00A0" + tr("better")) + "<br>" +
                CoachWords::explanation(*grade).toHtmlEscaped();
    m_card->setText(text + "<br>" + whole);
    return grade;
}

} // namespace rightwell
