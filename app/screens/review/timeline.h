#pragma once

#include "logbook/trends.h"
#include "playback/playback.h"
#include "review/grades.h"

#include <QPixmap>
#include <QWidget>

namespace rightwell {

/// A game from end to end: the stack's height, marked with Tetrises, droughts and changes of speed.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    /// `chance` is the chance of a maxout over the game's milliseconds; it may be empty.
    void setGame(std::shared_ptr<const Playback> game, Points chance);
    /// Marks the pieces that were mistakes or worse.
    void setGrades(const std::vector<coach::Grade>& grades);
    void setFrame(int frame);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 9 / 2}; }

signals:
    void scrubbed(double milliseconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double length() const;
    double xOf(int frame) const;
    void drawPicture();
    void drawLegend(QPainter& painter) const;
    void drawMistakes(QPainter& painter, const QRectF& band) const;
    void drawLevels(QPainter& painter, const QRectF& band) const;

    std::shared_ptr<const Playback> m_game;
    Points m_chance;
    std::vector<coach::Grade> m_mistakes;
    QPixmap m_picture;
    int m_frame = 0;
};

} // namespace rightwell
