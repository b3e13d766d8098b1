<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AttemptSet</name>
    <message>
        <source>Survived %1 of %2</source>
        <translation>Superados %1 de %2</translation>
    </message>
    <message>
        <source>A perfect set!</source>
        <translation>¡Una serie perfecta!</translation>
    </message>
    <message>
        <source>Better than the set before.</source>
        <translation>Mejor que la serie anterior.</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>Mediana de puntos</translation>
    </message>
    <message>
        <source>This is your first set at this drill.</source>
        <translation>Es tu primera serie en este ejercicio.</translation>
    </message>
    <message>
        <source>The set before: survived %1 of %2, median %3.</source>
        <translation>La serie anterior: superados %1 de %2, mediana %3.</translation>
    </message>
    <message>
        <source>See the set</source>
        <translation>Ver la serie</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>Siguiente intento</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>intento %1 de %2</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>Otra serie</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>intento %1</translation>
    </message>
</context>
<context>
    <name>BackupCopy</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Rightwell history.</source>
        <translation>%1 no es una copia de seguridad de un historial de Rightwell.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to the temporary folder: %2</source>
        <translation>No se puede copiar %1 a la carpeta temporal: %2</translation>
    </message>
    <message>
        <source>Its settings cannot be read.</source>
        <translation>Sus ajustes no se pueden leer.</translation>
    </message>
    <message>
        <source>%1 already exists, and has been left as it is.</source>
        <translation>%1 ya existe y no se ha modificado.</translation>
    </message>
    <message>
        <source>%1 is the history itself, not a backup.</source>
        <translation>%1 es el propio historial, no una copia.</translation>
    </message>
    <message>
        <source>the disk is full, or the file is read-only</source>
        <translation>el disco está lleno o el archivo es de solo lectura</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>The turning point</source>
        <translation>El punto de inflexión</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>El veredicto</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pieza %1</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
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
        <translation>Precisión con %1: %2, y %3 tras la transición.</translation>
    </message>
    <message>
        <source>Accuracy for %1: %2.</source>
        <translation>Precisión con %1: %2.</translation>
    </message>
    <message>
        <source>A console recording has no buttons, so each cause is only what probably happened.</source>
        <translation>Una grabación de consola no incluye los botones, así que cada causa es solo lo más probable.</translation>
    </message>
    <message>
        <source>stopped short</source>
        <translation>se quedó corta</translation>
    </message>
    <message>
        <source>one column too far</source>
        <translation>una columna de más</translation>
    </message>
    <message>
        <source>turned wrongly</source>
        <translation>mal girada</translation>
    </message>
    <message>
        <source>started late</source>
        <translation>empezó tarde</translation>
    </message>
    <message>
        <source>no DAS since piece %1</source>
        <translation>sin DAS desde la pieza %1</translation>
    </message>
    <message>
        <source>a missed tuck or spin</source>
        <translation>tuck o spin fallido</translation>
    </message>
    <message>
        <source>%1: probably %2</source>
        <translation>%1: probablemente %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is a tuck.</source>
        <translation>Es un tuck.</translation>
    </message>
    <message>
        <source>It is a spin.</source>
        <translation>Es un spin.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1 y luego %2</translation>
    </message>
    <message>
        <source>%1/%2 Hz</source>
        <translation>%1/%2 Hz</translation>
    </message>
    <message>
        <source>hung on the stack</source>
        <translation>se enganchó en la pila</translation>
    </message>
    <message>
        <source>Choosing places</source>
        <translation>Elección del sitio</translation>
    </message>
    <message>
        <source>better for %1</source>
        <translation>mejor para %1</translation>
    </message>
    <message>
        <source>probably meant</source>
        <translation>probablemente buscada</translation>
    </message>
    <message>
        <source>meant</source>
        <translation>buscada</translation>
    </message>
    <message>
        <source>The move played risks a top-out, and costs you about %1 points.</source>
        <translation>La jugada hecha arriesga un top out y te cuesta unos %1 puntos.</translation>
    </message>
    <message>
        <source>The move played costs you about %1 points.</source>
        <translation>La jugada hecha te cuesta unos %1 puntos.</translation>
    </message>
    <message>
        <source>The move played hardly changes your chance.</source>
        <translation>La jugada hecha apenas cambia tu probabilidad.</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of winning.</source>
        <translation>La jugada hecha te quita cerca de %1 de probabilidad de ganar.</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of reaching your goal.</source>
        <translation>La jugada hecha te quita cerca de %1 de probabilidad de lograr tu meta.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A practice trainer for classic Tetris.</source>
        <translation>Un programa para practicar Tetris clásico.</translation>
    </message>
    <message>
        <source>Start at once: transition, pace, free or qualifier.</source>
        <translation>Empieza de inmediato: transition, pace, free o qualifier.</translation>
    </message>
    <message>
        <source>With --play, the start level, 0-255.</source>
        <translation>Con --play, el nivel inicial, 0-255.</translation>
    </message>
    <message>
        <source>A .replay or .ngf file to open in Review.</source>
        <translation>Un archivo .replay o .ngf para abrir en Análisis.</translation>
    </message>
    <message>
        <source>--play must be transition, pace, free or qualifier.</source>
        <translation>--play debe ser transition, pace, free o qualifier.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--level needs --play, and a whole number from 0 to 255.</source>
        <translation>--level requiere --play y un número entero de 0 a 255.</translation>
    </message>
    <message>
        <source>See rightwell --help.</source>
        <translation>Consulta rightwell --help.</translation>
    </message>
    <message>
        <source>Show an error at start-up in a dialog, as the menu entry does.</source>
        <translation>Muestra los errores de arranque en un diálogo, como hace la entrada del menú.</translation>
    </message>
    <message>
        <source>--code needs --host or --join.</source>
        <translation>--code necesita --host o --join.</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --play and a file.</source>
        <translation>Indica solo uno de --host, --join, --play o un archivo.</translation>
    </message>
    <message>
        <source>--host needs an address of this machine and a port, such as %1.</source>
        <translation>--host necesita una dirección de este equipo y un puerto, como %1.</translation>
    </message>
    <message>
        <source>--join needs the host&apos;s address and port, such as %1.</source>
        <translation>--join necesita la dirección y el puerto del anfitrión, como %1.</translation>
    </message>
    <message>
        <source>--code needs from 1 to %1 characters.</source>
        <translation>--code necesita de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>Host the match that you played last, over a link.</source>
        <translation>Aloja en red el último duelo que jugaste.</translation>
    </message>
    <message>
        <source>Join a match that a friend hosts.</source>
        <translation>Únete a un duelo que aloja un amigo.</translation>
    </message>
    <message>
        <source>With --host or --join, the code that lets the friend in.</source>
        <translation>Con --host o --join, el código que deja entrar al amigo.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--%1 needs one of the letters TJZOSLI.</source>
        <translation>--%1 requiere una de las letras TJZOSLI.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Playing game %1 of %2</source>
        <translation>Jugando la partida %1 de %2</translation>
    </message>
    <message>
        <source>Frames until the next piece can be acted on.</source>
        <translation>Frames hasta poder reaccionar a la siguiente pieza.</translation>
    </message>
    <message>
        <source>Print a TSV row for each frame of a replay.</source>
        <translation>Muestra una fila TSV por cada frame de una repetición.</translation>
    </message>
    <message>
        <source>Print each game&apos;s statistics.</source>
        <translation>Muestra las estadísticas de cada partida.</translation>
    </message>
    <message>
        <source>Print a JSON array.</source>
        <translation>Muestra un array JSON.</translation>
    </message>
    <message>
        <source>Print the game of nothing but Tetrises, uncapped, as TSV.</source>
        <translation>Muestra en TSV la partida hecha solo de Tetris, sin límite de puntos.</translation>
    </message>
    <message>
        <source>The rules: nes, gb or dx.</source>
        <translation>Las reglas: nes, gb o dx.</translation>
    </message>
    <message>
        <source>The start level: 0-255 for nes, otherwise 0-9.</source>
        <translation>El nivel inicial: 0-255 para nes; si no, 0-9.</translation>
    </message>
    <message>
        <source>Stop at this line count.</source>
        <translation>Se detiene en este número de líneas.</translation>
    </message>
    <message>
        <source>The games are your own, and count towards your bests.</source>
        <translation>Las partidas son tuyas y cuentan para tus récords.</translation>
    </message>
    <message>
        <source>Print the history, oldest game first, or write a file for each game.</source>
        <translation>Muestra el historial desde la partida más antigua, o escribe un archivo por partida.</translation>
    </message>
    <message>
        <source>The folder for --format replay.</source>
        <translation>La carpeta para --format replay.</translation>
    </message>
    <message>
        <source>Print the placements that can be reached, best first, as TSV.</source>
        <translation>Muestra en TSV las jugadas alcanzables, de mejor a peor.</translation>
    </message>
    <message>
        <source>The piece to place: one of TJZOSLI.</source>
        <translation>La pieza que se coloca: una de TJZOSLI.</translation>
    </message>
    <message>
        <source>The piece after it.</source>
        <translation>La pieza siguiente.</translation>
    </message>
    <message>
        <source>The level, 0-255.</source>
        <translation>El nivel, 0-255.</translation>
    </message>
    <message>
        <source>The line count.</source>
        <translation>El número de líneas.</translation>
    </message>
    <message>
        <source>Print the coach&apos;s grade for each piece, as TSV.</source>
        <translation>Muestra en TSV cómo evalúa el entrenador cada pieza.</translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation>El número de partidas.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each further game takes the next.</source>
        <translation>La semilla de la primera partida; cada una de las demás usa la siguiente.</translation>
    </message>
    <message>
        <source>The start level, 0-255.</source>
        <translation>El nivel inicial, 0-255.</translation>
    </message>
    <message>
        <source>A folder for the games&apos; replays.</source>
        <translation>Una carpeta para las repeticiones de las partidas.</translation>
    </message>
    <message>
        <source>A file is missing.</source>
        <translation>Falta un archivo.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 requiere un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>Rightwell&apos;s rules, statistics and history, without a window.</source>
        <translation>Las reglas, las estadísticas y el historial de Rightwell, sin ventana.</translation>
    </message>
    <message>
        <source>One of the above. COMMAND --help says more.</source>
        <translation>Uno de los anteriores. COMMAND --help da más detalles.</translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;.</source>
        <translation>Comando desconocido: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Falta un comando.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>See rightwell-cli --help.</source>
        <translation>Consulta rightwell-cli --help.</translation>
    </message>
    <message>
        <source>--game must be nes, gb or dx.</source>
        <translation>--game debe ser nes, gb o dx.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation>Leyendo el archivo %1 de %2</translation>
    </message>
    <message>
        <source>%1 added, %2 already there</source>
        <translation>añadidas: %1, ya existentes: %2</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadida</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>ya existente</translation>
    </message>
    <message>
        <source>There is no history at %1 yet.</source>
        <translation>Aún no hay un historial en %1.</translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation>El historial se copió a %1.</translation>
    </message>
    <message>
        <source>--format replay and --out go together.</source>
        <translation>--format replay y --out se usan juntos.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) written to %1.</source>
        <translation>
            <numerusform>%n partida guardada en %1.</numerusform>
            <numerusform>%n partidas guardadas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>--board is no board: %1.</source>
        <translation>--board no es un tablero: %1.</translation>
    </message>
    <message>
        <source>The games are somebody else&apos;s, even if you imported them as yours.</source>
        <translation>Las partidas son de otra persona, aunque las importaras como tuyas.</translation>
    </message>
    <message>
        <source>Copy the history and the settings to a new file.</source>
        <translation>Copia el historial y los ajustes a un archivo nuevo.</translation>
    </message>
    <message>
        <source>Add what a backup has and the history lacks.</source>
        <translation>Añade lo que tiene una copia y le falta al historial.</translation>
    </message>
    <message>
        <source>Let the backup&apos;s settings replace yours where they differ.</source>
        <translation>Sustituye tus ajustes por los de la copia donde difieran.</translation>
    </message>
    <message>
        <source>Set a damaged history aside, and make a new one of all that can be read.</source>
        <translation>Aparta un historial dañado y crea uno nuevo con todo lo que se pueda leer.</translation>
    </message>
    <message>
        <source>200 digits or up to 20 rows, top first: 0 or . for empty, 1 or X for filled.</source>
        <translation>200 dígitos o hasta 20 filas, desde arriba: 0 o . para vacío, 1 o X para lleno.</translation>
    </message>
    <message>
        <source>If it is your history, rightwell-cli rescue makes a new one of all that can be read.</source>
        <translation>Si es tu historial, rightwell-cli rescue crea uno nuevo con todo lo que se pueda leer.</translation>
    </message>
    <message>
        <source>--mine and --not-mine contradict each other.</source>
        <translation>--mine y --not-mine se contradicen.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your settings differ(s) from the backup&apos;s. To use the backup&apos;s, add --settings.</source>
        <translation>
            <numerusform>%n de tus ajustes difiere de la copia. Para usar los de la copia, añade --settings.</numerusform>
            <numerusform>%n de tus ajustes difieren de la copia. Para usar los de la copia, añade --settings.</numerusform>
        </translation>
    </message>
    <message>
        <source>--region must be ntsc or pal.</source>
        <translation>--region debe ser ntsc o pal.</translation>
    </message>
    <message>
        <source>Say why each game ended.</source>
        <translation>Dice por qué terminó cada partida.</translation>
    </message>
    <message>
        <source>Grade your latest games, and print your chance, your weaknesses and a routine.</source>
        <translation>Evalúa tus últimas partidas y muestra tu probabilidad, tus puntos débiles y una rutina.</translation>
    </message>
    <message>
        <source>The routine&apos;s length: 10, 20 or 45.</source>
        <translation>La duración de la rutina: 10, 20 o 45.</translation>
    </message>
    <message>
        <source>Print a JSON object.</source>
        <translation>Muestra un objeto JSON.</translation>
    </message>
    <message>
        <source>Grading game %1 of %2</source>
        <translation>Evaluando la partida %1 de %2</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>What costs you most, in points a game:</source>
        <translation>Lo que más te cuesta, en puntos por partida:</translation>
    </message>
    <message>
        <source>Today&apos;s routine:</source>
        <translation>La rutina de hoy:</translation>
    </message>
    <message>
        <source>--minutes must be 10, 20 or 45.</source>
        <translation>--minutes debe ser 10, 20 o 45.</translation>
    </message>
    <message>
        <source>Print both players&apos; figures for each round of a match, and why each game ended.</source>
        <translation>Muestra las cifras de ambos jugadores en cada ronda de un duelo, y por qué acabó cada partida.</translation>
    </message>
    <message>
        <source>What a list&apos;s columns hold, such as date,-,score,level. Give it once for each table.</source>
        <translation>Qué contiene cada columna de una lista, como date,-,score,level. Indícalo una vez por tabla.</translation>
    </message>
    <message>
        <source>The start level of the games for which a list gives none.</source>
        <translation>El nivel inicial de las partidas para las que la lista no da ninguno.</translation>
    </message>
    <message>
        <source>Whose games to take, from a list of several players.</source>
        <translation>De quién son las partidas que se toman de una lista de varios jugadores.</translation>
    </message>
    <message>
        <source>Print what would be stored, and store nothing.</source>
        <translation>Mostrar lo que se guardaría, sin guardar nada.</translation>
    </message>
    <message>
        <source>List the imports that can be undone, as TSV.</source>
        <translation>Listar en TSV las importaciones que se pueden deshacer.</translation>
    </message>
    <message>
        <source>Undo an import, or else the latest.</source>
        <translation>Deshacer una importación o, si no se indica, la última.</translation>
    </message>
    <message>
        <source>--columns does not know &apos;%1&apos;. A column can be - or one of: %2.</source>
        <translation>--columns no conoce &apos;%1&apos;. Una columna puede ser - o uno de estos: %2.</translation>
    </message>
    <message>
        <source>Nothing was stored.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>To undo this: rightwell-cli undo-import %1</source>
        <translation>Para deshacerlo: rightwell-cli undo-import %1</translation>
    </message>
    <message>
        <source>There is no such import to undo. rightwell-cli imports lists them.</source>
        <translation>No existe esa importación. rightwell-cli imports las enumera.</translation>
    </message>
    <message>
        <source>The report is complete, but its grades are not kept.</source>
        <translation>El informe está completo, pero sus valoraciones no se guardan.</translation>
    </message>
    <message>
        <source>--hz needs a whole number from 5 to 30, or das.</source>
        <translation>--hz requiere un número entero de 5 a 30, o das.</translation>
    </message>
    <message>
        <source>The tapping speed, 5-30, or das.</source>
        <translation>La velocidad de tapping, 5-30, o das.</translation>
    </message>
    <message>
        <source>The player&apos;s median score.</source>
        <translation>La puntuación mediana de quien juega.</translation>
    </message>
    <message>
        <source>Let the coach or a simulated person play, and print the results.</source>
        <translation>Hacer jugar al entrenador o a una persona simulada, y mostrar los resultados.</translation>
    </message>
    <message>
        <source>Print which clears make the cartridge lag, stall or crash on each level, as TSV.</source>
        <translation>Imprime como TSV qué líneas hacen que el cartucho se retrase, se atasque o se cuelgue en cada nivel.</translation>
    </message>
    <message>
        <source>The first level, 138-255.</source>
        <translation>El primer nivel, 138-255.</translation>
    </message>
    <message>
        <source>The last level.</source>
        <translation>El último nivel.</translation>
    </message>
    <message>
        <source>csv, json or replay; or learning, for your lessons and ratings.</source>
        <translation>csv, json o replay; o learning, para tus lecciones y puntuaciones.</translation>
    </message>
    <message>
        <source>Print puzzles of about this rating, as TSV.</source>
        <translation>Imprime como TSV problemas de aproximadamente esta dificultad.</translation>
    </message>
    <message>
        <source>How many puzzles.</source>
        <translation>Cuántos problemas.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>La misma semilla da los mismos problemas.</translation>
    </message>
    <message>
        <source>Their rating, from about 500 to 1900.</source>
        <translation>Su dificultad, de unos 500 a 1900.</translation>
    </message>
    <message>
        <source>The habit that they are about, such as holes.</source>
        <translation>El hábito del que tratan, como holes.</translation>
    </message>
    <message>
        <source>Reading the video: %1</source>
        <translation>Leyendo el vídeo: %1</translation>
    </message>
    <message>
        <source>--format must be csv, json, replay or learning.</source>
        <translation>--format debe ser csv, json, replay o learning.</translation>
    </message>
    <message>
        <source>--theme must be one of: %1.</source>
        <translation>--theme debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>The console that the recordings, videos and lists are of: ntsc or pal.</source>
        <translation>La consola de las grabaciones, los vídeos y las listas: ntsc o pal.</translation>
    </message>
    <message>
        <source>Add replays, recordings, folders of them, videos or lists of scores to the history.</source>
        <translation>Añade al historial repeticiones, grabaciones, carpetas de ellas, vídeos o listas de puntuaciones.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The history %1 is damaged, or is not a history. It has been left as it is.</source>
        <translation>El historial %1 está dañado o no es un historial. No se ha modificado.</translation>
    </message>
    <message>
        <source>The history %1 is locked by another program.</source>
        <translation>El historial %1 está bloqueado por otro programa.</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full or failing.</source>
        <translation>No se puede escribir en el historial %1: el disco está lleno o falla.</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full.</source>
        <translation>No se puede escribir en el historial %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>The history %1 cannot be opened. Its folder may be missing or read-only.</source>
        <translation>No se puede abrir el historial %1. Puede que su carpeta no exista o sea de solo lectura.</translation>
    </message>
    <message>
        <source>The history %1 cannot be used: %2</source>
        <translation>No se puede usar el historial %1: %2</translation>
    </message>
    <message>
        <source>The history %1 cannot be copied to %2: %3</source>
        <translation>No se puede copiar el historial %1 a %2: %3</translation>
    </message>
    <message>
        <source>The history %1 was moved or replaced while it was being written.</source>
        <translation>El historial %1 se movió o se sustituyó mientras se escribía.</translation>
    </message>
    <message>
        <source>The history %1 is read-only, or its folder is.</source>
        <translation>El historial %1, o su carpeta, es de solo lectura.</translation>
    </message>
</context>
<context>
    <name>CrashWords</name>
    <message>
        <source>No clear</source>
        <translation>Sin línea</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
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
        <translation>CUELGUE</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riesgo</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>atasco</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>seguro</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 hacia %2</translation>
    </message>
    <message>
        <source>%1 to a ten on %2</source>
        <translation>%1 a una decena en %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Next box</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visible</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>the same with the next box hidden</source>
        <translation>lo mismo con la siguiente oculta</translation>
    </message>
    <message>
        <source>the same with the next box shown</source>
        <translation>lo mismo con la siguiente visible</translation>
    </message>
    <message>
        <source>the same without pushing down</source>
        <translation>lo mismo sin empujar hacia abajo</translation>
    </message>
    <message>
        <source>What crashed: %1. What would not have: %2.</source>
        <translation>Lo que colgó el juego: %1. Lo que no lo habría hecho: %2.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>Esa partida ya no está en el historial.</translation>
    </message>
    <message>
        <source>The replay of game %1, of %2, is damaged. Importing its file again, or restoring a backup, repairs it.</source>
        <translation>La repetición de la partida %1, del %2, está dañada. Se repara importando de nuevo su archivo o restaurando una copia.</translation>
    </message>
</context>
<context>
    <name>DebriefCard</name>
    <message>
        <source>%1 games have ended this way this session.</source>
        <translation>%1 partidas de esta sesión han terminado así.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later</source>
        <translation>
            <numerusform>%n pieza después</numerusform>
            <numerusform>%n piezas después</numerusform>
        </translation>
    </message>
    <message>
        <source>Trouble begins</source>
        <translation>Empieza el apuro</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>el punto de inflexión</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Accuracy after the transition</source>
        <translation>Precisión tras la transición</translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped short</source>
        <translation>Se quedó corta</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Se pasó</translation>
    </message>
    <message>
        <source>Wrong turn</source>
        <translation>Mal giro</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Salida tardía</translation>
    </message>
    <message>
        <source>Lost DAS</source>
        <translation>DAS perdido</translation>
    </message>
    <message>
        <source>Missed tuck</source>
        <translation>Tuck fallido</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sequía</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>Pila muy alta</translation>
    </message>
    <message>
        <source>Slow decline</source>
        <translation>Declive lento</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the left</source>
        <translation>la %1 se quedó corta de camino a la izquierda</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the right</source>
        <translation>la %1 se quedó corta de camino a la derecha</translation>
    </message>
    <message>
        <source>the %1 went one column too far</source>
        <translation>la %1 se pasó una columna</translation>
    </message>
    <message>
        <source>the %1 was turned the wrong way</source>
        <translation>la %1 quedó mal girada</translation>
    </message>
    <message>
        <source>the %1 set off too late to get over the stack</source>
        <translation>la %1 salió demasiado tarde para pasar sobre la pila</translation>
    </message>
    <message numerus="yes">
        <source>the %1 needed the DAS charge that was lost %n piece(s) earlier</source>
        <translation>
            <numerusform>la %1 necesitaba la carga de DAS que se perdió %n pieza antes</numerusform>
            <numerusform>la %1 necesitaba la carga de DAS que se perdió %n piezas antes</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 missed its tuck or spin</source>
        <translation>la %1 falló su tuck o su spin</translation>
    </message>
    <message>
        <source>you put the %1 over the well</source>
        <translation>pusiste la %1 sobre el pozo</translation>
    </message>
    <message>
        <source>you put the %1 where it made a hole</source>
        <translation>pusiste la %1 donde dejaba un hueco</translation>
    </message>
    <message>
        <source>The board was still healthy when you let go.</source>
        <translation>El tablero aún estaba bien cuando lo dejaste.</translation>
    </message>
    <message>
        <source>You did not steer any piece.</source>
        <translation>No moviste ninguna pieza.</translation>
    </message>
    <message>
        <source>This game was not lost, and the coach found no mistake worth playing again.</source>
        <translation>No perdiste esta partida, y el entrenador no vio ningún error que merezca repetirse.</translation>
    </message>
    <message>
        <source>%1 (probably)</source>
        <translation>%1 (probablemente)</translation>
    </message>
    <message>
        <source>Your costliest moment was at %1, when %2.</source>
        <translation>Tu momento más caro llegó con %1, cuando %2.</translation>
    </message>
    <message>
        <source>A drought of %1 pieces ended it: at %2 you were still waiting for the long bar, on a stack %3 rows high.</source>
        <translation>La terminó una sequía de %1 piezas: con %2 aún esperabas la barra, con una pila de %3 filas.</translation>
    </message>
    <message>
        <source>The killscreen ended it. You came to it with %1, on a stack %2 rows high.</source>
        <translation>La terminó la killscreen. Llegaste a ella con %1 y una pila de %2 filas.</translation>
    </message>
    <message>
        <source>No one piece is to blame: at %1 the stack was %2 rows high, which is risky for %3 on level %4.</source>
        <translation>No fue culpa de una sola pieza: con %1 la pila tenía %2 filas, algo arriesgado con %3 en el nivel %4.</translation>
    </message>
    <message>
        <source>you built on with the %1, on a stack that was too high for %2</source>
        <translation>seguiste apilando con la %1, en una pila demasiado alta para %2</translation>
    </message>
    <message>
        <source>At %1, with the last piece, %2.</source>
        <translation>Con %1, en la última pieza, %2.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, %n piece(s) before the end, %2.</source>
        <translation>
            <numerusform>Con %1, %n pieza antes del final, %2.</numerusform>
            <numerusform>Con %1, %n piezas antes del final, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>It topped out, but the coach cannot see where any of its pieces went.</source>
        <translation>La partida se perdió, pero el entrenador no puede ver dónde cayó ninguna pieza.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n Tetris(es) short</source>
        <translation>
            <numerusform>%1: faltó %n Tetris</numerusform>
            <numerusform>%1: faltaron %n Tetris</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien jugado</translation>
    </message>
    <message>
        <source>the long bar came with a Tetris ready, and never stood up</source>
        <translation>la barra llegó con un Tetris listo y nunca se puso de pie</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the left</source>
        <translation>la %1 se enganchó en la pila de camino a la izquierda</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the right</source>
        <translation>la %1 se enganchó en la pila de camino a la derecha</translation>
    </message>
    <message>
        <source>the %1 had no room to turn</source>
        <translation>la %1 no tuvo sitio para girar</translation>
    </message>
    <message>
        <source>the %1 left a hole harder to get at</source>
        <translation>la %1 dejó un hueco más difícil de alcanzar</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have dug</source>
        <translation>seguiste apilando con la %1, cuando podía excavar</translation>
    </message>
    <message>
        <source>you burned with the %1, for no need</source>
        <translation>quemaste con la %1 sin necesidad</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have cleared</source>
        <translation>seguiste apilando con la %1, cuando podía hacer línea</translation>
    </message>
    <message>
        <source>the %1 blocked the way to the left</source>
        <translation>la %1 cerró el paso a la izquierda</translation>
    </message>
    <message>
        <source>the %1 built the stack up where pieces have to pass</source>
        <translation>la %1 subió la pila por donde deben pasar las piezas</translation>
    </message>
    <message>
        <source>the %1 took the place that the next piece needed</source>
        <translation>la %1 ocupó el sitio que necesitaba la siguiente pieza</translation>
    </message>
    <message>
        <source>the %1 left a gap that only a long bar fills</source>
        <translation>la %1 dejó un hueco que solo llena una barra</translation>
    </message>
    <message>
        <source>the %1 left you unready for a Tetris</source>
        <translation>la %1 te dejó sin un Tetris listo</translation>
    </message>
    <message>
        <source>the %1 lost the DAS charge</source>
        <translation>la %1 perdió la carga de DAS</translation>
    </message>
    <message>
        <source>the %1 left the stack uneven</source>
        <translation>la %1 dejó la pila desigual</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n Tetris(es) short of your goal.</source>
        <translation>
            <numerusform>Con %1 te faltó %n Tetris para tu objetivo.</numerusform>
            <numerusform>Con %1 te faltaron %n Tetris para tu objetivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless burn(s) made the difference.</source>
        <translation>
            <numerusform>%n quema innecesaria marcó la diferencia.</numerusform>
            <numerusform>%n quemas innecesarias marcaron la diferencia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later, %1.</source>
        <translation>
            <numerusform>%n pieza después, %1.</numerusform>
            <numerusform>%n piezas después, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No one piece is to blame: from %1 on, %2 smaller errors added up. The costliest habit was: %3.</source>
        <translation>No fue culpa de una sola pieza: a partir de %1 se sumaron %2 errores menores. El hábito más costoso fue: %3.</translation>
    </message>
    <message numerus="yes">
        <source>That was at %1, %n piece(s) before the end.</source>
        <translation>
            <numerusform>Fue con %1, %n pieza antes del final.</numerusform>
            <numerusform>Fue con %1, %n piezas antes del final.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillExercise</name>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>on a made-up stack</source>
        <translation>con pila inventada</translation>
    </message>
</context>
<context>
    <name>DrillFields</name>
    <message>
        <source>Keep as a drill</source>
        <translation>Crear ejercicio</translation>
    </message>
    <message>
        <source>save…</source>
        <translation>guardar…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Writes a .drill file that anyone&apos;s Rightwell can open.</source>
        <translation>Crea un archivo .drill que cualquiera puede abrir en Rightwell.</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>guardar archivo…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>remove…</source>
        <translation>quitar…</translation>
    </message>
    <message>
        <source>Somebody&apos;s drill</source>
        <translation>Ejercicio ajeno</translation>
    </message>
    <message>
        <source>Adds a .drill file to your drills. You can also drop it on this window.</source>
        <translation>Añade un archivo .drill a tus ejercicios. También puedes arrastrarlo a esta ventana.</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>abrir archivo…</translation>
    </message>
    <message>
        <source>Gives this very set-up a tile, with a name of yours.</source>
        <translation>Da a esta configuración su propia ficha, con el nombre que elijas.</translation>
    </message>
    <message>
        <source>Takes its tile away. Your attempts stay in the history.</source>
        <translation>Quita su ficha. Tus intentos se quedan en el historial.</translation>
    </message>
