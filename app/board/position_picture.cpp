#include "board/position_picture.h"

#include "board/blocks.h"
#include "widgets/theme.h"

namespace rightwell {

QPixmap positionPicture(const View& view, const Look& look, int rows, int cell, qreal pixelRatio) {
    // The picture starts just above the stack, or higher to take in a marked placement. The floor
    // may be cut off.
    int top = Well::rows - view.well.height() - 1;
    int bottom = 0;
    for (const auto& cells : {view.crossed, view.advice}) {
        for (std::size_t i = 0; cells && i < cells->size(); ++i) {
            top = std::min(top, (*cells)[i].y - 1);
            bottom = std::max(bottom, (*cells)[i].y + 1);
        }
    }
    top = std::clamp(std::max(top, bottom - rows), 0, Well::rows - rows);
    const int side = qRound(cell * pixelRatio);
    QImage picture =
        pictureOf(view, look, side).copy(0, top * side, Well::columns * side, rows * side);
    picture.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(picture);
}

QColor colourOf(coach::Mark mark) {
    return mark <= coach::Mark::Good         ? theme::ahead
           : mark == coach::Mark::Inaccuracy ? theme::accent
                                             : theme::behind;
}

QString legendOf(const QString& played, const QString& better) {
    const QString first = theme::coloured(theme::behind, "✕\u00A0" + played);
    return better.isEmpty()
               ? first
               : first + "&nbsp; " + theme::coloured(theme::accent, "■\u00A0" + better);
}

} // namespace rightwell
