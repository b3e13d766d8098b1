#include "fuzz/targets.h"

#include "replay/snapshot.h"

#include <QFile>
#include <QTemporaryDir>

namespace rightwell::fuzz {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Not so: %s", what);
}

void requireClear(const BadInput& refusal) {
    const std::string cause = refusal.cause().filledIn();
    require(!cause.empty() && cause.size() < 400, "a refusal is short");
    require(std::ranges::none_of(cause, [](unsigned char c) { return c < ' '; }),
            "a refusal has no control characters");
    require(QString::fromStdString(cause).toStdString() == cause, "a refusal is UTF-8");
}

void requireReadBack(const Replay& replay) {
    require(readReplay(writeReplay(replay)) == replay, "what is written is read back");
}

QString fileHolding(std::string_view bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    // Emptying the file first would make some file systems write it to the disk every time.
    require(file.open(QIODevice::ReadWrite) &&
                file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
                file.resize(std::ssize(bytes)),
            "the temporary file can be written");
    return file.fileName();
}

void playOn(const Replay& start, int frames, Lots& lots) {
    Playthrough played(start);
    Buttons held;
    for (int frame = 0; frame < frames; ++frame) {
        if (lots.oneIn(8))
            held = Buttons::fromBits(std::uint8_t(lots.below(256))).without({Button::Start});
        played.step({{held, held}});
    }
    snapshotOf(played);
}

} // namespace rightwell::fuzz
