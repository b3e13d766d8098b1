#include "cli/commands.h"

#include "coaching/round_words.h"
#include "files/files.h"
#include "text/start_up.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace rightwell {
namespace {

QJsonObject objectOf(const GradedRound& round, int seat) {
    const Round::Part& part = round.round.parts[seat];
    const std::optional<GradedGame>& game = round.grades[seat];
    return {{"round", round.number},
            {"player", seat + 1},
            {"won", round.round.winner == seat},
            {"outcome", toQString(nameOf(part.outcome))},
            {"score", qint64{part.figures.score}},
            {"lines", part.figures.lines},
            {"pieces", part.figures.pieces},
            {"tetrises", part.figures.tetrises},
            {"cause", game ? QJsonValue(toQString(causeNames[std::size_t(game->debrief.cause)]))
                           : QJsonValue()}};
}

void printRound(const GradedRound& round) {
    QStringList lines{RoundWords::title(round)};
    for (const Report::Line& line : RoundWords::allFigures(round))
        lines << "  " + line.label.leftJustified(20) + ' ' + line.value.leftJustified(24) + ' ' +
                     line.other;
    for (const QString& sentence : RoundWords::debrief(round).split('\n', Qt::SkipEmptyParts))
        lines << "  " + sentence;
    std::cout << lines.join('\n').toStdString() << '\n';
}

} // namespace

int Commands::rounds(const Arguments& arguments) {
    const QString file = operands(arguments, 1, 1).first();
    try {
        const Replay replay = replayFrom(readGameFile(file));
        if (!replay.setup.has(keys::versus))
            throw BadInput({TRANSLATABLE("Rules", "this game is no match, and has no rounds")});
        Entry match;
        match.drill = Drill::of(replay.setup);
        match.source = Source::Imported;
        QJsonArray objects;
        int number = 0;
        for (const Round& played : roundsOf(replay)) {
            GradedRound round(played, ++number, match);
            round.grade();
            objects << objectOf(round, 0) << objectOf(round, 1);
            if (!arguments.isSet("json"))
                printRound(round);
        }
        if (arguments.isSet("json"))
            std::cout << QJsonDocument(objects).toJson().toStdString();
        return 0;
    } catch (const BadInput& error) {
        tell(Words::of(error, file));
        return exitBadData;
    }
}

} // namespace rightwell