</context>
<context>
    <name>DrillMenu</name>
    <message numerus="yes">
        <source>On level %1 a piece falls a row every %n frame(s).</source>
        <translation>
            <numerusform>En el nivel %1, la pieza cae una fila en cada frame.</numerusform>
            <numerusform>En el nivel %1, la pieza cae una fila cada %n frames.</numerusform>
        </translation>
    </message>
    <message>
        <source>DX follows published descriptions, and is not verified frame by frame.</source>
        <translation>DX sigue descripciones publicadas y no está verificado frame a frame.</translation>
    </message>
    <message>
        <source>Speed tester</source>
        <translation>Test de velocidad</translation>
    </message>
    <message>
        <source>How fast you tap or roll, burst by burst, with a history of your results.</source>
        <translation>Tu velocidad de tapping o rolling, ráfaga a ráfaga, con un historial de resultados.</translation>
    </message>
    <message>
        <source>A spot from a game. It begins after a count-in.</source>
        <translation>Una posición de una partida. Empieza tras una cuenta regresiva.</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posiciones</translation>
    </message>
    <message>
        <source>Paint a board or paste one, set the level and the pieces, and play it or keep it as a drill.</source>
        <translation>Dibuja o pega un tablero, elige el nivel y las piezas, y juégalo o guárdalo como ejercicio.</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>Tus ejercicios</translation>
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
        <translation>Dos jugadores</translation>
    </message>
    <message numerus="yes">
        <source>The first to win %n round(s) takes the match.</source>
        <translation>
            <numerusform>Quien gane %n ronda se lleva el duelo.</numerusform>
            <numerusform>Quien gane primero %n rondas se lleva el duelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2 lines.</source>
        <translation>El nivel %1 llega a las %2 líneas.</translation>
    </message>
    <message>
        <source>Survive to %1.</source>
        <translation>Sobrevive hasta las %1.</translation>
    </message>
    <message>
        <source>Stay on level %1. The bonus for a win is %2.</source>
        <translation>Te quedas en el nivel %1. El bonus por ganar es de %2.</translation>
    </message>
    <message>
        <source>Start on level %1.</source>
        <translation>Empiezas en el nivel %1.</translation>
    </message>
    <message numerus="yes">
        <source>Start on level %1 at %n line(s).</source>
        <translation>
            <numerusform>Empiezas en el nivel %1 con %n línea.</numerusform>
            <numerusform>Empiezas en el nivel %1 con %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2.</source>
        <translation>El nivel %1 llega a las %2.</translation>
    </message>
    <message>
        <source>Toward a maxout</source>
        <translation>Hacia el maxout</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Play a match that a friend hosts. To host one, choose a match, and set its opponent to a friend over a link.</source>
        <translation>Juega un duelo que aloja un amigo. Para alojar uno, elige un duelo y pon como rival a un amigo en red.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Stacking and digging</source>
        <translation>Apilar y excavar</translation>
    </message>
    <message>
        <source>Hands and speed</source>
        <translation>Manos y velocidad</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>The game&apos;s words, and how the rules of the NES, the Game Boy and DX differ.</source>
        <translation>Las palabras del juego, y en qué difieren las reglas de NES, Game Boy y DX.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>Tucks and spins</source>
        <translation>Tucks y giros</translation>
    </message>
    <message>
        <source>Less room</source>
        <translation>Menos sitio</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Tournament rules</source>
        <translation>Reglas de torneo</translation>
    </message>
</context>
<context>
    <name>EveningView</name>
    <message>
        <source>Play on your console</source>
        <translation>Juega en tu consola</translation>
    </message>
    <message>
        <source>Choose where its picture comes from, and play. Rightwell shows your pace, debriefs each game as it ends, and keeps it in your history. It needs no key, and goes on behind other windows.</source>
        <translation>Elige de dónde viene su imagen y juega. Rightwell muestra tu ritmo, analiza cada partida al terminar y la guarda en tu historial. No necesita teclas y sigue detrás de otras ventanas.</translation>
    </message>
    <message>
        <source>On the console</source>
        <translation>En la consola</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>Mejor %1, mediana %2</translation>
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
            <numerusform>%n no se pudo leer entera y no marca récord.</numerusform>
            <numerusform>%n no se pudieron leer enteras y no marcan récord.</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended most of them</source>
        <translation>Lo que acabó con la mayoría</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>game %1</source>
        <translation>partida %1</translation>
    </message>
</context>
<context>
    <name>FeedListener</name>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Otro programa está usando el puerto %1.</translation>
    </message>
    <message>
        <source>Give the emulator connector this address: %1</source>
        <translation>Da esta dirección al conector del emulador: %1</translation>
    </message>
</context>
<context>
    <name>FeedViewer</name>
    <message>
        <source>NestrisChamps has closed this view. Stop, and choose it again.</source>
        <translation>NestrisChamps ha cerrado esta vista. Detente y elígela de nuevo.</translation>
    </message>
    <message>
        <source>%1 does not answer, or does not know this address. Trying again…</source>
        <translation>%1 no responde o no conoce esta dirección. Reintentando…</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>FileImport</name>
    <message>
        <source>If it is a list, name its columns, as in --columns score,level,lines</source>
        <translation>Si es una lista, nombra sus columnas, como en --columns score,level,lines</translation>
    </message>
    <message>
        <source>Name the columns with --columns, and that one date_day_first or date_month_first</source>
        <translation>Nombra las columnas con --columns, y esa como date_day_first o date_month_first</translation>
    </message>
    <message>
        <source>Name yours with --player</source>
        <translation>Indica el tuyo con --player</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>GhostExercise</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The ghost&apos;s</source>
        <translation>El fantasma</translation>
    </message>
    <message numerus="yes">
        <source>Lead at %n line(s)</source>
        <translation>
            <numerusform>Ventaja con %n línea</numerusform>
            <numerusform>Ventaja con %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The lead is over the ghost&apos;s score at your line count.</source>
        <translation>La ventaja es sobre los puntos del fantasma con tus mismas líneas.</translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation>FIN</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A-Type, B-Type</source>
        <translation>Tipo A, Tipo B</translation>
    </message>
    <message>
        <source>A-Type is the usual game, which goes on until you top out. B-Type is won by clearing 25 lines, usually on top of garbage.</source>
        <translation>El tipo A es el juego habitual, que sigue hasta que la pila llega arriba. El tipo B se gana con 25 líneas, normalmente sobre basura.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Quema</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>Remontada</translation>
    </message>
    <message>
        <source>Playing on in a match after your rival has topped out, to pass their score.</source>
        <translation>Seguir jugando cuando el rival ya ha perdido, para superar su puntuación.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>The chance that you top out within the next 30 pieces.</source>
        <translation>La probabilidad de que pierdas en las próximas 30 piezas.</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Delayed auto shift: hold Left or Right, and after 16 frames the piece moves every 6. DAS is charged when that first wait is already over, so that the next piece moves at once.</source>
        <translation>Desplazamiento automático retardado: al mantener Izquierda o Derecha, tras 16 fotogramas la pieza se mueve cada 6. El DAS está cargado cuando esa primera espera ya ha pasado, y la siguiente pieza se mueve enseguida.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>A trainer with the options that you chose for it. Each drill has its own record.</source>
        <translation>Un entrenador con las opciones que elegiste. Cada ejercicio tiene su propio registro.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sequía</translation>
    </message>
    <message>
        <source>A wait for a long bar, the I piece. It counts as a drought from 13 pieces.</source>
        <translation>Una espera de la barra larga, la pieza I. Cuenta como sequía desde 13 piezas.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>One step of the game, about a sixtieth of a second.</source>
        <translation>Un paso del juego, más o menos un sesentavo de segundo.</translation>
    </message>
    <message>
        <source>Full game</source>
        <translation>Partida completa</translation>
    </message>
    <message>
        <source>A game from an empty board, by the usual rules and without help. Only these set personal bests.</source>
        <translation>Una partida desde el tablero vacío, con las reglas habituales y sin ayuda. Solo estas marcan récords.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Rows of blocks with gaps in them, which the game or an opponent puts on your board.</source>
        <translation>Filas de bloques con huecos que el juego o un rival pone en tu tablero.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>An earlier game that plays again beside you, on the same pieces.</source>
        <translation>Una partida anterior que se repite a tu lado, con las mismas piezas.</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Hábito</translation>
    </message>
    <message>
        <source>A kind of error, such as covering the well. Each has a rule for next time.</source>
        <translation>Un tipo de error, como tapar el pozo. Cada uno tiene una regla para la próxima vez.</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Engancharse</translation>
    </message>
    <message>
        <source>A piece hangs when it catches on the stack on its way to the side.</source>
        <translation>Una pieza se engancha cuando topa con la pila de camino al lado.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Taps a second. Tapping and rolling are ways to press a direction faster than DAS&apos;s 10 Hz.</source>
        <translation>Toques por segundo. El tapping y el rolling son formas de pulsar más rápido que los 10 Hz del DAS.</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>Kicker</translation>
    </message>
    <message>
        <source>Your best score in a qualifier that is not a maxout. It breaks ties between players with equally many maxouts.</source>
        <translation>Tu mejor puntuación de una clasificación que no es un maxout. Desempata entre quienes tienen los mismos maxouts.</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message>
        <source>Level 29 and above (19 on PAL), where pieces fall a row every frame. That is too fast for DAS to get them over a stack to the walls.</source>
        <translation>Del nivel 29 en adelante (19 en PAL), donde las piezas caen una fila por fotograma. Es demasiado rápido para llevarlas con DAS a las paredes sobre una pila.</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>Límite de líneas</translation>
    </message>
    <message>
        <source>A tournament rule that makes the game harder, or ends it, from a certain level or line count.</source>
        <translation>Una regla de torneo que endurece o termina la partida desde cierto nivel o número de líneas.</translation>
    </message>
    <message>
        <source>Lock, spawn</source>
        <translation>Fijarse, aparecer</translation>
    </message>
    <message>
        <source>A piece spawns when it appears at the top, and locks when it lands and becomes part of the stack.</source>
        <translation>Una pieza aparece arriba, y se fija cuando aterriza y pasa a ser parte de la pila.</translation>
    </message>
    <message>
        <source>Maxout</source>
        <translation>Maxout</translation>
    </message>
    <message>
        <source>A score of 999,999 or more, which is the most that the cartridge can show.</source>
        <translation>Una puntuación de 999.999 o más, lo máximo que muestra el cartucho.</translation>
    </message>
    <message>
        <source>Misdrop</source>
        <translation>Mala caída</translation>
    </message>
    <message>
        <source>A piece that did not land where you were steering it.</source>
        <translation>Una pieza que no cayó adonde la dirigías.</translation>
    </message>
    <message>
        <source>NTSC, PAL</source>
        <translation>NTSC, PAL</translation>
    </message>
    <message>
        <source>The American and the European console, which run at about 60 and 50 frames a second and have different speeds.</source>
        <translation>La consola americana y la europea, que van a unos 60 y 50 fotogramas por segundo y tienen velocidades distintas.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How far your score is ahead of, or behind, a game that reaches your target at 230 lines.</source>
        <translation>Cuánto vas por delante o por detrás de una partida que alcanza tu objetivo a las 230 líneas.</translation>
    </message>
    <message>
        <source>Push-down</source>
        <translation>Empujar abajo</translation>
    </message>
    <message>
        <source>Holding Down to drop a piece faster, which earns a few points.</source>
        <translation>Mantener Abajo para que una pieza caiga antes, lo que da unos pocos puntos.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Clasificatoria</translation>
    </message>
    <message>
        <source>A timed session by which players enter a tournament, most often by scoring as many maxouts as they can.</source>
        <translation>Una sesión con reloj para entrar en un torneo, casi siempre haciendo tantos maxouts como se pueda.</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rutina</translation>
    </message>
    <message>
        <source>A list of drills, each with its minutes, that are played one after another.</source>
        <translation>Una lista de ejercicios, cada uno con sus minutos, que se juegan seguidos.</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>The highest score that you could still have on reaching the killscreen.</source>
        <translation>La puntuación más alta que aún podrías tener al llegar al killscreen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>A code that fixes the order of the pieces, so that two games get the same ones.</source>
        <translation>Un código que fija el orden de las piezas, para que dos partidas reciban las mismas.</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>The share of your lines that you cleared with Tetrises, four at a time.</source>
        <translation>La parte de tus líneas que limpiaste con Tetris, de cuatro en cuatro.</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>Listo para Tetris</translation>
    </message>
    <message>
        <source>Having a stack in which a long bar would score a Tetris now.</source>
        <translation>Tener una pila en la que una barra larga haría un Tetris ahora.</translation>
    </message>
    <message>
        <source>TetrisGYM, NestrisChamps, StackRabbit</source>
        <translation>TetrisGYM, NestrisChamps, StackRabbit</translation>
    </message>
    <message>
        <source>Three community projects: a practice version of the cartridge, a site that records console games, and an engine that rates placements.</source>
        <translation>Tres proyectos de la comunidad: una versión de práctica del cartucho, un sitio que graba partidas de consola y un motor que valora jugadas.</translation>
    </message>
    <message>
        <source>Top out</source>
        <translation>Llegar arriba</translation>
    </message>
    <message>
        <source>To lose because the stack has reached the top.</source>
        <translation>Perder porque la pila ha llegado arriba.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>A game&apos;s first level-up. From a level 18 start it comes at 130 lines, and level 19 is 1.5 times as fast.</source>
        <translation>La primera subida de nivel. Empezando en el 18 llega a las 130 líneas, y el 19 es 1,5 veces más rápido.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Punto de inflexión</translation>
    </message>
    <message>
        <source>The first error from which the danger never came back. The debrief after a game names it.</source>
        <translation>El primer error tras el cual el peligro ya no bajó. El análisis tras la partida lo señala.</translation>
    </message>
    <message>
        <source>Tuck, spin</source>
        <translation>Tuck, giro</translation>
    </message>
    <message>
        <source>Sliding or turning a piece into a place under an overhang.</source>
        <translation>Deslizar o girar una pieza para meterla bajo un saliente.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>The column that you keep open for a long bar. The word is also used for the whole playing field.</source>
        <translation>La columna que dejas abierta para la barra larga. La palabra también nombra todo el tablero.</translation>
    </message>
    <message>
        <source>To clear one, two or three lines at once: a Single, Double or Triple. That pays less for each line than a Tetris does.</source>
        <translation>Limpiar una, dos o tres líneas a la vez: un simple, doble o triple. Paga menos por línea que un Tetris.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>An empty cell with a block above it. Its row cannot be filled until it is uncovered.</source>
        <translation>Una casilla vacía con un bloque encima. Su fila no se puede llenar hasta destaparla.</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>Four lines cleared at once. Only the long bar, the straight piece, can do that.</source>
        <translation>Cuatro líneas a la vez. Solo lo logra la barra larga, la pieza recta.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>How fast the pieces fall. It rises as you clear lines, and a higher level pays more points.</source>
        <translation>La velocidad a la que caen las piezas. Sube con las líneas, y un nivel más alto da más puntos.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>A row that is full from wall to wall. It vanishes, which is called clearing it.</source>
        <translation>Una fila llena de pared a pared. Desaparece, y eso se llama limpiarla.</translation>
    </message>
    <message>
        <source>Long bar</source>
        <translation>Barra larga</translation>
    </message>
    <message>
        <source>The straight piece, four blocks long. It is also called the I.</source>
        <translation>La pieza recta, de cuatro bloques. También se llama I.</translation>
    </message>
    <message>
        <source>NES</source>
        <translation>NES</translation>
    </message>
    <message>
        <source>The console on which classic Tetris is played. Rightwell follows its rules unless you choose others.</source>
        <translation>La consola en la que se juega al Tetris clásico. Rightwell sigue sus reglas si no eliges otras.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>The pile of blocks that earlier pieces have left.</source>
        <translation>El montón de bloques que han dejado las piezas anteriores.</translation>
    </message>
    <message>
        <source>A game that you began with &quot;Play from here&quot;.</source>
        <translation>Una partida que empezaste con «Jugar desde aquí».</translation>
    </message>
</context>
<context>
    <name>HandlingCard</name>
    <message>
        <source>Presses in order; the longer ones are held</source>
        <translation>Pulsaciones en orden; las largas se mantienen</translation>
    </message>
    <message>
        <source>Holding fills this, and then the piece slides</source>
        <translation>Al mantener se llena, y la pieza se desliza</translation>
    </message>
    <message>
        <source>DAS charge: %1 of %2</source>
        <translation>Carga del DAS: %1 de %2</translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message>
        <source>Are you improving?</source>
        <translation>¿Estás mejorando?</translation>
    </message>
    <message numerus="yes">
        <source>Median of your last %n game(s)</source>
        <translation>
            <numerusform>Mediana de tu última partida (%n)</numerusform>
            <numerusform>Mediana de tus últimas %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the %2 before</source>
        <translation>%1 vs. las %2 previas</translation>
    </message>
    <message>
        <source>Transitions survived: %1 of the last %2</source>
        <translation>Transiciones superadas: %1 de las últimas %2</translation>
    </message>
    <message>
        <source>Your best full game</source>
        <translation>Mejor partida completa</translation>
    </message>
    <message>
        <source>Your best on %1</source>
        <translation>Tu récord en %1</translation>
    </message>
    <message>
        <source>From level %1, on %2</source>
        <translation>Desde el nivel %1, el %2</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>%n maxout</numerusform>
            <numerusform>%n maxouts</numerusform>
        </translation>
    </message>
    <message>
        <source>From level %1: %2</source>
        <translation>Desde el nivel %1: %2</translation>
    </message>
    <message>
        <source>Last session</source>
        <translation>Última sesión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>Mejor %1, mediana %2</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1 is an empty file, not a history. If it should hold games, restore a backup.</source>
        <translation>%1 es un archivo vacío, no un historial. Si debería tener partidas, restaura una copia.</translation>
    </message>
    <message>
        <source>%1 was an empty file, so a new history has been begun in it. If it should hold games, restore a backup.</source>
        <translation>%1 era un archivo vacío, así que se ha empezado en él un historial nuevo. Si debería tener partidas, restaura una copia.</translation>
    </message>
</context>
<context>
    <name>HistoryPlots</name>
    <message>
        <source>median of %1</source>
        <translation>mediana de %1</translation>
    </message>
    <message>
        <source>Scores of full games</source>
        <translation>Puntuaciones de partidas completas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>not in the median</source>
        <translation>fuera de la mediana</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partida</translation>
    </message>
    <message>
        <source>best</source>
        <translation>récord</translation>
    </message>
    <message>
        <source>Transition survival</source>
        <translation>Transiciones superadas</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superadas</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>of the last %1</source>
        <translation>de las últimas %1</translation>
    </message>
    <message>
        <source>median of post</source>
        <translation>mediana post</translation>
    </message>
    <message>
        <source>median of transition</source>
        <translation>mediana trans.</translation>
    </message>
    <message>
        <source>Transition and post-transition score</source>
        <translation>Puntos en la transición y postransición</translation>
    </message>
    <message>
        <source>transition</source>
        <translation>transición</translation>
    </message>
    <message>
        <source>post</source>
        <translation>post</translation>
    </message>
    <message>
        <source>median before</source>
        <translation>mediana antes</translation>
    </message>
    <message>
        <source>median after</source>
        <translation>mediana después</translation>
    </message>
    <message>
        <source>Accuracy before and after the transition</source>
        <translation>Precisión antes y después de la transición</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>games</source>
        <translation>partidas</translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation>Dónde terminan las partidas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>Clasificatorias</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>Lines by Tetrises</source>
        <translation>Líneas con Tetris</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>Carga del DAS</translation>
    </message>
    <message>
        <source>Mean at spawn</source>
        <translation>Media al salir</translation>
    </message>
    <message>
        <source>Tap speed</source>
        <translation>Velocidad de tapping</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>best game</source>
        <translation>mejor partida</translation>
    </message>
    <message>
        <source>mean of the best three</source>
        <translation>media de las tres mejores</translation>
    </message>
    <message>
        <source>Qualifiers, in order</source>
        <translation>Clasificatorias, en orden</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The import of %1 was undone: %2 removed, %3 put back as before.</source>
        <translation>Se deshizo la importación de %1: %2 quitadas, %3 devueltas a como estaban.</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>%1 added, %2 already there, %3 refused.</source>
        <translation>Añadidas: %1, ya existentes: %2, rechazadas: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out.</source>
        <translation>
            <numerusform>%Ln fila omitida.</numerusform>
            <numerusform>%Ln filas omitidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) replaced by what the list says now.</source>
        <translation>
            <numerusform>%Ln partida anterior reemplazada por lo que dice ahora la lista.</numerusform>
            <numerusform>%Ln partidas anteriores reemplazadas por lo que dice ahora la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought up to date with the list.</source>
        <translation>
            <numerusform>%Ln partida actualizada según la lista.</numerusform>
            <numerusform>%Ln partidas actualizadas según la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a longer recording.</source>
        <translation>
            <numerusform>%n partida recibió una grabación más larga.</numerusform>
            <numerusform>%n partidas recibieron una grabación más larga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got another owner or region.</source>
        <translation>
            <numerusform>%n partida cambió de dueño o de región.</numerusform>
            <numerusform>%n partidas cambiaron de dueño o de región.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n partida dañada reparada.</numerusform>
            <numerusform>%n partidas dañadas reparadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonExercise</name>
    <message>
        <source>Put the piece in the outline.</source>
        <translation>Pon la pieza en el contorno.</translation>
    </message>
    <message>
        <source>Put the piece in its best place.</source>
        <translation>Pon la pieza en su mejor lugar.</translation>
    </message>
    <message>
        <source>Test: %1 of %2</source>
        <translation>Prueba: %1 de %2</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No del todo</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Intentarlo de nuevo</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Hacer la prueba</translation>
    </message>
    <message>
        <source>Lesson passed, with %1 of %2</source>
        <translation>Lección superada, con %1 de %2</translation>
    </message>
    <message>
        <source>Practise it again</source>
        <translation>Practicarla otra vez</translation>
    </message>
    <message>
        <source>No hurry: %1 of %2</source>
        <translation>Sin prisa: %1 de %2</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>It starts to fall when you press Down. To drop it fast, hold Down and no other button.</source>
        <translation>Empieza a caer cuando pulsas Abajo. Para que caiga rápido, mantén solo Abajo.</translation>
    </message>
    <message>
        <source>It falls in slow motion, after the countdown.</source>
        <translation>Cae a cámara lenta tras la cuenta atrás.</translation>
    </message>
    <message>
        <source>It falls by itself, after the countdown.</source>
        <translation>Cae sola tras la cuenta atrás.</translation>
    </message>
    <message>
        <source>While it falls: %1 of %2</source>
        <translation>Mientras cae: %1 de %2</translation>
    </message>
    <message>
        <source>To pass, get %1 of the %2 correct.</source>
        <translation>Para superarla, acierta %1 de %2.</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Siguiente ejercicio</translation>
    </message>
    <message>
        <source>Now while it falls</source>
        <translation>Ahora mientras cae</translation>
    </message>
    <message>
        <source>Not passed yet: %1 of %2 correct, and you need %3</source>
        <translation>Aún no superada: %1 de %2 aciertos, y hacen falta %3</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, which picks a lesson&apos;s text.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>Tus lecciones</translation>
    </message>
    <message>
        <source>First lines</source>
        <translation>Primeras líneas</translation>
    </message>
    <message>
        <source>First Tetrises</source>
        <translation>Primeros Tetris</translation>
    </message>
    <message>
        <source>Level 18</source>
        <translation>Nivel 18</translation>
    </message>
    <message>
        <source>The transition</source>
        <translation>La transición</translation>
    </message>
    <message>
        <source>A maxout</source>
        <translation>Un maxout</translation>
    </message>
    <message>
        <source>%1 turns the piece clockwise, and %2 the other way.</source>
        <translation>%1 gira la pieza en sentido horario, y %2 al revés.</translation>
    </message>
</context>
<context>
    <name>LinkMode</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>The match so far is in your history.</source>
        <translation>Lo jugado del duelo está en tu historial.</translation>
    </message>
    <message>
        <source>Your friend wants a rematch.</source>
        <translation>Tu amigo quiere la revancha.</translation>
    </message>
    <message>
        <source>Profile kept</source>
        <translation>Perfil guardado</translation>
    </message>
    <message>
        <source>Keep profile %1</source>
        <translation>Guardar el perfil %1</translation>
    </message>
    <message>
        <source>give up the match</source>
        <translation>abandonar el duelo</translation>
    </message>
    <message>
        <source>NO SIGNAL</source>
        <translation>SIN SEÑAL</translation>
    </message>
    <message>
        <source>waiting %1 s more</source>
        <translation>esperando %1 s más</translation>
    </message>
    <message>
        <source>CALLING</source>
        <translation>LLAMANDO</translation>
    </message>
    <message>
        <source>Tell your friend this code</source>
        <translation>Dile a tu amigo este código</translation>
    </message>
    <message>
        <source>and this address:</source>
        <translation>y esta dirección:</translation>
    </message>
    <message>
        <source>Your friend is back</source>
        <translation>Tu amigo ha vuelto</translation>
    </message>
    <message>
        <source>Their Rightwell was started again, so that match cannot go on.</source>
        <translation>Su Rightwell se ha reiniciado, así que ese duelo no puede continuar.</translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message>
        <source>Your friend has left</source>
        <translation>Tu amigo se ha ido</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>No se puede alojar</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>Código erróneo</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>The host is busy</source>
        <translation>Anfitrión ocupado</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Sin sincronía</translation>
    </message>
    <message>
        <source>The link is lost</source>
        <translation>Conexión perdida</translation>
    </message>
    <message>
        <source>The other side was not heard for more than 30 seconds.</source>
        <translation>No se supo del otro lado durante más de 30 segundos.</translation>
    </message>
    <message>
        <source>Nobody is hosting at that address, or a firewall is in the way. Across the internet, the host needs a forwarded port or a VPN.</source>
        <translation>Nadie aloja en esa dirección, o lo impide un cortafuegos. Por internet, el anfitrión necesita un puerto redirigido o una VPN.</translation>
    </message>
    <message>
        <source>Rightwell cannot listen at that address: %1. Choose another address or port.</source>
        <translation>Rightwell no puede escuchar en esa dirección: %1. Elige otra dirección u otro puerto.</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the code. Ask for it again.</source>
        <translation>La pantalla del anfitrión muestra el código. Vuelve a pedirlo.</translation>
    </message>
    <message>
        <source>The host has Rightwell %1, and you have %2. Both need the same version.</source>
        <translation>El anfitrión tiene Rightwell %1, y tú tienes %2. Ambos necesitáis la misma versión.</translation>
    </message>
    <message>
        <source>The host is already playing somebody else.</source>
        <translation>El anfitrión ya juega con otra persona.</translation>
    </message>
    <message>
        <source>One side sent something that the other could not accept.</source>
        <translation>Un lado envió algo que el otro no pudo aceptar.</translation>
    </message>
    <message>
        <source>The two programs no longer agree on a board, so the match cannot go on.</source>
        <translation>Los dos programas ya no coinciden en un tablero, así que el duelo no puede seguir.</translation>
    </message>
    <message>
        <source>Somebody gave a wrong code.</source>
        <translation>Alguien dio un código erróneo.</translation>
    </message>
    <message>
        <source>Somebody has version %1,
and you have %2.</source>
        <translation>Alguien tiene la versión %1,
y tú tienes la %2.</translation>
    </message>
    <message>
        <source>No such name</source>
        <translation>Ese nombre no existe</translation>
    </message>
    <message>
        <source>No machine called %1 was found. Check the spelling, or type the address that the host&apos;s screen shows.</source>
        <translation>No se ha encontrado ningún equipo llamado %1. Comprueba cómo se escribe o teclea la dirección que muestra la pantalla del anfitrión.</translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message>
        <source>game %1</source>
        <translation>partida %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (also at %2)</source>
        <translation>%1 (también en %2)</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>No se lee</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Nivel alcanzado</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>Fecha, día primero</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>Fecha, mes primero</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>When it ended</source>
        <translation>Cuándo terminó</translation>
    </message>
    <message>
        <source>NES, Game Boy or DX</source>
        <translation>NES, Game Boy o DX</translation>
    </message>
    <message>
        <source>NTSC or PAL</source>
        <translation>NTSC o PAL</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>Transition score</source>
        <translation>Puntos en la transición</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>columns: %1</source>
        <translation>columnas: %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>omitida: %1</translation>
    </message>
</context>
<context>
    <name>MatchMode</name>
    <message>
        <source>ready: press %1</source>
        <translation>listo: pulsa %1</translation>
    </message>
    <message>
        <source>move: %1 %2 %3</source>
        <translation>mover: %1 %2 %3</translation>
    </message>
    <message>
        <source>turn: %1 %2</source>
        <translation>girar: %1 %2</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>AHEAD</source>
        <translation>DELANTE</translation>
    </message>
    <message>
        <source>Your rival is chasing you.</source>
        <translation>Tu rival te persigue.</translation>
    </message>
    <message>
        <source>fast forward: hold %1</source>
        <translation>avance rápido: mantén %1</translation>
    </message>
