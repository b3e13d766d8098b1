#include "setup/text.h"

#include <algorithm>
#include <array>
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

/// The bytes of the character that begins `text`; 0 if it is not UTF-8.
std::size_t characterSize(std::string_view text) {
    const auto size = std::size_t(std::countl_one(std::uint8_t(text.front())));
    if (size == 0)
        return 1;
    if (size == 1 || size > 4 || size > text.size())
        return 0;
    std::uint32_t code = std::uint8_t(text.front()) & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (std::countl_one(std::uint8_t(byte)) != 1)
            return 0;
        code = (code << 6U) | (std::uint8_t(byte) & 0x3FU);
    }
    const bool overlong = code < std::array{0x80U, 0x800U, 0x10000U}[size - 2];
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return overlong || surrogate || code > 0x10FFFF ? 0 : size;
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

bool isUtf8(std::string_view text) {
    while (!text.empty() && characterSize(text) > 0)
        text.remove_prefix(characterSize(text));
    return text.empty();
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

std::optional<std::uint32_t> toHex(std::string_view text, std::size_t digits) {
    return text.size() == digits ? whole<std::uint32_t>(text, 16) : std::nullopt;
}

std::string fromHex(std::uint32_t value, int digits) {
    std::string result;
    for (int digit = digits - 1; digit >= 0; --digit)
        result += "0123456789abcdef"[(value >> (4 * digit)) & 15U];
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string result;
    while (!text.empty() && result.size() < longest) {
        const std::size_t size = characterSize(text);
        const bool unfit = size == 0 || std::uint8_t(text.front()) < ' ' || text.front() == 0x7F;
        result += unfit ? "?" : text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text.empty() ? result : result + "...";
}

} // namespace rightwell::text
