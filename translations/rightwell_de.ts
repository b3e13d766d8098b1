<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AttemptSet</name>
    <message>
        <source>Survived %1 of %2</source>
        <translation>%1 von %2 überlebt</translation>
    </message>
    <message>
        <source>A perfect set!</source>
        <translation>Ein perfekter Satz!</translation>
    </message>
    <message>
        <source>Better than the set before.</source>
        <translation>Besser als der Satz davor.</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>Median der Punkte</translation>
    </message>
    <message>
        <source>This is your first set at this drill.</source>
        <translation>Das ist dein erster Satz in diesem Drill.</translation>
    </message>
    <message>
        <source>The set before: survived %1 of %2, median %3.</source>
        <translation>Der Satz davor: %1 von %2 überlebt, Median %3.</translation>
    </message>
    <message>
        <source>See the set</source>
        <translation>Satz ansehen</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Nächster Versuch</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>Noch ein Satz</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
</context>
<context>
    <name>BackupCopy</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Rightwell history.</source>
        <translation>%1 ist keine Sicherung eines Rightwell-Verlaufs.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to the temporary folder: %2</source>
        <translation>%1 kann nicht in den temporären Ordner kopiert werden: %2</translation>
    </message>
    <message>
        <source>Its settings cannot be read.</source>
        <translation>Die Einstellungen darin sind nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 already exists, and has been left as it is.</source>
        <translation>%1 existiert bereits und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is the history itself, not a backup.</source>
        <translation>%1 ist der Verlauf selbst, keine Sicherung.</translation>
    </message>
    <message>
        <source>the disk is full, or the file is read-only</source>
        <translation>der Datenträger ist voll oder die Datei schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>The turning point</source>
        <translation>Der Wendepunkt</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Das Urteil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Stein %1</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Accuracy for %1: %2, and %3 after the transition.</source>
        <translation>Genauigkeit für %1: %2, nach der Transition %3.</translation>
    </message>
    <message>
        <source>Accuracy for %1: %2.</source>
        <translation>Genauigkeit für %1: %2.</translation>
    </message>
    <message>
        <source>A console recording has no buttons, so each cause is only what probably happened.</source>
        <translation>Eine Konsolenaufnahme enthält keine Tasten, daher ist jede Ursache nur eine Vermutung.</translation>
    </message>
    <message>
        <source>stopped short</source>
        <translation>nicht weit genug</translation>
    </message>
    <message>
        <source>one column too far</source>
        <translation>eine Spalte zu weit</translation>
    </message>
    <message>
        <source>turned wrongly</source>
        <translation>falsch gedreht</translation>
    </message>
    <message>
        <source>started late</source>
        <translation>zu spät begonnen</translation>
    </message>
    <message>
        <source>no DAS since piece %1</source>
        <translation>kein DAS seit Stein %1</translation>
    </message>
    <message>
        <source>a missed tuck or spin</source>
        <translation>Tuck oder Spin verpasst</translation>
    </message>
    <message>
        <source>%1: probably %2</source>
        <translation>%1: wohl %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is a tuck.</source>
        <translation>Es ist ein Tuck.</translation>
    </message>
    <message>
        <source>It is a spin.</source>
        <translation>Es ist ein Spin.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>%1/%2 Hz</source>
        <translation>%1/%2 Hz</translation>
    </message>
    <message>
        <source>hung on the stack</source>
        <translation>am Stack hängen geblieben</translation>
    </message>
    <message>
        <source>Choosing places</source>
        <translation>Wahl des Platzes</translation>
    </message>
    <message>
        <source>better for %1</source>
        <translation>besser für %1</translation>
    </message>
    <message>
        <source>probably meant</source>
        <translation>wohl gewollt</translation>
    </message>
    <message>
        <source>meant</source>
        <translation>gewollt</translation>
    </message>
    <message>
        <source>The move played risks a top-out, and costs you about %1 points.</source>
        <translation>Der gespielte Zug riskiert ein Top-out und kostet dich etwa %1 Punkte.</translation>
    </message>
    <message>
        <source>The move played costs you about %1 points.</source>
        <translation>Der gespielte Zug kostet dich etwa %1 Punkte.</translation>
    </message>
    <message>
        <source>The move played hardly changes your chance.</source>
        <translation>Der gespielte Zug ändert deine Chance kaum.</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of winning.</source>
        <translation>Der gespielte Zug senkt deine Siegchance um etwa %1.</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of reaching your goal.</source>
        <translation>Der gespielte Zug senkt deine Chance auf dein Ziel um etwa %1.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A practice trainer for classic Tetris.</source>
        <translation>Ein Trainingsprogramm für klassisches Tetris.</translation>
    </message>
    <message>
        <source>Start at once: transition, pace, free or qualifier.</source>
        <translation>Sofort starten: transition, pace, free oder qualifier.</translation>
    </message>
    <message>
        <source>With --play, the start level, 0-255.</source>
        <translation>Mit --play das Startlevel, 0-255.</translation>
    </message>
    <message>
        <source>A .replay or .ngf file to open in Review.</source>
        <translation>Eine .replay- oder .ngf-Datei, die in der Analyse geöffnet wird.</translation>
    </message>
    <message>
        <source>--play must be transition, pace, free or qualifier.</source>
        <translation>--play muss transition, pace, free oder qualifier sein.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>--level needs --play, and a whole number from 0 to 255.</source>
        <translation>--level braucht --play und eine ganze Zahl von 0 bis 255.</translation>
    </message>
    <message>
        <source>See rightwell --help.</source>
        <translation>Siehe rightwell --help.</translation>
    </message>
    <message>
        <source>Show an error at start-up in a dialog, as the menu entry does.</source>
        <translation>Einen Fehler beim Start in einem Dialog zeigen, wie es der Menüeintrag tut.</translation>
    </message>
    <message>
        <source>--code needs --host or --join.</source>
        <translation>--code braucht --host oder --join.</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --play and a file.</source>
        <translation>Gib nur eines von --host, --join, --play und einer Datei an.</translation>
    </message>
    <message>
        <source>--host needs an address of this machine and a port, such as %1.</source>
        <translation>--host braucht eine Adresse dieses Rechners und einen Port, etwa %1.</translation>
    </message>
    <message>
        <source>--join needs the host&apos;s address and port, such as %1.</source>
        <translation>--join braucht Adresse und Port des Hosts, etwa %1.</translation>
    </message>
    <message>
        <source>--code needs from 1 to %1 characters.</source>
        <translation>--code braucht 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Host the match that you played last, over a link.</source>
        <translation>Das zuletzt gespielte Match über das Netzwerk hosten.</translation>
    </message>
    <message>
        <source>Join a match that a friend hosts.</source>
        <translation>Einem Match beitreten, das ein Freund hostet.</translation>
    </message>
    <message>
        <source>With --host or --join, the code that lets the friend in.</source>
        <translation>Mit --host oder --join der Code, der den Freund hereinlässt.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--%1 needs one of the letters TJZOSLI.</source>
        <translation>--%1 braucht einen der Buchstaben TJZOSLI.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Playing game %1 of %2</source>
        <translation>Spiel %1 von %2 läuft</translation>
    </message>
    <message>
        <source>Frames until the next piece can be acted on.</source>
        <translation>Frames, bis auf den nächsten Stein reagiert werden kann.</translation>
    </message>
    <message>
        <source>Print a TSV row for each frame of a replay.</source>
        <translation>Für jeden Frame eines Replays eine TSV-Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Print each game&apos;s statistics.</source>
        <translation>Die Statistik jedes Spiels ausgeben.</translation>
    </message>
    <message>
        <source>Print a JSON array.</source>
        <translation>Ein JSON-Array ausgeben.</translation>
    </message>
    <message>
        <source>Print the game of nothing but Tetrises, uncapped, as TSV.</source>
        <translation>Das Spiel aus lauter Tetrissen ohne Score-Limit als TSV ausgeben.</translation>
    </message>
    <message>
        <source>The rules: nes, gb or dx.</source>
        <translation>Die Regeln: nes, gb oder dx.</translation>
    </message>
    <message>
        <source>The start level: 0-255 for nes, otherwise 0-9.</source>
        <translation>Das Startlevel: 0-255 für nes, sonst 0-9.</translation>
    </message>
    <message>
        <source>Stop at this line count.</source>
        <translation>Bei so vielen Lines aufhören.</translation>
    </message>
    <message>
        <source>The games are your own, and count towards your bests.</source>
        <translation>Die Spiele sind deine eigenen und zählen für deine Bestwerte.</translation>
    </message>
    <message>
        <source>Print the history, oldest game first, or write a file for each game.</source>
        <translation>Den Verlauf ausgeben, ältestes Spiel zuerst, oder je Spiel eine Datei schreiben.</translation>
    </message>
    <message>
        <source>The folder for --format replay.</source>
        <translation>Der Ordner für --format replay.</translation>
    </message>
    <message>
        <source>Print the placements that can be reached, best first, as TSV.</source>
        <translation>Die erreichbaren Platzierungen als TSV ausgeben, die beste zuerst.</translation>
    </message>
    <message>
        <source>The piece to place: one of TJZOSLI.</source>
        <translation>Der zu platzierende Stein: einer aus TJZOSLI.</translation>
    </message>
    <message>
        <source>The piece after it.</source>
        <translation>Der Stein danach.</translation>
    </message>
    <message>
        <source>The level, 0-255.</source>
        <translation>Das Level, 0-255.</translation>
    </message>
    <message>
        <source>The line count.</source>
        <translation>Die Zahl der Lines.</translation>
    </message>
    <message>
        <source>Print the coach&apos;s grade for each piece, as TSV.</source>
        <translation>Die Bewertung des Coachs für jeden Stein als TSV ausgeben.</translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation>Die Zahl der Spiele.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each further game takes the next.</source>
        <translation>Der Seed des ersten Spiels; jedes weitere nimmt den nächsten.</translation>
    </message>
    <message>
        <source>The start level, 0-255.</source>
        <translation>Das Startlevel, 0-255.</translation>
    </message>
    <message>
        <source>A folder for the games&apos; replays.</source>
        <translation>Ein Ordner für die Replays der Spiele.</translation>
    </message>
    <message>
        <source>A file is missing.</source>
        <translation>Es fehlt eine Datei.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Rightwell&apos;s rules, statistics and history, without a window.</source>
        <translation>Rightwells Regeln, Statistiken und Verlauf, ohne Fenster.</translation>
    </message>
    <message>
        <source>One of the above. COMMAND --help says more.</source>
        <translation>Einer der obigen Befehle. Mehr dazu mit COMMAND --help.</translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;.</source>
        <translation>Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Es fehlt ein Befehl.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>See rightwell-cli --help.</source>
        <translation>Siehe rightwell-cli --help.</translation>
    </message>
    <message>
        <source>--game must be nes, gb or dx.</source>
        <translation>--game muss nes, gb oder dx sein.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation>Datei %1 von %2 wird gelesen</translation>
    </message>
    <message>
        <source>%1 added, %2 already there</source>
        <translation>%1 hinzugefügt, %2 schon vorhanden</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>schon vorhanden</translation>
    </message>
    <message>
        <source>There is no history at %1 yet.</source>
        <translation>Unter %1 gibt es noch keinen Verlauf.</translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation>Der Verlauf wurde nach %1 kopiert.</translation>
    </message>
    <message>
        <source>--format replay and --out go together.</source>
        <translation>--format replay und --out gehören zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) written to %1.</source>
        <translation>
            <numerusform>%n Spiel nach %1 geschrieben.</numerusform>
            <numerusform>%n Spiele nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>--board is no board: %1.</source>
        <translation>--board ist kein Spielfeld: %1.</translation>
    </message>
    <message>
        <source>The games are somebody else&apos;s, even if you imported them as yours.</source>
        <translation>Die Spiele sind von jemand anderem, auch wenn du sie als deine importiert hast.</translation>
    </message>
    <message>
        <source>Copy the history and the settings to a new file.</source>
        <translation>Verlauf und Einstellungen in eine neue Datei kopieren.</translation>
    </message>
    <message>
        <source>Add what a backup has and the history lacks.</source>
        <translation>Ergänzen, was eine Sicherung enthält und dem Verlauf fehlt.</translation>
    </message>
    <message>
        <source>Let the backup&apos;s settings replace yours where they differ.</source>
        <translation>Abweichende Einstellungen durch die der Sicherung ersetzen.</translation>
    </message>
    <message>
        <source>Set a damaged history aside, and make a new one of all that can be read.</source>
        <translation>Einen beschädigten Verlauf beiseitelegen und aus allem Lesbaren einen neuen anlegen.</translation>
    </message>
    <message>
        <source>200 digits or up to 20 rows, top first: 0 or . for empty, 1 or X for filled.</source>
        <translation>200 Ziffern oder bis zu 20 Reihen, von oben: 0 oder . für leer, 1 oder X für belegt.</translation>
    </message>
    <message>
        <source>If it is your history, rightwell-cli rescue makes a new one of all that can be read.</source>
        <translation>Falls es dein Verlauf ist, legt rightwell-cli rescue aus allem Lesbaren einen neuen an.</translation>
    </message>
    <message>
        <source>--mine and --not-mine contradict each other.</source>
        <translation>--mine und --not-mine widersprechen sich.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your settings differ(s) from the backup&apos;s. To use the backup&apos;s, add --settings.</source>
        <translation>
            <numerusform>%n deiner Einstellungen weicht von der Sicherung ab. Mit --settings gelten die der Sicherung.</numerusform>
            <numerusform>%n deiner Einstellungen weichen von der Sicherung ab. Mit --settings gelten die der Sicherung.</numerusform>
        </translation>
    </message>
    <message>
        <source>--region must be ntsc or pal.</source>
        <translation>--region muss ntsc oder pal sein.</translation>
    </message>
    <message>
        <source>Say why each game ended.</source>
        <translation>Sagt, woran jedes Spiel gescheitert ist.</translation>
    </message>
    <message>
        <source>Grade your latest games, and print your chance, your weaknesses and a routine.</source>
        <translation>Bewertet deine letzten Spiele und gibt deine Chance, deine Schwächen und eine Routine aus.</translation>
    </message>
    <message>
        <source>The routine&apos;s length: 10, 20 or 45.</source>
        <translation>Die Länge der Routine: 10, 20 oder 45.</translation>
    </message>
    <message>
        <source>Print a JSON object.</source>
        <translation>Gibt ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Grading game %1 of %2</source>
        <translation>Spiel %1 von %2 wird bewertet</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>What costs you most, in points a game:</source>
        <translation>Was dich am meisten kostet, in Punkten pro Spiel:</translation>
    </message>
    <message>
        <source>Today&apos;s routine:</source>
        <translation>Die Routine für heute:</translation>
    </message>
    <message>
        <source>--minutes must be 10, 20 or 45.</source>
        <translation>--minutes muss 10, 20 oder 45 sein.</translation>
    </message>
    <message>
        <source>Print both players&apos; figures for each round of a match, and why each game ended.</source>
        <translation>Die Zahlen beider Spieler für jede Runde eines Matches ausgeben, und warum jedes Spiel endete.</translation>
    </message>
    <message>
        <source>What a list&apos;s columns hold, such as date,-,score,level. Give it once for each table.</source>
        <translation>Was die Spalten einer Liste enthalten, etwa date,-,score,level. Einmal je Tabelle angeben.</translation>
    </message>
    <message>
        <source>The start level of the games for which a list gives none.</source>
        <translation>Das Startlevel der Spiele, für die eine Liste keines nennt.</translation>
    </message>
    <message>
        <source>Whose games to take, from a list of several players.</source>
        <translation>Wessen Spiele aus einer Liste mehrerer Spieler übernommen werden.</translation>
    </message>
    <message>
        <source>Print what would be stored, and store nothing.</source>
        <translation>Ausgeben, was gespeichert würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>List the imports that can be undone, as TSV.</source>
        <translation>Die Importe, die sich rückgängig machen lassen, als TSV ausgeben.</translation>
    </message>
    <message>
        <source>Undo an import, or else the latest.</source>
        <translation>Einen Import rückgängig machen, ohne Angabe den letzten.</translation>
    </message>
    <message>
        <source>--columns does not know &apos;%1&apos;. A column can be - or one of: %2.</source>
        <translation>--columns kennt &apos;%1&apos; nicht. Eine Spalte kann - sein oder eines von: %2.</translation>
    </message>
    <message>
        <source>Nothing was stored.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>To undo this: rightwell-cli undo-import %1</source>
        <translation>Zum Rückgängigmachen: rightwell-cli undo-import %1</translation>
    </message>
    <message>
        <source>There is no such import to undo. rightwell-cli imports lists them.</source>
        <translation>Einen solchen Import gibt es nicht. rightwell-cli imports listet sie auf.</translation>
    </message>
    <message>
        <source>The report is complete, but its grades are not kept.</source>
        <translation>Der Bericht ist vollständig, aber seine Bewertungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>--hz needs a whole number from 5 to 30, or das.</source>
        <translation>--hz braucht eine ganze Zahl von 5 bis 30 oder den Wert „das“.</translation>
    </message>
    <message>
        <source>The tapping speed, 5-30, or das.</source>
        <translation>Das Tap-Tempo, 5-30, oder der Wert „das“.</translation>
    </message>
    <message>
        <source>The player&apos;s median score.</source>
        <translation>Die mittlere Punktzahl (Median) der Person.</translation>
    </message>
    <message>
        <source>Let the coach or a simulated person play, and print the results.</source>
        <translation>Den Coach oder eine simulierte Person spielen lassen und die Ergebnisse ausgeben.</translation>
    </message>
    <message>
        <source>Print which clears make the cartridge lag, stall or crash on each level, as TSV.</source>
        <translation>Als TSV ausgeben, bei welchen Reihen das Modul auf jedem Level ruckelt, stockt oder abstürzt.</translation>
    </message>
    <message>
        <source>The first level, 138-255.</source>
        <translation>Das erste Level, 138-255.</translation>
    </message>
    <message>
        <source>The last level.</source>
        <translation>Das letzte Level.</translation>
    </message>
    <message>
        <source>csv, json or replay; or learning, for your lessons and ratings.</source>
        <translation>csv, json oder replay; oder learning für deine Lektionen und Wertungen.</translation>
    </message>
    <message>
        <source>Print puzzles of about this rating, as TSV.</source>
        <translation>Aufgaben mit etwa dieser Wertung als TSV ausgeben.</translation>
    </message>
    <message>
        <source>How many puzzles.</source>
        <translation>Wie viele Aufgaben.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>Derselbe Seed ergibt dieselben Aufgaben.</translation>
    </message>
    <message>
        <source>Their rating, from about 500 to 1900.</source>
        <translation>Ihre Wertung, von etwa 500 bis 1900.</translation>
    </message>
    <message>
        <source>The habit that they are about, such as holes.</source>
        <translation>Die Gewohnheit, um die es geht, etwa holes.</translation>
    </message>
    <message>
        <source>Reading the video: %1</source>
        <translation>Video wird gelesen: %1</translation>
    </message>
    <message>
        <source>--format must be csv, json, replay or learning.</source>
        <translation>--format muss csv, json, replay oder learning sein.</translation>
    </message>
    <message>
        <source>--theme must be one of: %1.</source>
        <translation>--theme muss eines von diesen sein: %1.</translation>
    </message>
    <message>
        <source>The console that the recordings, videos and lists are of: ntsc or pal.</source>
        <translation>Die Konsole, von der die Aufzeichnungen, Videos und Listen stammen: ntsc oder pal.</translation>
    </message>
    <message>
        <source>Add replays, recordings, folders of them, videos or lists of scores to the history.</source>
        <translation>Nimmt Replays, Aufnahmen, Ordner damit, Videos oder Score-Listen in den Verlauf auf.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The history %1 is damaged, or is not a history. It has been left as it is.</source>
        <translation>Der Verlauf %1 ist beschädigt oder gar kein Verlauf. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The history %1 is locked by another program.</source>
        <translation>Der Verlauf %1 ist von einem anderen Programm gesperrt.</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full or failing.</source>
        <translation>Der Verlauf %1 kann nicht geschrieben werden: Der Datenträger ist voll oder defekt.</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full.</source>
        <translation>Der Verlauf %1 kann nicht geschrieben werden: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The history %1 cannot be opened. Its folder may be missing or read-only.</source>
        <translation>Der Verlauf %1 kann nicht geöffnet werden. Vielleicht fehlt sein Ordner oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The history %1 cannot be used: %2</source>
        <translation>Der Verlauf %1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>The history %1 cannot be copied to %2: %3</source>
        <translation>Der Verlauf %1 kann nicht nach %2 kopiert werden: %3</translation>
    </message>
    <message>
        <source>The history %1 was moved or replaced while it was being written.</source>
        <translation>Der Verlauf %1 wurde während des Schreibens verschoben oder ersetzt.</translation>
    </message>
    <message>
        <source>The history %1 is read-only, or its folder is.</source>
        <translation>Der Verlauf %1 oder sein Ordner ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>CrashWords</name>
    <message>
        <source>No clear</source>
        <translation>Keine Reihe</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>CRASH</source>
        <translation>ABSTURZ</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riskant</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>stockt</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 to a ten on %2</source>
        <translation>%1 zum Zehner auf %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Next box</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>the same with the next box hidden</source>
        <translation>dasselbe ohne Vorschau</translation>
    </message>
    <message>
        <source>the same with the next box shown</source>
        <translation>dasselbe mit Vorschau</translation>
    </message>
    <message>
        <source>the same without pushing down</source>
        <translation>dasselbe ohne Runterdrücken</translation>
    </message>
    <message>
        <source>What crashed: %1. What would not have: %2.</source>
        <translation>Abgestürzt durch: %1. Ohne Absturz geblieben wäre: %2.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>Dieses Spiel ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>The replay of game %1, of %2, is damaged. Importing its file again, or restoring a backup, repairs it.</source>
        <translation>Das Replay von Spiel %1 vom %2 ist beschädigt. Importiere seine Datei erneut oder spiele eine Sicherung ein, um es zu reparieren.</translation>
    </message>
</context>
<context>
    <name>DebriefCard</name>
    <message>
        <source>%1 games have ended this way this session.</source>
        <translation>%1 Spiele dieser Session endeten so.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later</source>
        <translation>
            <numerusform>%n Stein später</numerusform>
            <numerusform>%n Steine später</numerusform>
        </translation>
    </message>
    <message>
        <source>Trouble begins</source>
        <translation>Es wird eng</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>der Wendepunkt</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy after the transition</source>
        <translation>Genauigkeit nach der Transition</translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Zu weit</translation>
    </message>
    <message>
        <source>Wrong turn</source>
        <translation>Falsch gedreht</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Zu spät begonnen</translation>
    </message>
    <message>
        <source>Lost DAS</source>
        <translation>DAS verloren</translation>
    </message>
    <message>
        <source>Missed tuck</source>
        <translation>Tuck verpasst</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Drought</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>Zu hoch</translation>
    </message>
    <message>
        <source>Slow decline</source>
        <translation>Schleichend verloren</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the left</source>
        <translation>das %1 blieb auf dem Weg nach links zu früh stehen</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the right</source>
        <translation>das %1 blieb auf dem Weg nach rechts zu früh stehen</translation>
    </message>
    <message>
        <source>the %1 went one column too far</source>
        <translation>das %1 ging eine Spalte zu weit</translation>
    </message>
    <message>
        <source>the %1 was turned the wrong way</source>
        <translation>das %1 war falsch gedreht</translation>
    </message>
    <message>
        <source>the %1 set off too late to get over the stack</source>
        <translation>das %1 startete zu spät, um über den Stack zu kommen</translation>
    </message>
    <message numerus="yes">
        <source>the %1 needed the DAS charge that was lost %n piece(s) earlier</source>
        <translation>
            <numerusform>das %1 brauchte die DAS-Ladung, die %n Stein zuvor verloren ging</numerusform>
            <numerusform>das %1 brauchte die DAS-Ladung, die %n Steine zuvor verloren ging</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 missed its tuck or spin</source>
        <translation>das %1 verpasste seinen Tuck oder Spin</translation>
    </message>
    <message>
        <source>you put the %1 over the well</source>
        <translation>du hast das %1 über den Schacht gelegt</translation>
    </message>
    <message>
        <source>you put the %1 where it made a hole</source>
        <translation>du hast mit dem %1 ein Loch gebaut</translation>
    </message>
    <message>
        <source>The board was still healthy when you let go.</source>
        <translation>Das Feld war noch in Ordnung, als du aufgehört hast.</translation>
    </message>
    <message>
        <source>You did not steer any piece.</source>
        <translation>Du hast keinen Stein gesteuert.</translation>
    </message>
    <message>
        <source>This game was not lost, and the coach found no mistake worth playing again.</source>
        <translation>Dieses Spiel ging nicht verloren, und der Coach fand keinen Fehler, der eine Wiederholung lohnt.</translation>
    </message>
    <message>
        <source>%1 (probably)</source>
        <translation>%1 (vermutlich)</translation>
    </message>
    <message>
        <source>Your costliest moment was at %1, when %2.</source>
        <translation>Dein teuerster Moment kam bei %1: %2.</translation>
    </message>
    <message>
        <source>A drought of %1 pieces ended it: at %2 you were still waiting for the long bar, on a stack %3 rows high.</source>
        <translation>Eine Drought von %1 Steinen war das Ende: Bei %2 hast du noch auf die Longbar gewartet, mit einem Stack der Höhe %3.</translation>
    </message>
    <message>
        <source>The killscreen ended it. You came to it with %1, on a stack %2 rows high.</source>
        <translation>Der Killscreen war das Ende. Du hast ihn mit %1 und einem Stack der Höhe %2 erreicht.</translation>
    </message>
    <message>
        <source>No one piece is to blame: at %1 the stack was %2 rows high, which is risky for %3 on level %4.</source>
        <translation>Kein einzelner Stein ist schuld: Bei %1 hatte der Stack die Höhe %2, was mit %3 auf Level %4 riskant ist.</translation>
    </message>
    <message>
        <source>you built on with the %1, on a stack that was too high for %2</source>
        <translation>du hast mit dem %1 weitergebaut, obwohl der Stack für %2 zu hoch war</translation>
    </message>
    <message>
        <source>At %1, with the last piece, %2.</source>
        <translation>Bei %1, mit dem letzten Stein: %2.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, %n piece(s) before the end, %2.</source>
        <translation>
            <numerusform>Bei %1, %n Stein vor dem Ende: %2.</numerusform>
            <numerusform>Bei %1, %n Steine vor dem Ende: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>It topped out, but the coach cannot see where any of its pieces went.</source>
        <translation>Das Spiel wurde verloren, aber der Coach kann bei keinem Stein sehen, wo er gelandet ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n Tetris(es) short</source>
        <translation>
            <numerusform>%1: %n Tetris zu wenig</numerusform>
            <numerusform>%1: %n Tetrisse zu wenig</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Gut gespielt</translation>
    </message>
    <message>
        <source>the long bar came with a Tetris ready, and never stood up</source>
        <translation>die Longbar kam, als ein Tetris bereit war, und wurde nie aufgestellt</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the left</source>
        <translation>das %1 blieb auf dem Weg nach links am Stack hängen</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the right</source>
        <translation>das %1 blieb auf dem Weg nach rechts am Stack hängen</translation>
    </message>
    <message>
        <source>the %1 had no room to turn</source>
        <translation>das %1 hatte keinen Platz zum Drehen</translation>
    </message>
    <message>
        <source>the %1 left a hole harder to get at</source>
        <translation>das %1 machte ein Loch schwerer erreichbar</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have dug</source>
        <translation>du hast mit dem %1 weitergebaut, statt zu graben</translation>
    </message>
    <message>
        <source>you burned with the %1, for no need</source>
        <translation>du hast mit dem %1 ohne Not geburnt</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have cleared</source>
        <translation>du hast mit dem %1 weitergebaut, statt Lines zu räumen</translation>
    </message>
    <message>
        <source>the %1 blocked the way to the left</source>
        <translation>das %1 versperrte den Weg nach links</translation>
    </message>
    <message>
        <source>the %1 built the stack up where pieces have to pass</source>
        <translation>das %1 erhöhte den Stack dort, wo die Steine vorbeimüssen</translation>
    </message>
    <message>
        <source>the %1 took the place that the next piece needed</source>
        <translation>das %1 nahm den Platz, den der nächste Stein brauchte</translation>
    </message>
    <message>
        <source>the %1 left a gap that only a long bar fills</source>
        <translation>das %1 ließ eine Lücke, die nur eine Longbar füllt</translation>
    </message>
    <message>
        <source>the %1 left you unready for a Tetris</source>
        <translation>nach dem %1 warst du nicht für einen Tetris bereit</translation>
    </message>
    <message>
        <source>the %1 lost the DAS charge</source>
        <translation>das %1 verlor die DAS-Ladung</translation>
    </message>
    <message>
        <source>the %1 left the stack uneven</source>
        <translation>das %1 machte den Stack uneben</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n Tetris(es) short of your goal.</source>
        <translation>
            <numerusform>Bei %1 fehlt %n Tetris zu deinem Ziel.</numerusform>
            <numerusform>Bei %1 fehlen %n Tetrisse zu deinem Ziel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless burn(s) made the difference.</source>
        <translation>
            <numerusform>%n unnötiger Burn machte den Unterschied.</numerusform>
            <numerusform>%n unnötige Burns machten den Unterschied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later, %1.</source>
        <translation>
            <numerusform>%n Stein später: %1.</numerusform>
            <numerusform>%n Steine später: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No one piece is to blame: from %1 on, %2 smaller errors added up. The costliest habit was: %3.</source>
        <translation>Kein einzelner Stein ist schuld: Ab %1 summierten sich %2 kleinere Fehler. Die teuerste Gewohnheit war: %3.</translation>
    </message>
    <message numerus="yes">
        <source>That was at %1, %n piece(s) before the end.</source>
        <translation>
            <numerusform>Das war bei %1, %n Stein vor dem Ende.</numerusform>
            <numerusform>Das war bei %1, %n Steine vor dem Ende.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillExercise</name>
    <message>
        <source>Retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>on a made-up stack</source>
        <translation>auf erfundenem Stack</translation>
    </message>
</context>
<context>
    <name>DrillFields</name>
    <message>
        <source>Keep as a drill</source>
        <translation>Als Drill speichern</translation>
    </message>
    <message>
        <source>save…</source>
        <translation>speichern…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Writes a .drill file that anyone&apos;s Rightwell can open.</source>
        <translation>Schreibt eine .drill-Datei, die jeder mit Rightwell öffnen kann.</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>als Datei speichern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>remove…</source>
        <translation>entfernen…</translation>
    </message>
    <message>
        <source>Somebody&apos;s drill</source>
        <translation>Drill von anderen</translation>
    </message>
    <message>
        <source>Adds a .drill file to your drills. You can also drop it on this window.</source>
        <translation>Fügt deinen Drills eine .drill-Datei hinzu. Du kannst sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Gives this very set-up a tile, with a name of yours.</source>
        <translation>Gibt genau dieser Einstellung eine Kachel mit einem Namen deiner Wahl.</translation>
    </message>
    <message>
        <source>Takes its tile away. Your attempts stay in the history.</source>
        <translation>Entfernt die Kachel. Deine Versuche bleiben im Verlauf.</translation>
    </message>