</context>
<context>
    <name>MatchScenes</name>
    <message>
        <source>READY</source>
        <translation>LISTO</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>ESPERANDO</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSA</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>EMPATE</translation>
    </message>
    <message>
        <source>WINNER</source>
        <translation>VICTORIA</translation>
    </message>
    <message>
        <source>ROUND WON</source>
        <translation>RONDA GANADA</translation>
    </message>
    <message>
        <source>TIED</source>
        <translation>IGUALADOS</translation>
    </message>
    <message>
        <source>◂ LEADS</source>
        <translation>◂ LIDERA</translation>
    </message>
    <message>
        <source>LEADS ▸</source>
        <translation>LIDERA ▸</translation>
    </message>
    <message>
        <source>%1 Tet.</source>
        <extracomment>A lead, counted in Tetrises.</extracomment>
        <translation>%1 Tet.</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>lines to clear</source>
        <translation>líneas restantes</translation>
    </message>
    <message>
        <source>ROWS COMING</source>
        <translation>LLEGAN FILAS</translation>
    </message>
    <message>
        <source>◂ NEXT</source>
        <translation>◂ SIG.</translation>
    </message>
    <message>
        <source>NEXT ▸</source>
        <translation>SIG. ▸</translation>
    </message>
</context>
<context>
    <name>MistakesExercise</name>
    <message>
        <source>It will come back.</source>
        <translation>Volverá a salir.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Volverá en %n día.</numerusform>
            <numerusform>Volverá en %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned it: it will not come back.</source>
        <translation>Ya la has aprendido: no volverá.</translation>
    </message>
    <message>
        <source>Got it. That was the last of them.</source>
        <translation>Conseguido. Era la última.</translation>
    </message>
    <message>
        <source>Got it.</source>
        <translation>Conseguido.</translation>
    </message>
    <message>
        <source>Positions left</source>
        <translation>Posiciones restantes</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Intentarlo de nuevo</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Dismiss it for good</source>
        <translation>Descartarla del todo</translation>
    </message>
    <message>
        <source>watch, then take over</source>
        <translation>mira y luego toma el control</translation>
    </message>
    <message>
        <source>try it again</source>
        <translation>intentarlo de nuevo</translation>
    </message>
    <message>
        <source>next position</source>
        <translation>otra posición</translation>
    </message>
</context>
<context>
    <name>PastGamesFetch</name>
    <message>
        <source>%1 gave no list of your games. Check the address. An older server has no such list: download the games from its pages.</source>
        <translation>%1 no dio la lista de tus partidas. Comprueba la dirección. Un servidor antiguo no tiene esa lista: descarga las partidas desde sus páginas.</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) could not be downloaded.</source>
        <translation>
            <numerusform>No se pudo descargar %n grabación.</numerusform>
            <numerusform>No se pudieron descargar %n grabaciones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureHelp</name>
    <message>
        <source>No well is in the picture yet. Start a game, and show one player&apos;s screen with nothing over it.</source>
        <translation>Aún no hay tablero en la imagen. Empieza una partida y muestra la pantalla de un jugador sin nada encima.</translation>
    </message>
    <message>
        <source>The game is small in the picture. Make it at least 256 by 224 pixels.</source>
        <translation>El juego se ve pequeño. Hazlo de al menos 256 por 224 píxeles.</translation>
    </message>
    <message>
        <source>The picture&apos;s black is grey. Turn the card&apos;s brightness down.</source>
        <translation>El negro de la imagen es gris. Baja el brillo de la capturadora.</translation>
    </message>
    <message>
        <source>The picture is dark. Turn the card&apos;s contrast up.</source>
        <translation>La imagen es oscura. Sube el contraste de la capturadora.</translation>
    </message>
    <message>
        <source>Much of the picture does not fit the game. Turn off deinterlacing and filters, and keep the well uncovered.</source>
        <translation>Gran parte de la imagen no cuadra con la partida. Desactiva el desentrelazado y los filtros, y no tapes el tablero.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1&#xa0;k</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Games, in order</source>
        <translation>Partidas, en orden</translation>
    </message>
</context>
<context>
    <name>PracticeAids</name>
    <message>
        <source>heart mode</source>
        <translation>modo corazón</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>Solo DAS</translation>
    </message>
    <message>
        <source>slow motion, %1</source>
        <translation>cámara lenta, %1</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>with hints for %1</source>
        <translation>con pistas para %1</translation>
    </message>
    <message>
        <source>At %1 lines</source>
        <translation>A las %1 líneas</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>faltan %1</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>sobran %1</translation>
    </message>
    <message>
        <source>Against your best, at %1</source>
        <translation>Frente a tu récord, a %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Nothing stalls or crashes on this level or the next.</source>
        <translation>Nada se atasca ni se cuelga en este nivel ni en el siguiente.</translation>
    </message>
    <message>
        <source>For a low stack, with no pushing down. Select hides the next box.</source>
        <translation>Para una pila baja, sin empujar hacia abajo. Select oculta la pieza siguiente.</translation>
    </message>
</context>
<context>
    <name>PracticeFields</name>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>A set ends in a summary: how many you survived, and what ended the others.</source>
        <translation>Una serie acaba en un resumen: cuántos superaste y qué terminó los demás.</translation>
    </message>
    <message>
        <source>as many as you like</source>
        <translation>los que quieras</translation>
    </message>
    <message>
        <source>a set of %1</source>
        <translation>serie de %1</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>You watch this many of your own pieces, and then take over.</source>
        <translation>Ves este número de tus propias piezas y luego tomas el control.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Untimed, you place each piece at leisure, and it is graded.</source>
        <translation>Sin tiempo, colocas cada pieza con calma y se evalúa.</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>sin tiempo</translation>
    </message>
    <message>
        <source>at full speed</source>
        <translation>a toda velocidad</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Left and Right show or hide the other options.</source>
        <translation>Izquierda y Derecha muestran u ocultan las demás opciones.</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visible</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>The guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Perfil %1</translation>
    </message>
</context>
<context>
    <name>PuzzleExercise</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>One that you missed</source>
        <translation>Uno que fallaste</translation>
    </message>
    <message>
        <source>Find the best place</source>
        <translation>Busca el mejor lugar</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu puntuación</translation>
    </message>
    <message>
        <source>The piece waits for you. Look at the next one too, and hold Down to drop it.</source>
        <translation>La pieza te espera. Mira también la siguiente y mantén Abajo para dejarla caer.</translation>
    </message>
    <message>
        <source>next puzzle</source>
        <translation>siguiente problema</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente problema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not the best place</source>
        <translation>No es el mejor lugar</translation>
    </message>
    <message>
        <source>This puzzle will come back.</source>
        <translation>Este problema volverá.</translation>
    </message>
    <message>
        <source>Puzzle rated %1</source>
        <translation>Problema de dificultad %1</translation>
    </message>
    <message>
        <source>You: %1 (%2)</source>
        <translation>Tú: %1 (%2)</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Missed: ten seconds off</source>
        <translation>Fallado: diez segundos menos</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallados</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu mejor marca</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>¡Nueva mejor marca!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Puzzles in three minutes</source>
        <translation>Problemas en tres minutos</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
</context>
<context>
    <name>QualifierMode</name>
    <message>
        <source>New qualifier</source>
        <translation>Otra clasificatoria</translation>
    </message>
    <message>
        <source>Qualifier result</source>
        <translation>Resultado de la clasificatoria</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
    <message>
        <source>Time is up. This game may finish.</source>
        <translation>Se acabó el tiempo. Puedes terminar esta partida.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>end the qualifier</source>
        <translation>terminar la clasificatoria</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>seguir</translation>
    </message>
    <message numerus="yes">
        <source>%1: take your break of %n minute(s)</source>
        <translation>
            <numerusform>%1: tomar tu descanso de %n minuto</numerusform>
            <numerusform>%1: tomar tu descanso de %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>On a break: the clock stands for %1 more</source>
        <translation>En descanso: el reloj sigue parado %1</translation>
    </message>
    <message>
        <source>The break is over, and the clock is running</source>
        <translation>El descanso ha terminado y el reloj corre</translation>
    </message>
    <message>
        <source>Lost to dead games</source>
        <translation>Perdido en partidas nulas</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Tienes %n minuto.</numerusform>
            <numerusform>Tienes %n minutos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualifierWords</name>
    <message>
        <source>Your result is the mean of your best %1 games.</source>
        <translation>Tu resultado es la media de tus %1 mejores partidas.</translation>
    </message>
    <message>
        <source>Your result is your best score.</source>
        <translation>Tu resultado es tu mejor puntuación.</translation>
    </message>
    <message numerus="yes">
        <source>A game of %1 earns %n point(s), and one more for each further %2.</source>
        <translation>
            <numerusform>Una partida de %1 da %n punto, y uno más por cada %2 adicionales.</numerusform>
            <numerusform>Una partida de %1 da %n puntos, y uno más por cada %2 adicionales.</numerusform>
        </translation>
    </message>
    <message>
        <source>A maxout is %1 or more. The kicker is your best score below that.</source>
        <translation>Un maxout son %1 puntos o más. El kicker es tu mejor puntuación por debajo de esa cifra.</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>Kicker</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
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
        <translation>Salir de Rightwell</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Salir igualmente</translation>
    </message>
    <message>
        <source>Your changes to the settings or the editor slots cannot be saved in %1.</source>
        <translation>Tus cambios en los ajustes o en las ranuras del editor no se pueden guardar en %1.</translation>
    </message>
    <message>
        <source>Some games or changes have not been stored in the history %1.</source>
        <translation>Algunas partidas o cambios no se han guardado en el historial %1.</translation>
    </message>
    <message>
        <source>An import, export or backup has not finished.</source>
        <translation>Una importación, exportación o copia no ha terminado.</translation>
    </message>
    <message>
        <source>If you quit now, what is not saved may be lost.</source>
        <translation>Si sales ahora, lo que no esté guardado puede perderse.</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>LINES</source>
        <translation>LÍNEAS</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>Líneas para sobrevivir</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>The share of your cleared lines that were cleared by Tetrises. A drill&apos;s preset lines are left out.</source>
        <translation>La proporción de tus líneas hechas con Tetris. No cuentan las líneas con las que empieza un ejercicio.</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Quema</translation>
    </message>
    <message>
        <source>Lines cleared since your last Tetris.</source>
        <translation>Líneas hechas desde tu último Tetris.</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>Pérdida por quemas</translation>
    </message>
    <message>
        <source>What all of this game&apos;s burned lines would have paid as Tetrises, less what they did pay.</source>
        <translation>Lo que habrían dado como Tetris todas las líneas quemadas en esta partida, menos lo que dieron.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sequía</translation>
    </message>
    <message>
        <source>Pieces since the last I. From 13 on it is a drought.</source>
        <translation>Piezas desde la última I. A partir de 13 es una sequía.</translation>
    </message>
    <message>
        <source>Lines to the next speed</source>
        <translation>Líneas hasta acelerar</translation>
    </message>
    <message>
        <source>Lines left until the next level on which pieces fall faster.</source>
        <translation>Líneas que faltan para el próximo nivel en el que las piezas caen más rápido.</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Your score at the end of the runway, if you go on earning as much a line as you have so far.</source>
        <translation>Tu puntuación al llegar al nivel del potencial, si sigues sumando por línea lo mismo que hasta ahora.</translation>
    </message>
    <message>
        <source>Chance of a maxout</source>
        <translation>Probabilidad de maxout</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>Carga del DAS</translation>
    </message>
    <message>
        <source>The DAS counter. When it is full, a held direction moves the next piece at once.</source>
        <translation>El contador del DAS. Cuando está lleno, mantener una dirección mueve la siguiente pieza al instante.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How far you are ahead of the target, by TetrisGYM&apos;s number, until 230 lines; or ahead of your best game at the same line count.</source>
        <translation>Tu ventaja sobre el objetivo, según el cálculo de TetrisGYM, hasta las 230 líneas; o sobre tu mejor partida con las mismas líneas.</translation>
    </message>
    <message>
        <source>Tetris rate needed</source>
        <translation>Tasa de Tetris necesaria</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>Hz de tapping</translation>
    </message>
    <message>
        <source>The speed of your latest burst of taps. The delay is the frames from the spawn to your first tap; below zero, you pressed too early and the press was lost.</source>
        <translation>La velocidad de tu última ráfaga de taps. El retardo son los frames desde que sale la pieza hasta tu primer tap; si es negativo, pulsaste demasiado pronto y la pulsación se perdió.</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>The buttons that the game sees on this frame.</source>
        <translation>Los botones que el juego detecta en este frame.</translation>
    </message>
    <message>
        <source>Piece statistics</source>
        <translation>Recuento de piezas</translation>
    </message>
    <message>
        <source>How many of each piece have been dealt.</source>
        <translation>Cuántas piezas de cada tipo han salido.</translation>
    </message>
    <message>
        <source>GOAL %1</source>
        <translation>META %1</translation>
    </message>
    <message>
        <source>SURVIVED</source>
        <translation>SUPERADA</translation>
    </message>
    <message>
        <source>TO SURVIVE</source>
        <translation>PARA SOBREVIVIR</translation>
    </message>
    <message>
        <source>TETRIS RATE</source>
        <translation>TASA DE TETRIS</translation>
    </message>
    <message>
        <source>BURN</source>
        <translation>QUEMA</translation>
    </message>
    <message>
        <source>BURNS COST</source>
        <translation>PÉRDIDA QUEMAS</translation>
    </message>
    <message>
        <source>DROUGHT</source>
        <translation>SEQUÍA</translation>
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
        <translation>%1× · retardo %2</translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation>PIEZAS</translation>
    </message>
    <message>
        <source>TO LEVEL %1</source>
        <translation>AL NIVEL %1</translation>
    </message>
    <message>
        <source>NEXT SPEED</source>
        <translation>ACELERA EN</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>tu récord</translation>
    </message>
    <message>
        <source>PACE</source>
        <translation>RITMO</translation>
    </message>
    <message>
        <source>MAXOUT CHANCE</source>
        <translation>PROB. MAXOUT</translation>
    </message>
    <message>
        <source>PROJECTION</source>
        <translation>PROYECCIÓN</translation>
    </message>
    <message>
        <source>RUNWAY</source>
        <translation>POTENCIAL</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>al %1</translation>
    </message>
    <message>
        <source>RATE NEEDED</source>
        <translation>TASA NECESARIA</translation>
    </message>
    <message>
        <source>DONE</source>
        <translation>LOGRADO</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>imposible</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNTOS</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>SIGUIENTE</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>NIVEL</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that reaches the killscreen (level 29, or 19 on PAL), and after that ten levels on, up to 39. Under 999,999, no maxout can come before it.</source>
        <translation>La mayor puntuación aún posible hasta la limpieza que lleva al killscreen (nivel 29, o 19 en PAL) y, después, diez niveles más, hasta el 39. Por debajo de 999.999, no hay maxout posible antes.</translation>
    </message>
    <message>
        <source>The Tetris rate from here on that reaches the pace target, or else a maxout, by the killscreen, if every burn is a Single. A game that starts there has until the end of its first runway.</source>
        <translation>La tasa de Tetris que, desde aquí, alcanza el objetivo de ritmo (o un maxout) antes del killscreen, si cada burn es un simple. Una partida que empieza ahí tiene hasta el final de su primer tramo de potencial.</translation>
    </message>
    <message>
        <source>TRANSITION</source>
        <translation>TRANSICIÓN</translation>
    </message>
    <message>
        <source>at %1 lines</source>
        <translation>a %1 líneas</translation>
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
            <numerusform>sobra %n línea</numerusform>
            <numerusform>sobran %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Runway to the transition</source>
        <translation>Potencial hasta la transición</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that brings the first level-up. After it, the score that you had.</source>
        <translation>La mayor puntuación aún posible al llegar a la primera subida de nivel. Después, la puntuación que tenías.</translation>
    </message>
    <message>
        <source>Tetrises to a maxout</source>
        <translation>Tetris hasta el maxout</translation>
    </message>
    <message>
        <source>Near the end, how many Tetrises a maxout takes, and how many lines you can burn and still score them before the killscreen.</source>
        <translation>Cerca del final, cuántos Tetris exige un maxout y cuántas líneas puedes quemar y aún lograrlos antes de la killscreen.</translation>
    </message>
    <message>
        <source>Your chance of reaching 999,999 from here, going by your recent clears and top-outs at each speed, and by the holes and height of your stack.</source>
        <translation>Tu probabilidad de llegar a 999.999 desde aquí, según tus líneas y top outs recientes a cada velocidad, y según los huecos y la altura de tu pila.</translation>
    </message>
    <message>
        <source>Lines left until this attempt counts as survived.</source>
        <translation>Líneas que faltan para dar por superado este intento.</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>In all: %1 of %2</source>
        <translation>En total: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Best %1 in %n attempt(s)</source>
        <translation>
            <numerusform>Récord: %1 en %n intento</numerusform>
            <numerusform>Récord: %1 en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Last %1: best %2</source>
        <translation>Últimos %1: mejor %2</translation>
    </message>
    <message>
        <source>Last %1: succeeded in %2</source>
        <translation>Últimos %1: %2 logrados</translation>
    </message>
    <message>
        <source>Last %1: survived %2</source>
        <translation>Últimos %1: superados %2</translation>
    </message>
    <message>
        <source>(%1 of the %2 before)</source>
        <translation>(antes, %1 de %2)</translation>
    </message>
    <message>
        <source>Last %1: median %2</source>
        <translation>Últimos %1: mediana %2</translation>
    </message>
    <message>
        <source>(%1 before)</source>
        <translation>(antes, %1)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A score, and the line count at which it stood.</extracomment>
        <translation>%1 a las %2</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Level 19</source>
        <translation>Nivel 19</translation>
    </message>
    <message>
        <source>Level 20</source>
        <translation>Nivel 20</translation>
    </message>
    <message>
        <source>Post-transition</source>
        <translation>Postransición</translation>
    </message>
    <message>
        <source>Level 29</source>
        <translation>Nivel 29</translation>
    </message>
    <message>
        <source>Level 39</source>
        <translation>Nivel 39</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>Killscreen</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n line(s)</source>
        <translation>
            <numerusform>%1 en %n línea</numerusform>
            <numerusform>%1 en %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Maxout line</source>
        <translation>Línea del maxout</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (desde %2)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Player 1&apos;s last round</source>
        <translation>Última ronda del jugador 1</translation>
    </message>
    <message>
        <source>Power of this game</source>
        <translation>Poder de esta partida</translation>
    </message>
    <message>
        <source>Soft-drop points</source>
        <translation>Puntos por soft drop</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Clears of 1, 2, 3, 4</source>
        <translation>Limpiezas 1, 2, 3, 4</translation>
    </message>
    <message>
        <source>Lines burned</source>
        <translation>Quemadas</translation>
    </message>
    <message>
        <source>%1, costing %2</source>
        <translation>%1, pérdida %2</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Droughts</source>
        <translation>Sequías</translation>
    </message>
    <message>
        <source>%1, longest wait %2</source>
        <translation>%1, espera máx. %2</translation>
    </message>
    <message>
        <source>Evenness</source>
        <translation>Uniformidad</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>Listo para Tetris</translation>
    </message>
    <message>
        <source>DAS at spawn</source>
        <translation>DAS al salir</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>Hz de tapping</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>the buttons do not give the stored score</source>
        <translation>los botones no dan la puntuación guardada</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>kept out of bests</source>
        <translation>no cuenta para récords</translation>
    </message>
    <message>
        <source>The ghost&apos;s score</source>
        <translation>Puntos del fantasma</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>Pérdida por quemas</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Espera máxima</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message numerus="yes">
        <source>A new history has been made, with %Ln game(s). The damaged one is kept as %1.</source>
        <translation>
            <numerusform>Se ha creado un historial nuevo con %Ln partida. El dañado se conserva como %1.</numerusform>
            <numerusform>Se ha creado un historial nuevo con %Ln partidas. El dañado se conserva como %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history %1 needs no rescue.</source>
        <translation>El historial %1 no necesita rescate.</translation>
    </message>
    <message>
        <source>None of its games can be read.</source>
        <translation>No se puede leer ninguna de sus partidas.</translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message numerus="yes">
        <source>%n game(s) restored. Nothing was removed.</source>
        <translation>
            <numerusform>%n partida restaurada. No se eliminó nada.</numerusform>
            <numerusform>%n partidas restauradas. No se eliminó nada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a note or tags.</source>
        <translation>
            <numerusform>%n partida recibió una nota o etiquetas.</numerusform>
            <numerusform>%n partidas recibieron una nota o etiquetas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>%n partida dañada reparada.</numerusform>
            <numerusform>%n partidas dañadas reparadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewPlots</name>
    <message>
        <source>this game</source>
        <translation>esta partida</translation>
    </message>
    <message>
        <source>pace for %1</source>
        <translation>ritmo de %1</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>récord</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
</context>
<context>
    <name>RivalNotes</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no full game from this level to race yet.</source>
        <translation>Aún no tienes una partida completa desde este nivel contra la que competir.</translation>
    </message>
    <message>
        <source>You race your %1 from %2.</source>
        <translation>Compites contra tus %1 del %2.</translation>
    </message>
    <message numerus="yes">
        <source>A computer like you needs %n full game(s) of yours to go by.</source>
        <translation>
            <numerusform>Un ordenador como tú necesita %n partida completa tuya como modelo.</numerusform>
            <numerusform>Un ordenador como tú necesita %n partidas completas tuyas como modelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It plays with %1, and aims for your median of %2.</source>
        <translation>Juega con %1 y apunta a tu mediana de %2.</translation>
    </message>
    <message>
        <source>%1: Power %2.</source>
        <translation>%1: Power %2.</translation>
    </message>
    <message>
        <source>Power %1, %2, games played: %3.</source>
        <translation>Poder %1, %2, partidas jugadas: %3.</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Ghost of %1, from %2</source>
        <translation>Fantasma de %1, del %2</translation>
    </message>
    <message>
        <source>Ghost of %1</source>
        <translation>Fantasma de %1</translation>
    </message>
    <message>
        <source>Computer like %1</source>
        <translation>Ordenador como %1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Computer of %1</source>
        <translation>Ordenador de %1</translation>
    </message>
    <message>
        <source>Computer like you</source>
        <translation>Ordenador como tú</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordenador fácil</translation>
    </message>
    <message>
        <source>Normal computer</source>
        <translation>Ordenador normal</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordenador difícil</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The ghost wins</source>
        <translation>Gana el fantasma</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana la CPU</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>Gana tu amigo</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gana</translation>
    </message>
    <message>
        <source>Player 1 has won %1 and lost %2.</source>
        <translation>El jugador 1 ha ganado %1 y perdido %2.</translation>
    </message>
    <message>
        <source>Against this rival you have won %1 and lost %2.</source>
        <translation>Contra este rival has ganado %1 y perdido %2.</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronda %1: %2</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 at %2: %3.</source>
        <translation>%1 con %2: %3.</translation>
    </message>
