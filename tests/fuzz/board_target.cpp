#include "fuzz/targets.h"

#include "coaching/grading.h"
#include "drills/starting_position.h"
#include "engine/advisor.h"
#include "files/decoded_text.h"
#include "games/handheld_options.h"
#include "recording/recording.h"
#include "setup/board_reader.h"

#include <cmath>

namespace rightwell::fuzz {
namespace {

void adviseOn(const Well& well, Lots& lots) {
    const auto situation = coach::Situation::of(
        well, Piece(lots.below(pieceKinds)), Piece(lots.below(pieceKinds)),
        {lots.below(lots.oneIn(4) ? 256 : 30), lots.below(lots.oneIn(4) ? 10'000 : 230)});
    const coach::Hands hands{lots.oneIn(2) ? 0 : coach::Hands::slowest + lots.below(21),
                             lots.oneIn(2) ? 0 : lots.below(coach::Hands::slowestReaction + 1)};
    coach::Advisor advisor(coachWeights(), hands);
    const auto advice = advisor.advise(situation, lots.oneIn(16) ? coach::Advisor::all : 1);
    for (const coach::Advice& one : advice)
        require(std::isfinite(advisor.valueOf(one, situation)), "advice has a value");
    if (!advice.empty() && advice.front().open)
        advisor.inputsTo(situation, advice.front().position());
}

void runBoard(std::string_view input) {
    const auto handheld = handheldBoardFrom(input);
    std::optional<Well> well = handheld;
    try {
        const Well given = readPosition(textOf({input.data(), std::ssize(input)})).well;
        const auto strict =
            input.size() == Well::size ? fromBlockString(input) : fromHexRows(input);
        require(!strict || strict == given, "the plain spellings mean what they do in a replay");
        require(readPosition(toBlockString(given)).well == given, "a copied board is pasted back");
        well = handheld.value_or(given);
    } catch (const BadInput& refusal) {
        requireClear(refusal);
    }
    if (!well)
        return;
    require(fromBlockString(toBlockString(*well)) == well, "blocks are read back");
    const auto plain = fromHexRows(toHexRows(*well));
    require(plain && plain == fromBlockString(toBoardString(*well)), "both spellings agree");

    Lots lots(input);
    Replay start{positionSetup(lots.below(30), 0, 0, *well), {}};
    if (handheld) {
        start.setup = {{"game", lots.oneIn(2) ? "gb" : "dx"}, {"board", input}};
        require(start.setup.get(keys::board) == spellHandheldBoard(*well),
                "a board has one spelling");
    }
    requireReadBack(start);
    playOn(start, lots.oneIn(8) ? 400 : 0, lots);
    if (lots.oneIn(32))
        adviseOn(*well, lots);
}

Inputs boardSeeds() {
    Inputs seeds;
    for (const int height : {0, 4, 12, 18, 20}) {
        Well well;
        for (int cell = Well::size - height * Well::columns; cell < Well::size; ++cell)
            well.cells[cell] = cell % Well::columns == 9 ? Block::None : Block(1 + cell % 3);
        seeds.insert(seeds.end(), {toBlockString(well), toHexRows(well), spellHandheldBoard(well)});
        const std::string cells = toBoardString(well);
        seeds.insert(
            seeds.end(),
            {cells + "|18|120|0|3|X....|",
             "/get-move-cpp?board=" + cells +
                 "&currentPiece=I&nextPiece=J&level=18&lines=120&inputFrameTimeline=X...."});
    }
    seeds.insert(seeds.end(),
                 {"```\nXX........\r\n###..##...\n```", "[[1, 1, 0, 0, 0, 0, 0, 0, 0, 0]]"});
    return seeds;
}

Inputs boardWords() {
    return {"000",        "3ff",        "3FE",        "400",         "0000000000",
            "1111111111", "1231231230", "XXXXXXXXX.", "\n",          "```",
            "|",          "board=",     "&level=",    "&nextPiece=", "&reactionTime="};
}

/// Fills, empties or scatters a stretch of cells, and keeps the length.
void mutateCells(std::string& input, std::minstd_rand& random) {
    const std::string_view digits = std::array{"0", "3", "0123", "0111"}[random() % 4];
    const std::size_t step = random() % 4 == 0 ? Well::columns : 1;
    std::size_t at = random() % (input.size() + 1);
    for (auto left = 1 + random() % 30; left > 0 && at < input.size(); --left, at += step)
        input[at] = digits[random() % digits.size()];
}

} // namespace

const Target boardTarget{"board", runBoard, boardSeeds, boardWords, mutateCells};

} // namespace rightwell::fuzz
