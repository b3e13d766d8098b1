// Runs each target over its seeds. Given a folder, writes the seeds and dictionaries there instead.

#include "fuzz/targets.h"

#include <QCoreApplication>

#include <filesystem>
#include <fstream>

namespace rightwell::fuzz {
namespace {

void writeSeeds(const Target& target, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "corpus");
    int number = 0;
    for (const std::string& seed : target.seeds())
        std::ofstream(folder / "corpus" / std::to_string(++number), std::ios::binary) << seed;
    std::ofstream dictionary(folder / "dictionary");
    for (const std::string& word : target.words()) {
        const QByteArray digits = QByteArray::fromStdString(word).toHex(' ').replace(" ", "\\x");
        dictionary << "\"\\x" << digits.toStdString() << "\"\n";
    }
}

} // namespace
} // namespace rightwell::fuzz

int main(int argc, char* argv[]) {
    using namespace rightwell::fuzz;
    const QCoreApplication application(argc, argv); // its end frees the main thread's caches
    for (const Target* target : allTargets) {
        if (argc > 1)
            writeSeeds(*target, std::filesystem::path(argv[1]) / target->name);
        else
            std::ranges::for_each(target->seeds(), target->run);
    }
}
