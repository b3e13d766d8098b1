<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>%n game(s) written to %1.</source>
        <translation>
            <numerusform>%n game written to %1.</numerusform>
            <numerusform>%n games written to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your settings differ(s) from the backup&apos;s. To use the backup&apos;s, add --settings.</source>
        <translation>
            <numerusform>%n of your settings differs from the backup&apos;s. To use the backup&apos;s, add --settings.</numerusform>
            <numerusform>%n of your settings differ from the backup&apos;s. To use the backup&apos;s, add --settings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DebriefCard</name>
    <message numerus="yes">
        <source>%n piece(s) later</source>
        <translation>
            <numerusform>%n piece later</numerusform>
            <numerusform>%n pieces later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 needed the DAS charge that was lost %n piece(s) earlier</source>
        <translation>
            <numerusform>the %1 needed the DAS charge that was lost %n piece earlier</numerusform>
            <numerusform>the %1 needed the DAS charge that was lost %n pieces earlier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, %n piece(s) before the end, %2.</source>
        <translation>
            <numerusform>At %1, %n piece before the end, %2.</numerusform>
            <numerusform>At %1, %n pieces before the end, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n Tetris(es) short</source>
        <translation>
            <numerusform>%1: %n Tetris short</numerusform>
            <numerusform>%1: %n Tetrises short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n Tetris(es) short of your goal.</source>
        <translation>
            <numerusform>%1 is %n Tetris short of your goal.</numerusform>
            <numerusform>%1 is %n Tetrises short of your goal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless burn(s) made the difference.</source>
        <translation>
            <numerusform>%n needless burn made the difference.</numerusform>
            <numerusform>%n needless burns made the difference.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later, %1.</source>
        <translation>
            <numerusform>%n piece later, %1.</numerusform>
            <numerusform>%n pieces later, %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was at %1, %n piece(s) before the end.</source>
        <translation>
            <numerusform>That was at %1, %n piece before the end.</numerusform>
            <numerusform>That was at %1, %n pieces before the end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillMenu</name>
    <message numerus="yes">
        <source>On level %1 a piece falls a row every %n frame(s).</source>
        <translation>
            <numerusform>On level %1 a piece falls a row every frame.</numerusform>
            <numerusform>On level %1 a piece falls a row every %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to win %n round(s) takes the match.</source>
        <translation>
            <numerusform>The first to win %n round takes the match.</numerusform>
            <numerusform>The first to win %n rounds takes the match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start on level %1 at %n line(s).</source>
        <translation>
            <numerusform>Start on level %1 at %n line.</numerusform>
            <numerusform>Start on level %1 at %n lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EveningView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>%n maxout</numerusform>
            <numerusform>%n maxouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read in full, and set(s) no record.</source>
        <translation>
            <numerusform>%n could not be read in full, and sets no record.</numerusform>
            <numerusform>%n could not be read in full, and set no record.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GhostExercise</name>
    <message numerus="yes">
        <source>Lead at %n line(s)</source>
        <translation>
            <numerusform>Lead at %n line</numerusform>
            <numerusform>Lead at %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message numerus="yes">
        <source>Median of your last %n game(s)</source>
        <translation>
            <numerusform>Median of your %n game</numerusform>
            <numerusform>Median of your last %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>%n maxout</numerusform>
            <numerusform>%n maxouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message numerus="yes">
        <source>%Ln row(s) left out.</source>
        <translation>
            <numerusform>%Ln row left out.</numerusform>
            <numerusform>%Ln rows left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) replaced by what the list says now.</source>
        <translation>
            <numerusform>%Ln earlier game replaced by what the list says now.</numerusform>
            <numerusform>%Ln earlier games replaced by what the list says now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought up to date with the list.</source>
        <translation>
            <numerusform>%Ln game brought up to date with the list.</numerusform>
            <numerusform>%Ln games brought up to date with the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a longer recording.</source>
        <translation>
            <numerusform>%n game got a longer recording.</numerusform>
            <numerusform>%n games got a longer recording.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got another owner or region.</source>
        <translation>
            <numerusform>%n game got another owner or region.</numerusform>
            <numerusform>%n games got another owner or region.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n damaged game repaired.</numerusform>
            <numerusform>%n damaged games repaired.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakesExercise</name>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PastGamesFetch</name>
    <message numerus="yes">
        <source>%n recording(s) could not be downloaded.</source>
        <translation>
            <numerusform>%n recording could not be downloaded.</numerusform>
            <numerusform>%n recordings could not be downloaded.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticeFields</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualifierMode</name>
    <message numerus="yes">
        <source>%1: take your break of %n minute(s)</source>
        <translation>
            <numerusform>%1: take your break of %n minute</numerusform>
            <numerusform>%1: take your break of %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>You have %n minute.</numerusform>
            <numerusform>You have %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualifierWords</name>
    <message numerus="yes">
        <source>A game of %1 earns %n point(s), and one more for each further %2.</source>
        <translation>
            <numerusform>A game of %1 earns %n point, and one more for each further %2.</numerusform>
            <numerusform>A game of %1 earns %n points, and one more for each further %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message numerus="yes">
        <source>%n TETRIS(ES)</source>
        <translation>
            <numerusform>%n TETRIS</numerusform>
            <numerusform>%n TETRISES</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to spare</source>
        <translation>
            <numerusform>%n line to spare</numerusform>
            <numerusform>%n lines to spare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message numerus="yes">
        <source>Best %1 in %n attempt(s)</source>
        <translation>
            <numerusform>Best %1 in %n attempt</numerusform>
            <numerusform>Best %1 in %n attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%1 in %n line(s)</source>
        <translation>
            <numerusform>%1 in %n line</numerusform>
            <numerusform>%1 in %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message numerus="yes">
        <source>A new history has been made, with %Ln game(s). The damaged one is kept as %1.</source>
        <translation>
            <numerusform>A new history has been made, with %Ln game. The damaged one is kept as %1.</numerusform>
            <numerusform>A new history has been made, with %Ln games. The damaged one is kept as %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message numerus="yes">
        <source>%n game(s) restored. Nothing was removed.</source>
        <translation>
            <numerusform>%n game restored. Nothing was removed.</numerusform>
            <numerusform>%n games restored. Nothing was removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a note or tags.</source>
        <translation>
            <numerusform>%n game got a note or tags.</numerusform>
            <numerusform>%n games got a note or tags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n damaged game repaired.</numerusform>
            <numerusform>%n damaged games repaired.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RivalNotes</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A computer like you needs %n full game(s) of yours to go by.</source>
        <translation>
            <numerusform>A computer like you needs %n full game of yours to go by.</numerusform>
            <numerusform>A computer like you needs %n full games of yours to go by.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoutineMode</name>
    <message numerus="yes">
        <source>%n minute(s) of practice.</source>
        <translation>
            <numerusform>%n minute of practice.</numerusform>
            <numerusform>%n minutes of practice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Salvage</name>
    <message numerus="yes">
        <source>%n game(s) could be made again from the replay alone, without notes. Look for the tag &quot;rescued&quot;, and mark those that are yours.</source>
        <translation>
            <numerusform>%n game could be made again from its replay alone, without notes. Look for the tag &quot;rescued&quot;, and mark it if it is yours.</numerusform>
            <numerusform>%n games could be made again from their replays alone, without notes. Look for the tag &quot;rescued&quot;, and mark those that are yours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>%n more could not be read.</numerusform>
            <numerusform>%n more could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetupFields</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SharePicture</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SpotExercise</name>
    <message numerus="yes">
        <source>You are %n piece(s) past that spot.</source>
        <translation>
            <numerusform>You are %n piece past that spot.</numerusform>
            <numerusform>You are %n pieces past that spot.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayWords</name>
    <message numerus="yes">
        <source>%n maxout(s) in a two-hour qualifier</source>
        <translation>
            <numerusform>%n maxout in a two-hour qualifier</numerusform>
            <numerusform>%n maxouts in a two-hour qualifier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferMessages</name>
    <message numerus="yes">
        <source>And %n more; rightwell-cli lists them all.</source>
        <translation>
            <numerusform>And %n more; rightwell-cli lists them all.</numerusform>
            <numerusform>And %n more; rightwell-cli lists them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 from %Ln line(s)</source>
        <translation>
            <numerusform>%1 from %Ln line</numerusform>
            <numerusform>%1 from %Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::History</name>
    <message numerus="yes">
        <source>%Ln game(s) cannot be brought back: the history no longer has them.</source>
        <translation>
            <numerusform>%Ln game cannot be brought back: the history no longer has it.</numerusform>
            <numerusform>%Ln games cannot be brought back: the history no longer has them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryPage</name>
    <message numerus="yes">
        <source>Undo: %n game(s) deleted</source>
        <translation>
            <numerusform>Undo: %n game deleted</numerusform>
            <numerusform>Undo: %n games deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Delete %Ln game?</numerusform>
            <numerusform>Delete %Ln games?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryWriter</name>
    <message numerus="yes">
        <source>The %Ln game(s) that you played just now will be added to the new one.</source>
        <translation>
            <numerusform>The %Ln game that you played just now will be added to the new one.</numerusform>
            <numerusform>The %Ln games that you played just now will be added to the new one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new one lacks %Ln earlier game(s). Restoring a backup brings games back, and removes none.</source>
        <translation>
            <numerusform>The new one lacks %Ln earlier game. Restoring a backup brings games back, and removes none.</numerusform>
            <numerusform>The new one lacks %Ln earlier games. Restoring a backup brings games back, and removes none.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::Keeping</name>
    <message numerus="yes">
        <source>%n line(s), %1</source>
        <translation>
            <numerusform>%n line, %1</numerusform>
            <numerusform>%n lines, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::ListDialog</name>
    <message numerus="yes">
        <source>%Ln game(s) will be added.</source>
        <translation>
            <numerusform>%Ln game will be added.</numerusform>
            <numerusform>%Ln games will be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that this file brought before will be replaced.</source>
        <translation>
            <numerusform>%Ln that this file brought before will be replaced.</numerusform>
            <numerusform>%Ln that this file brought before will be replaced.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::MistakeList</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::NotesDialog</name>
    <message numerus="yes">
        <source>Notes on %n game(s)</source>
        <translation>
            <numerusform>Notes on %n game</numerusform>
            <numerusform>Notes on %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::OutcomeCard</name>
    <message numerus="yes">
        <source>%n new hole(s)</source>
        <translation>
            <numerusform>%n new hole</numerusform>
            <numerusform>%n new holes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %n line(s)</source>
        <translation>
            <numerusform>Burns %n line</numerusform>
            <numerusform>Burns %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buttons over %n frame(s)</source>
        <translation>
            <numerusform>Buttons over %n frame</numerusform>
            <numerusform>Buttons over %n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::PracticeCalendar</name>
    <message numerus="yes">
        <source>%n day(s) of practice in the last year</source>
        <translation>
            <numerusform>%n day of practice in the last year</numerusform>
            <numerusform>%n days of practice in the last year</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::PracticePage</name>
    <message numerus="yes">
        <source>%n position(s) due.</source>
        <translation>
            <numerusform>%n position is due.</numerusform>
            <numerusform>%n positions are due.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::QualifierPage</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewHeader</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::RivalOptions</name>
    <message numerus="yes">
        <source>Up to %n letter(s):</source>
        <translation>
            <numerusform>Up to %n letter:</numerusform>
            <numerusform>Up to %n letters:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::SessionsView</name>
    <message numerus="yes">
        <source>The %n session(s) before: %1, best %2, median %3, mean %4, survived %5.</source>
        <translation>
            <numerusform>The session before: %1, best %2, median %3, mean %4, survived %5.</numerusform>
            <numerusform>The %n sessions before: %1, best %2, median %3, mean %4, survived %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsPage</name>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::SourceChooser</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::SpeedTesterPage</name>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the right</source>
        <translation>
            <numerusform>This burst: %n tap to the right</numerusform>
            <numerusform>This burst: %n taps to the right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the left</source>
        <translation>
            <numerusform>This burst: %n tap to the left</numerusform>
            <numerusform>This burst: %n taps to the left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::StreamFeed</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::TodayView</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::WatchedFolder</name>
    <message numerus="yes">
        <source>%n game(s) imported from the watched folder.</source>
        <translation>
            <numerusform>%n game imported from the watched folder.</numerusform>
            <numerusform>%n games imported from the watched folder.</numerusform>
        </translation>
    </message>
</context>
</TS>