</context>
<context>
    <name>DrillMenu</name>
    <message numerus="yes">
        <source>On level %1 a piece falls a row every %n frame(s).</source>
        <translation>
            <numerusform>Auf Level %1 fällt ein Stein in jedem Frame um eine Reihe.</numerusform>
            <numerusform>Auf Level %1 fällt ein Stein alle %n Frames um eine Reihe.</numerusform>
        </translation>
    </message>
    <message>
        <source>DX follows published descriptions, and is not verified frame by frame.</source>
        <translation>DX folgt veröffentlichten Beschreibungen und ist nicht Frame für Frame geprüft.</translation>
    </message>
    <message>
        <source>Speed tester</source>
        <translation>Tempotest</translation>
    </message>
    <message>
        <source>How fast you tap or roll, burst by burst, with a history of your results.</source>
        <translation>Wie schnell du tappst oder rollst, Burst für Burst, mit einem Verlauf deiner Ergebnisse.</translation>
    </message>
    <message>
        <source>A spot from a game. It begins after a count-in.</source>
        <translation>Eine Stellung aus einem Spiel. Sie beginnt nach einem Countdown.</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Paint a board or paste one, set the level and the pieces, and play it or keep it as a drill.</source>
        <translation>Male ein Feld oder füge eins ein, wähle Level und Steine und spiele es oder speichere es als Drill.</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>Deine Drills</translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation>Game Boy</translation>
    </message>
    <message>
        <source>Tetris DX</source>
        <translation>Tetris DX</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zwei Spieler</translation>
    </message>
    <message numerus="yes">
        <source>The first to win %n round(s) takes the match.</source>
        <translation>
            <numerusform>Wer zuerst %n Runde gewinnt, holt das Match.</numerusform>
            <numerusform>Wer zuerst %n Runden gewinnt, holt das Match.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2 lines.</source>
        <translation>Level %1 kommt bei %2 Lines.</translation>
    </message>
    <message>
        <source>Survive to %1.</source>
        <translation>Überlebe bis %1.</translation>
    </message>
    <message>
        <source>Stay on level %1. The bonus for a win is %2.</source>
        <translation>Du bleibst auf Level %1. Der Siegbonus beträgt %2.</translation>
    </message>
    <message>
        <source>Start on level %1.</source>
        <translation>Start auf Level %1.</translation>
    </message>
    <message numerus="yes">
        <source>Start on level %1 at %n line(s).</source>
        <translation>
            <numerusform>Start auf Level %1 bei %n Line.</numerusform>
            <numerusform>Start auf Level %1 bei %n Lines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2.</source>
        <translation>Level %1 kommt bei %2.</translation>
    </message>
    <message>
        <source>Toward a maxout</source>
        <translation>Zum Maxout</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Match beitreten</translation>
    </message>
    <message>
        <source>Play a match that a friend hosts. To host one, choose a match, and set its opponent to a friend over a link.</source>
        <translation>Spiele ein Match, das ein Freund hostet. Um selbst zu hosten, wähle ein Match und als Gegner einen Freund im Netzwerk.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Stacking and digging</source>
        <translation>Stapeln und Abbauen</translation>
    </message>
    <message>
        <source>Hands and speed</source>
        <translation>Hände und Tempo</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>The game&apos;s words, and how the rules of the NES, the Game Boy and DX differ.</source>
        <translation>Die Begriffe des Spiels, und wie sich die Regeln von NES, Game Boy und DX unterscheiden.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Tucks and spins</source>
        <translation>Tucks und Spins</translation>
    </message>
    <message>
        <source>Less room</source>
        <translation>Weniger Platz</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Garbage</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Tournament rules</source>
        <translation>Regeln im Turnier</translation>
    </message>
</context>
<context>
    <name>EveningView</name>
    <message>
        <source>Play on your console</source>
        <translation>Spiele auf deiner Konsole</translation>
    </message>
    <message>
        <source>Choose where its picture comes from, and play. Rightwell shows your pace, debriefs each game as it ends, and keeps it in your history. It needs no key, and goes on behind other windows.</source>
        <translation>Wähle, woher ihr Bild kommt, und spiele. Rightwell zeigt deine Pace, bespricht jedes Spiel nach seinem Ende und speichert es in deinem Verlauf. Es braucht keine Taste und läuft hinter anderen Fenstern weiter.</translation>
    </message>
    <message>
        <source>On the console</source>
        <translation>Auf der Konsole</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>Bestwert %1, Median %2</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>%n Maxout</numerusform>
            <numerusform>%n Maxouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read in full, and set(s) no record.</source>
        <translation>
            <numerusform>%n ließ sich nicht ganz lesen und zählt für keinen Rekord.</numerusform>
            <numerusform>%n ließen sich nicht ganz lesen und zählen für keinen Rekord.</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended most of them</source>
        <translation>Was die meisten beendet hat</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
</context>
<context>
    <name>FeedListener</name>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Port %1 wird von einem anderen Programm benutzt.</translation>
    </message>
    <message>
        <source>Give the emulator connector this address: %1</source>
        <translation>Gib dem Emulator-Connector diese Adresse: %1</translation>
    </message>
</context>
<context>
    <name>FeedViewer</name>
    <message>
        <source>NestrisChamps has closed this view. Stop, and choose it again.</source>
        <translation>NestrisChamps hat diese Ansicht geschlossen. Beende und wähle sie erneut.</translation>
    </message>
    <message>
        <source>%1 does not answer, or does not know this address. Trying again…</source>
        <translation>%1 antwortet nicht oder kennt diese Adresse nicht. Neuer Versuch …</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>FileImport</name>
    <message>
        <source>If it is a list, name its columns, as in --columns score,level,lines</source>
        <translation>Falls es eine Liste ist, benenne ihre Spalten, etwa mit --columns score,level,lines</translation>
    </message>
    <message>
        <source>Name the columns with --columns, and that one date_day_first or date_month_first</source>
        <translation>Benenne die Spalten mit --columns, und diese als date_day_first oder date_month_first</translation>
    </message>
    <message>
        <source>Name yours with --player</source>
        <translation>Nenne deinen Namen mit --player</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>GhostExercise</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The ghost&apos;s</source>
        <translation>Der Geist</translation>
    </message>
    <message numerus="yes">
        <source>Lead at %n line(s)</source>
        <translation>
            <numerusform>Vorsprung bei %n Line</numerusform>
            <numerusform>Vorsprung bei %n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>The lead is over the ghost&apos;s score at your line count.</source>
        <translation>Der Vorsprung gilt gegenüber dem Geist bei gleich vielen Lines.</translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation>ENDE</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A-Type, B-Type</source>
        <translation>A-Typ, B-Typ</translation>
    </message>
    <message>
        <source>A-Type is the usual game, which goes on until you top out. B-Type is won by clearing 25 lines, usually on top of garbage.</source>
        <translation>A-Typ ist das übliche Spiel, das läuft, bis der Stapel oben ankommt. B-Typ gewinnt man mit 25 Lines, meist auf Müll.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Burn</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Playing on in a match after your rival has topped out, to pass their score.</source>
        <translation>In einem Match weiterspielen, nachdem der Gegner ausgeschieden ist, um seine Punktzahl zu überholen.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>The chance that you top out within the next 30 pieces.</source>
        <translation>Die Wahrscheinlichkeit, dass dein Spiel innerhalb der nächsten 30 Steine endet.</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Delayed auto shift: hold Left or Right, and after 16 frames the piece moves every 6. DAS is charged when that first wait is already over, so that the next piece moves at once.</source>
        <translation>Delayed Auto Shift: Hältst du Links oder Rechts, bewegt sich der Stein nach 16 Frames alle 6. DAS ist geladen, wenn diese erste Wartezeit schon vorbei ist und der nächste Stein sofort losgeht.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>A trainer with the options that you chose for it. Each drill has its own record.</source>
        <translation>Ein Trainer mit den Optionen, die du dafür gewählt hast. Jeder Drill hat seine eigene Bilanz.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Drought</translation>
    </message>
    <message>
        <source>A wait for a long bar, the I piece. It counts as a drought from 13 pieces.</source>
        <translation>Das Warten auf den langen Stein, das I. Ab 13 Steinen zählt es als Drought.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>One step of the game, about a sixtieth of a second.</source>
        <translation>Ein Schritt des Spiels, etwa eine Sechzigstelsekunde.</translation>
    </message>
    <message>
        <source>Full game</source>
        <translation>Ganzes Spiel</translation>
    </message>
    <message>
        <source>A game from an empty board, by the usual rules and without help. Only these set personal bests.</source>
        <translation>Ein Spiel vom leeren Feld an, nach den üblichen Regeln und ohne Hilfe. Nur solche setzen Bestleistungen.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Garbage</translation>
    </message>
    <message>
        <source>Rows of blocks with gaps in them, which the game or an opponent puts on your board.</source>
        <translation>Reihen mit Lücken, die das Spiel oder ein Gegner auf dein Feld legt.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>An earlier game that plays again beside you, on the same pieces.</source>
        <translation>Ein früheres Spiel, das neben dir mit denselben Steinen noch einmal läuft.</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Gewohnheit</translation>
    </message>
    <message>
        <source>A kind of error, such as covering the well. Each has a rule for next time.</source>
        <translation>Eine Art Fehler, etwa den Schacht zudecken. Zu jeder gibt es eine Regel für das nächste Mal.</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Hängenbleiben</translation>
    </message>
    <message>
        <source>A piece hangs when it catches on the stack on its way to the side.</source>
        <translation>Ein Stein bleibt hängen, wenn er auf dem Weg zur Seite am Stapel anstößt.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Taps a second. Tapping and rolling are ways to press a direction faster than DAS&apos;s 10 Hz.</source>
        <translation>Tastendrücke pro Sekunde. Tapping und Rolling sind Wege, schneller als die 10 Hz von DAS zu drücken.</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>Kicker</translation>
    </message>
    <message>
        <source>Your best score in a qualifier that is not a maxout. It breaks ties between players with equally many maxouts.</source>
        <translation>Deine beste Punktzahl in einer Qualifikation, die kein Maxout ist. Sie entscheidet bei gleich vielen Maxouts.</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message>
        <source>Level 29 and above (19 on PAL), where pieces fall a row every frame. That is too fast for DAS to get them over a stack to the walls.</source>
        <translation>Ab Level 29 (19 bei PAL), wo Steine in jedem Frame eine Reihe fallen. Das ist zu schnell, um sie mit DAS über einen Stapel zur Wand zu bringen.</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>Linecap</translation>
    </message>
    <message>
        <source>A tournament rule that makes the game harder, or ends it, from a certain level or line count.</source>
        <translation>Eine Turnierregel, die das Spiel ab einem Level oder einer Line-Zahl erschwert oder beendet.</translation>
    </message>
    <message>
        <source>Lock, spawn</source>
        <translation>Einrasten, Erscheinen</translation>
    </message>
    <message>
        <source>A piece spawns when it appears at the top, and locks when it lands and becomes part of the stack.</source>
        <translation>Ein Stein erscheint oben und rastet ein, wenn er landet und Teil des Stapels wird.</translation>
    </message>
    <message>
        <source>Maxout</source>
        <translation>Maxout</translation>
    </message>
    <message>
        <source>A score of 999,999 or more, which is the most that the cartridge can show.</source>
        <translation>999.999 Punkte oder mehr, das Höchste, was das Modul anzeigen kann.</translation>
    </message>
    <message>
        <source>Misdrop</source>
        <translation>Fehlwurf</translation>
    </message>
    <message>
        <source>A piece that did not land where you were steering it.</source>
        <translation>Ein Stein, der nicht dort gelandet ist, wohin du ihn gesteuert hast.</translation>
    </message>
    <message>
        <source>NTSC, PAL</source>
        <translation>NTSC, PAL</translation>
    </message>
    <message>
        <source>The American and the European console, which run at about 60 and 50 frames a second and have different speeds.</source>
        <translation>Die amerikanische und die europäische Konsole, mit etwa 60 und 50 Frames pro Sekunde und verschiedenem Tempo.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Pace</translation>
    </message>
    <message>
        <source>How far your score is ahead of, or behind, a game that reaches your target at 230 lines.</source>
        <translation>Wie weit deine Punktzahl vor oder hinter einem Spiel liegt, das dein Ziel bei 230 Lines erreicht.</translation>
    </message>
    <message>
        <source>Push-down</source>
        <translation>Herunterdrücken</translation>
    </message>
    <message>
        <source>Holding Down to drop a piece faster, which earns a few points.</source>
        <translation>Unten halten, damit ein Stein schneller fällt. Das bringt ein paar Punkte.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Qualifier</translation>
    </message>
    <message>
        <source>A timed session by which players enter a tournament, most often by scoring as many maxouts as they can.</source>
        <translation>Eine Runde auf Zeit, mit der man sich für ein Turnier qualifiziert, meist mit möglichst vielen Maxouts.</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>A list of drills, each with its minutes, that are played one after another.</source>
        <translation>Eine Liste von Übungen mit ihren Minuten, die nacheinander gespielt werden.</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Runway</translation>
    </message>
    <message>
        <source>The highest score that you could still have on reaching the killscreen.</source>
        <translation>Die höchste Punktzahl, die du beim Erreichen des Killscreens noch haben könntest.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>A code that fixes the order of the pieces, so that two games get the same ones.</source>
        <translation>Ein Code, der die Reihenfolge der Steine festlegt, sodass zwei Spiele dieselben bekommen.</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>The share of your lines that you cleared with Tetrises, four at a time.</source>
        <translation>Der Anteil deiner Lines, die du mit Tetrissen abgebaut hast, vier auf einmal.</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>Tetris-bereit</translation>
    </message>
    <message>
        <source>Having a stack in which a long bar would score a Tetris now.</source>
        <translation>Einen Stapel haben, in dem ein langer Stein jetzt einen Tetris bringen würde.</translation>
    </message>
    <message>
        <source>TetrisGYM, NestrisChamps, StackRabbit</source>
        <translation>TetrisGYM, NestrisChamps, StackRabbit</translation>
    </message>
    <message>
        <source>Three community projects: a practice version of the cartridge, a site that records console games, and an engine that rates placements.</source>
        <translation>Drei Projekte der Szene: eine Übungsversion des Moduls, eine Seite, die Konsolenspiele aufzeichnet, und eine Engine, die Züge bewertet.</translation>
    </message>
    <message>
        <source>Top out</source>
        <translation>Oben ankommen</translation>
    </message>
    <message>
        <source>To lose because the stack has reached the top.</source>
        <translation>Verlieren, weil der Stapel oben angekommen ist.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>A game&apos;s first level-up. From a level 18 start it comes at 130 lines, and level 19 is 1.5 times as fast.</source>
        <translation>Der erste Levelaufstieg eines Spiels. Ab Level 18 kommt er bei 130 Lines, und Level 19 ist 1,5-mal so schnell.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>The first error from which the danger never came back. The debrief after a game names it.</source>
        <translation>Der erste Fehler, nach dem die Gefahr nicht mehr zurückging. Die Nachbesprechung nennt ihn.</translation>
    </message>
    <message>
        <source>Tuck, spin</source>
        <translation>Tuck, Spin</translation>
    </message>
    <message>
        <source>Sliding or turning a piece into a place under an overhang.</source>
        <translation>Einen Stein unter einen Überhang schieben oder drehen.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>The column that you keep open for a long bar. The word is also used for the whole playing field.</source>
        <translation>Die Spalte, die du für den langen Stein offen hältst. Das Wort steht auch für das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>To clear one, two or three lines at once: a Single, Double or Triple. That pays less for each line than a Tetris does.</source>
        <translation>Eine, zwei oder drei Lines auf einmal abbauen: ein Single, Double oder Triple. Das bringt pro Line weniger als ein Tetris.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>An empty cell with a block above it. Its row cannot be filled until it is uncovered.</source>
        <translation>Ein leeres Feld mit einem Block darüber. Seine Reihe lässt sich erst füllen, wenn es wieder frei liegt.</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>Four lines cleared at once. Only the long bar, the straight piece, can do that.</source>
        <translation>Vier Lines auf einmal. Das kann nur der lange, gerade Stein.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>How fast the pieces fall. It rises as you clear lines, and a higher level pays more points.</source>
        <translation>Wie schnell die Steine fallen. Es steigt mit den Lines, und ein höheres Level bringt mehr Punkte.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Line</translation>
    </message>
    <message>
        <source>A row that is full from wall to wall. It vanishes, which is called clearing it.</source>
        <translation>Eine Reihe, die von Wand zu Wand voll ist. Sie verschwindet; das heißt abbauen.</translation>
    </message>
    <message>
        <source>Long bar</source>
        <translation>Langer Stein</translation>
    </message>
    <message>
        <source>The straight piece, four blocks long. It is also called the I.</source>
        <translation>Der gerade Stein aus vier Blöcken. Er heißt auch I.</translation>
    </message>
    <message>
        <source>NES</source>
        <translation>NES</translation>
    </message>
    <message>
        <source>The console on which classic Tetris is played. Rightwell follows its rules unless you choose others.</source>
        <translation>Die Konsole, auf der klassisches Tetris gespielt wird. Rightwell folgt ihren Regeln, wenn du keine anderen wählst.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>The pile of blocks that earlier pieces have left.</source>
        <translation>Der Haufen aus Blöcken, den frühere Steine hinterlassen haben.</translation>
    </message>
    <message>
        <source>A game that you began with &quot;Play from here&quot;.</source>
        <translation>Ein Spiel, das du mit „Ab hier spielen“ begonnen hast.</translation>
    </message>
</context>
<context>
    <name>HandlingCard</name>
    <message>
        <source>Presses in order; the longer ones are held</source>
        <translation>Tasten der Reihe nach; lang heißt gehalten</translation>
    </message>
    <message>
        <source>Holding fills this, and then the piece slides</source>
        <translation>Halten füllt dies, dann gleitet der Stein</translation>
    </message>
    <message>
        <source>DAS charge: %1 of %2</source>
        <translation>DAS-Ladung: %1 von %2</translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message>
        <source>Are you improving?</source>
        <translation>Wirst du besser?</translation>
    </message>
    <message numerus="yes">
        <source>Median of your last %n game(s)</source>
        <translation>
            <numerusform>Median deines letzten Spiels (%n)</numerusform>
            <numerusform>Median deiner letzten %n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the %2 before</source>
        <translation>%1 zu den %2 davor</translation>
    </message>
    <message>
        <source>Transitions survived: %1 of the last %2</source>
        <translation>Transitions überstanden: %1 der letzten %2</translation>
    </message>
    <message>
        <source>Your best full game</source>
        <translation>Dein bestes ganzes Spiel</translation>
    </message>
    <message>
        <source>Your best on %1</source>
        <translation>Dein Bestwert (%1)</translation>
    </message>
    <message>
        <source>From level %1, on %2</source>
        <translation>Ab Level %1, am %2</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>%n Maxout</numerusform>
            <numerusform>%n Maxouts</numerusform>
        </translation>
    </message>
    <message>
        <source>From level %1: %2</source>
        <translation>Ab Level %1: %2</translation>
    </message>
    <message>
        <source>Last session</source>
        <translation>Letzte Session</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>Bestwert %1, Median %2</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1 is an empty file, not a history. If it should hold games, restore a backup.</source>
        <translation>%1 ist eine leere Datei, kein Verlauf. Falls sie Spiele enthalten sollte, spiele eine Sicherung ein.</translation>
    </message>
    <message>
        <source>%1 was an empty file, so a new history has been begun in it. If it should hold games, restore a backup.</source>
        <translation>%1 war eine leere Datei, daher wurde darin ein neuer Verlauf begonnen. Falls sie Spiele enthalten sollte, spiele eine Sicherung ein.</translation>
    </message>
</context>
<context>
    <name>HistoryPlots</name>
    <message>
        <source>median of %1</source>
        <translation>Median aus %1</translation>
    </message>
    <message>
        <source>Scores of full games</source>
        <translation>Scores ganzer Spiele</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>not in the median</source>
        <translation>nicht im Median</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Transition survival</source>
        <translation>Überlebte Transitions</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>of the last %1</source>
        <translation>von den letzten %1</translation>
    </message>
    <message>
        <source>median of post</source>
        <translation>Median Post</translation>
    </message>
    <message>
        <source>median of transition</source>
        <translation>Median Transition</translation>
    </message>
    <message>
        <source>Transition and post-transition score</source>
        <translation>Transition- und Post-Transition-Score</translation>
    </message>
    <message>
        <source>transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>post</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>median before</source>
        <translation>Median davor</translation>
    </message>
    <message>
        <source>median after</source>
        <translation>Median danach</translation>
    </message>
    <message>
        <source>Accuracy before and after the transition</source>
        <translation>Genauigkeit vor und nach der Transition</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>before</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>after</source>
        <translation>danach</translation>
    </message>
    <message>
        <source>games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation>Wo Spiele enden</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>Qualifier</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>Lines by Tetrises</source>
        <translation>Tetris-Anteil</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>DAS-Ladung</translation>
    </message>
    <message>
        <source>Mean at spawn</source>
        <translation>Mittel beim Spawn</translation>
    </message>
    <message>
        <source>Tap speed</source>
        <translation>Tap-Tempo</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>best game</source>
        <translation>bestes Spiel</translation>
    </message>
    <message>
        <source>mean of the best three</source>
        <translation>Mittel der besten drei</translation>
    </message>
    <message>
        <source>Qualifiers, in order</source>
        <translation>Qualifier, der Reihe nach</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The import of %1 was undone: %2 removed, %3 put back as before.</source>
        <translation>Der Import von %1 wurde rückgängig gemacht: %2 entfernt, %3 wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>%1 added, %2 already there, %3 refused.</source>
        <translation>%1 hinzugefügt, %2 schon vorhanden, %3 abgelehnt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out.</source>
        <translation>
            <numerusform>%Ln Zeile ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) replaced by what the list says now.</source>
        <translation>
            <numerusform>%Ln früheres Spiel durch den jetzigen Stand der Liste ersetzt.</numerusform>
            <numerusform>%Ln frühere Spiele durch den jetzigen Stand der Liste ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought up to date with the list.</source>
        <translation>
            <numerusform>%Ln Spiel an die Liste angeglichen.</numerusform>
            <numerusform>%Ln Spiele an die Liste angeglichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a longer recording.</source>
        <translation>
            <numerusform>%n Spiel hat eine längere Aufnahme bekommen.</numerusform>
            <numerusform>%n Spiele haben eine längere Aufnahme bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got another owner or region.</source>
        <translation>
            <numerusform>Bei %n Spiel wurde Spieler oder Region geändert.</numerusform>
            <numerusform>Bei %n Spielen wurde Spieler oder Region geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n beschädigtes Spiel repariert.</numerusform>
            <numerusform>%n beschädigte Spiele repariert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonExercise</name>
    <message>
        <source>Put the piece in the outline.</source>
        <translation>Setze den Stein in den Umriss.</translation>
    </message>
    <message>
        <source>Put the piece in its best place.</source>
        <translation>Setze den Stein an seinen besten Platz.</translation>
    </message>
    <message>
        <source>Test: %1 of %2</source>
        <translation>Test: %1 von %2</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Zum Test</translation>
    </message>
    <message>
        <source>Lesson passed, with %1 of %2</source>
        <translation>Lektion bestanden, mit %1 von %2</translation>
    </message>
    <message>
        <source>Practise it again</source>
        <translation>Noch einmal üben</translation>
    </message>
    <message>
        <source>No hurry: %1 of %2</source>
        <translation>Ohne Eile: %1 von %2</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>It starts to fall when you press Down. To drop it fast, hold Down and no other button.</source>
        <translation>Er fällt erst, wenn du Unten drückst. Halte nur Unten, damit er schnell fällt.</translation>
    </message>
    <message>
        <source>It falls in slow motion, after the countdown.</source>
        <translation>Er fällt nach dem Countdown in Zeitlupe.</translation>
    </message>
    <message>
        <source>It falls by itself, after the countdown.</source>
        <translation>Er fällt nach dem Countdown von selbst.</translation>
    </message>
    <message>
        <source>While it falls: %1 of %2</source>
        <translation>Im Fallen: %1 von %2</translation>
    </message>
    <message>
        <source>To pass, get %1 of the %2 correct.</source>
        <translation>Zum Bestehen müssen %1 von %2 stimmen.</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Nächste Übung</translation>
    </message>
    <message>
        <source>Now while it falls</source>
        <translation>Jetzt im Fallen</translation>
    </message>
    <message>
        <source>Not passed yet: %1 of %2 correct, and you need %3</source>
        <translation>Noch nicht bestanden: %1 von %2 richtig, nötig sind %3</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, which picks a lesson&apos;s text.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>Eigene Lektionen</translation>
    </message>
    <message>
        <source>First lines</source>
        <translation>Erste Lines</translation>
    </message>
    <message>
        <source>First Tetrises</source>
        <translation>Erste Tetrisse</translation>
    </message>
    <message>
        <source>Level 18</source>
        <translation>Level 18</translation>
    </message>
    <message>
        <source>The transition</source>
        <translation>Die Transition</translation>
    </message>
    <message>
        <source>A maxout</source>
        <translation>Ein Maxout</translation>
    </message>
    <message>
        <source>%1 turns the piece clockwise, and %2 the other way.</source>
        <translation>%1 dreht den Stein im Uhrzeigersinn, %2 andersherum.</translation>
    </message>
</context>
<context>
    <name>LinkMode</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The match so far is in your history.</source>
        <translation>Das bisherige Match steht in deinem Verlauf.</translation>
    </message>
    <message>
        <source>Your friend wants a rematch.</source>
        <translation>Dein Freund will Revanche.</translation>
    </message>
    <message>
        <source>Profile kept</source>
        <translation>Profil gespeichert</translation>
    </message>
    <message>
        <source>Keep profile %1</source>
        <translation>Profil %1 behalten</translation>
    </message>
    <message>
        <source>give up the match</source>
        <translation>Match aufgeben</translation>
    </message>
    <message>
        <source>NO SIGNAL</source>
        <translation>KEIN SIGNAL</translation>
    </message>
    <message>
        <source>waiting %1 s more</source>
        <translation>warte noch %1 s</translation>
    </message>
    <message>
        <source>CALLING</source>
        <translation>VERBINDE</translation>
    </message>
    <message>
        <source>Tell your friend this code</source>
        <translation>Nenne deinem Freund diesen Code</translation>
    </message>
    <message>
        <source>and this address:</source>
        <translation>und diese Adresse:</translation>
    </message>
    <message>
        <source>Your friend is back</source>
        <translation>Dein Freund ist zurück</translation>
    </message>
    <message>
        <source>Their Rightwell was started again, so that match cannot go on.</source>
        <translation>Rightwell wurde dort neu gestartet, deshalb kann dieses Match nicht weitergehen.</translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message>
        <source>Your friend has left</source>
        <translation>Dein Freund ist gegangen</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>Hosten geht nicht</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>Falscher Code</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Andere Version</translation>
    </message>
    <message>
        <source>The host is busy</source>
        <translation>Host ist besetzt</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Nicht synchron</translation>
    </message>
    <message>
        <source>The link is lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>The other side was not heard for more than 30 seconds.</source>
        <translation>Von der anderen Seite kam über 30 Sekunden lang nichts.</translation>
    </message>
    <message>
        <source>Nobody is hosting at that address, or a firewall is in the way. Across the internet, the host needs a forwarded port or a VPN.</source>
        <translation>Unter dieser Adresse hostet niemand, oder eine Firewall steht im Weg. Über das Internet braucht der Host eine Portweiterleitung oder ein VPN.</translation>
    </message>
    <message>
        <source>Rightwell cannot listen at that address: %1. Choose another address or port.</source>
        <translation>Rightwell kann diese Adresse nicht öffnen: %1. Wähle eine andere Adresse oder einen anderen Port.</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the code. Ask for it again.</source>
        <translation>Der Bildschirm des Hosts zeigt den Code. Frag noch einmal danach.</translation>
    </message>
    <message>
        <source>The host has Rightwell %1, and you have %2. Both need the same version.</source>
        <translation>Der Host hat Rightwell %1, und du hast %2. Beide brauchen dieselbe Version.</translation>
    </message>
    <message>
        <source>The host is already playing somebody else.</source>
        <translation>Der Host spielt schon gegen jemand anderen.</translation>
    </message>
    <message>
        <source>One side sent something that the other could not accept.</source>
        <translation>Eine Seite hat etwas gesendet, das die andere nicht annehmen konnte.</translation>
    </message>
    <message>
        <source>The two programs no longer agree on a board, so the match cannot go on.</source>
        <translation>Die beiden Programme sehen ein Feld verschieden, deshalb kann das Match nicht weitergehen.</translation>
    </message>
    <message>
        <source>Somebody gave a wrong code.</source>
        <translation>Jemand gab einen falschen Code an.</translation>
    </message>
    <message>
        <source>Somebody has version %1,
and you have %2.</source>
        <translation>Jemand hat Version %1,
und du hast %2.</translation>
    </message>
    <message>
        <source>No such name</source>
        <translation>Name nicht gefunden</translation>
    </message>
    <message>
        <source>No machine called %1 was found. Check the spelling, or type the address that the host&apos;s screen shows.</source>
        <translation>Es wurde kein Rechner namens %1 gefunden. Prüfe die Schreibweise oder gib die Adresse ein, die der Bildschirm des Hosts zeigt.</translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiteren</numerusform>
            <numerusform>%Ln weiteren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (also at %2)</source>
        <translation>%1 (auch bei %2)</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht lesen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Erreichtes Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>Datum, Tag zuerst</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>Datum, Monat zuerst</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>When it ended</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>NES, Game Boy or DX</source>
        <translation>NES, Game Boy oder DX</translation>
    </message>
    <message>
        <source>NTSC or PAL</source>
        <translation>NTSC oder PAL</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>Transition score</source>
        <translation>Transition-Punkte</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>MatchMode</name>
    <message>
        <source>ready: press %1</source>
        <translation>bereit: %1 drücken</translation>
    </message>
    <message>
        <source>move: %1 %2 %3</source>
        <translation>bewegen: %1 %2 %3</translation>
    </message>
    <message>
        <source>turn: %1 %2</source>
        <translation>drehen: %1 %2</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>AHEAD</source>
        <translation>VORN</translation>
    </message>
    <message>
        <source>Your rival is chasing you.</source>
        <translation>Dein Gegner holt auf.</translation>
    </message>
    <message>
        <source>fast forward: hold %1</source>
        <translation>vorspulen: %1 halten</translation>
    </message>
