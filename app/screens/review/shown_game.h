#pragma once

#include "files/game_record.h"
#include "replay/replay.h"
#include "review/grades.h"

namespace rightwell {

/// The game of a Show me: the coach's next pieces from where `start` ends. With a grade, it begins
/// with that grade's better move.
GameRecord shownGame(const Replay& start, coach::Hands hands,
                     const std::optional<coach::Grade>& grade, std::int64_t date);

} // namespace rightwell
