#include "history/history_page.h"

#include "history/sessions_view.h"
#include "look/theme.h"

#include <QVBoxLayout>

namespace rightwell {

HistoryPage::HistoryPage(Services& services)
    : m_services(services),
      m_empty(theme::label(
          tr("Every game and drill attempt that you play will appear here, grouped into sessions."),
          "hint")),
      m_sessions(new SessionsView) {
    m_empty->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    layout->addWidget(m_sessions);
    setFocusProxy(m_sessions);
    connect(&services.history, &History::changed, this, &HistoryPage::refresh);
}

void HistoryPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPage::refresh() {
    // A hidden page does no work while a game is on, and keeps no pointers into the old contents.
    Games games;
    if (isVisible()) {
        for (const LoggedGame& game : m_services.history.logbook().games())
            games.push_back(&game);
    }
    m_sessions->setGames(games, false);
    m_sessions->setVisible(!games.empty());
    m_empty->setVisible(games.empty());
}

} // namespace rightwell