</context>
<context>
    <name>RoutineMode</name>
    <message>
        <source>See the summary</source>
        <translation>Ver el resumen</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>Siguiente ejercicio</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Siguiente: %1.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>quedan %1 min</translation>
    </message>
    <message>
        <source>difficulty %1 of %2</source>
        <translation>dificultad %1 de %2</translation>
    </message>
    <message>
        <source>leave the routine for now</source>
        <translation>dejar la rutina por ahora</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>seguir</translation>
    </message>
    <message>
        <source>Routine done</source>
        <translation>Rutina completada</translation>
    </message>
    <message>
        <source>nothing to play</source>
        <translation>nada que jugar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejor: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) of practice.</source>
        <translation>
            <numerusform>%n minuto de práctica.</numerusform>
            <numerusform>%n minutos de práctica.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games will shape your next routine.</source>
        <translation>Estas partidas darán forma a tu próxima rutina.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>the coach grades only the NES&apos;s A-Type, for one player and with the usual board and controls</source>
        <translation>el entrenador solo evalúa el Tipo A de NES, para un jugador y con el tablero y los controles habituales</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>el archivo es demasiado grande: el límite es de %1 MiB</translation>
    </message>
    <message>
        <source>the gzip data is cut off</source>
        <translation>los datos gzip están incompletos</translation>
    </message>
    <message>
        <source>the gzip data is damaged</source>
        <translation>los datos gzip están dañados</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>el archivo descomprimido supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>this folder holds no .replay or .ngf file</source>
        <translation>esta carpeta no contiene archivos .replay ni .ngf</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the buttons do not give the stated score, so the game is kept out of bests</source>
        <translation>los botones no dan la puntuación indicada, así que la partida no cuenta para récords</translation>
    </message>
    <message>
        <source>the recording has no game %1</source>
        <translation>la grabación no contiene la partida %1</translation>
    </message>
    <message>
        <source>the file is cut off; its whole frames were read</source>
        <translation>el archivo está incompleto; se leyeron sus frames enteros</translation>
    </message>
    <message>
        <source>STREAK</source>
        <translation>RACHA</translation>
    </message>
    <message>
        <source>MADE</source>
        <translation>ACIERTOS</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Dig to the bottom of the worst stack there is, in as few lines as you can.</source>
        <translation>Excava hasta el fondo de la peor pila que existe, en el menor número de líneas.</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>altura %1</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each resets the board</source>
        <translation>%1 y %2 no se pueden combinar: ambos reinician el tablero</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 resets the board after every piece</source>
        <translation>%1 y %2 no se pueden combinar: %1 reinicia el tablero tras cada pieza</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each deals its own pieces</source>
        <translation>%1 y %2 no se pueden combinar: cada uno reparte sus propias piezas</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 deals its own pieces</source>
        <translation>%1 y %2 no se pueden combinar: %1 reparte sus propias piezas</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each keeps its own score</source>
        <translation>%1 y %2 no se pueden combinar: cada uno lleva su propia puntuación</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 keeps its own score</source>
        <translation>%1 y %2 no se pueden combinar: %1 lleva su propia puntuación</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each holds the level</source>
        <translation>%1 y %2 no se pueden combinar: ambos fijan el nivel</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: in %1 the level never rises</source>
        <translation>%1 y %2 no se pueden combinar: en %1 el nivel nunca sube</translation>
    </message>
    <message>
        <source>%1 needs A-Type: B-Type has its own board and goal</source>
        <translation>%1 requiere el Tipo A: el Tipo B tiene su propio tablero y su propia meta</translation>
    </message>
    <message>
        <source>a qualifier cannot have %1: it is played by the usual rules and at full speed</source>
        <translation>una clasificatoria no admite %1: se juega con las reglas habituales y a velocidad real</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>show, and play on</source>
        <translation>avisar y seguir</translation>
    </message>
    <message>
        <source>top out</source>
        <translation>top out</translation>
    </message>
    <message>
        <source>freeze</source>
        <translation>congelar</translation>
    </message>
    <message>
        <source>Every possible crash</source>
        <translation>Todo crash posible</translation>
    </message>
    <message>
        <source>CRASHES</source>
        <translation>CRASHES</translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation>Crunch</translation>
    </message>
    <message>
        <source>Stack in a narrower well, where each piece has fewer places to go.</source>
        <translation>Apila en un tablero más estrecho, donde cada pieza cabe en menos lugares.</translation>
    </message>
    <message>
        <source>Crunch needs A-Type: its walls would cover B-Type&apos;s holes</source>
        <translation>Crunch requiere el Tipo A: sus paredes taparían los huecos del Tipo B</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: the walls would cover the holes</source>
        <translation>%1 y %2 no se pueden combinar: las paredes taparían los huecos</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>sin paredes</translation>
    </message>
    <message>
        <source>walls: %1 left, %2 right</source>
        <translation>paredes: %1 izq., %2 der.</translation>
    </message>
    <message>
        <source>DAS Delay</source>
        <translation>Retardo del DAS</translation>
    </message>
    <message>
        <source>Play with a quicker DAS, to learn high speeds before your hands can tap them.</source>
        <translation>Juega con un DAS más rápido para aprender las velocidades altas antes de que tu tapping las alcance.</translation>
    </message>
    <message>
        <source>%1-frame delay</source>
        <translation>retardo de %1 frames</translation>
    </message>
    <message>
        <source>DAS Drill</source>
        <translation>Ejercicio de DAS</translation>
    </message>
    <message>
        <source>Keep DAS charged for as many pieces in a row as you can.</source>
        <translation>Mantén el DAS cargado durante tantas piezas seguidas como puedas.</translation>
    </message>
    <message>
        <source>LOST</source>
        <translation>FALLOS</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>Solo DAS</translation>
    </message>
    <message>
        <source>Double Killscreen</source>
        <translation>Doble killscreen</translation>
    </message>
    <message>
        <source>Survive at two rows a frame, the speed that ends championship games.</source>
        <translation>Sobrevive a dos filas por frame, la velocidad que pone fin a las partidas de campeonato.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sequía</translation>
    </message>
    <message>
        <source>Get fewer long bars, and learn to burn safely while you wait for one.</source>
        <translation>Recibe menos barras y aprende a quemar sin riesgo mientras esperas una.</translation>
    </message>
    <message>
        <source>%1: every long bar is dealt</source>
        <translation>%1: salen todas las barras</translation>
    </message>
    <message>
        <source>no long bars</source>
        <translation>sin barras</translation>
    </message>
    <message>
        <source>%1 in 16 long bars withheld</source>
        <translation>se quitan %1 de cada 16 barras</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Play on a raised floor, where every piece has less time to reach the sides.</source>
        <translation>Juega sobre un suelo elevado, donde cada pieza tiene menos tiempo para llegar a los lados.</translation>
    </message>
    <message>
        <source>B-Type cannot be won on a floor of 0, where no row clears</source>
        <translation>el Tipo B no se puede ganar con un suelo de 0, donde no se limpia ninguna fila</translation>
    </message>
    <message>
        <source>%2 needs rows to clear, and on a %1 of 0 none does</source>
        <translation>%2 requiere limpiar filas, y con %1 en 0 no se limpia ninguna</translation>
    </message>
    <message>
        <source>%1 and %2 together leave no room for a piece</source>
        <translation>%1 y %2 juntos no dejan espacio para una pieza</translation>
    </message>
    <message>
        <source>no row ever clears</source>
        <translation>no se limpia ninguna fila</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Dig through rows that keep coming from below.</source>
        <translation>Excava entre filas que no dejan de subir desde abajo.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: new rows would bury the goal</source>
        <translation>%1 y %2 no se pueden combinar: las filas nuevas enterrarían la meta</translation>
    </message>
    <message>
        <source>always Tetris-ready</source>
        <translation>siempre listo para Tetris</translation>
    </message>
    <message>
        <source>random holes</source>
        <translation>huecos al azar</translation>
    </message>
    <message>
        <source>holes in line</source>
        <translation>huecos alineados</translation>
    </message>
    <message>
        <source>a row every other piece</source>
        <translation>una fila cada dos piezas</translation>
    </message>
    <message>
        <source>endless dig</source>
        <translation>excavación sin fin</translation>
    </message>
    <message>
        <source>Hard Drop</source>
        <translation>Hard drop</translation>
    </message>
    <message>
        <source>Drop with Up or Select onto a ghost, to practise many stacking choices in little time.</source>
        <translation>Suelta la pieza sobre su sombra con Arriba o Select, para practicar muchas decisiones de apilado en poco tiempo.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Play without seeing the stack, so that you learn to keep it in your head.</source>
        <translation>Juega sin ver la pila, para aprender a llevarla en la cabeza.</translation>
    </message>
    <message>
        <source>double speed</source>
        <translation>doble velocidad</translation>
    </message>
    <message>
        <source>rising floor</source>
        <translation>suelo que sube</translation>
    </message>
    <message>
        <source>invisible stack</source>
        <translation>pila invisible</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>fin de partida</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>Límite de líneas</translation>
    </message>
    <message>
        <source>%1 must be &quot;level&quot; and 0-255, or &quot;lines&quot; and 0-3190 in tens, then double-speed, floor, invisible or halt; not &quot;%2&quot;</source>
        <translation>%1 debe ser &quot;level&quot; y 0-255, o &quot;lines&quot; y 0-3190 de diez en diez, seguido de double-speed, floor, invisible o halt; no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a %1 cannot raise the floor in %2, which resets the board after every piece</source>
        <translation>%1 no puede subir el suelo en %2, que reinicia el tablero tras cada pieza</translation>
    </message>
    <message>
        <source>Low Stack</source>
        <translation>Pila baja</translation>
    </message>
    <message>
        <source>Keep the stack under a line, as the fastest levels demand.</source>
        <translation>Mantén la pila por debajo de una línea, como exigen los niveles más rápidos.</translation>
    </message>
    <message>
        <source>with this %2 the stack starts at or over the line of %1</source>
        <translation>con este valor de %2, la pila empieza en la línea de %1 o por encima</translation>
    </message>
    <message>
        <source>at most %1 high</source>
        <translation>altura máx. %1</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Stay at one speed for as long as you can, to build consistency and stamina.</source>
        <translation>Aguanta todo lo que puedas a una misma velocidad, para ganar constancia y resistencia.</translation>
    </message>
    <message>
        <source>Marathon needs A-Type: B-Type already keeps one speed</source>
        <translation>Maratón requiere el Tipo A: el Tipo B ya mantiene una sola velocidad</translation>
    </message>
    <message>
        <source>%2 needs the usual level-ups, which this kind of %1 does not have</source>
        <translation>%2 requiere los cambios de nivel habituales, que esta variante de %1 no tiene</translation>
    </message>
    <message>
        <source>level stays</source>
        <translation>nivel fijo</translation>
    </message>
    <message>
        <source>level rises, points stay</source>
        <translation>sube el nivel, puntos fijos</translation>
    </message>
    <message>
        <source>level from 0, points stay</source>
        <translation>nivel desde 0, puntos fijos</translation>
    </message>
    <message>
        <source>level and points rise</source>
        <translation>suben nivel y puntos</translation>
    </message>
    <message>
        <source>level and points from 0</source>
        <translation>nivel y puntos desde 0</translation>
    </message>
    <message>
        <source>Disable pause</source>
        <translation>Sin pausa</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>your best game</source>
        <translation>tu mejor partida</translation>
    </message>
    <message>
        <source>Pace needs A-Type: B-Type ends at 25 lines</source>
        <translation>Ritmo requiere el Tipo A: el Tipo B termina a las 25 líneas</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>%1 must be at most a million letters out of TJZOSLI, not &quot;%2&quot;</source>
        <translation>%1 debe tener como máximo un millón de letras de entre TJZOSLI, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Quick Tap</source>
        <translation>Quick tap</translation>
    </message>
    <message>
        <source>Get a long bar over a tower and against the wall, again and again.</source>
        <translation>Pasa una barra por encima de una torre y llévala a la pared, una y otra vez.</translation>
    </message>
    <message>
        <source>no tower</source>
        <translation>sin torre</translation>
    </message>
    <message>
        <source>tower on the right, %1 high</source>
        <translation>torre a la der., altura %1</translation>
    </message>
    <message>
        <source>tower on the left, %1 high</source>
        <translation>torre a la izq., altura %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>%1 must be 6 hex digits that do not begin 0000 or 0001, not &quot;%2&quot;</source>
        <translation>%1 debe tener 6 dígitos hexadecimales que no empiecen por 0000 ni 0001, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Setups</source>
        <translation>Setups</translation>
    </message>
    <message>
        <source>Repeat one tuck or spin until your hands know its timing.</source>
        <translation>Repite un tuck o un spin hasta que tus manos se sepan el momento justo.</translation>
    </message>
    <message>
        <source>tuck to the left</source>
        <translation>tuck a la izquierda</translation>
    </message>
    <message>
        <source>tuck to the right</source>
        <translation>tuck a la derecha</translation>
    </message>
    <message>
        <source>square tuck</source>
        <translation>tuck del cuadrado</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Z-spin</source>
        <translation>Z-spin</translation>
    </message>
    <message>
        <source>S-spin</source>
        <translation>S-spin</translation>
    </message>
    <message>
        <source>J-spin</source>
        <translation>J-spin</translation>
    </message>
    <message>
        <source>L-spin</source>
        <translation>L-spin</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Apilado</translation>
    </message>
    <message>
        <source>See spikes, narrow gaps and overhangs marked as you make them.</source>
        <translation>Los picos, los huecos estrechos y los salientes se marcan a medida que los creas.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: one marks the cells that the other hides</source>
        <translation>%1 y %2 no se pueden combinar: uno marca las celdas que el otro oculta</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>%1 must be 20 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 debe tener 20 filas de 3 dígitos hexadecimales, cada una de 3ff como máximo, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must be 200 digits from 0 to 3, not &quot;%2&quot;</source>
        <translation>%1 debe tener 200 dígitos de 0 a 3, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>from your games</source>
        <translation>de tus partidas</translation>
    </message>
    <message>
        <source>made up, clean</source>
        <translation>generada, limpia</translation>
    </message>
    <message>
        <source>made up, a hole or two</source>
        <translation>generada, algún hueco</translation>
    </message>
    <message>
        <source>made up, rough</source>
        <translation>generada, irregular</translation>
    </message>
    <message>
        <source>B-Type makes its own board</source>
        <translation>el Tipo B crea su propio tablero</translation>
    </message>
    <message>
        <source>colours and board must fill the same cells</source>
        <translation>colours y board deben ocupar las mismas celdas</translation>
    </message>
    <message>
        <source>T-Spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Spin a T into a covered slot, wherever it appears.</source>
        <translation>Encaja una T con un spin en un hueco cubierto, aparezca donde aparezca.</translation>
    </message>
    <message>
        <source>%1 must list a frame and 4 hex digits for each takeover, in order, not &quot;%2&quot;</source>
        <translation>%1 debe indicar, en orden, un frame y 4 dígitos hexadecimales por cada toma de control, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Tap Quantity</source>
        <translation>Cantidad de taps</translation>
    </message>
    <message>
        <source>Tap exactly as often as each well needs, no more and no less.</source>
        <translation>Haz justo los taps que pide cada pozo, ni uno más ni uno menos.</translation>
    </message>
    <message>
        <source>TAPS</source>
        <translation>TAPS</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>LUEGO</translation>
    </message>
    <message>
        <source>%1 high, no clear delay</source>
        <translation>altura %1, limpieza inmediata</translation>
    </message>
    <message>
        <source>%1 L</source>
        <translation>%1 IZQ</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 DER</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>%1 makes sense only with %2</source>
        <translation>%1 solo tiene sentido con %2</translation>
    </message>
    <message>
        <source>0, level-up every 10 lines</source>
        <translation>0, un nivel cada 10 líneas</translation>
    </message>
    <message>
        <source>Transition needs A-Type: B-Type has no level-ups</source>
        <translation>Transición requiere el Tipo A: el Tipo B no tiene cambios de nivel</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>Líneas para sobrevivir</translation>
    </message>
    <message>
        <source>Stop when survived</source>
        <translation>Parar al superarla</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 games</source>
        <translation>el archivo supera el límite de %1 partidas</translation>
    </message>
    <message>
        <source>not a replay: it must begin &quot;rightwell-replay 1&quot;</source>
        <translation>no es una repetición: debe empezar por &quot;rightwell-replay 1&quot;</translation>
    </message>
    <message>
        <source>replay version %1 is newer than this program, which reads up to version %2</source>
        <translation>la versión %1 de la repetición es más reciente que este programa, que lee hasta la versión %2</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot; or &quot;inputs:&quot;, not &quot;%1&quot;</source>
        <translation>se esperaba &quot;clave: valor&quot; o &quot;inputs:&quot;, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the inputs must begin on the next line</source>
        <translation>las pulsaciones deben empezar en la línea siguiente</translation>
    </message>
    <message>
        <source>the file ends before the line &quot;inputs:&quot;</source>
        <translation>el archivo termina antes de la línea &quot;inputs:&quot;</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 ya se indicó en la línea %2</translation>
    </message>
    <message>
        <source>the header has too many keys</source>
        <translation>el encabezado tiene demasiadas claves</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; write &quot;trainer: %1&quot;</source>
        <translation>clave desconocida &quot;%1&quot;; escribe &quot;trainer: %1&quot;</translation>
    </message>
    <message>
        <source>trainer-value must have one value for each trainer</source>
        <translation>trainer-value debe tener un valor por cada trainer</translation>
    </message>
    <message>
        <source>unknown trainer &quot;%1&quot;</source>
        <translation>modo desconocido &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the trainer %1 is listed twice</source>
        <translation>el modo %1 aparece dos veces</translation>
    </message>
    <message>
        <source>expected a count of frames from 1 up, then letters out of UDLRABsS or -; not &quot;%1&quot;</source>
        <translation>se esperaba un número de frames de 1 en adelante, seguido de letras de entre UDLRABsS o -; no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the replay is too long: the limit is %1 frames</source>
        <translation>la repetición es demasiado larga: el límite es de %1 frames</translation>
    </message>
    <message>
        <source>the takeover comes after the last frame</source>
        <translation>la toma de control es posterior al último frame</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 frames</translation>
    </message>
    <message>
        <source>%1 frames, then every %2</source>
        <translation>%1 frames, luego cada %2</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, desde el nivel %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>recordings, frame by frame</source>
        <translation>grabaciones, frame a frame</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Frames a minute</source>
        <translation>Frames por minuto</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Frames a row on level 0</source>
        <translation>Frames por fila en el nivel 0</translation>
    </message>
    <message>
        <source>Frames a row on level 9</source>
        <translation>Frames por fila en el nivel 9</translation>
    </message>
    <message>
        <source>Frames a row at top speed</source>
        <translation>Frames por fila a velocidad máx.</translation>
    </message>
    <message>
        <source>Lock delay on level 9</source>
        <translation>Retardo de fijado en el nivel 9</translation>
    </message>
    <message>
        <source>Long bars in 1,000 pieces</source>
        <translation>Barras por cada 1000 piezas</translation>
    </message>
    <message>
        <source>The Tetris that leaves level 9</source>
        <translation>El Tetris que cierra el nivel 9</translation>
    </message>
    <message>
        <source>Score cap</source>
        <translation>Límite de puntos</translation>
    </message>
    <message>
        <source>Tetrises from level 9 to the cap</source>
        <translation>Tetris del nivel 9 al límite</translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation>Verificado con</translation>
    </message>
    <message>
        <source>published descriptions only</source>
        <translation>solo descripciones publicadas</translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation>QUEDAN</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TIEMPO</translation>
    </message>
    <message>
        <source>Heart mode</source>
        <translation>Modo corazón</translation>
    </message>
    <message>
        <source>Into level 20</source>
        <translation>Paso al nivel 20</translation>
    </message>
    <message>
        <source>Game type</source>
        <translation>Tipo de juego</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 líneas</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invitado</translation>
    </message>
    <message>
        <source>profile 1</source>
        <translation>perfil 1</translation>
    </message>
    <message>
        <source>profile 2</source>
        <translation>perfil 2</translation>
    </message>
    <message>
        <source>profile 3</source>
        <translation>perfil 3</translation>
    </message>
    <message>
        <source>%1 must be 18 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 debe tener 18 filas de 3 dígitos hexadecimales, cada una de 3ff como máximo, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>only B-Type, 40 Lines and a match have a height</source>
        <translation>solo el Tipo B, 40 líneas y los duelos tienen altura</translation>
    </message>
    <message>
        <source>B-Type has no level-ups</source>
        <translation>el Tipo B no tiene cambios de nivel</translation>
    </message>
    <message>
        <source>%1 must be a UTC time such as 2026-01-31T18:30:00Z, not &quot;%2&quot;</source>
        <translation>%1 debe ser una hora UTC como 2026-01-31T18:30:00Z, no &quot;%2&quot;</translation>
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
        <translation>Región</translation>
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
        <translation>Tipo A</translation>
    </message>
    <message>
        <source>B-Type</source>
        <translation>Tipo B</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>%1 must be 4 hex digits, not &quot;%2&quot;</source>
        <translation>%1 debe tener 4 dígitos hexadecimales, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must be letters out of UDLRABsS, or -, not &quot;%2&quot;</source>
        <translation>%1 debe tener letras de entre UDLRABsS, o -, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Maxout from</source>
        <translation>Maxout desde</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>%1 can list hint, slow-motion and coach, not &quot;%2&quot;</source>
        <translation>%1 puede incluir hint, slow-motion y coach, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;</source>
        <translation>%1 debe ser un número entero de %3 a %4, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must be from %3 to %4 in steps of %5, not &quot;%2&quot;</source>
        <translation>%1 debe ir de %3 a %4 en pasos de %5, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not &quot;%2&quot;</source>
        <translation>%1 debe ser uno de estos valores: %3; no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; for the game %2</source>
        <translation>clave desconocida &quot;%1&quot; para el juego %2</translation>
    </message>
    <message>
        <source>only B-Type has a height</source>
        <translation>solo el Tipo B tiene altura</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>a second player</source>
        <translation>un segundo jugador</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Opponent&apos;s height</source>
        <translation>Altura del rival</translation>
    </message>
    <message>
        <source>easy computer</source>
        <translation>CPU fácil</translation>
    </message>
    <message>
        <source>normal computer</source>
        <translation>CPU normal</translation>
    </message>
    <message>
        <source>hard computer</source>
        <translation>CPU difícil</translation>
    </message>
    <message>
        <source>Modelled on</source>
        <translation>Imita a</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>%1 makes sense only in a match</source>
        <translation>%1 solo tiene sentido en un duelo</translation>
    </message>
    <message>
        <source>a match cannot have %1</source>
        <translation>un duelo no admite %1</translation>
    </message>
    <message>
        <source>a match needs a seed, so that both players get the same pieces</source>
        <translation>un duelo requiere una semilla, para que ambos jugadores reciban las mismas piezas</translation>
    </message>
    <message>
        <source>%1 must be one line of at most 240 bytes of UTF-8: &quot;%2&quot;</source>
        <translation>%1 debe ser una sola línea de 240 bytes de UTF-8 como máximo: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %2 needs an empty well at the start</source>
        <translation>%1 y %2 no se pueden combinar: %2 necesita empezar con el tablero vacío</translation>
    </message>
    <message>
        <source>LEVEL-UP IN</source>
        <translation>SUBE EN</translation>
    </message>
    <message>
        <source>skipped, because its name or its folder&apos;s is not UTF-8: rename it and import it again</source>
        <translation>omitido porque su nombre o el de su carpeta no es UTF-8: cámbiale el nombre e impórtalo de nuevo</translation>
    </message>
    <message>
        <source>this is the history itself</source>
        <translation>es el propio historial</translation>
    </message>
    <message>
        <source>the levels of game %1 do not come as the cartridge&apos;s do, so it is no full game</source>
        <translation>los niveles de la partida %1 no llegan como en el cartucho, así que no es una partida completa</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and needs 10, with 0 or . for each empty one</source>
        <translation>la fila %1 tiene %2 celdas y necesita 10, con 0 o . en cada una vacía</translation>
    </message>
    <message>
        <source>it needs up to 20 rows of 10 cells, or else 60 hex digits, and has %1</source>
        <translation>necesita hasta 20 filas de 10 celdas, o 60 dígitos hexadecimales, y tiene %1</translation>
    </message>
    <message>
        <source>60 hex digits must be 20 rows of 3, each at most 3ff</source>
        <translation>60 dígitos hexadecimales deben ser 20 filas de 3, cada una como mucho 3ff</translation>
    </message>
    <message>
        <source>character %1 is no cell, at &quot;%2&quot;. Write 0 or . for empty and 1, 2, 3, X or # for filled, or give 60 hex digits or a StackRabbit request</source>
        <translation>el carácter %1 no es una celda, en &quot;%2&quot;. Escribe 0 o . para vacío y 1, 2, 3, X o # para lleno, o da 60 dígitos hexadecimales o una petición de StackRabbit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: give one of IOLJTSZ, or its place among those from 0 to 6</source>
        <translation>&quot;%1&quot; no es una pieza: da una de IOLJTSZ, o su posición entre ellas de 0 a 6</translation>
    </message>
    <message>
        <source>it is far too long: a board has 200 cells</source>
        <translation>es demasiado largo: un tablero tiene 200 celdas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no hex digit: a seed is six out of 0-9 and A-F</source>
        <translation>&quot;%1&quot; no es un dígito hexadecimal: una semilla tiene seis, de 0-9 y A-F</translation>
    </message>
    <message>
        <source>a seed is six hex digits, and this has %1</source>
        <translation>una semilla tiene seis dígitos hexadecimales, y esta tiene %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: the letters are TJZOSLI</source>
        <translation>&quot;%1&quot; no es una pieza: las letras son TJZOSLI</translation>
    </message>
    <message>
        <source>it holds none of the letters TJZOSLI</source>
        <translation>no contiene ninguna de las letras TJZOSLI</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no whole number, such as 700000 or 700,000</source>
        <translation>&quot;%1&quot; no es un número entero, como 700000 o 700.000</translation>
    </message>
    <message>
        <source>Count every frame that could crash a console, not only the likely ones.</source>
        <translation>Cuenta todos los frames que podrían provocar un crash en la consola, no solo los probables.</translation>
    </message>
    <message>
        <source>Ignore taps that are faster than DAS.</source>
        <translation>Ignora los taps más rápidos que el DAS.</translation>
    </message>
    <message>
        <source>What happens from the cap on. Tournaments use double speed from level 39.</source>
        <translation>Lo que ocurre a partir del límite. Los torneos usan doble velocidad desde el nivel 39.</translation>
    </message>
    <message>
        <source>Start does nothing in play, as in tournaments that forbid pausing.</source>
        <translation>Start no hace nada durante la partida, como en los torneos que prohíben pausar.</translation>
    </message>
    <message>
        <source>The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to draw some. A game with a seed that you chose sets no personal best.</source>
        <translation>Las mismas piezas que en TetrisGYM. Escribe o pega seis dígitos hexadecimales, o pulsa Derecha para sortearlos. Con una semilla elegida por ti, la partida no cuenta para récords.</translation>
    </message>
    <message>
        <source>The score to start from; you can type it.</source>
        <translation>La puntuación inicial; puedes escribirla.</translation>
    </message>
    <message>
        <source>The line count to start from; you can type it.</source>
        <translation>El número de líneas inicial; puedes escribirlo.</translation>
    </message>
    <message>
        <source>The score to start with. After 1,500,000 the next choice is the game in which the level rises every ten lines.</source>
        <translation>La puntuación inicial. Después de 1.500.000 viene la partida en la que el nivel sube cada diez líneas.</translation>
    </message>
    <message>
        <source>End the game there, or play on.</source>
        <translation>Termina ahí la partida o sigue jugando.</translation>
    </message>
    <message>
        <source>From 0 to 9.</source>
        <translation>De 0 a 9.</translation>
    </message>
    <message>
        <source>Pieces fall as they do ten levels higher, for the same points.</source>
        <translation>Las piezas caen como diez niveles más arriba, por los mismos puntos.</translation>
    </message>
    <message>
        <source>Each profile keeps its own Power and lines. The guest&apos;s are forgotten when you quit.</source>
        <translation>Cada perfil guarda su Poder y sus líneas. Los del invitado se borran al salir.</translation>
    </message>
    <message>
        <source>Two rows of garbage to start on for each step.</source>
        <translation>Dos filas de basura inicial por cada paso.</translation>
    </message>
    <message>
        <source>Each player chooses a start level.</source>
        <translation>Cada jugador elige su nivel inicial.</translation>
    </message>
    <message>
        <source>How many rounds win the match. Each round has its own seed, which follows from the first.</source>
        <translation>Cuántas rondas hacen falta para ganar el duelo. Cada ronda tiene su propia semilla, derivada de la primera.</translation>
    </message>
    <message>
        <source>PAL runs at 50 frames a second, with its own speeds and a faster DAS.</source>
        <translation>PAL va a 50 frames por segundo, con sus propias velocidades y un DAS más rápido.</translation>
    </message>
    <message>
        <source>Any level from 0 to 255; you can type it. On 0-9, hold A with Start for ten more.</source>
        <translation>Cualquier nivel de 0 a 255; puedes escribirlo. En 0-9, mantén A con Start para sumar diez.</translation>
    </message>
    <message>
        <source>How much garbage to start on. The cartridge stops at 5.</source>
        <translation>Con cuánta basura empiezas. El cartucho solo llega a 5.</translation>
    </message>
    <message>
        <source>The clock starts with your first game. A game under way at the end may finish.</source>
        <translation>El reloj arranca con tu primera partida. La que esté en curso al agotarse el tiempo se puede terminar.</translation>
    </message>
    <message>
        <source>The score that counts as a maxout. Some events use 1,300,000.</source>
        <translation>La puntuación que cuenta como maxout. Algunos eventos usan 1.300.000.</translation>
    </message>
    <message>
        <source>Slow motion. Such a game is marked, and sets no personal best.</source>
        <translation>Cámara lenta. La partida queda señalada y no cuenta para récords.</translation>
    </message>
    <message>
        <source>The better move leaves room for the next piece to appear.</source>
        <translation>La jugada mejor deja sitio para que aparezca la siguiente pieza.</translation>
    </message>
    <message>
        <source>The better move scores a Tetris.</source>
        <translation>La jugada mejor hace un Tetris.</translation>
    </message>
    <message>
        <source>The better move burns less, and saves the lines for a Tetris.</source>
        <translation>La jugada mejor quema menos y guarda las líneas para un Tetris.</translation>
    </message>
    <message>
        <source>The better move keeps DAS charged for the next piece.</source>
        <translation>La jugada mejor mantiene el DAS cargado para la siguiente pieza.</translation>
    </message>
    <message>
        <source>The better move lets the next piece in without a burn or a hole.</source>
        <translation>La jugada mejor deja entrar la siguiente pieza sin quemar ni hacer huecos.</translation>
    </message>
    <message>
        <source>The better move leaves more room to get pieces to the left.</source>
        <translation>La jugada mejor deja más margen para llevar piezas a la izquierda.</translation>
    </message>
    <message>
        <source>it comes from a list of scores, and has no replay</source>
        <translation>viene de una lista de puntuaciones y no tiene repetición</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date, such as 2026-01-31</source>
        <translation>&quot;%1&quot; no es una fecha, como 2026-01-31</translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation>hay más de %1 columnas</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>unas comillas no se cierran</translation>
    </message>
    <message>
        <source>the list is too long: the limit is %1 games</source>
        <translation>la lista es demasiado larga: el límite es de %1 partidas</translation>
    </message>
    <message>
        <source>the JSON cannot be read: %1</source>
        <translation>no se puede leer el JSON: %1</translation>
    </message>
    <message>
        <source>Tetrises needed</source>
        <translation>Tetris necesarios</translation>
    </message>
    <message>
        <source>You start this many Tetrises short of a maxout. With eight, there is one line to spare.</source>
        <translation>Empiezas a tantos Tetris del maxout. Con ocho, sobra una línea.</translation>
    </message>
    <message>
        <source>Lines allowed</source>
        <translation>Líneas permitidas</translation>
    </message>
    <message>
        <source>Uncover every hole within this many lines.</source>
        <translation>Destapa todos los huecos en tantas líneas.</translation>
    </message>
    <message>
        <source>digging needs a stack with holes</source>
        <translation>para cavar hace falta una pila con huecos</translation>
    </message>
    <message>
        <source>HOLES</source>
        <translation>HUECOS</translation>
    </message>
    <message>
        <source>LINES LEFT</source>
        <translation>QUEDAN</translation>
    </message>
    <message>
        <source>Lines on 29</source>
        <translation>Líneas en el 29</translation>
    </message>
    <message>
        <source>How many lines past 230 count as surviving.</source>
        <translation>Cuántas líneas después de la 230 cuentan como sobrevivir.</translation>
    </message>
    <message>
        <source>The score to reach by 230 lines.</source>
        <translation>La puntuación que alcanzar a las 230 líneas.</translation>
    </message>
    <message>
        <source>Start on an empty board, on a stack that you really had at this point of a game, on one that the coach makes up, or on a mess that you made.</source>
        <translation>Empieza con el tablero vacío, con una pila que tuviste de verdad en este punto, con una que inventa el entrenador o con un lío tuyo.</translation>
    </message>
    <message>
        <source>messes from your games</source>
        <translation>líos de tus partidas</translation>
    </message>
    <message>
        <source>Tap Course</source>
        <translation>Curso de tapping</translation>
    </message>
    <message>
        <source>Tap or roll forty long bars over a tower that rises as you succeed, and learn how high you can stack.</source>
        <translation>Lleva cuarenta barras, con tapping o rolling, sobre una torre que crece con tus aciertos, y descubre hasta dónde puedes apilar.</translation>
    </message>
    <message>
        <source>First tower</source>
        <translation>Torre inicial</translation>
    </message>
    <message>
        <source>How many rows high each tower is at the start.</source>
        <translation>Cuántas filas mide cada torre al principio.</translation>
    </message>
    <message>
        <source>every move in turn</source>
        <translation>todos por turnos</translation>
    </message>
    <message>
        <source>%1 taps left</source>
        <translation>%1 toques izq.</translation>
    </message>
    <message>
        <source>%1 taps right</source>
        <translation>%1 toques der.</translation>
    </message>
    <message>
        <source>TOWER</source>
        <translation>TORRE</translation>
    </message>
    <message>
        <source>BARS LEFT</source>
        <translation>BARRAS</translation>
    </message>
    <message>
        <source>this drill needs A-Type</source>
        <translation>este ejercicio necesita A-Type</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each has its own start and aim</source>
        <translation>%1 y %2 no se pueden combinar: cada uno tiene su propio inicio y objetivo</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Se clasifica por</translation>
    </message>
    <message>
        <source>What your result is. Choose as your event does.</source>
        <translation>Cuál es tu resultado. Elige lo mismo que tu torneo.</translation>
    </message>
    <message>
        <source>maxouts and a kicker</source>
        <translation>maxouts y kicker</translation>
    </message>
    <message>
        <source>mean of the best games</source>
        <translation>media de las mejores</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>mejor puntuación</translation>
    </message>
    <message>
        <source>points by score</source>
        <translation>puntos por marca</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>Partidas que cuentan</translation>
    </message>
    <message>
        <source>The mean is of this many. One that you lack counts as 0.</source>
        <translation>La media es de tantas. La que te falte cuenta como 0.</translation>
    </message>
    <message>
        <source>Points for that</source>
        <translation>Puntos por ello</translation>
    </message>
    <message>
        <source>What a game earns by reaching the score above.</source>
        <translation>Lo que da una partida que alcanza la puntuación de arriba.</translation>
    </message>
    <message>
        <source>One more each</source>
        <translation>Uno más cada</translation>
    </message>
    <message>
        <source>A game earns another point for each such step beyond it.</source>
        <translation>Una partida gana otro punto por cada tramo así que la supere.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Once, between two games, Select stops the clock for up to this long.</source>
        <translation>Una vez, entre dos partidas, Select para el reloj durante este tiempo como mucho.</translation>
    </message>
    <message>
        <source>a step cannot be a match, a qualifier or a spot in a game</source>
        <translation>un paso no puede ser un duelo, una clasificatoria ni un momento de una partida</translation>
    </message>
    <message>
        <source>the name must be at most %1 bytes of UTF-8</source>
        <translation>el nombre debe tener como mucho %1 bytes de UTF-8</translation>
    </message>
    <message>
        <source>expected a line that begins &quot;step:&quot;, not &quot;%1&quot;</source>
        <translation>se esperaba una línea que empiece por &quot;step:&quot;, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the routine has no step</source>
        <translation>la rutina no tiene ningún paso</translation>
    </message>
    <message>
        <source>not a routine that this version can read: those begin &quot;rightwell-routine 1&quot;</source>
        <translation>no es una rutina que esta versión pueda leer: esas empiezan por &quot;rightwell-routine 1&quot;</translation>
    </message>
    <message>
        <source>a routine has at most %1 steps</source>
        <translation>una rutina tiene como mucho %1 pasos</translation>
    </message>
    <message>
        <source>the routine is too large: the limit is %1 bytes</source>
        <translation>la rutina es demasiado grande: el límite es de %1 bytes</translation>
    </message>
    <message>
        <source>this game is no match, and has no rounds</source>
        <translation>esta partida no es un duelo y no tiene rondas</translation>
    </message>
    <message>
        <source>Points behind</source>
        <translation>Desventaja</translation>
    </message>
    <message>
        <source>How far ahead your rival was on topping out.</source>
        <translation>La ventaja que llevaba tu rival al hacer top out.</translation>
    </message>
    <message>
        <source>From line</source>
        <translation>Desde la línea</translation>
    </message>
    <message>
        <source>Where you take up the chase. Level 19 begins at 130 lines, and level 29 at 230.</source>
        <translation>Dónde empiezas la remontada. El nivel 19 empieza a las 130 líneas, y el 29 a las 230.</translation>
    </message>
    <message>
        <source>BEHIND BY</source>
        <translation>DESVENTAJA</translation>
    </message>
    <message>
        <source>TETRISES TO GO</source>
        <translation>TETRIS QUE FALTAN</translation>
    </message>
    <message>
        <source>a friend over a link</source>
        <translation>un amigo en red</translation>
    </message>
    <message>
        <source>the computer</source>
        <translation>el ordenador</translation>
    </message>
    <message>
        <source>a computer like you</source>
        <translation>un ordenador como tú</translation>
    </message>
    <message>
        <source>Typical score</source>
        <translation>Puntuación típica</translation>
    </message>
    <message>
        <source>Opponent&apos;s level</source>
        <translation>Nivel del rival</translation>
    </message>
    <message>
        <source>the name must have from 1 to %1 bytes</source>
        <translation>el nombre debe tener de 1 a %1 bytes</translation>
    </message>
    <message>
        <source>a profile has one name and one power, not &quot;%1&quot;</source>
        <translation>un perfil tiene un name y un power, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 bytes</source>
        <translation>el archivo es demasiado grande: el límite es de %1 bytes</translation>
    </message>
    <message>
        <source>not a profile that this version can read: those begin &quot;rightwell-profile 1&quot;</source>
        <translation>no es un perfil que esta versión pueda leer: esos empiezan por &quot;rightwell-profile 1&quot;</translation>
    </message>
    <message>
        <source>a profile needs a name and a power</source>
        <translation>un perfil necesita name y power</translation>
    </message>
    <message>
        <source>a line with garbage lasts one frame</source>
        <translation>una línea con basura dura un fotograma</translation>
    </message>
    <message>
        <source>the text is not UTF-8. It may be in an older encoding, or in UTF-16 without a byte-order mark. Save it as UTF-8</source>
        <translation>el texto no es UTF-8. Puede tener una codificación antigua o ser UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and its bytes do not say what it is. Save the list as &quot;CSV UTF-8&quot;, import its .xlsx or .ods file, or copy its cells and paste them into History</source>
        <translation>el texto no es UTF-8 y sus bytes no indican qué es. Guarda la lista como «CSV UTF-8», importa su archivo .xlsx u .ods, o copia sus celdas y pégalas en el Historial</translation>
    </message>
    <message>
        <source>the stack of game %1 cannot be seen, so it is no full game</source>
        <translation>la pila de la partida %1 no se ve, así que no es una partida completa</translation>
    </message>
    <message>
        <source>the day and the month cannot be told apart in &quot;%1&quot;, and the other dates do not settle it</source>
        <translation>en «%1» no se distinguen el día y el mes, y las demás fechas no lo aclaran</translation>
    </message>
    <message>
        <source>it has no score</source>
        <translation>no tiene puntuación</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no score</source>
        <translation>«%1» no es una puntuación</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Rightwell&apos;s games</source>
        <translation>«%1» no es uno de los juegos de Rightwell</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the other dates</source>
        <translation>«%1» tiene el día y el mes en otro orden que las demás fechas</translation>
    </message>
    <message>
        <source>there is no date, so the one above is taken</source>
        <translation>no hay fecha, así que se toma la de arriba</translation>
    </message>
    <message>
        <source>there is no date, so the day of the file or the paste is taken: %1</source>
        <translation>no hay fecha, así que se toma el día del archivo o del pegado: %1</translation>
    </message>
    <message>
        <source>the list has the games of several players, such as &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>la lista tiene partidas de varios jugadores, como «%1» y «%2»</translation>
    </message>
    <message>
        <source>it is a game of &quot;%1&quot;</source>
        <translation>es una partida de «%1»</translation>
    </message>
    <message>
        <source>it sums up other rows, and is no game</source>
        <translation>resume otras filas y no es una partida</translation>
    </message>
    <message>
        <source>%1 seems to be one number, and needs quotation marks</source>
        <translation>%1 parece un solo número y necesita comillas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count of lines</source>
        <translation>«%1» no es un número de líneas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level</source>
        <translation>«%1» no es un nivel</translation>
    </message>
    <message>
        <source>there is no start level, so %1 is taken</source>
        <translation>no hay nivel inicial, así que se toma el %1</translation>
    </message>
    <message>
        <source>the score does not quite fit its lines, but it is a rounded one and is kept</source>
        <translation>la puntuación no cuadra del todo con sus líneas, pero es redondeada y se conserva</translation>
    </message>
    <message>
        <source>a game from level %1 with a line count of %2 cannot score %3</source>
        <translation>una partida desde el nivel %1 con un total de líneas de %2 no puede dar %3 puntos</translation>
    </message>
    <message>
        <source>what stands under &quot;%1&quot; is no number, and is not stored</source>
        <translation>lo que hay bajo «%1» no es un número y no se guarda</translation>
    </message>
    <message>
        <source>the levels do not fit starts, so they are taken for the levels that the games reached</source>
        <translation>los niveles no encajan como iniciales, así que se toman como los alcanzados</translation>
    </message>
    <message>
        <source>not a replay, a recording or a list with a column headed &quot;Score&quot;</source>
        <translation>no es una repetición, una grabación ni una lista con una columna «Score»</translation>
    </message>
    <message>
        <source>the list has no game in it</source>
        <translation>la lista no contiene ninguna partida</translation>
    </message>
    <message>
        <source>there are more than %1 tables</source>
        <translation>hay más de %1 tablas</translation>
    </message>
    <message>
        <source>this is Excel&apos;s old .xls format, or a workbook with a password. Save it as .xlsx or .ods, with no password</source>
        <translation>es el antiguo formato .xls de Excel o un libro con contraseña. Guárdalo como .xlsx u .ods, sin contraseña</translation>
    </message>
    <message>
        <source>this zip file is no .xlsx or .ods spreadsheet. If it holds games, unpack it and import its folder</source>
        <translation>este zip no es una hoja .xlsx ni .ods. Si contiene partidas, descomprímelo e importa su carpeta</translation>
    </message>
    <message>
        <source>the spreadsheet is damaged, or has a password: %1</source>
        <translation>la hoja de cálculo está dañada o tiene contraseña: %1</translation>
    </message>
    <message>
        <source>How many lines past the transition count as surviving it.</source>
        <translation>Cuántas líneas tras la transición cuentan como sobrevivirla.</translation>
    </message>
    <message>
        <source>not a replay, nor a NestrisChamps recording with a game in it</source>
        <translation>no es una repetición ni una grabación de NestrisChamps con una partida</translation>
    </message>
    <message>
        <source>the notes in this file cannot be read</source>
        <translation>las notas de este archivo no se pueden leer</translation>
    </message>
    <message>
        <source>Against your rival</source>
        <translation>Frente a tu rival</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>Remontada</translation>
    </message>
    <message>
        <source>Your rival has topped out, and you are behind. Pass that score before you top out too.</source>
        <translation>Tu rival ha hecho top out y vas por detrás. Supera su puntuación antes de caer tú también.</translation>
    </message>
    <message>
        <source>Chased it down</source>
        <translation>Remontada lograda</translation>
    </message>
    <message>
        <source>Short of a maxout</source>
        <translation>Faltó para el maxout</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Remate</translation>
    </message>
    <message>
        <source>The last thirty lines, with a maxout just within reach.</source>
        <translation>Las últimas treinta líneas, con el maxout justo al alcance.</translation>
    </message>
    <message>
        <source>Closed it out</source>
        <translation>Rematada</translation>
    </message>
    <message>
        <source>Holes left</source>
        <translation>Huecos restantes</translation>
    </message>
    <message>
        <source>Dig out</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>A mess that you really made. Uncover all of its holes.</source>
        <translation>Un lío que hiciste de verdad. Destapa todos sus huecos.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Destapado</translation>
    </message>
    <message>
        <source>Out of lines</source>
        <translation>Sin líneas</translation>
    </message>
    <message>
        <source>Holes remain</source>
        <translation>Quedan huecos</translation>
    </message>
    <message>
        <source>Into level 29</source>
        <translation>Al nivel 29</translation>
    </message>
    <message>
        <source>The ten lines before level 29: bring the stack down in time, and live on.</source>
        <translation>Las diez líneas antes del nivel 29: baja la pila a tiempo y sobrevive.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>The ten lines before the speed changes, and the lines after it, over and over.</source>
        <translation>Las diez líneas previas al cambio de velocidad y las que siguen, una y otra vez.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Your best game plays beside you, on the same pieces. To race any other game, open it from History.</source>
        <translation>Tu mejor partida se juega a tu lado, con las mismas piezas. Para retar a otra, ábrela desde el historial.</translation>
    </message>
    <message>
        <source>The turning points of your latest games, and your first errors on healthy boards. Each comes back until you have played it well on several days.</source>
        <translation>Los puntos de inflexión de tus últimas partidas y tus primeros errores en tableros sanos. Cada uno vuelve hasta que lo juegues bien varios días.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>A race to 30 lines, in which Doubles and better send garbage.</source>
        <translation>Una carrera a 30 líneas en la que hacer un Doble o más envía basura.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>NES match</source>
        <translation>Duelo NES</translation>
    </message>
    <message>
        <source>As tournaments play it: the same pieces, no garbage, and the higher score wins.</source>
        <translation>Como en los torneos: las mismas piezas, sin basura, y gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>Game Boy match</source>
        <translation>Duelo Game Boy</translation>
    </message>
    <message>
        <source>DX match</source>
        <translation>Duelo DX</translation>
    </message>
    <message>
        <source>Link match</source>
        <translation>Duelo en red</translation>
    </message>
    <message>
        <source>VS. COM</source>
        <translation>VS. CPU</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra el ordenador</translation>
    </message>
    <message>
        <source>An NES match against a rival who slips, and tops out, as people do.</source>
        <translation>Un duelo NES contra un rival que falla y pierde como una persona.</translation>
    </message>
    <message>
        <source>Race the computer, and bury it.</source>
        <translation>Compite con la CPU y entiérrala.</translation>
    </message>
    <message>
        <source>The ten lines before the Game Boy&apos;s top speed, and the lines after it.</source>
        <translation>Las diez líneas previas a la velocidad máxima de Game Boy, y las que siguen.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>Clasificatoria</translation>
    </message>
    <message>
        <source>As good a result as the clock allows, with the cartridge&apos;s waits and no retry.</source>
        <translation>El mejor resultado que permita el reloj, con las esperas del cartucho y sin reintentos.</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage.</source>
        <translation>Haz 25 líneas sobre basura.</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage. Level 9 brings out the band.</source>
        <translation>Haz 25 líneas sobre basura. En el nivel 9 sale la banda de música.</translation>
    </message>
    <message>
        <source>The best score in three minutes.</source>
        <translation>La mejor puntuación en tres minutos.</translation>
    </message>
    <message>
        <source>Forty lines against the clock.</source>
        <translation>Cuarenta líneas contra reloj.</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Posición preparada</translation>
    </message>
    <message>
        <source>Play until you top out.</source>
        <translation>Juega hasta que la pila llegue arriba.</translation>
    </message>
    <message>
        <source>The Game Boy&apos;s endless game, frame for frame.</source>
        <translation>El juego sin fin de Game Boy, fiel frame a frame.</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Campeonato</translation>
    </message>
    <message>
        <source>A tournament game: a seed, and double speed from level 39.</source>
        <translation>Una partida de torneo: con semilla y doble velocidad desde el nivel 39.</translation>
    </message>
    <message>
        <source>From a level or a line count on, the game gets harder, or ends.</source>
        <translation>A partir de un nivel o un número de líneas, la partida se complica o termina.</translation>
    </message>
    <message>
        <source>Taps faster than DAS are ignored, as in DAS tournaments.</source>
        <translation>Se ignoran los taps más rápidos que el DAS, como en los torneos de DAS.</translation>
    </message>
    <message>
        <source>A full game, with your lead over a target score shown on every piece.</source>
        <translation>Una partida completa que muestra en cada pieza tu ventaja sobre una puntuación objetivo.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>The cartridge&apos;s game, from any level.</source>
        <translation>El juego del cartucho, desde cualquier nivel.</translation>
    </message>
    <message>
        <source>Logged score</source>
        <translation>Marca anotada</translation>
    </message>
    <message>
        <source>Typed best</source>
        <translation>Récord anotado</translation>
    </message>
    <message>
        <source>Console game</source>
        <translation>Partida de consola</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, not &quot;%1&quot;</source>
        <translation>se esperaba &quot;clave: valor&quot;, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Half of its games from its level end above this score, and half below.</source>
        <translation>La mitad de sus partidas desde su nivel acaba por encima de esta puntuación, y la mitad por debajo.</translation>
    </message>
    <message>
        <source>Stopping short</source>
        <translation>Quedarse corto</translation>
    </message>
    <message>
        <source>Keep the way to each wall low, and move before you turn.</source>
        <translation>Mantén bajo el camino a cada pared, y mueve antes de girar.</translation>
    </message>
    <message>
        <source>Going too far</source>
        <translation>Pasarse</translation>
    </message>
    <message>
        <source>Count the columns while the piece is still in the next box.</source>
        <translation>Cuenta las columnas mientras la pieza aún es la siguiente.</translation>
    </message>
    <message>
        <source>Wrong turns</source>
        <translation>Malos giros</translation>
    </message>
    <message>
        <source>Choose the turn while the piece is in the next box, and turn at the top.</source>
        <translation>Decide el giro mientras la pieza es la siguiente, y gira arriba.</translation>
    </message>
    <message>
        <source>Starting late</source>
        <translation>Salir tarde</translation>
    </message>
    <message>
        <source>Decide before the piece appears, and set off at once.</source>
        <translation>Decide antes de que aparezca la pieza, y sal enseguida.</translation>
    </message>
    <message>
        <source>Losing DAS</source>
        <translation>Perder el DAS</translation>
    </message>
    <message>
        <source>After a tap, press against a wall or the stack to charge DAS again.</source>
        <translation>Tras un toque, empuja contra la pared o la pila para recargar el DAS.</translation>
    </message>
    <message>
        <source>Missing tucks and spins</source>
        <translation>Tucks y giros fallidos</translation>
    </message>
    <message>
        <source>Press just as the piece comes level with the gap, or choose a plain place.</source>
        <translation>Pulsa justo a la altura del hueco, o elige un sitio sencillo.</translation>
    </message>
    <message>
        <source>Making holes</source>
        <translation>Dejar huecos</translation>
    </message>
    <message>
        <source>Look for a place where the whole piece rests on the stack, even if it burns a line.</source>
        <translation>Busca un sitio donde toda la pieza apoye, aunque queme una línea.</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Enterrar huecos</translation>
    </message>
    <message>
        <source>Put nothing over a hole, and fill a gap from the side while you can.</source>
        <translation>No pongas nada sobre un hueco, y llénalo de lado mientras puedas.</translation>
    </message>
    <message>
        <source>Covering the well</source>
        <translation>Tapar el pozo</translation>
    </message>
    <message>
        <source>Put a piece over the well only if its row clears at once.</source>
        <translation>Pon una pieza sobre el pozo solo si su fila se borra al momento.</translation>
    </message>
    <message>
        <source>Not digging</source>
        <translation>No excavar</translation>
    </message>
    <message>
        <source>With the well or a hole covered, clear the rows on top before you build on.</source>
        <translation>Con el pozo o un hueco tapado, borra las filas de encima antes de seguir.</translation>
    </message>
    <message>
        <source>Burning for no need</source>
        <translation>Quemar sin necesidad</translation>
    </message>
    <message>
        <source>On a low, clean stack, build on and wait for the long bar.</source>
        <translation>Con la pila baja y limpia, sigue apilando y espera la barra.</translation>
    </message>
    <message>
        <source>Putting off a burn</source>
        <translation>Aplazar una quema</translation>
    </message>
    <message>
        <source>On a high stack, take a clear when it comes.</source>
        <translation>Con la pila alta, haz línea en cuanto puedas.</translation>
    </message>
    <message>
        <source>Losing the way to the left</source>
        <translation>Perder el paso a la izquierda</translation>
    </message>
    <message>
        <source>Fill the left first, while pieces can still get there.</source>
        <translation>Llena primero la izquierda, mientras las piezas aún llegan.</translation>
    </message>
    <message>
        <source>Building the middle too high</source>
        <translation>Subir demasiado el centro</translation>
    </message>
    <message>
        <source>Keep the middle no higher than the left, since every piece has to pass it.</source>
        <translation>No subas el centro más que la izquierda: toda pieza debe pasar por él.</translation>
    </message>
    <message>
        <source>Leaving no place for the next piece</source>
        <translation>No dejar sitio a la siguiente</translation>
    </message>
    <message>
        <source>Look at the next box, and keep a place for that piece.</source>
        <translation>Mira la siguiente pieza y guárdale un sitio.</translation>
    </message>
    <message>
        <source>Needing a long bar twice</source>
        <translation>Necesitar dos barras</translation>
    </message>
    <message>
        <source>Fill a narrow gap while it is two deep. At three, only a long bar fits.</source>
        <translation>Llena un hueco estrecho mientras mide dos. Con tres, solo cabe la barra.</translation>
    </message>
    <message>
        <source>Not getting ready</source>
        <translation>No prepararse</translation>
    </message>
    <message>
        <source>Fill the four lowest rows first, so that any long bar scores.</source>
        <translation>Llena primero las cuatro filas de abajo, para que toda barra puntúe.</translation>
    </message>
    <message>
        <source>Stacking unevenly</source>
        <translation>Apilar desigual</translation>
    </message>
    <message>
        <source>Keep steps one row high, with a flat spot for the square.</source>
        <translation>Deja escalones de una fila, con un llano para el cuadrado.</translation>
    </message>
    <message>
        <source>The better move keeps the well open, so the next long bar can score.</source>
        <translation>La jugada mejor mantiene el pozo abierto, y la próxima barra puede puntuar.</translation>
    </message>
    <message>
        <source>The better move burns to open the well, so that long bars can score again.</source>
        <translation>La jugada mejor quema para abrir el pozo, y las barras vuelven a puntuar.</translation>
    </message>
    <message>
        <source>The better move fills the gap under the overhang, so that its row can clear.</source>
        <translation>La jugada mejor llena el hueco bajo el saliente, y su fila puede borrarse.</translation>
    </message>
    <message>
        <source>The better move burns to uncover a hole, so that its row can be filled.</source>
        <translation>La jugada mejor quema para destapar un hueco, y su fila puede llenarse.</translation>
    </message>
    <message>
        <source>The better move keeps the left wall within reach, so no piece hangs on the way.</source>
        <translation>La jugada mejor deja la pared izquierda al alcance, y ninguna pieza se engancha.</translation>
    </message>
    <message>
        <source>The better move keeps the right wall within reach, so no piece hangs on the way.</source>
        <translation>La jugada mejor deja la pared derecha al alcance, y ninguna pieza se engancha.</translation>
    </message>
    <message>
        <source>The better move burns to bring the stack down, which gives each piece more time.</source>
        <translation>La jugada mejor quema para bajar la pila, y cada pieza tiene más tiempo.</translation>
    </message>
    <message>
        <source>The better move leaves you ready, so the next long bar is a Tetris.</source>
        <translation>La jugada mejor te deja a punto, y la próxima barra es un Tetris.</translation>
    </message>
    <message>
        <source>The better move keeps the stack lower, which gives each piece more time.</source>
        <translation>La jugada mejor mantiene la pila más baja, y cada pieza tiene más tiempo.</translation>
    </message>
    <message>
        <source>The better move leaves a surface on which later pieces need fewer burns and holes.</source>
        <translation>La jugada mejor deja una superficie que luego pide menos quemas y huecos.</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Resolver mis errores</translation>
    </message>
    <message>
        <source>the line count of game %1 jumps, or part of it could not be made out, so the game is kept out of bests</source>
        <translation>el recuento de líneas de la partida %1 salta, o una parte no se pudo leer, así que no cuenta para los récords</translation>
    </message>
    <message>
        <source>no well of NES Tetris can be seen in this video. It has to show one player&apos;s screen, as a capture card gives it; a tournament&apos;s layout or a filmed television cannot be read</source>
        <translation>en este vídeo no se ve ningún tablero del Tetris de NES. Debe mostrar la pantalla de un jugador tal como la da una capturadora; no se puede leer el diseño de un torneo ni un televisor filmado</translation>
    </message>
    <message>
        <source>video cannot be read, since FFmpeg&apos;s libraries or Rightwell&apos;s video library are not installed</source>
        <translation>no se puede leer vídeo, porque no están instaladas las bibliotecas de FFmpeg o la de vídeo de Rightwell</translation>
    </message>
    <message>
        <source>the video cannot be opened: %1</source>
        <translation>no se puede abrir el vídeo: %1</translation>
    </message>
    <message>
        <source>the video is damaged: %1</source>
        <translation>el vídeo está dañado: %1</translation>
    </message>
    <message>
        <source>it holds no video</source>
        <translation>no contiene vídeo</translation>
    </message>
    <message>
        <source>video of the kind %1 cannot be read. Record it as H.264 with 8 bits a colour</source>
        <translation>no se puede leer vídeo del tipo %1. Grábalo como H.264 con 8 bits por color</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 pixels a side</source>
        <translation>la imagen supera el límite de %1 píxeles por lado</translation>
    </message>
    <message>
        <source>the video was not read to its end</source>
        <translation>el vídeo no se leyó hasta el final</translation>
    </message>
    <message>
        <source>the video shows the well, but no game being played</source>
        <translation>el vídeo muestra el tablero, pero ninguna partida en juego</translation>
    </message>
    <message>
        <source>the video is cut off or damaged after %1 seconds; the games until then were read</source>
        <translation>el vídeo está cortado o dañado tras %1 segundos; se leyeron las partidas hasta ahí</translation>
    </message>
    <message>
        <source>part of game %1 could not be made out, so the game is kept out of bests</source>
        <translation>una parte de la partida %1 no se pudo leer, así que no cuenta para los récords</translation>
    </message>
    <message>
        <source>the course has a lesson with the id &quot;%1&quot;: give this one another</source>
        <translation>el curso tiene una lección con el id &quot;%1&quot;: da otro a esta</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Cuelgues</translation>
    </message>
    <message>
        <source>as the cartridge: lag, stall and crash</source>
        <translation>como el cartucho: retraso, atasco y cuelgue</translation>
    </message>
    <message>
        <source>crash-strict is for TetrisGYM&apos;s estimate, not for the cartridge&apos;s rule</source>
        <translation>crash-strict es para la estimación de TetrisGYM, no para la regla del cartucho</translation>
    </message>
    <message>
        <source>the cartridge&apos;s lag and crashes are known only for NTSC A-Type</source>
        <translation>el retraso y los cuelgues del cartucho solo se conocen para el A-Type de NTSC</translation>
    </message>
    <message>
        <source>STALLED</source>
        <translation>ATASCO</translation>
    </message>
    <message>
        <source>press A</source>
        <translation>pulsa A</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Desde el nivel</translation>
    </message>
    <message>
        <source>The level to start on; you can type it. The first crash is on the way into 155.</source>
        <translation>El nivel en el que empiezas; puedes escribirlo. El primer cuelgue está al entrar en el 155.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 has the cartridge&apos;s crashes already</source>
        <translation>%1 y %2 no se pueden combinar: %1 ya tiene los cuelgues del cartucho</translation>
    </message>
    <message>
        <source>Furthest level</source>
        <translation>Nivel más lejano</translation>
    </message>
    <message>
        <source>Road to rebirth</source>
        <translation>Camino al renacer</translation>
    </message>
    <message>
        <source>The cartridge&apos;s true end: dodge the clears that crash it, until the level comes round to 0 again.</source>
        <translation>El verdadero final del cartucho: esquiva las líneas que lo cuelgan hasta que el nivel vuelva a 0.</translation>
    </message>
    <message>
        <source>Rebirth!</source>
        <translation>¡Renacer!</translation>
    </message>
    <message>
        <source>DODGED</source>
        <translation>ESQUIVADOS</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not slide under. Press sideways as it lands, and let go of Down first.</source>
        <translation>Bajó por el sitio correcto, pero no se deslizó debajo. Pulsa hacia el lado al aterrizar y suelta antes Abajo.</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not turn in. Turn as it lands, and try the other button if that one does nothing.</source>
        <translation>Bajó por el sitio correcto, pero no entró girando. Gira al aterrizar y prueba el otro botón si ese no hace nada.</translation>
    </message>
    <message>
        <source>It is in the right columns, but on top of the stack. It has to get in from the side.</source>
        <translation>Está en las columnas correctas, pero encima de la pila. Tiene que entrar por el lado.</translation>
    </message>
    <message>
        <source>It got there, but with %1 turns. One press of the other turn button does it.</source>
        <translation>Llegó, pero con %1 giros. Basta una pulsación del otro botón de giro.</translation>
    </message>
    <message>
        <source>It got there, but a new press emptied the charge. Hold the direction during the count.</source>
        <translation>Llegó, pero una pulsación nueva vació la carga. Mantén la dirección durante la cuenta.</translation>
    </message>
    <message>
        <source>It got there, but with a charge of %1, where the next piece needs %2. Press against the stack before it lands.</source>
        <translation>Llegó, pero con una carga de %1, y la pieza siguiente necesita %2. Pulsa contra la pila antes de que aterrice.</translation>
    </message>
    <message>
        <source>not a lesson that this version can read: those begin &quot;rightwell-lesson 1&quot;</source>
        <translation>no es una lección que esta versión pueda leer: empiezan por &quot;rightwell-lesson 1&quot;</translation>
    </message>
    <message>
        <source>a lesson needs an id, a name, an idea, one example, and at least one position each for practice and test</source>
        <translation>una lección necesita id, name, idea, un example y al menos una posición de practice y otra de test</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1 no puede ser &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 bytes</source>
        <translation>%1 debe tener de 1 a %2 bytes</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;</source>
        <translation>no hay ninguna cifra llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a lesson has no key &quot;%1&quot;</source>
        <translation>una lección no tiene la clave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a position begins with its piece and the next one, such as &quot;T J&quot;, not &quot;%1&quot;</source>
        <translation>una posición empieza con su pieza y la siguiente, como &quot;T J&quot;, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a lesson has at most %1 positions</source>
        <translation>una lección tiene como mucho %1 posiciones</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, or one of up to 20 rows of a position, each ten of . X and * and not all X; not &quot;%1&quot;</source>
        <translation>se esperaba &quot;clave: valor&quot; o una de hasta 20 filas de una posición, cada una con diez de . X y * y no solo X; no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>four * must mark a place where this position&apos;s piece can come to rest</source>
        <translation>cuatro * deben marcar un lugar donde la pieza de esta posición pueda quedar</translation>
    </message>
    <message>
        <source>the piece cannot get to its place on this level, or not with these buttons</source>
        <translation>la pieza no puede llegar a su lugar en este nivel, o no con estos botones</translation>
    </message>
    <message>
        <source>the lesson is too large: the limit is %1 bytes</source>
        <translation>la lección es demasiado grande: el límite es de %1 bytes</translation>
    </message>
    <message>
        <source>a puzzle is a board, a level, a line count and two pieces, with | after each</source>
        <translation>un problema es un tablero, un nivel, un número de líneas y dos piezas, con | tras cada uno</translation>
    </message>
    <message>
        <source>the piece has no room on this board</source>
        <translation>la pieza no tiene sitio en este tablero</translation>
    </message>
    <message>
        <source>a step is 1 to %1 minutes, perhaps followed by &quot;adaptive&quot;, &quot;positions&quot;, &quot;puzzles&quot;, or &quot;examples&quot; or &quot;lesson&quot; and a habit; not &quot;%2&quot;</source>
        <translation>un paso es de 1 a %1 minutos, quizá seguido de &quot;adaptive&quot;, &quot;positions&quot;, &quot;puzzles&quot;, o &quot;examples&quot; o &quot;lesson&quot; y un hábito; no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>It does not face the same way as the outline. Turn it until it matches, before you drop it.</source>
        <translation>No está orientada como el contorno. Gírala hasta que coincida antes de dejarla caer.</translation>
    </message>
    <message>
        <source>It caught on the stack on its way. Set off sooner.</source>
        <translation>Se enganchó en la pila por el camino. Sal antes.</translation>
    </message>
    <message>
        <source>It has to go one column further to the left.</source>
        <translation>Tiene que ir una columna más a la izquierda.</translation>
    </message>
    <message>
        <source>It has to go one column further to the right.</source>
        <translation>Tiene que ir una columna más a la derecha.</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the left.</source>
        <translation>Tiene que ir %1 columnas más a la izquierda.</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the right.</source>
        <translation>Tiene que ir %1 columnas más a la derecha.</translation>
    </message>
    <message>
        <source>The better move fills a row, which then vanishes.</source>
        <translation>La jugada mejor llena una fila, que entonces desaparece.</translation>
    </message>
    <message>
        <source>The better move covers no empty cell, and so makes no hole.</source>
        <translation>La jugada mejor no tapa ninguna casilla vacía, así que no deja huecos.</translation>
    </message>
    <message>
        <source>The better move covers fewer empty cells, so fewer rows are blocked.</source>
        <translation>La jugada mejor tapa menos celdas vacías, y bloquea menos filas.</translation>
    </message>
    <message>
        <source>The better move puts less on top of a hole, so it is quicker to uncover.</source>
        <translation>La jugada mejor pone menos sobre un hueco, que así se destapa antes.</translation>
    </message>
    <message>
        <source>The better move keeps the surface flatter, so the next pieces fit it without making holes.</source>
        <translation>La jugada mejor deja la superficie más llana, y las siguientes piezas no dejan huecos.</translation>
    </message>
    <message>
        <source>This piece needs no turn. It already faces the same way as the outline when it appears.</source>
        <translation>Esta pieza no necesita giro. Ya aparece orientada como el contorno.</translation>
    </message>
    <message>
        <source>The better move fills %1 rows, which then vanish.</source>
        <translation>La jugada mejor llena %1 filas, que desaparecen.</translation>
    </message>
    <message>
        <source>The place is correct, but you pressed %1 times. Press once, and keep holding.</source>
        <translation>El lugar es correcto, pero pulsaste %1 veces. Pulsa una vez y mantén.</translation>
    </message>
    <message>
        <source>The better move lets the next piece land without making a hole.</source>
        <translation>La jugada mejor deja un sitio sin huecos para la siguiente pieza.</translation>
    </message>
    <message>
        <source>The better move leaves fewer deep, narrow gaps, which only the long, straight piece fits.</source>
        <translation>La jugada mejor deja menos ranuras hondas y estrechas, donde solo cabe la barra larga.</translation>
    </message>
    <message>
        <source>The better move lets more kinds of piece fit without making a hole.</source>
        <translation>La jugada mejor deja un sitio sin huecos a más tipos de pieza.</translation>
    </message>
    <message>
        <source>Learn which clears would crash a cartridge from level 155 on, by its own timing or by TetrisGYM&apos;s estimate.</source>
        <translation>Aprende qué limpiezas provocarían un crash en el cartucho desde el nivel 155, según sus propios tiempos o la estimación de TetrisGYM.</translation>
    </message>
    <message>
        <source>not a file of games. As a NestrisChamps recording it would be of version %1, type %2, in a form that is not known. Rightwell reads its own .replay files, NestrisChamps&apos; .ngf files, videos and lists of scores</source>
        <translation>no es un archivo de partidas. Como grabación de NestrisChamps sería de versión %1, tipo %2, en una forma desconocida. Rightwell lee sus archivos .replay, los .ngf de NestrisChamps, vídeos y listas de puntuaciones</translation>
    </message>
    <message>
        <source>not a NestrisChamps recording, or a damaged one: the frame at byte %1 claims version %2, type %3</source>
        <translation>no es una grabación de NestrisChamps, o está dañada: el frame del byte %1 indica versión %2, tipo %3</translation>
    </message>
