#include "setup/text.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace rightwell::text {
namespace {

std::string shifted(std::string_view text, char first, char last, char toFirst) {
    std::string result(text);
    for (char& c : result) {
        if (c >= first && c <= last)
            c = char(c - first + toFirst);
    }
    return result;
}

template <class Number>
std::optional<Number> whole(std::string_view text, int base) {
    Number value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value, base);
    if (result.ec != std::errc{} || result.ptr != end)
        return std::nullopt;
    return value;
}

/// The bytes of the unusual blank that begins `text`; 0 if none does.
std::size_t blankSize(std::string_view text) {
    // No-break, narrow no-break, ideographic, zero-width, and the byte-order mark.
    for (const std::string_view blank :
         {"\xC2\xA0", "\xE2\x80\xAF", "\xE3\x80\x80", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
        if (text.starts_with(blank))
            return blank.size();
    }
    return 0;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text) {
    return shifted(text, 'A', 'Z', 'a');
}

std::string uppered(std::string_view text) {
    return shifted(text, 'a', 'z', 'A');
}

std::string withPlainSpaces(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const std::size_t blank = std::uint8_t(text.front()) < 0x80 ? 0 : blankSize(text);
        result += blank > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return result;
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && std::countl_one(std::uint8_t(text[size])) == 1)
        ++size;
    return text.substr(0, size);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty())
            parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size())
        result.replace(at, from.size(), to);
    return result;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts)
        result.append(&part == parts.data() ? "" : separator).append(part);
    return result;
}

std::optional<std::int64_t> toNumber(std::string_view text) {
    return whole<std::int64_t>(text, 10);
}

std::optional<std::uint32_t> parseHex(std::string_view text, std::size_t digits) {
    return text.size() == digits ? whole<std::uint32_t>(text, 16) : std::nullopt;
}

std::string spellHex(std::uint32_t value, int digits) {
    std::string result;
    for (int digit = digits - 1; digit >= 0; --digit)
        result += "0123456789abcdef"[(value >> (4 * digit)) & 15U];
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string result;
    while (!text.empty() && result.size() < longest) {
        const std::string_view character = firstCharacter(text);
        const bool isControl = std::uint8_t(text.front()) < ' ' || text.front() == 0x7F;
        result += isControl ? "?" : character;
        text.remove_prefix(character.size());
    }
    return text.empty() ? result : result + "...";
}

} // namespace rightwell::text
