#include "fuzz/targets.h"

#include "files/gzip.h"
#include "setup/game_options.h"
#include "storage/drill_file.h"
#include "text/words.h"

#include <QStringEncoder>

namespace rightwell::fuzz {
namespace {

void requireShareable(const SavedDrill& drill) {
    require(!drill.name.isEmpty() &&
                drill.name == toQString(drill.start.setup.get(keys::drillName)),
            "a drill's set-up has its name");
    const SavedDrill again = readDrill(fileHolding(writeReplay(drill.start)), {drill});
    require(again.name == drill.name && again.start == drill.start,
            "a shared drill comes back as itself");
}

void runDrill(std::string_view input) {
    constexpr std::size_t mostFrames = 1000;
    SavedDrill drill;
    try {
        drill = readDrill(fileHolding(input), {});
    } catch (const BadInput& refusal) {
        requireClear(refusal);
        return;
    }
    if (drill.start.inputs.size() > mostFrames)
        return;
    requireShareable(drill);
    const SavedDrill second = drillNamed(drill.name, drill.start, {drill});
    require(second.name != drill.name, "two drills never share a name");
    requireShareable(second);
    Words::drill(drill.start.setup);
    Lots lots(input);
    playOn(drill.start, lots.oneIn(8) ? 400 : 0, lots);
}

Inputs drillSeeds() {
    Inputs seeds;
    for (const std::string& replay : replayTarget.seeds())
        seeds.push_back(writeReplay(drillNamed("Zoë’s 🎮 spot", readReplay(replay), {}).start));
    const QString spot =
        "rightwell-replay 1\ntakeover: 30 64a1\ndrill-name: " + QString("dig 🎮 ").repeated(9) +
        "\ninputs:\n20 L\n20 DA\n";
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(spot);
    seeds.insert(seeds.end(), {spot.toStdString(), wide.toStdString(), gzip(wide).toStdString()});
    return seeds;
}

} // namespace

const Target drillTarget{
    "drill", runDrill, drillSeeds, [] { return replayTarget.words(); },
    [](std::string& input, std::minstd_rand& random) { replayTarget.mutate(input, random); }};

} // namespace rightwell::fuzz
