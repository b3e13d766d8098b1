#include "storage/drill_file.h"

#include "drills/takeover.h"
#include "files/files.h"
#include "games/identity.h"
#include "setup/game_options.h"
#include "setup/text.h"
#include "text/words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rightwell {
namespace {

/// Shortens a name, never in the middle of a character, so that it fits with `ending` added.
QString cutToFit(const QString& name, const QString& ending = {}) {
    constexpr int longest = 60;
    QString stem = name.left(longest - ending.size());
    if (!stem.isEmpty() && stem.back().isHighSurrogate())
        stem.chop(1);
    return stem.trimmed() + ending;
}

} // namespace

SavedDrill drillNamed(const QString& name, Replay start, const std::vector<SavedDrill>& taken) {
    static const QRegularExpression controls(R"(\p{Cc})");
    // Tidying twice must change nothing, or a shared drill would come back under another name.
    const QString plain = toQString(text::withPlainSpaces(name.toStdString()));
    QString stem = cutToFit(plain.simplified().remove(controls).simplified());
    if (stem.isEmpty())
        stem = Words::drill(drillOf(start.setup));
    SavedDrill drill{stem, std::move(start)};
    // A spot's record is known by its name, so two drills must not share one.
    for (int n = 2; std::ranges::count(taken, drill.name, &SavedDrill::name) > 0; ++n)
        drill.name = cutToFit(stem, ' ' + QString::number(n));

    Setup& setup = drill.start.setup;
    const auto takeovers = Takeover::pointsOf(setup);
    drill.start.inputs.resize(takeovers.empty() ? 0 : takeovers.back().frame);
    drill.start.rivalInputs.clear();
    drill.start.garbage.clear();
    setup = setup.without(Role::Note);
    setup.set(keys::drillName, drill.name.toStdString());
    return drill;
}

void addDrill(Database& database, const SavedDrill& drill) {
    std::vector<SavedDrill> taken{drill};
    while (!database.putDrill(taken.back()))
        taken.push_back(drillNamed(drill.name, drill.start, taken));
}

SavedDrill readDrill(const QString& path, const std::vector<SavedDrill>& taken) {
    const Replay replay = replayFrom(readGameFile(path));
    const QString name = replay.setup.has(keys::drillName)
                             ? toQString(replay.setup.get(keys::drillName))
                             : QFileInfo(path).completeBaseName();
    const SavedDrill asGiven = drillNamed(name, replay, {});
    const bool known = std::ranges::count(taken, asGiven.start, &SavedDrill::start) > 0;
    return known ? asGiven : drillNamed(name, replay, taken);
}

} // namespace rightwell
