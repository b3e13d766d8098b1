#include "screens/history/sessions_view.h"

#include "screens/history/headlines.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QVBoxLayout>

namespace rightwell {
namespace {

QString survivalOf(const Summary& summary) {
    return summary.judged > 0
               ? SessionsView::tr("%1 of %2").arg(summary.survived).arg(summary.judged)
               : Words::absent();
}

} // namespace

std::vector<const SessionsView::Session*> SessionsView::sessionsBefore(int row) const {
    const auto mine = [this](int session) { return m_sessions[session].games.front()->mine; };
    std::vector<const Session*> before;
    for (int earlier = row - 1; earlier >= 0 && before.size() < 10; --earlier) {
        if (mine(earlier) == mine(row))
            before.push_back(&m_sessions[earlier]);
    }
    return before;
}

Summary SessionsView::tenBefore(int row) const {
    Games games;
    for (const Session* session : sessionsBefore(row))
        games.insert(games.end(), session->games.begin(), session->games.end());
    return m_selection.summary(games);
}

QList<Column> SessionsView::columns() const {
    const auto figure = [this](const QString& title, auto of) {
        const auto value = [this, of](int row) {
            return std::optional<double>(of(m_sessions[row].summary));
        };
        return Column{title, [value](int row) { return Words::rounded(value(row)); },
                      [value](int row) { return value(row).value_or(-1); }};
    };
    const auto change = [this](int row) -> std::optional<std::int64_t> {
        const auto now = m_sessions[row].summary.median;
        const auto before = tenBefore(row).median;
        return now && before ? std::optional<std::int64_t>(std::llround(*now - *before))
                             : std::nullopt;
    };
    return {
        {tr("Session"), [this](int row) { return Words::dateOf(*m_sessions[row].games.front()); },
         [](int row) { return double(row); }},
        figure(tr("Games"), std::mem_fn(&Summary::games)),
        figure(tr("Best"), std::mem_fn(&Summary::best)),
        figure(tr("Median"), std::mem_fn(&Summary::median)),
        figure(tr("Mean"), std::mem_fn(&Summary::mean)),
        {tr("Median vs. last ten"), [change](int row) { return Words::signedNumber(change(row)); },
         [change](int row) { return double(change(row).value_or(0)); }},
        figure(tr("Maxouts"), std::mem_fn(&Summary::maxouts)),
        {tr("Survived"), [this](int row) { return survivalOf(m_sessions[row].summary); },
         [this](int row) {
             return m_sessions[row].summary.survived /
                    std::max(double(m_sessions[row].summary.judged), 1.0);
         }},
    };
}

SessionsView::SessionsView()
    : m_table(new Table(tr("Sessions"))), m_games(new GamesTable), m_deaths(theme::label()),
      m_comparison(theme::label({}, "hint")) {
    m_table->rows().setColumns(columns());
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_deaths);
    layout->addWidget(m_comparison);
    layout->addWidget(m_games, 1);
    m_games->putBelow(m_table);
    setFocusProxy(m_table);
    connect(m_table, &Table::opened, m_games, qOverload<>(&QWidget::setFocus));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QList<int> rows = m_table->selectedSourceRows();
        if (rows.isEmpty())
            return;
        m_chosen = m_sessions[rows.first()].games.front()->id;
        m_games->setGames({m_sessions[rows.first()].games, m_selection.games.logbook});
        const QString deaths = Headlines::deathsIn(m_sessions[rows.first()].games);
        m_deaths->setText(tr("What ended its games: %1.").arg(deaths));
        m_deaths->setVisible(!deaths.isEmpty());
        const Summary before = tenBefore(rows.first());
        const int sessions = int(sessionsBefore(rows.first()).size());
        m_comparison->setText(
            sessions == 0 ? tr("There is no earlier session to compare this one with. A gap of "
                               "more than two hours begins a new one.")
                          : tr("The %n session(s) before: %1, best %2, median %3, mean %4, "
                               "survived %5.",
                               nullptr, sessions)
                                .arg(tr("%Ln game(s)", nullptr, before.games),
                                     Words::number(before.best), Words::rounded(before.median),
                                     Words::rounded(before.mean), survivalOf(before)));
        if (m_selection.fullGamesOnly)
            m_comparison->setText(m_comparison->text() + ' ' +
                                  tr("Scores are of full games; choose a drill to see its own."));
    });
}

Games SessionsView::chosenGames() const {
    const QList<int> rows = m_table->selectedSourceRows();
    return rows.isEmpty() ? Games() : m_sessions[rows.first()].games;
}

void SessionsView::setSelection(const Selection& selection) {
    const int chosen = std::max(m_table->currentIndex().row(), 0);
    m_selection = selection;
    m_sessions.clear();
    QHash<int, std::size_t> rowOfSession;
    for (const LoggedGame* game : selection.games) {
        if (!game->isGame())
            continue;
        if (!rowOfSession.contains(game->session)) {
            rowOfSession[game->session] = m_sessions.size();
            m_sessions.emplace_back();
        }
        m_sessions[rowOfSession[game->session]].games.push_back(game);
    }
    for (Session& session : m_sessions)
        session.summary = selection.summary(session.games);
    m_table->rows().reset(int(m_sessions.size()));
    m_deaths->hide();
    m_comparison->clear();
    const auto kept = std::ranges::find(
        m_sessions, m_chosen, [](const Session& session) { return session.games.front()->id; });
    if (m_sessions.empty())
        m_games->setGames({});
    else if (kept != m_sessions.end())
        m_table->selectRow(m_table->rows().tableRow(int(kept - m_sessions.begin())));
    else
        m_table->selectRow(std::min(chosen, int(m_sessions.size()) - 1));
}

} // namespace rightwell
