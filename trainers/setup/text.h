#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small helpers for reading what people type, as UTF-8. None depends on the locale.
namespace rightwell::text {

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
/// With a plain space for each of the blanks that web pages and word processors leave in UTF-8.
std::string withPlainSpaces(std::string_view text);
/// The first UTF-8 character, which may be several bytes long.
std::string_view firstCharacter(std::string_view text);
/// The non-empty parts between any of `separators`, trimmed.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

std::optional<std::int64_t> toNumber(std::string_view text);
/// Reads a number from exactly `digits` hex digits, in either case.
std::optional<std::uint32_t> parseHex(std::string_view text, std::size_t digits);
std::string spellHex(std::uint32_t value, int digits);

/// Somebody's text, made short and harmless enough to quote in a message.
std::string excerpt(std::string_view text);

} // namespace rightwell::text
