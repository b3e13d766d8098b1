// Trains the coach's network: train_coach CHECKPOINT WEIGHTS STEPS FIRST-RATE LAST-RATE
// It goes on from CHECKPOINT until that has taken STEPS in all. Without one, it counts from 0 and
// starts from WEIGHTS, or from nothing if that does not exist either.

#include "engine/training/network_trainer.h"

#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

using namespace rightwell;
using namespace rightwell::coach;

constexpr std::uint32_t trainingSeed = 1;
constexpr int stepsBetweenCheckpoints = 2000;
static_assert(std::is_trivially_copyable_v<NetworkTrainer>);

/// By way of a second file, so that a run can be stopped at any moment.
bool save(const std::string& path, std::string_view bytes) {
    std::ofstream file(path + ".part", std::ios::binary);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    std::error_code failure;
    if (file)
        std::filesystem::rename(path + ".part", path, failure);
    return file && !failure;
}

int fail(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return 1;
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 6)
        return fail("Usage: train_coach CHECKPOINT WEIGHTS STEPS FIRST-RATE LAST-RATE") + 1;
    const std::string checkpoint = argv[1];
    const std::int64_t steps = std::strtoll(argv[3], nullptr, 10);
    const float firstRate = std::strtof(argv[4], nullptr);
    const float lastRate = std::strtof(argv[5], nullptr);

    const auto trainer = std::make_unique<NetworkTrainer>(trainingSeed);
    char* const bytes = reinterpret_cast<char*>(trainer.get());
    if (std::ifstream file{checkpoint, std::ios::binary}) {
        if (!file.read(bytes, sizeof(NetworkTrainer)))
            return fail(checkpoint + " is not a checkpoint of this program.");
    } else if (std::ifstream weights{argv[2], std::ios::binary}) {
        const auto network = Network::from(std::string(std::istreambuf_iterator(weights), {}));
        if (!network)
            return fail(std::string(argv[2]) + " does not hold weights of this network.");
        trainer->startFrom(*network);
    }

    const std::int64_t first = trainer->steps();
    double error = 0;
    while (trainer->steps() < steps) {
        const float done = float(trainer->steps() - first) / float(steps - first);
        error += trainer->trainStep(firstRate + (lastRate - firstRate) * done);
        if (trainer->steps() % stepsBetweenCheckpoints != 0 && trainer->steps() != steps)
            continue;
        if (!save(checkpoint, {bytes, sizeof(NetworkTrainer)}) ||
            !save(argv[2], trainer->network().bytes()))
            return fail("The checkpoint or the weights cannot be written.");
        std::printf("step %lld: error %.4f\n", static_cast<long long>(trainer->steps()),
                    error / stepsBetweenCheckpoints);
        std::fflush(stdout);
        error = 0;
    }
    return 0;
}
