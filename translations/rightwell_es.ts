<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Backup</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a backup of a Rightwell history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be copied to the temporary folder: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy for %1: %2, and %3 after the transition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy for %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a misdrop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs about %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A practice trainer for classic Tetris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at once: transition, pace, free or qualifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --play, the start level, 0-255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .replay or .ngf file to open in Review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--play must be transition, pace, free or qualifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--level needs --play, and a whole number from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See rightwell --help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--hz needs a whole number from 10 to 30, or das.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs one of the letters TJZOSLI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--board needs 200 characters, each 0 for empty or 1 for filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing game %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tapping speed, 10-30, or das.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames until the next piece can be acted on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a TSV row for each frame of a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print each game&apos;s statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a JSON array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the game of nothing but Tetrises, uncapped, as TSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules: nes, gb or dx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start level: 0-255 for nes, otherwise 0-9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at this line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add .replay and .ngf files, or folders of them, to the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games are your own, and count towards your bests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the history, oldest game first, or write a file for each game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>csv, json or replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for --format replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the history to a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the placements that can be reached, best first, as TSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 characters, top row first: 0 for empty, 1 for filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece to place: one of TJZOSLI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level, 0-255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the coach&apos;s grade for each piece, as TSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the coach play, and print its results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each further game takes the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start level, 0-255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder for the games&apos; replays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightwell&apos;s rules, statistics and history, without a window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the above. COMMAND --help says more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See rightwell-cli --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--game must be nes, gb or dx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added, %2 already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no history at %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format must be csv, json or replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format replay and --out go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) written to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The history %1 is damaged, or is not a history. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 is locked by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full or failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 cannot be opened. Its folder may be missing or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists, and has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 cannot be copied to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DrillMenu</name>
    <message>
        <source>The Game Boy&apos;s endless game, frame for frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage. Level 9 brings out the band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ten lines before the Game Boy&apos;s top speed, and the lines after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play until you top out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best score in three minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forty lines against the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the computer, and bury it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DX follows published descriptions, and is not verified frame by frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race to 30 lines, in which Doubles and better send garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NES match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As tournaments play it: the same pieces, no garbage, and the higher score wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Boy match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DX match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many maxouts as the clock allows, with the cartridge&apos;s waits and no retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ten lines before the speed changes, and the lines after it, over and over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full game, with your lead over a target score shown on every piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cartridge&apos;s game, from any level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament game: a seed, and double speed from level 39.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taps faster than DAS are ignored, as in DAS tournaments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a level or a line count on, the game gets harder, or ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed tester</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast you tap or roll, burst by burst, with a history of your results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spot from a game. It begins after a count-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The placements that cost you most in your latest games come back at full speed, until you play them well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a board or paste one, set the level and the pieces, and play it or keep it as a drill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris DX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the rules of the NES, the Game Boy and DX differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The first to win %n round(s) takes the match.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>On level %1 a piece falls a row every %2 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 comes at %2 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay on level %1. The bonus for a win is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on level %1 at %2 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on level %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 29 comes at %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryPlots</name>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores of full games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scores will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition survival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts at the Transition drill will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median of post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median of transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition and post-transition score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games that reach their first level-up will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy before and after the transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your NES games will appear here once the coach has graded them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games that you play to their end will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the end of the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifiers will appear here, and with their kickers under Records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines by Tetrises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with a cleared line will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean at spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with bursts of three taps or more will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 added, %2 already there, %3 refused.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchScenes</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>READY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WINNER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROUND WON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◂ LEADS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEADS ▸</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Tet.</source>
        <extracomment>A lead, counted in Tetrises.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines to clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROWS COMING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◂ NEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEXT ▸</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>LINES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines left until this Transition attempt counts as survived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of your cleared lines that were cleared by Tetrises. A drill&apos;s preset lines are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines cleared since your last Tetris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What all of this game&apos;s burned lines would have paid as Tetrises, less what they did pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces since the last I. From 13 on it is a drought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to the next speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines left until the next level on which pieces fall faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that reaches level 29, and after that level 39. Under 999,999, no maxout can come before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score at the end of the runway, if you go on earning as much a line as you have so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of a maxout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance of reaching 999,999 from here, going by your recent clears and top-outs at each speed. It does not look at the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DAS counter. When it is full, a held direction moves the next piece at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far you are ahead of the target, by TetrisGYM&apos;s number, until 230 lines; or ahead of your best game at the same line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris rate needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tetris rate from here on that reaches the pace target, or else a maxout, by 230 lines, if every burn is a Single.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed of your latest burst of taps. The delay is the frames from the spawn to your first tap; below zero, you pressed too early and the press was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons that the game sees on this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of each piece have been dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOAL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SURVIVED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TO SURVIVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TETRIS RATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BURN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BURNS COST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DROUGHT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1× · delay %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TO LEVEL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEXT SPEED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAXOUT CHANCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROJECTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RUNWAY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RATE NEEDED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DONE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A score, and the line count at which it stood.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 19</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post-transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 29</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 39</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Maxout line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 1&apos;s last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power of this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft-drop points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears of 1, 2, 3, 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines burned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, costing %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Droughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, longest wait %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS at spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the buttons do not give the stored score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept out of bests</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPlots</name>
    <message>
        <source>this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pace for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>the coach grades only the NES&apos;s A-Type, for one player and with the usual board and controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gzip data is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gzip data is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder holds no .replay or .ngf file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the buttons do not give the stated score, so the game is kept out of bests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording has no game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off; its whole frames were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line count of game %1 jumps, so the game is kept out of bests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It blocks the place where the next piece appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes up a Tetris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It covers the well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves more holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the stack too high to reach the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the stack too high to reach the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It burns more lines than it needs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes up a burn that would lower the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves you not ready for a Tetris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It buries a hole deeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves no clean place for the next piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves clean places for fewer kinds of piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves a rougher surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves a higher stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach expects more from the other shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STREAK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MADE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig to the bottom of the worst stack there is, in as few lines as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each resets the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 resets the board after every piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each deals its own pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 deals its own pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each keeps its own score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 keeps its own score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each holds the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: in %1 the level never rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs A-Type: B-Type has its own board and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a qualifier cannot have %1: it is played by the usual rules and at full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crash estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show, and play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn which clears would crash a cartridge from level 155 on, by TetrisGYM&apos;s estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every possible crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRASHES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack in a narrower well, where each piece has fewer places to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crunch needs A-Type: its walls would cover B-Type&apos;s holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: the walls would cover the holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls: %1 left, %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with a quicker DAS, to learn high speeds before your hands can tap them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-frame delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep DAS charged for as many pieces in a row as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double Killscreen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive at two rows a frame, the speed that ends championship games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get fewer long bars, and learn to burn safely while you wait for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: every long bar is dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no long bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in 16 long bars withheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on a raised floor, where every piece has less time to reach the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B-Type cannot be won on a floor of 0, where no row clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 needs rows to clear, and on a %1 of 0 none does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 together leave no room for a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row ever clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig through rows that keep coming from below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: new rows would bury the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always Tetris-ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holes in line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row every other piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>endless dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop with Up or Select onto a ghost, to practise many stacking choices in little time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play without seeing the stack, so that you learn to keep it in your head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rising floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invisible stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be &quot;level&quot; and 0-255, or &quot;lines&quot; and 0-3190 in tens, then double-speed, floor, invisible or halt; not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot raise the floor in %2, which resets the board after every piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stack under a line, as the fastest levels demand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with this %2 the stack starts at or over the line of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay at one speed for as long as you can, to build consistency and stamina.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon needs A-Type: B-Type already keeps one speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 needs the usual level-ups, which this kind of %1 does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level rises, points stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level from 0, points stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level and points rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level and points from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your best game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace needs A-Type: B-Type ends at 25 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at most a million letters out of TJZOSLI, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a long bar over a tower and against the wall, again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tower on the right, %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tower on the left, %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 6 hex digits that do not begin 0000 or 0001, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat one tuck or spin until your hands know its timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuck to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuck to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square tuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See spikes, narrow gaps and overhangs marked as you make them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: one marks the cells that the other hides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 20 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 200 digits from 0 to 3, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from your games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made up, clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made up, a hole or two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made up, rough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B-Type makes its own board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colours and board must fill the same cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-Spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin a T into a covered slot, wherever it appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must list a frame and 4 hex digits for each takeover, in order, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap Quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap exactly as often as each well needs, no more and no less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TAPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high, no clear delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes sense only with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, level-up every 10 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition needs A-Type: B-Type has no level-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a replay, nor a NestrisChamps recording of versions 1-4 and types 0-2: it claims version %1, type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a NestrisChamps recording, or a damaged one: the frame at byte %1 claims version %2, type %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a replay, nor a NestrisChamps recording with a game in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a replay: it must begin &quot;rightwell-replay 1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replay version %1 is newer than this program, which reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot; or &quot;inputs:&quot;, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs must begin on the next line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before the line &quot;inputs:&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has too many keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; write &quot;trainer: %1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trainer-value must have one value for each trainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown trainer &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trainer %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a count of frames from 1 up, then letters out of UDLRABsS or -; not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the replay is too long: the limit is %1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the takeover comes after the last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames, then every %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recordings, frame by frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a row on level 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a row on level 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a row at top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock delay on level 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long bars in 1,000 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tetris that leaves level 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetrises from level 9 to the cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published descriptions only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEVEL IN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into level 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>profile 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>profile 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>profile 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 18 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only B-Type, 40 Lines and a match have a height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B-Type has no level-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a UTC time such as 2026-01-31T18:30:00Z, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A-Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B-Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 4 hex digits, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be letters out of UDLRABsS, or -, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxout from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can list hint, slow-motion and coach, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one line of at most 240 bytes: &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %3 to %4 in steps of %5, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %3, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; for the game %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only B-Type has a height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easy computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modelled on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes sense only in a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match cannot have %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match needs a seed, so that both players get the same pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not a Rightwell history. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history %1 is from a newer version of Rightwell. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Defaults stand in for the settings that could not be read. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a settings file in UTF-8, of at most 1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is neither a [section] nor a key=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot have this value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetupFields</name>
    <message>
        <source>Any level from 0 to 255; you can type it. Hold A with Start for ten more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score to start with. Past 1,500,000 comes the game in which the level rises every ten lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score to reach by 230 lines. Past 1,500,000 comes your own best game from this level. Pace never changes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on an empty board, on a stack that you really had ten lines before a transition, or on one that the coach makes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many lines past the transition count as surviving it. Leaving sooner is a failed attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the game there, or play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to draw some. A game with a seed that you chose sets no personal best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAL runs at 50 frames a second, with its own speeds and a faster DAS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow motion. Such a game is marked, and sets no personal best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start does nothing in play, as in tournaments that forbid pausing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count every frame that could crash a console, not only the likely ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line count to start from; you can type it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score to start from; you can type it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore taps that are faster than DAS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens from the cap on. Tournaments use double speed from level 39.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much garbage to start on. The cartridge stops at 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player chooses a start level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rounds win the match. Each round has its own seed, which follows from the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock starts with your first game. A game under way at the end may finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score that counts as a maxout. Some events use 1,300,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows of garbage to start on for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces fall as they do ten levels higher, for the same points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each profile keeps its own Power and lines. The guest&apos;s are forgotten when you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A harder computer presses faster and slips less. One that plays like a profile goes by that profile&apos;s Power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 1&apos;s device comes first. The keys for two are under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whatever is plugged in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one keyboard for both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pad against keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys against pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two pads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows where the coach would put each piece. Such a game is marked, and sets no personal best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new each game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the cap comes with a level or with a line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cap comes on with the clear that reaches this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another trainer, in the same game. If the two cannot work together, it says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    set to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The added trainer&apos;s own option.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>New best time, down from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxout!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New personal best, up from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New best at this drill, up from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first go at this drill this session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest this session: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session: score %1 of %2, median %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed, by TetrisGYM&apos;s estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rocket: the first is at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A band of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All matches on these terms: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifier result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up. This game may finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maxout is %1 or more. The kicker is your best score below that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Topped out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cathedral lift-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the letters of Qt&apos;s date formats.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Championship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A-Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B-Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into level 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VS. COM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::BindingPrompt</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each should light up while you hold it.
