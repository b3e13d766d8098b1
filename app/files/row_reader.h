#pragma once

#include "files/score_cells.h"
#include "files/score_dates.h"
#include "files/score_list.h"
#include "statistics/possible_scores.h"

namespace rightwell {

/// Reads one table of a list, and adds each row to the list as a game or as left out, with why.
class RowReader {
public:
    RowReader(ScoreList& list, int table, PossibleScores& possible);
    void readAll();

private:
    /// Why a row is left out; none if it is not.
    using Refusal = std::optional<Message>;

    QString cell(int row, int column) const { return m_table.sheet->cell(row, column); }
    void settleDateOrder();
    bool isBlankOrHeadings(int row) const;
    Refusal read(ScoreList::Game& game);
    Refusal readDate(ScoreList::Game& game);
    Refusal checkPlayer(const ScoreList::Game& game);
    Refusal checkForTotal(const ScoreList::Game& game) const;
    Refusal checkForSplitNumber(const ScoreList::Game& game) const;
    Refusal readLevels(ScoreList::Game& game);
    Refusal checkAgainstRules(const ScoreList::Game& game, bool isRounded);
    void noteUnreadFigures(const ScoreList::Game& game);

    ScoreList& m_list;
    const int m_index;
    const ScoreTable& m_table;
    PossibleScores& m_possible;
    DateReader m_dates;
    // Columns of the sheet, or -1.
    const int m_score;
    const int m_startLevel;
    const int m_endLevel;
    const int m_lines;
    const int m_time;
    const int m_game;
    const int m_region;
    const int m_player;
    int m_date = -1;

    bool m_isDayFirst = true;
    bool m_isInUtc = false;
    std::optional<int> m_levelInTitle;
    std::string m_fileDay;
    std::optional<int> m_levelAbove;
    QDate m_dayAbove;
    // Of the row being read.
    std::vector<Message> m_assumed;
    bool m_rowIsDated = false;

    /// Running totals of the games so far, to recognise a row that sums them up.
    struct Totals {
        std::int64_t sum = 0;
        std::int64_t best = 0;
        int games = 0;
        int dated = 0;
        void add(std::int64_t score, bool isDated);
    };
    Totals m_inAll;
    Totals m_sinceLastTotal;
};

} // namespace rightwell
