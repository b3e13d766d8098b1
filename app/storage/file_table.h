#pragma once

#include "files/game_record.h"
#include "storage/connection.h"

namespace rightwell {

/// The replays and recordings in a history, each kept once under its hash. In an older history many
/// games can share one recording, so the latest file is remembered and not read again for each.
class FileTable {
public:
    explicit FileTable(const Connection& connection) : m_connection(connection) {}

    /// Gives the file's id. A damaged copy of the same file is replaced.
    std::int64_t put(const GameFile& file);
    /// None if the file is missing, or is no longer what was stored. `part` is left at 0.
    std::optional<GameFile> find(std::int64_t id) const;

private:
    const Connection& m_connection;
    mutable std::pair<QString, GameFile> m_lastFound; ///< With its hash.
};

} // namespace rightwell