Select and Start together, or %1, when you are done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up %1: button %2 of 8.
Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key that you want for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key, or the pad&apos;s button, that you want for it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Chart</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece has no grade.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::ConsoleScreen</name>
    <message>
        <source>TIME UP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The qualifier is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QUALIFIER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waits are the cartridge&apos;s, and cannot be skipped.
The clock starts with your first game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, B, Select and Start together reset the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A-TYPE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven-digit score, with no cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEVEL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right choose the level.
Hold A with Start for ten more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Controls</name>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::EditorPage</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint or erase; or use the arrows, and hold A to paint.
Past the right wall: options  ·  Enter or Start: play  ·  Esc or B: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pieces, in order; then the randomiser goes on. Type letters out of TJZOSLI. Left takes the last one off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right choose a piece; Enter or A adds it to the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each slot keeps its position as you edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 characters, top row first: 0 for empty, 1 to 3 for filled. Ctrl+V on the board does this too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As 200 characters, which other Tetris tools read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level, lines, score and pieces stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the coach play on from this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts it in Practice under a name. From there it can be shared as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board was pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no board: it needs 200 characters, and has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no board: character %1 is not 0, 1, 2 or 3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::FilterBar</name>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From, to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count abandoned and interrupted games in means and medians too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::GameScreen</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Gamepads</name>
    <message>
        <source>button %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis %1%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hat up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hat right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hat down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hat left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::GamesTable</name>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags and note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::History</name>
    <message>
        <source>Unsaved games are held in memory: free some space before you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved games are kept aside, and will be added when that is mended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryPage</name>
    <message>
        <source>No game passes this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import and export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags and note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>←→ tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Undo: %n game(s) deleted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can still play. Your games are kept aside, and added later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game and drill attempt will appear here, with charts, sessions and records.&lt;br&gt;You can also import replays and NestrisChamps recordings, or drop them on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::MainWindow</name>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1-F3: pages  ·  F11: full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::NotesDialog</name>
    <message numerus="yes">
        <source>Notes on %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>such as: DAS, rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Date (the file&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Played by me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Overview</name>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best full game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the %2 before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median of the last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the last %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 before</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::PlayPage</name>
    <message>
        <source>with hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heart mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow motion, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one is mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ready: press %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move: %1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold to retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEAVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end the qualifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep holding to give up this game and retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A+B+Select+Start: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select+Start: retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::PracticePage</name>
    <message>
        <source>Trainers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts this very set-up in the list, under a name of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a .drill file that anyone&apos;s Rightwell can open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes it out of this list. Your attempts stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody&apos;s drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a .drill file to your drills. You can also drop it on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is six hex digits, and cannot begin with 0000 or 0001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your games has come within ten lines of its transition yet. Choose a made-up stack for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to mend. Play some games, and give the coach a moment to grade them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no full game from this level to race yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: start  ·  ↑↓ choose  ·  ←→ change  ·  %2: trainers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: start  ·  ↑↓ choose  ·  → options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  ·  Select: next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power %1, %2 lines, games played: %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::RecordView</name>
    <message>
        <source>Your latest results. Grey attempts were failed or abandoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your record at this very drill will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches on these terms: player 1 has won %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Best %1 in %n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last %1: best %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last %1: survived %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last %1: median %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 of the %2 before)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 before)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::RecordsView</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median, last 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best set on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived, last 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min, left early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxout from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifiers. Enter opens the best game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal bests, from your own full games. Enter opens the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each drill keeps its own record. Enter shows its charts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::ResultPanel</name>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New qualifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewPage</name>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fresh pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M, or Select on a pad. Shift+M goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S: the coach plays on from this piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this spot as a drill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as 200 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board was copied as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board was copied as an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach plays on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A: pause  ·  ←→ piece  ·  ↑↓ speed  ·  Start: play from here  ·  B: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Enter: play from here  ·  Esc: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A: pause  ·  ←→ piece  ·  ↑↓ speed  ·  B: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Esc: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match cannot be taken over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lines, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this spot as a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for &quot;%1&quot; in Practice, under Your drills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::SavedDrills</name>
    <message>
        <source>Save as a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills (*.drill)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drill was saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills (*.drill);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;? Your attempts at it stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::SessionsView</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median vs. last ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first session. A gap of more than two hours begins a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n session(s) before: %1 games, best %2, median %3, mean %4, survived %5.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Scores are of full games; choose a drill to see its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsPage</name>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two at one keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑↓ choose  ·  → go in  ·  ←→ change  ·  Esc: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows what the game sees as you press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for the eight buttons in turn. The pad is remembered, plugged in or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no pad is plugged in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep short taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap that begins and ends between two frames still counts. That is kinder than a console, so the qualifier never does it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goofy foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a pad held upside down: swaps opposite directions, A with B, and Start with Select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  pad: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter, then the key or the pad&apos;s button that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows; X and Z turn; Enter is Start and C is Select; R retries; Esc goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How 1,234,567 is drawn. The history always has the true score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7 digits: 1234567</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capped: 999999</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classic: C34567</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letters to Z: C34567</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>millions: C34567, 1.2M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The style of the blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bevelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White, orange and blue on every level, in place of the level&apos;s own colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this off, nothing flashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cartridge&apos;s level numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From level 30 the cartridge draws the wrong number: 00, 0A, 14 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11 does this at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the sound effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from your games: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach suggests only what these hands can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long after a piece appears you can act on the next one. The coach never blames you for what you could not yet know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For matches in which both play on keys. Press Enter, then the key that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German, Spanish and Japanese are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::SpeedTesterPage</name>
    <message>
        <source>%1 HZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap and roll speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap or roll Left or Right. Esc, or B on a pad: back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since the tap before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This burst: %1 taps to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This burst: %1 taps to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tap of a burst will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 taps at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bursts of three taps or more are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bursts over time will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance of a maxout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rightwell::Transfers</name>
    <message>
        <source>Import games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games (*.replay *.ngf *.gz);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you play these games yourself?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your own count toward your bests and your chance of a maxout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are &amp;mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Somebody else&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more; rightwell-cli import lists them all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is the history itself. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was backed up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore: add a backup&apos;s games to the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histories (*.db *.backup);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) restored. Nothing was removed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::Transport</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch how it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece %1  ·  frame %2  ·  %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
