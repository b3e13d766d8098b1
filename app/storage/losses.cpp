#include "storage/losses.h"

#include "storage/columns.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rightwell {
namespace {

constexpr std::size_t mostStudied = 200;
constexpr int fewestPieces = 15;

Losses lossesFrom(const QByteArray& json) {
    const QJsonArray all = QJsonDocument::fromJson(json).array();
    Losses losses{{all.at(0).toInt(), all.at(1).toInt()}, {}};
    for (qsizetype index = 2; index < all.size(); ++index) {
        const QJsonArray kind = all.at(index).toArray();
        Loss loss{{},
                  kind.at(1).toBool(),
                  kind.at(2).toBool(),
                  kind.at(3).toInt(),
                  kind.at(4).toInteger(),
                  kind.at(5).toInt(),
                  kind.at(6).toInteger()};
        fromVariant(kind.at(0).toVariant(), loss.habit);
        if (loss.habit != Habit::None) // an older coach knew fewer habits
            losses.kinds.push_back(loss);
    }
    return losses;
}

} // namespace

QString spellLosses(const Losses& losses) {
    QJsonArray all{losses.pieces[0], losses.pieces[1]};
    for (const Loss& loss : losses.kinds)
        all.append(QJsonArray{toVariant(loss.habit).toString(), loss.fast, loss.left, loss.count,
                              qint64{loss.points}, loss.worstPiece, qint64{loss.worstPoints}});
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

std::vector<StudiedGame> studiedGames(const Database& database, nes::Region region) {
    const Connection& connection = database.connection();
    QSqlQuery rows = connection.run(
        QString("SELECT %1, id, started_at, score, start_level, lines, outcome = ? OR in_trouble, "
                "losses FROM "
                "games WHERE losses IS NOT NULL AND NOT deleted AND mine AND NOT doubtful AND "
                "NOT idle AND "
                "region = ? ORDER BY started_at DESC, id DESC")
            .arg(drillColumns),
        {toVariant(Outcome::ToppedOut), toVariant(regionNames[std::size_t(region)])});
    std::vector<StudiedGame> games;
    while (games.size() < mostStudied && connection.next(rows)) {
        SharedDrill drill;
        fromVariant(rows.value(0), drill);
        if (drill->assisted || !drill->type->showsWeaknesses)
            continue;
        const bool lost = rows.value(6).toBool();
        const Losses losses = lossesFrom(rows.value(7).toByteArray());
        // A start that was given up after a few pieces must not take a real game's place.
        if (!lost && losses.pieces[0] + losses.pieces[1] < fewestPieces)
            continue;
        games.push_back({rows.value(1).toLongLong(), rows.value(2).toLongLong(),
                         rows.value(3).toLongLong(), rows.value(4).toInt(), rows.value(5).toInt(),
                         drill->fullGame && lost, losses});
    }
    std::ranges::reverse(games);
    return games;
}

} // namespace rightwell
