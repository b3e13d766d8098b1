#pragma once

#include "files/score_list.h"
#include "files/text_sheet.h"

#include <QDate>

namespace rightwell {

/// A personal best that the player has typed in. It counts among the bests, but not as a game.
struct TypedBest {
    int score = 0;
    int startLevel = 0;
    int lines = 0; ///< 0 if they are not known.
    QDate date;

    ScoreList asList(nes::Region region) const {
        const QString text = QString("score;start level;lines;date;manual\n%1;%2;%3;%4;yes")
                                 .arg(score)
                                 .arg(startLevel)
                                 .arg(lines)
                                 .arg(date.toString(Qt::ISODate));
        return {{sheetOfText(text)}, {.region = region}};
    }
};

} // namespace rightwell