</context>
<context>
    <name>MatchScenes</name>
    <message>
        <source>READY</source>
        <translation>BEREIT</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>WARTET</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>REMIS</translation>
    </message>
    <message>
        <source>WINNER</source>
        <translation>SIEG</translation>
    </message>
    <message>
        <source>ROUND WON</source>
        <translation>RUNDENSIEG</translation>
    </message>
    <message>
        <source>TIED</source>
        <translation>GLEICHAUF</translation>
    </message>
    <message>
        <source>◂ LEADS</source>
        <translation>◂ VORN</translation>
    </message>
    <message>
        <source>LEADS ▸</source>
        <translation>VORN ▸</translation>
    </message>
    <message>
        <source>%1 Tet.</source>
        <extracomment>A lead, counted in Tetrises.</extracomment>
        <translation>%1 Tet.</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>lines to clear</source>
        <translation>Lines übrig</translation>
    </message>
    <message>
        <source>ROWS COMING</source>
        <translation>GARBAGE</translation>
    </message>
    <message>
        <source>◂ NEXT</source>
        <translation>◂ NEXT</translation>
    </message>
    <message>
        <source>NEXT ▸</source>
        <translation>NEXT ▸</translation>
    </message>
</context>
<context>
    <name>MistakesExercise</name>
    <message>
        <source>It will come back.</source>
        <translation>Diese Stellung kommt wieder.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Sie kommt in %n Tag wieder.</numerusform>
            <numerusform>Sie kommt in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned it: it will not come back.</source>
        <translation>Du hast sie gelernt: Sie kommt nicht wieder.</translation>
    </message>
    <message>
        <source>Got it. That was the last of them.</source>
        <translation>Geschafft. Das war die letzte.</translation>
    </message>
    <message>
        <source>Got it.</source>
        <translation>Geschafft.</translation>
    </message>
    <message>
        <source>Positions left</source>
        <translation>Stellungen übrig</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Dismiss it for good</source>
        <translation>Endgültig verwerfen</translation>
    </message>
    <message>
        <source>watch, then take over</source>
        <translation>zusehen, dann übernehmen</translation>
    </message>
    <message>
        <source>try it again</source>
        <translation>noch einmal</translation>
    </message>
    <message>
        <source>next position</source>
        <translation>nächste Stellung</translation>
    </message>
</context>
<context>
    <name>PastGamesFetch</name>
    <message>
        <source>%1 gave no list of your games. Check the address. An older server has no such list: download the games from its pages.</source>
        <translation>%1 hat keine Liste deiner Spiele geliefert. Prüfe die Adresse. Ein älterer Server hat keine solche Liste: Lade die Spiele von seinen Seiten herunter.</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) could not be downloaded.</source>
        <translation>
            <numerusform>%n Aufzeichnung ließ sich nicht herunterladen.</numerusform>
            <numerusform>%n Aufzeichnungen ließen sich nicht herunterladen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureHelp</name>
    <message>
        <source>No well is in the picture yet. Start a game, and show one player&apos;s screen with nothing over it.</source>
        <translation>Im Bild ist noch kein Spielfeld. Starte ein Spiel und zeige den Bildschirm eines Spielers, ohne etwas darüber.</translation>
    </message>
    <message>
        <source>The game is small in the picture. Make it at least 256 by 224 pixels.</source>
        <translation>Das Spiel ist im Bild klein. Mach es mindestens 256 mal 224 Pixel groß.</translation>
    </message>
    <message>
        <source>The picture&apos;s black is grey. Turn the card&apos;s brightness down.</source>
        <translation>Das Schwarz des Bildes ist grau. Verringere die Helligkeit der Karte.</translation>
    </message>
    <message>
        <source>The picture is dark. Turn the card&apos;s contrast up.</source>
        <translation>Das Bild ist dunkel. Erhöhe den Kontrast der Karte.</translation>
    </message>
    <message>
        <source>Much of the picture does not fit the game. Turn off deinterlacing and filters, and keep the well uncovered.</source>
        <translation>Vieles im Bild passt nicht zum Spiel. Schalte Deinterlacing und Filter aus und lass das Spielfeld unbedeckt.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Games, in order</source>
        <translation>Spiele, der Reihe nach</translation>
    </message>
</context>
<context>
    <name>PracticeAids</name>
    <message>
        <source>heart mode</source>
        <translation>Herz-Modus</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>DAS Only</translation>
    </message>
    <message>
        <source>slow motion, %1</source>
        <translation>Zeitlupe, %1</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>with hints for %1</source>
        <translation>mit Tipps für %1</translation>
    </message>
    <message>
        <source>At %1 lines</source>
        <translation>Bei %1 Lines</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 zu wenig</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 voraus</translation>
    </message>
    <message>
        <source>Against your best, at %1</source>
        <translation>Zur Bestleistung, bei %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Nothing stalls or crashes on this level or the next.</source>
        <translation>Auf diesem Level und dem nächsten stockt nichts und stürzt nichts ab.</translation>
    </message>
    <message>
        <source>For a low stack, with no pushing down. Select hides the next box.</source>
        <translation>Für einen niedrigen Stapel ohne Runterdrücken. Select blendet die Vorschau aus.</translation>
    </message>
</context>
<context>
    <name>PracticeFields</name>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>A set ends in a summary: how many you survived, and what ended the others.</source>
        <translation>Ein Satz endet mit einer Bilanz: wie viele du überlebt hast und woran die anderen scheiterten.</translation>
    </message>
    <message>
        <source>as many as you like</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>a set of %1</source>
        <translation>ein Satz von %1</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>You watch this many of your own pieces, and then take over.</source>
        <translation>Du siehst so viele deiner eigenen Steine und übernimmst dann.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitdruck</translation>
    </message>
    <message>
        <source>Untimed, you place each piece at leisure, and it is graded.</source>
        <translation>Ohne Zeitdruck legst du jeden Stein in Ruhe, und er wird bewertet.</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>at full speed</source>
        <translation>volles Tempo</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Left and Right show or hide the other options.</source>
        <translation>Links und Rechts zeigen oder verbergen die übrigen Optionen.</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>The guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Profil %1</translation>
    </message>
</context>
<context>
    <name>PuzzleExercise</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>One that you missed</source>
        <translation>Eine, die du verfehlt hast</translation>
    </message>
    <message>
        <source>Find the best place</source>
        <translation>Finde den besten Platz</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>The piece waits for you. Look at the next one too, and hold Down to drop it.</source>
        <translation>Der Stein wartet auf dich. Sieh dir auch den nächsten an und halte Unten, damit er fällt.</translation>
    </message>
    <message>
        <source>next puzzle</source>
        <translation>nächste Aufgabe</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not the best place</source>
        <translation>Nicht der beste Platz</translation>
    </message>
    <message>
        <source>This puzzle will come back.</source>
        <translation>Diese Aufgabe kommt wieder.</translation>
    </message>
    <message>
        <source>Puzzle rated %1</source>
        <translation>Aufgabe mit Wertung %1</translation>
    </message>
    <message>
        <source>You: %1 (%2)</source>
        <translation>Du: %1 (%2)</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Missed: ten seconds off</source>
        <translation>Verfehlt: zehn Sekunden Abzug</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein Bestwert</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Ein neuer Bestwert!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Puzzles in three minutes</source>
        <translation>Aufgaben in drei Minuten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
</context>
<context>
    <name>QualifierMode</name>
    <message>
        <source>New qualifier</source>
        <translation>Neuer Qualifier</translation>
    </message>
    <message>
        <source>Qualifier result</source>
        <translation>Qualifier-Ergebnis</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Time is up. This game may finish.</source>
        <translation>Die Zeit ist um. Dieses Spiel zählt noch.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>end the qualifier</source>
        <translation>Qualifier beenden</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>weiter</translation>
    </message>
    <message numerus="yes">
        <source>%1: take your break of %n minute(s)</source>
        <translation>
            <numerusform>%1: deine Pause von %n Minute nehmen</numerusform>
            <numerusform>%1: deine Pause von %n Minuten nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>On a break: the clock stands for %1 more</source>
        <translation>Pause: Die Uhr steht noch %1</translation>
    </message>
    <message>
        <source>The break is over, and the clock is running</source>
        <translation>Die Pause ist vorbei, die Uhr läuft</translation>
    </message>
    <message>
        <source>Lost to dead games</source>
        <translation>In toten Spielen verloren</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Du hast %n Minute.</numerusform>
            <numerusform>Du hast %n Minuten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualifierWords</name>
    <message>
        <source>Your result is the mean of your best %1 games.</source>
        <translation>Dein Ergebnis ist das Mittel deiner besten %1 Spiele.</translation>
    </message>
    <message>
        <source>Your result is your best score.</source>
        <translation>Dein Ergebnis ist dein bester Score.</translation>
    </message>
    <message numerus="yes">
        <source>A game of %1 earns %n point(s), and one more for each further %2.</source>
        <translation>
            <numerusform>Ein Spiel mit %1 bringt %n Punkt, und einen mehr für je weitere %2.</numerusform>
            <numerusform>Ein Spiel mit %1 bringt %n Punkte, und einen mehr für je weitere %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A maxout is %1 or more. The kicker is your best score below that.</source>
        <translation>Ein Maxout ist %1 oder mehr. Der Kicker ist dein bester Score darunter.</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>Kicker</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Mittel aus %1</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bester Score</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Quit Rightwell</source>
        <translation>Rightwell beenden</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>Your changes to the settings or the editor slots cannot be saved in %1.</source>
        <translation>Deine Änderungen an den Einstellungen oder Editor-Speicherplätzen lassen sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>Some games or changes have not been stored in the history %1.</source>
        <translation>Einige Spiele oder Änderungen sind nicht im Verlauf %1 gespeichert.</translation>
    </message>
    <message>
        <source>An import, export or backup has not finished.</source>
        <translation>Ein Import, ein Export oder eine Sicherung ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>If you quit now, what is not saved may be lost.</source>
        <translation>Wenn du jetzt beendest, kann Ungespeichertes verloren gehen.</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>LINES</source>
        <translation>LINES</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>Lines zum Überleben</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>The share of your cleared lines that were cleared by Tetrises. A drill&apos;s preset lines are left out.</source>
        <translation>Der Anteil deiner Lines, die du mit Tetrissen abgebaut hast. Vorgegebene Lines eines Drills zählen nicht mit.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Burn</translation>
    </message>
    <message>
        <source>Lines cleared since your last Tetris.</source>
        <translation>Lines seit deinem letzten Tetris.</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>Burn-Kosten</translation>
    </message>
    <message>
        <source>What all of this game&apos;s burned lines would have paid as Tetrises, less what they did pay.</source>
        <translation>Was alle geburnten Lines dieses Spiels als Tetrisse gebracht hätten, abzüglich dessen, was sie gebracht haben.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Drought</translation>
    </message>
    <message>
        <source>Pieces since the last I. From 13 on it is a drought.</source>
        <translation>Steine seit dem letzten I. Ab 13 spricht man von Drought.</translation>
    </message>
    <message>
        <source>Lines to the next speed</source>
        <translation>Lines bis zum Tempowechsel</translation>
    </message>
    <message>
        <source>Lines left until the next level on which pieces fall faster.</source>
        <translation>Lines bis zum nächsten Level, auf dem die Steine schneller fallen.</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Runway</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Your score at the end of the runway, if you go on earning as much a line as you have so far.</source>
        <translation>Dein Score am Ende des Runways, wenn du pro Line weiter so viele Punkte holst wie bisher.</translation>
    </message>
    <message>
        <source>Chance of a maxout</source>
        <translation>Maxout-Chance</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>DAS-Ladung</translation>
    </message>
    <message>
        <source>The DAS counter. When it is full, a held direction moves the next piece at once.</source>
        <translation>Der DAS-Zähler. Ist er voll, bewegt eine gehaltene Richtung den nächsten Stein sofort.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Pace</translation>
    </message>
    <message>
        <source>How far you are ahead of the target, by TetrisGYM&apos;s number, until 230 lines; or ahead of your best game at the same line count.</source>
        <translation>Dein Vorsprung auf das Ziel, berechnet wie in TetrisGYM, bis 230 Lines; oder auf dein bestes Spiel bei gleicher Line-Zahl.</translation>
    </message>
    <message>
        <source>Tetris rate needed</source>
        <translation>Nötige Tetris-Rate</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>Tap-Hz</translation>
    </message>
    <message>
        <source>The speed of your latest burst of taps. The delay is the frames from the spawn to your first tap; below zero, you pressed too early and the press was lost.</source>
        <translation>Das Tempo deines letzten Tap-Bursts. Delay sind die Frames vom Spawn bis zu deinem ersten Tap; unter null hast du zu früh gedrückt, und der Tap ging verloren.</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>The buttons that the game sees on this frame.</source>
        <translation>Die Tasten, die das Spiel in diesem Frame sieht.</translation>
    </message>
    <message>
        <source>Piece statistics</source>
        <translation>Steinstatistik</translation>
    </message>
    <message>
        <source>How many of each piece have been dealt.</source>
        <translation>Wie oft jeder Stein bisher kam.</translation>
    </message>
    <message>
        <source>GOAL %1</source>
        <translation>ZIEL %1</translation>
    </message>
    <message>
        <source>SURVIVED</source>
        <translation>GESCHAFFT</translation>
    </message>
    <message>
        <source>TO SURVIVE</source>
        <translation>BIS ZUM ZIEL</translation>
    </message>
    <message>
        <source>TETRIS RATE</source>
        <translation>TETRIS-RATE</translation>
    </message>
    <message>
        <source>BURN</source>
        <translation>BURN</translation>
    </message>
    <message>
        <source>BURNS COST</source>
        <translation>BURN-KOSTEN</translation>
    </message>
    <message>
        <source>DROUGHT</source>
        <translation>DROUGHT</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>HZ</source>
        <translation>HZ</translation>
    </message>
    <message>
        <source>%1× · delay %2</source>
        <translation>%1× · Delay %2</translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation>STEINE</translation>
    </message>
    <message>
        <source>TO LEVEL %1</source>
        <translation>BIS LEVEL %1</translation>
    </message>
    <message>
        <source>NEXT SPEED</source>
        <translation>TEMPOWECHSEL</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>dein Bestwert</translation>
    </message>
    <message>
        <source>PACE</source>
        <translation>PACE</translation>
    </message>
    <message>
        <source>MAXOUT CHANCE</source>
        <translation>MAXOUT-CHANCE</translation>
    </message>
    <message>
        <source>PROJECTION</source>
        <translation>PROGNOSE</translation>
    </message>
    <message>
        <source>RUNWAY</source>
        <translation>RUNWAY</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>RATE NEEDED</source>
        <translation>NÖTIGE RATE</translation>
    </message>
    <message>
        <source>DONE</source>
        <translation>ERREICHT</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>NEXT</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>LEVEL</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that reaches the killscreen (level 29, or 19 on PAL), and after that ten levels on, up to 39. Under 999,999, no maxout can come before it.</source>
        <translation>Der höchste Score, der bis zum Clear in den Killscreen (Level 29, bei PAL 19) noch möglich ist, danach jeweils zehn Level weiter, bis 39. Liegt er unter 999.999, ist bis dahin kein Maxout möglich.</translation>
    </message>
    <message>
        <source>The Tetris rate from here on that reaches the pace target, or else a maxout, by the killscreen, if every burn is a Single. A game that starts there has until the end of its first runway.</source>
        <translation>Die Tetris-Rate, die ab hier bis zum Killscreen das Pace-Ziel oder sonst einen Maxout erreicht, wenn jeder Burn ein Single ist. Ein Spiel, das dort beginnt, hat bis zum Ende seines ersten Runways Zeit.</translation>
    </message>
    <message>
        <source>TRANSITION</source>
        <translation>TRANSITION</translation>
    </message>
    <message>
        <source>at %1 lines</source>
        <translation>bei %1 Lines</translation>
    </message>
    <message>
        <source>MAXOUT</source>
        <translation>MAXOUT</translation>
    </message>
    <message numerus="yes">
        <source>%n TETRIS(ES)</source>
        <translation>
            <numerusform>%n TETRIS</numerusform>
            <numerusform>%n TETRIS</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to spare</source>
        <translation>
            <numerusform>%n Line übrig</numerusform>
            <numerusform>%n Lines übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Runway to the transition</source>
        <translation>Runway bis zur Transition</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that brings the first level-up. After it, the score that you had.</source>
        <translation>Die höchste Punktzahl, die bis zum ersten Levelaufstieg noch möglich ist. Danach die Punktzahl, die du hattest.</translation>
    </message>
    <message>
        <source>Tetrises to a maxout</source>
        <translation>Tetrisse bis zum Maxout</translation>
    </message>
    <message>
        <source>Near the end, how many Tetrises a maxout takes, and how many lines you can burn and still score them before the killscreen.</source>
        <translation>Gegen Ende: wie viele Tetrisse ein Maxout braucht, und wie viele Lines du verbrennen kannst, um sie noch vor dem Killscreen zu schaffen.</translation>
    </message>
    <message>
        <source>Your chance of reaching 999,999 from here, going by your recent clears and top-outs at each speed, and by the holes and height of your stack.</source>
        <translation>Deine Chance, von hier 999.999 zu erreichen, nach deinen letzten Clears und Top-outs bei jedem Tempo und nach den Löchern und der Höhe deines Stacks.</translation>
    </message>
    <message>
        <source>Lines left until this attempt counts as survived.</source>
        <translation>Lines, die noch fehlen, bis dieser Versuch als überlebt gilt.</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>In all: %1 of %2</source>
        <translation>Insgesamt: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Best %1 in %n attempt(s)</source>
        <translation>
            <numerusform>Bestwert %1 in %n Versuch</numerusform>
            <numerusform>Bestwert %1 in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Last %1: best %2</source>
        <translation>Letzte %1: Bestzeit %2</translation>
    </message>
    <message>
        <source>Last %1: succeeded in %2</source>
        <translation>Letzte %1: %2 geschafft</translation>
    </message>
    <message>
        <source>Last %1: survived %2</source>
        <translation>Letzte %1: %2 überlebt</translation>
    </message>
    <message>
        <source>(%1 of the %2 before)</source>
        <translation>(%1 der %2 davor)</translation>
    </message>
    <message>
        <source>Last %1: median %2</source>
        <translation>Letzte %1: Median %2</translation>
    </message>
    <message>
        <source>(%1 before)</source>
        <translation>(davor %1)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A score, and the line count at which it stood.</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>Level 19</source>
        <translation>Level 19</translation>
    </message>
    <message>
        <source>Level 20</source>
        <translation>Level 20</translation>
    </message>
    <message>
        <source>Post-transition</source>
        <translation>Post-Transition</translation>
    </message>
    <message>
        <source>Level 29</source>
        <translation>Level 29</translation>
    </message>
    <message>
        <source>Level 39</source>
        <translation>Level 39</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n line(s)</source>
        <translation>
            <numerusform>%1 in %n Line</numerusform>
            <numerusform>%1 in %n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Maxout line</source>
        <translation>Maxout-Line</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (ab %2)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Player 1&apos;s last round</source>
        <translation>Letzte Runde von Spieler 1</translation>
    </message>
    <message>
        <source>Power of this game</source>
        <translation>Power dieses Spiels</translation>
    </message>
    <message>
        <source>Soft-drop points</source>
        <translation>Softdrop-Punkte</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Clears of 1, 2, 3, 4</source>
        <translation>Clears mit 1, 2, 3, 4</translation>
    </message>
    <message>
        <source>Lines burned</source>
        <translation>Burn-Lines</translation>
    </message>
    <message>
        <source>%1, costing %2</source>
        <translation>%1, Kosten: %2</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Droughts</source>
        <translation>Droughts</translation>
    </message>
    <message>
        <source>%1, longest wait %2</source>
        <translation>%1, längste: %2</translation>
    </message>
    <message>
        <source>Evenness</source>
        <translation>Gleichverteilung</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>Tetris-bereit</translation>
    </message>
    <message>
        <source>DAS at spawn</source>
        <translation>DAS beim Spawn</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>Tap-Hz</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>the buttons do not give the stored score</source>
        <translation>die Eingaben ergeben nicht den gespeicherten Score</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>kept out of bests</source>
        <translation>zählt nicht für Bestwerte</translation>
    </message>
    <message>
        <source>The ghost&apos;s score</source>
        <translation>Punkte des Geists</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>Tetrisse</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>Burn-Kosten</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Drought</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message numerus="yes">
        <source>A new history has been made, with %Ln game(s). The damaged one is kept as %1.</source>
        <translation>
            <numerusform>Ein neuer Verlauf mit %Ln Spiel wurde angelegt. Der beschädigte bleibt als %1 erhalten.</numerusform>
            <numerusform>Ein neuer Verlauf mit %Ln Spielen wurde angelegt. Der beschädigte bleibt als %1 erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history %1 needs no rescue.</source>
        <translation>Der Verlauf %1 braucht keine Rettung.</translation>
    </message>
    <message>
        <source>None of its games can be read.</source>
        <translation>Keines seiner Spiele ist lesbar.</translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message numerus="yes">
        <source>%n game(s) restored. Nothing was removed.</source>
        <translation>
            <numerusform>%n Spiel wiederhergestellt. Nichts wurde entfernt.</numerusform>
            <numerusform>%n Spiele wiederhergestellt. Nichts wurde entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a note or tags.</source>
        <translation>
            <numerusform>%n Spiel hat eine Notiz oder Tags erhalten.</numerusform>
            <numerusform>%n Spiele haben eine Notiz oder Tags erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n beschädigtes Spiel repariert.</numerusform>
            <numerusform>%n beschädigte Spiele repariert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewPlots</name>
    <message>
        <source>this game</source>
        <translation>dieses Spiel</translation>
    </message>
    <message>
        <source>pace for %1</source>
        <translation>Pace für %1</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
</context>
<context>
    <name>RivalNotes</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Line</numerusform>
            <numerusform>%Ln Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no full game from this level to race yet.</source>
        <translation>Du hast ab diesem Level noch kein ganzes Spiel, gegen das du antreten könntest.</translation>
    </message>
    <message>
        <source>You race your %1 from %2.</source>
        <translation>Du trittst gegen deine %1 vom %2 an.</translation>
    </message>
    <message numerus="yes">
        <source>A computer like you needs %n full game(s) of yours to go by.</source>
        <translation>
            <numerusform>Ein Computer wie du braucht %n volles Spiel von dir als Vorlage.</numerusform>
            <numerusform>Ein Computer wie du braucht %n volle Spiele von dir als Vorlage.</numerusform>
        </translation>
    </message>
    <message>
        <source>It plays with %1, and aims for your median of %2.</source>
        <translation>Er spielt mit %1 und zielt auf deinen Median von %2.</translation>
    </message>
    <message>
        <source>%1: Power %2.</source>
        <translation>%1: Power %2.</translation>
    </message>
    <message>
        <source>Power %1, %2, games played: %3.</source>
        <translation>Power %1, %2, Spiele: %3.</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Ghost of %1, from %2</source>
        <translation>Geist mit %1, vom %2</translation>
    </message>
    <message>
        <source>Ghost of %1</source>
        <translation>Geist mit %1</translation>
    </message>
    <message>
        <source>Computer like %1</source>
        <translation>Computer wie %1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Zweiter Spieler</translation>
    </message>
    <message>
        <source>Computer of %1</source>
        <translation>Computer mit %1</translation>
    </message>
    <message>
        <source>Computer like you</source>
        <translation>Computer wie du</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Leichter Computer</translation>
    </message>
    <message>
        <source>Normal computer</source>
        <translation>Normaler Computer</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Schwerer Computer</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The ghost wins</source>
        <translation>Der Geist gewinnt</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>Dein Freund gewinnt</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Player 1 has won %1 and lost %2.</source>
        <translation>Spieler 1: %1 gewonnen, %2 verloren.</translation>
    </message>
    <message>
        <source>Against this rival you have won %1 and lost %2.</source>
        <translation>Gegen diesen Gegner: %1 gewonnen, %2 verloren.</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 at %2: %3.</source>
        <translation>%1 bei %2: %3.</translation>
    </message>
