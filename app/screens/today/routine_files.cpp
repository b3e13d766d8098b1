#include "screens/today/routine_files.h"

#include "files/decoded_text.h"
#include "files/files.h"
#include "setup/text.h"
#include "text/words.h"

#include <QFileInfo>

namespace rightwell {

std::string routineName(const QString& text) {
    // A character takes up to three bytes, and there is room for a number after it.
    constexpr qsizetype longest = Routine::longestName / 3 - 2;
    QString name = toQString(text::withPlainSpaces(text.toStdString())).simplified();
    name.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
    name.truncate(name.size() > longest && name[longest].isLowSurrogate() ? longest - 1 : longest);
    return name.trimmed().toStdString();
}

Routine readRoutineFile(const QString& path) {
    Routine routine = readRoutine(textOf(readGameFile(path)));
    routine.name = routineName(routine.name.empty() ? QFileInfo(path).completeBaseName()
                                                    : toQString(routine.name));
    return routine;
}

} // namespace rightwell
