#include "cli/commands.h"

#include "files/storage_error.h"
#include "platform/process.h"
#include "text/start_up.h"
#include "text/words.h"

#include <iostream>

namespace rightwell {

struct Commands::Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const Arguments&);
};

QList<Commands::Command> Commands::all() {
    const QCommandLineOption hertz("hz", tr("The tapping speed, 5-30, or das."), "N");
    const QCommandLineOption reaction("reaction",
                                      tr("Frames until the next piece can be acted on."), "N", "0");
    const QCommandLineOption usual("usual", tr("The player's median score."), "N");
    const QCommandLineOption region(
        "region", tr("The console that the recordings, videos and lists are of: ntsc or pal."),
        "REGION");
    return {
        {"trace", "FILE", tr("Print a TSV row for each frame of a replay."), {}, trace},
        {"stats",
         "FILE... [--json] [--region ntsc|pal]",
         tr("Print each game's statistics."),
         {{"json", tr("Print a JSON array.")}, region},
         stats},
        {"ceiling",
         "[--game nes|gb|dx] --level N --lines N",
         tr("Print the game of nothing but Tetrises, uncapped, as TSV."),
         {{"game", tr("The rules: nes, gb or dx."), "GAME", "nes"},
          {"level", tr("The start level: 0-255 for nes, otherwise 0-9."), "N"},
          {"lines", tr("Stop at this line count."), "N"}},
         ceiling},
        {"crashes",
         "[--from N] [--to N]",
         tr("Print which clears make the cartridge lag, stall or crash on each level, as TSV."),
         {{"from", tr("The first level, 138-255."), "N", "138"},
          {"to", tr("The last level."), "N", "255"}},
         crashes},
        {"import",
         "PATH... [--mine|--not-mine] [--region ntsc|pal] [--columns LIST] [--level N] [--player "
         "NAME] [--dry-run]",
         tr("Add replays, recordings, folders of them, videos or lists of scores to the history."),
         {{"mine", tr("The games are your own, and count towards your bests.")},
          {"not-mine", tr("The games are somebody else's, even if you imported them as yours.")},
          region,
          {"columns",
           tr("What a list's columns hold, such as date,-,score,level. Give it once for each "
              "table."),
           "LIST"},
          {"level", tr("The start level of the games for which a list gives none."), "N"},
          {"player", tr("Whose games to take, from a list of several players."), "NAME"},
          {"dry-run", tr("Print what would be stored, and store nothing.")}},
         importGames},
        {"imports", "", tr("List the imports that can be undone, as TSV."), {}, listImports},
        {"undo-import", "[NUMBER]", tr("Undo an import, or else the latest."), {}, undoAnImport},
        {"export",
         "--format csv|json|replay|learning [--out DIR]",
         tr("Print the history, oldest game first, or write a file for each game."),
         {{"format", tr("csv, json or replay; or learning, for your lessons and ratings."),
           "FORMAT"},
          {"out", tr("The folder for --format replay."), "DIR"}},
         exportGames},
        {"backup",
         "FILE",
         tr("Copy the history and the settings to a new file."),
         {},
         backUpHistory},
        {"restore",
         "FILE [--settings]",
         tr("Add what a backup has and the history lacks."),
         {{"settings", tr("Let the backup's settings replace yours where they differ.")}},
         restoreBackup},
        {"rescue",
         "",
         tr("Set a damaged history aside, and make a new one of all that can be read."),
         {},
         rescueHistory},
        {"advise",
         "--board B --current P --next P --level N --lines N --hz N [--reaction N] [--usual N]",
         tr("Print the placements that can be reached, best first, as TSV."),
         {{"board",
           tr("200 digits or up to 20 rows, top first: 0 or . for empty, 1 or X for filled."), "B"},
          {"current", tr("The piece to place: one of TJZOSLI."), "P"},
          {"next", tr("The piece after it."), "P"},
          {"level", tr("The level, 0-255."), "N"},
          {"lines", tr("The line count."), "N"},
          hertz,
          reaction,
          usual},
         advise},
        {"review",
         "FILE [--hz N] [--reaction N] [--usual N] [--region ntsc|pal]",
         tr("Print the coach's grade for each piece, as TSV."),
         {hertz, reaction, usual, region},
         review},
        {"debrief",
         "FILE... [--hz N] [--reaction N] [--usual N] [--region ntsc|pal] [--json]",
         tr("Say why each game ended."),
         {hertz, reaction, usual, region, {"json", tr("Print a JSON array.")}},
         debrief},
        {"rounds",
         "FILE [--json]",
         tr("Print both players' figures for each round of a match, and why each game ended."),
         {{"json", tr("Print a JSON array.")}},
         rounds},
        {"report",
         "[--minutes 10|20|45] [--json]",
         tr("Grade your latest games, and print your chance, your weaknesses and a routine."),
         {{"minutes", tr("The routine's length: 10, 20 or 45."), "N", "20"},
          {"json", tr("Print a JSON object.")}},
         report},
        {"puzzles",
         "--count N --seed N --rating N [--hz N] [--theme T] [--json]",
         tr("Print puzzles of about this rating, as TSV."),
         {{"count", tr("How many puzzles."), "N"},
          {"seed", tr("The same seed gives the same puzzles."), "N"},
          {"rating", tr("Their rating, from about 500 to 1900."), "N"},
          hertz,
          {"theme", tr("The habit that they are about, such as holes."), "T"},
          {"json", tr("Print a JSON array.")}},
         puzzles},
        {"selfplay",
         "--games N --seed N --hz N [--reaction N] [--usual N] [--level N] [--lines N] [--out DIR]",
         tr("Let the coach or a simulated person play, and print the results."),
         {{"games", tr("How many games."), "N"},
          {"seed", tr("The first game's seed; each further game takes the next."), "N"},
          {"level", tr("The start level, 0-255."), "N", "18"},
          {"lines", tr("Stop at this line count."), "N", "230"},
          {"out", tr("A folder for the games' replays."), "DIR"},
          hertz,
          reaction,
          usual},
         selfPlay},
    };
}

