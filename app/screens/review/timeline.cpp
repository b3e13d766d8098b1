#include "screens/review/timeline.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace rightwell {

Timeline::Timeline() {
    setAccessibleName(tr("Timeline"));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Timeline::setGame(std::shared_ptr<const Playback> game, Points chance) {
    m_game = std::move(game);
    m_chance = std::move(chance);
    m_picture = {};
    update();
}

void Timeline::setGrades(const std::vector<coach::Grade>& grades) {
    m_mistakes = grades;
    std::erase_if(m_mistakes,
                  [](const coach::Grade& grade) { return grade.mark < coach::Mark::Mistake; });
    m_picture = {};
    update();
}

void Timeline::setFrame(int frame) {
    if (m_game && int(xOf(std::min(m_frame, m_game->lastFrame()))) != int(xOf(frame)))
        update();
    m_frame = frame;
}

double Timeline::length() const {
    return std::max(double(m_game->timeOf(m_game->lastFrame())), 1.0);
}

double Timeline::xOf(int frame) const {
    return (width() - 2) * double(m_game->timeOf(frame)) / length();
}

void Timeline::drawLegend(QPainter& painter) const {
    QList<std::pair<QString, QColor>> keys{{tr("stack height"), theme::line},
                                           {tr("drought"), theme::behind},
                                           {tr("Tetris"), theme::accent}};
    if (!m_chance.empty())
        keys.append({tr("chance of a maxout"), theme::ahead});
    if (!m_mistakes.empty())
        keys.append({tr("mistake"), theme::text});
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    int x = 0;
    painter.setPen(theme::dim);
    for (const auto& key : keys) {
        painter.fillRect(x, height() - line * 3 / 4, line / 2, line / 2, key.second);
        painter.drawText(x + line * 3 / 4, height() - metrics.descent(), key.first);
        x += metrics.horizontalAdvance(key.first) + 2 * line;
    }
}

void Timeline::drawLevels(QPainter& painter, const QRectF& band) const {
    const Figures figures = m_game->at(m_game->lastFrame()).figures;
    painter.setPen(theme::text);
    for (const ClearMark& clear : m_game->clears()) {
        const auto reached = [&clear](const Milestone& milestone) {
            return milestone.lines == clear.lines;
        };
        if (!reached(figures.transition) && !reached(figures.level19) &&
            !reached(figures.level29) && !reached(figures.level39))
            continue;
        const double x = xOf(clear.frame);
        const QString label = tr("level %1").arg(clear.level);
        const int length = painter.fontMetrics().horizontalAdvance(label);
        painter.fillRect(QRectF(x, band.top(), 1, band.height()), theme::dim);
        painter.drawText(QPointF(x + length + 6 < width() ? x + 4 : x - length - 4,
                                 band.top() + painter.fontMetrics().height() * 1.2),
                         label);
    }
}

void Timeline::drawMistakes(QPainter& painter, const QRectF& band) const {
    painter.setPen(theme::background);
    painter.setBrush(theme::text);
    for (const coach::Grade& mistake : m_mistakes) {
        const double size = band.height() / (mistake.mark == coach::Mark::Blunder ? 4.5 : 7);
        const QPointF foot(xOf(m_game->pieces()[mistake.piece].frame), band.bottom());
        painter.drawPolygon(QPolygonF{{foot - QPointF(size * 0.6, 0), foot + QPointF(size * 0.6, 0),
                                       foot - QPointF(0, size)}});
    }
}

void Timeline::drawPicture() {
    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(theme::background);
    QPainter painter(&m_picture);
    QFont small = font();
    small.setPixelSize(fontInfo().pixelSize() * 6 / 7);
    painter.setFont(small);
    const QRectF band(0, 0, width(), height() - painter.fontMetrics().height() - 2);
    painter.fillRect(band, theme::panel);

    const auto& pieces = m_game->pieces();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const double left = xOf(pieces[i].frame);
        const double right = xOf(i + 1 < pieces.size() ? pieces[i + 1].frame : m_game->lastFrame());
        const double tall = std::max(band.height() * pieces[i].height / Well::rows, 1.0);
        painter.fillRect(QRectF(left, band.bottom() - tall, std::max(right - left, 1.0), tall),
                         pieces[i].drought >= droughtLength ? theme::behind : theme::line);
    }
    for (const ClearMark& clear : m_game->clears()) {
        if (clear.rows == 4)
            painter.fillRect(QRectF(xOf(clear.frame) - 1, 0, 3, band.height() / 8), theme::accent);
    }
    drawLevels(painter, band);
    drawLegend(painter);

    QPolygonF chance;
    for (const Point& point : m_chance)
        chance << QPointF((width() - 2) * point.x / length(),
                          band.bottom() - 1 - point.y * (band.height() - 2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ahead, 1.5));
    painter.drawPolyline(chance);
    drawMistakes(painter, band);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (!m_game)
        return;
    if (m_picture.size() != size() * devicePixelRatioF())
        drawPicture();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.fillRect(int(xOf(std::min(m_frame, m_game->lastFrame()))), 0, 2,
                     height() - fontMetrics().height(), theme::text);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (m_game)
        emit scrubbed(std::clamp(event->position().x() / (width() - 2), 0.0, 1.0) * length());
}

} // namespace rightwell
