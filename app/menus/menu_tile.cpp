#include "menus/menu_tile.h"

#include "widgets/sparkline.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace rightwell {

MenuTile::MenuTile(const Settings& settings, QString id, const QString& title,
                   const QString& description, Size size)
    : m_id(std::move(id)), m_picture(new DrillPicture(settings)), m_note(theme::label({}, "hint")) {
    const bool isLarge = size == Size::Large;
    setAccessibleName(title);
    setAccessibleDescription(description);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // A player's name for a drill or a lesson can be any length.
    constexpr int longest = 36;
    auto* words = new QVBoxLayout;
    words->setSpacing(isLarge ? theme::tight : 0);
    words->addWidget(
        theme::label(title.size() > longest ? title.left(longest) + QStringLiteral("…") : title,
                     isLarge ? "large" : "strong"));
    if (isLarge) {
        words->addWidget(m_description = theme::label(description, "hint"));
        words->addStretch(1);
        words->addWidget(m_trend = new Sparkline, 3);
    }
    words->addWidget(m_note);
    auto* layout = new QHBoxLayout(this);
    const int margin = isLarge ? theme::gap : 2 * theme::tight;
    layout->setContentsMargins(margin, margin, 2 * theme::tight, margin);
    layout->setSpacing(margin);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_picture);
    layout->addLayout(words, 1);
    setNote({});
    if (isLarge)
        setTrend({});
    fitToFont();
}

void MenuTile::letGrow() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    fitToFont();
}

void MenuTile::setNote(const QString& note) {
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
}

void MenuTile::setTrend(const Points& trend) {
    m_trend->setPoints(trend);
    m_description->setHidden(!m_trend->isHidden());
}

void MenuTile::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void MenuTile::fitToFont() {
    const int line = fontMetrics().height();
    setMinimumHeight(isLarge() ? line * 8 : line * 3 + 4 * theme::tight + 2);
    setMaximumHeight(sizePolicy().verticalPolicy() == QSizePolicy::Fixed ? minimumHeight()
                                                                         : QWIDGETSIZE_MAX);
    const int inside = height() - 2 * layout()->contentsMargins().top();
    m_picture->setFixedWidth(isLarge() ? (inside - 2) / Well::rows * Well::columns + 2
                             : m_picture->isOfAMatch() ? line * 7 / 2
                                                       : line * 3);
}

void MenuTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintCard(painter, rect(), isChecked(), underMouse());
}

/// A button would move the focus itself, and take Space.
void MenuTile::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

} // namespace rightwell
