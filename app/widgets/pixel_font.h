#pragma once

#include <QPainter>

/// The font of the game's figures: digits, capitals and a few signs, from resources/figures.txt.
namespace rightwell::pixel_font {

inline constexpr int height = 7;

/// In font pixels, which `draw` makes `scale` painter pixels wide.
int width(const QString& text);

/// Text with other characters, such as a translated word, is drawn in the painter's own font.
void draw(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text,
          int scale, const QColor& colour);

} // namespace rightwell::pixel_font
