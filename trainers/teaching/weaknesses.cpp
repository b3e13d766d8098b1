#include "teaching/weaknesses.h"

#include "statistics/ceiling.h"

namespace rightwell {
namespace {

using Studied = std::span<const StudiedGame>;
using BySpeed = std::array<double, 2>;

constexpr int fewestErrorsToSplit = 8;

Studied lastOf(Studied games, std::size_t count) {
    return games.last(std::min(games.size(), count));
}

BySpeed piecesIn(Studied games) {
    BySpeed pieces{};
    for (const StudiedGame& game : games) {
        pieces[0] += game.losses.pieces[0];
        pieces[1] += game.losses.pieces[1];
    }
    return pieces;
}

template <class Visit>
void forEachLoss(Studied games, Habit habit, Visit visit) {
    for (const StudiedGame& game : games) {
        for (const Loss& loss : game.losses.kinds) {
            if (loss.habit == habit)
                visit(game, loss);
        }
    }
}

/// What "a game" is for this player. Drills show how often a piece goes wrong at each speed, but
/// only whole games show how many pieces there are.
struct UsualGame {
    explicit UsualGame(Studied games) {
        std::vector<StudiedGame> whole;
        std::ranges::copy_if(games, std::back_inserter(whole), &StudiedGame::isWhole);
        if (whole.size() >= Weakness::fewestGames)
            games = whole;
        const auto count = double(games.size());
        pieces = piecesIn(games);
        pieces = {pieces[0] / count, pieces[1] / count};
        for (const StudiedGame& game : games)
            score += double(game.score) / count;
        startLevel = games.back().startLevel;
    }

    /// A member of the losses of one habit, for a game of this length played like `games`.
    template <class Member>
    double total(Studied games, Habit habit, Member member) const {
        const BySpeed played = piecesIn(games);
        double sum = 0;
        forEachLoss(games, habit, [&](const StudiedGame&, const Loss& loss) {
            const int speed = int(loss.fast);
            sum += double(loss.*member) * pieces[speed] / std::max(played[speed], 1.0);
        });
        return sum;
    }

    /// The errors of one game overlap, so their losses can add up to more than was there to lose.
    double mostToLose() const {
        constexpr int lastLine = 230;
        const double perfect = std::max(
            double(ceiling(RuleSet::Nes, startLevel, lastLine).back().score), 1.25 * score);
        return (perfect - score) * score / perfect;
    }

    BySpeed pieces{};
    double score = 0;
    int startLevel = 0;
};

void split(Weakness& weakness, Studied games) {
    struct Sum {
        double points = 0;
        double count = 0;
    };
    Sum all;
    Sum fast;
    Sum left;
    forEachLoss(games, weakness.habit, [&](const StudiedGame&, const Loss& loss) {
        for (Sum* sum : {&all, loss.fast ? &fast : nullptr, loss.left ? &left : nullptr}) {
            if (sum)
                *sum = {sum->points + double(loss.points), sum->count + loss.count};
        }
    });
    if (all.count < fewestErrorsToSplit || all.points <= 0)
        return;
    // One huge blunder makes no pattern, so the counts have to agree with the points.
    const auto leaning = [&all](const Sum& part) -> std::optional<bool> {
        constexpr double most = 0.7;
        const auto shares = std::minmax({part.points / all.points, part.count / all.count});
        if (shares.first < most && shares.second > 1 - most)
            return std::nullopt;
        return shares.first >= most;
    };
    const BySpeed pieces = piecesIn(games);
    if (std::min(pieces[0], pieces[1]) >= 0.1 * (pieces[0] + pieces[1])) {
        weakness.shareFast = fast.points / all.points;
        weakness.fast = leaning(fast);
        // Most pieces come before the transition, and that alone says nothing.
        if (weakness.fast == false &&
            fast.count / pieces[1] > all.count / (pieces[0] + pieces[1]) / 2)
            weakness.fast.reset();
    }
    if (isOfTheHands(weakness.habit)) {
        weakness.shareLeft = left.points / all.points;
        weakness.left = leaning(left);
    }
}

/// Where the weakness has a side or a speed in its name, they are of that one.
std::vector<Weakness::Example> examplesOf(Studied games, const Weakness& weakness) {
    std::vector<Weakness::Example> examples;
    forEachLoss(games, weakness.habit, [&](const StudiedGame& game, const Loss& loss) {
        if (weakness.left.value_or(loss.left) == loss.left &&
            weakness.fast.value_or(loss.fast) == loss.fast)
            examples.push_back({game.id, game.startedAt, loss.worstPiece, loss.worstPoints});
    });
    std::ranges::stable_sort(examples, std::greater{}, &Weakness::Example::points);
    examples.resize(std::min(examples.size(), Weakness::mostExamples));
    return examples;
}

} // namespace

std::vector<Weakness> weaknessesOf(Studied games) {
    if (games.size() < Weakness::fewestGames)
        return {};
    const Studied latest = lastOf(games, Weakness::latestGames);
    const Studied before = lastOf(games.first(games.size() - latest.size()), Weakness::latestGames);
    const UsualGame usual(latest);

    std::vector<Weakness> weaknesses;
    double sum = 0;
    for (std::size_t index = 0; index < habitNames.size(); ++index) {
        const auto habit = Habit(index);
        if (const double points = usual.total(latest, habit, &Loss::points); points > 0) {
            weaknesses.push_back({habit, points, usual.total(latest, habit, &Loss::count)});
            sum += points;
        }
    }
    std::ranges::stable_sort(weaknesses, std::greater{}, &Weakness::pointsAGame);
    for (Weakness& weakness : weaknesses) {
        // Earlier games get today's scale, so that only the errors themselves move a trend.
        const double scale = std::min(usual.mostToLose() / sum, 1.0);
        const auto costIn = [&](Studied some) {
            return scale * usual.total(some, weakness.habit, &Loss::points);
        };
        weakness.pointsAGame *= scale;
        if (before.size() >= Weakness::gamesInTrend)
            weakness.pointsBefore = costIn(before);
        const std::size_t window = Weakness::trendWindow(games.size());
        for (std::size_t end = window; end <= games.size(); ++end)
            weakness.trend.push_back(
                {double(end - 1), costIn(lastOf(games.first(end), window)), games[end - 1].id});
        split(weakness, latest);
        weakness.examples = examplesOf(latest, weakness);
    }
    return weaknesses;
}

} // namespace rightwell
