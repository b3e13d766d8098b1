#pragma once

#include "history/games_table.h"

class QLabel;

namespace rightwell {

/// The sessions, each beside the ten before it, and under them the chosen one's games.
class SessionsView : public QWidget {
    Q_OBJECT

public:
    SessionsView();

    /// The games must stay valid until the next call.
    void setGames(const Games& games, bool withCutShort);
    GamesTable& gamesTable() { return *m_games; }

private:
    struct Session {
        Games games;
        Summary summary;
    };

    QList<Column> columns() const;
    /// The games of the ten sessions before one, taken together.
    Summary tenBefore(int row) const;

    std::vector<Session> m_sessions;
    bool m_withCutShort = false;
    Table* m_table;
    GamesTable* m_games;
    QLabel* m_comparison;
};

} // namespace rightwell
