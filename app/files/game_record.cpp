#include "files/game_record.h"

#include "files/decoded_text.h"
#include "files/gzip.h"
#include "games/handheld_options.h"
#include "games/identity.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "setup/text.h"

#include <QCryptographicHash>

namespace rightwell {
namespace {

std::string fingerprintOf(const Replay& replay) {
    // Sorted, so that stored fingerprints stay valid if `allOptions` is reordered.
    std::vector<std::string> keys;
    for (const Option& option : allOptions(replay.setup.rules())) {
        if (option.role != Role::Note && option.key != keys::scoring &&
            replay.setup.has(option.key))
            keys.push_back(std::string(option.key.text) + '=' +
                           std::string(replay.setup.textOf(option.key)));
    }
    std::ranges::sort(keys);
    const std::string file = writeReplay({{}, replay.inputs, replay.rivalInputs, replay.garbage});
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
    entry.startedAt = dateFrom(setup.get(keys::date)).value_or(fileTime);
    entry.endedAt = entry.startedAt + record.figures.duration;
    entry.dateApproximate = !setup.has(keys::date) || setup.has(keys::dateApproximate);
    entry.drill = Drill::of(setup);
    if (setup.get(keys::assists).ends_with("coach"))
        entry.source = Source::Coach;
    entry.profile = setup.get(keys::profile);
    const bool interrupted = setup.get(keys::outcome) == nameOf(Outcome::Interrupted);
    entry.outcome =
        played.ending().value_or(interrupted ? Outcome::Interrupted : Outcome::Abandoned);
    const auto stated =
        setup.has(keys::finalScore) ? setup.get(keys::finalScore) : record.figures.score;
    entry.flagged = entry.doubtful = stated != record.figures.score;
    record.figures.score = stated;

    const auto qualifierStart = dateFrom(setup.get(keys::qualifierStart));
    if (qualifierStart && setup.has(keys::qualifierMinutes)) {
        entry.qualifier = qualifierStart;
        record.qualifier = QualifierTerms::of(setup, *qualifierStart);
    }
    return record;
}

Replay replayFrom(const QByteArray& bytes) {
    const Gunzipped unpacked = unpackGameFile(bytes);
    if (unpacked.cutOff)
        throw BadInput({TRANSLATABLE("Rules", "the gzip data is cut off")});
    const DecodedText decoded(unpacked.bytes);
    if (!decoded.isSound && !decoded.text.contains(replaySignature, Qt::CaseInsensitive))
        throw decoded.refusal();
    Replay replay = readReplay(decoded.text.toStdString());
    // A comment may be in any encoding, since nothing is kept of it.
    if (!decoded.isSound && QString::fromStdString(writeReplay({replay.setup, {}}))
                                .contains(QChar::ReplacementCharacter))
        throw decoded.refusal();
    return replay;
}

Replay withNotes(Replay replay, const Entry& entry, std::int64_t score) {
    replay.setup.set(keys::date, spellDate(entry.startedAt));
    replay.setup.set(keys::dateApproximate, entry.dateApproximate);
    replay.setup.set(keys::outcome, nameOf(entry.outcome));
    replay.setup.set(keys::finalScore, score);
    return replay;
}

} // namespace rightwell
