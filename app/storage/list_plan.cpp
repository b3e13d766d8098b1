#include "storage/list_plan.h"

#include "files/list_record.h"
#include "storage/columns.h"
#include "storage/same_game.h"

#include <QFileInfo>

#include <map>

namespace rightwell {
namespace {

using Action = ListPlan::Action;

/// Enough of a stored game to plan with. A history's games are all held at once, so it is small.
struct KnownGame {
    std::int64_t id = 0;
    GameMarks marks;
    std::size_t fingerprint = 0; ///< Hashed, as are the cells.
    std::size_t cells = 0;
    std::int64_t day = 0;
    int startLevel = 0;
    RuleSet rules = RuleSet::Nes;
    nes::Region region = nes::Region::Ntsc;
    bool mine = false;
    bool isDeleted = false;
    bool isTypedBest = false;
    bool isFromThisList = false;
    bool isTaken = false; ///< By a row, or for removal.

    auto place() const { return std::tuple(marks.score, startLevel, rules, marks.startedAt); }
};

std::size_t hashOfText(const std::string& text) {
    return std::hash<std::string>()(text);
}

class Planner {
public:
    Planner(const Database& database, const ScoreList& list, std::optional<bool> mine)
        : m_database(database), m_list(list), m_mine(mine) {}

    ListPlan plan(const QString& path) {
        readKnownGames(path);
        m_plan.steps.resize(m_list.games().size());
        matchByFingerprint();
        if (!path.isEmpty())
            findRemoved();
        for (std::size_t index = 0; index < m_plan.steps.size() && !m_known.empty(); ++index) {
            const Action action = m_plan.steps[index].action;
            if (action == Action::Add || action == Action::BringBack)
                matchByFigures(m_list.games()[index], m_plan.steps[index]);
        }
        return std::move(m_plan);
    }

private:
    void readKnownGames(const QString& path) {
        // Older histories do not name a game's list. They store the row's text as the game's file,
        // so such a game is recognised by that.
        QSet<std::size_t> rows;
        for (const ScoreTable& table : m_list.tables()) {
            for (int row = table.firstRow; row < table.endRow; ++row)
                rows << table.sheet->hashAsWritten(row);
        }
        m_database.connection().forEachRow(
            "SELECT id, score, started_at, duration, lines, date_approximate, source != 'logged', "
            "fingerprint, list_cells, list_day, start_level, game, region = 'pal', mine, deleted, "
            "drill = "
            "'best', list = ?, CASE WHEN source = 'logged' AND list_cells IS NULL THEN (SELECT "
            "data FROM "
            "files WHERE files.id = file_id) END FROM games WHERE source = 'logged' OR NOT deleted",
            {toVariant(listNameOf(path))}, [&](const QSqlQuery& row) {
                const auto number = [&row](int column) { return row.value(column).toLongLong(); };
                const auto text = [&row](int column) {
                    return row.value(column).toString().toStdString();
                };
                const bool isUnnamedRowOfIt =
                    !row.isNull(17) && rows.contains(qHash(row.value(17).toString()));
                m_known.push_back({number(0),
                                   {number(1), number(2), number(3), int(number(4)), number(5) != 0,
                                    number(6) != 0},
                                   hashOfText(text(7)),
                                   hashOfText(text(8)),
                                   isUnnamedRowOfIt ? anyDay : number(9),
                                   int(number(10)),
                                   ruleSetNamed(text(11)),
                                   number(12) != 0 ? nes::Region::Pal : nes::Region::Ntsc,
                                   number(13) != 0,
                                   number(14) != 0,
                                   number(15) != 0,
                                   number(16) != 0 || isUnnamedRowOfIt});
            });
        std::ranges::sort(m_known, {}, &KnownGame::place);
    }

    Action keepOrComplete(const KnownGame& known, const GameRecord& row) const {
        const Entry& entry = row.entry;
        const bool addsNothing = entry.note.empty() && entry.tags.empty() &&
                                 (entry.dateApproximate || !known.marks.dateApproximate) &&
                                 known.mine == (entry.mine && m_mine.value_or(true)) &&
                                 entry.drill->region.value_or(known.region) == known.region;
        return addsNothing ? Action::Keep : Action::Complete;
    }

