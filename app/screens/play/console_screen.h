#pragma once

#include "modes/qualifier_run.h"

#include <QWidget>

namespace rightwell {

/// The qualifier's screens before and after a game: our own, in the cartridge's order.
class ConsoleScreen : public QWidget {
    Q_OBJECT

public:
    struct Picture {
        Console::Stage stage = Console::Stage::Legal;
        int frames = 0; ///< Only where something moves.
        int level = 0;
        Figures lastGame;
        QString prompt;
        bool timeUp = false;
        bool operator==(const Picture&) const = default;
    };

    ConsoleScreen() { setAttribute(Qt::WA_OpaquePaintEvent); }
    void setPicture(const Picture& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRocket(QPainter& painter, const QRect& area, int unit) const;

    Picture m_picture;
};

} // namespace rightwell
