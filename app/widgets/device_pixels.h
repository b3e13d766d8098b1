#pragma once

#include <QPainter>
#include <QWidget>

namespace rightwell {

/// Makes a widget's painter count in the screen's own pixels, so that pixel art is crisp at any
/// display scale. Gives the widget's area in them.
inline QRect useDevicePixels(QPainter& painter, const QWidget& widget) {
    const qreal ratio = widget.devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    return {QPoint(), widget.size() * ratio};
}

} // namespace rightwell
