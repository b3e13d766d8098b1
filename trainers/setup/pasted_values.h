#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Values as chats, spreadsheets and other tools write them: perhaps in quotes, or after a label
/// and a colon. Each function throws BadInput, which says what is wrong and what is accepted.
namespace rightwell::pasted {

/// Six hex digits in capitals, from such as `0x87ab12`, `$87AB12` or `87-AB-12`.
std::string seed(std::string_view given);

/// Capital letters, from such as `s z o` or `S, Z, O`.
std::string pieces(std::string_view given);

/// From such as `700000`, `700,000`, `700.000` or `700 000`.
std::int64_t wholeNumber(std::string_view given);
/// The same, but it gives none in place of throwing.
std::optional<std::int64_t> groupedNumber(std::string_view given);

} // namespace rightwell::pasted
