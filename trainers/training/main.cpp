// Makes the coach's weights from nothing: train_coach FOLDER
// Each stage leaves a file in the folder, so a run that was stopped goes on after the last one.

#include "training/ladder_games.h"
#include "training/network_trainer.h"
#include "training/person_player.h"
#include "training/training_player.h"

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <utility>

namespace {

using namespace rightwell::coach;
namespace fs = std::filesystem;

constexpr int stepsOfTheCoach = 320'000;
constexpr int gamesACell = 60;
constexpr int stepsOfThePerson = 30'000;

/// The rate is steady for the first quarter, and then falls evenly to nothing.
template <class Player>
void train(NetworkTrainer& trainer, std::vector<Player>& players, int steps, float rate) {
    constexpr int stepsAReport = 2000;
    double error = 0;
    for (int step = 1; step <= steps; ++step) {
        const float left = 1 - float(step) / float(steps);
        error += trainer.step(
            [&](const Network& network, int game) { return players[game].play(network); },
            rate * std::min(left / 0.75F, 1.0F));
        if (step % stepsAReport != 0)
            continue;
        std::printf("step %d of %d: error %.4f, after %.0f s of processor time\n", step, steps,
                    std::exchange(error, 0) / stepsAReport, double(std::clock()) / CLOCKS_PER_SEC);
        std::fflush(stdout);
    }
}

std::uint32_t seedOfGame(int game) {
    return std::uint32_t(game + 1) * 2654435761U;
}

void trainCoach(Weights& weights) {
    const auto trainer = std::make_unique<NetworkTrainer>(1);
    std::vector<TrainingPlayer> players;
    players.reserve(NetworkTrainer::samplesAStep);
    for (int game = 0; game < NetworkTrainer::samplesAStep; ++game)
        players.emplace_back(seedOfGame(game));
    train(*trainer, players, stepsOfTheCoach, 0.001F);
    weights.coach = trainer->network();
}

void measurePerson(Weights& weights) {
    weights.ladder = measureLadder(weights, gamesACell);
}

/// From the coach's network, which knows stacks already.
void trainPerson(Weights& weights) {
    const auto trainer = std::make_unique<NetworkTrainer>(weights.coach);
    std::vector<PersonPlayer> players;
    players.reserve(NetworkTrainer::samplesAStep);
    for (int game = 0; game < NetworkTrainer::samplesAStep; ++game)
        players.emplace_back(weights, seedOfGame(game));
    train(*trainer, players, stepsOfThePerson, 0.0007F);
    weights.person = trainer->network();
}

/// Does a stage, unless its file is there. The next stage goes on from the weights as they were
/// written, so a run that was stopped ends as one that was not.
void runStage(const fs::path& file, void (*stage)(Weights&), std::unique_ptr<Weights>& weights) {
    if (!fs::exists(file)) {
        std::printf("Making %s\n", file.string().c_str());
        const fs::path partial = fs::path(file) += ".part";
        std::ofstream out(partial, std::ios::binary);
        if (out)
            stage(*weights);
        out << weights->bytes();
        out.close();
        if (!out)
            throw std::runtime_error(partial.string() + " cannot be written.");
        fs::rename(partial, file);
    }
    std::ifstream in(file, std::ios::binary);
    weights = Weights::from(std::string(std::istreambuf_iterator(in), {}));
    if (!weights)
        throw std::runtime_error(file.string() + " does not hold weights of this version.");
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 2) {
        std::fputs("Usage: train_coach FOLDER\n", stderr);
        return 2;
    }
    try {
        const fs::path folder = argv[1];
        fs::create_directories(folder);
        auto weights = std::make_unique<Weights>();
        runStage(folder / "stage-1", trainCoach, weights);
        runStage(folder / "stage-2", measurePerson, weights);
        runStage(folder / "coach.weights", trainPerson, weights);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
