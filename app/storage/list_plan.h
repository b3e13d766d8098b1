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
        Rewrite,   ///< The same game, but its row has changed.
        Keep,
        Complete, ///< It is kept, and its row may fill in what it lacks.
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
    /// Games that this file brought before and no longer has, on dates that it still covers.
    std::vector<std::int64_t> removed;
};

/// The name by which a list is known again: its canonical path. None if it is not a plain file.
std::optional<std::string> listNameOf(const QString& path);

} // namespace rightwell
