#include "files/list_record.h"

#include "files/score_cells.h"
#include "files/score_dates.h"
#include "games/handheld_options.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "setup/text.h"

#include <QCache>
#include <QCryptographicHash>
#include <QThreadStorage>

namespace rightwell {
namespace {

using namespace Qt::StringLiterals;

template <class Value>
bool readFigure(const QString& cell, Value& value) {
    constexpr double largestFigure = 999'999'999;
    if constexpr (std::is_same_v<Value, bool>) {
        value = cells::isYes(cell);
        return true;
    } else {
        // `cells::duration` also reads plain numbers, so it serves for every whole figure.
        const std::optional<double> number = std::is_same_v<Value, double>
                                                 ? cells::decimal(cell)
                                                 : std::optional<double>(cells::duration(cell));
        if (!number || number > largestFigure)
            return false;
        value = Value(*number);
        return true;
    }
}

template <class Value>
bool readFigure(const QString& cell, std::optional<Value>& value) {
    Value given{};
    const bool isRead = readFigure(cell, given);
    if (isRead)
        value = given;
    return isRead;
}

/// Reads all but the score, the levels and the lines, and gives the fields that make no sense.
QStringList readOtherFigures(const ScoreTable& table, int row, Figures& figures) {
    QStringList unread;
    auto column = table.figureColumns().begin();
    forEachFigure(figures, [&](const char* name, auto& value) {
        const QString cell = table.sheet->cell(row, *column++);
        if (!cells::saysNothing(cell) && !readFigure(cell, value))
            unread << name;
    });
    return unread;
}

Figures figuresOfRow(const ScoreTable& table, const ScoreList::Game& game) {
    Figures figures;
    if (!game.isTypedBest)
        readOtherFigures(table, game.row, figures);
    figures.score = game.score;
    figures.lines = game.lines;
    figures.startLevel = game.startLevel;
    figures.endLevel = game.endLevel;
    if (figures.tetrisRate > 1)
        figures.tetrisRate = std::min(figures.tetrisRate.value_or(0) / 100, 1.0);
    if (game.startLevel == 18 && !figures.transition.score)
        figures.transition = figures.level19;
    const std::string clears = table.cell(game.row, u"clears"_s).toStdString();
    int cleared = 0;
    for (const char rows : clears)
        cleared += rows - '0';
    if (clears.find_first_not_of("1234") == std::string::npos && cleared == figures.lines)
        figures.clears = clears;
    return figures;
}

Drill drillOfRow(const ScoreTable& table, const ScoreList::Game& game) {
    const auto text = [&](const char* field) {
        return table.isExport() ? table.cell(game.row, field).simplified().toStdString()
                                : std::string();
    };
    const bool isFull = !table.isExport() || cells::isYes(table.cell(game.row, "full_game"));
    Setup setup{{keys::game, game.rules}};
    if (traitsOf(game.rules).hasRegions) {
        setup.set(keys::startLevel, game.startLevel);
        setup.set(keys::region, game.region);
    }
    std::string key = text("drill_key");
    if (key.empty())
        key = drillKey(setup) + (isFull ? "" : "; logged: " + text("drill"));
    const std::string kind = table.isExport()   ? text("drill")
                             : game.isTypedBest ? std::string(drill_names::typedBest)
                                                : "logged";
    Drill drill = Drill::stored(nameOf(game.rules), setup.textOf(keys::region), kind, key,
                                text("drill_name"));
    drill.fullGame = isFull;
    return drill;
}

/// A list has few drills and many games, and a drill is slow to make.
SharedDrill sharedDrillOfRow(const ScoreTable& table, const ScoreList::Game& game) {
    QString key;
    key.append(QChar(int(game.rules)))
        .append(QChar(int(game.region)))
        .append(QChar(game.startLevel))
        .append(QChar(int(table.isExport())));
    for (const QString& field :
         {u"manual"_s, u"full_game"_s, u"drill"_s, u"drill_key"_s, u"drill_name"_s})
        key.append(table.cell(game.row, field)).append('\n');
    static QThreadStorage<QCache<QString, SharedDrill>> byThread;
    QCache<QString, SharedDrill>& known = byThread.localData();
    if (!known.contains(key))
        known.insert(key, new SharedDrill(drillOfRow(table, game)));
    return *known[key];
}

void setTimes(GameRecord& record, const ScoreTable& table, const ScoreList::Game& game,
              std::int64_t fileTime) {
    std::int64_t& duration = record.figures.duration;
    const int end = table.columnOf(u"end_date"_s);
    const bool hasStart =
        table.has(u"date"_s) || table.has(u"date_day_first"_s) || table.has(u"date_month_first"_s);
    if (hasStart && end >= 0 && duration == 0 && game.hasTime) {
        const auto timeIn = [&](int column) {
            return DateReader::timeIn(table.sheet->cell(game.row, column));
        };
        duration = std::max(timeIn(table.columnOf(u"date"_s)).msecsTo(timeIn(end)), 0);
    }
    Entry& entry = record.entry;
    entry.startedAt =
        game.day == 0 ? fileTime : game.time - (hasStart || !game.hasTime ? 0 : duration);
    entry.endedAt = entry.startedAt + duration;
    entry.dateApproximate =
        !game.hasTime || cells::isYes(table.cell(game.row, u"date_approximate"_s));
}

} // namespace

GameRecord recordOf(const ScoreList& list, const ScoreList::Game& game) {
    const ScoreTable& table = list.tables()[game.table];
    const auto cell = [&](const QString& field) { return table.cell(game.row, field); };
    GameRecord record;
    record.figures = figuresOfRow(table, game);
    record.file.format = GameFile::Format::Score;
    setTimes(record, table, game, list.choices().fileTime);
    Entry& entry = record.entry;
    entry.fingerprint = fingerprintOf(game);
    entry.source = Source::List;
    entry.drill = sharedDrillOfRow(table, game);
    entry.outcome =
        outcomeNamed(cell(u"outcome"_s).toLower().toStdString()).value_or(Outcome::ToppedOut);
    entry.mine = cell(u"mine"_s).isEmpty() || cells::isYes(cell(u"mine"_s));
    entry.doubtful = cells::isYes(cell(u"doubtful"_s));
    entry.profile = std::clamp(cell(u"profile"_s).toInt(), 0, dx::Profile::saved);
    entry.note = cell(u"note"_s).toStdString();
    const std::string tags = cell(u"tags"_s).simplified().toStdString();
    const auto each = text::split(tags, ",");
    entry.tags = text::joined({each.begin(), each.end()}, ", ");
    QString read;
    for (int column = 0; column < table.fields().size(); ++column) {
        if (!table.fields()[column].isEmpty())
            read.append(table.sheet->cell(game.row, table.firstColumn + column)).append('\t');
    }
    record.origin = {{}, game.day, read.toStdString()};
    return record;
}

std::string fingerprintOf(const ScoreList::Game& game) {
    std::string facts = game.isTypedBest ? "best" : "logged";
    for (const std::int64_t fact : std::initializer_list<std::int64_t>{
             game.time, game.startLevel, game.score, game.lines, game.number})
        facts.append(" ").append(std::to_string(fact));
    return QCryptographicHash::hash(QByteArrayView(facts), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

QStringList unreadFiguresOf(const ScoreTable& table, const ScoreList::Game& game) {
    Figures ignored;
    return readOtherFigures(table, game.row, ignored);
}

} // namespace rightwell
