#pragma once

#include "files/game_record.h"

namespace rightwell {

/// The games of a list of scores: a spreadsheet, NestrisChamps' table or JSON, or our own export.
/// None if the text is no such list. `fileTime` and `region` stand in for what a row does not say,
/// and `remarks` gets what the player should know. Throws BadInput.
std::optional<std::vector<GameRecord>> loggedGamesIn(const QString& text, std::int64_t fileTime,
                                                     nes::Region region,
                                                     std::vector<Message>& remarks);

} // namespace rightwell
