#include "setup/message.h"

#include <string_view>

namespace rightwell {

std::string Message::filledIn() const {
    std::string result;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        const auto index = std::size_t(rest.size() > 1 ? rest[1] - '1' : -1);
        if (rest[0] != '%' || index >= arguments.size()) {
            result += rest[0];
            continue;
        }
        const auto* number = std::get_if<std::int64_t>(&arguments[index]);
        result += number ? std::to_string(*number) : std::get<std::string>(arguments[index]);
        rest.remove_prefix(1);
    }
    return result;
}

BadInput::BadInput(Message cause, std::string key, int line)
    : std::runtime_error(cause.filledIn()), m_cause(std::move(cause)), m_key(std::move(key)),
      m_line(line) {}

} // namespace rightwell
