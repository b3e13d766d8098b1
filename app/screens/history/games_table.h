#pragma once

#include "logbook/logbook.h"
#include "screens/history/table_model.h"

namespace rightwell {

/// History's table of games, one row each.
class GamesTable : public Table {
    Q_OBJECT

public:
    GamesTable();

    /// The selection is kept where it can be.
    void setGames(HeldGames games);
    Games selectedGames() const;

signals:
    void gameOpened(qint64 id);

private:
    QList<Column> columns() const;

    HeldGames m_games;
    std::int64_t m_chosen = 0; ///< The id of the game that was selected last.
};

} // namespace rightwell