</context>
<context>
    <name>Salvage</name>
    <message>
        <source>Some qualifiers cannot be read.</source>
        <translation>Algunas clasificatorias no se pueden leer.</translation>
    </message>
    <message>
        <source>Some saved drills cannot be read.</source>
        <translation>Algunos ejercicios guardados no se pueden leer.</translation>
    </message>
    <message>
        <source>Some speed tests cannot be read.</source>
        <translation>Algunas pruebas de velocidad no se pueden leer.</translation>
    </message>
    <message>
        <source>Some mistakes cannot be read.</source>
        <translation>Algunos errores no se pueden leer.</translation>
    </message>
    <message>
        <source>Game %1, of %2, cannot be read.</source>
        <translation>La partida %1, del %2, no se puede leer.</translation>
    </message>
    <message>
        <source>Game %1 cannot be read.</source>
        <translation>La partida %1 no se puede leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be made again from the replay alone, without notes. Look for the tag &quot;rescued&quot;, and mark those that are yours.</source>
        <translation>
            <numerusform>%n partida se pudo rehacer solo con su repetición, sin notas. Busca la etiqueta &quot;rescued&quot; y márcala si es tuya.</numerusform>
            <numerusform>%n partidas se pudieron rehacer solo con su repetición, sin notas. Busca la etiqueta &quot;rescued&quot; y marca las tuyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some imports can no longer be undone.</source>
        <translation>Algunas importaciones ya no se pueden deshacer.</translation>
    </message>
    <message>
        <source>Some routines, or their progress, cannot be read.</source>
        <translation>Algunas rutinas, o su progreso, no se pueden leer.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not a Rightwell history. It has been left as it is.</source>
        <translation>%1 no es un historial de Rightwell. No se ha modificado.</translation>
    </message>
    <message>
        <source>The history %1 is from a newer version of Rightwell. It has been left as it is.</source>
        <translation>El historial %1 es de una versión más reciente de Rightwell. No se ha modificado.</translation>
    </message>
