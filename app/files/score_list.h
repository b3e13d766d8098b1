#pragma once

#include "files/score_table.h"
#include "nes/region.h"
#include "rule_set.h"
#include "setup/message.h"

namespace rightwell {

/// What the player says of a list, and what else it needs from outside its cells.
struct ListChoices {
    /// The fields of each table's columns, in place of what the headings say. An empty entry leaves
    /// its table as it was understood.
    QList<QStringList> columns = {};
    std::optional<int> startLevel = {}; ///< Of games for which the list gives none.
    QString player = {};                ///< Whose rows to take, if it names several players.
    nes::Region region = nes::Region::Ntsc;
    std::int64_t fileTime = 0; ///< For games with no date.
};

/// A list of scores as it was understood: its tables, the rows that are games, and why the others
/// are not.
class ScoreList {
public:
    static constexpr int usualStartLevel = 18;

    struct Row {
        int table = 0;
        int row = 0; ///< Of that table's sheet.
    };
    struct Game : Row {
        std::int64_t score = 0;
        std::int64_t time = 0; ///< As the list states it, in UTC milliseconds; 0 for no date.
        std::int64_t day = 0;  ///< Likewise, as a Julian day.
        int startLevel = 0;
        int endLevel = 0;
        int lines = 0;  ///< 0 if they are not known.
        int number = 1; ///< Among its table's games of the same time, score, level and lines.
        RuleSet rules = RuleSet::Nes;
        nes::Region region = nes::Region::Ntsc;
        bool hasTime = false;
        bool isTypedBest =
            false; ///< A best typed in here or in NestrisChamps, which zeroes its other figures.
    };
    struct LeftOut : Row {
        Message reason;
    };
    /// Something that was taken for granted, and the rows that it was needed for.
    struct Assumption {
        Message what;
        std::vector<Row> rows;
    };
    /// What the player has to say before any of the list can be stored.
    struct Question {
        enum class About : std::uint8_t { Columns, DateOrder, Player };
        About about;
        Row row;
        Message what;
    };

    /// Throws BadInput past the limits.
    ScoreList(const Sheets& sheets, ListChoices choices);

    /// Throws BadInput if there is a question, or no game.
    void requireGames() const;

    const ListChoices& choices() const { return m_choices; }
    const std::vector<ScoreTable>& tables() const { return m_tables; }
    const std::vector<Game>& games() const { return m_games; }
    const std::vector<LeftOut>& leftOut() const { return m_leftOut; }
    const std::vector<Assumption>& assumptions() const { return m_assumptions; }
    const std::optional<Question>& question() const { return m_question; }
    const QStringList& players() const { return m_players; }
    int lineOf(Row row) const { return m_tables[row.table].sheet->line(row.row); }

private:
    friend class RowReader;
    void assume(Row row, const Message& what);
    void ask(Question question);
    void numberAlikeGames();

    ListChoices m_choices;
    std::vector<ScoreTable> m_tables;
    std::vector<Game> m_games;
    std::vector<LeftOut> m_leftOut;
    std::vector<Assumption> m_assumptions;
    std::optional<Question> m_question;
    QStringList m_players;
};

} // namespace rightwell
