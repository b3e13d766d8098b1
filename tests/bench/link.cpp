// Plays seeded matches through a bad network, and compares the two sides. Usage: bench_link
// [MATCHES]
#include "replay/rounds.h"
#include "support/linked_pair.h"

#include <QCoreApplication>

#include <iostream>

using namespace rightwell;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::uint32_t matches = QCoreApplication::arguments().value(1, "100").toUInt();
    std::uint32_t agreed = 0;
    std::size_t rounds = 0;
    std::size_t attacks = 0;
    int frames = 0;
    int late = 0;
    for (std::uint32_t seed = 1000; seed < 1000 + matches; ++seed) {
        testing::LinkedPair pair(seed);
        if (const QString fault = pair.playThroughTrouble(); fault.isEmpty())
            ++agreed;
        else
            std::cout << "seed " << seed << ": " << fault.toStdString() << '\n';
        rounds += roundsOf(pair.host->replay).size();
        attacks += pair.host->replay.garbage.size();
        frames += pair.host->framesPlayed + pair.guest->framesPlayed;
        late += pair.host->framesLate + pair.guest->framesLate;
    }
    std::cout << agreed << " of " << matches << " matches ended the same on both sides, with "
              << rounds << " rounds and " << attacks << " attacks.\nOwn boards were late on "
              << late << " of " << frames << " frames.\n";
    return agreed == matches ? 0 : 1;
}
