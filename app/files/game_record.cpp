#include "files/game_record.h"

#include "files/gzip.h"
#include "games/identity.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"
#include "setup/text.h"

#include <QCryptographicHash>
#include <QStringDecoder>

namespace rightwell {
namespace {

std::string fingerprintOf(const Replay& replay) {
    // Sorted, so that stored fingerprints outlive any reordering of the catalogue.
    std::vector<std::string> keys;
    for (const Option& option : allOptions(replay.setup.rules())) {
        if (option.role != Role::Note && option.key != "scoring" && replay.setup.has(option.key))
            keys.push_back(std::string(option.key) + '=' +
                           std::string(replay.setup.value(option.key)));
    }
    std::ranges::sort(keys);
    const std::string file = writeReplay({{}, replay.inputs, replay.rivalInputs});
    const std::string text = text::joined(keys, "\n") + file.substr(file.find("\ninputs:"));
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace

GameRecord recordOf(const Replay& replay, std::int64_t fileTime) {
    const Setup& setup = replay.setup;
    const Playthrough played(replay);
    GameRecord record;
    record.figures = played.figures();
    record.entry.fingerprint = fingerprintOf(replay);
    record.file.bytes = QByteArray::fromStdString(writeReplay(replay));

    Entry& entry = record.entry;
    entry.startedAt = dateFrom(setup.value("date")).value_or(fileTime);
    entry.endedAt = entry.startedAt + record.figures.duration;
    entry.dateApproximate = !setup.has("date") || setup.has("date-approximate");
    entry.game = setup.value("game");
    entry.region = setup.value("region");
    entry.drill = drillOf(setup);
    entry.drillKey = drillKey(setup);
    entry.drillName = setup.value("drill-name");
    if (setup.value("assists").ends_with("coach"))
        entry.source = Source::Coach;
    entry.profile = setup.number("profile");
    entry.fullGame = isFullGame(setup);
    const bool interrupted = setup.value("outcome") == nameOf(Outcome::Interrupted);
    entry.outcome =
        played.ending().value_or(interrupted ? Outcome::Interrupted : Outcome::Abandoned);
    const auto stated = text::toNumber(setup.value("final-score")).value_or(record.figures.score);
    entry.flagged = entry.doubtful = stated != record.figures.score;
    record.figures.score = stated;

    const auto qualifierStart = dateFrom(setup.value("qualifier-start"));
    if (qualifierStart && setup.has("qualifier-minutes")) {
        entry.qualifier = qualifierStart;
        record.qualifier = {*qualifierStart, setup.number("qualifier-minutes"),
                            setup.number("qualifier-bar")};
    }
    return record;
}

Replay replayFrom(const QByteArray& bytes) {
    const Gunzipped unpacked = unpackGameFile(bytes);
    if (unpacked.cutOff)
        throw BadInput({TRANSLATABLE("Rules", "the gzip data is cut off")});
    QByteArray text = unpacked.bytes;
    if (const auto encoding = QStringConverter::encodingForData(text))
        text = QString(QStringDecoder(*encoding).decode(text)).toUtf8();
    return readReplay({text.constData(), std::size_t(text.size())});
}

Replay withNotes(Replay replay, const Entry& entry, std::int64_t score) {
    replay.setup.set("date", spellDate(entry.startedAt));
    replay.setup.set("date-approximate", entry.dateApproximate ? "yes" : "no");
    replay.setup.set("outcome", nameOf(entry.outcome));
    replay.setup.set("final-score", score);
    return replay;
}

} // namespace rightwell
