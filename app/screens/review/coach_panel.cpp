#include "screens/review/coach_panel.h"

#include "board/position_picture.h"
#include "coaching/grading.h"
#include "games/identity.h"
#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace rightwell {

CoachPanel::CoachPanel() : m_card(theme::richLabel()) {
    m_card->setProperty("role", "card");
    m_card->setAlignment(Qt::AlignTop);
    m_card->setMargin(6);
    auto* buttons = new QGridLayout;
    const auto add = [&](const QString& text, const QString& help, auto signal) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::NoFocus); // each has a key
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    };
    add(tr("Next mistake"), tr("M, or Select on a pad. Shift+M goes back."),
        &CoachPanel::mistakeWanted);
    add(tr("Show me"), tr("S: the coach plays on from this piece."), &CoachPanel::showingWanted);
    add(tr("Analyse"), tr("A: the best placements of this piece, and any that you care to try."),
        &CoachPanel::analysisWanted);
    add(tr("Find the better move"), tr("F: try each of this game's mistakes again, with no clock."),
        &CoachPanel::quizWanted);
    m_progressShown.setInterval(200);
    connect(&m_progressShown, &QTimer::timeout, this,
            [this] { m_card->setText(remarkOn(nullptr)); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_card);
    layout->addLayout(buttons);
}

void CoachPanel::setGame(const GameRecord& record, coach::Hands hands) {
    m_grading.cancel();
    m_progressShown.stop();
    m_game = {};
    setVisible(record.entry.source != Source::Coach &&
               (record.file.format == GameFile::Format::Ngf ||
                isCoachable(replayFrom(record.file.bytes).setup)));
    if (isHidden())
        return;
    if (m_kept && m_kept->entry == record.entry && m_kept->hands == hands) {
        take(m_kept->game);
        return;
    }
    m_pieces = record.figures.pieces;
    m_piecesGraded = std::make_shared<std::atomic<int>>();
    m_progressShown.start();
    m_grading.start(
        [record, hands, count = m_piecesGraded](const LatestJob::Cancelled& cancelled) {
            return graded(
                record, hands,
                [&] {
                    ++*count;
                    return cancelled();
                },
                Cores::All);
        },
        [this, entry = record.entry, hands](const GradedGame& game) {
            m_kept = Kept{entry, hands, game};
            take(game);
        },
        [this](const QString&) {
            m_progressShown.stop();
            hide();
        });
}

void CoachPanel::take(const GradedGame& game) {
    m_progressShown.stop();
    m_game = game;
    findLongestRemarks();
    fitCard();
    emit gradesChanged();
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
    fitCard();
}

void CoachPanel::fitCard() {
    // Room for the tallest remark, so that nothing below it moves from piece to piece.
    const QString shown = m_card->text();
    m_card->setMinimumHeight(0);
    m_card->setMaximumHeight(QWIDGETSIZE_MAX);
    int height = m_card->fontMetrics().lineSpacing() * 5 + 2 * m_card->margin();
    for (const QString& remark : m_longestRemarks) {
        m_card->setText(remark);
        height = std::max(height, m_card->heightForWidth(width()));
    }
    m_card->setText(shown);
    m_card->setFixedHeight(height);
}

void CoachPanel::findLongestRemarks() {
    constexpr qsizetype enough = 8;
    m_longestRemarks.clear();
    for (const coach::Grade& grade : m_game.grades) {
        if (grade.mark > coach::Mark::Good)
            m_longestRemarks << remarkOn(&grade);
    }
    std::ranges::sort(m_longestRemarks, std::greater{}, &QString::size);
    m_longestRemarks = m_longestRemarks.mid(0, enough);
}

QString CoachPanel::remarkOn(const coach::Grade* grade) const {
    if (!m_game.summary.graded)
        return theme::coloured(
            theme::dim, tr("The coach is looking… %1")
                            .arg(Words::percent(
                                std::min(*m_piecesGraded / double(std::max(m_pieces, 1)), 1.0))));
    const auto wholeGame = [this] {
        return theme::coloured(theme::dim, CoachWords::accuracy(m_game.summary, m_game.hands));
    };
    if (!grade)
        return tr("This piece has no grade.").toHtmlEscaped() + "<br>" + wholeGame();
    const QString headline =
        "<b>" + theme::coloured(colourOf(grade->mark), CoachWords::headline(*grade)) + "</b><br>";
    if (grade->mark == coach::Mark::Best)
        return headline + wholeGame();
    return headline + CoachWords::explanation(*grade).toHtmlEscaped() + "<br>" +
           legendOf(tr("played"), CoachWords::legendOf(*grade));
}

const coach::Grade* CoachPanel::showPiece(int piece) {
    const coach::Grade* grade = gradeOf(piece);
    m_card->setText(remarkOn(grade));
    return grade;
}

} // namespace rightwell
