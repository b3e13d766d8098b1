#include "files/score_fields.h"

#include "files/score_cells.h"
#include "files/score_dates.h"
#include "statistics/figures.h"

namespace rightwell {
namespace {

QString plainHeading(const QString& heading) {
    QString plain = heading.toLower();
    plain.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return plain;
}

QHash<QString, QStringList> fieldsByHeading() {
    // A comma at the end allows for a column that is none of the fields.
    const QHash<QString, QString> headings{
        {"score", "finalscore endscore totalscore punkte puntos puntuación puntuacion スコア 得点"},
        {"score,", "points pts"},
        {"date",
         "datetime dateplayed playedat startedat startdate timestamp datum fecha 日付 日時"},
        {"date,", "day when día"},
        {"date,tags", "tag"},
        {"date,time,", "time starttime uhrzeit hora 時刻"},
        {"start_level,date,time,", "start started"},
        {"start_level,end_level,", "level lvl lv nivel レベル"},
        {"start_level",
         "startinglevel startlvl levelstart lvlstart initiallevel nivelinicial 開始レベル"},
        {"end_level", "levelreached reachedlevel finallevel lastlevel maxlevel endinglevel endlvl "
                      "lvlend levelend nivelfinal 到達レベル"},
        {"end_level,end_date,", "end ended endtime reached"},
        {"lines", "linescleared totallines finallines reihen zeilen linien líneas lineas ライン"},
        {"game,", "game platform system console version spiel juego ゲーム"},
        {"player", "players playername spieler jugador プレイヤー"},
        {"tetris_rate", "trt rate"},
        {"transition", "trans transitionscore transscore"},
        {"level_19_score", "19trans"},
        {"level_29_score", "29trans"},
        {"note", "notes comment comments notiz notizen nota notas メモ"}};
    QHash<QString, QStringList> fields;
    const auto addOwnName = [&fields](const QString& field) {
        fields[plainHeading(field)] = {field};
    };
    std::ranges::for_each(mainScoreFields, addOwnName);
    std::ranges::for_each(QStringList{"drill", "drill_key", "drill_name", "full_game", "outcome",
                                      "mine", "doubtful", "profile", "date_approximate", "manual",
                                      "clears"},
                          addOwnName);
    const Figures figures;
    forEachFigure(figures, [&addOwnName](const char* name, const auto&) { addOwnName(name); });
    for (auto entry = headings.begin(); entry != headings.end(); ++entry) {
        for (const QString& heading : entry->split(' '))
            fields[heading] = entry.key().split(',');
    }
    return fields;
}

} // namespace

QStringList fieldsHeaded(const QString& heading) {
    static const QHash<QString, QStringList> fields = fieldsByHeading();
    constexpr qsizetype longest = 30;
    // What stands in brackets is a unit or a remark, as in "Date (UTC)".
    const QString name = heading.left(heading.indexOf('(', 1));
    return name.size() > longest ? QStringList() : fields.value(plainHeading(name));
}

bool isScoreHeading(const QString& heading) {
    return !heading.isEmpty() && !heading.front().isDigit() &&
           fieldsHeaded(heading).contains("score");
}

bool suitsField(const QString& cell, const QString& field) {
    if (field == "date" || field == "end_date")
        return DateReader().read(cell).isDate();
    if (field == "time")
        return DateReader::timeOfDay(cell).isValid();
    if (field == "start_level" || field == "end_level")
        return cells::level(cell).has_value();
    if (field == "game")
        return cells::game(cell).saysSomething();
    return true;
}

} // namespace rightwell
