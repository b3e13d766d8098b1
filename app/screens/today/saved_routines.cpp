#include "screens/today/saved_routines.h"

#include "files/decoded_text.h"
#include "files/files.h"
#include "setup/text.h"
#include "text/words.h"

#include <QFileInfo>

namespace rightwell {
namespace {

std::optional<Routine> routineIn(const QString& text) {
    try {
        return readRoutine(text.toStdString());
    } catch (const BadInput&) {
        return std::nullopt; // it stays in the settings, for the version that wrote it
    }
}

} // namespace

std::vector<Routine> savedRoutines(const Settings& settings) {
    std::vector<Routine> routines;
    for (const QString& text : settings.routines) {
        if (const auto routine = routineIn(text))
            routines.push_back(*routine);
    }
    return routines;
}

void removeRoutine(Settings& settings, const std::string& name) {
    settings.routines.removeIf([&name](const QString& text) {
        const auto routine = routineIn(text);
        return routine && routine->name == name;
    });
}

bool saveRoutine(Settings& settings, const Routine& routine) {
    removeRoutine(settings, routine.name);
    if (settings.routines.size() >= mostSavedRoutines)
        return false;
    settings.routines << toQString(writeRoutine(routine));
    return true;
}

std::string routineName(const QString& text) {
    // A character takes up to three bytes, and there is room for a number after it.
    constexpr qsizetype longest = Routine::longestName / 3 - 2;
    QString name = toQString(text::withPlainSpaces(text.toStdString())).simplified();
    name.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
    name.truncate(name.size() > longest && name[longest].isLowSurrogate() ? longest - 1 : longest);
    return name.trimmed().toStdString();
}

Routine readRoutineFile(const QString& path, const Settings& settings) {
    Routine routine = readRoutine(textOf(readGameFile(path)));
    const std::string stem = routineName(routine.name.empty() ? QFileInfo(path).completeBaseName()
                                                              : toQString(routine.name));
    const std::vector<Routine> saved = savedRoutines(settings);
    routine.name = stem;
    const auto clashes = [&routine](const Routine& other) {
        return other.name == routine.name && other != routine;
    };
    for (int number = 2; std::ranges::any_of(saved, clashes); ++number)
        routine.name = stem + ' ' + std::to_string(number);
    return routine;
}

} // namespace rightwell
