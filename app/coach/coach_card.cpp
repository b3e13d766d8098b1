#include "coach/coach_card.h"

#include "look/theme.h"
#include "text/coach_words.h"

namespace rightwell {

QColor colourOf(coach::Mark mark) {
    return mark <= coach::Mark::Good         ? theme::ahead
           : mark == coach::Mark::Inaccuracy ? theme::accent
                                             : theme::behind;
}

CoachCard::CoachCard() {
    setProperty("role", "card");
    setAccessibleName(tr("Coach"));
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignTop);
    setWordWrap(true);
    setMargin(6);
}

void CoachCard::setGame(std::optional<GradedGame> game) {
    m_game = std::move(game).value_or(GradedGame{});
}

const coach::Grade* CoachCard::showPiece(int piece) {
    const auto coloured = [](const QColor& colour, const QString& text) {
        return QString("<span style='color:%1'>%2</span>").arg(colour.name(), text.toHtmlEscaped());
    };
    if (!m_game.card.graded) {
        setText(coloured(theme::dim, tr("The coach is looking…")));
        return nullptr;
    }
    const QString whole = coloured(theme::dim, CoachWords::accuracy(m_game.card, m_game.hands));
    const auto grade = std::ranges::lower_bound(m_game.grades, piece, {}, &coach::Grade::piece);
    if (grade == m_game.grades.end() || grade->piece != piece) {
        setText(tr("This piece has no grade.").toHtmlEscaped() + "<br>" + whole);
        return nullptr;
    }
    setText("<b>" + coloured(colourOf(grade->mark), CoachWords::headline(*grade)) + "</b> " +
            CoachWords::explanation(*grade).toHtmlEscaped() + "<br>" + whole);
    return &*grade;
}

} // namespace rightwell