</context>
<context>
    <name>Screensaver</name>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
</context>
<context>
    <name>Sequence</name>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Defaults stand in for the settings that could not be read. %1.</source>
        <translation>Los ajustes que no se pudieron leer toman su valor predeterminado. %1.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>El archivo original se conserva como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n más.</numerusform>
            <numerusform>No se pudieron leer %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The keys in these settings were chosen on another system, which numbers them differently. The default keys stand in; you can change them under Settings.</source>
        <translation>Las teclas de estos ajustes se eligieron en otro sistema, que las numera de otra forma. Se usan las predeterminadas; puedes cambiarlas en Ajustes.</translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>this is not a settings file in UTF-8, of at most 1 MB</source>
        <translation>no es un archivo de ajustes en UTF-8 de 1 MB como máximo</translation>
    </message>
    <message>
        <source>this line is neither a [section] nor a key=value</source>
        <translation>esta línea no es una [sección] ni una clave=valor</translation>
    </message>
    <message>
        <source>%1 cannot have this value</source>
        <translation>%1 no puede tener este valor</translation>
    </message>
</context>
<context>
    <name>SetupFields</name>
    <message>
        <source>A harder computer presses faster and slips less. One that plays like a profile goes by that profile&apos;s Power.</source>
        <translation>Cuanto más difícil, más rápido pulsa la CPU y menos falla. Si imita a un perfil, se basa en el Poder de ese perfil.</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>como %1</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Player 1&apos;s device comes first. The keys for two are under Settings.</source>
        <translation>El primer dispositivo es el del jugador 1. Las teclas para dos están en Ajustes.</translation>
    </message>
    <message>
        <source>whatever is plugged in</source>
        <translation>lo que esté conectado</translation>
    </message>
    <message>
        <source>one keyboard for both</source>
        <translation>un teclado para ambos</translation>
    </message>
    <message>
        <source>pad against keys</source>
        <translation>mando contra teclado</translation>
    </message>
    <message>
        <source>keys against pad</source>
        <translation>teclado contra mando</translation>
    </message>
    <message>
        <source>two pads</source>
        <translation>dos mandos</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shows where the coach would put each piece. Such a game is marked, and sets no personal best.</source>
        <translation>Muestra dónde pondría cada pieza el entrenador. La partida queda señalada y no cuenta para récords.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>new each game</source>
        <translation>nueva cada vez</translation>
    </message>
    <message>
        <source>Cap counts</source>
        <translation>Límite por</translation>
    </message>
    <message>
        <source>Whether the cap comes with a level or with a line count.</source>
        <translation>Si el límite llega con un nivel o con un número de líneas.</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>niveles</translation>
    </message>
    <message>
        <source>Cap from</source>
        <translation>Límite desde</translation>
    </message>
    <message>
        <source>The cap comes on with the clear that reaches this.</source>
        <translation>El límite se activa con la limpieza que alcanza este valor.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>Combine with</source>
        <translation>Combinar con</translation>
    </message>
    <message>
        <source>And with</source>
        <translation>Y con</translation>
    </message>
    <message>
        <source>Another trainer, in the same game. If the two cannot work together, it says why.</source>
        <translation>Otro modo en la misma partida. Si no son compatibles, se explica por qué.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>    set to</source>
        <translation>    valor</translation>
    </message>
    <message>
        <source>The added trainer&apos;s own option.</source>
        <translation>La opción propia del modo añadido.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>It goes from %1 to %2.</source>
        <translation>Va de %1 a %2.</translation>
    </message>
    <message>
        <source>A seed is six hex digits, out of 0-9 and A-F.</source>
        <translation>Una semilla tiene seis dígitos hexadecimales, de 0-9 y A-F.</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What your lead is measured against. Pace never changes the game.</source>
        <translation>Con qué se compara tu ventaja. El ritmo nunca cambia la partida.</translation>
    </message>
    <message>
        <source>a target score</source>
        <translation>una puntuación</translation>
    </message>
    <message>
        <source>Over a link, you host the match, and your friend chooses &quot;Join a friend&quot;.</source>
        <translation>En red, tú alojas el duelo y tu amigo elige &quot;Unirse a un amigo&quot;.</translation>
    </message>
    <message>
        <source>A computer like you has your hands, and scores what you usually do.</source>
        <translation>Un ordenador como tú tiene tus manos y puntúa lo que tú sueles.</translation>
    </message>
</context>
<context>
    <name>SharePicture</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>Tasa de Tetris</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Score by lines</source>
        <translation>Puntuación por líneas</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superadas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Scores, game by game</source>
        <translation>Puntuaciones, partida a partida</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Se copió la imagen.</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Guardar como imagen…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>The picture was saved as %1.</source>
        <translation>La imagen se guardó como %1.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
</context>
<context>
    <name>SpotExercise</name>
    <message>
        <source>Got through</source>
        <translation>Superado</translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) past that spot.</source>
        <translation>
            <numerusform>Estás %n pieza más allá de ese momento.</numerusform>
            <numerusform>Estás %n piezas más allá de ese momento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura de la pila</translation>
    </message>
    <message>
        <source>Covered cells</source>
        <translation>Celdas tapadas</translation>
    </message>
    <message>
        <source>Back to the drill</source>
        <translation>Volver al ejercicio</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>playing from here</source>
        <translation>jugando desde aquí</translation>
    </message>
</context>
<context>
    <name>StaleJournal</name>
    <message>
        <source>%1 has to be copied before it is opened, because a crash left a log beside it. That failed: %2</source>
        <translation>Hay que copiar %1 antes de abrirlo, porque un cierre inesperado dejó un registro a su lado. La copia ha fallado: %2</translation>
    </message>
</context>
<context>
    <name>TapCourseReport</name>
    <message>
        <source>%1 of %2 · tower %3</source>
        <translation>%1 de %2 · torre %3</translation>
    </message>
    <message>
        <source>Made %1 of %2</source>
        <translation>%1 de %2 aciertos</translation>
    </message>
    <message>
        <source>left / right</source>
        <translation>izq. / der.</translation>
    </message>
    <message>
        <source>Speed, Hz</source>
        <translation>Velocidad, Hz</translation>
    </message>
    <message>
        <source>Unevenness, frames</source>
        <translation>Variación, frames</translation>
    </message>
    <message>
        <source>First tap, frames</source>
        <translation>Primer toque, frames</translation>
    </message>
    <message>
        <source>Stack cleared on %1</source>
        <translation>Altura en el %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>At your usual timing, a long bar reaches the wall over a stack that high.</source>
        <translation>A tu ritmo habitual, una barra llega a la pared sobre una pila así de alta.</translation>
    </message>
</context>
<context>
    <name>TaskComparison</name>
    <message>
        <source>Yours is the better move.</source>
        <translation>La tuya es la jugada mejor.</translation>
    </message>
</context>
<context>
    <name>TimingFigures</name>
    <message>
        <source>%1 ms, at worst %2 ms</source>
        <translation>%1 ms, como mucho %2 ms</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>The game follows your display, so the bar should glide evenly.</source>
        <translation>El juego sigue a tu pantalla, así que la barra debería deslizarse sin saltos.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because the system does not say when this display refreshes.</source>
        <translation>El juego mantiene el ritmo de la consola, porque el sistema no indica cuándo se refresca esta pantalla.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because this computer has no graphics card.</source>
        <translation>El juego mantiene el ritmo de la consola, porque este equipo no tiene tarjeta gráfica.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because your display&apos;s rate is not steady.</source>
        <translation>El juego mantiene el ritmo de la consola, porque el de tu pantalla no es constante.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, which your display&apos;s does not fit. Motion is smoother if you set the display to 60, 120 or 240 Hz.</source>
        <translation>El juego mantiene el ritmo de la consola, con el que no encaja el de tu pantalla. El movimiento es más fluido si la pones a 60, 120 o 240 Hz.</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate. Turn on &quot;Follow the display&quot; for smoother motion.</source>
        <translation>El juego mantiene el ritmo de la consola. Activa «Seguir a la pantalla» para un movimiento más fluido.</translation>
    </message>
    <message>
        <source>%1 dropped, %2 doubled</source>
        <translation>perdidos: %1, repetidos: %2</translation>
    </message>
    <message>
        <source>Display, as the system states it</source>
        <translation>Pantalla, según el sistema</translation>
    </message>
    <message>
        <source>Display, as measured</source>
        <translation>Pantalla, medida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Frames in the last ten seconds</source>
        <translation>Fotogramas en los últimos diez segundos</translation>
    </message>
    <message>
        <source>A frame begins late by</source>
        <translation>Retraso de un fotograma</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The pad is read every</source>
        <translation>El mando se lee cada</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
</context>
<context>
    <name>TodayWords</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s) in a two-hour qualifier</source>
        <translation>
            <numerusform>%n maxout en una clasificatoria de dos horas</numerusform>
            <numerusform>%n maxouts en una clasificatoria de dos horas</numerusform>
        </translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>un maxout</translation>
    </message>
    <message>
        <source>almost none</source>
        <translation>casi nula</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 de cada %1</translation>
    </message>
    <message>
        <source>Too few games to say</source>
        <translation>Aún faltan partidas</translation>
    </message>
    <message>
        <source>Out of reach for now</source>
        <translation>Aún fuera de alcance</translation>
    </message>
    <message>
        <source>About %1 of qualifiers</source>
        <translation>Un %1 de las clasificatorias</translation>
    </message>
    <message>
        <source>About %1 of games</source>
        <translation>Un %1 de las partidas</translation>
    </message>
    <message>
        <source>About 1 qualifier in %1</source>
        <translation>1 de cada %1 clasificatorias</translation>
    </message>
    <message>
        <source>About 1 game in %1</source>
        <translation>1 de cada %1 partidas</translation>
    </message>
    <message>
        <source>Your chance appears after %1 full games or Transition attempts.</source>
        <translation>Tu probabilidad aparece tras %1 partidas completas o intentos de Transición.</translation>
    </message>
    <message>
        <source>A nearer goal will show your progress better.</source>
        <translation>Una meta más cercana mostrará mejor tu progreso.</translation>
    </message>
    <message>
        <source>From level %1, probably between %2 and %3.</source>
        <translation>Desde el nivel %1, probablemente entre %2 y %3.</translation>
    </message>
    <message>
        <source>A month ago: %1.</source>
        <translation>Hace un mes: %1.</translation>
    </message>
    <message>
        <source>That is roughly %1 minutes of play.</source>
        <translation>Son unos %1 minutos de juego.</translation>
    </message>
    <message>
        <source>That is roughly %1 hours of play.</source>
        <translation>Son unas %1 horas de juego.</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>%1 a la izquierda</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>%1 a la derecha</translation>
    </message>
    <message>
        <source>%1, from level 19</source>
        <translation>%1, desde el 19</translation>
    </message>
    <message>
        <source>%1, before level 19</source>
        <translation>%1, antes del 19</translation>
    </message>
    <message>
        <source>It happens %1 times a game, and costs about %2 points.</source>
        <translation>Ocurre %1 veces por partida y cuesta unos %2 puntos.</translation>
    </message>
    <message>
        <source>In the games before your latest %1, it cost %2.</source>
        <translation>En las partidas anteriores a tus últimas %1 costaba %2.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>against your best</source>
        <translation>contra tu récord</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>adapts to you</source>
        <translation>se adapta a ti</translation>
    </message>
    <message>
        <source>You usually score %1. Of the %2 that you lack, %3 go to dying early, %4 to burns before the transition and %5 to burns after it.</source>
        <translation>Sueles hacer %1. De los %2 que faltan, %3 se van en morir pronto, %4 en quemas antes de la transición y %5 en quemas después.</translation>
    </message>
    <message>
        <source>%1 on level %2</source>
        <translation>%1 en el nivel %2</translation>
    </message>
    <message>
        <source>You lose a row in this many frames: %1.</source>
        <translation>Pierdes una fila en estos fotogramas: %1.</translation>
    </message>
    <message>
        <source>A tuck allows this many frames: %1.</source>
        <translation>Un tuck permite estos fotogramas: %1.</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the right over this many rows: %2.</source>
        <translation>Con %1, una barra salva a la derecha como mucho estas filas: %2.</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the left over this many rows: %2.</source>
        <translation>Con %1, una barra salva a la izquierda como mucho estas filas: %2.</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Resolver mis errores</translation>
    </message>
    <message>
        <source>those that are due</source>
        <translation>los pendientes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your next lesson</source>
        <translation>Tu siguiente lección</translation>
    </message>
    <message>
        <source>%1 of that is from level 19 on.</source>
        <translation>El %1 de eso es desde el nivel 19.</translation>
    </message>
    <message>
        <source>%1 of it is on the left.</source>
        <translation>El %1 es a la izquierda.</translation>
    </message>
</context>
<context>
    <name>TransferMessages</name>
    <message numerus="yes">
        <source>And %n more; rightwell-cli lists them all.</source>
        <translation>
            <numerusform>Y %n más; rightwell-cli los muestra todos.</numerusform>
            <numerusform>Y %n más; rightwell-cli los muestra todos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>New best time, down from %1.</source>
        <translation>Nuevo mejor tiempo; el anterior era %1.</translation>
    </message>
    <message>
        <source>Maxout!</source>
        <translation>¡Maxout!</translation>
    </message>
    <message>
        <source>New personal best, up from %1.</source>
        <translation>Nuevo récord personal; el anterior era %1.</translation>
    </message>
    <message>
        <source>New best at this drill, up from %1.</source>
        <translation>Nuevo récord en este ejercicio; el anterior era %1.</translation>
    </message>
    <message>
        <source>Fastest this session: %1.</source>
        <translation>Mejor tiempo de la sesión: %1.</translation>
    </message>
    <message>
        <source>Survived %1 of %2.</source>
        <translation>Superadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Crashed, by TetrisGYM&apos;s estimate</source>
        <translation>Crash, según la estimación de TetrisGYM</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>With the bonus</source>
        <translation>Con el bonus</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>Bonus: %1</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Soft drop</translation>
    </message>
    <message>
        <source>A band of %1</source>
        <translation>Músicos en la banda: %1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>This game&apos;s Power</source>
        <translation>Poder de esta partida</translation>
    </message>
    <message>
        <source>Your Power</source>
        <translation>Tu Poder</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>This session: place %1 of %2, median %3.</source>
        <translation>En esta sesión: puesto %1 de %2, mediana %3.</translation>
    </message>
    <message>
        <source>Your first maxout!</source>
        <translation>¡Tu primer maxout!</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>¡Récord personal!</translation>
    </message>
    <message>
        <source>This session: %1 of %2.</source>
        <translation>En esta sesión: %1 de %2.</translation>
    </message>
    <message>
        <source>New best from level %1, up from %2.</source>
        <translation>Nuevo récord desde el nivel %1; antes, %2.</translation>
    </message>
    <message>
        <source>Part of this game could not be made out, so it sets no record.</source>
        <translation>Una parte de esta partida no se pudo leer, así que no marca récord.</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Se colgó</translation>
    </message>
    <message>
        <source>Crashes dodged</source>
        <translation>Cuelgues esquivados</translation>
    </message>
    <message>
        <source>It is up from %1.</source>
        <translation>La anterior era %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Topped out</source>
        <translation>Top out</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>No rocket</source>
        <translation>Sin cohete</translation>
    </message>
    <message>
        <source>Small rocket</source>
        <translation>Cohete pequeño</translation>
    </message>
    <message>
        <source>Medium rocket</source>
        <translation>Cohete mediano</translation>
    </message>
    <message>
        <source>Large rocket</source>
        <translation>Cohete grande</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>Transbordador</translation>
    </message>
    <message>
        <source>Cathedral lift-off</source>
        <translation>Despega la catedral</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the letters of Qt&apos;s date formats.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation>%1 desde el nivel %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>set board</source>
        <translation>tablero fijo</translation>
    </message>
    <message>
        <source>set pieces</source>
        <translation>piezas fijas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln line(s)</source>
        <translation>
            <numerusform>%1 desde %Ln línea</numerusform>
            <numerusform>%1 desde las %Ln líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>other level-ups</source>
        <translation>otras subidas de nivel</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>Solo puntos</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra el ordenador</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
</context>
<context>
    <name>rightwell::Banner</name>
    <message>
        <source>Rescue…</source>
        <translation>Rescatar…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rightwell::BestDialog</name>
    <message>
        <source>Type in a best</source>
        <translation>Anotar un récord</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>That cannot be: %1.</source>
        <translation>No puede ser: %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::BindingPrompt</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try the buttons</source>
        <translation>Prueba los botones</translation>
    </message>
    <message>
        <source>Each should light up while you hold it.
Select and Start together, or %1, when you are done.</source>
        <translation>Cada uno debe iluminarse mientras lo mantienes pulsado.
Para terminar, Select y Start a la vez, o %1.</translation>
    </message>
    <message>
        <source>Press %1 now</source>
        <translation>Pulsa %1 ahora</translation>
    </message>
    <message>
        <source>Setting up %1: button %2 of 8.
Esc cancels.</source>
        <translation>Configurando %1: botón %2 de 8.
Esc cancela.</translation>
    </message>
    <message>
        <source>a pad</source>
        <translation>un mando</translation>
    </message>
    <message>
        <source>Press the key that you want for it.</source>
        <translation>Pulsa la tecla que quieras asignar.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc cancela.</translation>
    </message>
    <message>
        <source>Press the key, or the pad&apos;s button, that you want for it.</source>
        <translation>Pulsa la tecla o el botón del mando que quieras asignar.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>%1 is new here. Two presses confirm its layout: press %2 of 2.
A turns right; on a NES pad it is the button on the right.
Esc skips this.</source>
        <translation>%1 es nuevo aquí. Dos pulsaciones confirman sus botones: pulsación %2 de 2.
A gira a la derecha; en un mando de NES es el botón derecho.
Esc omite este paso.</translation>
    </message>
    <message>
        <source>That is not the usual layout of this pad.</source>
        <translation>Esa no es la disposición habitual de este mando.</translation>
    </message>
</context>
<context>
    <name>rightwell::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>rightwell::BudgetBar</name>
    <message>
        <source>Your usual %1 is %2 short</source>
        <translation>A tus %1 habituales les faltan %2</translation>
    </message>
    <message>
        <source>Dying early</source>
        <translation>Perder pronto</translation>
    </message>
    <message>
        <source>Burns before the transition</source>
        <translation>Quemas antes de la transición</translation>
    </message>
    <message>
        <source>Burns after it</source>
        <translation>Quemas después</translation>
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
        <translation>La tuya</translation>
    </message>
    <message>
        <source>How it is done</source>
        <translation>Cómo se hace</translation>
    </message>
    <message>
        <source>Tempting, but worse</source>
        <translation>Tentadora, pero peor</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>The outline is where the piece should go.</source>
        <translation>El contorno marca dónde debe ir la pieza.</translation>
    </message>
    <message>
        <source>The outline is the best place.</source>
        <translation>El contorno es el mejor lugar.</translation>
    </message>
    <message>
        <source>White is the next piece.</source>
        <translation>En blanco va la pieza siguiente.</translation>
    </message>
    <message>
        <source>A dot is a covered empty cell.</source>
        <translation>Un punto es una casilla vacía tapada.</translation>
    </message>
    <message>
        <source>A row with a line through it is full, and vanishes.</source>
        <translation>Una fila tachada está llena y desaparece.</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsolePage</name>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de mirar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>Mirando %1.</translation>
    </message>
    <message>
        <source>Watching %1. Start a game on the console.</source>
        <translation>Mirando %1. Empieza una partida en la consola.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsoleScreen</name>
    <message>
        <source>TIME UP</source>
        <translation>TIEMPO</translation>
    </message>
    <message>
        <source>QUALIFIER</source>
        <translation>CLASIFICATORIA</translation>
    </message>
    <message>
        <source>The waits are the cartridge&apos;s, and cannot be skipped.
The clock starts with your first game.</source>
        <translation>Las esperas son las del cartucho y no se pueden saltar.
El reloj arranca con tu primera partida.</translation>
    </message>
    <message>
        <source>A, B, Select and Start together reset the console.</source>
        <translation>A, B, Select y Start a la vez reinician la consola.</translation>
    </message>
    <message>
        <source>A-TYPE</source>
        <translation>TIPO A</translation>
    </message>
    <message>
        <source>Seven-digit score, with no cap.</source>
        <translation>Puntuación de siete dígitos, sin límite.</translation>
    </message>
    <message>
        <source>LEVEL %1</source>
        <translation>NIVEL %1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Left and Right choose the level.
On 0-9, hold A with Start for ten more.</source>
        <translation>Izquierda y Derecha eligen el nivel.
En 0-9, mantén A con Start para sumar diez.</translation>
    </message>
    <message>
        <source>Ticked games count. The line is at %1.</source>
        <translation>Cuentan las marcadas. La línea está en %1.</translation>
    </message>
    <message>
        <source>Ticked games count.</source>
        <translation>Cuentan las marcadas.</translation>
    </message>
</context>
<context>
    <name>rightwell::Controls</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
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
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>rightwell::DebriefView</name>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>El punto de inflexión</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>La próxima vez</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugada</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>This set:</source>
        <translation>Esta serie:</translation>
    </message>
    <message>
        <source>Danger, piece by piece, from 0 to %1</source>
        <translation>Peligro por pieza, de 0 a %1</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillGrid</name>
    <message>
        <source>Found</source>
        <translation>Encontrados</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>No drill has that in its name or its description.</source>
        <translation>Ningún ejercicio tiene eso en su nombre o su descripción.</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillTile</name>
    <message>
        <source>Best %1</source>
        <translation>Mejor %1</translation>
    </message>
</context>
<context>
    <name>rightwell::EditorPage</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posiciones</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>The first pieces, in order; then the randomiser goes on. Type letters out of TJZOSLI. Left takes the last one off.</source>
        <translation>Las primeras piezas, en orden; después salen al azar. Escribe letras de entre TJZOSLI. Izquierda quita la última.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Añadir pieza</translation>
    </message>
    <message>
        <source>Left and Right choose a piece; Enter or A adds it to the list.</source>
        <translation>Elige una pieza con Izquierda y Derecha; Enter o A la añade a la lista.</translation>
    </message>
    <message>
        <source>Save slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Each slot keeps its position as you edit it.</source>
        <translation>Cada ranura guarda su posición mientras la editas.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>Pegar un tablero</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Copiar el tablero</translation>
    </message>
    <message>
        <source>As 200 characters, which other Tetris tools read.</source>
        <translation>Como 200 caracteres, que otras herramientas de Tetris pueden leer.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>The level, lines, score and pieces stay.</source>
        <translation>Se conservan el nivel, las líneas, los puntos y las piezas.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Watch the coach play on from this position.</source>
        <translation>Mira cómo sigue el entrenador desde esta posición.</translation>
    </message>
    <message>
        <source>Keep as a drill</source>
        <translation>Crear ejercicio</translation>
    </message>
    <message>
        <source>Puts it in Practice under a name. From there it can be shared as a file.</source>
        <translation>La guarda en Práctica con un nombre. Desde allí se puede compartir como archivo.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>The board was pasted.</source>
        <translation>Tablero pegado.</translation>
    </message>
    <message>
        <source>The letters are TJZOSLI.</source>
        <translation>Las letras son TJZOSLI.</translation>
    </message>
    <message>
        <source>Rows of ten, with 0 or . for empty and 1, X or # for filled; 60 hex digits; or a StackRabbit request. Ctrl+V on the board does this too.</source>
        <translation>Filas de diez, con 0 o . para vacío y 1, X o # para lleno; 60 dígitos hexadecimales; o una petición de StackRabbit. También con Ctrl+V en el tablero.</translation>
    </message>
    <message>
        <source>That is no board: %1.</source>
        <translation>Eso no es un tablero: %1.</translation>
    </message>
    <message>
        <source>The board was pasted, with the level, lines and pieces that it gave.</source>
        <translation>Se pegó el tablero, con el nivel, las líneas y las piezas que indicaba.</translation>
    </message>
    <message>
        <source>The coach&apos;s best placements for the first piece, and a grade for any that you try.</source>
        <translation>Las mejores colocaciones del entrenador para la primera pieza, y una nota para la que pruebes.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Takes back the last change to this slot. %1 does this too.</source>
        <translation>Deshace el último cambio en esta ranura. %1 también lo hace.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Drag to paint or erase, or hold %1 and use the arrows. The options are past the right wall.</source>
        <translation>Arrastra para pintar o borrar, o mantén %1 y usa las flechas. Las opciones están tras la pared derecha.</translation>
    </message>
</context>
<context>
    <name>rightwell::FilterBar</name>
    <message>
        <source>Rule set</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>All regions</source>
        <translation>Regiones</translation>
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
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>All drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 días</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 días</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Un año</translation>
    </message>
    <message>
        <source>From, to…</source>
        <translation>Periodo…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Orígenes</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mías</translation>
    </message>
    <message>
        <source>Not mine</source>
        <translation>Ajenas</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonos</translation>
    </message>
    <message>
        <source>Count abandoned and interrupted games in means and medians too.</source>
        <translation>Incluye las partidas abandonadas e interrumpidas en las medias y las medianas.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>Toda causa</translation>
    </message>
</context>
<context>
    <name>rightwell::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
