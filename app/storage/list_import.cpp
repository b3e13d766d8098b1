#include "storage/list_import.h"

#include "files/list_record.h"
#include "storage/list_plan.h"
#include "storage/same_game.h"

namespace rightwell {
namespace {

/// What the player wrote in History stays, unless the row has something new to say in its place.
void keepNotes(Entry& row, const GameRecord& stored) {
    const auto keep = [&stored](std::string& inRow, const std::string& inHistory) {
        const bool isNews = !inRow.empty() && stored.origin.cells &&
                            stored.origin.cells->find(inRow + '\t') == std::string::npos;
        if (!isNews && !inHistory.empty())
            inRow = inHistory;
    };
    keep(row.note, stored.entry.note);
    keep(row.tags, stored.entry.tags);
}

/// Copies the note and tags of a replaced game, but only those that the player added in History:
/// the old row's own may be about another game.
void carryNotes(Entry& row, const GameRecord& replaced) {
    Entry added = replaced.entry;
    for (std::string* text : {&added.note, &added.tags}) {
        if (replaced.origin.cells.value_or("").find(*text + '\t') != std::string::npos)
            text->clear();
    }
    row.addNotesOf(added);
}

void takeStep(Database& database, ListPlan::Step step, GameRecord row, const ImportOptions& options,
              ImportCounts& counts) {
    using enum ListPlan::Action;
    if (step.action == Add) {
        if (step.id != 0)
            carryNotes(row.entry, database.record(step.id, /*withFile=*/false));
        database.insert(row);
    } else if (step.action == Complete) {
        fillGaps(database, database.loggedGame(step.id), row.entry);
        counts.corrected += int(correctOwnerAndRegion(database, step.id, row.entry, options));
    } else {
        keepNotes(row.entry, database.record(step.id, /*withFile=*/false));
        row.entry.id = step.id;
        database.overwrite(row);
        if (step.action == BringBack)
            database.setDeleted({row.entry.fingerprint}, false);
    }
}

} // namespace

ImportCounts storeList(Database& database, const ScoreList& list, const QString& path,
                       const ImportOptions& options) {
    using enum ListPlan::Action;
    ImportCounts counts;
    // In KiB: room for the indexes of the longest list, which it fills in no order.
    database.connection().run("PRAGMA cache_size = -40000");
    database.transaction([&] {
        const ListPlan plan = ListPlan::of(database, list, path, options.mine);
        const std::optional<std::string> name = listNameOf(path);
        for (std::size_t index = 0; index < plan.steps.size(); ++index) {
            if (plan.steps[index].action == Keep || plan.steps[index].action == Skip)
                continue;
            GameRecord row = recordOf(list, list.games()[index]);
            row.origin.path = name;
            // A list is nearly always the player's own, and an export says whose each game is.
            row.entry.mine = row.entry.mine && options.mine.value_or(true);
            takeStep(database, plan.steps[index], std::move(row), options, counts);
        }
        for (const std::int64_t id : plan.removed)
            database.setDeleted({database.loggedGame(id).fingerprint}, true);
        counts.added = plan.added();
        counts.alreadyThere = int(plan.steps.size()) - counts.added;
        counts.rewritten = plan.count(Rewrite);
        counts.removed = int(plan.removed.size());
    });
    counts.leftOut = int(list.leftOut().size());
    return counts;
}

} // namespace rightwell
