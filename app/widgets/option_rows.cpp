#include "widgets/option_rows.h"

#include "text/words.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace rightwell {

class OptionRows::Row : public QWidget {
public:
    Row(Field field, OptionRows& rows) : m_field(std::move(field)), m_rows(rows) {
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName(m_field.label);
        setToolTip("<p>" + m_field.help.toHtmlEscaped() + "</p>");
        // Tells the keyboard that letters are text here, not the pad's buttons.
        setAttribute(Qt::WA_InputMethodEnabled, m_field.takesLetters);
        setInputMethodHints(Qt::ImhLatinOnly);
    }

    void refresh() {
        setVisible(!m_field.visible || m_field.visible());
        setAccessibleDescription(m_field.text());
        update();
    }
    QSize sizeHint() const override {
        return (isChip() ? QSize(12, 10) : QSize(60, 8)) * fontMetrics().height() / 4;
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    const QString& help() const { return m_field.help; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hasFocus() ? theme::selection : isChip() ? theme::raised : theme::panel);
        painter.drawRoundedRect(rect(), 6, 6);
        if (m_refused) {
            painter.setPen(QPen(theme::behind, 2));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
            painter.setPen(Qt::NoPen);
        }
        if (m_field.step) {
            painter.setBrush(hasFocus() ? theme::accent : theme::dim);
            const qreal size = fontMetrics().height() / 3.8;
            for (const int side : {-1, 1}) {
                const QPointF middle = QRectF(arrow(side)).center();
                painter.drawPolygon(QPolygonF({middle + QPointF(side * size, 0),
                                               middle + QPointF(-side * size / 2, size),
                                               middle + QPointF(-side * size / 2, -size)}));
            }
        }
        const auto write = [&](QFont type, const QRect& box, int alignment, const QString& text,
                               const QColor& colour) {
            // A long text gets a little smaller before it is cut.
            const int size = QFontInfo(type).pixelSize();
            const int wanted = std::max(QFontMetrics(type).horizontalAdvance(text), 1);
            if (wanted > box.width())
                type.setPixelSize(std::max(size * box.width() * 96 / 100 / wanted, size * 3 / 4));
            painter.setFont(type);
            painter.setPen(colour);
            painter.drawText(box, alignment | Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        };
        const int line = fontMetrics().height();
        const QColor ink = hasFocus() ? theme::text : theme::dim;
        if (isChip())
            write(theme::fontOf(theme::Type::Caps, font()), {4, 3, width() - 8, line},
                  Qt::AlignHCenter, m_field.label, ink);
        else
            write(font(), {line * 2 / 3, 0, arrow(-1).left() - line * 2 / 3, height()},
                  Qt::AlignLeft, m_field.label, ink);
        const QRect value = m_field.step ? QRect(arrow(-1).topRight(), arrow(1).bottomLeft())
                                         : arrow(-1) | arrow(1);
        if (m_field.activate && !m_field.step && !isChip()) { // it is a button
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::raised);
            painter.drawRoundedRect(value.adjusted(0, theme::tight, -theme::tight, -theme::tight),
                                    4, 4);
        }
        write(font(), value, Qt::AlignHCenter, m_field.text(),
              hasFocus() ? theme::accent : theme::text);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
        if ((key == Qt::Key_Left || key == Qt::Key_Right) && m_field.step)
            step(key == Qt::Key_Left ? -1 : 1);
        else if (confirms && m_field.activate && !event->isAutoRepeat())
            m_field.activate();
        else if (event->matches(QKeySequence::Paste))
            event->setAccepted(paste(QApplication::clipboard()->text()));
        else if (key == Qt::Key_Backspace)
            type(m_typed.left(m_typed.size() - 1));
        else if (event->text().isEmpty() || !event->text()[0].isLetterOrNumber() ||
                 !typeOn(event->text()))
            event->ignore();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const int x = event->position().toPoint().x();
        const int slack = isChip() ? width() / 5 : 0; // its arrows are small
        if (m_field.step && x >= arrow(-1).left() && x <= arrow(-1).right() + slack)
            step(-1);
        else if (m_field.step && x >= arrow(1).left() - slack)
            step(1);
        else if (m_field.activate)
            m_field.activate();
    }