</context>
<context>
    <name>RoutineMode</name>
    <message>
        <source>See the summary</source>
        <translation>Übersicht ansehen</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>Nächster Drill</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>difficulty %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>leave the routine for now</source>
        <translation>die Routine unterbrechen</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>weiter</translation>
    </message>
    <message>
        <source>Routine done</source>
        <translation>Routine geschafft</translation>
    </message>
    <message>
        <source>nothing to play</source>
        <translation>nichts zu spielen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) of practice.</source>
        <translation>
            <numerusform>%n Minute Training.</numerusform>
            <numerusform>%n Minuten Training.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games will shape your next routine.</source>
        <translation>Diese Spiele prägen deine nächste Routine.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>the coach grades only the NES&apos;s A-Type, for one player and with the usual board and controls</source>
        <translation>der Coach bewertet nur A-Type auf dem NES, für einen Spieler und mit normalem Feld und normaler Steuerung</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>die Datei ist zu groß: Das Limit liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>the gzip data is cut off</source>
        <translation>die gzip-Daten sind abgeschnitten</translation>
    </message>
    <message>
        <source>the gzip data is damaged</source>
        <translation>die gzip-Daten sind beschädigt</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>die Datei überschreitet entpackt das Limit von %1 MiB</translation>
    </message>
    <message>
        <source>this folder holds no .replay or .ngf file</source>
        <translation>dieser Ordner enthält keine .replay- oder .ngf-Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the buttons do not give the stated score, so the game is kept out of bests</source>
        <translation>die Eingaben ergeben nicht den angegebenen Score, daher zählt das Spiel nicht für Bestwerte</translation>
    </message>
    <message>
        <source>the recording has no game %1</source>
        <translation>die Aufzeichnung enthält kein Spiel %1</translation>
    </message>
    <message>
        <source>the file is cut off; its whole frames were read</source>
        <translation>die Datei ist abgeschnitten; ihre vollständigen Frames wurden gelesen</translation>
    </message>
    <message>
        <source>STREAK</source>
        <translation>SERIE</translation>
    </message>
    <message>
        <source>MADE</source>
        <translation>TREFFER</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Dig to the bottom of the worst stack there is, in as few lines as you can.</source>
        <translation>Grabe dich mit möglichst wenigen Lines durch den schlimmsten Stack, den es gibt.</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each resets the board</source>
        <translation>%1 und %2 sind nicht kombinierbar: Beide setzen das Feld zurück</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 resets the board after every piece</source>
        <translation>%1 und %2 sind nicht kombinierbar: %1 setzt das Feld nach jedem Stein zurück</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each deals its own pieces</source>
        <translation>%1 und %2 sind nicht kombinierbar: Beide geben eigene Steine aus</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 deals its own pieces</source>
        <translation>%1 und %2 sind nicht kombinierbar: %1 gibt eigene Steine aus</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each keeps its own score</source>
        <translation>%1 und %2 sind nicht kombinierbar: Beide zählen ihren eigenen Score</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 keeps its own score</source>
        <translation>%1 und %2 sind nicht kombinierbar: %1 zählt einen eigenen Score</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each holds the level</source>
        <translation>%1 und %2 sind nicht kombinierbar: Beide halten das Level fest</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: in %1 the level never rises</source>
        <translation>%1 und %2 sind nicht kombinierbar: Bei %1 steigt das Level nie</translation>
    </message>
    <message>
        <source>%1 needs A-Type: B-Type has its own board and goal</source>
        <translation>%1 braucht A-Type: B-Type hat ein eigenes Feld und Ziel</translation>
    </message>
    <message>
        <source>a qualifier cannot have %1: it is played by the usual rules and at full speed</source>
        <translation>%1 geht im Qualifier nicht: Er wird nach den normalen Regeln und in vollem Tempo gespielt</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>show, and play on</source>
        <translation>zeigen, weiterspielen</translation>
    </message>
    <message>
        <source>top out</source>
        <translation>Top-out</translation>
    </message>
    <message>
        <source>freeze</source>
        <translation>einfrieren</translation>
    </message>
    <message>
        <source>Every possible crash</source>
        <translation>Jeder mögliche Crash</translation>
    </message>
    <message>
        <source>CRASHES</source>
        <translation>CRASHS</translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation>Crunch</translation>
    </message>
    <message>
        <source>Stack in a narrower well, where each piece has fewer places to go.</source>
        <translation>Staple in einem schmaleren Feld, in dem jeder Stein weniger Plätze hat.</translation>
    </message>
    <message>
        <source>Crunch needs A-Type: its walls would cover B-Type&apos;s holes</source>
        <translation>Crunch braucht A-Type: Die Wände würden die Löcher von B-Type verdecken</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: the walls would cover the holes</source>
        <translation>%1 und %2 sind nicht kombinierbar: Die Wände würden die Löcher verdecken</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>keine Wände</translation>
    </message>
    <message>
        <source>walls: %1 left, %2 right</source>
        <translation>Wände: %1 links, %2 rechts</translation>
    </message>
    <message>
        <source>DAS Delay</source>
        <translation>DAS-Delay</translation>
    </message>
    <message>
        <source>Play with a quicker DAS, to learn high speeds before your hands can tap them.</source>
        <translation>Spiele mit schnellerem DAS, um hohes Tempo zu lernen, bevor du so schnell tappen kannst.</translation>
    </message>
    <message>
        <source>%1-frame delay</source>
        <translation>Delay: %1 Frames</translation>
    </message>
    <message>
        <source>DAS Drill</source>
        <translation>DAS-Drill</translation>
    </message>
    <message>
        <source>Keep DAS charged for as many pieces in a row as you can.</source>
        <translation>Halte DAS über möglichst viele Steine in Folge geladen.</translation>
    </message>
    <message>
        <source>LOST</source>
        <translation>VERLOREN</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>DAS Only</translation>
    </message>
    <message>
        <source>Double Killscreen</source>
        <translation>Double Killscreen</translation>
    </message>
    <message>
        <source>Survive at two rows a frame, the speed that ends championship games.</source>
        <translation>Überlebe bei zwei Reihen pro Frame, dem Tempo, das Championship-Spiele beendet.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Drought</translation>
    </message>
    <message>
        <source>Get fewer long bars, and learn to burn safely while you wait for one.</source>
        <translation>Du bekommst weniger Longbars und lernst, beim Warten sicher zu burnen.</translation>
    </message>
    <message>
        <source>%1: every long bar is dealt</source>
        <translation>%1: Jede Longbar kommt</translation>
    </message>
    <message>
        <source>no long bars</source>
        <translation>keine Longbars</translation>
    </message>
    <message>
        <source>%1 in 16 long bars withheld</source>
        <translation>%1 von 16 Longbars weniger</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Play on a raised floor, where every piece has less time to reach the sides.</source>
        <translation>Spiele auf erhöhtem Boden, wo jeder Stein weniger Zeit hat, den Rand zu erreichen.</translation>
    </message>
    <message>
        <source>B-Type cannot be won on a floor of 0, where no row clears</source>
        <translation>B-Type ist mit Boden 0 nicht zu gewinnen, weil dort keine Reihe abgebaut wird</translation>
    </message>
    <message>
        <source>%2 needs rows to clear, and on a %1 of 0 none does</source>
        <translation>%2 braucht Clears, und mit %1 0 gibt es keine</translation>
    </message>
    <message>
        <source>%1 and %2 together leave no room for a piece</source>
        <translation>%1 und %2 lassen zusammen keinen Platz für einen Stein</translation>
    </message>
    <message>
        <source>no row ever clears</source>
        <translation>keine Clears</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Garbage</translation>
    </message>
    <message>
        <source>Dig through rows that keep coming from below.</source>
        <translation>Grabe dich durch Reihen, die ständig von unten nachkommen.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: new rows would bury the goal</source>
        <translation>%1 und %2 sind nicht kombinierbar: Neue Reihen würden das Ziel begraben</translation>
    </message>
    <message>
        <source>always Tetris-ready</source>
        <translation>immer Tetris-bereit</translation>
    </message>
    <message>
        <source>random holes</source>
        <translation>zufällige Löcher</translation>
    </message>
    <message>
        <source>holes in line</source>
        <translation>Löcher übereinander</translation>
    </message>
    <message>
        <source>a row every other piece</source>
        <translation>eine Reihe alle zwei Steine</translation>
    </message>
    <message>
        <source>endless dig</source>
        <translation>endlos graben</translation>
    </message>
    <message>
        <source>Hard Drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Drop with Up or Select onto a ghost, to practise many stacking choices in little time.</source>
        <translation>Lass Steine mit Oben oder Select auf ihren Schatten fallen und übe so in kurzer Zeit viele Stacking-Entscheidungen.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Play without seeing the stack, so that you learn to keep it in your head.</source>
        <translation>Spiele, ohne den Stack zu sehen, und lerne so, ihn im Kopf zu behalten.</translation>
    </message>
    <message>
        <source>double speed</source>
        <translation>doppeltes Tempo</translation>
    </message>
    <message>
        <source>rising floor</source>
        <translation>steigender Boden</translation>
    </message>
    <message>
        <source>invisible stack</source>
        <translation>unsichtbarer Stack</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>Game Over</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>Linecap</translation>
    </message>
    <message>
        <source>%1 must be &quot;level&quot; and 0-255, or &quot;lines&quot; and 0-3190 in tens, then double-speed, floor, invisible or halt; not &quot;%2&quot;</source>
        <translation>%1 muss „level“ und 0-255 oder „lines“ und 0-3190 in Zehnerschritten sein, gefolgt von double-speed, floor, invisible oder halt; nicht „%2“</translation>
    </message>
    <message>
        <source>a %1 cannot raise the floor in %2, which resets the board after every piece</source>
        <translation>%1 kann den Boden bei %2 nicht anheben, da das Feld dort nach jedem Stein zurückgesetzt wird</translation>
    </message>
    <message>
        <source>Low Stack</source>
        <translation>Low Stack</translation>
    </message>
    <message>
        <source>Keep the stack under a line, as the fastest levels demand.</source>
        <translation>Halte den Stack unter einer Linie, wie es die schnellsten Level verlangen.</translation>
    </message>
    <message>
        <source>with this %2 the stack starts at or over the line of %1</source>
        <translation>mit dieser Einstellung für %2 beginnt der Stack auf oder über der Linie von %1</translation>
    </message>
    <message>
        <source>at most %1 high</source>
        <translation>höchstens %1 hoch</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Stay at one speed for as long as you can, to build consistency and stamina.</source>
        <translation>Bleib so lange wie möglich bei einem Tempo und trainiere Konstanz und Ausdauer.</translation>
    </message>
    <message>
        <source>Marathon needs A-Type: B-Type already keeps one speed</source>
        <translation>Marathon braucht A-Type: B-Type bleibt ohnehin bei einem Tempo</translation>
    </message>
    <message>
        <source>%2 needs the usual level-ups, which this kind of %1 does not have</source>
        <translation>%2 braucht die normalen Level-ups, die es bei dieser Art von %1 nicht gibt</translation>
    </message>
    <message>
        <source>level stays</source>
        <translation>Level fest</translation>
    </message>
    <message>
        <source>level rises, points stay</source>
        <translation>Level steigt, Punkte fest</translation>
    </message>
    <message>
        <source>level from 0, points stay</source>
        <translation>Level ab 0, Punkte fest</translation>
    </message>
    <message>
        <source>level and points rise</source>
        <translation>Level und Punkte steigen</translation>
    </message>
    <message>
        <source>level and points from 0</source>
        <translation>Level und Punkte ab 0</translation>
    </message>
    <message>
        <source>Disable pause</source>
        <translation>Pause sperren</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Pace</translation>
    </message>
    <message>
        <source>your best game</source>
        <translation>dein bestes Spiel</translation>
    </message>
    <message>
        <source>Pace needs A-Type: B-Type ends at 25 lines</source>
        <translation>Pace braucht A-Type: B-Type endet nach 25 Lines</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>%1 must be at most a million letters out of TJZOSLI, not &quot;%2&quot;</source>
        <translation>%1 muss aus höchstens einer Million der Buchstaben TJZOSLI bestehen, nicht „%2“</translation>
    </message>
    <message>
        <source>Quick Tap</source>
        <translation>Quick Tap</translation>
    </message>
    <message>
        <source>Get a long bar over a tower and against the wall, again and again.</source>
        <translation>Bring eine Longbar über einen Turm an die Wand, immer wieder.</translation>
    </message>
    <message>
        <source>no tower</source>
        <translation>kein Turm</translation>
    </message>
    <message>
        <source>tower on the right, %1 high</source>
        <translation>Turm rechts, %1 hoch</translation>
    </message>
    <message>
        <source>tower on the left, %1 high</source>
        <translation>Turm links, %1 hoch</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>%1 must be 6 hex digits that do not begin 0000 or 0001, not &quot;%2&quot;</source>
        <translation>%1 muss aus 6 Hex-Ziffern bestehen, die nicht mit 0000 oder 0001 beginnen, nicht „%2“</translation>
    </message>
    <message>
        <source>Setups</source>
        <translation>Setups</translation>
    </message>
    <message>
        <source>Repeat one tuck or spin until your hands know its timing.</source>
        <translation>Wiederhole einen Tuck oder Spin, bis das Timing sitzt.</translation>
    </message>
    <message>
        <source>tuck to the left</source>
        <translation>Tuck nach links</translation>
    </message>
    <message>
        <source>tuck to the right</source>
        <translation>Tuck nach rechts</translation>
    </message>
    <message>
        <source>square tuck</source>
        <translation>O-Tuck</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Z-spin</source>
        <translation>Z-Spin</translation>
    </message>
    <message>
        <source>S-spin</source>
        <translation>S-Spin</translation>
    </message>
    <message>
        <source>J-spin</source>
        <translation>J-Spin</translation>
    </message>
    <message>
        <source>L-spin</source>
        <translation>L-Spin</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stacking</translation>
    </message>
    <message>
        <source>See spikes, narrow gaps and overhangs marked as you make them.</source>
        <translation>Spitzen, schmale Lücken und Überhänge werden markiert, sobald du sie baust.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: one marks the cells that the other hides</source>
        <translation>%1 und %2 sind nicht kombinierbar: Das eine markiert die Zellen, die das andere versteckt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>%1 must be 20 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 muss aus 20 Reihen mit je 3 Hex-Ziffern bis höchstens 3ff bestehen, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be 200 digits from 0 to 3, not &quot;%2&quot;</source>
        <translation>%1 muss aus 200 Ziffern von 0 bis 3 bestehen, nicht „%2“</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>from your games</source>
        <translation>aus deinen Spielen</translation>
    </message>
    <message>
        <source>made up, clean</source>
        <translation>erzeugt, sauber</translation>
    </message>
    <message>
        <source>made up, a hole or two</source>
        <translation>erzeugt, 1–2 Löcher</translation>
    </message>
    <message>
        <source>made up, rough</source>
        <translation>erzeugt, uneben</translation>
    </message>
    <message>
        <source>B-Type makes its own board</source>
        <translation>B-Type erzeugt sein eigenes Feld</translation>
    </message>
    <message>
        <source>colours and board must fill the same cells</source>
        <translation>colours und board müssen dieselben Zellen belegen</translation>
    </message>
    <message>
        <source>T-Spins</source>
        <translation>T-Spins</translation>
    </message>
    <message>
        <source>Spin a T into a covered slot, wherever it appears.</source>
        <translation>Dreh ein T in eine überdeckte Lücke, wo immer sie auftaucht.</translation>
    </message>
    <message>
        <source>%1 must list a frame and 4 hex digits for each takeover, in order, not &quot;%2&quot;</source>
        <translation>%1 muss für jede Übernahme der Reihe nach einen Frame und 4 Hex-Ziffern nennen, nicht „%2“</translation>
    </message>
    <message>
        <source>Tap Quantity</source>
        <translation>Tap-Anzahl</translation>
    </message>
    <message>
        <source>Tap exactly as often as each well needs, no more and no less.</source>
        <translation>Tappe genau so oft, wie jeder Schacht es verlangt, nicht mehr und nicht weniger.</translation>
    </message>
    <message>
        <source>TAPS</source>
        <translation>TAPS</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>DANACH</translation>
    </message>
    <message>
        <source>%1 high, no clear delay</source>
        <translation>%1 hoch, ohne Clear-Delay</translation>
    </message>
    <message>
        <source>%1 L</source>
        <translation>%1 L</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>%1 makes sense only with %2</source>
        <translation>%1 ist nur mit %2 sinnvoll</translation>
    </message>
    <message>
        <source>0, level-up every 10 lines</source>
        <translation>0, Level-up alle 10 Lines</translation>
    </message>
    <message>
        <source>Transition needs A-Type: B-Type has no level-ups</source>
        <translation>Transition braucht A-Type: B-Type hat keine Level-ups</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>Lines zum Überleben</translation>
    </message>
    <message>
        <source>Stop when survived</source>
        <translation>Stopp, wenn überlebt</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 games</source>
        <translation>die Datei überschreitet das Limit von %1 Spielen</translation>
    </message>
    <message>
        <source>not a replay: it must begin &quot;rightwell-replay 1&quot;</source>
        <translation>kein Replay: Es muss mit „rightwell-replay 1“ beginnen</translation>
    </message>
    <message>
        <source>replay version %1 is newer than this program, which reads up to version %2</source>
        <translation>Replay-Version %1 ist neuer als dieses Programm, das bis Version %2 liest</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot; or &quot;inputs:&quot;, not &quot;%1&quot;</source>
        <translation>„Schlüssel: Wert“ oder „inputs:“ erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>the inputs must begin on the next line</source>
        <translation>die Eingaben müssen in der nächsten Zeile beginnen</translation>
    </message>
    <message>
        <source>the file ends before the line &quot;inputs:&quot;</source>
        <translation>die Datei endet vor der Zeile „inputs:“</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 wurde schon in Zeile %2 angegeben</translation>
    </message>
    <message>
        <source>the header has too many keys</source>
        <translation>der Header hat zu viele Schlüssel</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; write &quot;trainer: %1&quot;</source>
        <translation>unbekannter Schlüssel „%1“; schreibe „trainer: %1“</translation>
    </message>
    <message>
        <source>trainer-value must have one value for each trainer</source>
        <translation>trainer-value braucht für jeden Trainer genau einen Wert</translation>
    </message>
    <message>
        <source>unknown trainer &quot;%1&quot;</source>
        <translation>unbekannter Trainer „%1“</translation>
    </message>
    <message>
        <source>the trainer %1 is listed twice</source>
        <translation>der Trainer %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>expected a count of frames from 1 up, then letters out of UDLRABsS or -; not &quot;%1&quot;</source>
        <translation>eine Frame-Anzahl ab 1 erwartet, dann Buchstaben aus UDLRABsS oder -; nicht „%1“</translation>
    </message>
    <message>
        <source>the replay is too long: the limit is %1 frames</source>
        <translation>das Replay ist zu lang: Das Limit liegt bei %1 Frames</translation>
    </message>
    <message>
        <source>the takeover comes after the last frame</source>
        <translation>die Übernahme liegt nach dem letzten Frame</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Frames</translation>
    </message>
    <message>
        <source>%1 frames, then every %2</source>
        <translation>%1 Frames, dann alle %2</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, ab Level %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keins</translation>
    </message>
    <message>
        <source>recordings, frame by frame</source>
        <translation>Aufzeichnungen, Frame für Frame</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Frames a minute</source>
        <translation>Frames pro Minute</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Frames a row on level 0</source>
        <translation>Frames pro Reihe auf Level 0</translation>
    </message>
    <message>
        <source>Frames a row on level 9</source>
        <translation>Frames pro Reihe auf Level 9</translation>
    </message>
    <message>
        <source>Frames a row at top speed</source>
        <translation>Frames pro Reihe bei Höchsttempo</translation>
    </message>
    <message>
        <source>Lock delay on level 9</source>
        <translation>Lock-Delay auf Level 9</translation>
    </message>
    <message>
        <source>Long bars in 1,000 pieces</source>
        <translation>Longbars pro 1.000 Steine</translation>
    </message>
    <message>
        <source>The Tetris that leaves level 9</source>
        <translation>Der Tetris von Level 9 auf 10</translation>
    </message>
    <message>
        <source>Score cap</source>
        <translation>Score-Limit</translation>
    </message>
    <message>
        <source>Tetrises from level 9 to the cap</source>
        <translation>Tetrisse von Level 9 bis zum Limit</translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation>Geprüft gegen</translation>
    </message>
    <message>
        <source>published descriptions only</source>
        <translation>nur veröffentlichte Beschreibungen</translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation>RESTZEIT</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>Heart mode</source>
        <translation>Herz-Modus</translation>
    </message>
    <message>
        <source>Into level 20</source>
        <translation>Sprung auf Level 20</translation>
    </message>
    <message>
        <source>Game type</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 Lines</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>profile 1</source>
        <translation>Profil 1</translation>
    </message>
    <message>
        <source>profile 2</source>
        <translation>Profil 2</translation>
    </message>
    <message>
        <source>profile 3</source>
        <translation>Profil 3</translation>
    </message>
    <message>
        <source>%1 must be 18 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 muss aus 18 Reihen mit je 3 Hex-Ziffern bis höchstens 3ff bestehen, nicht „%2“</translation>
    </message>
    <message>
        <source>only B-Type, 40 Lines and a match have a height</source>
        <translation>nur B-Type, 40 Lines und ein Match haben eine Höhe</translation>
    </message>
    <message>
        <source>B-Type has no level-ups</source>
        <translation>B-Type hat keine Level-ups</translation>
    </message>
    <message>
        <source>%1 must be a UTC time such as 2026-01-31T18:30:00Z, not &quot;%2&quot;</source>
        <translation>%1 muss eine UTC-Zeit wie 2026-01-31T18:30:00Z sein, nicht „%2“</translation>
    </message>
    <message>
        <source>NES</source>
        <translation>NES</translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation>Game Boy</translation>
    </message>
    <message>
        <source>DX</source>
        <translation>DX</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation>NTSC</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>A-Type</source>
        <translation>A-Type</translation>
    </message>
    <message>
        <source>B-Type</source>
        <translation>B-Type</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>%1 must be 4 hex digits, not &quot;%2&quot;</source>
        <translation>%1 muss aus 4 Hex-Ziffern bestehen, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be letters out of UDLRABsS, or -, not &quot;%2&quot;</source>
        <translation>%1 muss aus den Buchstaben UDLRABsS bestehen oder - sein, nicht „%2“</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Maxout from</source>
        <translation>Maxout ab</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>%1 can list hint, slow-motion and coach, not &quot;%2&quot;</source>
        <translation>%1 kann hint, slow-motion und coach enthalten, nicht „%2“</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;</source>
        <translation>%1 muss eine ganze Zahl von %3 bis %4 sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be from %3 to %4 in steps of %5, not &quot;%2&quot;</source>
        <translation>%1 muss ein Wert von %3 bis %4 in Schritten von %5 sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not &quot;%2&quot;</source>
        <translation>%1 muss einer der Werte %3 sein, nicht „%2“</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; for the game %2</source>
        <translation>unbekannter Schlüssel „%1“ für das Spiel %2</translation>
    </message>
    <message>
        <source>only B-Type has a height</source>
        <translation>nur B-Type hat eine Höhe</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>a second player</source>
        <translation>zweiter Spieler</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Nötige Siege</translation>
    </message>
    <message>
        <source>Opponent&apos;s height</source>
        <translation>Höhe des Gegners</translation>
    </message>
    <message>
        <source>easy computer</source>
        <translation>Computer, leicht</translation>
    </message>
    <message>
        <source>normal computer</source>
        <translation>Computer, normal</translation>
    </message>
    <message>
        <source>hard computer</source>
        <translation>Computer, schwer</translation>
    </message>
    <message>
        <source>Modelled on</source>
        <translation>Vorbild</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>%1 makes sense only in a match</source>
        <translation>%1 ist nur in einem Match sinnvoll</translation>
    </message>
    <message>
        <source>a match cannot have %1</source>
        <translation>%1 geht in einem Match nicht</translation>
    </message>
    <message>
        <source>a match needs a seed, so that both players get the same pieces</source>
        <translation>ein Match braucht einen Seed, damit beide Spieler dieselben Steine bekommen</translation>
    </message>
    <message>
        <source>%1 must be one line of at most 240 bytes of UTF-8: &quot;%2&quot;</source>
        <translation>%1 muss eine einzelne Zeile mit höchstens 240 Bytes UTF-8 sein: „%2“</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %2 needs an empty well at the start</source>
        <translation>%1 und %2 sind nicht kombinierbar: %2 braucht zu Beginn ein leeres Feld</translation>
    </message>
    <message>
        <source>LEVEL-UP IN</source>
        <translation>LEVEL-UP IN</translation>
    </message>
    <message>
        <source>skipped, because its name or its folder&apos;s is not UTF-8: rename it and import it again</source>
        <translation>übersprungen, da der Name der Datei oder ihres Ordners kein UTF-8 ist: benenne sie um und importiere sie erneut</translation>
    </message>
    <message>
        <source>this is the history itself</source>
        <translation>das ist der Verlauf selbst</translation>
    </message>
    <message>
        <source>the levels of game %1 do not come as the cartridge&apos;s do, so it is no full game</source>
        <translation>die Level von Spiel %1 steigen anders als auf dem Modul, daher ist es kein volles Spiel</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and needs 10, with 0 or . for each empty one</source>
        <translation>Reihe %1 hat %2 Zellen und braucht 10, mit 0 oder . für jede leere</translation>
    </message>
    <message>
        <source>it needs up to 20 rows of 10 cells, or else 60 hex digits, and has %1</source>
        <translation>nötig sind bis zu 20 Reihen mit 10 Zellen oder 60 Hex-Ziffern, vorhanden sind %1</translation>
    </message>
    <message>
        <source>60 hex digits must be 20 rows of 3, each at most 3ff</source>
        <translation>60 Hex-Ziffern müssen 20 Reihen zu je 3 sein, jede höchstens 3ff</translation>
    </message>
    <message>
        <source>character %1 is no cell, at &quot;%2&quot;. Write 0 or . for empty and 1, 2, 3, X or # for filled, or give 60 hex digits or a StackRabbit request</source>
        <translation>Zeichen %1 ist keine Zelle, bei „%2“. Schreibe 0 oder . für leer und 1, 2, 3, X oder # für belegt, oder gib 60 Hex-Ziffern oder eine StackRabbit-Anfrage an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: give one of IOLJTSZ, or its place among those from 0 to 6</source>
        <translation>„%1“ ist kein Stein: gib einen von IOLJTSZ an oder seine Stelle darin von 0 bis 6</translation>
    </message>
    <message>
        <source>it is far too long: a board has 200 cells</source>
        <translation>es ist viel zu lang: ein Spielfeld hat 200 Zellen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no hex digit: a seed is six out of 0-9 and A-F</source>
        <translation>„%1“ ist keine Hex-Ziffer: ein Seed hat sechs aus 0-9 und A-F</translation>
    </message>
    <message>
        <source>a seed is six hex digits, and this has %1</source>
        <translation>ein Seed hat sechs Hex-Ziffern, dieser hat %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: the letters are TJZOSLI</source>
        <translation>„%1“ ist kein Stein: die Buchstaben sind TJZOSLI</translation>
    </message>
    <message>
        <source>it holds none of the letters TJZOSLI</source>
        <translation>es enthält keinen der Buchstaben TJZOSLI</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no whole number, such as 700000 or 700,000</source>
        <translation>„%1“ ist keine ganze Zahl wie 700000 oder 700.000</translation>
    </message>
    <message>
        <source>Count every frame that could crash a console, not only the likely ones.</source>
        <translation>Jeden Frame zählen, der eine Konsole abstürzen lassen könnte, nicht nur die wahrscheinlichen.</translation>
    </message>
    <message>
        <source>Ignore taps that are faster than DAS.</source>
        <translation>Taps ignorieren, die schneller als DAS sind.</translation>
    </message>
    <message>
        <source>What happens from the cap on. Tournaments use double speed from level 39.</source>
        <translation>Was ab dem Cap passiert. In Turnieren gilt ab Level 39 doppeltes Tempo.</translation>
    </message>
    <message>
        <source>Start does nothing in play, as in tournaments that forbid pausing.</source>
        <translation>Start bewirkt im Spiel nichts, wie in Turnieren mit Pausenverbot.</translation>
    </message>
    <message>
        <source>The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to draw some. A game with a seed that you chose sets no personal best.</source>
        <translation>Dieselben Steine wie in TetrisGYM. Sechs Hex-Ziffern eintippen, einfügen oder mit Rechts auslosen. Mit selbst gewähltem Seed gibt es keinen Bestwert.</translation>
    </message>
    <message>
        <source>The score to start from; you can type it.</source>
        <translation>Der Score zu Beginn; du kannst ihn eintippen.</translation>
    </message>
    <message>
        <source>The line count to start from; you can type it.</source>
        <translation>Die Line-Zahl zu Beginn; du kannst sie eintippen.</translation>
    </message>
    <message>
        <source>The score to start with. After 1,500,000 the next choice is the game in which the level rises every ten lines.</source>
        <translation>Der Score zu Beginn. Nach 1.500.000 kommt das Spiel, in dem das Level alle zehn Lines steigt.</translation>
    </message>
    <message>
        <source>End the game there, or play on.</source>
        <translation>Das Spiel dort beenden oder weiterspielen.</translation>
    </message>
    <message>
        <source>From 0 to 9.</source>
        <translation>Von 0 bis 9.</translation>
    </message>
    <message>
        <source>Pieces fall as they do ten levels higher, for the same points.</source>
        <translation>Die Steine fallen wie zehn Level höher, bei gleichen Punkten.</translation>
    </message>
    <message>
        <source>Each profile keeps its own Power and lines. The guest&apos;s are forgotten when you quit.</source>
        <translation>Jedes Profil hat seine eigene Power und eigene Lines. Die des Gasts gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Two rows of garbage to start on for each step.</source>
        <translation>Pro Stufe zwei Reihen Garbage zu Beginn.</translation>
    </message>
    <message>
        <source>Each player chooses a start level.</source>
        <translation>Jeder Spieler wählt ein Startlevel.</translation>
    </message>
    <message>
        <source>How many rounds win the match. Each round has its own seed, which follows from the first.</source>
        <translation>Wie viele Rundensiege das Match entscheiden. Jede Runde hat ihren eigenen Seed, der aus dem ersten folgt.</translation>
    </message>
    <message>
        <source>PAL runs at 50 frames a second, with its own speeds and a faster DAS.</source>
        <translation>PAL läuft mit 50 Frames pro Sekunde, eigenen Tempostufen und schnellerem DAS.</translation>
    </message>
    <message>
        <source>Any level from 0 to 255; you can type it. On 0-9, hold A with Start for ten more.</source>
        <translation>Jedes Level von 0 bis 255; du kannst es eintippen. Bei 0-9 gibt A mit Start zehn mehr.</translation>
    </message>
    <message>
        <source>How much garbage to start on. The cartridge stops at 5.</source>
        <translation>Wie viel Garbage zu Beginn liegt. Das Modul geht nur bis 5.</translation>
    </message>
    <message>
        <source>The clock starts with your first game. A game under way at the end may finish.</source>
        <translation>Die Zeit läuft ab deinem ersten Spiel. Ein laufendes Spiel darfst du am Ende fertig spielen.</translation>
    </message>
    <message>
        <source>The score that counts as a maxout. Some events use 1,300,000.</source>
        <translation>Der Score, der als Maxout zählt. Manche Turniere nehmen 1.300.000.</translation>
    </message>
    <message>
        <source>Slow motion. Such a game is marked, and sets no personal best.</source>
        <translation>Zeitlupe. So ein Spiel wird gekennzeichnet und zählt nicht für Bestwerte.</translation>
    </message>
    <message>
        <source>The better move leaves room for the next piece to appear.</source>
        <translation>Der bessere Zug lässt dem nächsten Stein Platz zum Erscheinen.</translation>
    </message>
    <message>
        <source>The better move scores a Tetris.</source>
        <translation>Der bessere Zug bringt ein Tetris.</translation>
    </message>
    <message>
        <source>The better move burns less, and saves the lines for a Tetris.</source>
        <translation>Der bessere Zug burnt weniger und spart die Lines für ein Tetris.</translation>
    </message>
    <message>
        <source>The better move keeps DAS charged for the next piece.</source>
        <translation>Der bessere Zug hält DAS für den nächsten Stein geladen.</translation>
    </message>
    <message>
        <source>The better move lets the next piece in without a burn or a hole.</source>
        <translation>Der bessere Zug nimmt den nächsten Stein ohne Burn und Loch auf.</translation>
    </message>
    <message>
        <source>The better move leaves more room to get pieces to the left.</source>
        <translation>Der bessere Zug lässt mehr Platz, um Steine nach links zu bringen.</translation>
    </message>
    <message>
        <source>it comes from a list of scores, and has no replay</source>
        <translation>es stammt aus einer Score-Liste und hat kein Replay</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date, such as 2026-01-31</source>
        <translation>&quot;%1&quot; ist kein Datum wie 2026-01-31</translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation>es gibt mehr als %1 Spalten</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the list is too long: the limit is %1 games</source>
        <translation>die Liste ist zu lang: Die Grenze liegt bei %1 Spielen</translation>
    </message>
    <message>
        <source>the JSON cannot be read: %1</source>
        <translation>das JSON ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Tetrises needed</source>
        <translation>Nötige Tetrisse</translation>
    </message>
    <message>
        <source>You start this many Tetrises short of a maxout. With eight, there is one line to spare.</source>
        <translation>So viele Tetrisse fehlen dir am Anfang zum Maxout. Bei acht bleibt eine Line übrig.</translation>
    </message>
    <message>
        <source>Lines allowed</source>
        <translation>Erlaubte Lines</translation>
    </message>
    <message>
        <source>Uncover every hole within this many lines.</source>
        <translation>Lege innerhalb so vieler Lines jedes Loch frei.</translation>
    </message>
    <message>
        <source>digging needs a stack with holes</source>
        <translation>zum Graben braucht es einen Stack mit Löchern</translation>
    </message>
    <message>
        <source>HOLES</source>
        <translation>LÖCHER</translation>
    </message>
    <message>
        <source>LINES LEFT</source>
        <translation>LINES ÜBRIG</translation>
    </message>
    <message>
        <source>Lines on 29</source>
        <translation>Lines auf 29</translation>
    </message>
    <message>
        <source>How many lines past 230 count as surviving.</source>
        <translation>Wie viele Lines nach 230 als überlebt gelten.</translation>
    </message>
    <message>
        <source>The score to reach by 230 lines.</source>
        <translation>Der Score, der bis 230 Lines erreicht werden soll.</translation>
    </message>
    <message>
        <source>Start on an empty board, on a stack that you really had at this point of a game, on one that the coach makes up, or on a mess that you made.</source>
        <translation>Beginne auf leerem Feld, auf einem Stack, den du an dieser Stelle wirklich hattest, auf einem vom Coach erfundenen oder auf einem eigenen Chaos.</translation>
    </message>
    <message>
        <source>messes from your games</source>
        <translation>Chaos aus deinen Spielen</translation>
    </message>
    <message>
        <source>Tap Course</source>
        <translation>Tap-Kurs</translation>
    </message>
    <message>
        <source>Tap or roll forty long bars over a tower that rises as you succeed, and learn how high you can stack.</source>
        <translation>Tappe oder rolle vierzig lange Balken über einen Turm, der mit deinem Erfolg wächst, und erfahre, wie hoch du stapeln kannst.</translation>
    </message>
    <message>
        <source>First tower</source>
        <translation>Erster Turm</translation>
    </message>
    <message>
        <source>How many rows high each tower is at the start.</source>
        <translation>Wie viele Reihen hoch jeder Turm am Anfang ist.</translation>
    </message>
    <message>
        <source>every move in turn</source>
        <translation>alle Züge reihum</translation>
    </message>
    <message>
        <source>%1 taps left</source>
        <translation>%1 Taps links</translation>
    </message>
    <message>
        <source>%1 taps right</source>
        <translation>%1 Taps rechts</translation>
    </message>
    <message>
        <source>TOWER</source>
        <translation>TURM</translation>
    </message>
    <message>
        <source>BARS LEFT</source>
        <translation>BALKEN</translation>
    </message>
    <message>
        <source>this drill needs A-Type</source>
        <translation>dieser Drill braucht A-Type</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each has its own start and aim</source>
        <translation>%1 und %2 lassen sich nicht kombinieren: Beide haben einen eigenen Anfang und ein eigenes Ziel</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>What your result is. Choose as your event does.</source>
        <translation>Was dein Ergebnis ist. Wähle wie dein Turnier.</translation>
    </message>
    <message>
        <source>maxouts and a kicker</source>
        <translation>Maxouts und Kicker</translation>
    </message>
    <message>
        <source>mean of the best games</source>
        <translation>Mittel der besten Spiele</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>bester Score</translation>
    </message>
    <message>
        <source>points by score</source>
        <translation>Punkte nach Score</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>Gewertete Spiele</translation>
    </message>
    <message>
        <source>The mean is of this many. One that you lack counts as 0.</source>
        <translation>Das Mittel gilt für so viele. Ein fehlendes zählt 0.</translation>
    </message>
    <message>
        <source>Points for that</source>
        <translation>Punkte dafür</translation>
    </message>
    <message>
        <source>What a game earns by reaching the score above.</source>
        <translation>Was ein Spiel bringt, das den Score oben erreicht.</translation>
    </message>
    <message>
        <source>One more each</source>
        <translation>Einer mehr je</translation>
    </message>
    <message>
        <source>A game earns another point for each such step beyond it.</source>
        <translation>Für jeden solchen Schritt darüber gibt es einen weiteren Punkt.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Once, between two games, Select stops the clock for up to this long.</source>
        <translation>Einmal, zwischen zwei Spielen, hält Select die Uhr höchstens so lange an.</translation>
    </message>
    <message>
        <source>a step cannot be a match, a qualifier or a spot in a game</source>
        <translation>ein Schritt kann kein Match, kein Qualifier und keine Stelle aus einem Spiel sein</translation>
    </message>
    <message>
        <source>the name must be at most %1 bytes of UTF-8</source>
        <translation>der Name darf höchstens %1 Bytes UTF-8 haben</translation>
    </message>
    <message>
        <source>expected a line that begins &quot;step:&quot;, not &quot;%1&quot;</source>
        <translation>erwartet wurde eine Zeile, die mit &quot;step:&quot; beginnt, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the routine has no step</source>
        <translation>die Routine hat keinen Schritt</translation>
    </message>
    <message>
        <source>not a routine that this version can read: those begin &quot;rightwell-routine 1&quot;</source>
        <translation>keine Routine, die diese Version lesen kann: Solche beginnen mit &quot;rightwell-routine 1&quot;</translation>
    </message>
    <message>
        <source>a routine has at most %1 steps</source>
        <translation>eine Routine hat höchstens %1 Schritte</translation>
    </message>
    <message>
        <source>the routine is too large: the limit is %1 bytes</source>
        <translation>die Routine ist zu groß: Die Grenze liegt bei %1 Bytes</translation>
    </message>
    <message>
        <source>this game is no match, and has no rounds</source>
        <translation>dieses Spiel ist kein Match und hat keine Runden</translation>
    </message>
    <message>
        <source>Points behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>How far ahead your rival was on topping out.</source>
        <translation>Wie weit dein Gegner bei seinem Top-out vorn lag.</translation>
    </message>
    <message>
        <source>From line</source>
        <translation>Ab Line</translation>
    </message>
    <message>
        <source>Where you take up the chase. Level 19 begins at 130 lines, and level 29 at 230.</source>
        <translation>Wo du die Jagd aufnimmst. Level 19 beginnt bei 130 Lines, Level 29 bei 230.</translation>
    </message>
    <message>
        <source>BEHIND BY</source>
        <translation>RÜCKSTAND</translation>
    </message>
    <message>
        <source>TETRISES TO GO</source>
        <translation>NOCH TETRISSE</translation>
    </message>
    <message>
        <source>a friend over a link</source>
        <translation>ein Freund im Netzwerk</translation>
    </message>
    <message>
        <source>the computer</source>
        <translation>der Computer</translation>
    </message>
    <message>
        <source>a computer like you</source>
        <translation>ein Computer wie du</translation>
    </message>
    <message>
        <source>Typical score</source>
        <translation>Typische Punktzahl</translation>
    </message>
    <message>
        <source>Opponent&apos;s level</source>
        <translation>Level des Gegners</translation>
    </message>
    <message>
        <source>the name must have from 1 to %1 bytes</source>
        <translation>der Name muss 1 bis %1 Bytes haben</translation>
    </message>
    <message>
        <source>a profile has one name and one power, not &quot;%1&quot;</source>
        <translation>ein Profil hat ein name und ein power, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 bytes</source>
        <translation>die Datei ist zu groß: die Grenze liegt bei %1 Bytes</translation>
    </message>
    <message>
        <source>not a profile that this version can read: those begin &quot;rightwell-profile 1&quot;</source>
        <translation>kein Profil, das diese Version lesen kann: solche beginnen mit &quot;rightwell-profile 1&quot;</translation>
    </message>
    <message>
        <source>a profile needs a name and a power</source>
        <translation>ein Profil braucht name und power</translation>
    </message>
    <message>
        <source>a line with garbage lasts one frame</source>
        <translation>eine Zeile mit Garbage dauert einen Frame</translation>
    </message>
    <message>
        <source>the text is not UTF-8. It may be in an older encoding, or in UTF-16 without a byte-order mark. Save it as UTF-8</source>
        <translation>der Text ist kein UTF-8. Er kann eine ältere Kodierung haben oder UTF-16 ohne Byte-Order-Mark sein. Speichere ihn als UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and its bytes do not say what it is. Save the list as &quot;CSV UTF-8&quot;, import its .xlsx or .ods file, or copy its cells and paste them into History</source>
        <translation>der Text ist kein UTF-8, und seine Bytes verraten die Kodierung nicht. Speichere die Liste als „CSV UTF-8“, importiere ihre .xlsx- oder .ods-Datei oder kopiere ihre Zellen und füge sie im Verlauf ein</translation>
    </message>
    <message>
        <source>the stack of game %1 cannot be seen, so it is no full game</source>
        <translation>der Stapel von Spiel %1 ist nicht zu sehen, daher ist es kein volles Spiel</translation>
    </message>
    <message>
        <source>the day and the month cannot be told apart in &quot;%1&quot;, and the other dates do not settle it</source>
        <translation>in „%1“ lassen sich Tag und Monat nicht unterscheiden, und die anderen Daten klären es nicht</translation>
    </message>
    <message>
        <source>it has no score</source>
        <translation>sie hat keine Punktzahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no score</source>
        <translation>„%1“ ist keine Punktzahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Rightwell&apos;s games</source>
        <translation>„%1“ gehört nicht zu den Spielen von Rightwell</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the other dates</source>
        <translation>„%1“ hat Tag und Monat in anderer Reihenfolge als die übrigen Daten</translation>
    </message>
    <message>
        <source>there is no date, so the one above is taken</source>
        <translation>es steht kein Datum da, daher gilt das darüber</translation>
    </message>
    <message>
        <source>there is no date, so the day of the file or the paste is taken: %1</source>
        <translation>es steht kein Datum da, daher gilt der Tag der Datei oder des Einfügens: %1</translation>
    </message>
    <message>
        <source>the list has the games of several players, such as &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>die Liste enthält Spiele mehrerer Spieler, etwa „%1“ und „%2“</translation>
    </message>
    <message>
        <source>it is a game of &quot;%1&quot;</source>
        <translation>es ist ein Spiel von „%1“</translation>
    </message>
    <message>
        <source>it sums up other rows, and is no game</source>
        <translation>sie fasst andere Zeilen zusammen und ist kein Spiel</translation>
    </message>
    <message>
        <source>%1 seems to be one number, and needs quotation marks</source>
        <translation>%1 scheint eine einzige Zahl zu sein und braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count of lines</source>
        <translation>„%1“ ist keine Anzahl von Lines</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level</source>
        <translation>„%1“ ist kein Level</translation>
    </message>
    <message>
        <source>there is no start level, so %1 is taken</source>
        <translation>es steht kein Startlevel da, daher gilt %1</translation>
    </message>
    <message>
        <source>the score does not quite fit its lines, but it is a rounded one and is kept</source>
        <translation>die Punktzahl passt nicht ganz zu den Lines, ist aber gerundet und bleibt</translation>
    </message>
    <message>
        <source>a game from level %1 with a line count of %2 cannot score %3</source>
        <translation>ein Spiel ab Level %1 mit der Line-Zahl %2 kann nicht %3 Punkte bringen</translation>
    </message>
    <message>
        <source>what stands under &quot;%1&quot; is no number, and is not stored</source>
        <translation>was unter „%1“ steht, ist keine Zahl und wird nicht gespeichert</translation>
    </message>
    <message>
        <source>the levels do not fit starts, so they are taken for the levels that the games reached</source>
        <translation>die Level passen nicht zu Startleveln, daher gelten sie als die erreichten Level</translation>
    </message>
    <message>
        <source>not a replay, a recording or a list with a column headed &quot;Score&quot;</source>
        <translation>weder ein Replay noch eine Aufnahme noch eine Liste mit einer Spalte „Score“</translation>
    </message>
    <message>
        <source>the list has no game in it</source>
        <translation>die Liste enthält kein Spiel</translation>
    </message>
    <message>
        <source>there are more than %1 tables</source>
        <translation>es sind mehr als %1 Tabellen</translation>
    </message>
    <message>
        <source>this is Excel&apos;s old .xls format, or a workbook with a password. Save it as .xlsx or .ods, with no password</source>
        <translation>das ist Excels altes .xls-Format oder eine Mappe mit Passwort. Speichere sie ohne Passwort als .xlsx oder .ods</translation>
    </message>
    <message>
        <source>this zip file is no .xlsx or .ods spreadsheet. If it holds games, unpack it and import its folder</source>
        <translation>diese Zip-Datei ist keine .xlsx- oder .ods-Tabelle. Falls sie Spiele enthält, entpacke sie und importiere den Ordner</translation>
    </message>
    <message>
        <source>the spreadsheet is damaged, or has a password: %1</source>
        <translation>die Tabelle ist beschädigt oder hat ein Passwort: %1</translation>
    </message>
    <message>
        <source>How many lines past the transition count as surviving it.</source>
        <translation>Wie viele Lines nach der Transition als überlebt gelten.</translation>
    </message>
    <message>
        <source>not a replay, nor a NestrisChamps recording with a game in it</source>
        <translation>weder ein Replay noch eine NestrisChamps-Aufnahme mit einem Spiel darin</translation>
    </message>
    <message>
        <source>the notes in this file cannot be read</source>
        <translation>die Notizen in dieser Datei sind nicht lesbar</translation>
    </message>
    <message>
        <source>Against your rival</source>
        <translation>Zum Gegner</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Your rival has topped out, and you are behind. Pass that score before you top out too.</source>
        <translation>Dein Gegner ist ausgeschieden, und du liegst zurück. Überhole ihn vor deinem eigenen Top-out.</translation>
    </message>
    <message>
        <source>Chased it down</source>
        <translation>Eingeholt</translation>
    </message>
    <message>
        <source>Short of a maxout</source>
        <translation>Fehlt zum Maxout</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Endspurt</translation>
    </message>
    <message>
        <source>The last thirty lines, with a maxout just within reach.</source>
        <translation>Die letzten dreißig Lines, mit einem Maxout knapp in Reichweite.</translation>
    </message>
    <message>
        <source>Closed it out</source>
        <translation>Ins Ziel gebracht</translation>
    </message>
    <message>
        <source>Holes left</source>
        <translation>Löcher übrig</translation>
    </message>
    <message>
        <source>Dig out</source>
        <translation>Freigraben</translation>
    </message>
    <message>
        <source>A mess that you really made. Uncover all of its holes.</source>
        <translation>Ein Chaos, das du wirklich gebaut hast. Lege alle Löcher frei.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Freigegraben</translation>
    </message>
    <message>
        <source>Out of lines</source>
        <translation>Keine Lines mehr</translation>
    </message>
    <message>
        <source>Holes remain</source>
        <translation>Es bleiben Löcher</translation>
    </message>
    <message>
        <source>Into level 29</source>
        <translation>In Level 29</translation>
    </message>
    <message>
        <source>The ten lines before level 29: bring the stack down in time, and live on.</source>
        <translation>Die zehn Lines vor Level 29: den Stack rechtzeitig senken und weiterleben.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>The ten lines before the speed changes, and the lines after it, over and over.</source>
        <translation>Die zehn Lines vor dem Tempowechsel und die Lines danach, immer wieder.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Your best game plays beside you, on the same pieces. To race any other game, open it from History.</source>
        <translation>Dein bestes Spiel läuft neben dir, mit denselben Steinen. Für jedes andere Spiel öffne es im Verlauf.</translation>
    </message>
    <message>
        <source>The turning points of your latest games, and your first errors on healthy boards. Each comes back until you have played it well on several days.</source>
        <translation>Die Wendepunkte deiner letzten Spiele und deine ersten Fehler auf gesunden Feldern. Jede Stellung kommt wieder, bis du sie an mehreren Tagen gut gespielt hast.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>A race to 30 lines, in which Doubles and better send garbage.</source>
        <translation>Ein Rennen bis 30 Lines, bei dem jeder Clear ab einem Double Garbage schickt.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zwei Spieler</translation>
    </message>
    <message>
        <source>NES match</source>
        <translation>NES-Match</translation>
    </message>
    <message>
        <source>As tournaments play it: the same pieces, no garbage, and the higher score wins.</source>
        <translation>Wie im Turnier: gleiche Steine, kein Garbage, und der höhere Score gewinnt.</translation>
    </message>
    <message>
        <source>Game Boy match</source>
        <translation>Game-Boy-Match</translation>
    </message>
    <message>
        <source>DX match</source>
        <translation>DX-Match</translation>
    </message>
    <message>
        <source>Link match</source>
        <translation>Netzwerk-Match</translation>
    </message>
    <message>
        <source>VS. COM</source>
        <translation>VS. COM</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>An NES match against a rival who slips, and tops out, as people do.</source>
        <translation>Ein NES-Match gegen einen Gegner, der patzt und ausscheidet wie ein Mensch.</translation>
    </message>
    <message>
        <source>Race the computer, and bury it.</source>
        <translation>Tritt gegen den Computer an und schütte ihn zu.</translation>
    </message>
    <message>
        <source>The ten lines before the Game Boy&apos;s top speed, and the lines after it.</source>
        <translation>Die zehn Lines vor dem Höchsttempo des Game Boy und die Lines danach.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Qualifier</translation>
    </message>
    <message>
        <source>As good a result as the clock allows, with the cartridge&apos;s waits and no retry.</source>
        <translation>Das beste Ergebnis, das die Uhr zulässt, mit den Wartezeiten des Moduls und ohne Neustart.</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage.</source>
        <translation>Baue 25 Lines ab, mit Garbage im Feld.</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage. Level 9 brings out the band.</source>
        <translation>Baue 25 Lines ab, mit Garbage im Feld. Für Level 9 spielt die Band auf.</translation>
    </message>
    <message>
        <source>The best score in three minutes.</source>
        <translation>Der beste Score in drei Minuten.</translation>
    </message>
    <message>
        <source>Forty lines against the clock.</source>
        <translation>Vierzig Lines gegen die Uhr.</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Eigene Stellung</translation>
    </message>
    <message>
        <source>Play until you top out.</source>
        <translation>Spiele bis zum Top-out.</translation>
    </message>
    <message>
        <source>The Game Boy&apos;s endless game, frame for frame.</source>
        <translation>Das Endlosspiel des Game Boy, Frame für Frame.</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Championship</translation>
    </message>
    <message>
        <source>A tournament game: a seed, and double speed from level 39.</source>
        <translation>Ein Turnierspiel: mit Seed und doppeltem Tempo ab Level 39.</translation>
    </message>
    <message>
        <source>From a level or a line count on, the game gets harder, or ends.</source>
        <translation>Ab einem Level oder einer Line-Zahl wird das Spiel schwerer oder endet.</translation>
    </message>
    <message>
        <source>Taps faster than DAS are ignored, as in DAS tournaments.</source>
        <translation>Taps, die schneller als DAS sind, werden ignoriert, wie in DAS-Turnieren.</translation>
    </message>
    <message>
        <source>A full game, with your lead over a target score shown on every piece.</source>
        <translation>Ein ganzes Spiel, bei dem du mit jedem Stein deinen Vorsprung auf einen Ziel-Score siehst.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>The cartridge&apos;s game, from any level.</source>
        <translation>Das Spiel des Moduls, ab jedem Level.</translation>
    </message>
    <message>
        <source>Logged score</source>
        <translation>Notierter Score</translation>
    </message>
    <message>
        <source>Typed best</source>
        <translation>Eingetippte Bestleistung</translation>
    </message>
    <message>
        <source>Console game</source>
        <translation>Konsolenspiel</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, not &quot;%1&quot;</source>
        <translation>„Schlüssel: Wert“ erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>Half of its games from its level end above this score, and half below.</source>
        <translation>Die Hälfte seiner Spiele ab seinem Level endet über dieser Punktzahl, die Hälfte darunter.</translation>
    </message>
    <message>
        <source>Stopping short</source>
        <translation>Zu kurze Züge</translation>
    </message>
    <message>
        <source>Keep the way to each wall low, and move before you turn.</source>
        <translation>Halte den Weg zu jeder Wand niedrig, und bewege den Stein vor dem Drehen.</translation>
    </message>
    <message>
        <source>Going too far</source>
        <translation>Zu weit gehen</translation>
    </message>
    <message>
        <source>Count the columns while the piece is still in the next box.</source>
        <translation>Zähle die Spalten, solange der Stein noch in der Vorschau ist.</translation>
    </message>
    <message>
        <source>Wrong turns</source>
        <translation>Falsche Drehungen</translation>
    </message>
    <message>
        <source>Choose the turn while the piece is in the next box, and turn at the top.</source>
        <translation>Wähle die Drehung schon in der Vorschau, und drehe ganz oben.</translation>
    </message>
    <message>
        <source>Starting late</source>
        <translation>Später Beginn</translation>
    </message>
    <message>
        <source>Decide before the piece appears, and set off at once.</source>
        <translation>Entscheide, bevor der Stein erscheint, und starte sofort.</translation>
    </message>
    <message>
        <source>Losing DAS</source>
        <translation>DAS-Verlust</translation>
    </message>
    <message>
        <source>After a tap, press against a wall or the stack to charge DAS again.</source>
        <translation>Drücke nach einem Tap gegen Wand oder Stack, um DAS neu zu laden.</translation>
    </message>
    <message>
        <source>Missing tucks and spins</source>
        <translation>Verpasste Tucks und Spins</translation>
    </message>
    <message>
        <source>Press just as the piece comes level with the gap, or choose a plain place.</source>
        <translation>Drücke genau auf Höhe der Lücke, oder wähle einen einfachen Platz.</translation>
    </message>
    <message>
        <source>Making holes</source>
        <translation>Löcher bauen</translation>
    </message>
    <message>
        <source>Look for a place where the whole piece rests on the stack, even if it burns a line.</source>
        <translation>Suche einen Platz, wo der ganze Stein aufliegt, auch wenn er eine Line burnt.</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Löcher zubauen</translation>
    </message>
    <message>
        <source>Put nothing over a hole, and fill a gap from the side while you can.</source>
        <translation>Lege nichts über ein Loch, und fülle Lücken von der Seite, solange es geht.</translation>
    </message>
    <message>
        <source>Covering the well</source>
        <translation>Den Schacht zudecken</translation>
    </message>
    <message>
        <source>Put a piece over the well only if its row clears at once.</source>
        <translation>Lege einen Stein nur über den Schacht, wenn die Reihe sofort verschwindet.</translation>
    </message>
    <message>
        <source>Not digging</source>
        <translation>Nicht graben</translation>
    </message>
    <message>
        <source>With the well or a hole covered, clear the rows on top before you build on.</source>
        <translation>Ist der Schacht oder ein Loch zu, räume erst die Reihen darüber.</translation>
    </message>
    <message>
        <source>Burning for no need</source>
        <translation>Unnötige Burns</translation>
    </message>
    <message>
        <source>On a low, clean stack, build on and wait for the long bar.</source>
        <translation>Baue auf einem niedrigen, sauberen Stack weiter und warte auf die Longbar.</translation>
    </message>
    <message>
        <source>Putting off a burn</source>
        <translation>Aufgeschobene Burns</translation>
    </message>
    <message>
        <source>On a high stack, take a clear when it comes.</source>
        <translation>Nimm auf einem hohen Stack jede Line, die sich bietet.</translation>
    </message>
    <message>
        <source>Losing the way to the left</source>
        <translation>Den Weg nach links verlieren</translation>
    </message>
    <message>
        <source>Fill the left first, while pieces can still get there.</source>
        <translation>Fülle zuerst links, solange die Steine noch hinkommen.</translation>
    </message>
    <message>
        <source>Building the middle too high</source>
        <translation>Die Mitte zu hoch bauen</translation>
    </message>
    <message>
        <source>Keep the middle no higher than the left, since every piece has to pass it.</source>
        <translation>Halte die Mitte nicht höher als links, denn jeder Stein muss vorbei.</translation>
    </message>
    <message>
        <source>Leaving no place for the next piece</source>
        <translation>Kein Platz für den nächsten Stein</translation>
    </message>
    <message>
        <source>Look at the next box, and keep a place for that piece.</source>
        <translation>Schau in die Vorschau, und lass Platz für diesen Stein.</translation>
    </message>
    <message>
        <source>Needing a long bar twice</source>
        <translation>Zweimal eine Longbar brauchen</translation>
    </message>
    <message>
        <source>Fill a narrow gap while it is two deep. At three, only a long bar fits.</source>
        <translation>Fülle eine schmale Lücke, solange sie zwei tief ist. Ab drei passt nur die Longbar.</translation>
    </message>
    <message>
        <source>Not getting ready</source>
        <translation>Nicht bereit werden</translation>
    </message>
    <message>
        <source>Fill the four lowest rows first, so that any long bar scores.</source>
        <translation>Fülle zuerst die vier untersten Reihen, damit jede Longbar punktet.</translation>
    </message>
    <message>
        <source>Stacking unevenly</source>
        <translation>Uneben stapeln</translation>
    </message>
    <message>
        <source>Keep steps one row high, with a flat spot for the square.</source>
        <translation>Halte Stufen eine Reihe hoch, mit einer flachen Stelle für das Quadrat.</translation>
    </message>
    <message>
        <source>The better move keeps the well open, so the next long bar can score.</source>
        <translation>Der bessere Zug hält den Schacht offen, sodass die nächste Longbar punkten kann.</translation>
    </message>
    <message>
        <source>The better move burns to open the well, so that long bars can score again.</source>
        <translation>Der bessere Zug öffnet mit einem Burn den Schacht, damit Longbars wieder punkten.</translation>
    </message>
    <message>
        <source>The better move fills the gap under the overhang, so that its row can clear.</source>
        <translation>Der bessere Zug füllt die Lücke unter dem Überhang, damit ihre Reihe verschwinden kann.</translation>
    </message>
    <message>
        <source>The better move burns to uncover a hole, so that its row can be filled.</source>
        <translation>Der bessere Zug legt mit einem Burn ein Loch frei, damit sich seine Reihe füllen lässt.</translation>
    </message>
    <message>
        <source>The better move keeps the left wall within reach, so no piece hangs on the way.</source>
        <translation>Der bessere Zug hält die linke Wand erreichbar, sodass kein Stein hängen bleibt.</translation>
    </message>
    <message>
        <source>The better move keeps the right wall within reach, so no piece hangs on the way.</source>
        <translation>Der bessere Zug hält die rechte Wand erreichbar, sodass kein Stein hängen bleibt.</translation>
    </message>
    <message>
        <source>The better move burns to bring the stack down, which gives each piece more time.</source>
        <translation>Der bessere Zug senkt den Stack mit einem Burn, was jedem Stein mehr Zeit gibt.</translation>
    </message>
    <message>
        <source>The better move leaves you ready, so the next long bar is a Tetris.</source>
        <translation>Nach dem besseren Zug bist du bereit, und die nächste Longbar ist ein Tetris.</translation>
    </message>
    <message>
        <source>The better move keeps the stack lower, which gives each piece more time.</source>
        <translation>Der bessere Zug hält den Stack niedriger, was jedem Stein mehr Zeit gibt.</translation>
    </message>
    <message>
        <source>The better move leaves a surface on which later pieces need fewer burns and holes.</source>
        <translation>Nach dem besseren Zug brauchen spätere Steine weniger Burns und Löcher.</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Meine Fehler lösen</translation>
    </message>
    <message>
        <source>the line count of game %1 jumps, or part of it could not be made out, so the game is kept out of bests</source>
        <translation>die Line-Zahl von Spiel %1 springt, oder ein Teil war nicht zu erkennen, deshalb zählt es nicht für Bestwerte</translation>
    </message>
    <message>
        <source>no well of NES Tetris can be seen in this video. It has to show one player&apos;s screen, as a capture card gives it; a tournament&apos;s layout or a filmed television cannot be read</source>
        <translation>in diesem Video ist kein Spielfeld von NES-Tetris zu sehen. Es muss den Bildschirm eines Spielers zeigen, wie ihn eine Capture-Karte liefert; ein Turnier-Layout oder ein abgefilmter Fernseher lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>video cannot be read, since FFmpeg&apos;s libraries or Rightwell&apos;s video library are not installed</source>
        <translation>Video lässt sich nicht lesen, da die Bibliotheken von FFmpeg oder Rightwells Videobibliothek nicht installiert sind</translation>
    </message>
    <message>
        <source>the video cannot be opened: %1</source>
        <translation>das Video lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>the video is damaged: %1</source>
        <translation>das Video ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it holds no video</source>
        <translation>die Datei enthält kein Video</translation>
    </message>
    <message>
        <source>video of the kind %1 cannot be read. Record it as H.264 with 8 bits a colour</source>
        <translation>Video der Art %1 lässt sich nicht lesen. Nimm es als H.264 mit 8 Bit je Farbe auf</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 pixels a side</source>
        <translation>das Bild überschreitet die Grenze von %1 Pixeln je Seite</translation>
    </message>
    <message>
        <source>the video was not read to its end</source>
        <translation>das Video wurde nicht bis zum Ende gelesen</translation>
    </message>
    <message>
        <source>the video shows the well, but no game being played</source>
        <translation>das Video zeigt das Spielfeld, aber kein laufendes Spiel</translation>
    </message>
    <message>
        <source>the video is cut off or damaged after %1 seconds; the games until then were read</source>
        <translation>das Video ist nach %1 Sekunden abgeschnitten oder beschädigt; die Spiele bis dahin wurden gelesen</translation>
    </message>
    <message>
        <source>part of game %1 could not be made out, so the game is kept out of bests</source>
        <translation>ein Teil von Spiel %1 war nicht zu erkennen, deshalb zählt es nicht für Bestwerte</translation>
    </message>
    <message>
        <source>the course has a lesson with the id &quot;%1&quot;: give this one another</source>
        <translation>der Kurs hat eine Lektion mit der id &quot;%1&quot;: Gib dieser eine andere</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Abstürze</translation>
    </message>
    <message>
        <source>as the cartridge: lag, stall and crash</source>
        <translation>wie das Modul: Ruckeln, Stocken und Absturz</translation>
    </message>
    <message>
        <source>crash-strict is for TetrisGYM&apos;s estimate, not for the cartridge&apos;s rule</source>
        <translation>crash-strict gilt für TetrisGYMs Schätzung, nicht für die Regel des Moduls</translation>
    </message>
    <message>
        <source>the cartridge&apos;s lag and crashes are known only for NTSC A-Type</source>
        <translation>Ruckeln und Abstürze des Moduls sind nur für NTSC A-Type bekannt</translation>
    </message>
    <message>
        <source>STALLED</source>
        <translation>STOCKT</translation>
    </message>
    <message>
        <source>press A</source>
        <translation>drücke A</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Ab Level</translation>
    </message>
    <message>
        <source>The level to start on; you can type it. The first crash is on the way into 155.</source>
        <translation>Das Level, auf dem du beginnst; du kannst es eintippen. Der erste Absturz liegt auf dem Weg in 155.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 has the cartridge&apos;s crashes already</source>
        <translation>%1 und %2 lassen sich nicht kombinieren: %1 hat die Abstürze des Moduls schon</translation>
    </message>
    <message>
        <source>Furthest level</source>
        <translation>Höchstes Level</translation>
    </message>
    <message>
        <source>Road to rebirth</source>
        <translation>Weg zum Rebirth</translation>
    </message>
    <message>
        <source>The cartridge&apos;s true end: dodge the clears that crash it, until the level comes round to 0 again.</source>
        <translation>Das wahre Ende des Moduls: Meide die Reihen, die es abstürzen lassen, bis das Level wieder bei 0 ankommt.</translation>
    </message>
    <message>
        <source>Rebirth!</source>
        <translation>Rebirth!</translation>
    </message>
    <message>
        <source>DODGED</source>
        <translation>GEMIEDEN</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not slide under. Press sideways as it lands, and let go of Down first.</source>
        <translation>Er kam an der richtigen Stelle herunter, glitt aber nicht darunter. Drücke beim Landen zur Seite und lass vorher Unten los.</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not turn in. Turn as it lands, and try the other button if that one does nothing.</source>
        <translation>Er kam an der richtigen Stelle herunter, drehte sich aber nicht hinein. Drehe beim Landen und nimm die andere Taste, wenn diese nichts tut.</translation>
    </message>
    <message>
        <source>It is in the right columns, but on top of the stack. It has to get in from the side.</source>
        <translation>Er ist in den richtigen Spalten, aber oben auf dem Stapel. Er muss von der Seite hinein.</translation>
    </message>
    <message>
        <source>It got there, but with %1 turns. One press of the other turn button does it.</source>
        <translation>Er kam an, aber mit %1 Drehungen. Ein Druck auf die andere Drehtaste genügt.</translation>
    </message>
    <message>
        <source>It got there, but a new press emptied the charge. Hold the direction during the count.</source>
        <translation>Er kam an, aber ein neuer Druck hat die Ladung geleert. Halte die Richtung schon beim Zählen.</translation>
    </message>
    <message>
        <source>It got there, but with a charge of %1, where the next piece needs %2. Press against the stack before it lands.</source>
        <translation>Er kam an, aber mit einer Ladung von %1, wo der nächste Stein %2 braucht. Drücke vor dem Landen gegen den Stapel.</translation>
    </message>
    <message>
        <source>not a lesson that this version can read: those begin &quot;rightwell-lesson 1&quot;</source>
        <translation>keine Lektion, die diese Version lesen kann: Solche beginnen mit &quot;rightwell-lesson 1&quot;</translation>
    </message>
    <message>
        <source>a lesson needs an id, a name, an idea, one example, and at least one position each for practice and test</source>
        <translation>eine Lektion braucht id, name, idea, ein example und je mindestens eine Stellung für practice und test</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1 kann nicht &quot;%2&quot; sein</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 bytes</source>
        <translation>%1 muss 1 bis %2 Bytes haben</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;</source>
        <translation>es gibt keine Zahl namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a lesson has no key &quot;%1&quot;</source>
        <translation>eine Lektion hat keinen Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a position begins with its piece and the next one, such as &quot;T J&quot;, not &quot;%1&quot;</source>
        <translation>eine Stellung beginnt mit ihrem Stein und dem nächsten, etwa &quot;T J&quot;, nicht mit &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a lesson has at most %1 positions</source>
        <translation>eine Lektion hat höchstens %1 Stellungen</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, or one of up to 20 rows of a position, each ten of . X and * and not all X; not &quot;%1&quot;</source>
        <translation>erwartet wurde &quot;Schlüssel: Wert&quot; oder eine von bis zu 20 Reihen einer Stellung, aus je zehn von . X und * und nicht nur X; nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>four * must mark a place where this position&apos;s piece can come to rest</source>
        <translation>vier * müssen einen Platz markieren, an dem der Stein dieser Stellung liegen bleiben kann</translation>
    </message>
    <message>
        <source>the piece cannot get to its place on this level, or not with these buttons</source>
        <translation>der Stein kommt auf diesem Level nicht an seinen Platz, oder nicht mit diesen Tasten</translation>
    </message>
    <message>
        <source>the lesson is too large: the limit is %1 bytes</source>
        <translation>die Lektion ist zu groß: Die Grenze ist %1 Bytes</translation>
    </message>
    <message>
        <source>a puzzle is a board, a level, a line count and two pieces, with | after each</source>
        <translation>eine Aufgabe besteht aus Spielfeld, Level, Line-Zahl und zwei Steinen, mit | nach jedem</translation>
    </message>
    <message>
        <source>the piece has no room on this board</source>
        <translation>der Stein hat auf diesem Spielfeld keinen Platz</translation>
    </message>
    <message>
        <source>a step is 1 to %1 minutes, perhaps followed by &quot;adaptive&quot;, &quot;positions&quot;, &quot;puzzles&quot;, or &quot;examples&quot; or &quot;lesson&quot; and a habit; not &quot;%2&quot;</source>
        <translation>ein Schritt hat 1 bis %1 Minuten, vielleicht gefolgt von &quot;adaptive&quot;, &quot;positions&quot;, &quot;puzzles&quot;, oder &quot;examples&quot; oder &quot;lesson&quot; und einer Gewohnheit; nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>It does not face the same way as the outline. Turn it until it matches, before you drop it.</source>
        <translation>Er liegt anders als der Umriss. Dreh ihn, bis er passt, bevor du ihn fallen lässt.</translation>
    </message>
    <message>
        <source>It caught on the stack on its way. Set off sooner.</source>
        <translation>Er ist unterwegs am Stapel hängen geblieben. Starte früher.</translation>
    </message>
    <message>
        <source>It has to go one column further to the left.</source>
        <translation>Er muss eine Spalte weiter nach links.</translation>
    </message>
    <message>
        <source>It has to go one column further to the right.</source>
        <translation>Er muss eine Spalte weiter nach rechts.</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the left.</source>
        <translation>Er muss %1 Spalten weiter nach links.</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the right.</source>
        <translation>Er muss %1 Spalten weiter nach rechts.</translation>
    </message>
    <message>
        <source>The better move fills a row, which then vanishes.</source>
        <translation>Der bessere Zug füllt eine Reihe, die dann verschwindet.</translation>
    </message>
    <message>
        <source>The better move covers no empty cell, and so makes no hole.</source>
        <translation>Der bessere Zug verdeckt kein leeres Feld und macht so kein Loch.</translation>
    </message>
    <message>
        <source>The better move covers fewer empty cells, so fewer rows are blocked.</source>
        <translation>Der bessere Zug verdeckt weniger leere Felder, also sind weniger Reihen blockiert.</translation>
    </message>
    <message>
        <source>The better move puts less on top of a hole, so it is quicker to uncover.</source>
        <translation>Der bessere Zug legt weniger auf ein Loch, sodass es schneller frei wird.</translation>
    </message>
    <message>
        <source>The better move keeps the surface flatter, so the next pieces fit it without making holes.</source>
        <translation>Der bessere Zug hält die Oberfläche flacher, sodass die nächsten Steine ohne Loch passen.</translation>
    </message>
    <message>
        <source>This piece needs no turn. It already faces the same way as the outline when it appears.</source>
        <translation>Dieser Stein braucht keine Drehung. Er liegt schon wie der Umriss, wenn er erscheint.</translation>
    </message>
    <message>
        <source>The better move fills %1 rows, which then vanish.</source>
        <translation>Der bessere Zug füllt %1 Reihen, die dann verschwinden.</translation>
    </message>
    <message>
        <source>The place is correct, but you pressed %1 times. Press once, and keep holding.</source>
        <translation>Der Platz stimmt, aber du hast %1-mal gedrückt. Drücke einmal und halte.</translation>
    </message>
    <message>
        <source>The better move lets the next piece land without making a hole.</source>
        <translation>Der bessere Zug lässt dem nächsten Stein einen Platz ohne Loch.</translation>
    </message>
    <message>
        <source>The better move leaves fewer deep, narrow gaps, which only the long, straight piece fits.</source>
        <translation>Der bessere Zug lässt weniger tiefe, schmale Lücken, in die nur der lange Stein passt.</translation>
    </message>
    <message>
        <source>The better move lets more kinds of piece fit without making a hole.</source>
        <translation>Der bessere Zug lässt mehr Steinarten einen Platz ohne Loch.</translation>
    </message>
    <message>
        <source>Learn which clears would crash a cartridge from level 155 on, by its own timing or by TetrisGYM&apos;s estimate.</source>
        <translation>Lerne, welche Clears ab Level 155 ein Modul abstürzen lassen, nach dessen eigenem Timing oder TetrisGYMs Schätzung.</translation>
    </message>
    <message>
        <source>not a file of games. As a NestrisChamps recording it would be of version %1, type %2, in a form that is not known. Rightwell reads its own .replay files, NestrisChamps&apos; .ngf files, videos and lists of scores</source>
        <translation>keine Datei mit Spielen. Als NestrisChamps-Aufzeichnung wäre sie Version %1, Typ %2, in unbekannter Form. Rightwell liest eigene .replay-Dateien, .ngf-Dateien von NestrisChamps, Videos und Score-Listen</translation>
    </message>
    <message>
        <source>not a NestrisChamps recording, or a damaged one: the frame at byte %1 claims version %2, type %3</source>
        <translation>keine oder eine beschädigte NestrisChamps-Aufzeichnung: der Frame bei Byte %1 gibt Version %2, Typ %3 an</translation>
    </message>
