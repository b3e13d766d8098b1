#pragma once

#include "storage/database.h"

/// A recording can be imported while it is still being written, and again when it has grown. Two
/// are copies of one game if the frames of one are the first frames of the other.
/// These throw StorageError.
namespace rightwell {

struct RecordingCopy {
    std::int64_t id = 0;
    qsizetype longerBy = 0; ///< In bytes of frames; below zero if it is shorter.
    bool isDeleted = false;
};

/// The stored copies of a recording, the longest first. None for any other game.
std::vector<RecordingCopy> copiesOf(const Database& database, const GameRecord& recording);

/// Within a transaction, deletes all but the longest of a stored game and its copies. That one gets
/// the oldest one's id, owner and region, and all of their notes. Gives that id.
std::int64_t mergeCopies(Database& database, std::int64_t id);
/// The same for every stored game.
void mergeAllCopies(Database& database);

} // namespace rightwell