    void focusInEvent(QFocusEvent* event) override {
        m_typed.clear();
        m_rows.ensureWidgetVisible(this, 0, height());
        emit m_rows.helpChanged(m_field.help);
        QWidget::focusInEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override {
        m_refused = false;
        QWidget::focusOutEvent(event);
    }

private:
    bool isChip() const { return m_rows.m_chipsInALine > 0; }

    QRect arrow(int side) const {
        if (const int line = fontMetrics().height(); isChip())
            return {side < 0 ? 0 : width() - line, line, line, height() - line};
        const int size = height() * 3 / 4;
        return {side < 0 ? width() * 42 / 100 : width() - size, 0, size, height()};
    }

    void step(int direction) {
        m_typed.clear();
        m_field.step(direction);
        changed();
    }

    bool type(const QString& typed) {
        if (!m_field.type || !m_field.type(typed))
            return false;
        m_typed = typed;
        changed();
        return true;
    }

    /// Adds a character to what has been typed, or else begins again with it.
    bool typeOn(const QString& character) {
        const QString longer = m_typed + character;
        if (type(longer))
            return true;
        if (type(character)) {
            refuse(OptionRows::tr("\"%1\" does not fit, so you have begun again with \"%2\". %3")
                       .arg(longer.right(20), character, m_field.accepts));
            return true;
        }
        // Where a row takes no letters, they are the pad's buttons.
        if (m_field.type && (m_field.takesLetters || character[0].isDigit()))
            refuse(
                OptionRows::tr("\"%1\" cannot be typed here. %2").arg(character, m_field.accepts));
        else if (m_field.step && character[0].isDigit())
            refuse(OptionRows::tr("Nothing can be typed here. Left and Right change it."));
        return false;
    }

    /// False if the row takes no paste, so that its page can take it instead.
    bool paste(const QString& text) {
        if (!m_field.paste) {
            emit m_rows.helpChanged(OptionRows::tr("Nothing can be pasted here."));
            return false;
        }
        try {
            m_field.paste(text);
            m_typed.clear();
            changed();
        } catch (const BadInput& error) {
            refuse(
                OptionRows::tr("That was not pasted: %1.").arg(Words::withLabels(error.cause())));
        }
        return true;
    }

    void refuse(const QString& why) {
        m_refused = true;
        update();
        emit m_rows.helpChanged(why);
    }

    void changed() {
        if (std::exchange(m_refused, false))
            emit m_rows.helpChanged(m_field.help);
        m_rows.refresh();
        emit m_rows.edited();
    }

    Field m_field;
    OptionRows& m_rows;
    QString m_typed;
    bool m_refused = false; ///< The help line says why.
};

OptionRows::OptionRows(int chipsInALine)
    : m_chipsInALine(chipsInALine), m_layout(new QGridLayout(new QWidget)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(theme::tight);
    m_layout->setAlignment(Qt::AlignTop);
    setWidget(m_layout->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void OptionRows::setFields(const QList<Field>& fields) {
    setFocusProxy(nullptr);
    for (Row* row : std::exchange(m_rows, {})) {
        row->hide();
        row->deleteLater(); // one of them may be the caller
    }
    QWidget* previous = this;
    for (const Field& field : fields) {
        m_rows.append(new Row(field, *this));
        m_rows.last()->setParent(widget());
        setTabOrder(std::exchange(previous, m_rows.last()), m_rows.last());
    }
    refresh();
}

void OptionRows::refresh() {
    const int columns = std::max(m_chipsInALine, 1);
    for (int column = 0; column < columns; ++column)
        m_layout->setColumnStretch(column, 1);
    int place = 0;
    for (Row* row : m_rows) {
        row->refresh();
        if (row->isHidden())
            continue;
        m_layout->removeWidget(row);
        m_layout->addWidget(row, place / columns, place % columns);
        ++place;
    }
    updateGeometry();
}

void OptionRows::fitToRows() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize OptionRows::sizeHint() const {
    return sizePolicy().verticalPolicy() == QSizePolicy::Fixed ? widget()->sizeHint()
                                                               : QScrollArea::sizeHint();
}

QSize OptionRows::minimumSizeHint() const {
    return QScrollArea::minimumSizeHint().boundedTo(sizeHint());
}

void OptionRows::enter() {
    moveFocus(1);
}

void OptionRows::enterFromBelow() {
    while (moveFocus(1)) {
    }
}

void OptionRows::choose(int field) {
    Row* row = m_rows.value(field);
    if (!row)
        return;
    setFocusProxy(row);
    if (isVisible())
        row->setFocus();
    emit helpChanged(row->help());
}

bool OptionRows::moveFocus(int step) {
    const qsizetype focused = m_rows.indexOf(window()->focusWidget());
    for (qsizetype i = focused + step; i >= 0 && i < m_rows.size(); i += step) {
        if (!m_rows[i]->isHidden()) {
            m_rows[i]->setFocus();
            return true;
        }
    }
    return false;
}

void OptionRows::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    event->setAccepted(step != 0 && moveFocus(step));
}

} // namespace rightwell
