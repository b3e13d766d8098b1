#pragma once

#include "setup/text.h"

#include <algorithm>

namespace rightwell {

/// Reads a text line by line, trimmed, skipping blank lines and `#` comments. Takes LF, CR or CRLF.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}

    std::optional<std::string_view> next() {
        while (!m_rest.empty()) {
            const auto end = std::size_t(
                std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }) -
                m_rest.begin());
            const std::string_view line = text::trimmed(m_rest.substr(0, end));
            m_rest.remove_prefix(end);
            m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : m_rest.empty() ? 0 : 1);
            ++m_number;
            if (!line.empty() && line.front() != '#')
                return line;
        }
        return std::nullopt;
    }
    int number() const { return std::max(m_number, 1); }

private:
    std::string_view m_rest;
    int m_number = 0;
};

} // namespace rightwell
