#pragma once

#include "review/debrief.h"
#include "storage/database.h"

/// Storing the coach's grades. Whatever takes a Database throws StorageError.
namespace rightwell {

struct GradedGame {
    coach::Hands hands;
    std::vector<coach::Grade> grades;
    GradeSummary summary;
    coach::Debrief debrief = {};

    /// None without grades, when the stack's height has to tell.
    std::optional<bool> endsInTrouble() const {
        return grades.empty() ? std::nullopt : std::optional(coach::endsInTrouble(grades));
    }
};

/// Stores the summary and the positions worth drilling in place of any earlier ones. Positions that
/// the player has practised or mended stay as they are.
void storeGrades(Database& database, std::int64_t id, const GradedGame& game);

} // namespace rightwell