</context>
<context>
    <name>rightwell::Gamepads</name>
    <message>
        <source>button %1</source>
        <translation>botón %1</translation>
    </message>
    <message>
        <source>axis %1%2</source>
        <translation>eje %1%2</translation>
    </message>
    <message>
        <source>hat up</source>
        <translation>cruceta arriba</translation>
    </message>
    <message>
        <source>hat right</source>
        <translation>cruceta der.</translation>
    </message>
    <message>
        <source>hat down</source>
        <translation>cruceta abajo</translation>
    </message>
    <message>
        <source>hat left</source>
        <translation>cruceta izq.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>rightwell::GamesTable</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Victoria %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Derrota %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>not mine</source>
        <translation>ajena</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>no replay</source>
        <translation>sin repetición</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Left in trouble</source>
        <translation>Dejada en apuros</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactiva</translation>
    </message>
</context>
<context>
    <name>rightwell::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The three games</source>
        <translation>Los tres juegos</translation>
    </message>
</context>
<context>
    <name>rightwell::GradingBar</name>
    <message>
        <source>The coach is grading your games: %v of %m</source>
        <translation>El entrenador está valorando tus partidas: %v de %m</translation>
    </message>
</context>
<context>
    <name>rightwell::History</name>
    <message numerus="yes">
        <source>%Ln game(s) cannot be brought back: the history no longer has them.</source>
        <translation>
            <numerusform>%Ln partida no se puede recuperar: ya no está en el historial.</numerusform>
            <numerusform>%Ln partidas no se pueden recuperar: ya no están en el historial.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryPage</name>
    <message>
        <source>No game passes this filter.</source>
        <translation>Ninguna partida coincide con este filtro.</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Importar partidas…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia…</translation>
    </message>
    <message>
        <source>Import and export…</source>
        <translation>Importar y exportar…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Importar archivos…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importar una carpeta…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>Exportar JSON…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copia de seguridad…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Tags and note…</source>
        <translation>Etiquetas y nota…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>Undo: %n game(s) deleted</source>
        <translation>
            <numerusform>Deshacer: %n partida eliminada</numerusform>
            <numerusform>Deshacer: %n partidas eliminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used just now</source>
        <translation>El historial no está disponible ahora</translation>
    </message>
    <message>
        <source>You can still play. Your games are kept aside, and added later.</source>
        <translation>Puedes seguir jugando. Tus partidas se conservan aparte y se añadirán más tarde.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>Borrar partidas</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>¿Borrar %Ln partida?</numerusform>
            <numerusform>¿Borrar %Ln partidas?</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you close Rightwell.</source>
        <translation>Puedes deshacerlo hasta que cierres Rightwell.</translation>
    </message>
    <message>
        <source>&amp;Delete them</source>
        <translation>&amp;Borrarlas</translation>
    </message>
    <message>
        <source>Paste scores</source>
        <translation>Pegar puntuaciones</translation>
    </message>
    <message>
        <source>Type in a best…</source>
        <translation>Anotar un récord…</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Stop watching %1</source>
        <translation>Dejar de vigilar %1</translation>
    </message>
    <message>
        <source>Every game and drill attempt will appear here, with charts, sessions and records.&lt;br&gt;You can also import replays, NestrisChamps recordings and lists of scores, or drop them on this window.</source>
        <translation>Cada partida e intento aparecerá aquí, con gráficas, sesiones y récords.&lt;br&gt;También puedes importar repeticiones, grabaciones de NestrisChamps y listas de puntuaciones, o soltarlas en esta ventana.</translation>
    </message>
    <message>
        <source>Undo an import…</source>
        <translation>Deshacer una importación…</translation>
    </message>
    <message>
        <source>Share the session…</source>
        <translation>Compartir la sesión…</translation>
    </message>
    <message>
        <source>↑ Filters: %1 set</source>
        <translation>↑ Filtros: %1 en uso</translation>
    </message>
    <message>
        <source>↑ Filters</source>
        <translation>↑ Filtros</translation>
    </message>
    <message>
        <source>Space, or A on a pad, leads to this row.</source>
        <translation>Espacio, o A en un mando, lleva a esta fila.</translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryWriter</name>
    <message>
        <source>The history %1 was removed or replaced while Rightwell was open.</source>
        <translation>El historial %1 se borró o se sustituyó con Rightwell abierto.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln game(s) that you played just now will be added to the new one.</source>
        <translation>
            <numerusform>Se añadirá al nuevo %Ln partida que acabas de jugar.</numerusform>
            <numerusform>Se añadirán al nuevo las %Ln partidas que acabas de jugar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new one lacks %Ln earlier game(s). Restoring a backup brings games back, and removes none.</source>
        <translation>
            <numerusform>Al nuevo le falta %Ln partida anterior. Restaurar una copia recupera partidas y no quita ninguna.</numerusform>
            <numerusform>Al nuevo le faltan %Ln partidas anteriores. Restaurar una copia recupera partidas y no quita ninguna.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is unsaved is held in memory, and will be stored when that is mended. It may be lost if you quit first.</source>
        <translation>Lo que no está guardado se mantiene en memoria y se guardará cuando eso se arregle. Puede perderse si sales antes.</translation>
    </message>
    <message>
        <source>What is unsaved is kept aside, and will be stored when that is mended.</source>
        <translation>Lo que no está guardado se conserva aparte y se guardará cuando eso se arregle.</translation>
    </message>
</context>
<context>
    <name>rightwell::ImportDialogs</name>
    <message>
        <source>Import games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Importar una carpeta de partidas</translation>
    </message>
    <message>
        <source>Watch a folder of your own recordings</source>
        <translation>Vigilar una carpeta de grabaciones tuyas</translation>
    </message>
    <message>
        <source>Recordings in %1 will be imported as yours, within a minute of their last change.</source>
        <translation>Las grabaciones de %1 se importarán como tuyas, en menos de un minuto desde su último cambio.</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>Lo que pegaste</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a list of scores first.</source>
        <translation>No hay nada que pegar. Copia antes una lista de puntuaciones.</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Importando partidas…</translation>
    </message>
    <message>
        <source>Did you play these games yourself?</source>
        <translation>¿Jugaste tú estas partidas?</translation>
    </message>
    <message>
        <source>Only your own count toward your bests and your chance of a maxout.</source>
        <translation>Solo las tuyas cuentan para tus récords y tu probabilidad de maxout.</translation>
    </message>
    <message>
        <source>They are &amp;mine</source>
        <translation>Son &amp;mías</translation>
    </message>
    <message>
        <source>&amp;Somebody else&apos;s</source>
        <translation>De &amp;otra persona</translation>
    </message>
    <message>
        <source>The recordings are of a &amp;PAL console</source>
        <translation>Las grabaciones son de una consola &amp;PAL</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>There is no import to undo.</source>
        <translation>No hay ninguna importación que deshacer.</translation>
    </message>
    <message>
        <source>Undo an import</source>
        <translation>Deshacer una importación</translation>
    </message>
    <message>
        <source>Its games will be removed, and what it changed or replaced will be put back.</source>
        <translation>Se quitarán sus partidas y se restaurará lo que cambió o reemplazó.</translation>
    </message>
    <message>
        <source>&amp;Undo it</source>
        <translation>&amp;Deshacerla</translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Deshaciendo la importación…</translation>
    </message>
    <message>
        <source>%1, %2: %3 added, %4 changed</source>
        <translation>%1, %2: %3 añadidas, %4 cambiadas</translation>
    </message>
    <message>
        <source>Games (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>Partidas (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>rightwell::JoinPage</name>
    <message>
        <source>Hosts</source>
        <translation>Anfitriones</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>another version: %1</source>
        <translation>otra versión: %1</translation>
    </message>
    <message>
        <source>Rightwell cannot look for hosts here. Type the address.</source>
        <translation>Rightwell no puede buscar anfitriones aquí. Escribe la dirección.</translation>
    </message>
    <message>
        <source>Looking for hosts on your network… You can also type an address.</source>
        <translation>Buscando anfitriones en tu red… También puedes escribir una dirección.</translation>
    </message>
    <message>
        <source>Choose a host on your network, or type an address.</source>
        <translation>Elige un anfitrión de tu red o escribe una dirección.</translation>
    </message>
    <message>
        <source>An address looks like %1.</source>
        <translation>Una dirección tiene la forma %1.</translation>
    </message>
    <message>
        <source>Type the code that the host&apos;s screen shows.</source>
        <translation>Escribe el código que muestra la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the address and the code.</source>
        <translation>La pantalla del anfitrión muestra la dirección y el código.</translation>
    </message>
</context>
<context>
    <name>rightwell::Keeping</name>
    <message>
        <source>Save this spot as a drill…</source>
        <translation>Guardar esta posición como ejercicio…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Guardar la partida en un archivo…</translation>
    </message>
    <message>
        <source>Copy the board as 200 characters</source>
        <translation>Copiar el tablero como 200 caracteres</translation>
    </message>
    <message>
        <source>Copy the board as an image</source>
        <translation>Copiar el tablero como imagen</translation>
    </message>
    <message>
        <source>The board was copied as text.</source>
        <translation>Tablero copiado como texto.</translation>
    </message>
    <message>
        <source>The board was copied as an image.</source>
        <translation>Tablero copiado como imagen.</translation>
    </message>
    <message>
        <source>A match cannot be taken over.</source>
        <translation>No se puede tomar el control de un duelo.</translation>
    </message>
    <message>
        <source>Save this spot as a drill</source>
        <translation>Guardar esta posición como ejercicio</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>Su nombre en Práctica:</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), %1</source>
        <translation>
            <numerusform>%n línea, %1</numerusform>
            <numerusform>%n líneas, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for &quot;%1&quot; in Practice, under Your drills.</source>
        <translation>Encontrarás &quot;%1&quot; en Práctica, dentro de Tus ejercicios.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>The game was saved as %1.</source>
        <translation>La partida se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::Launcher</name>
    <message>
        <source>No position is due, so this routine has nothing left to play.</source>
        <translation>No toca ninguna posición, así que a esta rutina no le queda nada que jugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>&quot;%1&quot; no es una dirección en la que alojar.</translation>
    </message>
</context>
<context>
    <name>rightwell::LearnPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Find the best place for one piece. They follow your rating, and those that you miss come back.</source>
        <translation>Busca el mejor lugar para una pieza. Siguen tu puntuación, y los que fallas vuelven.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>A puzzle from a friend</source>
        <translation>Problema de un amigo</translation>
    </message>
    <message>
        <source>Plays the puzzle that is on the clipboard as text.</source>
        <translation>Juega el problema que está como texto en el portapapeles.</translation>
    </message>
    <message>
        <source>A lesson from a coach</source>
        <translation>Lección de un entrenador</translation>
    </message>
    <message>
        <source>Adds a .lesson file to your own lessons.</source>
        <translation>Añade un archivo .lesson a tus lecciones.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lecciones (*.lesson)</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Saves your passed lessons and your ratings as JSON.</source>
        <translation>Guarda como JSON tus lecciones superadas y tus puntuaciones.</translation>
    </message>
    <message>
        <source>How it is done, slowed down</source>
        <translation>Cómo se hace, a cámara lenta</translation>
    </message>
    <message>
        <source>Your puzzle rating</source>
        <translation>Tu puntuación en problemas</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>Lo que pegaste</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Exportar tu progreso</translation>
    </message>
    <message>
        <source>The best place, if the white piece comes next</source>
        <translation>El mejor lugar, si después viene la blanca</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lecciones y problemas</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>With no hurry</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>At the game&apos;s speed</source>
        <translation>A la velocidad del juego</translation>
    </message>
    <message>
        <source>Three minutes</source>
        <translation>Tres minutos</translation>
    </message>
    <message>
        <source>Solve as many as you can. They begin easy, and a miss costs ten seconds.</source>
        <translation>Resuelve todos los que puedas. Empiezan fáciles y cada fallo cuesta diez segundos.</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Mejor %1</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 passed</source>
        <translation>%1 · %2 de %3 superadas</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Superada</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Skip to the test</source>
        <translation>Saltar a la prueba</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Tema: %1</translation>
    </message>
    <message>
        <source>Your weakest theme: %1, at %2</source>
        <translation>Tu tema más flojo: %1, con %2</translation>
    </message>
    <message>
        <source>The best place</source>
        <translation>El mejor lugar</translation>
    </message>
</context>
<context>
    <name>rightwell::ListDialog</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Filas omitidas</translation>
    </message>
    <message>
        <source>Games replaced</source>
        <translation>Partidas reemplazadas</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importar: %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mías</translation>
    </message>
    <message>
        <source>somebody else&apos;s</source>
        <translation>de otra persona</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>The games are</source>
        <translation>Las partidas son</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Qué hay en cada columna</translation>
    </message>
    <message>
        <source>Where the list does not say</source>
        <translation>Si la lista no lo dice</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>ya existente</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>elige uno</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Choose the column that holds the score.</source>
        <translation>Elige la columna de la puntuación.</translation>
    </message>
    <message>
        <source>The dates do not show whether the day or the month comes first. Choose which, beside their column.</source>
        <translation>Las fechas no indican si va antes el día o el mes. Elígelo junto a su columna.</translation>
    </message>
    <message>
        <source>The list has the games of several players. Choose yours.</source>
        <translation>La lista tiene partidas de varios jugadores. Elige tu nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) will be added.</source>
        <translation>
            <numerusform>Se añadirá %Ln partida.</numerusform>
            <numerusform>Se añadirán %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that this file brought before will be replaced.</source>
        <translation>
            <numerusform>Se reemplazará %Ln que este archivo trajo antes.</numerusform>
            <numerusform>Se reemplazarán %Ln que este archivo trajo antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>omitida: %1</translation>
    </message>
</context>
<context>
    <name>rightwell::MainWindow</name>
    <message>
        <source>%1 will open when you leave this screen.</source>
        <translation>%1 se abrirá cuando salgas de esta pantalla.</translation>
    </message>
</context>
<context>
    <name>rightwell::MenuTabs</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
</context>
<context>
    <name>rightwell::MistakeList</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>el punto de inflexión</translation>
    </message>
    <message>
        <source>played well on %1 of %2 days</source>
        <translation>bien jugada %1 de %2 días</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
</context>
<context>
    <name>rightwell::NotesDialog</name>
    <message numerus="yes">
        <source>Notes on %n game(s)</source>
        <translation>
            <numerusform>Notas de %n partida</numerusform>
            <numerusform>Notas de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>such as: DAS, rolling</source>
        <translation>por ejemplo: DAS, rolling</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>&amp;Etiquetas</translation>
    </message>
    <message>
        <source>Add &amp;tags</source>
        <translation>Añadir &amp;etiquetas</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Nota</translation>
    </message>
    <message>
        <source>&amp;Date (the file&apos;s)</source>
        <translation>&amp;Fecha (la del archivo)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>&amp;Played by me</source>
        <translation>&amp;Jugada por mí</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Región</translation>
    </message>
</context>
<context>
    <name>rightwell::OptionRows</name>
    <message>
        <source>&quot;%1&quot; does not fit, so you have begun again with &quot;%2&quot;. %3</source>
        <translation>&quot;%1&quot; no vale, así que has empezado de nuevo con &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be typed here. %2</source>
        <translation>&quot;%1&quot; no se puede escribir aquí. %2</translation>
    </message>
    <message>
        <source>Nothing can be typed here. Left and Right change it.</source>
        <translation>Aquí no se puede escribir. Se cambia con Izquierda y Derecha.</translation>
    </message>
    <message>
        <source>Nothing can be pasted here.</source>
        <translation>Aquí no se puede pegar nada.</translation>
    </message>
    <message>
        <source>That was not pasted: %1.</source>
        <translation>No se pegó: %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::OutcomeCard</name>
    <message>
        <source>Danger %1</source>
        <translation>Peligro %1</translation>
    </message>
    <message>
        <source>Tops out</source>
        <translation>Llega arriba</translation>
    </message>
    <message>
        <source>No new hole</source>
        <translation>Sin huecos nuevos</translation>
    </message>
    <message numerus="yes">
        <source>%n new hole(s)</source>
        <translation>
            <numerusform>%n hueco nuevo</numerusform>
            <numerusform>%n huecos nuevos</numerusform>
        </translation>
    </message>
    <message>
        <source>A Tetris</source>
        <translation>Un Tetris</translation>
    </message>
    <message numerus="yes">
        <source>Burns %n line(s)</source>
        <translation>
            <numerusform>Quema %n línea</numerusform>
            <numerusform>Quema %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready for a Tetris</source>
        <translation>Listo para un Tetris</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>Missed %1 of the time</source>
        <translation>Se falla el %1</translation>
    </message>
    <message numerus="yes">
        <source>Buttons over %n frame(s)</source>
        <translation>
            <numerusform>Botones en %n fotograma</numerusform>
            <numerusform>Botones en %n fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>after the next piece</source>
        <translation>tras la siguiente pieza</translation>
    </message>
</context>
<context>
    <name>rightwell::Overview</name>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
</context>
<context>
    <name>rightwell::PageButtons</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>rightwell::PlaceStrip</name>
    <message>
        <source>The best places</source>
        <translation>Los mejores sitios</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugada</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>igual</translation>
    </message>
</context>
<context>
    <name>rightwell::PlayPage</name>
    <message>
        <source>Press %1</source>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hold to retry</source>
        <translation>reintentar (mantén)</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>reintentar</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>seguir</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>salir</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>DETENIDO</translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation>Se desconectó un mando.</translation>
    </message>
    <message>
        <source>LEAVE</source>
        <translation>SALIR</translation>
    </message>
    <message>
        <source>leave this game</source>
        <translation>salir de esta partida</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSA</translation>
    </message>
    <message>
        <source>Keep holding to give up this game and retry</source>
        <translation>No sueltes para abandonar la partida y reintentar</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>elegir</translation>
    </message>
    <message>
        <source>back</source>
        <translation>volver</translation>
    </message>
    <message>
        <source>A+B+Select+Start: leave</source>
        <translation>A+B+Select+Start: salir</translation>
    </message>
    <message>
        <source>Select+Start: retry</source>
        <translation>Select+Start: reintentar</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>soltar</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>girar der.</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>girar izq.</translation>
    </message>
</context>
<context>
    <name>rightwell::PositionBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>rightwell::PracticeCalendar</name>
    <message>
        <source>Calendar of practice</source>
        <translation>Calendario de práctica</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of practice in the last year</source>
        <translation>
            <numerusform>%n día de práctica en el último año</numerusform>
            <numerusform>%n días de práctica en el último año</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::PracticePage</name>
    <message>
        <source>A seed is six hex digits, and cannot begin with 0000 or 0001.</source>
        <translation>Una semilla tiene seis dígitos hexadecimales y no puede empezar por 0000 ni 0001.</translation>
    </message>
    <message>
        <source>None of your games has come within ten lines of its transition yet. Choose a made-up stack for now.</source>
        <translation>Ninguna de tus partidas ha llegado aún a diez líneas de su transición. Por ahora, elige una pila generada.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Empezar en el %1</translation>
    </message>
    <message>
        <source>slow motion</source>
        <translation>cámara lenta</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>Also on: %1.</source>
        <translation>También activo: %1.</translation>
    </message>
    <message>
        <source>No position is due. Play some games, or come back tomorrow.</source>
        <translation>No hay posiciones pendientes. Juega unas partidas o vuelve mañana.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Alojar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Type to find a drill</source>
        <translation>Buscar ejercicio</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Each kind keeps its own options and its own record.</source>
        <translation>Cada tipo guarda sus opciones y su registro.</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due.</source>
        <translation>
            <numerusform>%n posición pendiente.</numerusform>
            <numerusform>%n posiciones pendientes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::QualifierPage</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min, left early</source>
        <translation>%1 min, sin terminar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Dead games</source>
        <translation>Partidas nulas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>counts</source>
        <translation>cuenta</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>The qualifier&apos;s games</source>
        <translation>Las partidas de la clasificatoria</translation>
    </message>
    <message>
        <source>All qualifiers</source>
        <translation>Todas las clasificatorias</translation>
    </message>
    <message>
        <source>Enter opens a game in Review, or shows another qualifier.</source>
        <translation>Enter abre una partida para analizarla, o muestra otra clasificatoria.</translation>
    </message>
    <message>
        <source>Games that did not count took %1, or %2 of your play.</source>
        <translation>Las partidas que no contaron duraron %1, el %2 de tu juego.</translation>
    </message>
    <message>
        <source>In earlier qualifiers of this kind, the median was %1.</source>
        <translation>En clasificatorias anteriores de este tipo, la mediana fue del %1.</translation>
    </message>
    <message>
        <source>This qualifier has no game</source>
        <translation>Esta clasificatoria no tiene partidas</translation>
    </message>
</context>
<context>
    <name>rightwell::Questions</name>
    <message>
        <source>Welcome to Rightwell</source>
        <translation>Te damos la bienvenida a Rightwell</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Tu meta</translation>
    </message>
    <message>
        <source>Today shows your chance of reaching it, and how long that may take.</source>
        <translation>Hoy muestra tu probabilidad de alcanzarla y cuánto puede tardar.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Your best score</source>
        <translation>Tu mejor puntuación</translation>
    </message>
    <message>
        <source>not saying</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>How you move pieces</source>
        <translation>Cómo mueves las piezas</translation>
    </message>
    <message>
        <source>find out from my games</source>
        <translation>deducirlo de mis partidas</translation>
    </message>
    <message>
        <source>tapping</source>
        <translation>tapping</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rolling</translation>
    </message>
    <message>
        <source>A maxout is 999,999 points. A qualifier counts the maxouts in two hours.</source>
        <translation>Un maxout son 999.999 puntos. Una clasificatoria cuenta los maxouts de dos horas.</translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>un maxout</translation>
    </message>
    <message>
        <source>a score</source>
        <translation>una puntuación</translation>
    </message>
    <message>
        <source>a qualifier result</source>
        <translation>una clasificatoria</translation>
    </message>
    <message>
        <source>That score</source>
        <translation>Esa puntuación</translation>
    </message>
    <message>
        <source>The score to reach in one game.</source>
        <translation>La puntuación que alcanzar en una partida.</translation>
    </message>
    <message>
        <source>Maxouts in it</source>
        <translation>Maxouts en ella</translation>
    </message>
    <message>
        <source>How many maxouts you want in one qualifier.</source>
        <translation>Cuántos maxouts quieres en una clasificatoria.</translation>
    </message>
    <message>
        <source>Roughly is enough; you can type it. It is the best to beat, and chooses your level.</source>
        <translation>Basta una cifra aproximada; puedes teclearla. Es el récord que batir y decide tu nivel.</translation>
    </message>
    <message>
        <source>Your console</source>
        <translation>Tu consola</translation>
    </message>
    <message>
        <source>Consoles from Europe and Australia are PAL, and the rest NTSC.</source>
        <translation>Las consolas de Europa y Australia son PAL; las demás, NTSC.</translation>
    </message>
    <message>
        <source>Where you play</source>
        <translation>Dónde juegas</translation>
    </message>
    <message>
        <source>You will begin by choosing where your console&apos;s picture comes from.</source>
        <translation>Empezarás eligiendo de dónde viene la imagen de tu consola.</translation>
    </message>
    <message>
        <source>You will begin with a lesson on moving a piece.</source>
        <translation>Empezarás con una lección sobre cómo mover una pieza.</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>Echar un vistazo antes</translation>
    </message>
    <message>
        <source>Learn the game from its first move.</source>
        <translation>Aprende el juego desde el primer movimiento.</translation>
    </message>
    <message>
        <source>Play here, with the keyboard or a pad.</source>
        <translation>Juega aquí, con el teclado o un mando.</translation>
    </message>
    <message>
        <source>Rightwell watches, and says why each game ended.</source>
        <translation>Rightwell observa y dice por qué acabó cada partida.</translation>
    </message>
    <message>
        <source>You will be advised only moves that can be made in this way.</source>
        <translation>Solo se te aconsejarán jugadas posibles de esta forma.</translation>
    </message>
    <message>
        <source>holding the direction (DAS)</source>
        <translation>mantener la dirección (DAS)</translation>
    </message>
    <message>
        <source>You will begin with a full game from level %1. When it ends, you are shown why.</source>
        <translation>Empezarás con una partida completa desde el nivel %1. Cuando acabe, verás por qué.</translation>
    </message>
    <message>
        <source>You will begin with a short game, around the moment when level %1 gets faster.</source>
        <translation>Empezarás con una partida corta, en torno al momento en que el nivel %1 se acelera.</translation>
    </message>
    <message>
        <source>Rightwell teaches classic Tetris, and helps you practise it. Choose how to begin, with the arrows or the mouse.</source>
        <translation>Rightwell enseña el Tetris clásico y te ayuda a practicarlo. Elige cómo empezar con las flechas o el ratón.</translation>
    </message>
    <message>
        <source>I have never played</source>
        <translation>Nunca he jugado</translation>
    </message>
    <message>
        <source>I play on this computer</source>
        <translation>Juego en este ordenador</translation>
    </message>
    <message>
        <source>I play on a console</source>
        <translation>Juego en una consola</translation>
    </message>
    <message>
        <source>Shapes called pieces fall one at a time. Fit them together to fill rows, which then vanish. The game ends when the pile reaches the top.</source>
        <translation>Unas figuras llamadas piezas caen de una en una. Encájalas para llenar filas, que entonces desaparecen. La partida acaba cuando la pila llega arriba.</translation>
    </message>
    <message>
        <source>Press Down to answer these questions, or leave them as they are.</source>
        <translation>Pulsa Abajo para responder estas preguntas, o déjalas como están.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>rightwell::RecordsView</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Median, last 20</source>
        <translation>Mediana, últ. 20</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message>
        <source>Best set on</source>
        <translation>Fecha del récord</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Survived, last 20</source>
        <translation>Superadas, últ. 20</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Récords personales</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>Clasificatorias</translation>
    </message>
    <message>
        <source>Personal bests, from your own full games. Enter opens the game.</source>
        <translation>Récords personales de tus partidas completas. Enter abre la partida.</translation>
    </message>
    <message>
        <source>Each drill keeps its own record. Enter shows its charts.</source>
        <translation>Cada ejercicio tiene su propio récord. Enter muestra sus gráficos.</translation>
    </message>
    <message>
        <source>Qualifiers. Enter lists the games.</source>
        <translation>Clasificatorias. Enter muestra las partidas.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Your record against each rival. Enter opens the latest match.</source>
        <translation>Tu balance contra cada rival. Intro abre el último duelo.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>rightwell::ResultButtons</name>
    <message>
        <source>Review</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>See the games</source>
        <translation>Ver las partidas</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewHeader</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewPage</name>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>No se puede abrir la partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>The coach plays on with %1</source>
        <translation>Sigue el entrenador con %1</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went. Try the one before it.</source>
        <translation>El entrenador no sabe dónde fue esta pieza. Prueba con la anterior.</translation>
    </message>
    <message>
        <source>This game has no mistake on a board that could still be saved.</source>
        <translation>Esta partida no tiene errores en un tablero que aún pudiera salvarse.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo error</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Back one piece</source>
        <translation>Retroceder una pieza</translation>
    </message>
    <message>
        <source>On one piece</source>
        <translation>Avanzar una pieza</translation>
    </message>
    <message>
        <source>Solve this game&apos;s mistakes</source>
        <translation>Resolver los errores de esta partida</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>Partida izquierda</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>Partida derecha</translation>
    </message>
    <message>
        <source>Figures and chart</source>
        <translation>Cifras y gráfico</translation>
    </message>
    <message>
        <source>Fresh pieces, when playing from here</source>
        <translation>Piezas nuevas al jugar desde aquí</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>The mistake before</source>
        <translation>El error anterior</translation>
    </message>
    <message>
        <source>The next mistake</source>
        <translation>El error siguiente</translation>
    </message>
    <message>
        <source>The frame before</source>
        <translation>El fotograma anterior</translation>
    </message>
    <message>
        <source>The next frame</source>
        <translation>El fotograma siguiente</translation>
    </message>
    <message>
        <source>The clear before</source>
        <translation>La limpieza anterior</translation>
    </message>
    <message>
        <source>The next clear</source>
        <translation>La limpieza siguiente</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El principio</translation>
    </message>
    <message>
        <source>The last pieces</source>
        <translation>Las últimas piezas</translation>
    </message>
    <message>
        <source>Share or save</source>
        <translation>Compartir o guardar</translation>
    </message>
    <message>
        <source>This game has no other mistake.</source>
        <translation>Esta partida no tiene más errores.</translation>
    </message>
    <message>
        <source>Your position</source>
        <translation>Tu posición</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>Resolver mis errores</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pieza %1</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went</source>
        <translation>El entrenador no sabe adónde fue esta pieza</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>El entrenador está analizando…</translation>
    </message>
    <message>
        <source>Meant</source>
        <translation>Buscado</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La tuya</translation>
    </message>
