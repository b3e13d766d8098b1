#pragma once

#include "board/tiles.h"
#include "review/grades.h"
#include "view.h"

#include <QPixmap>

namespace rightwell {

/// A small picture of `rows` rows of a well: those around the played and the better place.
QPixmap positionPicture(const View& view, const Look& look, int rows, int cell, qreal pixelRatio);

QColor colourOf(coach::Mark mark);

/// Rich text that says which shape is the played place and which the better.
QString legendOf(const QString& played, const QString& better);

} // namespace rightwell
