// How far to trust Today, by simulated players. Usage: bench_today weaknesses|chance [FOLDER]
// Their games are kept in FOLDER, which makes a second run quick.
#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"
#include "teaching/goal.h"
#include "teaching/weaknesses.h"

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace rightwell {
namespace {

using coach::Hands;
using coach::Person;
using coach::Slip;

Hands handsOfPlayer(int number) {
    return {std::array{12, 0, 20, 15}[number % 4], Hands::usualReaction};
}

Replay gameOf(const Person& player, int seed, const std::filesystem::path& folder) {
    constexpr int lastLine = 280;
    const std::filesystem::path file = folder / (std::to_string(seed) + ".replay");
    if (std::ifstream kept{file}; kept && !folder.empty())
        return readReplay(std::string(std::istreambuf_iterator(kept), {}));
    Replay game = coach::simulate(coach::seededStart(std::uint32_t(seed), 18), coachWeights(),
                                  player, std::uint32_t(seed), {lastLine});
    if (!folder.empty())
        std::ofstream(file) << writeReplay(game);
    return game;
}

Person withWeakness(Person player, Habit habit) {
    switch (habit) {
    case Habit::StoppingShort: player.chanceOf(Slip::TapShort) = 0.04; break;
    case Habit::GoingTooFar: player.chanceOf(Slip::TapTooFar) = 0.04; break;
    case Habit::WrongTurns: player.chanceOf(Slip::WrongTurn) = 0.04; break;
    case Habit::StartingLate:
        player.chanceOf(Slip::LateStart) = 0.3;
        player.latestStart = 26;
        break;
    case Habit::MissingTucks: player.chanceOf(Slip::MistimedTuck) = 0.6; break;
    default: player.likesClears = 300; break;
    }
    return player;
}

void rankWeaknesses(const std::filesystem::path& folder) {
    constexpr int players = 20;
    constexpr int gamesWith = 30;
    constexpr int gamesWithout = 15;
    int first = 0;
    int fell = 0;
    for (int number = 0; number < players; ++number) {
        using enum Habit;
        const Habit planted = std::array{StoppingShort, GoingTooFar,  WrongTurns,
                                         StartingLate,  MissingTucks, NeedlessBurns}[number % 6];
        const Person cured = Person::onRung(12, handsOfPlayer(number + number / 12));
        std::vector<StudiedGame> games;
        std::array<double, 2> meanScores{};
        for (int game = 0; game < gamesWith + gamesWithout; ++game) {
            const bool isCured = game >= gamesWith;
            const Replay replay = gameOf(isCured ? cured : withWeakness(cured, planted),
                                         3000 + 100 * number + game, folder);
            const Figures figures = Playthrough(replay).figures();
            const GradedGame graded =
                gradedFor(recordOf(replay), {.hertz = cured.hands.hertz, .usual = 900'000});
            games.push_back({game, 0, figures.score, 18, figures.lines, true,
                             Losses::of(graded.grades, graded.debrief)});
            meanScores[int(isCured)] +=
                double(figures.score) / (isCured ? gamesWithout : gamesWith);
        }
        const Weakness top = weaknessesOf(std::span(games).first(gamesWith)).at(0);
        const std::vector<Weakness> later = weaknessesOf(games);
        const auto same = std::ranges::find(later, planted, &Weakness::habit);
        const bool falls =
            same != later.end() &&
            same->trend.back().y < same->trend[gamesWith - Weakness::gamesInTrend].y / 2;
        first += int(top.habit == planted);
        fell += int(falls);
        std::printf(
            "%2d Hz, planted %-11s first %-11s %7.0f a game; mean score %7.0f, cured %7.0f%s\n",
            cured.hands.hertz, habitNames[std::size_t(planted)].data(),
            habitNames[std::size_t(top.habit)].data(), top.pointsAGame, meanScores[0],
            meanScores[1], falls ? "" : "; the trend did not halve");
    }
    std::printf("Ranked first for %d of %d. The trend halved for %d.\n", first, players, fell);
}

/// Mean squared errors of the chance in play, against how each game really ended.
struct BrierScores {
    void add(const MaxoutChance& chance, const Replay& replay, Hands hands, bool maxedOut) {
        Playthrough played(replay.setup);
        for (const Buttons held : replay.inputs) {
            const bool spawned = played.step(held).has(Event::Spawned);
            const Standing now = played.game().standing();
            if (!spawned || now.score >= nes::maxout)
                continue;
            const nes::Progress progress{now.level, now.lines.value_or(0)};
            plain += std::pow(chance.from(progress, now.score) - int(maxedOut), 2);
            withBoard +=
                std::pow(chance.from(progress, now.score,
                                     coach::troubleOf(played.tally().boardAtSpawn(), progress,
                                                      nes::Region::Ntsc, hands, coachWeights())) -
                             int(maxedOut),
                         2);
            ++pieces;
        }
    }

    double plain = 0;
    double withBoard = 0;
    double pieces = 0;
};

PastGame pastGameOf(const Replay& game, Hands hands) {
    const Playthrough played(game);
    // The last piece's danger is all that is needed of the grades.
    auto turns = played.over() ? std::vector<coach::Turn>() : coach::turnsOf(game);
    turns.erase(turns.begin(), turns.end() - int(!turns.empty()));
    return {{game.setup.get(keys::startLevel)},
            played.figures().clears,
            played.over() || coach::endsInTrouble(coach::gradesOf(turns, coachWeights(), hands))};
}

/// The same game, left some seconds before it topped out.
PastGame leftEarly(Replay game, Hands hands, int seconds) {
    const bool toppedOut = Playthrough(game).over();
    game.inputs.resize(game.inputs.size() -
                       std::min<std::size_t>(toppedOut ? 60 * seconds : 0, game.inputs.size()));
    return pastGameOf(game, hands);
}

double chanceFrom(const std::vector<PastGame>& games) {
    return MaxoutChance(nes::Region::Ntsc, games, 18).from({18}, 0);
}

void calibrateChance(const std::filesystem::path& folder) {
    constexpr int players = 30;
    constexpr std::array histories{20, 50, 200};
    constexpr int gamesToCheckOn = 300;
    constexpr std::array secondsEarly{1, 3};
    std::array<double, histories.size()> errors{};
    std::array<int, histories.size()> covered{};
    std::array<std::vector<double>, secondsEarly.size()> factors;
    BrierScores brier;
    for (int number = 0; number < players; ++number) {
        Hands hands{std::array{12, 10, 20, 15, 12, 0}[number % 6], Hands::usualReaction};
        const Person player = Person::onRung(10 + 3 * float(number) / players, hands);
        hands.skill = coachWeights().ladder.skillAt(player.rung, hands, 18);
        int seed = 1'000'000 + 1000 * number;
        std::vector<PastGame> past;
        std::array<std::vector<PastGame>, secondsEarly.size()> left;
        while (std::ssize(past) < histories.back()) {
            const Replay game = gameOf(player, seed++, folder);
            past.push_back(pastGameOf(game, hands));
            for (std::size_t way = 0; way < left.size(); ++way)
                left[way].push_back(leftEarly(game, hands, secondsEarly[way]));
        }
        const MaxoutChance inPlay(nes::Region::Ntsc, past, 18);
        double truth = 0;
        for (int game = 0; game < gamesToCheckOn; ++game) {
            const Replay replay = gameOf(player, seed++, folder);
            const bool maxedOut = Playthrough(replay).figures().score >= nes::maxout;
            truth += double(maxedOut) / gamesToCheckOn;
            if (game % 10 == 0)
                brier.add(inPlay, replay, hands, maxedOut);
        }
        std::printf("%2d Hz, maxed out in %4.1f%%:", player.hands.hertz, 100 * truth);
        for (std::size_t size = 0; size < histories.size(); ++size) {
            const GoalChance estimate =
                GoalChance::of({}, nes::Region::Ntsc,
                               {past.begin(), past.begin() + histories[size]}, 0)
                    .value_or(GoalChance{});
            errors[size] += std::abs(estimate.chance - truth) / players;
            // A count of games can be no nearer than half a game, and no range reaches 0%.
            constexpr double halfAGame = 0.5 / gamesToCheckOn;
            covered[size] +=
                int(estimate.low <= truth + halfAGame && truth - halfAGame <= estimate.high);
            std::printf("  %4.1f%% (%4.1f-%4.1f)", 100 * estimate.chance, 100 * estimate.low,
                        100 * estimate.high);
        }
        std::puts("");
        for (std::size_t way = 0; way < left.size(); ++way)
            factors[way].push_back(chanceFrom(left[way]) / chanceFrom(past));
    }
    for (std::size_t size = 0; size < histories.size(); ++size)
        std::printf("From %d games: mean error %.1f points; within the range for %d of %d.\n",
                    histories[size], 100 * errors[size], covered[size], players);
    for (std::size_t way = 0; way < factors.size(); ++way)
        std::printf(
            "Leaving each game %d s early multiplies the chance by %.2f to %.2f, median %.2f.\n",
            secondsEarly[way], std::ranges::min(factors[way]), std::ranges::max(factors[way]),
            medianOf(factors[way]).value_or(0));
    std::printf("Brier score in play: %.4f, and %.4f with the board.\n", brier.plain / brier.pieces,
                brier.withBoard / brier.pieces);
}

} // namespace
} // namespace rightwell

int main(int argc, char* argv[]) {
    const std::string_view subject = argc > 1 ? argv[1] : "";
    const std::filesystem::path folder = argc > 2 ? argv[2] : "";
    if (subject != "weaknesses" && subject != "chance") {
        std::fputs("Usage: bench_today weaknesses|chance [FOLDER]\n", stderr);
        return 2;
    }
    (subject == "chance" ? rightwell::calibrateChance : rightwell::rankWeaknesses)(folder);
}
