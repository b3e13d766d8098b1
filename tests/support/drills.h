#pragma once

#include "logbook/logged_game.h"

namespace rightwell::testing {

/// Changes one fact of a game's drill, as no set-up might.
template <class Value, class Given>
void setDrillFact(Entry& entry, Value Drill::*fact, const Given& value) {
    Drill drill = *entry.drill;
    drill.*fact = value;
    entry.drill = std::move(drill);
}

/// An NTSC NES drill, from what the history stores of it.
inline Drill storedDrill(std::string_view kind, std::string_view key, std::string_view name = {}) {
    return Drill::stored("nes", "ntsc", kind, key, name);
}

} // namespace rightwell::testing
