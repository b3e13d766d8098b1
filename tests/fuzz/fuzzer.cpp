// libFuzzer's entry points. `--target=NAME` comes first, then libFuzzer's own arguments.

#include "fuzz/targets.h"

namespace {

const rightwell::fuzz::Target* chosenTarget = nullptr;

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const auto* target : rightwell::fuzz::allTargets) {
        if (*count > 1 && (*arguments)[1] == "--target=" + std::string(target->name))
            chosenTarget = target;
    }
    rightwell::fuzz::require(chosenTarget != nullptr, "the first argument is --target=NAME");
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenTarget->run({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    if (random() % 2 == 0)
        return LLVMFuzzerMutate(data, size, room);
    std::string input(data, size);
    chosenTarget->mutate(input, random);
    return input.copy(data, room);
}

} // extern "C"