    void matchByFingerprint() {
        QHash<std::size_t, KnownGame*> stored;
        for (KnownGame& known : m_known) {
            if (!known.marks.hasReplay)
                stored[known.fingerprint] = &known;
        }
        QSet<std::size_t> seen;
        for (std::size_t index = 0; index < m_plan.steps.size(); ++index) {
            const ScoreList::Game& game = m_list.games()[index];
            if (stored.isEmpty() && m_list.tables().size() == 1)
                break;
            const std::size_t fingerprint = hashOfText(fingerprintOf(game));
            KnownGame* known = stored.value(fingerprint);
            if (seen.contains(fingerprint)) {
                m_plan.steps[index] = {Action::Skip};
            } else if (known && known->isDeleted) {
                m_plan.steps[index] = {Action::BringBack, known->id};
            } else if (known) {
                const GameRecord row = recordOf(m_list, game);
                const bool hasChanged = known->isFromThisList &&
                                        known->cells != hashOfText(row.origin.cells.value_or(""));
                m_plan.steps[index] = {hasChanged ? Action::Rewrite : keepOrComplete(*known, row),
                                       known->id};
                known->isTaken = true;
            }
            seen << fingerprint;
        }
    }

    void findRemoved() {
        std::map<std::int64_t, std::vector<ListPlan::Step*>> addedByDay{{anyDay, {}}};
        for (std::size_t index = m_plan.steps.size(); index-- > 0;) {
            auto& added = addedByDay[m_list.games()[index].day];
            if (m_plan.steps[index].action == Action::Add)
                added.push_back(&m_plan.steps[index]);
        }
        std::map<std::int64_t, std::int64_t> daysById;
        for (KnownGame& known : m_known) {
            // Somebody else's list can have come under the same name.
            if (known.isFromThisList && !known.isTaken && !known.isDeleted &&
                known.mine == m_mine.value_or(known.mine) && addedByDay.contains(known.day)) {
                known.isTaken = true;
                daysById[known.id] = known.day;
            }
        }
        for (const auto& game : daysById) {
            m_plan.removed.push_back(game.first);
            // The rows of a day that changed are paired in order, so that notes stay with their
            // games.
            if (auto& added = addedByDay[game.second]; !added.empty()) {
                added.back()->id = game.first;
                added.pop_back();
            }
        }
    }

    /// Looks for the game among the few that are nearest in time and have its score.
    void matchByFigures(const ScoreList::Game& game, ListPlan::Step& step) {
        constexpr std::ptrdiff_t mostTried = 25;
        const std::int64_t time = game.day == 0 ? m_list.choices().fileTime : game.time;
        const auto middle = std::ranges::lower_bound(
            m_known, std::tuple(game.score, game.startLevel, game.rules, time), {},
            &KnownGame::place);
        std::optional<GameRecord> row;
        KnownGame* nearest = nullptr;
        for (KnownGame& known : std::span(middle - std::min(mostTried, middle - m_known.begin()),
                                          middle + std::min(mostTried, m_known.end() - middle))) {
            if (known.marks.score != game.score || known.startLevel != game.startLevel ||
                known.rules != game.rules || known.isTaken || known.isDeleted)
                continue;
            if (!row)
                row = recordOf(m_list, game);
            const auto apart = [time](const KnownGame& other) {
                return std::abs(other.marks.startedAt - time);
            };
            if (isTheSameGame(GameMarks::of(row->entry, row->figures), known.marks) &&
                (!nearest || apart(known) < apart(*nearest)))
                nearest = &known;
        }
        if (!nearest || !row)
            return;
        nearest->isTaken = true;
        if (nearest->isTypedBest && row->entry.isGame())
            m_plan.removed.push_back(nearest->id);
        else
            step = {keepOrComplete(*nearest, *row), nearest->id};
    }

    static constexpr std::int64_t anyDay = -1;

    const Database& m_database;
    const ScoreList& m_list;
    std::optional<bool> m_mine;
    std::vector<KnownGame> m_known;
    ListPlan m_plan;
};

} // namespace

ListPlan ListPlan::of(const Database& database, const ScoreList& list, const QString& path,
                      std::optional<bool> mine) {
    return Planner(database, list, mine).plan(path);
}

std::optional<std::string> listNameOf(const QString& path) {
    // A pipe has no name that means the same list the next time.
    const QFileInfo file(path);
    return file.isFile() ? std::optional(file.canonicalFilePath().toStdString()) : std::nullopt;
}

} // namespace rightwell