QStringList Commands::operands(const Arguments& arguments, int least, int most) {
    QStringList given = withWildcardsExpanded(arguments.positionalArguments().mid(1));
    if (given.size() < least)
        throw UsageError(tr("A file is missing."));
    if (given.size() > most)
        throw UsageError(tr("Unexpected argument '%1'.").arg(given[most]));
    return given;
}

int Commands::number(const Arguments& arguments, const QString& option, int least, int most) {
    bool isNumber = false;
    const int value = arguments.value(option).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError(
            tr("--%1 needs a whole number from %2 to %3.").arg(option).arg(least).arg(most));
    return value;
}

int Commands::dispatch(const QStringList& arguments) {
    const QList<Command> commands = all();
    // Options may come before the command, so a first, lenient pass looks for its name.
    QCommandLineParser first;
    addCommonOptions(first);
    QStringList known;
    for (const Command& command : commands) {
        for (const QCommandLineOption& option : command.options) {
            if (!known.contains(option.names().first()))
                first.addOption(option);
            known << option.names();
        }
    }
    first.parse(arguments);
    const QString name = first.positionalArguments().value(0);
    const auto command = std::ranges::find(commands, name, &Command::name);

    QCommandLineParser parser;
    addCommonOptions(parser);
    QString description = tr("Rightwell's rules, statistics and history, without a window.") + '\n';
    if (command != commands.end()) {
        parser.addOptions(command->options);
        parser.addPositionalArgument(name, command->summary, name + ' ' + command->usage);
        description.clear();
    } else {
        for (const Command& each : commands)
            description += "\n  " + each.name + ' ' + each.usage + "\n      " + each.summary;
        parser.addPositionalArgument("COMMAND", tr("One of the above. COMMAND --help says more."));
    }
    parser.setApplicationDescription(description);

    if (command == commands.end() && !name.isEmpty())
        throw UsageError(tr("Unknown command '%1'.").arg(name));
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    if (parser.isSet("help"))
        std::cout << parser.helpText().toStdString();
    else if (parser.isSet("version"))
        std::cout << "rightwell-cli " RIGHTWELL_VERSION "\n";
    else if (name.isEmpty())
        throw UsageError(tr("A command is missing."));
    else
        return command->run(parser);
    return 0;
}

int Commands::run(const QStringList& arguments) {
    try {
        const int status = dispatch(arguments);
        if (!std::cout.flush())
            throw StorageError(tr("The output could not be written."));
        return status;
    } catch (const UsageError& error) {
        tell(QString::fromUtf8(error.what()) + ' ' + tr("See rightwell-cli --help."));
        return exitBadUsage;
    } catch (const StorageError& error) {
        tell(error.message());
        if (error.isDamage())
            tell(tr("If it is your history, rightwell-cli rescue makes a new one of all that can "
                    "be read."));
        return exitBadData;
    } catch (const std::bad_alloc&) {
        tell(Words::outOfMemory());
        return exitBadData;
    }
}

} // namespace rightwell