</context>
<context>
    <name>rightwell::RivalOptions</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your friend sees it, and keeps a record against it.</source>
        <translation>Tu amigo lo ve, y lleva con él su balance.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún ninguno</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n letter(s):</source>
        <translation>
            <numerusform>Hasta %n letra:</numerusform>
            <numerusform>Hasta %n letras:</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a DX profile</source>
        <translation>Enviar un perfil DX</translation>
    </message>
    <message>
        <source>Your friend can keep it after the match, and play against it in VS. COM.</source>
        <translation>Tu amigo puede guardarlo tras el duelo y jugar contra él en VS. COM.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Host at</source>
        <translation>Alojar en</translation>
    </message>
    <message>
        <source>Another port, or just one of this machine&apos;s addresses.</source>
        <translation>Otro puerto, o solo una de las direcciones de este equipo.</translation>
    </message>
    <message>
        <source>any address, port %1</source>
        <translation>cualquier dirección, puerto %1</translation>
    </message>
    <message>
        <source>An address and a port. 0.0.0.0 stands for any address:</source>
        <translation>Una dirección y un puerto. 0.0.0.0 vale por cualquier dirección:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>&quot;%1&quot; no es una dirección en la que alojar.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>A name for this profile.</source>
        <translation>Un nombre para este perfil.</translation>
    </message>
    <message>
        <source>rename…</source>
        <translation>renombrar…</translation>
    </message>
    <message>
        <source>Share it</source>
        <translation>Compartirlo</translation>
    </message>
    <message>
        <source>Writes a .profile file, which a friend can play against in VS. COM.</source>
        <translation>Escribe un archivo .profile, contra el que un amigo puede jugar en VS. COM.</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>guardar archivo…</translation>
    </message>
    <message>
        <source>Share a profile</source>
        <translation>Compartir un perfil</translation>
    </message>
    <message>
        <source>Profiles (*.profile)</source>
        <translation>Perfiles (*.profile)</translation>
    </message>
    <message>
        <source>Somebody&apos;s profile</source>
        <translation>Perfil de otra persona</translation>
    </message>
    <message>
        <source>Adds a .profile file to the opponents. You can also drop it on this window.</source>
        <translation>Añade un archivo .profile a los rivales. También puedes soltarlo en esta ventana.</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>abrir archivo…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Abrir un perfil</translation>
    </message>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>Perfiles (*.profile);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This opponent</source>
        <translation>Este rival</translation>
    </message>
    <message>
        <source>Your record against it stays in the history.</source>
        <translation>Tu balance contra él sigue en el historial.</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>quitar</translation>
    </message>
    <message>
        <source>The profile was saved as %1.</source>
        <translation>El perfil se guardó como %1.</translation>
    </message>
    <message>
        <source>%1, with Power %2, is now among the opponents of VS. COM.</source>
        <translation>%1, con Power %2, ya está entre los rivales de VS. COM.</translation>
    </message>
</context>
<context>
    <name>rightwell::RoundsPanel</name>
    <message>
        <source>Round before</source>
        <translation>Ronda anterior</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronda siguiente</translation>
    </message>
    <message>
        <source>M, or Select on a pad. Shift+M goes back.</source>
        <translation>M, o Select en el mando. Mayús+M retrocede.</translation>
    </message>
    <message>
        <source>%1: this game alone, with a grade for each piece.</source>
        <translation>%1: solo esta partida, con una nota para cada pieza.</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>Partida izquierda</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>Partida derecha</translation>
    </message>
</context>
<context>
    <name>rightwell::RoutineEditor</name>
    <message>
        <source>A routine</source>
        <translation>Una rutina</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>If it follows you, the drill is set so that about two attempts in three succeed.</source>
        <translation>Si te sigue, el ejercicio se ajusta para que salgan unos dos de cada tres intentos.</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>te sigue</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fija</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>A drill comes with the options that it now has in Practice.</source>
        <translation>Un ejercicio viene con las opciones que tiene ahora en Práctica.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>An attempt that is under way when the time is up may finish.</source>
        <translation>Un intento en curso al acabarse el tiempo puede terminar.</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Moverlo</translation>
    </message>
    <message>
        <source>earlier or later</source>
        <translation>antes o después</translation>
    </message>
    <message>
        <source>Open a routine</source>
        <translation>Abrir una rutina</translation>
    </message>
    <message>
        <source>Routines (*.routine);;All files (*)</source>
        <translation>Rutinas (*.routine);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Takes it out of your routines. Until you go back, you can save it again.</source>
        <translation>La quita de tus rutinas. Hasta que vuelvas, puedes guardarla de nuevo.</translation>
    </message>
    <message>
        <source>The routine has been removed.</source>
        <translation>Se ha quitado la rutina.</translation>
    </message>
    <message>
        <source>Adds a step after this one, up to %1.</source>
        <translation>Añade un paso después de este, hasta %1.</translation>
    </message>
    <message>
        <source>Takes this step out, unless it is the only one.</source>
        <translation>Quita este paso, salvo que sea el único.</translation>
    </message>
    <message>
        <source>Puts it among your routines, under a name of yours.</source>
        <translation>La pone entre tus rutinas, con el nombre que quieras.</translation>
    </message>
    <message>
        <source>Writes a .routine file that anyone&apos;s Rightwell can open.</source>
        <translation>Escribe un archivo .routine que cualquier Rightwell puede abrir.</translation>
    </message>
    <message>
        <source>Adds a .routine file to your routines. You can also drop it on this window.</source>
        <translation>Añade un archivo .routine a tus rutinas. También puedes soltarlo en esta ventana.</translation>
    </message>
    <message>
        <source>You can keep at most %1 routines. Remove one first.</source>
        <translation>Puedes guardar como mucho %1 rutinas. Quita una primero.</translation>
    </message>
    <message>
        <source>Save the routine</source>
        <translation>Guardar la rutina</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>Un nombre:</translation>
    </message>
    <message>
        <source>My routine</source>
        <translation>Mi rutina</translation>
    </message>
    <message>
        <source>Share the routine</source>
        <translation>Compartir la rutina</translation>
    </message>
    <message>
        <source>Routines (*.routine)</source>
        <translation>Rutinas (*.routine)</translation>
    </message>
    <message>
        <source>The routine was saved as %1.</source>
        <translation>La rutina se guardó como %1.</translation>
    </message>
    <message>
        <source>The routine&apos;s steps</source>
        <translation>Los pasos de la rutina</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Choose a step. Space, or A on a pad, leads to its options.</source>
        <translation>Elige un paso. Espacio, o A en el mando, lleva a sus opciones.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Left makes this step come earlier, and Right later.</source>
        <translation>Izquierda adelanta este paso y Derecha lo retrasa.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Share it as a file…</source>
        <translation>Compartir como archivo…</translation>
    </message>
    <message>
        <source>Open somebody&apos;s routine…</source>
        <translation>Abrir la rutina de otro…</translation>
    </message>
    <message>
        <source>Remove this saved routine</source>
        <translation>Quitar esta rutina guardada</translation>
    </message>
</context>
<context>
    <name>rightwell::SavedDrills</name>
    <message>
        <source>Save as a drill</source>
        <translation>Guardar como ejercicio</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>Su nombre en Práctica:</translation>
    </message>
    <message>
        <source>Share a drill</source>
        <translation>Compartir un ejercicio</translation>
    </message>
    <message>
        <source>Drills (*.drill)</source>
        <translation>Ejercicios (*.drill)</translation>
    </message>
    <message>
        <source>The drill was saved as %1.</source>
        <translation>El ejercicio se guardó como %1.</translation>
    </message>
    <message>
        <source>Open a drill</source>
        <translation>Abrir un ejercicio</translation>
    </message>
    <message>
        <source>Drills (*.drill);;All files (*)</source>
        <translation>Ejercicios (*.drill);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Remove a drill</source>
        <translation>Quitar un ejercicio</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;? Your attempts at it stay in the history.</source>
        <translation>¿Quitar &quot;%1&quot;? Tus intentos se quedan en el historial.</translation>
    </message>
</context>
<context>
    <name>rightwell::SessionsView</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Median vs. last ten</source>
        <translation>Mediana vs. últ. 10</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>Maxouts</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Superadas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Scores are of full games; choose a drill to see its own.</source>
        <translation>Las puntuaciones son de partidas completas; elige un ejercicio para ver las suyas.</translation>
    </message>
    <message numerus="yes">
        <source>The %n session(s) before: %1, best %2, median %3, mean %4, survived %5.</source>
        <translation>
            <numerusform>%n sesión anterior: %1, mejor %2, mediana %3, media %4, superadas %5.</numerusform>
            <numerusform>Las %n sesiones anteriores: %1, mejor %2, mediana %3, media %4, superadas %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended its games: %1.</source>
        <translation>Qué terminó sus partidas: %1.</translation>
    </message>
    <message>
        <source>There is no earlier session to compare this one with. A gap of more than two hours begins a new one.</source>
        <translation>No hay ninguna sesión anterior con la que comparar. Tras más de dos horas sin jugar empieza otra.</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsPage</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Imagen y sonido</translation>
    </message>
    <message>
        <source>Live figures</source>
        <translation>Datos en vivo</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Two at one keyboard</source>
        <translation>Dos en un teclado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>↑↓ choose  ·  → go in  ·  ←→ change  ·  Esc: back</source>
        <translation>↑↓ elegir  ·  → entrar  ·  ←→ cambiar  ·  Esc: volver</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation>Probar los botones</translation>
    </message>
    <message>
        <source>Shows what the game sees as you press.</source>
        <translation>Muestra lo que detecta el juego cuando pulsas.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abrir</translation>
    </message>
    <message>
        <source>Set up a pad</source>
        <translation>Configurar un mando</translation>
    </message>
    <message>
        <source>Asks for the eight buttons in turn. The pad is remembered, plugged in or not.</source>
        <translation>Pide los ocho botones, uno por uno. El mando se recuerda, esté conectado o no.</translation>
    </message>
    <message>
        <source>no pad is plugged in</source>
        <translation>ningún mando conectado</translation>
    </message>
    <message>
        <source>Keep short taps</source>
        <translation>Contar taps breves</translation>
    </message>
    <message>
        <source>A tap that begins and ends between two frames still counts. That is kinder than a console, so the qualifier never does it.</source>
        <translation>Un tap que empieza y termina entre dos frames también cuenta. Es más permisivo que una consola, así que nunca se aplica en la clasificatoria.</translation>
    </message>
    <message>
        <source>Goofy foot</source>
        <translation>Goofy foot</translation>
    </message>
    <message>
        <source>For a pad held upside down: swaps opposite directions, A with B, and Start with Select.</source>
        <translation>Para usar el mando al revés: intercambia las direcciones opuestas, A con B y Start con Select.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>tecla %1</translation>
    </message>
    <message>
        <source>%1  ·  pad: %2</source>
        <translation>%1  ·  mando: %2</translation>
    </message>
    <message>
        <source>Press Enter, then the key or the pad&apos;s button that you want.</source>
        <translation>Pulsa Enter y luego la tecla o el botón del mando que quieras.</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>Teclas por defecto</translation>
    </message>
    <message>
        <source>Arrows; X and Z turn; Enter is Start and C is Select; R retries; Esc goes back.</source>
        <translation>Flechas; X y Z giran; Enter es Start y C es Select; R reintenta; Esc vuelve.</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restaurar</translation>
    </message>
    <message>
        <source>Score display</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>How 1,234,567 is drawn. The history always has the true score.</source>
        <translation>Cómo se muestra 1.234.567. El historial siempre guarda la puntuación real.</translation>
    </message>
    <message>
        <source>7 digits: 1234567</source>
        <translation>7 dígitos: 1234567</translation>
    </message>
    <message>
        <source>capped: 999999</source>
        <translation>con límite: 999999</translation>
    </message>
    <message>
        <source>classic: C34567</source>
        <translation>clásico: C34567</translation>
    </message>
    <message>
        <source>letters to Z: C34567</source>
        <translation>letras hasta la Z: C34567</translation>
    </message>
    <message>
        <source>millions: C34567, 1.2M</source>
        <translation>millones: C34567, 1.2M</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>oculto hasta el final</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>The style of the blocks.</source>
        <translation>El estilo de los bloques.</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clásicos</translation>
    </message>
    <message>
        <source>bevelled</source>
        <translation>biselados</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>planos</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta para daltonismo</translation>
    </message>
    <message>
        <source>White, orange and blue on every level, in place of the level&apos;s own colours.</source>
        <translation>Blanco, naranja y azul en todos los niveles, en lugar de los colores de cada uno.</translation>
    </message>
    <message>
        <source>Tetris flash</source>
        <translation>Destello del Tetris</translation>
    </message>
    <message>
        <source>With this off, nothing flashes.</source>
        <translation>Si lo desactivas, no hay ningún destello.</translation>
    </message>
    <message>
        <source>Cartridge&apos;s level numbers</source>
        <translation>Niveles como en el cartucho</translation>
    </message>
    <message>
        <source>From level 30 the cartridge draws the wrong number: 00, 0A, 14 and so on.</source>
        <translation>Desde el nivel 30, el cartucho muestra un número incorrecto: 00, 0A, 14, etc.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Of the sound effects.</source>
        <translation>De los efectos de sonido.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visible</translation>
    </message>
    <message>
        <source>from your games: %1</source>
        <translation>según tus partidas: %1</translation>
    </message>
    <message>
        <source>Your hands</source>
        <translation>Tus manos</translation>
    </message>
    <message>
        <source>The coach suggests only what these hands can reach.</source>
        <translation>El entrenador solo sugiere lo que estas manos pueden alcanzar.</translation>
    </message>
    <message>
        <source>Your reaction</source>
        <translation>Tu reacción</translation>
    </message>
    <message>
        <source>How long after a piece appears you can act on the next one. The coach never blames you for what you could not yet know.</source>
        <translation>Cuánto tardas, desde que sale una pieza, en reaccionar a la siguiente. El entrenador nunca te reprocha lo que aún no podías saber.</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jugador %1: %2</translation>
    </message>
    <message>
        <source>For matches in which both play on keys. Press Enter, then the key that you want.</source>
        <translation>Para duelos en los que ambos juegan con teclado. Pulsa Enter y luego la tecla que quieras.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>German, Spanish and Japanese are model-translated.</source>
        <translation>El alemán, el español y el japonés son traducciones de un modelo de IA.</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>en uso</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>elegir</translation>
    </message>
    <message>
        <source>From level 19</source>
        <translation>Desde el nivel 19</translation>
    </message>
    <message>
        <source>the same hands</source>
        <translation>las mismas manos</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Plain shows what the cartridge shows. Focus shows the few figures that the drill is about. Full shows them all. A figure that you hide below is hidden in each.</source>
        <translation>Sencilla muestra lo que el cartucho. Enfocada muestra las pocas cifras de las que trata el ejercicio. Completa las muestra todas. Una cifra que ocultes abajo se oculta en todas.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sencilla</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Enfocada</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Tapping to the left</source>
        <translation>Toques a la izquierda</translation>
    </message>
    <message>
        <source>as fast as to the right</source>
        <translation>igual que a la derecha</translation>
    </message>
    <message>
        <source>%1 Hz slower</source>
        <translation>%1 Hz más lento</translation>
    </message>
    <message>
        <source>%1 Hz faster</source>
        <translation>%1 Hz más rápido</translation>
    </message>
    <message>
        <source>Your misses</source>
        <translation>Tus fallos</translation>
    </message>
    <message>
        <source>How often you miss a press that must come on one exact frame, measured from your games. The coach weighs each hard placement by it.</source>
        <translation>Con qué frecuencia fallas una pulsación que debe caer en un fotograma exacto, según tus partidas. El entrenador pondera con ello cada colocación difícil.</translation>
    </message>
    <message>
        <source>%1 on the left, %2 on the right</source>
        <translation>%1 a la izquierda, %2 a la derecha</translation>
    </message>
    <message>
        <source>%1 does this at any time.</source>
        <translation>%1 lo hace en cualquier momento.</translation>
    </message>
    <message>
        <source>Follow the display</source>
        <translation>Seguir a la pantalla</translation>
    </message>
    <message>
        <source>If your display refreshes within 0.5% of the game&apos;s rate, or of a multiple of it, the game keeps in step with it, and no frame is dropped. The qualifier always keeps the console&apos;s rate.</source>
        <translation>Si tu pantalla se refresca a menos de un 0,5 % del ritmo del juego o de un múltiplo, el juego va a su paso y no se pierde ningún fotograma. La clasificatoria siempre mantiene el ritmo de la consola.</translation>
    </message>
    <message>
        <source>Test the timing</source>
        <translation>Probar la sincronía</translation>
    </message>
    <message>
        <source>Measures your display&apos;s refresh, dropped frames and how often the pad is read.</source>
        <translation>Mide el refresco de la pantalla, los fotogramas perdidos y cada cuánto se lee el mando.</translation>
    </message>
    <message>
        <source>assumed for now: %1</source>
        <translation>de momento se supone: %1</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>aún sin medir</translation>
    </message>
    <message>
        <source>Your region</source>
        <translation>Tu región</translation>
    </message>
    <message>
        <source>For a player who changes to tapping or rolling when the game gets faster.</source>
        <translation>Para quien pasa a tapping o rolling cuando el juego se acelera.</translation>
    </message>
    <message>
        <source>For a player who taps faster to one side. The speeds above are then those to the right.</source>
        <translation>Para quien toca más rápido hacia un lado. Las velocidades de arriba son entonces las de la derecha.</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>With this on, the debrief, the endings and the lessons&apos; examples stand still.</source>
        <translation>Si se activa, el análisis, los finales y los ejemplos de las lecciones no se mueven.</translation>
    </message>
    <message>
        <source>The console that you play. Today, your imports and most drills go by it.</source>
        <translation>La consola en la que juegas. Hoy, tus importaciones y casi todos los ejercicios se guían por ella.</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsStore</name>
    <message>
        <source>Your settings and editor slots cannot be saved in %1. The disk may be full, or the file or its folder read-only. Rightwell keeps trying.</source>
        <translation>Tus ajustes y ranuras del editor no se pueden guardar en %1. Puede que el disco esté lleno, o que el archivo o su carpeta sean de solo lectura. Rightwell seguirá intentándolo.</translation>
    </message>
</context>
<context>
    <name>rightwell::SlotButton</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>rightwell::SourceChooser</name>
    <message>
        <source>A capture card, or OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>Una capturadora o la cámara virtual de OBS. No hay nada que calibrar.</translation>
    </message>
    <message>
        <source>No capture card was found</source>
        <translation>No hay capturadora</translation>
    </message>
    <message>
        <source>Follows what you capture at NestrisChamps, as your stream&apos;s layout does.</source>
        <translation>Sigue lo que capturas en NestrisChamps, como el diseño de tu directo.</translation>
    </message>
    <message>
        <source>An emulator</source>
        <translation>Un emulador</translation>
    </message>
    <message>
        <source>Takes games from NestrisChamps&apos; emulator connector on this computer. It needs no account.</source>
        <translation>Recibe partidas del conector de emulador de NestrisChamps en este ordenador. No necesita cuenta.</translation>
    </message>
    <message>
        <source>the emulator</source>
        <translation>el emulador</translation>
    </message>
    <message>
        <source>A video</source>
        <translation>Un vídeo</translation>
    </message>
    <message>
        <source>Plays a video as if it were live. To add its games quickly, drop it on the window.</source>
        <translation>Reproduce un vídeo como si fuera en directo. Para añadir rápido sus partidas, suéltalo en la ventana.</translation>
    </message>
    <message>
        <source>Watch a video</source>
        <translation>Mirar un vídeo</translation>
    </message>
    <message>
        <source>Videos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>Vídeos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Qualifier&apos;s clock</source>
        <translation>Reloj de clasificatorio</translation>
    </message>
    <message>
        <source>It starts with your next game. The length and the rules are those of Practice&apos;s Qualifier.</source>
        <translation>Empieza con tu próxima partida. La duración y las reglas son las del clasificatorio de Práctica.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Page for a stream</source>
        <translation>Página para el directo</translation>
    </message>
    <message>
        <source>A transparent page for OBS&apos;s browser source, with your session, pace, drought and last verdict. Only this computer can open it.</source>
        <translation>Una página transparente para la fuente de navegador de OBS, con tu sesión, ritmo, sequía y último veredicto. Solo este ordenador puede abrirla.</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Otro programa está usando el puerto %1.</translation>
    </message>
    <message>
        <source>The address has been copied. Paste it into a browser source in OBS.</source>
        <translation>Se ha copiado la dirección. Pégala en una fuente de navegador de OBS.</translation>
    </message>
    <message>
        <source>Your NestrisChamps address</source>
        <translation>Dirección de NestrisChamps</translation>
    </message>
    <message>
        <source>It is kept on this computer only, and is in no backup.</source>
        <translation>Solo se guarda en este ordenador y no está en ninguna copia de seguridad.</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>olvidar</translation>
    </message>
    <message>
        <source>Past games at NestrisChamps</source>
        <translation>Partidas en NestrisChamps</translation>
    </message>
    <message>
        <source>Downloads the games in your list there that are not in your history yet.</source>
        <translation>Descarga las partidas de tu lista que aún no están en tu historial.</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>traer</translation>
    </message>
    <message>
        <source>Paste the address of your browser source.
It ends in /view/, a layout and your secret.</source>
        <translation>Pega la dirección de tu fuente de navegador.
Termina en /view/, un diseño y tu secreto.</translation>
    </message>
    <message>
        <source>That is not the address of a view. Copy it from the browser source in OBS, or from the list of layouts at NestrisChamps.</source>
        <translation>Esa no es la dirección de una vista. Cópiala de la fuente de navegador de OBS o de la lista de diseños de NestrisChamps.</translation>
    </message>
    <message>
        <source>The address could not be kept, so you will be asked for it again.</source>
        <translation>No se pudo guardar la dirección, así que se te pedirá de nuevo.</translation>
    </message>
    <message>
        <source>Fetching your games…</source>
        <translation>Trayendo tus partidas…</translation>
    </message>
    <message>
        <source>Where the picture comes from</source>
        <translation>De dónde viene la imagen</translation>
    </message>
    <message>
        <source>If OBS is using your capture card, start its virtual camera and choose that.</source>
        <translation>Si OBS está usando tu capturadora, inicia su cámara virtual y elígela.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Plug one in, or start OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>Conecta una o inicia la cámara virtual de OBS. No hay nada que calibrar.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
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
        <translation>Velocidad de tapping y rolling</translation>
    </message>
    <message>
        <source>since the tap before</source>
        <translation>desde el tap anterior</translation>
    </message>
    <message>
        <source>since the first</source>
        <translation>desde el primero</translation>
    </message>
    <message>
        <source>This burst</source>
        <translation>Esta ráfaga</translation>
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
        <translation>Aquí aparecerá cada tap de una ráfaga.</translation>
    </message>
    <message>
        <source>%1 taps at %2</source>
        <translation>%1 taps a %2</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tus récords: %1</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>Tus resultados</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>ráfaga</translation>
    </message>
    <message>
        <source>median of %1</source>
        <translation>mediana de %1</translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the right</source>
        <translation>
            <numerusform>Esta ráfaga: %n tap a la derecha</numerusform>
            <numerusform>Esta ráfaga: %n taps a la derecha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the left</source>
        <translation>
            <numerusform>Esta ráfaga: %n tap a la izquierda</numerusform>
            <numerusform>Esta ráfaga: %n taps a la izquierda</numerusform>
        </translation>
    </message>
    <message>
        <source>Bursts, in order</source>
        <translation>Ráfagas, en orden</translation>
    </message>
    <message>
        <source>Tap or roll Left or Right. Bursts of three taps or more are kept.</source>
        <translation>Haz tapping o rolling con Izquierda o Derecha. Se guardan las ráfagas de tres taps o más.</translation>
    </message>
</context>
<context>
    <name>rightwell::StepList</name>
    <message>
        <source>✓ done</source>
        <translation>✓ hecho</translation>
    </message>
</context>
<context>
    <name>rightwell::StreamFeed</name>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Última partida</translation>
    </message>
</context>
<context>
    <name>rightwell::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura de la pila</translation>
    </message>
</context>
<context>
    <name>rightwell::TimingPage</name>
    <message>
        <source>Timing test</source>
        <translation>Prueba de sincronía</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>If the bar jerks or splits, copy these figures into your report.</source>
        <translation>Si la barra da saltos o se parte, copia estas cifras en tu informe.</translation>
    </message>
</context>
<context>
    <name>rightwell::TodayView</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Edit, save or share…</source>
        <translation>Editar, guardar, compartir…</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rutina</translation>
    </message>
    <message>
        <source>Made for you in three lengths, or one that you saved.</source>
        <translation>Hecha para ti en tres duraciones, o una que guardaste.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>the one that you left</source>
        <translation>la que dejaste</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Your chance, as it was after each game</source>
        <translation>Tu probabilidad tras cada partida</translation>
    </message>
    <message>
        <source>The habits that cost you most</source>
        <translation>Los hábitos que más te cuestan</translation>
    </message>
    <message>
        <source>You usually get well past level %1, so it is time to start there.</source>
        <translation>Sueles pasar de largo el nivel %1, así que es hora de empezar ahí.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Tu meta</translation>
    </message>
    <message>
        <source>Begin with the lessons</source>
        <translation>Empieza por las lecciones</translation>
    </message>
    <message>
        <source>Once you have played some games, this page says how near your goal is.</source>
        <translation>Tras unas cuantas partidas, esta página dirá lo cerca que está tu meta.</translation>
    </message>
    <message>
        <source>Your next lessons</source>
        <translation>Tus siguientes lecciones</translation>
    </message>
    <message>
        <source>Lessons on common habits. Yours appear after %1 NES games</source>
        <translation>Lecciones sobre hábitos comunes. Los tuyos salen tras %1 partidas de NES</translation>
    </message>
</context>
<context>
    <name>rightwell::TransferDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>That is the history itself. Choose another name.</source>
        <translation>Ese archivo es el propio historial. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>Se canceló la exportación y no se escribió ningún archivo.</translation>
    </message>
    <message>
        <source>The history was exported to %1.</source>
        <translation>El historial se exportó a %1.</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Exportando el historial…</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>Copia de seguridad del historial</translation>
    </message>
    <message>
        <source>The history and the settings were backed up to %1.</source>
        <translation>El historial y los ajustes se copiaron en %1.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo la copia…</translation>
    </message>
    <message>
        <source>Restore: add a backup&apos;s games to the history</source>
        <translation>Restaurar: añadir al historial las partidas de una copia</translation>
    </message>
    <message>
        <source>Histories (*.db *.backup);;All files (*)</source>
        <translation>Historiales (*.db *.backup);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Use the backup&apos;s settings too?</source>
        <translation>¿Usar también los ajustes de la copia?</translation>
    </message>
    <message>
        <source>Its keys, pad bindings, drill options and editor slots would replace yours.</source>
        <translation>Sus teclas, botones del mando, opciones de ejercicios y ranuras del editor sustituirían a los tuyos.</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Mantener los míos</translation>
    </message>
    <message>
        <source>&amp;Use the backup&apos;s</source>
        <translation>&amp;Usar los de la copia</translation>
    </message>
    <message>
        <source>Rescue the history</source>
        <translation>Rescatar el historial</translation>
    </message>
    <message>
        <source>Make a new history of all that can be read?</source>
        <translation>¿Crear un historial nuevo con todo lo que se pueda leer?</translation>
    </message>
    <message>
        <source>The damaged file is kept beside it, and the games that cannot be read are named.</source>
        <translation>El archivo dañado se conserva al lado, y se indican las partidas que no se pueden leer.</translation>
    </message>
    <message>
        <source>&amp;Rescue</source>
        <translation>&amp;Rescatar</translation>
    </message>
    <message>
        <source>Rescuing games…</source>
        <translation>Rescatando partidas…</translation>
    </message>
    <message>
        <source>What could not be read is listed in %1.</source>
        <translation>Lo que no se pudo leer figura en %1.</translation>
    </message>
</context>
<context>
    <name>rightwell::Trial</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>That would top out</source>
        <translation>Eso llegaría arriba</translation>
    </message>
    <message>
        <source>You solved %1 of %2.</source>
        <translation>Has resuelto %1 de %2.</translation>
    </message>
    <message>
        <source>These hands cannot get there in time</source>
        <translation>Estas manos no llegan a tiempo</translation>
    </message>
    <message>
        <source>Solve: %1 of %2</source>
        <translation>Resolver: %1 de %2</translation>
    </message>
    <message>
        <source>Where does the %1 go?</source>
        <translation>¿Dónde va la %1?</translation>
    </message>
    <message>
        <source>Move it with Left and Right, or with the mouse. The answer shows after your try.</source>
        <translation>Muévela con Izquierda y Derecha, o con el ratón. La respuesta aparece tras tu intento.</translation>
    </message>
    <message>
        <source>Your last move</source>
        <translation>Tu última jugada</translation>
    </message>
    <message>
        <source>Put the %1 anywhere</source>
        <translation>Pon la %1 donde quieras</translation>
    </message>
    <message>
        <source>Left and Right move it, and Up and Down go through the best places. The coach grades it, and you go on with the next piece.</source>
        <translation>Izquierda y Derecha la mueven, y Arriba y Abajo recorren los mejores sitios. El entrenador la valora, y sigues con la siguiente pieza.</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>Manos: %1</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En la partida</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
</context>
<context>
    <name>rightwell::VideoSource</name>
    <message>
        <source>The video has ended.</source>
        <translation>El vídeo ha terminado.</translation>
    </message>
    <message>
        <source>No picture is coming. Check the cable and the console.</source>
        <translation>No llega imagen. Comprueba el cable y la consola.</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchView</name>
    <message>
        <source>PAUSED</source>
        <translation>PAUSA</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>piece %1  ·  frame %2  ·  %3</source>
        <translation>pieza %1  ·  frame %2  ·  %3</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchedFolder</name>
    <message numerus="yes">
        <source>%n game(s) imported from the watched folder.</source>
        <translation>
            <numerusform>%n partida importada de la carpeta vigilada.</numerusform>
            <numerusform>%n partidas importadas de la carpeta vigilada.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessButton</name>
    <message>
        <source>▼ falling</source>
        <translation>▼ baja</translation>
    </message>
    <message>
        <source>▲ rising</source>
        <translation>▲ sube</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>por partida</translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessView</name>
    <message>
        <source>Practise it</source>
        <translation>Practicarlo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The costliest examples. Enter opens one in Review.</source>
        <translation>Los ejemplos más caros. Enter abre uno para analizarlo.</translation>
    </message>
    <message>
        <source>The drill for it: %1</source>
        <translation>Su ejercicio: %1</translation>
    </message>
    <message>
        <source>Is it getting better?</source>
        <translation>¿Va a mejor?</translation>
    </message>
    <message>
        <source>Points a game</source>
        <translation>Puntos por partida</translation>
    </message>
    <message>
        <source>over %1 games</source>
        <translation>en %1 partidas</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Hacer su lección</translation>
    </message>
</context>
</TS>