</context>
<context>
    <name>Salvage</name>
    <message>
        <source>Some qualifiers cannot be read.</source>
        <translation>Einige Qualifier sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Some saved drills cannot be read.</source>
        <translation>Einige gespeicherte Übungen sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Some speed tests cannot be read.</source>
        <translation>Einige Tempotests sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Some mistakes cannot be read.</source>
        <translation>Einige Fehler sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Game %1, of %2, cannot be read.</source>
        <translation>Spiel %1 vom %2 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Game %1 cannot be read.</source>
        <translation>Spiel %1 ist nicht lesbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be made again from the replay alone, without notes. Look for the tag &quot;rescued&quot;, and mark those that are yours.</source>
        <translation>
            <numerusform>%n Spiel ließ sich allein aus dem Replay wiederherstellen, ohne Notizen. Suche nach dem Tag „rescued“ und markiere es, falls es deins ist.</numerusform>
            <numerusform>%n Spiele ließen sich allein aus dem Replay wiederherstellen, ohne Notizen. Suche nach dem Tag „rescued“ und markiere deine eigenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some imports can no longer be undone.</source>
        <translation>Einige Importe lassen sich nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Some routines, or their progress, cannot be read.</source>
        <translation>Einige Routinen oder ihr Fortschritt sind nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not a Rightwell history. It has been left as it is.</source>
        <translation>%1 ist kein Rightwell-Verlauf. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The history %1 is from a newer version of Rightwell. It has been left as it is.</source>
        <translation>Der Verlauf %1 stammt aus einer neueren Version von Rightwell. Er wurde nicht verändert.</translation>
    </message>
