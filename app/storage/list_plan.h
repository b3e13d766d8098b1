#pragma once

#include "files/score_list.h"
#include "storage/database.h"

namespace rightwell {

/// What storing a list of scores would do to the history.
struct ListPlan {
    /// `path` is the list's file, or empty for one that was pasted or typed. Throws StorageError.
    static ListPlan of(const Database& database, const ScoreList& list, const QString& path,
                       std::optional<bool> mine);

    enum class Action : std::uint8_t {
        Add,
        BringBack, ///< It was deleted.
        Rewrite,   ///< Its row says something else than it did, about the same game.
        Keep,
        Complete, ///< It is kept, and its row may have something that it lacks.
        Skip,     ///< An earlier row is the same game.
    };
    struct Step {
        Action action = Action::Add;
        /// The stored game that the row is. For `Add`, the one that it replaces, or 0.
        std::int64_t id = 0;
    };

    int count(Action action) const { return int(std::ranges::count(steps, action, &Step::action)); }
    int added() const { return count(Action::Add) + count(Action::BringBack); }

    std::vector<Step> steps; ///< For each of the list's games.
    /// What this file brought before, for dates that it still covers, and no longer has.
    std::vector<std::int64_t> removed;
};

/// The same for any spelling of a file's path.
std::optional<std::string> listNameOf(const QString& path);

} // namespace rightwell
