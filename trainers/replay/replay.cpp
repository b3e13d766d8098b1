#include "replay/replay.h"

#include "drills/takeover.h"
#include "games/match_terms.h"
#include "replay/setup_text.h"
#include "setup/game_options.h"
#include "setup/limits.h"
#include "setup/lines.h"
#include "setup/text.h"

#include <algorithm>

namespace rightwell {
namespace {

constexpr std::string_view signature = "rightwell-replay";

void readSignature(Lines& lines) {
    const std::string line = text::lowered(lines.next().value_or("").substr(0, 100));
    const auto words = text::split(line, " \t");
    const auto version = words.size() == 2 ? text::toNumber(words[1]) : std::nullopt;
    if (!version || *version < 1 || words[0] != signature)
        throw BadInput(
            {TRANSLATABLE("Rules", "not a replay: it must begin \"rightwell-replay 1\"")});
    if (*version > replayVersion)
        throw BadInput({TRANSLATABLE("Rules", "replay version %1 is newer than this program, which "
                                              "reads up to version %2"),
                        {*version, replayVersion}});
}

/// None for the line `inputs:`, which ends the header.
std::optional<KeyLine> nextOfHeader(Lines& lines) {
    const auto line = lines.next();
    if (!line)
        throw BadInput({TRANSLATABLE("Rules", "the file ends before the line \"inputs:\"")});
    const std::optional<KeyLine> keyLine = KeyLine::of(*line);
    if (!keyLine)
        throw BadInput({TRANSLATABLE("Rules", "expected \"key: value\" or \"inputs:\", "
                                              "not \"%1\""),
                        {text::excerpt(*line)}});
    if (keyLine->key != "inputs")
        return keyLine;
    if (!keyLine->value.empty())
        throw BadInput({TRANSLATABLE("Rules", "the inputs must begin on the next line")});
    return std::nullopt;
}

/// Takes a "+4" off the end of one player's buttons. None if it is no number of rows.
std::optional<std::uint8_t> takeGarbage(std::string_view& seat) {
    const std::size_t plus = seat.find('+');
    if (plus == std::string_view::npos)
        return 0;
    const auto rows = text::toNumber(text::trimmed(seat.substr(plus + 1))).value_or(0);
    seat = seat.substr(0, plus);
    return rows >= 1 && rows <= 4 ? std::optional(std::uint8_t(rows)) : std::nullopt;
}

/// From what follows the count on a line of inputs.
std::optional<MatchInput> inputFrom(std::string_view line, Opponent opponent) {
    const std::size_t bar = opponent == Opponent::None ? std::string_view::npos : line.find('|');
    std::array seats{line.substr(0, bar),
                     bar == std::string_view::npos ? "-" : line.substr(bar + 1)};
    MatchInput input;
    for (const int seat : {0, 1}) {
        const auto rows = opponent == Opponent::Link ? takeGarbage(seats[seat]) : std::uint8_t{0};
        const auto held = buttonsFrom(text::trimmed(seats[seat]));
        if (!rows || !held)
            return std::nullopt;
        input.held[seat] = *held;
        input.garbage[seat] = *rows;
    }
    return input;
}

void readInputs(Lines& lines, Replay& replay) {
    const Opponent opponent = replay.setup.get(keys::versus);
    std::vector<Buttons>& inputs = replay.inputs;
    while (const auto line = lines.next()) {
        const std::size_t gap = std::min(line->find_first_of(" \t"), line->size());
        const std::string_view digits = line->substr(0, gap);
        const auto input = inputFrom(line->substr(gap), opponent);
        const auto count = text::toNumber(digits);
        if (digits.find_first_not_of("0123456789") != std::string_view::npos || count == 0 ||
            !input)
            throw BadInput({TRANSLATABLE("Rules", "expected a count of frames from 1 up, then "
                                                  "letters out of UDLRABsS or -; not \"%1\""),
                            {text::excerpt(*line)}});
        if (!count || *count > longestReplay - std::ssize(inputs))
            throw BadInput({TRANSLATABLE("Rules", "the replay is too long: the limit is %1 frames"),
                            {longestReplay}});
        if (input->garbage != MatchInput().garbage) {
            if (count != 1)
                throw BadInput({TRANSLATABLE("Rules", "a line with garbage lasts one frame")});
            replay.garbage[inputs.size()] = input->garbage;
        }
        inputs.insert(inputs.end(), std::size_t(*count), input->held[0]);
        if (opponent != Opponent::None)
            replay.rivalInputs.resize(inputs.size(), input->held[1]);
    }
}

std::string spellSeat(const MatchInput& input, int seat) {
    const int rows = input.garbage[seat];
    return spell(input.held[seat]) + (rows > 0 ? '+' + std::to_string(rows) : "");
}

} // namespace

MatchInput Replay::inputOn(std::size_t frame) const {
    MatchInput input{{inputs[frame], frame < rivalInputs.size() ? rivalInputs[frame] : Buttons{}}};
    if (const auto found = garbage.find(frame); found != garbage.end())
        input.garbage = found->second;
    return input;
}

void Replay::append(const MatchInput& input) {
    if (input.garbage != MatchInput().garbage)
        garbage[inputs.size()] = input.garbage;
    inputs.push_back(input.held[0]);
    rivalInputs.push_back(input.held[1]);
}

Replay readReplay(std::string_view text) {
    if (text.size() > largestReplayFile)
        throw BadInput({TRANSLATABLE("Rules", "the file is too large: the limit is %1 MiB"),
                        {std::int64_t{largestReplayFile >> 20U}}});
    const std::string plain = text::withPlainSpaces(text);
    Lines lines(plain);
    try {
        readSignature(lines);
        const SetupText header = readSetup(lines, [&lines] { return nextOfHeader(lines); });
        Replay replay{header.setup, {}};
        readInputs(lines, replay);
        const auto takeovers = Takeover::pointsOf(replay.setup);
        if (!takeovers.empty() && takeovers.back().frame > std::ssize(replay.inputs))
            throw BadInput({TRANSLATABLE("Rules", "the takeover comes after the last frame")}, {},
                           header.lines.at(std::string(keys::takeover.text)));
        return replay;
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), error.key(),
                       error.line() > 0 ? error.line() : lines.number());
    }
}

std::string writeReplay(const Replay& replay) {
    std::string text = std::string(signature) + ' ' + std::to_string(replayVersion) + '\n' +
                       writeSetup(replay.setup) + "inputs:\n";
    const std::size_t frames = replay.inputs.size();
    const bool isSolo = replay.rivalInputs.empty() && replay.garbage.empty();
    for (std::size_t run = 0, end = 1; run < frames; run = end++) {
        const MatchInput input = replay.inputOn(run);
        while (end < frames && replay.inputs[end] == replay.inputs[run] &&
               (isSolo || (replay.inputOn(end) == input && !replay.garbage.contains(end))))
            ++end;
        text.append(std::to_string(end - run)).append(" ").append(spellSeat(input, 0));
        if (!replay.rivalInputs.empty())
            text.append(" | ").append(spellSeat(input, 1));
        text += '\n';
    }
    return text;
}

} // namespace rightwell
