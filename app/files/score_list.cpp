#include "files/score_list.h"

#include "files/row_reader.h"
#include "files/score_levels.h"

#include <numeric>

namespace rightwell {

ScoreList::ScoreList(const Sheets& sheets, ListChoices choices)
    : m_choices(std::move(choices)), m_tables(ScoreTable::allIn(sheets)) {
    PossibleScores possible;
    for (int index = 0; index < std::ssize(m_tables); ++index) {
        ScoreTable& table = m_tables[index];
        const Row first{index, table.firstRow};
        if (const QStringList given = m_choices.columns.value(index); !given.isEmpty()) {
            table.setFields(given);
        } else if (givesLevelsReached(table, possible)) {
            table.setFields(
                QStringList(table.fields()).replaceInStrings("start_level", "end_level"));
            assume(first, {TRANSLATABLE("Rules", "the levels do not fit starts, so they are taken "
                                                 "for the levels that the games reached")});
        }
        if (table.has("score"))
            RowReader(*this, index, possible).readAll();
        else if (m_tables.size() == 1)
            ask({Question::About::Columns,
                 first,
                 {TRANSLATABLE(
                     "Rules",
                     "not a replay, a recording or a list with a column headed \"Score\"")}});
    }
    if (std::ssize(m_games) > Sheet::mostGames)
        throw BadInput({TRANSLATABLE("Rules", "the list is too long: the limit is %1 games"),
                        {Sheet::mostGames}});
    numberAlikeGames();
}

void ScoreList::requireGames() const {
    if (m_question)
        throw BadInput(m_question->what, {}, lineOf(m_question->row));
    if (m_games.empty())
        throw BadInput({TRANSLATABLE("Rules", "the list has no game in it")});
}

void ScoreList::assume(Row row, const Message& what) {
    auto same = std::ranges::find_if(m_assumptions, [&what](const Assumption& other) {
        return std::string_view(other.what.text) == what.text &&
               other.what.arguments == what.arguments;
    });
    if (same == m_assumptions.end())
        same = m_assumptions.insert(same, {what, {}});
    same->rows.push_back(row);
}

void ScoreList::ask(Question question) {
    if (!m_question)
        m_question = std::move(question);
}

// Numbers identical rows, so that they count as separate games and keep their fingerprints when the
// list grows.
void ScoreList::numberAlikeGames() {
    const auto facts = [this](int index) {
        const Game& game = m_games[index];
        return std::tie(game.time, game.score, game.startLevel, game.lines);
    };
    std::vector<int> order(m_games.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, facts);
    for (std::size_t place = 1; place < order.size(); ++place) {
        const Game& before = m_games[order[place - 1]];
        // Only within one table: a second table, such as one of bests, repeats the same games.
        if (facts(order[place]) == facts(order[place - 1]) &&
            m_games[order[place]].table == before.table)
            m_games[order[place]].number = before.number + 1;
    }
}

} // namespace rightwell
