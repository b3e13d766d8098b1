#include "files/row_reader.h"

#include "files/list_record.h"
#include "files/score_fields.h"
#include "files/score_levels.h"
#include "setup/text.h"

#include <QRegularExpression>

namespace rightwell {
namespace {

Message quoting(const char* text, const QString& cell) {
    return {text, {text::excerpt(cell.toStdString())}};
}

} // namespace

void RowReader::Totals::add(std::int64_t score, bool isDated) {
    sum += score;
    best = std::max(best, score);
    ++games;
    dated += int(isDated);
}

RowReader::RowReader(ScoreList& list, int table, PossibleScores& possible)
    : m_list(list), m_index(table), m_table(list.tables()[table]), m_possible(possible),
      m_score(m_table.columnOf("score")), m_startLevel(m_table.columnOf("start_level")),
      m_endLevel(m_table.columnOf("end_level")), m_lines(m_table.columnOf("lines")),
      m_time(m_table.columnOf("time")), m_game(m_table.columnOf("game")),
      m_region(m_table.columnOf("region")), m_player(m_table.columnOf("player")),
      m_isDayFirst(!m_table.has("date_month_first")),
      // NestrisChamps' table gives its times in UTC, and does not say so.
      m_isInUtc(m_table.isNestrisChamps()), m_levelInTitle(m_table.levelInTitle),
      m_fileDay(QDateTime::fromMSecsSinceEpoch(list.choices().fileTime)
                    .date()
                    .toString(Qt::ISODate)
                    .toStdString()) {
    for (const char* field : {"end_date", "date", "date_day_first", "date_month_first"})
        m_date = m_table.has(field) ? m_table.columnOf(field) : m_date;
}

void RowReader::readAll() {
    if (m_date >= 0 && !m_table.has("date_day_first") && !m_table.has("date_month_first"))
        settleDateOrder();
    for (int row = m_table.firstRow; row < m_table.endRow; ++row) {
        if (isBlankOrHeadings(row))
            continue;
        ScoreList::Game game{{m_index, row}};
        m_assumed.clear();
        if (Refusal refusal = read(game)) {
            m_list.m_leftOut.push_back({{m_index, row}, std::move(*refusal)});
            continue;
        }
        noteUnreadFigures(game);
        for (const Message& assumed : m_assumed)
            m_list.assume(game, assumed);
        m_list.m_games.push_back(game);
    }
}

/// Decides whether the table's dates put the day or the month first, from the unambiguous ones.
void RowReader::settleDateOrder() {
    int lead = 0; // dates that must be day-first, less those that must be month-first
    std::optional<int> firstInDoubt;
    for (int row = m_table.firstRow; row < m_table.endRow; ++row) {
        const DateReading date = m_dates.read(cell(row, m_date));
        lead += int(date.dayFirst.isValid()) - int(date.monthFirst.isValid());
        if (!firstInDoubt && !date.hasStops && date.dayFirst != date.monthFirst)
            firstInDoubt = row;
    }
    m_isDayFirst = lead >= 0;
    if (lead == 0 && firstInDoubt)
        m_list.ask(
            {ScoreList::Question::About::DateOrder,
             {m_index, *firstInDoubt},
             quoting(TRANSLATABLE("Rules", "the day and the month cannot be told apart in \"%1\", "
                                           "and the other dates do not settle it"),
                     cell(*firstInDoubt, m_date))});
}

bool RowReader::isBlankOrHeadings(int row) const {
    if (!m_table.sheet->isEmpty(row, m_score))
        return isScoreHeading(cell(row, m_score));
    return m_table.cells(row).join(QString()).isEmpty();
}

RowReader::Refusal RowReader::read(ScoreList::Game& game) {
    const QString written = cell(game.row, m_score);
    // A row with no score can still give its date or its level to the rows below it.
    Refusal badDate = readDate(game);
    if (cells::saysNothing(written)) {
        if (const auto level = cells::levelInTitle(m_table.cells(game.row).join(' ')))
            m_levelInTitle = level;
        return Message{TRANSLATABLE("Rules", "it has no score")};
    }
    const std::optional<cells::Score> score = cells::score(written);
    if (!score)
        return quoting(TRANSLATABLE("Rules", "\"%1\" is no score"), written);
    game.score = score->points;
    if (Refusal total = checkForTotal(game)) {
        m_sinceLastTotal = {};
        return total;
    }
    for (Totals* totals : {&m_inAll, &m_sinceLastTotal})
        totals->add(game.score, m_rowIsDated);

    const auto gameIn = [&](int column) {
        return column < 0 ? cells::Game{} : cells::game(cell(game.row, column));
    };
    const cells::Game named = gameIn(m_game);
    if (named.isAnotherTetris)
        return quoting(TRANSLATABLE("Rules", "\"%1\" is not one of Rightwell's games"),
                       cell(game.row, m_game));
    game.isTypedBest = cells::isYes(m_table.cell(game.row, QStringLiteral("manual")));
    game.rules = named.rules.value_or(RuleSet::Nes);
    game.region = gameIn(m_region).region.value_or(named.region.value_or(m_list.choices().region));
    for (Refusal refusal :
         {checkPlayer(game), std::move(badDate), checkForSplitNumber(game), readLevels(game)}) {
        if (refusal)
            return refusal;
    }
    return m_table.isExport() ? Refusal() : checkAgainstRules(game, score->isRounded);
}

RowReader::Refusal RowReader::readDate(ScoreList::Game& game) {
    const QString written = cell(game.row, m_date);
    DateReading date = m_dates.read(written);
    QDate day = m_isDayFirst ? date.dayFirst : date.monthFirst;
    m_rowIsDated = date.isDate();
    if (day.isValid()) {
        m_dayAbove = day;
    } else if (date.isDate()) {
        return quoting(
            TRANSLATABLE("Rules",
                         "\"%1\" has its day and month in another order than the other dates"),
            written);
    } else if (!cells::saysNothing(written) && written != '"' &&
               !DateReader::timeOfDay(written).isValid()) {
        return quoting(TRANSLATABLE("Rules", "\"%1\" is no date, such as 2026-01-31"), written);
    } else if (m_dayAbove.isValid()) {
        day = m_dayAbove;
        m_assumed.push_back({TRANSLATABLE("Rules", "there is no date, so the one above is taken")});
    } else {
        m_assumed.push_back(
            {TRANSLATABLE("Rules",
                          "there is no date, so the day of the file or the paste is taken: %1"),
             {m_fileDay}});
        return std::nullopt;
    }
    if (!date.time.isValid() && m_time >= 0)
        date.time = DateReader::timeOfDay(cell(game.row, m_time));
    game.hasTime = date.time.isValid();
    if (m_isInUtc && game.hasTime && !date.secondsFromUtc)
        date.secondsFromUtc = 0;
    game.time = m_dates.momentOf(day, date.time, date.secondsFromUtc);
    game.day = day.toJulianDay();
    return std::nullopt;
}

RowReader::Refusal RowReader::checkPlayer(const ScoreList::Game& game) {
    constexpr qsizetype mostOffered = 500;
    const QString name = cell(game.row, m_player);
    const QString& wanted = m_list.choices().player;
    QStringList& players = m_list.m_players;
    if (name.isEmpty())
        return std::nullopt;
    if (players.size() < mostOffered && !players.contains(name, Qt::CaseInsensitive))
        players << name;
    if (wanted.isEmpty() && players.size() > 1)
        m_list.ask(
            {ScoreList::Question::About::Player,
             game,
             {TRANSLATABLE("Rules",
                           "the list has the games of several players, such as \"%1\" and \"%2\""),
              {text::excerpt(players[0].toStdString()), text::excerpt(players[1].toStdString())}}});
    if (wanted.isEmpty() || name.compare(wanted, Qt::CaseInsensitive) == 0)
        return std::nullopt;
    return quoting(TRANSLATABLE("Rules", "it is a game of \"%1\""), name);
}

RowReader::Refusal RowReader::checkForTotal(const ScoreList::Game& game) const {
    static const QRegularExpression label(
        R"(^(grand |sub)?(totals?|sum|summe|gesamt|suma|average|avg|mean|median|mittelwert|durchschnitt|media|promedio|mediana|合計|平均)(\W|$))",
        QRegularExpression::CaseInsensitiveOption);
    const Message isATotal{TRANSLATABLE("Rules", "it sums up other rows, and is no game")};
    const Sheet& sheet = *m_table.sheet;
    const bool lacksLevel = m_levelAbove && sheet.isEmpty(game.row, m_startLevel);
    if (sheet.isJson || (m_rowIsDated && !lacksLevel))
        return std::nullopt;
    for (int column = m_table.firstColumn; column < m_score; ++column) {
        if (cell(game.row, column).contains(label))
            return isATotal;
    }
    for (const Totals& above : {m_sinceLastTotal, m_inAll}) {
        // A real game can equal the best or the mean, so such a row counts as a total only if it
        // also lacks the date or level that the games have.
        const bool isUnlike =
            !m_rowIsDated && (lacksLevel || (above.dated > 1 && above.dated == above.games));
        if (above.games > 0 &&
            ((above.games > 1 && game.score == above.sum && game.score > above.best) ||
             (isUnlike &&
              (game.score == above.best || std::abs(game.score - above.sum / above.games) <= 1))))
            return isATotal;
    }
    return std::nullopt;
}

RowReader::Refusal RowReader::checkForSplitNumber(const ScoreList::Game& game) const {
    static const QRegularExpression split("^[0-9]{1,3},[0-9]{3}$");
    if (!m_table.sheet->hasCommas || m_table.isExport() || game.score > 999)
        return std::nullopt;
    const QString both = cell(game.row, m_score) + ',' + cell(game.row, m_score + 1);
    if (!both.contains(split))
        return std::nullopt;
    return quoting(TRANSLATABLE("Rules", "%1 seems to be one number, and needs quotation marks"),
                   both);
}

RowReader::Refusal RowReader::readLevels(ScoreList::Game& game) {
    const QString lines = cell(game.row, m_lines);
    if (const auto count = cells::wholeNumber(lines);
        count && count <= (m_table.isExport() ? 999'999 : PossibleScores::mostLines))
        game.lines = int(*count);
    else if (!cells::saysNothing(lines))
        return quoting(TRANSLATABLE("Rules", "\"%1\" is no count of lines"), lines);

    const QString start = cell(game.row, m_startLevel);
    const std::optional<int> reached =
        m_endLevel < 0 ? std::nullopt : cells::level(cell(game.row, m_endLevel));
    if (!cells::saysNothing(start)) {
        const std::optional<int> level = cells::level(start);
        if (!level || level > traitsOf(game.rules).highestLevel)
            return quoting(TRANSLATABLE("Rules", "\"%1\" is no level"), start);
        game.startLevel = *level;
        m_levelAbove = level;
    } else {
        constexpr int usualOnAHandheld = 9;
        const int usual =
            game.rules == RuleSet::Nes ? ScoreList::usualStartLevel : usualOnAHandheld;
        const auto given = m_list.choices().startLevel ? m_list.choices().startLevel
                           : m_levelInTitle            ? m_levelInTitle
                                                       : m_levelAbove;
        game.startLevel = given ? *given
                                : likelyStartLevel({game.rules, game.score, game.lines, reached},
                                                   usual, m_possible);
        m_assumed.push_back(
            {TRANSLATABLE("Rules", "there is no start level, so %1 is taken"), {game.startLevel}});
    }
    game.endLevel = reached >= game.startLevel
                        ? reached.value_or(0)
                        : m_possible.after(game.rules, game.startLevel, game.lines).level;
    return std::nullopt;
}

RowReader::Refusal RowReader::checkAgainstRules(const ScoreList::Game& game, bool isRounded) {
    if (game.lines == 0)
        return std::nullopt;
    const PossibleScores::Outcome possible =
        m_possible.after(game.rules, game.startLevel, game.lines);
    // A cartridge's score stops at its cap, however long the game goes on.
    const std::int64_t least = std::min(possible.least, scoreCapOf(game.rules));
    if (game.score >= least && game.score <= possible.most)
        return std::nullopt;
    if (isRounded && game.score * 5 >= least * 4 && game.score * 4 <= possible.most * 5) {
        m_assumed.push_back({TRANSLATABLE(
            "Rules",
            "the score does not quite fit its lines, but it is a rounded one and is kept")});
        return std::nullopt;
    }
    return Message{
        TRANSLATABLE("Rules", "a game from level %1 with a line count of %2 cannot score %3"),
        {game.startLevel, game.lines, game.score}};
}

void RowReader::noteUnreadFigures(const ScoreList::Game& game) {
    for (const QString& field : unreadFiguresOf(m_table, game))
        m_assumed.push_back(quoting(
            TRANSLATABLE("Rules", "what stands under \"%1\" is no number, and is not stored"),
            m_table.headings[m_table.columnOf(field) - m_table.firstColumn]));
}

} // namespace rightwell
