#pragma once

#include "logbook/logbook.h"
#include "screens/history/table_model.h"

namespace rightwell {

/// A row for each game.
class GamesTable : public Table {
    Q_OBJECT

public:
    GamesTable();

    /// The games must stay valid until the next call. The selection is kept where it can be.
    void setGames(Games games);
    Games selectedGames() const;

signals:
    void gameOpened(qint64 id);

private:
    QList<Column> columns() const;

    Games m_games;
    std::vector<std::int64_t> m_ids;
    std::int64_t m_chosen = 0; ///< Outlasts the emptying of a hidden table.
};

} // namespace rightwell
