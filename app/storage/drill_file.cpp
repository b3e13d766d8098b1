#include "storage/drill_file.h"

#include "drills/takeover.h"
#include "storage/files.h"
#include "text/words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rightwell {

SavedDrill drillNamed(const QString& name, Replay start, const std::vector<SavedDrill>& taken) {
    static const QRegularExpression controls(R"(\p{Cc})");
    QString stem = name.simplified().remove(controls).left(60).trimmed();
    if (stem.isEmpty())
        stem = Words::drill(drillOf(start.setup));
    SavedDrill drill{stem, std::move(start)};
    // A spot's record is known by its name, so two drills must not share one.
    for (int n = 2; std::ranges::count(taken, drill.name, &SavedDrill::name) > 0; ++n)
        drill.name = stem + ' ' + QString::number(n);

    Setup& setup = drill.start.setup;
    const auto takeovers = Takeover::pointsOf(setup);
    drill.start.inputs.resize(takeovers.empty() ? 0 : takeovers.back().frame);
    drill.start.rivalInputs.clear();
    setup = setup.without(Role::Note);
    setup.set("drill-name", drill.name.toStdString());
    return drill;
}

SavedDrill readDrill(const QString& path, const std::vector<SavedDrill>& taken) {
    const Replay replay = replayFrom(readGameFile(path));
    const QString name = replay.setup.has("drill-name")
                             ? toQString(replay.setup.value("drill-name"))
                             : QFileInfo(path).completeBaseName();
    const SavedDrill asGiven = drillNamed(name, replay, {});
    const bool known = std::ranges::count(taken, asGiven.start, &SavedDrill::start) > 0;
    return known ? asGiven : drillNamed(name, replay, taken);
}

} // namespace rightwell