</context>
<context>
    <name>Screensaver</name>
    <message>
        <source>Playing</source>
        <translation>Es wird gespielt</translation>
    </message>
</context>
<context>
    <name>Sequence</name>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Defaults stand in for the settings that could not be read. %1.</source>
        <translation>Für Einstellungen, die nicht lesbar waren, gelten die Standardwerte. %1.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>Die ursprüngliche Datei bleibt als %1 erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>%n weitere war nicht lesbar.</numerusform>
            <numerusform>%n weitere waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The keys in these settings were chosen on another system, which numbers them differently. The default keys stand in; you can change them under Settings.</source>
        <translation>Die Tasten in diesen Einstellungen wurden auf einem anderen System gewählt, das sie anders nummeriert. Es gelten die Standardtasten; du kannst sie in den Einstellungen ändern.</translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this is not a settings file in UTF-8, of at most 1 MB</source>
        <translation>das ist keine Einstellungsdatei in UTF-8 mit höchstens 1 MB</translation>
    </message>
    <message>
        <source>this line is neither a [section] nor a key=value</source>
        <translation>diese Zeile ist weder ein [Abschnitt] noch ein Schlüssel=Wert</translation>
    </message>
    <message>
        <source>%1 cannot have this value</source>
        <translation>%1 kann diesen Wert nicht haben</translation>
    </message>
</context>
<context>
    <name>SetupFields</name>
    <message>
        <source>A harder computer presses faster and slips less. One that plays like a profile goes by that profile&apos;s Power.</source>
        <translation>Ein stärkerer Computer drückt schneller und patzt seltener. Spielt er wie ein Profil, richtet er sich nach dessen Power.</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Player 1&apos;s device comes first. The keys for two are under Settings.</source>
        <translation>Das Gerät von Spieler 1 steht vorn. Die Tasten für zwei findest du in den Einstellungen.</translation>
    </message>
    <message>
        <source>whatever is plugged in</source>
        <translation>was angeschlossen ist</translation>
    </message>
    <message>
        <source>one keyboard for both</source>
        <translation>eine Tastatur für beide</translation>
    </message>
    <message>
        <source>pad against keys</source>
        <translation>Pad gegen Tastatur</translation>
    </message>
    <message>
        <source>keys against pad</source>
        <translation>Tastatur gegen Pad</translation>
    </message>
    <message>
        <source>two pads</source>
        <translation>zwei Pads</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Shows where the coach would put each piece. Such a game is marked, and sets no personal best.</source>
        <translation>Zeigt, wohin der Coach jeden Stein setzen würde. So ein Spiel wird gekennzeichnet und zählt nicht für Bestwerte.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>new each game</source>
        <translation>jedes Spiel neu</translation>
    </message>
    <message>
        <source>Cap counts</source>
        <translation>Cap nach</translation>
    </message>
    <message>
        <source>Whether the cap comes with a level or with a line count.</source>
        <translation>Ob das Cap bei einem Level oder bei einer Line-Zahl greift.</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Cap from</source>
        <translation>Cap ab</translation>
    </message>
    <message>
        <source>The cap comes on with the clear that reaches this.</source>
        <translation>Das Cap greift mit dem Clear, der diesen Wert erreicht.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Combine with</source>
        <translation>Kombinieren mit</translation>
    </message>
    <message>
        <source>And with</source>
        <translation>Und mit</translation>
    </message>
    <message>
        <source>Another trainer, in the same game. If the two cannot work together, it says why.</source>
        <translation>Ein weiterer Trainer im selben Spiel. Passen beide nicht zusammen, erfährst du, warum.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>    set to</source>
        <translation>    Wert</translation>
    </message>
    <message>
        <source>The added trainer&apos;s own option.</source>
        <translation>Die Option des zusätzlichen Trainers.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>It goes from %1 to %2.</source>
        <translation>Es geht von %1 bis %2.</translation>
    </message>
    <message>
        <source>A seed is six hex digits, out of 0-9 and A-F.</source>
        <translation>Ein Seed hat sechs Hex-Ziffern aus 0-9 und A-F.</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Ziel-Score</translation>
    </message>
    <message>
        <source>What your lead is measured against. Pace never changes the game.</source>
        <translation>Woran dein Vorsprung gemessen wird. Pace ändert das Spiel nie.</translation>
    </message>
    <message>
        <source>a target score</source>
        <translation>ein Ziel-Score</translation>
    </message>
    <message>
        <source>Over a link, you host the match, and your friend chooses &quot;Join a friend&quot;.</source>
        <translation>Über das Netzwerk hostest du das Match, und dein Freund wählt &quot;Einem Freund beitreten&quot;.</translation>
    </message>
    <message>
        <source>A computer like you has your hands, and scores what you usually do.</source>
        <translation>Ein Computer wie du hat deine Hände und erzielt, was du meist erzielst.</translation>
    </message>
</context>
<context>
    <name>SharePicture</name>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tetris-Rate</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>Score by lines</source>
        <translation>Punkte nach Lines</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Session</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Scores, game by game</source>
        <translation>Punkte, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Das Bild speichern</translation>
    </message>
    <message>
        <source>The picture was saved as %1.</source>
        <translation>Das Bild wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>SpotExercise</name>
    <message>
        <source>Got through</source>
        <translation>Durchgekommen</translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) past that spot.</source>
        <translation>
            <numerusform>Du bist %n Stein über die Stelle hinaus.</numerusform>
            <numerusform>Du bist %n Steine über die Stelle hinaus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stack-Höhe</translation>
    </message>
    <message>
        <source>Covered cells</source>
        <translation>Verdeckte Zellen</translation>
    </message>
    <message>
        <source>Back to the drill</source>
        <translation>Zurück zum Drill</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>playing from here</source>
        <translation>ab hier gespielt</translation>
    </message>
</context>
<context>
    <name>StaleJournal</name>
    <message>
        <source>%1 has to be copied before it is opened, because a crash left a log beside it. That failed: %2</source>
        <translation>%1 muss vor dem Öffnen kopiert werden, weil ein Absturz ein Protokoll daneben hinterlassen hat. Das ist fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>TapCourseReport</name>
    <message>
        <source>%1 of %2 · tower %3</source>
        <translation>%1 von %2 · Turm %3</translation>
    </message>
    <message>
        <source>Made %1 of %2</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>left / right</source>
        <translation>links / rechts</translation>
    </message>
    <message>
        <source>Speed, Hz</source>
        <translation>Tempo, Hz</translation>
    </message>
    <message>
        <source>Unevenness, frames</source>
        <translation>Streuung, Frames</translation>
    </message>
    <message>
        <source>First tap, frames</source>
        <translation>Erster Tap, Frames</translation>
    </message>
    <message>
        <source>Stack cleared on %1</source>
        <translation>Stackhöhe auf %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>At your usual timing, a long bar reaches the wall over a stack that high.</source>
        <translation>Mit deinem Timing kommt ein Balken über einen so hohen Stack zur Wand.</translation>
    </message>
</context>
<context>
    <name>TaskComparison</name>
    <message>
        <source>Yours is the better move.</source>
        <translation>Deiner ist der bessere Zug.</translation>
    </message>
</context>
<context>
    <name>TimingFigures</name>
    <message>
        <source>%1 ms, at worst %2 ms</source>
        <translation>%1 ms, höchstens %2 ms</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>The game follows your display, so the bar should glide evenly.</source>
        <translation>Das Spiel folgt deinem Bildschirm, der Balken sollte also gleichmäßig gleiten.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft …</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because the system does not say when this display refreshes.</source>
        <translation>Das Spiel behält den Takt der Konsole, weil das System nicht meldet, wann dieser Bildschirm sein Bild erneuert.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because this computer has no graphics card.</source>
        <translation>Das Spiel behält den Takt der Konsole, weil dieser Computer keine Grafikkarte hat.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because your display&apos;s rate is not steady.</source>
        <translation>Das Spiel behält den Takt der Konsole, weil die Rate deines Bildschirms schwankt.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, which your display&apos;s does not fit. Motion is smoother if you set the display to 60, 120 or 240 Hz.</source>
        <translation>Das Spiel behält den Takt der Konsole, zu dem der deines Bildschirms nicht passt. Mit 60, 120 oder 240 Hz ist die Bewegung flüssiger.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate. Turn on &quot;Follow the display&quot; for smoother motion.</source>
        <translation>Das Spiel behält den Takt der Konsole. Mit „Dem Bildschirm folgen“ ist die Bewegung flüssiger.</translation>
    </message>
    <message>
        <source>%1 dropped, %2 doubled</source>
        <translation>%1 ausgefallen, %2 doppelt</translation>
    </message>
    <message>
        <source>Display, as the system states it</source>
        <translation>Bildschirm, laut System</translation>
    </message>
    <message>
        <source>Display, as measured</source>
        <translation>Bildschirm, gemessen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Frames in the last ten seconds</source>
        <translation>Frames in den letzten zehn Sekunden</translation>
    </message>
    <message>
        <source>A frame begins late by</source>
        <translation>Verspätung eines Frames</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>The pad is read every</source>
        <translation>Das Pad wird gelesen alle</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
</context>
<context>
    <name>TodayWords</name>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s) in a two-hour qualifier</source>
        <translation>
            <numerusform>%n Maxout in zwei Stunden Qualifier</numerusform>
            <numerusform>%n Maxouts in zwei Stunden Qualifier</numerusform>
        </translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>ein Maxout</translation>
    </message>
    <message>
        <source>almost none</source>
        <translation>fast null</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>Too few games to say</source>
        <translation>Noch zu wenige Spiele</translation>
    </message>
    <message>
        <source>Out of reach for now</source>
        <translation>Vorerst außer Reichweite</translation>
    </message>
    <message>
        <source>About %1 of qualifiers</source>
        <translation>Etwa %1 der Qualifier</translation>
    </message>
    <message>
        <source>About %1 of games</source>
        <translation>Etwa %1 der Spiele</translation>
    </message>
    <message>
        <source>About 1 qualifier in %1</source>
        <translation>Etwa 1 von %1 Qualifiern</translation>
    </message>
    <message>
        <source>About 1 game in %1</source>
        <translation>Etwa 1 von %1 Spielen</translation>
    </message>
    <message>
        <source>Your chance appears after %1 full games or Transition attempts.</source>
        <translation>Deine Chance erscheint nach %1 ganzen Spielen oder Transition-Versuchen.</translation>
    </message>
    <message>
        <source>A nearer goal will show your progress better.</source>
        <translation>Ein näheres Ziel zeigt deinen Fortschritt besser.</translation>
    </message>
    <message>
        <source>From level %1, probably between %2 and %3.</source>
        <translation>Ab Level %1 wahrscheinlich zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>A month ago: %1.</source>
        <translation>Vor einem Monat: %1.</translation>
    </message>
    <message>
        <source>That is roughly %1 minutes of play.</source>
        <translation>Das sind ungefähr %1 Minuten Spielzeit.</translation>
    </message>
    <message>
        <source>That is roughly %1 hours of play.</source>
        <translation>Das sind ungefähr %1 Stunden Spielzeit.</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>%1, from level 19</source>
        <translation>%1, ab Level 19</translation>
    </message>
    <message>
        <source>%1, before level 19</source>
        <translation>%1, vor Level 19</translation>
    </message>
    <message>
        <source>It happens %1 times a game, and costs about %2 points.</source>
        <translation>Es passiert %1-mal pro Spiel und kostet etwa %2 Punkte.</translation>
    </message>
    <message>
        <source>In the games before your latest %1, it cost %2.</source>
        <translation>In den Spielen vor deinen letzten %1 kostete es %2.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>against your best</source>
        <translation>gegen dein bestes Spiel</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>adapts to you</source>
        <translation>passt sich an</translation>
    </message>
    <message>
        <source>You usually score %1. Of the %2 that you lack, %3 go to dying early, %4 to burns before the transition and %5 to burns after it.</source>
        <translation>Du erreichst meist %1. Von den fehlenden %2 entfallen %3 auf frühe Top-outs, %4 auf Burns vor der Transition und %5 auf Burns danach.</translation>
    </message>
    <message>
        <source>%1 on level %2</source>
        <translation>%1 auf Level %2</translation>
    </message>
    <message>
        <source>You lose a row in this many frames: %1.</source>
        <translation>In so vielen Frames verlierst du eine Reihe: %1.</translation>
    </message>
    <message>
        <source>A tuck allows this many frames: %1.</source>
        <translation>Für einen Tuck hast du so viele Frames: %1.</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the right over this many rows: %2.</source>
        <translation>Mit %1 kommt eine Longbar rechts höchstens über so viele Reihen: %2.</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the left over this many rows: %2.</source>
        <translation>Mit %1 kommt eine Longbar links höchstens über so viele Reihen: %2.</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Meine Fehler lösen</translation>
    </message>
    <message>
        <source>those that are due</source>
        <translation>die fälligen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Your next lesson</source>
        <translation>Deine nächste Lektion</translation>
    </message>
    <message>
        <source>%1 of that is from level 19 on.</source>
        <translation>%1 davon entfallen auf die Zeit ab Level 19.</translation>
    </message>
    <message>
        <source>%1 of it is on the left.</source>
        <translation>%1 davon entfallen auf die linke Seite.</translation>
    </message>
</context>
<context>
    <name>TransferMessages</name>
    <message numerus="yes">
        <source>And %n more; rightwell-cli lists them all.</source>
        <translation>
            <numerusform>Und %n weitere Meldung; rightwell-cli nennt alle.</numerusform>
            <numerusform>Und %n weitere Meldungen; rightwell-cli nennt alle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>New best time, down from %1.</source>
        <translation>Neue Bestzeit, bisher %1.</translation>
    </message>
    <message>
        <source>Maxout!</source>
        <translation>Maxout!</translation>
    </message>
    <message>
        <source>New personal best, up from %1.</source>
        <translation>Neuer Bestwert, bisher %1.</translation>
    </message>
    <message>
        <source>New best at this drill, up from %1.</source>
        <translation>Neuer Bestwert in diesem Drill, bisher %1.</translation>
    </message>
    <message>
        <source>Fastest this session: %1.</source>
        <translation>Bestzeit dieser Session: %1.</translation>
    </message>
    <message>
        <source>Survived %1 of %2.</source>
        <translation>%1 von %2 überlebt.</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Crashed, by TetrisGYM&apos;s estimate</source>
        <translation>Crash, laut TetrisGYMs Schätzung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Erspielt</translation>
    </message>
    <message>
        <source>With the bonus</source>
        <translation>Mit Bonus</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>Bonus: %1</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>Tetrisse</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Drops</translation>
    </message>
    <message>
        <source>A band of %1</source>
        <translation>%1-köpfige Band</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>This game&apos;s Power</source>
        <translation>Power dieses Spiels</translation>
    </message>
    <message>
        <source>Your Power</source>
        <translation>Deine Power</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>This session: place %1 of %2, median %3.</source>
        <translation>Diese Session: Platz %1 von %2, Median %3.</translation>
    </message>
    <message>
        <source>Your first maxout!</source>
        <translation>Dein erster Maxout!</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>Bestleistung!</translation>
    </message>
    <message>
        <source>This session: %1 of %2.</source>
        <translation>In dieser Session: %1 von %2.</translation>
    </message>
    <message>
        <source>New best from level %1, up from %2.</source>
        <translation>Neue Bestleistung ab Level %1, bisher %2.</translation>
    </message>
    <message>
        <source>Part of this game could not be made out, so it sets no record.</source>
        <translation>Ein Teil dieses Spiels war nicht zu erkennen, deshalb zählt es für keinen Rekord.</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Crashes dodged</source>
        <translation>Gemiedene Abstürze</translation>
    </message>
    <message>
        <source>It is up from %1.</source>
        <translation>Bisher waren es %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Topped out</source>
        <translation>Top-out</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>No rocket</source>
        <translation>Keine Rakete</translation>
    </message>
    <message>
        <source>Small rocket</source>
        <translation>Kleine Rakete</translation>
    </message>
    <message>
        <source>Medium rocket</source>
        <translation>Mittlere Rakete</translation>
    </message>
    <message>
        <source>Large rocket</source>
        <translation>Große Rakete</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>Shuttle</translation>
    </message>
    <message>
        <source>Cathedral lift-off</source>
        <translation>Die Kathedrale hebt ab</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the letters of Qt&apos;s date formats.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation>%1 ab Level %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>set board</source>
        <translation>festes Feld</translation>
    </message>
    <message>
        <source>set pieces</source>
        <translation>feste Steine</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln line(s)</source>
        <translation>
            <numerusform>%1 ab %Ln Line</numerusform>
            <numerusform>%1 ab %Ln Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>other level-ups</source>
        <translation>andere Levelaufstiege</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>Nur Score</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>rightwell::Banner</name>
    <message>
        <source>Rescue…</source>
        <translation>Retten…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>rightwell::BestDialog</name>
    <message>
        <source>Type in a best</source>
        <translation>Bestwert eintragen</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>That cannot be: %1.</source>
        <translation>Das kann nicht sein: %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::BindingPrompt</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try the buttons</source>
        <translation>Probiere die Tasten aus</translation>
    </message>
    <message>
        <source>Each should light up while you hold it.
Select and Start together, or %1, when you are done.</source>
        <translation>Jede sollte leuchten, solange du sie hältst.
Zum Beenden Select und Start zusammen drücken oder %1.</translation>
    </message>
    <message>
        <source>Press %1 now</source>
        <translation>Drücke jetzt %1</translation>
    </message>
    <message>
        <source>Setting up %1: button %2 of 8.
Esc cancels.</source>
        <translation>%1 wird eingerichtet: Taste %2 von 8.
Esc bricht ab.</translation>
    </message>
    <message>
        <source>a pad</source>
        <translation>Ein Pad</translation>
    </message>
    <message>
        <source>Press the key that you want for it.</source>
        <translation>Drücke die gewünschte Taste.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>Press the key, or the pad&apos;s button, that you want for it.</source>
        <translation>Drücke die gewünschte Taste auf der Tastatur oder dem Pad.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>%1 is new here. Two presses confirm its layout: press %2 of 2.
A turns right; on a NES pad it is the button on the right.
Esc skips this.</source>
        <translation>%1 ist hier neu. Zwei Tastendrücke bestätigen die Belegung: Druck %2 von 2.
A dreht nach rechts; auf einem NES-Pad ist es der rechte Knopf.
Esc überspringt dies.</translation>
    </message>
    <message>
        <source>That is not the usual layout of this pad.</source>
        <translation>Das ist nicht die übliche Belegung dieses Pads.</translation>
    </message>
</context>
<context>
    <name>rightwell::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation>Feld</translation>
    </message>
</context>
<context>
    <name>rightwell::BudgetBar</name>
    <message>
        <source>Your usual %1 is %2 short</source>
        <translation>Deinen üblichen %1 fehlen %2</translation>
    </message>
    <message>
        <source>Dying early</source>
        <translation>Frühe Top-outs</translation>
    </message>
    <message>
        <source>Burns before the transition</source>
        <translation>Burns vor der Transition</translation>
    </message>
    <message>
        <source>Burns after it</source>
        <translation>Burns danach</translation>
    </message>
</context>
<context>
    <name>rightwell::Chart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rightwell::ComparisonView</name>
    <message>
        <source>Yours</source>
        <translation>Deiner</translation>
    </message>
    <message>
        <source>How it is done</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Tempting, but worse</source>
        <translation>Verlockend, aber schlechter</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>The outline is where the piece should go.</source>
        <translation>Der Umriss zeigt, wohin der Stein soll.</translation>
    </message>
    <message>
        <source>The outline is the best place.</source>
        <translation>Der Umriss ist der beste Platz.</translation>
    </message>
    <message>
        <source>White is the next piece.</source>
        <translation>Weiß ist der nächste Stein.</translation>
    </message>
    <message>
        <source>A dot is a covered empty cell.</source>
        <translation>Ein Punkt ist ein bedecktes leeres Feld.</translation>
    </message>
    <message>
        <source>A row with a line through it is full, and vanishes.</source>
        <translation>Eine durchgestrichene Reihe ist voll und verschwindet.</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsolePage</name>
    <message>
        <source>Stop watching</source>
        <translation>Zusehen beenden</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>Quelle: %1.</translation>
    </message>
    <message>
        <source>Watching %1. Start a game on the console.</source>
        <translation>Quelle: %1. Starte ein Spiel auf der Konsole.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsoleScreen</name>
    <message>
        <source>TIME UP</source>
        <translation>ZEIT UM</translation>
    </message>
    <message>
        <source>QUALIFIER</source>
        <translation>QUALIFIER</translation>
    </message>
    <message>
        <source>The waits are the cartridge&apos;s, and cannot be skipped.
The clock starts with your first game.</source>
        <translation>Die Wartezeiten sind die des Moduls und nicht überspringbar.
Die Zeit läuft ab deinem ersten Spiel.</translation>
    </message>
    <message>
        <source>A, B, Select and Start together reset the console.</source>
        <translation>A, B, Select und Start zusammen setzen die Konsole zurück.</translation>
    </message>
    <message>
        <source>A-TYPE</source>
        <translation>A-TYPE</translation>
    </message>
    <message>
        <source>Seven-digit score, with no cap.</source>
        <translation>Siebenstelliger Score, ohne Limit.</translation>
    </message>
    <message>
        <source>LEVEL %1</source>
        <translation>LEVEL %1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Left and Right choose the level.
On 0-9, hold A with Start for ten more.</source>
        <translation>Links und Rechts wählen das Level.
Bei 0-9 gibt A mit Start zehn mehr.</translation>
    </message>
    <message>
        <source>Ticked games count. The line is at %1.</source>
        <translation>Spiele mit Haken zählen. Die Linie liegt bei %1.</translation>
    </message>
    <message>
        <source>Ticked games count.</source>
        <translation>Spiele mit Haken zählen.</translation>
    </message>
</context>
<context>
    <name>rightwell::Controls</name>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Select</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>rightwell::DebriefView</name>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>Der Wendepunkt</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Nächstes Mal</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>This set:</source>
        <translation>Dieser Satz:</translation>
    </message>
    <message>
        <source>Danger, piece by piece, from 0 to %1</source>
        <translation>Gefahr je Stein, von 0 bis %1</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillGrid</name>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Drills</translation>
    </message>
    <message>
        <source>No drill has that in its name or its description.</source>
        <translation>Kein Drill hat das im Namen oder in der Beschreibung.</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillTile</name>
    <message>
        <source>Best %1</source>
        <translation>Bestwert %1</translation>
    </message>
</context>
<context>
    <name>rightwell::EditorPage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>The first pieces, in order; then the randomiser goes on. Type letters out of TJZOSLI. Left takes the last one off.</source>
        <translation>Die ersten Steine der Reihe nach; danach übernimmt der Zufall. Tippe Buchstaben aus TJZOSLI. Links entfernt den letzten.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Stein anfügen</translation>
    </message>
    <message>
        <source>Left and Right choose a piece; Enter or A adds it to the list.</source>
        <translation>Links und Rechts wählen einen Stein; Enter oder A fügt ihn der Liste hinzu.</translation>
    </message>
    <message>
        <source>Save slot</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Each slot keeps its position as you edit it.</source>
        <translation>Jeder Platz speichert seine Stellung beim Bearbeiten.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>Feld einfügen</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Feld kopieren</translation>
    </message>
    <message>
        <source>As 200 characters, which other Tetris tools read.</source>
        <translation>Als 200 Zeichen, die andere Tetris-Tools lesen können.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>The level, lines, score and pieces stay.</source>
        <translation>Level, Lines, Score und Steine bleiben.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig&apos;s mir</translation>
    </message>
    <message>
        <source>Watch the coach play on from this position.</source>
        <translation>Sieh zu, wie der Coach ab dieser Stellung weiterspielt.</translation>
    </message>
    <message>
        <source>Keep as a drill</source>
        <translation>Als Drill speichern</translation>
    </message>
    <message>
        <source>Puts it in Practice under a name. From there it can be shared as a file.</source>
        <translation>Legt die Stellung mit einem Namen unter „Training“ ab. Dort kannst du sie als Datei teilen.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Stellung %1</translation>
    </message>
    <message>
        <source>The board was pasted.</source>
        <translation>Das Feld wurde eingefügt.</translation>
    </message>
    <message>
        <source>The letters are TJZOSLI.</source>
        <translation>Die Buchstaben sind TJZOSLI.</translation>
    </message>
    <message>
        <source>Rows of ten, with 0 or . for empty and 1, X or # for filled; 60 hex digits; or a StackRabbit request. Ctrl+V on the board does this too.</source>
        <translation>Zehnerreihen mit 0 oder . für leer und 1, X oder # für belegt, 60 Hex-Ziffern oder eine StackRabbit-Anfrage. Strg+V auf dem Spielfeld geht auch.</translation>
    </message>
    <message>
        <source>That is no board: %1.</source>
        <translation>Das ist kein Spielfeld: %1.</translation>
    </message>
    <message>
        <source>The board was pasted, with the level, lines and pieces that it gave.</source>
        <translation>Das Spielfeld wurde eingefügt, samt Level, Lines und Steinen.</translation>
    </message>
    <message>
        <source>The coach&apos;s best placements for the first piece, and a grade for any that you try.</source>
        <translation>Die besten Plätze des Coachs für den ersten Stein, und eine Bewertung für jeden, den du probierst.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Takes back the last change to this slot. %1 does this too.</source>
        <translation>Nimmt die letzte Änderung an diesem Speicherplatz zurück. Das geht auch mit %1.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Drag to paint or erase, or hold %1 and use the arrows. The options are past the right wall.</source>
        <translation>Ziehen malt oder radiert; oder halte %1 und nimm die Pfeile. Hinter der rechten Wand liegen die Optionen.</translation>
    </message>
