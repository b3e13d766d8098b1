#include "cli/commands.h"

#include "cli/region_flag.h"
#include "coaching/grading.h"
#include "files/game_files.h"
#include "games/identity.h"
#include "text/debrief_words.h"
#include "text/start_up.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace rightwell {
namespace {

QJsonValue numberOf(const std::optional<coach::Grade>& grade) {
    return grade ? QJsonValue(grade->piece + 1) : QJsonValue();
}

QJsonArray passageOf(const coach::Debrief& debrief) {
    QJsonArray pieces;
    if (debrief.spot && debrief.cause != Cause::None)
        pieces.append(debrief.spot->piece + 1);
    for (const coach::Grade& grade : debrief.sequel)
        pieces.append(grade.piece + 1);
    return pieces;
}

QJsonValue shareOf(std::optional<double> share) {
    return share ? QJsonValue(std::round(*share * 1000) / 1000) : QJsonValue();
}

} // namespace

int Commands::debrief(const Arguments& arguments) {
    const QStringList files = operands(arguments, 1, std::numeric_limits<int>::max());
    const GradingTerms terms = termsFrom(arguments);
    const nes::Region region = regionOfFiles(arguments);
    QJsonArray objects;
    int status = 0;
    for (const QString& file : files) {
        try {
            const std::vector<GameRecord> games = coachableGames(file, region);
            for (std::size_t game = 0; game < games.size(); ++game) {
                const GradedGame graded = gradedFor(games[game], terms);
                const coach::Debrief& debrief = graded.debrief;
                const QString summary = DebriefWords::summary(debrief, graded.hands);
                objects.append(QJsonObject{
                    {"file", file},
                    {"game", int(game) + 1},
                    {"turning_piece", numberOf(debrief.turningPoint)},
                    {"spot_piece", numberOf(debrief.spot)},
                    {"cause", toQString(causeNames[std::size_t(debrief.cause)])},
                    {"habit", debrief.habit == Habit::None
                                  ? QJsonValue()
                                  : toQString(habitNames[std::size_t(debrief.habit)])},
                    {"passage", passageOf(debrief)},
                    {"tetrises_short",
                     debrief.nearMiss ? QJsonValue(debrief.nearMiss->tetrises) : QJsonValue()},
                    {"summary", summary},
                    {"accuracy_before", shareOf(graded.summary.accuracyBefore)},
                    {"accuracy_after", shareOf(graded.summary.accuracyAfter)}});
                if (!arguments.isSet("json"))
                    std::cout << file.toStdString()
                              << (games.size() > 1 ? " (" + std::to_string(game + 1) + ')' : "")
                              << ": " << summary.toStdString() << '\n';
            }
        } catch (const BadInput& error) {
            tell(Words::of(error, file));
            status = exitBadData;
        }
    }
    if (arguments.isSet("json"))
        std::cout << QJsonDocument(objects).toJson().toStdString();
    return status;
}

} // namespace rightwell
