#include "storage/columns.h"

#include <QHash>

#include <QThreadStorage>

namespace rightwell {

void fromVariant(const QVariant& variant, SharedDrill& drill) {
    // A history has few drills and many games, so each drill is parsed and held once.
    constexpr int mostRemembered = 10'000;
    static QThreadStorage<QHash<QString, SharedDrill>> byThread;
    QHash<QString, SharedDrill>& known = byThread.localData();
    const QString text = variant.toString();
    auto found = known.constFind(text);
    if (found == known.cend()) {
        if (known.size() >= mostRemembered)
            known.clear();
        const auto line = [&text](int n) { return text.section('\n', n, n).toStdString(); };
        Drill read = Drill::stored(line(1), line(2), line(3), line(4), line(5));
        read.fullGame = line(0) == "1"; // as it was judged when the game was stored
        found = known.insert(text, std::move(read));
    }
    drill = *found;
}

} // namespace rightwell
