// How far to trust Today, by simulated players. Usage: bench_today weaknesses|chance [FOLDER]
// Their games are kept in FOLDER, which makes a second run quick.
#include "coach/simulated_player.h"
#include "coaching/grading.h"
#include "replay/playthrough.h"
#include "teaching/goal.h"
#include "teaching/weaknesses.h"

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace rightwell {
namespace {

using coach::Hands;
using coach::SimulatedPlayer;
using coach::SlipRates;

Hands handsOfPlayer(int number) {
    return {std::array{12, 0, 20, 15}[number % 4], Hands::usualReaction};
}

Replay gameOf(const SimulatedPlayer& player, int seed, const std::filesystem::path& folder) {
    constexpr int lastLine = 280;
    const std::filesystem::path file = folder / (std::to_string(seed) + ".replay");
    if (std::ifstream kept{file}; kept && !folder.empty())
        return readReplay(std::string(std::istreambuf_iterator(kept), {}));
    Replay game = coach::simulate(coach::seededStart(std::uint32_t(seed), 18), coachNetwork(),
                                  player, std::uint32_t(seed), {lastLine});
    if (!folder.empty())
        std::ofstream(file) << writeReplay(game);
    return game;
}

SimulatedPlayer withWeakness(SimulatedPlayer player, GameCause cause) {
    switch (cause) {
    case GameCause::Short: player.slips.tapShort = 0.04; break;
    case GameCause::Overshoot: player.slips.tapTooFar = 0.04; break;
    case GameCause::WrongTurn: player.slips.wrongTurn = 0.04; break;
    case GameCause::Late: player.slips.lateStart = 0.2; break;
    case GameCause::MissedTuck: player.slips.mistimedTuck = 0.6; break;
    default: player.slips.poorChoice = 0.06; break;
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
        using enum GameCause;
        const GameCause planted =
            std::array{Short, Overshoot, WrongTurn, Late, MissedTuck, Choice}[number % 6];
        const SimulatedPlayer cured{handsOfPlayer(number + number / 12), SlipRates::typical(0.015)};
        std::vector<StudiedGame> games;
        std::array<double, 2> meanScores{};
        for (int game = 0; game < gamesWith + gamesWithout; ++game) {
            const bool isCured = game >= gamesWith;
            const Replay replay = gameOf(isCured ? cured : withWeakness(cured, planted),
                                         3000 + 100 * number + game, folder);
            const Figures figures = Playthrough(replay).figures();
            const Hands hands{cured.hands.hertz, Hands::usualReaction, Hands::usualMissRate};
            games.push_back(
                {game, 0, figures.score, 18, figures.lines, true,
                 Losses::of(coach::gradesOf(coach::turnsOf(replay), coachNetwork(), hands))});
            meanScores[int(isCured)] +=
                double(figures.score) / (isCured ? gamesWithout : gamesWith);
        }
        const Weakness top = weaknessesOf(std::span(games).first(gamesWith)).at(0);
        const std::vector<Weakness> later = weaknessesOf(games);
        const auto same = std::ranges::find(later, planted, &Weakness::cause);
        const bool falls =
            same != later.end() &&
            same->trend.back().y < same->trend[gamesWith - Weakness::gamesInTrend].y / 2;
        first += int(top.cause == planted);
        fell += int(falls);
        std::printf(
            "%2d Hz, planted %-11s first %-11s %7.0f a game; mean score %7.0f, cured %7.0f%s\n",
            cured.hands.hertz, gameCauseNames[std::size_t(planted)].data(),
            gameCauseNames[std::size_t(top.cause)].data(), top.pointsAGame, meanScores[0],
            meanScores[1], falls ? "" : "; the trend did not halve");
    }
    std::printf("Ranked first for %d of %d. The trend halved for %d.\n", first, players, fell);
}

/// Mean squared errors of the chance in play, against how each game really ended.
struct BrierScores {
    void add(const MaxoutChance& chance, const Replay& replay, bool maxedOut) {
        Playthrough played(replay.setup);
        for (const Buttons held : replay.inputs) {
            const bool spawned = played.step(held).has(Event::Spawned);
            const Standing now = played.game().standing();
            if (!spawned || now.score >= nes::maxout)
                continue;
            const nes::Progress progress{now.level, now.lines.value_or(0)};
            plain += std::pow(chance.from(progress, now.score) - int(maxedOut), 2);
            withBoard += std::pow(
                chance.from(progress, now.score, played.tally().stackAtSpawn()) - int(maxedOut), 2);
            ++pieces;
        }
    }

    double plain = 0;
    double withBoard = 0;
    double pieces = 0;
};

void calibrateChance(const std::filesystem::path& folder) {
    constexpr int players = 10;
    constexpr int gamesToLearnFrom = 200;
    constexpr int gamesToCheckOn = 300;
    double error = 0;
    int covered = 0;
    BrierScores brier;
    for (int number = 0; number < players; ++number) {
        const SimulatedPlayer player{handsOfPlayer(number),
                                     SlipRates::typical(0.06 - 0.0055 * number)};
        const auto play = [&](int game) {
            return gameOf(player, 10'000 + 1000 * number + game, folder);
        };
        std::vector<PastGame> past;
        past.reserve(gamesToLearnFrom);
        for (int game = 0; game < gamesToLearnFrom; ++game) {
            const Playthrough played(play(game));
            past.push_back({{18}, played.figures().clears, played.over()});
        }
        const GoalChance estimate =
            GoalChance::of({}, nes::Region::Ntsc, past, 0).value_or(GoalChance{});
        const MaxoutChance inPlay(nes::Region::Ntsc, past, 18);
        double truth = 0;
        for (int game = 0; game < gamesToCheckOn; ++game) {
            const Replay replay = play(gamesToLearnFrom + game);
            const bool maxedOut = Playthrough(replay).figures().score >= nes::maxout;
            truth += double(maxedOut) / gamesToCheckOn;
            brier.add(inPlay, replay, maxedOut);
        }
        error += std::abs(estimate.chance - truth) / players;
        covered += int(estimate.low <= truth && truth <= estimate.high);
        std::printf("%2d Hz: estimated %4.1f%% (%4.1f-%4.1f), then maxed out in %4.1f%%\n",
                    player.hands.hertz, 100 * estimate.chance, 100 * estimate.low,
                    100 * estimate.high, 100 * truth);
    }
    std::printf("Mean error %.1f points; within the range for %d of %d.\n", 100 * error, covered,
                players);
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
