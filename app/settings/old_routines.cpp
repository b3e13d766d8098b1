#include "settings/old_routines.h"

#include "settings/settings_reader.h"

#include <QCryptographicHash>

namespace rightwell {
namespace {

std::optional<Routine> oldRoutine(const QString& text) {
    try {
        return readRoutine(text.toStdString());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// Each step that had been begun was six numbers.
RoutineProgress oldProgress(const Routine& routine, const QStringList& steps) {
    RoutineProgress progress(routine);
    for (std::size_t step = 0; step < progress.steps.size(); ++step) {
        const QStringList numbers = steps.value(qsizetype(step)).split(' ');
        const auto count = [&numbers](int index) { return int(numbers.value(index).toUShort()); };
        progress.steps[step] = {
            count(0), count(1), count(2), count(3), numbers.value(4).toLongLong(), count(5) != 0};
    }
    return progress;
}

Training oldTrainingIn(const SettingsReader& file) {
    Training training;
    QStringList all;
    for (const QString& key : file.keys()) {
        const QStringList values = file.value(key).toStringList();
        const QString name = key.section('/', 1);
        if (key == "today/routines") {
            for (const QString& text : values) {
                if (const auto routine = oldRoutine(text))
                    training.routines.push_back(*routine);
            }
        } else if (key == "today/under-way") {
            if (const auto routine = oldRoutine(values.value(0)))
                training.underWay =
                    oldProgress(*routine, file.value("today/progress").toStringList());
        } else if (key.startsWith("difficulty/")) { // as in "transition-18"
            training.halfRungs[{name.section('-', 0, -2).toStdString(),
                                name.section('-', -1).toInt()}] = file.value(key).toInt();
        } else {
            continue;
        }
        all << key << values;
    }
    if (training.underWay && training.underWay->isFinished())
        training.underWay.reset();
    if (!training.routines.empty() || training.underWay || !training.halfRungs.empty())
        training.takenFromSettings =
            QCryptographicHash::hash(all.join('\n').toUtf8(), QCryptographicHash::Sha256)
                .toHex()
                .toStdString();
    return training;
}

} // namespace

void takeOverOldRoutines(const QString& settingsPath, History& history) {
    const Training old = oldTrainingIn(SettingsReader(settingsPath));
    if (old.takenFromSettings.empty())
        return;
    const auto takeOver = [old](Training& training) {
        if (std::exchange(training.takenFromSettings, old.takenFromSettings) !=
            old.takenFromSettings)
            training.addLacking(old);
    };
    QObject::connect(
        &history, &History::changed, &history,
        [&history, takeOver, hash = old.takenFromSettings] {
            if (history.training().takenFromSettings != hash)
                history.editTraining(takeOver);
        },
        Qt::SingleShotConnection);
}

} // namespace rightwell
