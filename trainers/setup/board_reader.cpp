#include "setup/board_reader.h"

#include "nes/levels.h"
#include "setup/message.h"
#include "setup/text.h"

#include <map>

namespace rightwell {
namespace {

constexpr std::size_t longestText = 100'000;
constexpr std::size_t hexDigits = std::size_t{3} * Well::rows;
/// What lists, strings and drawn walls put around cells.
constexpr std::string_view separators = " \t\r\n\v\f,;[](){}\"'`|";

/// Without code fences, curly quotes, or the key that a replay's header has before its board.
std::string withoutWrapping(std::string_view given) {
    std::string plain = text::withPlainSpaces(given);
    for (const std::string_view quote :
         {"\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C", "\xE2\x80\x9D"}) {
        for (auto at = plain.find(quote); at != std::string::npos; at = plain.find(quote, at))
            plain.replace(at, quote.size(), quote.size(), '"');
    }
    std::string kept;
    for (std::string_view line : text::split(plain, "\r\n")) {
        // An opening fence can name a language, and is then too short to be a row.
        if (line.starts_with("```") && line.size() < 3 + Well::columns)
            continue;
        if (text::lowered(line.substr(0, 6)) == "board:")
            line.remove_prefix(6);
        kept.append(line).append("\n");
    }
    return kept;
}

std::string cellsIn(std::string_view written) {
    std::string cells(written);
    std::erase_if(cells, [](char c) { return separators.find(c) != std::string_view::npos; });
    return cells;
}

/// The cells of each line that has any.
std::vector<std::string> cellsByLine(std::string_view written) {
    std::vector<std::string> lines;
    for (const std::string_view line : text::split(written, "\n")) {
        if (std::string cells = cellsIn(line); !cells.empty())
            lines.push_back(std::move(cells));
    }
    return lines;
}

std::optional<Block> blockFrom(char cell) {
    if (cell >= '0' && cell <= '3')
        return Block(cell - '0');
    if (cell == '.')
        return Block::None;
    return cell == 'X' || cell == 'x' || cell == '#' ? std::optional(Block::Framed) : std::nullopt;
}

/// Six rows have as many digits as a board in hex. Only their layout tells them apart.
bool isHex(std::string_view written, std::string_view cells) {
    if (cells.size() != hexDigits ||
        cells.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        return false;
    if (cells.find_first_not_of("0123") != std::string_view::npos)
        return true;
    const auto allOfSize = [](const auto& parts, std::size_t size) {
        return std::ranges::all_of(parts, [size](const auto& part) { return part.size() == size; });
    };
    const auto words = text::split(written, separators);
    return !allOfSize(cellsByLine(written), Well::columns) && !allOfSize(words, Well::columns) &&
           !allOfSize(words, 1);
}

void requireWholeRows(std::string_view written, std::size_t count) {
    const std::vector<std::string> lines = cellsByLine(written);
    // A whole board may have been wrapped at any width, but 20 lines are meant as its rows.
    const bool lineForRow = lines.size() == Well::rows;
    const bool anyWidth = lines.size() == 1 || (count == Well::size && !lineForRow);
    for (std::size_t line = 0; line < lines.size() && !anyWidth; ++line) {
        const std::size_t size = lines[line].size();
        if (lineForRow ? size != Well::columns : size % Well::columns != 0)
            throw BadInput({TRANSLATABLE("Rules", "row %1 has %2 cells, and needs 10, with 0 or . "
                                                  "for each empty one"),
                            {std::int64_t(line + 1), std::int64_t(size)}});
    }
    if (count == 0 || count > Well::size || count % Well::columns != 0)
        throw BadInput(
            {TRANSLATABLE("Rules",
                          "it needs up to 20 rows of 10 cells, or else 60 hex digits, and has %1"),
             {std::int64_t(count)}});
}

Well wellFrom(std::string_view written) {
    const std::string cells = cellsIn(written);
    if (isHex(written, cells)) {
        if (const auto well = fromHexRows(cells))
            return *well;
        throw BadInput(
            {TRANSLATABLE("Rules", "60 hex digits must be 20 rows of 3, each at most 3ff")});
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!blockFrom(cells[i]))
            throw BadInput(
                {TRANSLATABLE("Rules", "character %1 is no cell, at \"%2\". Write 0 or . for empty "
                                       "and 1, 2, 3, X or # for filled, or give 60 hex digits or "
                                       "a StackRabbit request"),
                 {std::int64_t(i + 1),
                  text::excerpt(
                      text::split(written.substr(written.find(cells[i])), "\n").front())}});
    }
    requireWholeRows(written, cells.size());
    Well well;
    std::ranges::transform(cells, well.cells.end() - std::ssize(cells),
                           [](char cell) { return blockFrom(cell).value_or(Block::None); });
    return well;
}

std::optional<int> numberFrom(const char* name, std::string_view value, int most) {
    if (value.empty())
        return std::nullopt;
    const auto number = text::toNumber(value);
    if (!number || *number < 0 || *number > most)
        throw BadInput(
            {TRANSLATABLE("Rules", "%1 must be a whole number from %3 to %4, not \"%2\""),
             {name, text::excerpt(value), 0, most}});
    return int(*number);
}

/// By its letter or by StackRabbit's number for it, in which -1 is none.
std::optional<Piece> pieceFrom(std::string_view value) {
    constexpr std::string_view numbered = "IOLJTSZ";
    if (value.empty() || value == "-1")
        return std::nullopt;
    const auto index = std::size_t(value[0] - '0');
    const auto piece =
        pieceFromLetter(index < numbered.size() ? numbered[index] : text::uppered(value)[0]);
    if (!piece || value.size() > 1)
        throw BadInput({TRANSLATABLE("Rules", "\"%1\" is no piece: give one of IOLJTSZ, or its "
                                              "place among those from 0 to 6"),
                        {text::excerpt(value)}});
    return piece;
}

/// `X....` is a tap on every fifth frame.
std::optional<int> hertzFrom(std::string_view timeline) {
    const bool even = text::uppered(timeline).starts_with('X') &&
                      timeline.find_first_not_of('.', 1) == std::string_view::npos;
    return even ? std::optional(60 / int(timeline.size())) : std::nullopt;
}

/// A request's values, by their names in lower case.
using Request = std::map<std::string, std::string_view>;

Request queryIn(std::string_view written) {
    Request request;
    for (const std::string_view pair : text::split(written, "?&\"'`<>() \t\n")) {
        if (const std::size_t equals = pair.find('='); equals != std::string_view::npos)
            request[text::lowered(pair.substr(0, equals))] = pair.substr(equals + 1);
    }
    return request;
}

/// Empty unless a whole board comes before the first bar, which could otherwise be a drawn wall.
Request fieldsBetweenBars(std::string_view written) {
    Request request;
    const std::size_t bar = written.find('|');
    if (bar == std::string_view::npos || cellsIn(written.substr(0, bar)).size() != Well::size)
        return request;
    request["board"] = written.substr(0, bar);
    written.remove_prefix(bar + 1);
    for (const char* name : {"level", "lines", "currentpiece", "nextpiece", "inputframetimeline"}) {
        const std::size_t end = std::min(written.find('|'), written.size());
        const std::string_view field = written.substr(0, end);
        const std::size_t first = field.find_first_not_of(separators);
        if (first != std::string_view::npos)
            request[name] = field.substr(first, field.find_last_not_of(separators) + 1 - first);
        written.remove_prefix(std::min(end + 1, written.size()));
    }
    return request;
}

} // namespace

GivenPosition readPosition(std::string_view given) {
    constexpr int mostLines = 9999;
    constexpr int slowestReaction = 60;
    if (given.size() > longestText)
        throw BadInput({TRANSLATABLE("Rules", "it is far too long: a board has 200 cells")});
    const std::string written = withoutWrapping(given);
    Request request = queryIn(written);
    if (!request.contains("board"))
        request = fieldsBetweenBars(written);
    if (request.empty())
        return {wellFrom(written)};
    return {wellFrom(request["board"]),
            numberFrom("level", request["level"], nes::highestLevel),
            numberFrom("lines", request["lines"], mostLines),
            pieceFrom(request["currentpiece"]),
            pieceFrom(request["nextpiece"]),
            hertzFrom(request["inputframetimeline"]),
            numberFrom("reactionTime", request["reactiontime"], slowestReaction)};
}

} // namespace rightwell
