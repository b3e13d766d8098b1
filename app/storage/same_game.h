#pragma once

#include "storage/database.h"
#include "storage/import_report.h"

/// Recognising a game that arrives twice, so that it is kept once. It may come in the same file
/// again, in two lists, or in a list and a recording.
namespace rightwell {

/// What is compared of two games with the same rules, start level and score.
struct GameMarks {
    static GameMarks of(const Entry& entry, const ListedFigures& figures);

    std::int64_t score = 0;
    std::int64_t startedAt = 0;
    std::int64_t duration = 0;
    int lines = 0;
    bool dateApproximate = false;
    bool hasReplay = false;
};

bool isTheSameGame(const GameMarks& listed, const GameMarks& other);

/// Gives a stored game the note, tags, exact date and owner that it lacks and its row in a list
/// has. Throws StorageError.
void fillGaps(Database& database, const Entry& kept, const Entry& listed);

/// Gives a game that is imported again the owner and the region that the player names now. Says
/// whether they differed. Throws StorageError.
bool correctOwnerAndRegion(Database& database, std::int64_t id, const Entry& given,
                           const ImportOptions& options);

/// Lets a recording or a replay that has just been added take the place of its row of a list, if
/// there is one. Throws StorageError.
void replaceListedGame(Database& database, std::int64_t id);

} // namespace rightwell
