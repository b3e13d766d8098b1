#pragma once

#include "games/setup.h"
#include "setup/lines.h"

#include <functional>

/// A set-up as "key: value" lines, as replays, drills and routines hold it.
namespace rightwell {

struct KeyLine {
    /// None for a line with no colon.
    static std::optional<KeyLine> of(std::string_view line);

    std::string key; ///< In lower case.
    std::string_view value;
};

struct SetupText {
    Setup setup;
    std::map<std::string, int> lines; ///< The number of the line that gave each key.
};

/// Takes lines from `next` until it gives none. `lines` tells their numbers. Throws BadInput, with
/// a line number unless the latest line is at fault.
SetupText readSetup(const Lines& lines, const std::function<std::optional<KeyLine>()>& next);
std::string writeSetup(const Setup& setup);

} // namespace rightwell
