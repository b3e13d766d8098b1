#include "files/game_files.h"
#include "fuzz/targets.h"
#include "support/conformance_cases.h"
#include "text/words.h"

namespace rightwell::fuzz {
namespace {

void runScores(std::string_view input) {
    try {
        for (const GameRecord& game : readGames(fileHolding(input))) {
            require(game.entry.startedAt == storableDate(game.entry.startedAt),
                    "a date can be stored");
            require(game.figures.score >= 0 && game.figures.duration >= 0 &&
                        game.figures.tetrisRate.value_or(0) <= 1,
                    "figures are in range");
            Words::drillDetails(*game.entry.drill);
        }
    } catch (const BadInput& refusal) {
        requireClear(refusal);
    }
}

Inputs scoresSeeds() {
    Inputs seeds{"Mine;;\r\nDatum;Punkte;Notes\r\n31.01.26 7:05 pm;1.000;\"a \"\"b\"\"\n\"\r\n",
                 "game,drill,full_game,drill_key,score,tags,datetime\ngb,b-type,false,game: gb; "
                 "mode: b,5,'=x,2026-01-31T18:30:00.250+01:00\n"};
    for (const char* name : {"score-log.csv", "nestrischamps-table.txt", "nestrischamps-game.json",
                             "lists/two-blocks.csv", "lists/autosum-row.csv",
                             "lists/match-sheet.csv", "lists/log.xlsx", "lists/log.ods"})
        seeds.push_back(
            testing::bytesOf(testing::testFile(QString("fixtures/typed/") + name)).toStdString());
    return seeds;
}

Inputs scoresWords() {
    Inputs words{"score",   "date", "manual", "clears",     "region",
                 "outcome", "true", "Jan",    "13/01/2026", "′"};
    const Figures figures;
    forEachFigure(figures, [&words](const char* name, const auto&) { words.emplace_back(name); });
    return words;
}

void addAColumn(std::string& input, std::minstd_rand& random) {
    static const Inputs words = scoresWords();
    input.insert(std::min(input.find('\n'), input.size()), ',' + words[random() % words.size()]);
}

} // namespace

const Target scoresTarget{"scores", runScores, scoresSeeds, scoresWords, addAColumn};

} // namespace rightwell::fuzz
