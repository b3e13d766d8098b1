#include "files/score_cells.h"

#include "nes/levels.h"
#include "setup/pasted_values.h"

#include <QRegularExpression>

#include <cmath>

namespace rightwell::cells {
namespace {

constexpr std::int64_t largestNumber = 9'999'999'999'999;

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// A Japanese keyboard types wide letters and digits.
QString narrowed(const QString& cell) {
    return cell.normalized(QString::NormalizationForm_KC);
}

} // namespace

bool saysNothing(const QString& cell) {
    static const QRegularExpression nothing = anyCase("^([-–—?]*|n/?a|null|-1([.,]0+)?)$");
    return cell.isEmpty() || (!cell.front().isDigit() && cell.contains(nothing));
}

bool isYes(const QString& cell) {
    static const QStringList words{"true", "1", "yes", "wahr", "verdadero"};
    return words.contains(cell, Qt::CaseInsensitive);
}

std::optional<std::int64_t> wholeNumber(const QString& cell) {
    bool isPlain = false;
    std::optional<std::int64_t> number = cell.toLongLong(&isPlain);
    // A column that is formatted for decimals has them on whole numbers too.
    static const QRegularExpression noFraction("[.,]00?$");
    if (!isPlain)
        number = pasted::groupedNumber(
            narrowed(cell).remove(noFraction).replace(u'’', '\'').toStdString());
    return number >= 0 && number <= largestNumber ? number : std::nullopt;
}

std::optional<double> decimal(QString cell) {
    const double scale = cell.endsWith('%') ? 0.01 : 1;
    bool isNumber = false;
    const double number = cell.remove('%').replace(',', '.').simplified().toDouble(&isNumber);
    return isNumber && number >= 0 && number <= double(largestNumber)
               ? std::optional(number * scale)
               : std::nullopt;
}

std::optional<std::int64_t> duration(const QString& cell) {
    static const QRegularExpression clock("^(?:([0-9]{1,2}):)?([0-9]{1,3})[:′']([0-9]{2})[″\"]?$");
    const QRegularExpressionMatch time = clock.match(cell);
    const auto part = [&time](int number) { return time.capturedView(number).toLongLong(); };
    return time.hasMatch() ? ((part(1) * 60 + part(2)) * 60 + part(3)) * 1000 : wholeNumber(cell);
}

std::optional<int> level(const QString& cell) {
    static const QRegularExpression label = anyCase(R"(^(level|lvl?|l|nivel)\.?\s*|[\s-]*start$)");
    auto number = wholeNumber(cell);
    if (!number)
        number = wholeNumber(narrowed(cell).remove(label));
    return number && number <= nes::highestLevel ? std::optional(int(*number)) : std::nullopt;
}

std::optional<int> levelInTitle(const QString& title) {
    static const QRegularExpression named = anyCase(
        R"((?|\b(\d\d?)[\s-]*starts?\b|(?:\b(?:level|lvl?|l|start|nivel)|レベル)[\s.:]*(\d\d?)\b(?![-/.]\d)))");
    const QRegularExpressionMatch found = named.match(narrowed(title));
    return found.hasMatch() ? std::optional(found.captured(1).toInt()) : std::nullopt;
}

std::optional<Score> score(const QString& cell) {
    if (const auto points = wholeNumber(cell))
        return Score{*points};
    static const QRegularExpression rounded =
        anyCase(R"(^[~≈]?(\d{1,4}(?:[.,]\d{1,3})?)\s?(k|m|mil|mio\.?|万)$)");
    if (const auto match = rounded.match(narrowed(cell)); match.hasMatch()) {
        const QChar unit = match.captured(2).front().toLower();
        const double scale = unit == 'k' ? 1e3 : unit == 'm' ? 1e6 : 1e4;
        // In "1,050k" the comma parts thousands, and in "1,050M" it does not.
        const auto whole = unit == 'k' && match.capturedLength(1) == 5
                               ? wholeNumber(match.captured(1))
                               : std::nullopt;
        return Score{
            std::llround(scale * (whole ? double(*whole) : decimal(match.captured(1)).value_or(0))),
            true};
    }
    // Past a million, a modified cartridge shows its first digit as a letter.
    static const QRegularExpression lettered("^[A-F][0-9]{5}$");
    if (cell.contains(lettered))
        return Score{cell.left(1).toLongLong(nullptr, 16) * 100'000 + cell.mid(1).toInt()};
    return std::nullopt;
}

Game game(const QString& cell) {
    static const QRegularExpression kinds = anyCase(
        R"(\b(?:(snes|effect|99|tetr\.?io|jstris|tgm\d?|tengen|puyo|ds|arcade)|(dx|gbc|game ?boy colou?r)|(gb|game ?boy)|(nes|nestris)|(pal)|(ntsc))\b)");
    Game game;
    for (const QRegularExpressionMatch& word : kinds.globalMatch(cell)) {
        switch (word.lastCapturedIndex()) {
        case 1: game.isAnotherTetris = !wholeNumber(cell); break;
        case 2: game.rules = RuleSet::Dx; break;
        case 3: game.rules = game.rules.value_or(RuleSet::GameBoy); break;
        case 4: game.rules = RuleSet::Nes; break;
        case 5: game.region = nes::Region::Pal; break;
        default: game.region = nes::Region::Ntsc; break;
        }
    }
    return game;
}

} // namespace rightwell::cells
