#include "fuzz/targets.h"

#include "coaching/grading.h"
#include "files/game_files.h"
#include "files/gzip.h"
#include "playback/recording_playback.h"
#include "recording/ngf_file.h"
#include "recording/tracker.h"
#include "review/grades.h"
#include "storage/export.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "text/report.h"

namespace rightwell::fuzz {
namespace {

void reviewRecording(const Recording& recording, Lots& lots) {
    validate(recording.setup());
    const auto playback = playbackOf(recording);
    playback->at(lots.below(playback->lastFrame() + 1));
    require(playback->at(playback->lastFrame()).figures == recording.figures(),
            "playback ends on the game's figures");
    const Replay start = playback->takeover(lots.below(playback->pieces().size()), lots.oneIn(2));
    requireReadBack(start);
    playOn(start, 40, lots);
    if (!lots.oneIn(4))
        return;
    const auto turns = coach::turnsOf(recording);
    if (!turns.empty() && lots.oneIn(16)) {
        coach::Advisor advisor(coachWeights(), coach::handsShownBy(turns));
        const coach::Grade grade = coach::gradeOf(turns[lots.below(turns.size())], advisor);
        require(grade.loss >= 0 && grade.accuracy >= 0 && grade.accuracy <= 1,
                "a grade is in range");
    }
}

void runNgf(std::string_view input) {
    Lots lots(input);
    QByteArray unpacked;
    ngf::File file;
    std::vector<GameRecord> records;
    try {
        unpacked = unpackGameFile({input.data(), std::ssize(input)}).bytes;
        file = ngf::split({unpacked.constData(), std::size_t(unpacked.size())});
        if (lots.oneIn(16))
            records = readGames(fileHolding(input));
    } catch (const BadInput& refusal) {
        requireClear(refusal);
        return;
    }
    for (const GameRecord& record : records) {
        Report::everything(record.entry, record.figures);
        fieldsOf(record);
    }
    const ngf::Part& part = file.parts[lots.below(file.parts.size())];
    require(ngf::split(part.bytes).parts.size() == 1, "a game exported alone is one game");
    reviewRecording(recordingOf(ngf::framesOf(part)), lots);
}

Inputs ngfSeeds() {
    Inputs seeds;
    for (const char* name : {"nes/start-29-roll", "nes/top-row-tetris", "nes/level-wrap-255"}) {
        Replay replay = testing::replayOfCase(name);
        replay.inputs.resize(std::min<std::size_t>(replay.inputs.size(), 600));
        // Short, to be quick, and with each picture twice, to be believed.
        const testing::Shots all = testing::filmed(replay);
        testing::Shots shots;
        for (std::size_t i = 0; i < all.size(); i += all.size() / 24 + 1)
            shots.insert(shots.end(), 2, all[i]);
        for (int type = 0; type <= 2; ++type) {
            for (int version = 1; version <= 4; ++version)
                seeds.push_back(testing::ngfOf(shots, version, type).toStdString());
        }
    }
    seeds.push_back(gzip(QByteArray::fromStdString(seeds.front())).toStdString());
    return seeds;
}

Inputs ngfWords() {
    return {"\x1F\x8B\x08", "\xFF\xFF\xFF", "\x55\x55\x55", "\x0F\x42\x3F", std::string(50, '\0')};
}

/// Changes a byte in a run of frames, since what only one frame shows is not believed.
void mutateFrames(std::string& input, std::minstd_rand& random) {
    const std::size_t size = input.empty() ? 0 : ngf::headerOf(input[0]).size.value_or(0);
    if (size == 0 || input.size() < size)
        return;
    const std::size_t frame = random() % (input.size() / size) * size;
    if (random() % 4 == 0) {
        input.replace(frame, size, random() % 2 == 0 ? "" : input.substr(frame, size * 2));
        return;
    }
    const auto flipped = char(random() % 2 == 0 ? random() : 1U << random() % 8);
    const std::size_t end = random() % 2 == 0 ? frame + 2 * size : input.size();
    for (std::size_t at = frame + 1 + random() % (size - 1); at < std::min(end, input.size());
         at += size)
        input[at] = char(input[at] ^ flipped);
}

} // namespace

const Target ngfTarget{"ngf", runNgf, ngfSeeds, ngfWords, mutateFrames};

} // namespace rightwell::fuzz
