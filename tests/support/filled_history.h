#pragma once

#include <QDateTime>

namespace rightwell::testing {

/// Adds `games` made-up games to the history at `path`: years of sessions by a player who slowly
/// improves, the last of them shortly before `until`. The same arguments give the same history.
/// The latest two games are real recordings. The others borrow their replays, so those do not
/// play back to their stored figures.
void fillHistory(const QString& path, int games,
                 std::int64_t until = QDateTime::currentMSecsSinceEpoch());

} // namespace rightwell::testing
