#pragma once

#include "modes/play_display.h"

#include <QWidget>

namespace rightwell {

/// The qualifier's screens before and after a game: our own, in the cartridge's order.
class ConsoleScreen : public QWidget {
    Q_OBJECT

public:
    ConsoleScreen() { setAttribute(Qt::WA_OpaquePaintEvent); }
    void setPicture(ConsolePicture picture, const QString& prompt);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRocket(QPainter& painter, const QRect& area, int unit) const;
    void paintLevels(QPainter& painter, const QRect& box, int unit) const;
    void paintScores(QPainter& painter, const QRect& box, int unit) const;

    ConsolePicture m_picture;
    QString m_prompt;
};

} // namespace rightwell
