#include "screens/history/qualifier_page.h"

#include "logbook/trends.h"
#include "text/debrief_words.h"
#include "text/qualifier_words.h"
#include "text/words.h"
#include "widgets/page_buttons.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace rightwell {
namespace {

double deadShareOf(const Qualifier& qualifier) {
    double played = 0;
    for (const LoggedGame* game : qualifier.games)
        played += double(game->duration);
    return double(qualifier.result.deadTime) / std::max(played, 1.0);
}

} // namespace

QList<Column> QualifierPage::columnsOf(const std::vector<Qualifier>& qualifiers) {
    using Row = const Qualifier&;
    const auto by = [&qualifiers](auto of) {
        return [&qualifiers, of](int row) { return of(qualifiers[row]); };
    };
    return {{tr("Date"), by([](Row q) { return Words::dateTime(q.terms.startedAt); }),
             by([](Row q) { return double(q.terms.startedAt); })},
            {tr("Clock"), by([](Row q) {
                 return (q.terms.completed ? tr("%1 min") : tr("%1 min, left early"))
                     .arg(q.terms.minutes);
             }),
             by([](Row q) { return double(q.terms.minutes); })},
            {tr("Games"), by([](Row q) { return Words::number(q.result.games); }),
             by([](Row q) { return double(q.result.games); })},
            {tr("Best"), by([](Row q) { return Words::number(q.result.best); }),
             by([](Row q) { return double(q.result.best); })},
            {tr("Dead games"), by([](Row q) {
                 return Words::duration(q.result.deadTime) + QStringLiteral(" · ") +
                        Words::percent(deadShareOf(q));
             }),
             by(deadShareOf)},
            {tr("Result"), by([](Row q) { return QualifierWords::of(q.terms, q.result); })}};
}

QList<Column> QualifierPage::gameColumns() const {
    using Game = const LoggedGame&;
    const auto by = [this](auto of) {
        return [this, of](int row) { return of(*m_shown.games[row]); };
    };
    const auto counts = [this](int row) {
        const std::int64_t points = m_shown.terms.pointsFor(m_shown.games[row]->score);
        if (m_shown.terms.format == QualifierFormat::Points && points > 0)
            return tr("%n point(s)", nullptr, int(points));
        return m_shown.result.counts[row] ? tr("counts") : QString();
    };
    return {{tr("Game"), [](int row) { return Words::number(row + 1); },
             [](int row) { return double(-row); }},
            {tr("Score"), by([](Game g) { return Words::number(g.score); }),
             by([](Game g) { return double(g.score); })},
            {tr("Lines"), by([](Game g) { return Words::number(g.lines); }),
             by([](Game g) { return double(g.lines); })},
            {tr("Time"), by([](Game g) { return Words::duration(g.duration); }),
             by([](Game g) { return double(g.duration); })},
            {tr("Result"), counts},
            {tr("Cause"), by([](Game g) { return DebriefWords::of(g.death()); })}};
}

QualifierPage::QualifierPage(History& history, const Controls& controls)
    : m_history(history), m_title(theme::richLabel()), m_details(theme::label()),
      m_games(new Table(tr("The qualifier's games"))), m_others(new Table(tr("All qualifiers"))) {
    m_games->rows().setColumns(gameColumns());
    m_others->rows().setColumns(columnsOf(m_all));
    m_others->putBelow(m_games);
    auto* buttons = new PageButtons(controls);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(buttons);
    QLabel* hint =
        theme::label(tr("Enter opens a game in Review, or shows another qualifier."), "hint");
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bottom->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + theme::margin);
    layout->addWidget(m_title);
    layout->addWidget(m_details);
    layout->addWidget(m_games, 2);
    layout->addWidget(theme::label(tr("All qualifiers"), "hint"));
    layout->addWidget(m_others, 1);
    layout->addLayout(bottom);
    setFocusProxy(m_games);
    connect(&buttons->back(), &QPushButton::clicked, this, &QualifierPage::closed);
    connect(m_games, &Table::opened, this,
            [this](int row) { emit gameOpened(m_shown.games[row]->id); });
    connect(m_others, &Table::opened, this, [this](int row) { open(m_all[row].terms.startedAt); });
    // The last game may still be on its way into the history.
    connect(&history, &History::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void QualifierPage::open(std::int64_t startedAt) {
    m_startedAt = startedAt;
    refresh();
    m_games->selectRow(0);
    m_games->setFocus();
}

QString QualifierPage::deadTimeText() const {
    QString text =
        tr("Games that did not count took %1, or %2 of your play.")
            .arg(Words::duration(m_shown.result.deadTime), Words::percent(deadShareOf(m_shown)));
    std::vector<double> earlier;
    for (const Qualifier& other : m_all) {
        if (other.terms.startedAt < m_startedAt && other.terms.format == m_shown.terms.format)
            earlier.push_back(deadShareOf(other));
    }
    if (!earlier.empty())
        text += ' ' + tr("In earlier qualifiers of this kind, the median was %1.")
                          .arg(Words::percent(medianOf(earlier)));
    return text;
}

void QualifierPage::refresh() {
    const int row = m_games->currentIndex().row();
    const Selection all(m_history.logbook(), {});
    m_all = qualifiersOf(all.games, m_history.contents().qualifiers);
    m_logbook = all.games.logbook;
    const auto found = std::ranges::find(m_all, m_startedAt,
                                         [](const Qualifier& one) { return one.terms.startedAt; });
    m_shown = found == m_all.end() ? Qualifier{} : *found;
    m_games->rows().reset(int(m_shown.games.size()));
    m_others->rows().reset(int(m_all.size()));
    m_games->selectRow(std::max(row, 0));
    const bool isKnown = found != m_all.end();
    m_title->setText(theme::heading(isKnown ? QualifierWords::of(m_shown.terms, m_shown.result)
                                            : tr("This qualifier has no game")));
    m_details->setText(isKnown ? Words::dateTime(m_startedAt) + ". " +
                                     QualifierWords::rulesOf(m_shown.terms) + '\n' + deadTimeText()
                               : QString());
}

void QualifierPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        event->ignore();
}

} // namespace rightwell
