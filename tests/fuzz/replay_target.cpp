#include "fuzz/targets.h"

#include "drills/line_cap.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/match_terms.h"
#include "playback/playback.h"
#include "player/turns.h"
#include "replay/trace.h"
#include "storage/export.h"
#include "support/conformance_cases.h"
#include "text/report.h"

#include <sstream>

namespace rightwell::fuzz {
namespace {

constexpr std::size_t mostReplayFrames = 1500;

void shorten(Replay& replay, std::size_t frames) {
    replay.inputs.resize(std::min(replay.inputs.size(), frames));
    replay.rivalInputs.resize(std::min(replay.rivalInputs.size(), frames));
    replay.garbage.erase(replay.garbage.lower_bound(frames), replay.garbage.end());
}

void reviewReplay(const Replay& replay, Lots& lots) {
    const auto playback = playbackOf(replay);
    playback->at(lots.below(playback->lastFrame() + 1));
    coach::turnsOf(replay);
    if (replay.setup.has(keys::versus))
        return;
    const Replay start = playback->takeover(lots.below(playback->pieces().size()), lots.oneIn(2));
    requireReadBack(start);
    playOn(start, 100, lots);
}

void runReplay(std::string_view input) {
    Replay replay;
    try {
        replay = replayFrom({input.data(), std::ssize(input)});
    } catch (const BadInput& refusal) {
        requireClear(refusal);
        require(refusal.line() > 0 || input.starts_with("\x1F\x8B"), "a refusal names a line");
        return;
    }
    const auto takeovers = Takeover::pointsOf(replay.setup);
    if (!takeovers.empty() && takeovers.back().frame > int(mostReplayFrames))
        return;
    shorten(replay, mostReplayFrames);
    const GameRecord record = recordOf(replay);
    require(replayFrom(record.file.bytes) == replay, "what is stored is read back");

    Lots lots(input);
    if (lots.oneIn(8)) {
        Report::everything(record.entry, record.figures);
        fieldsOf(record);
        requireReadBack(withNotes(replay, record.entry, record.figures.score));
    }
    if (lots.oneIn(8))
        reviewReplay(replay, lots);
    if (lots.oneIn(64)) {
        std::ostringstream trace;
        writeTrace(replay, trace);
    }
}

Inputs replaySeeds() {
    Inputs seeds{testing::bytesOf(testing::testFile("fixtures/version-1.replay")).toStdString()};
    for (const QString& name : testing::caseNames({"nes/", "trainers/", "gb/"})) {
        Replay replay = testing::replayOfCase(name);
        shorten(replay, 400);
        seeds.push_back(writeReplay(replay));
    }
    for (const std::string keys : {"seed: 123456\nstart-level: 29\nrival-level: 29",
                                   "game: gb\nrival-height: 5", "game: dx"})
        seeds.push_back(
            "rightwell-replay 1\nversus: player\n" + keys +
            "\ninputs:\n1 - | -\n1 A | A\n99 - | L\n600 D | D\n1 - | -\n1 A | A\n99 -\n");
    seeds.emplace_back("rightwell-replay 1\ngame: dx\ninputs:\n9 L\n1 A\n90 D\n1 B\n300 DR\n");
    return seeds;
}

Inputs replayWords() {
    Inputs words{
        "inputs:\n",    "trainer: ", "trainer-value: ", ", ", " | ", "\r\n", "\n# ", "\xC2\xA0",
        "\xEF\xBB\xBF", "\xFF\xFE",  "\xF0\x9F\x8E\xAE"};
    for (const RuleSet rules : {RuleSet::Nes, RuleSet::GameBoy, RuleSet::Dx}) {
        for (const Option& option : allOptions(rules)) {
            words.emplace_back(option.key.text);
            for (const NamedValue& choice : option.choices)
                words.emplace_back(choice.value);
        }
    }
    return words;
}

std::string fitValue(const Option& option, std::minstd_rand& random) {
    if (const auto& range = option.range) {
        const auto steps = std::uint64_t((range->most - range->least) / range->step);
        const std::array picks{std::uint64_t{0}, steps, random() % (steps + 1)};
        return std::to_string(range->least + std::int64_t(picks[random() % 3]) * range->step);
    }
    if (!option.choices.empty())
        return std::string(option.choices[random() % option.choices.size()].value);
    if (option.key == keys::takeover)
        return std::to_string(random() % 200) + " 64a1";
    if (option.key == keys::lineCap)
        return LineCap::spell({random() % 2 == 0, 0, LineCap::Effect(random() % 4)});
    if (option.key != keys::board)
        return std::string(option.fallback);
    std::string rows;
    const auto emptyRows = random() % Well::rows;
    for (std::size_t row = random() % 2 * 2; row < Well::rows; ++row) // or a handheld's 18
        rows += row < emptyRows ? "000" : std::array{"3ff", "3cf", "387", "1fe"}[random() % 4];
    return rows;
}

/// Adds an option with a value that fits it.
void mutateHeader(std::string& input, std::minstd_rand& random) {
    const std::size_t game = input.find("game: ");
    const Options& options = allOptions(
        game == std::string::npos ? RuleSet::Nes : ruleSetNamed(input.substr(game + 6, 2)));
    const Option& option = options[random() % options.size()];
    const auto put = [&input](const std::string& key, const std::string& value, bool listed) {
        const std::string head = '\n' + key + ": ";
        if (const std::size_t at = input.find(head); at == std::string::npos)
            input.insert(std::min(input.find('\n'), input.size()), head + value);
        else if (listed)
            input.insert(at + head.size(), value + ", ");
        else
            input.replace(at, input.find('\n', at + 1) - at, head + value);
    };
    const std::string key(option.key.text);
    if (option.trainerDefault)
        put("trainer", key, true);
    put(option.trainerDefault ? "trainer-value" : key, fitValue(option, random),
        option.trainerDefault.has_value());
}

} // namespace

const Target replayTarget{"replay", runReplay, replaySeeds, replayWords, mutateHeader};

} // namespace rightwell::fuzz