</context>
<context>
    <name>rightwell::FilterBar</name>
    <message>
        <source>Rule set</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>All regions</source>
        <translation>Jede Region</translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation>NTSC</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>All drills</source>
        <translation>Alle Drills</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>1 Jahr</translation>
    </message>
    <message>
        <source>From, to…</source>
        <translation>Von, bis…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Alle Tags</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Alle Quellen</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Not mine</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Count abandoned and interrupted games in means and medians too.</source>
        <translation>Auch aufgegebene und unterbrochene Spiele in Mittelwerte und Mediane einrechnen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Alle Ursachen</translation>
    </message>
</context>
<context>
    <name>rightwell::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>rightwell::Gamepads</name>
    <message>
        <source>button %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>axis %1%2</source>
        <translation>Achse %1%2</translation>
    </message>
    <message>
        <source>hat up</source>
        <translation>Kreuz oben</translation>
    </message>
    <message>
        <source>hat right</source>
        <translation>Kreuz rechts</translation>
    </message>
    <message>
        <source>hat down</source>
        <translation>Kreuz unten</translation>
    </message>
    <message>
        <source>hat left</source>
        <translation>Kreuz links</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>rightwell::GamesTable</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Niederlage %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>not mine</source>
        <translation>fremd</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>no replay</source>
        <translation>kein Replay</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Left in trouble</source>
        <translation>In Not verlassen</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
</context>
<context>
    <name>rightwell::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The three games</source>
        <translation>Die drei Spiele</translation>
    </message>
</context>
<context>
    <name>rightwell::GradingBar</name>
    <message>
        <source>The coach is grading your games: %v of %m</source>
        <translation>Der Coach bewertet deine Spiele: %v von %m</translation>
    </message>
</context>
<context>
    <name>rightwell::History</name>
    <message numerus="yes">
        <source>%Ln game(s) cannot be brought back: the history no longer has them.</source>
        <translation>
            <numerusform>%Ln Spiel lässt sich nicht zurückholen: der Verlauf enthält es nicht mehr.</numerusform>
            <numerusform>%Ln Spiele lassen sich nicht zurückholen: der Verlauf enthält sie nicht mehr.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryPage</name>
    <message>
        <source>No game passes this filter.</source>
        <translation>Kein Spiel passt zu diesem Filter.</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Spiele importieren…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung einspielen…</translation>
    </message>
    <message>
        <source>Import and export…</source>
        <translation>Import und Export…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>JSON exportieren…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessions</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Tags and note…</source>
        <translation>Tags und Notiz…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Undo: %n game(s) deleted</source>
        <translation>
            <numerusform>Rückgängig: %n Spiel gelöscht</numerusform>
            <numerusform>Rückgängig: %n Spiele gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used just now</source>
        <translation>Der Verlauf ist gerade nicht verfügbar</translation>
    </message>
    <message>
        <source>You can still play. Your games are kept aside, and added later.</source>
        <translation>Du kannst trotzdem spielen. Deine Spiele werden aufbewahrt und später hinzugefügt.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>Spiele löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>%Ln Spiel löschen?</numerusform>
            <numerusform>%Ln Spiele löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you close Rightwell.</source>
        <translation>Du kannst das rückgängig machen, bis du Rightwell schließt.</translation>
    </message>
    <message>
        <source>&amp;Delete them</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Paste scores</source>
        <translation>Scores einfügen</translation>
    </message>
    <message>
        <source>Type in a best…</source>
        <translation>Bestwert eintragen…</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Ordner beobachten…</translation>
    </message>
    <message>
        <source>Stop watching %1</source>
        <translation>%1 nicht mehr beobachten</translation>
    </message>
    <message>
        <source>Every game and drill attempt will appear here, with charts, sessions and records.&lt;br&gt;You can also import replays, NestrisChamps recordings and lists of scores, or drop them on this window.</source>
        <translation>Jedes Spiel und jeder Versuch erscheint hier, mit Diagrammen, Sessions und Rekorden.&lt;br&gt;Du kannst auch Replays, NestrisChamps-Aufnahmen und Score-Listen importieren oder auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Undo an import…</source>
        <translation>Import rückgängig machen…</translation>
    </message>
    <message>
        <source>Share the session…</source>
        <translation>Session teilen…</translation>
    </message>
    <message>
        <source>↑ Filters: %1 set</source>
        <translation>↑ Filter: %1 gesetzt</translation>
    </message>
    <message>
        <source>↑ Filters</source>
        <translation>↑ Filter</translation>
    </message>
    <message>
        <source>Space, or A on a pad, leads to this row.</source>
        <translation>Leertaste oder A führt zu dieser Zeile.</translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryWriter</name>
    <message>
        <source>The history %1 was removed or replaced while Rightwell was open.</source>
        <translation>Der Verlauf %1 wurde entfernt oder ersetzt, während Rightwell lief.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln game(s) that you played just now will be added to the new one.</source>
        <translation>
            <numerusform>Dein %Ln eben gespieltes Spiel wird in den neuen übernommen.</numerusform>
            <numerusform>Deine %Ln eben gespielten Spiele werden in den neuen übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new one lacks %Ln earlier game(s). Restoring a backup brings games back, and removes none.</source>
        <translation>
            <numerusform>Dem neuen fehlt %Ln früheres Spiel. Eine Sicherung einzuspielen holt Spiele zurück und entfernt keine.</numerusform>
            <numerusform>Dem neuen fehlen %Ln frühere Spiele. Eine Sicherung einzuspielen holt Spiele zurück und entfernt keine.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is unsaved is held in memory, and will be stored when that is mended. It may be lost if you quit first.</source>
        <translation>Ungespeichertes bleibt im Arbeitsspeicher und wird gespeichert, sobald das behoben ist. Wenn du vorher beendest, kann es verloren gehen.</translation>
    </message>
    <message>
        <source>What is unsaved is kept aside, and will be stored when that is mended.</source>
        <translation>Ungespeichertes wird beiseitegelegt und gespeichert, sobald das behoben ist.</translation>
    </message>
</context>
<context>
    <name>rightwell::ImportDialogs</name>
    <message>
        <source>Import games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Ordner mit Spielen importieren</translation>
    </message>
    <message>
        <source>Watch a folder of your own recordings</source>
        <translation>Einen Ordner mit eigenen Aufnahmen beobachten</translation>
    </message>
    <message>
        <source>Recordings in %1 will be imported as yours, within a minute of their last change.</source>
        <translation>Aufnahmen in %1 werden als deine importiert, binnen einer Minute nach ihrer letzten Änderung.</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>Das Eingefügte</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a list of scores first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst eine Liste von Punktzahlen.</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Spiele werden importiert…</translation>
    </message>
    <message>
        <source>Did you play these games yourself?</source>
        <translation>Hast du diese Spiele selbst gespielt?</translation>
    </message>
    <message>
        <source>Only your own count toward your bests and your chance of a maxout.</source>
        <translation>Nur deine eigenen zählen für deine Bestwerte und deine Maxout-Chance.</translation>
    </message>
    <message>
        <source>They are &amp;mine</source>
        <translation>&amp;Ja, ich selbst</translation>
    </message>
    <message>
        <source>&amp;Somebody else&apos;s</source>
        <translation>&amp;Nein, jemand anderes</translation>
    </message>
    <message>
        <source>The recordings are of a &amp;PAL console</source>
        <translation>Die Aufzeichnungen stammen von einer &amp;PAL-Konsole</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is no import to undo.</source>
        <translation>Es gibt keinen Import zum Rückgängigmachen.</translation>
    </message>
    <message>
        <source>Undo an import</source>
        <translation>Import rückgängig machen</translation>
    </message>
    <message>
        <source>Its games will be removed, and what it changed or replaced will be put back.</source>
        <translation>Seine Spiele werden entfernt, und was er geändert oder ersetzt hat, kommt zurück.</translation>
    </message>
    <message>
        <source>&amp;Undo it</source>
        <translation>&amp;Rückgängig machen</translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Import wird rückgängig gemacht…</translation>
    </message>
    <message>
        <source>%1, %2: %3 added, %4 changed</source>
        <translation>%1, %2: %3 hinzugefügt, %4 geändert</translation>
    </message>
    <message>
        <source>Games (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>Spiele (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>rightwell::JoinPage</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Match beitreten</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>another version: %1</source>
        <translation>andere Version: %1</translation>
    </message>
    <message>
        <source>Rightwell cannot look for hosts here. Type the address.</source>
        <translation>Rightwell kann hier keine Hosts suchen. Tippe die Adresse ein.</translation>
    </message>
    <message>
        <source>Looking for hosts on your network… You can also type an address.</source>
        <translation>Suche Hosts in deinem Netzwerk … Du kannst auch eine Adresse eintippen.</translation>
    </message>
    <message>
        <source>Choose a host on your network, or type an address.</source>
        <translation>Wähle einen Host in deinem Netzwerk oder tippe eine Adresse ein.</translation>
    </message>
    <message>
        <source>An address looks like %1.</source>
        <translation>Eine Adresse sieht so aus: %1.</translation>
    </message>
    <message>
        <source>Type the code that the host&apos;s screen shows.</source>
        <translation>Tippe den Code ein, den der Bildschirm des Hosts zeigt.</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the address and the code.</source>
        <translation>Der Bildschirm des Hosts zeigt Adresse und Code.</translation>
    </message>
</context>
<context>
    <name>rightwell::Keeping</name>
    <message>
        <source>Save this spot as a drill…</source>
        <translation>Stellung als Drill speichern…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Spiel als Datei speichern…</translation>
    </message>
    <message>
        <source>Copy the board as 200 characters</source>
        <translation>Feld als 200 Zeichen kopieren</translation>
    </message>
    <message>
        <source>Copy the board as an image</source>
        <translation>Feld als Bild kopieren</translation>
    </message>
    <message>
        <source>The board was copied as text.</source>
        <translation>Das Feld wurde als Text kopiert.</translation>
    </message>
    <message>
        <source>The board was copied as an image.</source>
        <translation>Das Feld wurde als Bild kopiert.</translation>
    </message>
    <message>
        <source>A match cannot be taken over.</source>
        <translation>Ein Match kann nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Save this spot as a drill</source>
        <translation>Stellung als Drill speichern</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>Name unter „Training“:</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), %1</source>
        <translation>
            <numerusform>%n Line, %1</numerusform>
            <numerusform>%n Lines, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for &quot;%1&quot; in Practice, under Your drills.</source>
        <translation>Du findest „%1“ im Training unter „Deine Drills“.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>The game was saved as %1.</source>
        <translation>Das Spiel wurde als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>rightwell::Launcher</name>
    <message>
        <source>No position is due, so this routine has nothing left to play.</source>
        <translation>Keine Stellung ist fällig, daher hat diese Routine nichts mehr zu spielen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>&quot;%1&quot; ist keine Adresse zum Hosten.</translation>
    </message>
</context>
<context>
    <name>rightwell::LearnPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Find the best place for one piece. They follow your rating, and those that you miss come back.</source>
        <translation>Finde den besten Platz für einen Stein. Die Aufgaben folgen deiner Wertung, und verfehlte kommen wieder.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>A puzzle from a friend</source>
        <translation>Aufgabe von Freunden</translation>
    </message>
    <message>
        <source>Plays the puzzle that is on the clipboard as text.</source>
        <translation>Spielt die Aufgabe, die als Text in der Zwischenablage liegt.</translation>
    </message>
    <message>
        <source>A lesson from a coach</source>
        <translation>Lektion eines Trainers</translation>
    </message>
    <message>
        <source>Adds a .lesson file to your own lessons.</source>
        <translation>Fügt eine .lesson-Datei zu deinen eigenen Lektionen hinzu.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Eine Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lektionen (*.lesson)</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Dein Fortschritt</translation>
    </message>
    <message>
        <source>Saves your passed lessons and your ratings as JSON.</source>
        <translation>Speichert deine bestandenen Lektionen und Wertungen als JSON.</translation>
    </message>
    <message>
        <source>How it is done, slowed down</source>
        <translation>So geht es, verlangsamt</translation>
    </message>
    <message>
        <source>Your puzzle rating</source>
        <translation>Deine Aufgaben-Wertung</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>Das Eingefügte</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Fortschritt exportieren</translation>
    </message>
    <message>
        <source>The best place, if the white piece comes next</source>
        <translation>Der beste Platz, wenn der weiße Stein folgt</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lektionen und Aufgaben</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Wertung: %1</translation>
    </message>
    <message>
        <source>With no hurry</source>
        <translation>Ohne Eile</translation>
    </message>
    <message>
        <source>At the game&apos;s speed</source>
        <translation>Im Spieltempo</translation>
    </message>
    <message>
        <source>Three minutes</source>
        <translation>Drei Minuten</translation>
    </message>
    <message>
        <source>Solve as many as you can. They begin easy, and a miss costs ten seconds.</source>
        <translation>Löse so viele, wie du kannst. Sie beginnen leicht, und ein Fehler kostet zehn Sekunden.</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 passed</source>
        <translation>%1 · %2 von %3 bestanden</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Bestanden</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Skip to the test</source>
        <translation>Gleich zum Test</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Thema: %1</translation>
    </message>
    <message>
        <source>Your weakest theme: %1, at %2</source>
        <translation>Dein schwächstes Thema: %1, mit %2</translation>
    </message>
    <message>
        <source>The best place</source>
        <translation>Der beste Platz</translation>
    </message>
</context>
<context>
    <name>rightwell::ListDialog</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Games replaced</source>
        <translation>Ersetzte Spiele</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Liste wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>meine</translation>
    </message>
    <message>
        <source>somebody else&apos;s</source>
        <translation>fremde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>The games are</source>
        <translation>Die Spiele sind</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Was jede Spalte enthält</translation>
    </message>
    <message>
        <source>Where the list does not say</source>
        <translation>Wo die Liste nichts sagt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>schon vorhanden</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>auswählen</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Choose the column that holds the score.</source>
        <translation>Wähle die Spalte mit der Punktzahl.</translation>
    </message>
    <message>
        <source>The dates do not show whether the day or the month comes first. Choose which, beside their column.</source>
        <translation>Die Daten zeigen nicht, ob Tag oder Monat zuerst kommt. Wähle es neben ihrer Spalte.</translation>
    </message>
    <message>
        <source>The list has the games of several players. Choose yours.</source>
        <translation>Die Liste enthält Spiele mehrerer Spieler. Wähle deinen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) will be added.</source>
        <translation>
            <numerusform>%Ln Spiel wird hinzugefügt.</numerusform>
            <numerusform>%Ln Spiele werden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that this file brought before will be replaced.</source>
        <translation>
            <numerusform>%Ln früheres aus dieser Datei wird ersetzt.</numerusform>
            <numerusform>%Ln frühere aus dieser Datei werden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>rightwell::MainWindow</name>
    <message>
        <source>%1 will open when you leave this screen.</source>
        <translation>%1 wird geöffnet, sobald du diesen Bildschirm verlässt.</translation>
    </message>
</context>
<context>
    <name>rightwell::MenuTabs</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
</context>
<context>
    <name>rightwell::MistakeList</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>der Wendepunkt</translation>
    </message>
    <message>
        <source>played well on %1 of %2 days</source>
        <translation>an %1 von %2 Tagen gut gespielt</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>rightwell::NotesDialog</name>
    <message numerus="yes">
        <source>Notes on %n game(s)</source>
        <translation>
            <numerusform>Notizen zu %n Spiel</numerusform>
            <numerusform>Notizen zu %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>such as: DAS, rolling</source>
        <translation>z. B. DAS, Rolling</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>&amp;Tags</translation>
    </message>
    <message>
        <source>Add &amp;tags</source>
        <translation>&amp;Tags hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>&amp;Date (the file&apos;s)</source>
        <translation>&amp;Datum (der Datei)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>&amp;Played by me</source>
        <translation>Von &amp;mir gespielt</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
</context>
<context>
    <name>rightwell::OptionRows</name>
    <message>
        <source>&quot;%1&quot; does not fit, so you have begun again with &quot;%2&quot;. %3</source>
        <translation>„%1“ passt nicht, daher beginnst du neu mit „%2“. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be typed here. %2</source>
        <translation>„%1“ lässt sich hier nicht eingeben. %2</translation>
    </message>
    <message>
        <source>Nothing can be typed here. Left and Right change it.</source>
        <translation>Hier lässt sich nichts eingeben. Links und Rechts ändern den Wert.</translation>
    </message>
    <message>
        <source>Nothing can be pasted here.</source>
        <translation>Hier lässt sich nichts einfügen.</translation>
    </message>
    <message>
        <source>That was not pasted: %1.</source>
        <translation>Das wurde nicht eingefügt: %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::OutcomeCard</name>
    <message>
        <source>Danger %1</source>
        <translation>Gefahr %1</translation>
    </message>
    <message>
        <source>Tops out</source>
        <translation>Endet oben</translation>
    </message>
    <message>
        <source>No new hole</source>
        <translation>Kein neues Loch</translation>
    </message>
    <message numerus="yes">
        <source>%n new hole(s)</source>
        <translation>
            <numerusform>%n neues Loch</numerusform>
            <numerusform>%n neue Löcher</numerusform>
        </translation>
    </message>
    <message>
        <source>A Tetris</source>
        <translation>Ein Tetris</translation>
    </message>
    <message numerus="yes">
        <source>Burns %n line(s)</source>
        <translation>
            <numerusform>Verbrennt %n Line</numerusform>
            <numerusform>Verbrennt %n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready for a Tetris</source>
        <translation>Bereit für Tetris</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Missed %1 of the time</source>
        <translation>Zu %1 verfehlt</translation>
    </message>
    <message numerus="yes">
        <source>Buttons over %n frame(s)</source>
        <translation>
            <numerusform>Tasten über %n Frame</numerusform>
            <numerusform>Tasten über %n Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>after the next piece</source>
        <translation>nach dem nächsten Stein</translation>
    </message>
</context>
<context>
    <name>rightwell::Overview</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
</context>
<context>
    <name>rightwell::PageButtons</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>rightwell::PlaceStrip</name>
    <message>
        <source>The best places</source>
        <translation>Die besten Plätze</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bester</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>gleich gut</translation>
    </message>
</context>
<context>
    <name>rightwell::PlayPage</name>
    <message>
        <source>Press %1</source>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hold to retry</source>
        <translation>halten für Neustart</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>weiter</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>verlassen</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>GESTOPPT</translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation>Ein Pad wurde getrennt.</translation>
    </message>
    <message>
        <source>LEAVE</source>
        <translation>BEENDEN</translation>
    </message>
    <message>
        <source>leave this game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Keep holding to give up this game and retry</source>
        <translation>Weiter halten, um aufzugeben und neu zu starten</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>wählen</translation>
    </message>
    <message>
        <source>back</source>
        <translation>zurück</translation>
    </message>
    <message>
        <source>A+B+Select+Start: leave</source>
        <translation>A+B+Select+Start: verlassen</translation>
    </message>
    <message>
        <source>Select+Start: retry</source>
        <translation>Select+Start: Neustart</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>Drop</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>rechts drehen</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>links drehen</translation>
    </message>
</context>
<context>
    <name>rightwell::PositionBoard</name>
    <message>
        <source>Board</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>rightwell::PracticeCalendar</name>
    <message>
        <source>Calendar of practice</source>
        <translation>Übungskalender</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of practice in the last year</source>
        <translation>
            <numerusform>%n Übungstag im letzten Jahr</numerusform>
            <numerusform>%n Übungstage im letzten Jahr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::PracticePage</name>
    <message>
        <source>A seed is six hex digits, and cannot begin with 0000 or 0001.</source>
        <translation>Ein Seed hat sechs Hex-Ziffern und darf nicht mit 0000 oder 0001 beginnen.</translation>
    </message>
    <message>
        <source>None of your games has come within ten lines of its transition yet. Choose a made-up stack for now.</source>
        <translation>Noch keines deiner Spiele kam bis auf zehn Lines an die Transition heran. Wähle vorerst einen erzeugten Stack.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Start auf %1</translation>
    </message>
    <message>
        <source>slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Also on: %1.</source>
        <translation>Außerdem an: %1.</translation>
    </message>
    <message>
        <source>No position is due. Play some games, or come back tomorrow.</source>
        <translation>Keine Stellung ist fällig. Spiel ein paar Spiele oder komm morgen wieder.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Type to find a drill</source>
        <translation>Drill suchen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Each kind keeps its own options and its own record.</source>
        <translation>Jede Art hat ihre eigenen Optionen und ihre eigene Bilanz.</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due.</source>
        <translation>
            <numerusform>%n Stellung fällig.</numerusform>
            <numerusform>%n Stellungen fällig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::QualifierPage</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 min, left early</source>
        <translation>%1 Min., abgebrochen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Dead games</source>
        <translation>Tote Spiele</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>counts</source>
        <translation>zählt</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>The qualifier&apos;s games</source>
        <translation>Die Spiele des Qualifiers</translation>
    </message>
    <message>
        <source>All qualifiers</source>
        <translation>Alle Qualifier</translation>
    </message>
    <message>
        <source>Enter opens a game in Review, or shows another qualifier.</source>
        <translation>Enter öffnet ein Spiel in der Analyse oder zeigt einen anderen Qualifier.</translation>
    </message>
    <message>
        <source>Games that did not count took %1, or %2 of your play.</source>
        <translation>Spiele, die nicht zählten, dauerten %1, also %2 deiner Spielzeit.</translation>
    </message>
    <message>
        <source>In earlier qualifiers of this kind, the median was %1.</source>
        <translation>In früheren Qualifiern dieser Art lag der Median bei %1.</translation>
    </message>
    <message>
        <source>This qualifier has no game</source>
        <translation>Dieser Qualifier hat kein Spiel</translation>
    </message>
</context>
<context>
    <name>rightwell::Questions</name>
    <message>
        <source>Welcome to Rightwell</source>
        <translation>Willkommen bei Rightwell</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
    <message>
        <source>Today shows your chance of reaching it, and how long that may take.</source>
        <translation>Heute zeigt deine Chance, es zu erreichen, und wie lange das dauern kann.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your best score</source>
        <translation>Dein bester Score</translation>
    </message>
    <message>
        <source>not saying</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>How you move pieces</source>
        <translation>Wie du Steine bewegst</translation>
    </message>
    <message>
        <source>find out from my games</source>
        <translation>aus meinen Spielen ermitteln</translation>
    </message>
    <message>
        <source>tapping</source>
        <translation>Tapping</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>Rolling</translation>
    </message>
    <message>
        <source>A maxout is 999,999 points. A qualifier counts the maxouts in two hours.</source>
        <translation>Ein Maxout sind 999.999 Punkte. Ein Qualifier zählt die Maxouts in zwei Stunden.</translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>ein Maxout</translation>
    </message>
    <message>
        <source>a score</source>
        <translation>ein Score</translation>
    </message>
    <message>
        <source>a qualifier result</source>
        <translation>ein Qualifier-Ergebnis</translation>
    </message>
    <message>
        <source>That score</source>
        <translation>Dieser Score</translation>
    </message>
    <message>
        <source>The score to reach in one game.</source>
        <translation>Der Score, den du in einem Spiel erreichen willst.</translation>
    </message>
    <message>
        <source>Maxouts in it</source>
        <translation>Maxouts darin</translation>
    </message>
    <message>
        <source>How many maxouts you want in one qualifier.</source>
        <translation>Wie viele Maxouts du in einem Qualifier willst.</translation>
    </message>
    <message>
        <source>Roughly is enough; you can type it. It is the best to beat, and chooses your level.</source>
        <translation>Ungefähr genügt; du kannst sie eintippen. Sie gilt als Bestleistung und bestimmt dein Level.</translation>
    </message>
    <message>
        <source>Your console</source>
        <translation>Deine Konsole</translation>
    </message>
    <message>
        <source>Consoles from Europe and Australia are PAL, and the rest NTSC.</source>
        <translation>Konsolen aus Europa und Australien sind PAL, die übrigen NTSC.</translation>
    </message>
    <message>
        <source>Where you play</source>
        <translation>Wo du spielst</translation>
    </message>
    <message>
        <source>You will begin by choosing where your console&apos;s picture comes from.</source>
        <translation>Du wählst zuerst, woher das Bild deiner Konsole kommt.</translation>
    </message>
    <message>
        <source>You will begin with a lesson on moving a piece.</source>
        <translation>Du beginnst mit einer Lektion zum Bewegen eines Steins.</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>Erst umsehen</translation>
    </message>
    <message>
        <source>Learn the game from its first move.</source>
        <translation>Lerne das Spiel vom ersten Zug an.</translation>
    </message>
    <message>
        <source>Play here, with the keyboard or a pad.</source>
        <translation>Spiele hier, mit Tastatur oder Pad.</translation>
    </message>
    <message>
        <source>Rightwell watches, and says why each game ended.</source>
        <translation>Rightwell schaut zu und sagt, warum jedes Spiel endete.</translation>
    </message>
    <message>
        <source>You will be advised only moves that can be made in this way.</source>
        <translation>Dir werden nur Züge empfohlen, die so zu schaffen sind.</translation>
    </message>
    <message>
        <source>holding the direction (DAS)</source>
        <translation>Richtung halten (DAS)</translation>
    </message>
    <message>
        <source>You will begin with a full game from level %1. When it ends, you are shown why.</source>
        <translation>Du beginnst mit einem ganzen Spiel ab Level %1. Wenn es endet, siehst du, warum.</translation>
    </message>
    <message>
        <source>You will begin with a short game, around the moment when level %1 gets faster.</source>
        <translation>Du beginnst mit einem kurzen Spiel um den Moment, in dem Level %1 schneller wird.</translation>
    </message>
    <message>
        <source>Rightwell teaches classic Tetris, and helps you practise it. Choose how to begin, with the arrows or the mouse.</source>
        <translation>Rightwell lehrt klassisches Tetris und hilft dir beim Üben. Wähle mit den Pfeilen oder der Maus, wie du beginnst.</translation>
    </message>
    <message>
        <source>I have never played</source>
        <translation>Ich habe nie gespielt</translation>
    </message>
    <message>
        <source>I play on this computer</source>
        <translation>Ich spiele am Computer</translation>
    </message>
    <message>
        <source>I play on a console</source>
        <translation>Ich spiele an der Konsole</translation>
    </message>
    <message>
        <source>Shapes called pieces fall one at a time. Fit them together to fill rows, which then vanish. The game ends when the pile reaches the top.</source>
        <translation>Formen, Steine genannt, fallen einzeln herab. Setze sie zu vollen Reihen zusammen, die dann verschwinden. Das Spiel endet, wenn der Stapel oben ankommt.</translation>
    </message>
    <message>
        <source>Press Down to answer these questions, or leave them as they are.</source>
        <translation>Drücke Unten, um diese Fragen zu beantworten, oder lass sie so.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>rightwell::RecordsView</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Median, last 20</source>
        <translation>Median, letzte 20</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Level %2</translation>
    </message>
    <message>
        <source>Best set on</source>
        <translation>Erzielt am</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Survived, last 20</source>
        <translation>Überlebt, letzte 20</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Persönliche Bestwerte</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Drills</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>Qualifier</translation>
    </message>
    <message>
        <source>Personal bests, from your own full games. Enter opens the game.</source>
        <translation>Persönliche Bestwerte aus deinen eigenen ganzen Spielen. Enter öffnet das Spiel.</translation>
    </message>
    <message>
        <source>Each drill keeps its own record. Enter shows its charts.</source>
        <translation>Jeder Drill hat seinen eigenen Rekord. Enter zeigt seine Diagramme.</translation>
    </message>
    <message>
        <source>Qualifiers. Enter lists the games.</source>
        <translation>Qualifier. Enter listet die Spiele auf.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Your record against each rival. Enter opens the latest match.</source>
        <translation>Deine Bilanz gegen jeden Gegner. Enter öffnet das letzte Match.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>rightwell::ResultButtons</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>See the games</source>
        <translation>Spiele ansehen</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewHeader</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Line</numerusform>
            <numerusform>%n Lines</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewPage</name>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Das Spiel kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The coach plays on with %1</source>
        <translation>Der Coach spielt mit %1 weiter</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went. Try the one before it.</source>
        <translation>Der Coach erkennt nicht, wohin dieser Stein kam. Versuch den davor.</translation>
    </message>
    <message>
        <source>This game has no mistake on a board that could still be saved.</source>
        <translation>Dieses Spiel hat keinen Fehler auf einem Feld, das noch zu retten war.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig&apos;s mir</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Back one piece</source>
        <translation>Einen Stein zurück</translation>
    </message>
    <message>
        <source>On one piece</source>
        <translation>Einen Stein vor</translation>
    </message>
    <message>
        <source>Solve this game&apos;s mistakes</source>
        <translation>Die Fehler dieses Spiels lösen</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>Linkes Spiel</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>Rechtes Spiel</translation>
    </message>
    <message>
        <source>Figures and chart</source>
        <translation>Zahlen und Diagramm</translation>
    </message>
    <message>
        <source>Fresh pieces, when playing from here</source>
        <translation>Neue Steine beim Spielen ab hier</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>The mistake before</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>The next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>The frame before</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>The next frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>The clear before</source>
        <translation>Voriger Abbau</translation>
    </message>
    <message>
        <source>The next clear</source>
        <translation>Nächster Abbau</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>The last pieces</source>
        <translation>Die letzten Steine</translation>
    </message>
    <message>
        <source>Share or save</source>
        <translation>Teilen oder speichern</translation>
    </message>
    <message>
        <source>This game has no other mistake.</source>
        <translation>Dieses Spiel hat keinen weiteren Fehler.</translation>
    </message>
    <message>
        <source>Your position</source>
        <translation>Deine Stellung</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Meine Fehler lösen</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Stein %1</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went</source>
        <translation>Der Coach sieht nicht, wohin dieser Stein ging</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>Der Coach überlegt…</translation>
    </message>
    <message>
        <source>Meant</source>
        <translation>Gemeint</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Anders</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deiner</translation>
    </message>
