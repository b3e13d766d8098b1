#include "files/score_log.h"

#include "files/score_dates.h"
#include "nes/levels.h"
#include "setup/pasted_values.h"
#include "setup/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <set>

namespace rightwell {
namespace {

constexpr int assumedStartLevel = 18;
constexpr std::int64_t mostPoints = 9'999'999'999'999;
constexpr std::int64_t mostOfAFigure = 999'999'999;
constexpr int mostLines = 999'999;

bool isYes(const QString& cell) {
    return QStringList{"true", "1", "yes", "wahr", "verdadero"}.contains(cell.toLower());
}

bool saysNothing(const QString& cell) {
    static const QRegularExpression nothing("^([-–—?]*|n/?a|null|-1([.,]0+)?)$",
                                            QRegularExpression::CaseInsensitiveOption);
    return cell.contains(nothing);
}

std::int64_t wholeNumberOf(QString cell, std::int64_t most) {
    cell = cell.normalized(QString::NormalizationForm_KC); // a Japanese keyboard types wide digits
    // A column that is formatted for decimals has them on whole numbers too.
    static const QRegularExpression noFraction("[.,]00?$");
    const std::int64_t number =
        pasted::wholeNumber(cell.remove(noFraction).replace(u'’', '\'').toStdString());
    if (number < 0 || number > most)
        throw BadInput({TRANSLATABLE("Rules", "%1 is not between 0 and %2"), {number, most}});
    return number;
}

double decimalOf(QString cell) {
    const double scale = cell.endsWith('%') ? 0.01 : 1;
    bool isNumber = false;
    const double number = cell.remove('%').replace(',', '.').simplified().toDouble(&isNumber);
    if (!isNumber || !(number >= 0 && number <= mostOfAFigure))
        throw BadInput({});
    return number * scale;
}

/// From such as 6:41, 1:06:41 or 6′41″. A plain number is milliseconds already.
QString inMilliseconds(const QString& cell) {
    static const QRegularExpression clock("^(?:([0-9]{1,2}):)?([0-9]{1,3})[:′']([0-9]{2})[″\"]?$");
    const QRegularExpressionMatch time = clock.match(cell);
    const auto part = [&time](int number) { return time.captured(number).toLongLong(); };
    return time.hasMatch() ? QString::number(((part(1) * 60 + part(2)) * 60 + part(3)) * 1000)
                           : cell;
}

template <class Value>
void read(const QString& cell, Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        value = isYes(cell);
    else if constexpr (std::is_same_v<Value, double>)
        value = decimalOf(cell);
    else
        value = Value(wholeNumberOf(cell, mostOfAFigure));
}

template <class Value>
void read(const QString& cell, std::optional<Value>& value) {
    Value given{};
    read(cell, given);
    value = given;
}

/// `unread` gets the fields that make no sense. Only the score, the lines and the level have to.
Figures figuresOf(ScoreRow row, std::set<std::string>& unread) {
    const auto required = [&row](const char* field, std::int64_t most, int otherwise) {
        const QString cell = row.cells.take(field);
        return saysNothing(cell) ? otherwise : wholeNumberOf(cell, most);
    };
    Figures figures;
    figures.score = wholeNumberOf(row.cells.take("score"), mostPoints);
    figures.lines = int(required("lines", mostLines, 0));
    figures.startLevel = int(required("startlevel", nes::highestLevel, assumedStartLevel));
    nes::Progress end{figures.startLevel};
    end.addLines(std::min(figures.lines, 9999));
    figures.endLevel = end.level;
    // A best that was typed into NestrisChamps has zeros for all the rest.
    if (isYes(row.cell("manual")))
        return figures;

    row.cells["duration"] = inMilliseconds(row.cell("duration"));
    forEachFigure(figures, [&](const char* name, auto& value) {
        try {
            if (const QString cell = row.cell(name); !cell.isEmpty() && !saysNothing(cell))
                read(cell, value);
        } catch (const BadInput&) {
            unread.insert(name);
        }
    });
    if (figures.tetrisRate > 1)
        figures.tetrisRate = std::min(figures.tetrisRate.value_or(0) / 100, 1.0);
    const std::string clears = row.cell("clears").toStdString();
    int cleared = 0;
    for (const char rows : clears)
        cleared += rows - '0';
    if (clears.find_first_not_of("1234") == std::string::npos && cleared == figures.lines)
        figures.clears = clears;
    return figures;
}

Drill drillOf(const ScoreRow& row, int startLevel, nes::Region region) {
    const auto text = [&row](const char* field) {
        return row.cell(field).simplified().toStdString();
    };
    // Only our own exports tell drills from full games.
    const bool isExport = !row.cell("full_game").isEmpty();
    const bool isFull = !isExport || isYes(row.cell("full_game"));
    Setup setup{{keys::game, isExport ? ruleSetNamed(text("game")) : RuleSet::Nes}};
    if (traitsOf(setup.rules()).hasRegions) {
        setup.set(keys::startLevel, startLevel);
        setup.set(keys::region, text("region").empty()
                                    ? region
                                    : keys::region.valueNamed(text::lowered(text("region"))));
    }
    std::string key = drillKey(setup);
    if (isExport && !text("drill_key").empty())
        key = text("drill_key");
    else if (!isFull)
        key += "; logged: " + text("drill");
    Drill drill = Drill::stored(nameOf(setup.rules()), setup.textOf(keys::region),
                                isExport ? text("drill") : "logged", key, text("drill_name"));
    drill.fullGame = isFull;
    return drill;
}

Entry entryOf(const ScoreRow& row, const Figures& figures, nes::Region region) {
    Entry entry;
    entry.source = Source::Logged;
    entry.drill = drillOf(row, figures.startLevel, region);
    entry.outcome =
        outcomeNamed(row.cell("outcome").toLower().toStdString()).value_or(Outcome::ToppedOut);
    entry.mine = row.cell("mine").isEmpty() || isYes(row.cell("mine"));
    entry.doubtful = isYes(row.cell("doubtful"));
    entry.profile = std::clamp(row.cell("profile").toInt(), 0, dx::Profile::saved);
    entry.note = row.cell("note").toStdString();
    const std::string tags = row.cell("tags").simplified().toStdString();
    const auto each = text::split(tags, ",");
    entry.tags = text::joined({each.begin(), each.end()}, ", ");
    return entry;
}

/// NestrisChamps' table gives its times in UTC, and does not say so.
bool isNestrisChamps(const ScoreRow& row) {
    return !row.cell("num_droughts").isEmpty() && !row.cell("das_avg").isEmpty();
}

} // namespace

std::optional<std::vector<GameRecord>> loggedGamesIn(const QString& text, std::int64_t fileTime,
                                                     nes::Region region,
                                                     std::vector<Message>& remarks) {
    const auto rows = scoreRowsIn(text);
    if (!rows)
        return std::nullopt;
    if (rows->empty())
        throw BadInput({TRANSLATABLE("Rules", "the list has no score in it")});
    const auto dates = datesOf(*rows, isNestrisChamps(rows->front()));
    std::vector<GameRecord> games(rows->size());
    std::set<std::string> unread;
    QHash<QString, int> alike;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const ScoreRow& row = (*rows)[index];
        GameRecord& game = games[index];
        try {
            game.figures = figuresOf(row, unread);
        } catch (const BadInput& error) {
            throw BadInput(error.cause(), {}, row.line);
        }
        const ScoreDate date = dates[index].value_or(ScoreDate{});
        Entry& entry = game.entry = entryOf(row, game.figures, region);
        entry.startedAt = dates[index] ? date.time : fileTime;
        entry.endedAt = entry.startedAt + game.figures.duration;
        entry.dateApproximate = !date.hasTime || isYes(row.cell("date_approximate"));
        // Two rows that say the same are two games, and are the same two when the list has grown.
        const QString facts = QString("logged %1 %2 %3 %4 ")
                                  .arg(date.time)
                                  .arg(game.figures.startLevel)
                                  .arg(game.figures.score)
                                  .arg(game.figures.lines);
        entry.fingerprint =
            QCryptographicHash::hash((facts + QString::number(++alike[facts])).toUtf8(),
                                     QCryptographicHash::Sha256)
                .toHex()
                .toStdString();
        game.file = {GameFile::Format::Score, row.asWritten.toUtf8()};
    }
    if (std::ranges::any_of(
            *rows, [](const ScoreRow& row) { return saysNothing(row.cell("start_level")); }))
        remarks.push_back(
            {TRANSLATABLE("Rules", "games with no start level are taken to be from level %1"),
             {assumedStartLevel}});
    if (!unread.empty())
        remarks.push_back(
            {TRANSLATABLE("Rules", "some values were left out, since they are no numbers: %1"),
             {text::joined({unread.begin(), unread.end()}, ", ")}});
    return games;
}

} // namespace rightwell
