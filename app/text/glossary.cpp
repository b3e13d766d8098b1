#include "text/glossary.h"

namespace rightwell {

QList<Glossary::Term> Glossary::terms() {
    return {
        {tr("A-Type, B-Type"),
         tr("A-Type is the usual game, which goes on until you top out. B-Type is won by clearing "
            "25 lines, usually on top of garbage.")},
        {tr("Burn"),
         tr("To clear one, two or three lines at once: a Single, Double or Triple. That pays less "
            "for each line than a Tetris does."),
         true},
        {tr("Chase-down"),
         tr("Playing on in a match after your rival has topped out, to pass their score."), true},
        {tr("Danger"), tr("The chance that you top out within the next 30 pieces."), true},
        {tr("DAS"),
         tr("Delayed auto shift: hold Left or Right, and after 16 frames the piece moves every 6. "
            "DAS is charged when that first wait is already over, so that the next piece moves at "
            "once."),
         true},
        {tr("Drill"),
         tr("A trainer with the options that you chose for it. Each drill has its own record.")},
        {tr("Drought"),
         tr("A wait for a long bar, the I piece. It counts as a drought from 13 pieces."), true},
        {tr("Frame"), tr("One step of the game, about a sixtieth of a second.")},
        {tr("Full game"), tr("A game from an empty board, by the usual rules and without help. "
                             "Only these set personal bests.")},
        {tr("Garbage"),
         tr("Rows of blocks with gaps in them, which the game or an opponent puts on your board."),
         true},
        {tr("Ghost"), tr("An earlier game that plays again beside you, on the same pieces.")},
        {tr("Habit"),
         tr("A kind of error, such as covering the well. Each has a rule for next time.")},
        {tr("Hang"), tr("A piece hangs when it catches on the stack on its way to the side.")},
        {tr("Hole"), tr("An empty cell with a block above it. Its row cannot be filled until it is "
                        "uncovered.")},
        {tr("Hz"),
         tr("Taps a second. Tapping and rolling are ways to press a direction faster than DAS's 10 "
            "Hz."),
         true},
        {tr("Kicker"),
         tr("Your best score in a qualifier that is not a maxout. It breaks ties between players "
            "with equally many maxouts."),
         true},
        {tr("Killscreen"),
         tr("Level 29 and above (19 on PAL), where pieces fall a row every frame. That is too fast "
            "for DAS to get them over a stack to the walls."),
         true},
        {tr("Level"), tr("How fast the pieces fall. It rises as you clear lines, and a higher "
                         "level pays more points.")},
        {tr("Line"),
         tr("A row that is full from wall to wall. It vanishes, which is called clearing it.")},
        {tr("Line cap"),
         tr("A tournament rule that makes the game harder, or ends it, from a certain level or "
            "line count."),
         true},
        {tr("Lock, spawn"), tr("A piece spawns when it appears at the top, and locks when it lands "
                               "and becomes part of the stack.")},
        {tr("Long bar"), tr("The straight piece, four blocks long. It is also called the I.")},
        {tr("Maxout"),
         tr("A score of 999,999 or more, which is the most that the cartridge can show."), true},
        {tr("Misdrop"), tr("A piece that did not land where you were steering it.")},
        {tr("NES"), tr("The console on which classic Tetris is played. Rightwell follows its rules "
                       "unless you choose others.")},
        {tr("NTSC, PAL"), tr("The American and the European console, which run at about 60 and 50 "
                             "frames a second and have different speeds.")},
        {tr("Pace"), tr("How far your score is ahead of, or behind, a game that reaches your "
                        "target at 230 lines.")},
        {tr("Push-down"), tr("Holding Down to drop a piece faster, which earns a few points.")},
        {tr("Qualifier"), tr("A timed session by which players enter a tournament, most often by "
                             "scoring as many maxouts as they can.")},
        {tr("Routine"),
         tr("A list of drills, each with its minutes, that are played one after another.")},
        {tr("Runway"),
         tr("The highest score that you could still have on reaching the killscreen."), true},
        {tr("Seed"),
         tr("A code that fixes the order of the pieces, so that two games get the same ones."),
         true},
        {tr("Stack"), tr("The pile of blocks that earlier pieces have left.")},
        {tr("Takeover"), tr("A game that you began with \"Play from here\".")},
        {tr("Tetris"),
         tr("Four lines cleared at once. Only the long bar, the straight piece, can do that.")},
        {tr("Tetris rate"),
         tr("The share of your lines that you cleared with Tetrises, four at a time."), true},
        {tr("Tetris-ready"), tr("Having a stack in which a long bar would score a Tetris now.")},
        {tr("TetrisGYM, NestrisChamps, StackRabbit"),
         tr("Three community projects: a practice version of the cartridge, a site that records "
            "console games, and an engine that rates placements.")},
        {tr("Top out"), tr("To lose because the stack has reached the top.")},
        {tr("Transition"),
         tr("A game's first level-up. From a level 18 start it comes at 130 lines, and level 19 is "
            "1.5 times as fast."),
         true},
        {tr("Turning point"),
         tr("The first error from which the danger never came back. The debrief after a game names "
            "it."),
         true},
        {tr("Tuck, spin"), tr("Sliding or turning a piece into a place under an overhang."), true},
        {tr("Well"), tr("The column that you keep open for a long bar. The word is also used for "
                        "the whole playing field.")},
    };
}

} // namespace rightwell