</context>
<context>
    <name>rightwell::RivalOptions</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your friend sees it, and keeps a record against it.</source>
        <translation>Dein Freund sieht ihn und führt darunter seine Bilanz.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keiner</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n letter(s):</source>
        <translation>
            <numerusform>Bis zu %n Zeichen:</numerusform>
            <numerusform>Bis zu %n Zeichen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a DX profile</source>
        <translation>DX-Profil senden</translation>
    </message>
    <message>
        <source>Your friend can keep it after the match, and play against it in VS. COM.</source>
        <translation>Dein Freund kann es nach dem Match behalten und in VS. COM dagegen spielen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Host at</source>
        <translation>Hosten auf</translation>
    </message>
    <message>
        <source>Another port, or just one of this machine&apos;s addresses.</source>
        <translation>Ein anderer Port oder nur eine der Adressen dieses Rechners.</translation>
    </message>
    <message>
        <source>any address, port %1</source>
        <translation>jede Adresse, Port %1</translation>
    </message>
    <message>
        <source>An address and a port. 0.0.0.0 stands for any address:</source>
        <translation>Eine Adresse und ein Port. 0.0.0.0 steht für jede Adresse:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>&quot;%1&quot; ist keine Adresse zum Hosten.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>A name for this profile.</source>
        <translation>Ein Name für dieses Profil.</translation>
    </message>
    <message>
        <source>rename…</source>
        <translation>umbenennen …</translation>
    </message>
    <message>
        <source>Share it</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Writes a .profile file, which a friend can play against in VS. COM.</source>
        <translation>Schreibt eine .profile-Datei, gegen die ein Freund in VS. COM spielen kann.</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>als Datei speichern…</translation>
    </message>
    <message>
        <source>Share a profile</source>
        <translation>Profil teilen</translation>
    </message>
    <message>
        <source>Profiles (*.profile)</source>
        <translation>Profile (*.profile)</translation>
    </message>
    <message>
        <source>Somebody&apos;s profile</source>
        <translation>Fremdes Profil</translation>
    </message>
    <message>
        <source>Adds a .profile file to the opponents. You can also drop it on this window.</source>
        <translation>Nimmt eine .profile-Datei unter die Gegner auf. Du kannst sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>Profile (*.profile);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This opponent</source>
        <translation>Dieser Gegner</translation>
    </message>
    <message>
        <source>Your record against it stays in the history.</source>
        <translation>Deine Bilanz gegen ihn bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>The profile was saved as %1.</source>
        <translation>Das Profil wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1, with Power %2, is now among the opponents of VS. COM.</source>
        <translation>%1 mit Power %2 ist jetzt unter den Gegnern von VS. COM.</translation>
    </message>
</context>
<context>
    <name>rightwell::RoundsPanel</name>
    <message>
        <source>Round before</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>M, or Select on a pad. Shift+M goes back.</source>
        <translation>M, oder Select auf dem Pad. Shift+M geht zurück.</translation>
    </message>
    <message>
        <source>%1: this game alone, with a grade for each piece.</source>
        <translation>%1: nur dieses Spiel, mit einer Note für jeden Stein.</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>Linkes Spiel</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>Rechtes Spiel</translation>
    </message>
</context>
<context>
    <name>rightwell::RoutineEditor</name>
    <message>
        <source>A routine</source>
        <translation>Eine Routine</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Anspruch</translation>
    </message>
    <message>
        <source>If it follows you, the drill is set so that about two attempts in three succeed.</source>
        <translation>Folgt sie dir, wird der Drill so eingestellt, dass etwa zwei von drei Versuchen gelingen.</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>folgt dir</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>A drill comes with the options that it now has in Practice.</source>
        <translation>Ein Drill kommt mit den Optionen, die er jetzt im Training hat.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>An attempt that is under way when the time is up may finish.</source>
        <translation>Ein Versuch, der bei Ablauf der Zeit läuft, darf zu Ende gespielt werden.</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>earlier or later</source>
        <translation>früher oder später</translation>
    </message>
    <message>
        <source>Open a routine</source>
        <translation>Routine öffnen</translation>
    </message>
    <message>
        <source>Routines (*.routine);;All files (*)</source>
        <translation>Routinen (*.routine);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Takes it out of your routines. Until you go back, you can save it again.</source>
        <translation>Nimmt sie aus deinen Routinen. Bis du zurückgehst, kannst du sie erneut speichern.</translation>
    </message>
    <message>
        <source>The routine has been removed.</source>
        <translation>Die Routine wurde entfernt.</translation>
    </message>
    <message>
        <source>Adds a step after this one, up to %1.</source>
        <translation>Fügt nach diesem einen Schritt ein, bis zu %1.</translation>
    </message>
    <message>
        <source>Takes this step out, unless it is the only one.</source>
        <translation>Entfernt diesen Schritt, sofern er nicht der einzige ist.</translation>
    </message>
    <message>
        <source>Puts it among your routines, under a name of yours.</source>
        <translation>Nimmt sie unter einem eigenen Namen in deine Routinen auf.</translation>
    </message>
    <message>
        <source>Writes a .routine file that anyone&apos;s Rightwell can open.</source>
        <translation>Schreibt eine .routine-Datei, die jedes Rightwell öffnen kann.</translation>
    </message>
    <message>
        <source>Adds a .routine file to your routines. You can also drop it on this window.</source>
        <translation>Nimmt eine .routine-Datei in deine Routinen auf. Du kannst sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>You can keep at most %1 routines. Remove one first.</source>
        <translation>Du kannst höchstens %1 Routinen behalten. Entferne zuerst eine.</translation>
    </message>
    <message>
        <source>Save the routine</source>
        <translation>Routine speichern</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>Ein Name dafür:</translation>
    </message>
    <message>
        <source>My routine</source>
        <translation>Meine Routine</translation>
    </message>
    <message>
        <source>Share the routine</source>
        <translation>Routine teilen</translation>
    </message>
    <message>
        <source>Routines (*.routine)</source>
        <translation>Routinen (*.routine)</translation>
    </message>
    <message>
        <source>The routine was saved as %1.</source>
        <translation>Die Routine wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The routine&apos;s steps</source>
        <translation>Die Schritte der Routine</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Choose a step. Space, or A on a pad, leads to its options.</source>
        <translation>Wähle einen Schritt. Die Leertaste oder A auf dem Pad führt zu seinen Optionen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Left makes this step come earlier, and Right later.</source>
        <translation>Links zieht diesen Schritt vor, Rechts schiebt ihn nach hinten.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Share it as a file…</source>
        <translation>Als Datei teilen…</translation>
    </message>
    <message>
        <source>Open somebody&apos;s routine…</source>
        <translation>Fremde Routine öffnen…</translation>
    </message>
    <message>
        <source>Remove this saved routine</source>
        <translation>Diese gespeicherte Routine entfernen</translation>
    </message>
</context>
<context>
    <name>rightwell::SavedDrills</name>
    <message>
        <source>Save as a drill</source>
        <translation>Als Drill speichern</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>Name unter „Training“:</translation>
    </message>
    <message>
        <source>Share a drill</source>
        <translation>Drill teilen</translation>
    </message>
    <message>
        <source>Drills (*.drill)</source>
        <translation>Drills (*.drill)</translation>
    </message>
    <message>
        <source>The drill was saved as %1.</source>
        <translation>Der Drill wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Open a drill</source>
        <translation>Drill öffnen</translation>
    </message>
    <message>
        <source>Drills (*.drill);;All files (*)</source>
        <translation>Drills (*.drill);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove a drill</source>
        <translation>Drill entfernen</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;? Your attempts at it stay in the history.</source>
        <translation>„%1“ entfernen? Deine Versuche bleiben im Verlauf.</translation>
    </message>
</context>
<context>
    <name>rightwell::SessionsView</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Session</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Median vs. last ten</source>
        <translation>Median vs. letzte 10</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessions</translation>
    </message>
    <message>
        <source>Scores are of full games; choose a drill to see its own.</source>
        <translation>Die Scores stammen aus ganzen Spielen; wähle einen Drill, um seine zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>The %n session(s) before: %1, best %2, median %3, mean %4, survived %5.</source>
        <translation>
            <numerusform>%n Session davor: %1, Bestwert %2, Median %3, Mittel %4, überlebt %5.</numerusform>
            <numerusform>Die %n Sessions davor: %1, Bestwert %2, Median %3, Mittel %4, überlebt %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended its games: %1.</source>
        <translation>Woran ihre Spiele scheiterten: %1.</translation>
    </message>
    <message>
        <source>There is no earlier session to compare this one with. A gap of more than two hours begins a new one.</source>
        <translation>Es gibt keine frühere Session zum Vergleich. Nach mehr als zwei Stunden Pause beginnt eine neue.</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsPage</name>
    <message>
        <source>Sections</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Bild und Ton</translation>
    </message>
    <message>
        <source>Live figures</source>
        <translation>Live-Werte</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Two at one keyboard</source>
        <translation>Tastatur zu zweit</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>↑↓ choose  ·  → go in  ·  ←→ change  ·  Esc: back</source>
        <translation>↑↓ wählen  ·  → öffnen  ·  ←→ ändern  ·  Esc: zurück</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation>Tasten testen</translation>
    </message>
    <message>
        <source>Shows what the game sees as you press.</source>
        <translation>Zeigt, was das Spiel sieht, wenn du drückst.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>öffnen</translation>
    </message>
    <message>
        <source>Set up a pad</source>
        <translation>Pad einrichten</translation>
    </message>
    <message>
        <source>Asks for the eight buttons in turn. The pad is remembered, plugged in or not.</source>
        <translation>Fragt die acht Tasten nacheinander ab. Das Pad bleibt gespeichert, auch wenn es nicht angeschlossen ist.</translation>
    </message>
    <message>
        <source>no pad is plugged in</source>
        <translation>kein Pad angeschlossen</translation>
    </message>
    <message>
        <source>Keep short taps</source>
        <translation>Kurze Taps werten</translation>
    </message>
    <message>
        <source>A tap that begins and ends between two frames still counts. That is kinder than a console, so the qualifier never does it.</source>
        <translation>Ein Tap, der zwischen zwei Frames beginnt und endet, zählt trotzdem. Das ist großzügiger als eine Konsole und gilt daher nie im Qualifier.</translation>
    </message>
    <message>
        <source>Goofy foot</source>
        <translation>Goofy Foot</translation>
    </message>
    <message>
        <source>For a pad held upside down: swaps opposite directions, A with B, and Start with Select.</source>
        <translation>Für ein umgedreht gehaltenes Pad: vertauscht entgegengesetzte Richtungen, A mit B und Start mit Select.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>%1  ·  pad: %2</source>
        <translation>%1  ·  Pad: %2</translation>
    </message>
    <message>
        <source>Press Enter, then the key or the pad&apos;s button that you want.</source>
        <translation>Drücke Enter, dann die gewünschte Taste auf der Tastatur oder dem Pad.</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Arrows; X and Z turn; Enter is Start and C is Select; R retries; Esc goes back.</source>
        <translation>Pfeiltasten; X und Z drehen; Enter ist Start und C ist Select; R startet neu; Esc geht zurück.</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>zurücksetzen</translation>
    </message>
    <message>
        <source>Score display</source>
        <translation>Score-Anzeige</translation>
    </message>
    <message>
        <source>How 1,234,567 is drawn. The history always has the true score.</source>
        <translation>Wie 1.234.567 dargestellt wird. Im Verlauf steht immer der echte Score.</translation>
    </message>
    <message>
        <source>7 digits: 1234567</source>
        <translation>7 Stellen: 1234567</translation>
    </message>
    <message>
        <source>capped: 999999</source>
        <translation>begrenzt: 999999</translation>
    </message>
    <message>
        <source>classic: C34567</source>
        <translation>klassisch: C34567</translation>
    </message>
    <message>
        <source>letters to Z: C34567</source>
        <translation>Buchstaben bis Z: C34567</translation>
    </message>
    <message>
        <source>millions: C34567, 1.2M</source>
        <translation>Millionen: C34567, 1.2M</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>bis zum Ende verborgen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>The style of the blocks.</source>
        <translation>Der Stil der Blöcke.</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>klassisch</translation>
    </message>
    <message>
        <source>bevelled</source>
        <translation>abgeschrägt</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Farbsehhilfe</translation>
    </message>
    <message>
        <source>White, orange and blue on every level, in place of the level&apos;s own colours.</source>
        <translation>Weiß, Orange und Blau auf jedem Level statt der Levelfarben.</translation>
    </message>
    <message>
        <source>Tetris flash</source>
        <translation>Tetris-Blitz</translation>
    </message>
    <message>
        <source>With this off, nothing flashes.</source>
        <translation>Ist das aus, blinkt nichts.</translation>
    </message>
    <message>
        <source>Cartridge&apos;s level numbers</source>
        <translation>Levelnummern des Moduls</translation>
    </message>
    <message>
        <source>From level 30 the cartridge draws the wrong number: 00, 0A, 14 and so on.</source>
        <translation>Ab Level 30 zeigt das Modul falsche Nummern: 00, 0A, 14 und so weiter.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Of the sound effects.</source>
        <translation>Gilt für die Soundeffekte.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>from your games: %1</source>
        <translation>aus deinen Spielen: %1</translation>
    </message>
    <message>
        <source>Your hands</source>
        <translation>Deine Technik</translation>
    </message>
    <message>
        <source>The coach suggests only what these hands can reach.</source>
        <translation>Der Coach schlägt nur vor, was mit dieser Technik erreichbar ist.</translation>
    </message>
    <message>
        <source>Your reaction</source>
        <translation>Deine Reaktion</translation>
    </message>
    <message>
        <source>How long after a piece appears you can act on the next one. The coach never blames you for what you could not yet know.</source>
        <translation>Wie lange du nach dem Erscheinen eines Steins brauchst, um auf den nächsten zu reagieren. Der Coach wirft dir nie vor, was du noch nicht wissen konntest.</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n Frame</numerusform>
            <numerusform>%n Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Spieler %1: %2</translation>
    </message>
    <message>
        <source>For matches in which both play on keys. Press Enter, then the key that you want.</source>
        <translation>Für Matches, in denen beide auf der Tastatur spielen. Drücke Enter, dann die gewünschte Taste.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>German, Spanish and Japanese are model-translated.</source>
        <translation>Deutsch, Spanisch und Japanisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>wählen</translation>
    </message>
    <message>
        <source>From level 19</source>
        <translation>Ab Level 19</translation>
    </message>
    <message>
        <source>the same hands</source>
        <translation>dieselben Hände</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Plain shows what the cartridge shows. Focus shows the few figures that the drill is about. Full shows them all. A figure that you hide below is hidden in each.</source>
        <translation>Schlicht zeigt, was das Modul zeigt. Fokus zeigt die wenigen Kennzahlen, um die es im Drill geht. Voll zeigt alle. Was du unten ausblendest, fehlt in jeder Ansicht.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Tapping to the left</source>
        <translation>Tappen nach links</translation>
    </message>
    <message>
        <source>as fast as to the right</source>
        <translation>so schnell wie rechts</translation>
    </message>
    <message>
        <source>%1 Hz slower</source>
        <translation>%1 Hz langsamer</translation>
    </message>
    <message>
        <source>%1 Hz faster</source>
        <translation>%1 Hz schneller</translation>
    </message>
    <message>
        <source>Your misses</source>
        <translation>Deine Fehlgriffe</translation>
    </message>
    <message>
        <source>How often you miss a press that must come on one exact frame, measured from your games. The coach weighs each hard placement by it.</source>
        <translation>Wie oft du einen Tastendruck verfehlst, der genau einen Frame treffen muss, gemessen an deinen Spielen. Der Coach gewichtet damit jeden schwierigen Platz.</translation>
    </message>
    <message>
        <source>%1 on the left, %2 on the right</source>
        <translation>%1 links, %2 rechts</translation>
    </message>
    <message>
        <source>%1 does this at any time.</source>
        <translation>Mit %1 geht das jederzeit.</translation>
    </message>
    <message>
        <source>Follow the display</source>
        <translation>Dem Bildschirm folgen</translation>
    </message>
    <message>
        <source>If your display refreshes within 0.5% of the game&apos;s rate, or of a multiple of it, the game keeps in step with it, and no frame is dropped. The qualifier always keeps the console&apos;s rate.</source>
        <translation>Liegt die Bildwiederholrate höchstens 0,5 % neben der des Spiels oder einem Vielfachen davon, läuft das Spiel im selben Takt, und kein Frame fällt aus. Der Qualifier behält immer den Takt der Konsole.</translation>
    </message>
    <message>
        <source>Test the timing</source>
        <translation>Timing testen</translation>
    </message>
    <message>
        <source>Measures your display&apos;s refresh, dropped frames and how often the pad is read.</source>
        <translation>Misst die Bildwiederholrate, ausgefallene Frames und wie oft das Pad gelesen wird.</translation>
    </message>
    <message>
        <source>assumed for now: %1</source>
        <translation>vorerst angenommen: %1</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>noch nicht gemessen</translation>
    </message>
    <message>
        <source>Your region</source>
        <translation>Deine Region</translation>
    </message>
    <message>
        <source>For a player who changes to tapping or rolling when the game gets faster.</source>
        <translation>Für alle, die bei höherem Tempo auf Tapping oder Rolling umsteigen.</translation>
    </message>
    <message>
        <source>For a player who taps faster to one side. The speeds above are then those to the right.</source>
        <translation>Für alle, die zu einer Seite schneller tappen. Die Tempi oben gelten dann für rechts.</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>With this on, the debrief, the endings and the lessons&apos; examples stand still.</source>
        <translation>Ist das an, stehen Nachbesprechung, Endsequenzen und die Beispiele der Lektionen still.</translation>
    </message>
    <message>
        <source>The console that you play. Today, your imports and most drills go by it.</source>
        <translation>Die Konsole, auf der du spielst. Heute, deine Importe und die meisten Drills richten sich danach.</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsStore</name>
    <message>
        <source>Your settings and editor slots cannot be saved in %1. The disk may be full, or the file or its folder read-only. Rightwell keeps trying.</source>
        <translation>Deine Einstellungen und Editor-Speicherplätze lassen sich nicht in %1 speichern. Vielleicht ist der Datenträger voll oder die Datei oder ihr Ordner schreibgeschützt. Rightwell versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>rightwell::SlotButton</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>rightwell::SourceChooser</name>
    <message>
        <source>A capture card, or OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>Eine Capture-Karte oder die virtuelle Kamera von OBS. Es gibt nichts zu kalibrieren.</translation>
    </message>
    <message>
        <source>No capture card was found</source>
        <translation>Keine Capture-Karte</translation>
    </message>
    <message>
        <source>Follows what you capture at NestrisChamps, as your stream&apos;s layout does.</source>
        <translation>Folgt dem, was du bei NestrisChamps aufnimmst, wie das Layout deines Streams.</translation>
    </message>
    <message>
        <source>An emulator</source>
        <translation>Ein Emulator</translation>
    </message>
    <message>
        <source>Takes games from NestrisChamps&apos; emulator connector on this computer. It needs no account.</source>
        <translation>Nimmt Spiele vom Emulator-Connector von NestrisChamps auf diesem Computer an. Ein Konto ist nicht nötig.</translation>
    </message>
    <message>
        <source>the emulator</source>
        <translation>der Emulator</translation>
    </message>
    <message>
        <source>A video</source>
        <translation>Ein Video</translation>
    </message>
    <message>
        <source>Plays a video as if it were live. To add its games quickly, drop it on the window.</source>
        <translation>Spielt ein Video ab, als wäre es live. Um seine Spiele schnell hinzuzufügen, zieh es auf das Fenster.</translation>
    </message>
    <message>
        <source>Watch a video</source>
        <translation>Ein Video ansehen</translation>
    </message>
    <message>
        <source>Videos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>Videos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Qualifier&apos;s clock</source>
        <translation>Qualifier-Uhr</translation>
    </message>
    <message>
        <source>It starts with your next game. The length and the rules are those of Practice&apos;s Qualifier.</source>
        <translation>Sie startet mit deinem nächsten Spiel. Dauer und Regeln sind die des Qualifiers unter Üben.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Page for a stream</source>
        <translation>Seite für den Stream</translation>
    </message>
    <message>
        <source>A transparent page for OBS&apos;s browser source, with your session, pace, drought and last verdict. Only this computer can open it.</source>
        <translation>Eine transparente Seite für die Browserquelle von OBS, mit Session, Pace, Drought und letztem Urteil. Nur dieser Computer kann sie öffnen.</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Port %1 wird von einem anderen Programm benutzt.</translation>
    </message>
    <message>
        <source>The address has been copied. Paste it into a browser source in OBS.</source>
        <translation>Die Adresse wurde kopiert. Füge sie in OBS in eine Browserquelle ein.</translation>
    </message>
    <message>
        <source>Your NestrisChamps address</source>
        <translation>NestrisChamps-Adresse</translation>
    </message>
    <message>
        <source>It is kept on this computer only, and is in no backup.</source>
        <translation>Sie liegt nur auf diesem Computer und ist in keiner Sicherung.</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>vergessen</translation>
    </message>
    <message>
        <source>Past games at NestrisChamps</source>
        <translation>Spiele bei NestrisChamps</translation>
    </message>
    <message>
        <source>Downloads the games in your list there that are not in your history yet.</source>
        <translation>Lädt die Spiele deiner dortigen Liste herunter, die noch nicht in deinem Verlauf sind.</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>abrufen</translation>
    </message>
    <message>
        <source>Paste the address of your browser source.
It ends in /view/, a layout and your secret.</source>
        <translation>Füge die Adresse deiner Browserquelle ein.
Sie endet auf /view/, ein Layout und dein Geheimnis.</translation>
    </message>
    <message>
        <source>That is not the address of a view. Copy it from the browser source in OBS, or from the list of layouts at NestrisChamps.</source>
        <translation>Das ist nicht die Adresse einer Ansicht. Kopiere sie aus der Browserquelle in OBS oder aus der Liste der Layouts bei NestrisChamps.</translation>
    </message>
    <message>
        <source>The address could not be kept, so you will be asked for it again.</source>
        <translation>Die Adresse ließ sich nicht speichern, du wirst also erneut danach gefragt.</translation>
    </message>
    <message>
        <source>Fetching your games…</source>
        <translation>Deine Spiele werden abgerufen …</translation>
    </message>
    <message>
        <source>Where the picture comes from</source>
        <translation>Woher das Bild kommt</translation>
    </message>
    <message>
        <source>If OBS is using your capture card, start its virtual camera and choose that.</source>
        <translation>Wenn OBS deine Capture-Karte benutzt, starte dessen virtuelle Kamera und wähle diese.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Plug one in, or start OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>Schließe eine an oder starte die virtuelle Kamera von OBS. Es gibt nichts zu kalibrieren.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
</context>
<context>
    <name>rightwell::SpeedTesterPage</name>
    <message>
        <source>%1 HZ</source>
        <translation>%1 HZ</translation>
    </message>
    <message>
        <source>Tap and roll speed</source>
        <translation>Tap- und Roll-Tempo</translation>
    </message>
    <message>
        <source>since the tap before</source>
        <translation>seit dem Tap davor</translation>
    </message>
    <message>
        <source>since the first</source>
        <translation>seit dem ersten</translation>
    </message>
    <message>
        <source>This burst</source>
        <translation>Dieser Burst</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tap</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Each tap of a burst will appear here.</source>
        <translation>Hier erscheint jeder Tap eines Bursts.</translation>
    </message>
    <message>
        <source>%1 taps at %2</source>
        <translation>%1 Taps mit %2</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Deine Bestwerte: %1</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>Deine Ergebnisse</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>Burst</translation>
    </message>
    <message>
        <source>median of %1</source>
        <translation>Median aus %1</translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the right</source>
        <translation>
            <numerusform>Dieser Burst: %n Tap nach rechts</numerusform>
            <numerusform>Dieser Burst: %n Taps nach rechts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the left</source>
        <translation>
            <numerusform>Dieser Burst: %n Tap nach links</numerusform>
            <numerusform>Dieser Burst: %n Taps nach links</numerusform>
        </translation>
    </message>
    <message>
        <source>Bursts, in order</source>
        <translation>Serien, der Reihe nach</translation>
    </message>
    <message>
        <source>Tap or roll Left or Right. Bursts of three taps or more are kept.</source>
        <translation>Tappe oder rolle Links oder Rechts. Bursts ab drei Taps werden gespeichert.</translation>
    </message>
</context>
<context>
    <name>rightwell::StepList</name>
    <message>
        <source>✓ done</source>
        <translation>✓ fertig</translation>
    </message>
</context>
<context>
    <name>rightwell::StreamFeed</name>
    <message>
        <source>Session</source>
        <translation>Session</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Es wird gespielt</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Letztes Spiel</translation>
    </message>
</context>
<context>
    <name>rightwell::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stack-Höhe</translation>
    </message>
</context>
<context>
    <name>rightwell::TimingPage</name>
    <message>
        <source>Timing test</source>
        <translation>Timing-Test</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>If the bar jerks or splits, copy these figures into your report.</source>
        <translation>Wenn der Balken ruckelt oder reißt, kopiere diese Zahlen in deinen Bericht.</translation>
    </message>
</context>
<context>
    <name>rightwell::TodayView</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Edit, save or share…</source>
        <translation>Ändern, speichern, teilen…</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Made for you in three lengths, or one that you saved.</source>
        <translation>In drei Längen für dich gemacht, oder eine von dir gespeicherte.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>the one that you left</source>
        <translation>die unterbrochene</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your chance, as it was after each game</source>
        <translation>Deine Chance nach jedem Spiel</translation>
    </message>
    <message>
        <source>The habits that cost you most</source>
        <translation>Deine teuersten Gewohnheiten</translation>
    </message>
    <message>
        <source>You usually get well past level %1, so it is time to start there.</source>
        <translation>Du kommst meist deutlich über Level %1 hinaus, also ist es Zeit, dort zu beginnen.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
    <message>
        <source>Begin with the lessons</source>
        <translation>Beginne mit den Lektionen</translation>
    </message>
    <message>
        <source>Once you have played some games, this page says how near your goal is.</source>
        <translation>Nach ein paar Spielen sagt diese Seite, wie nah dein Ziel ist.</translation>
    </message>
    <message>
        <source>Your next lessons</source>
        <translation>Deine nächsten Lektionen</translation>
    </message>
    <message>
        <source>Lessons on common habits. Yours appear after %1 NES games</source>
        <translation>Lektionen zu Gewohnheiten. Deine erscheinen nach %1 NES-Spielen</translation>
    </message>
</context>
<context>
    <name>rightwell::TransferDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That is the history itself. Choose another name.</source>
        <translation>Das ist der Verlauf selbst. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>Der Export wurde abgebrochen, und es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>The history was exported to %1.</source>
        <translation>Der Verlauf wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Verlauf wird exportiert…</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>Verlauf sichern</translation>
    </message>
    <message>
        <source>The history and the settings were backed up to %1.</source>
        <translation>Verlauf und Einstellungen wurden in %1 gesichert.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message>
        <source>Restore: add a backup&apos;s games to the history</source>
        <translation>Sicherung einspielen: ihre Spiele zum Verlauf hinzufügen</translation>
    </message>
    <message>
        <source>Histories (*.db *.backup);;All files (*)</source>
        <translation>Verläufe (*.db *.backup);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Sicherung wird eingespielt…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung einspielen</translation>
    </message>
    <message>
        <source>Use the backup&apos;s settings too?</source>
        <translation>Auch die Einstellungen der Sicherung übernehmen?</translation>
    </message>
    <message>
        <source>Its keys, pad bindings, drill options and editor slots would replace yours.</source>
        <translation>Ihre Tasten, Pad-Belegungen, Übungsoptionen und Editor-Speicherplätze würden deine ersetzen.</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>Meine &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Use the backup&apos;s</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>Rescue the history</source>
        <translation>Verlauf retten</translation>
    </message>
    <message>
        <source>Make a new history of all that can be read?</source>
        <translation>Aus allem Lesbaren einen neuen Verlauf anlegen?</translation>
    </message>
    <message>
        <source>The damaged file is kept beside it, and the games that cannot be read are named.</source>
        <translation>Die beschädigte Datei bleibt daneben erhalten, und nicht lesbare Spiele werden genannt.</translation>
    </message>
    <message>
        <source>&amp;Rescue</source>
        <translation>&amp;Retten</translation>
    </message>
    <message>
        <source>Rescuing games…</source>
        <translation>Spiele werden gerettet…</translation>
    </message>
    <message>
        <source>What could not be read is listed in %1.</source>
        <translation>Was nicht lesbar war, steht in %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::Trial</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>That would top out</source>
        <translation>Damit wäre das Spiel aus</translation>
    </message>
    <message>
        <source>You solved %1 of %2.</source>
        <translation>Du hast %1 von %2 gelöst.</translation>
    </message>
    <message>
        <source>These hands cannot get there in time</source>
        <translation>Diese Hände kommen nicht rechtzeitig dorthin</translation>
    </message>
    <message>
        <source>Solve: %1 of %2</source>
        <translation>Lösen: %1 von %2</translation>
    </message>
    <message>
        <source>Where does the %1 go?</source>
        <translation>Wohin gehört das %1?</translation>
    </message>
    <message>
        <source>Move it with Left and Right, or with the mouse. The answer shows after your try.</source>
        <translation>Bewege den Stein mit Links und Rechts oder mit der Maus. Die Antwort kommt nach deinem Versuch.</translation>
    </message>
    <message>
        <source>Your last move</source>
        <translation>Dein letzter Zug</translation>
    </message>
    <message>
        <source>Put the %1 anywhere</source>
        <translation>Setze das %1, wohin du willst</translation>
    </message>
    <message>
        <source>Left and Right move it, and Up and Down go through the best places. The coach grades it, and you go on with the next piece.</source>
        <translation>Links und Rechts bewegen den Stein, Oben und Unten gehen die besten Plätze durch. Der Coach bewertet ihn, und es geht mit dem nächsten weiter.</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>Technik: %1</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Dein Versuch</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Anders</translation>
    </message>
</context>
<context>
    <name>rightwell::VideoSource</name>
    <message>
        <source>The video has ended.</source>
        <translation>Das Video ist zu Ende.</translation>
    </message>
    <message>
        <source>No picture is coming. Check the cable and the console.</source>
        <translation>Es kommt kein Bild. Prüfe das Kabel und die Konsole.</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchView</name>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>piece %1  ·  frame %2  ·  %3</source>
        <translation>Stein %1  ·  Frame %2  ·  %3</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchedFolder</name>
    <message numerus="yes">
        <source>%n game(s) imported from the watched folder.</source>
        <translation>
            <numerusform>%n Spiel aus dem beobachteten Ordner importiert.</numerusform>
            <numerusform>%n Spiele aus dem beobachteten Ordner importiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessButton</name>
    <message>
        <source>▼ falling</source>
        <translation>▼ sinkt</translation>
    </message>
    <message>
        <source>▲ rising</source>
        <translation>▲ steigt</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>pro Spiel</translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessView</name>
    <message>
        <source>Practise it</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The costliest examples. Enter opens one in Review.</source>
        <translation>Die teuersten Beispiele. Enter öffnet eines in der Analyse.</translation>
    </message>
    <message>
        <source>The drill for it: %1</source>
        <translation>Der Drill dafür: %1</translation>
    </message>
    <message>
        <source>Is it getting better?</source>
        <translation>Wird es besser?</translation>
    </message>
    <message>
        <source>Points a game</source>
        <translation>Punkte pro Spiel</translation>
    </message>
    <message>
        <source>over %1 games</source>
        <translation>über %1 Spiele</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Zur Lektion</translation>
    </message>
</context>
</TS>
