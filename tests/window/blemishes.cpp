#include "window/blemishes.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyleOptionComboBox>

namespace rightwell::testing {
namespace {

QString spokenName(QWidget* widget) {
    const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(widget);
    return access ? access->text(QAccessible::Name) : QString();
}

QStringList cutOffIn(QWidget* widget) {
    QStringList texts;
    const auto check = [&texts](const QString& text, int needed, int room) {
        if (needed > room && !text.isEmpty())
            texts << QString("%1 (%2 of %3 pixels)").arg(text.left(60)).arg(room).arg(needed);
    };
    const auto widthOf = [widget](const QString& text) {
        return widget->fontMetrics().horizontalAdvance(text);
    };
    if (const auto* label = qobject_cast<QLabel*>(widget)) {
        // A copy, since a fixed size would hide what the text needs.
        QLabel copy(label->text());
        copy.setFont(label->font());
        copy.setTextFormat(label->textFormat());
        copy.setWordWrap(label->wordWrap());
        const QSize room = label->contentsRect().size() - QSize(2, 2) * label->margin();
        // A word that is wider than its label is not wrapped. Japanese wraps between any letters.
        static const QRegularExpression word(R"(\p{Latin}+)");
        if (label->textFormat() == Qt::PlainText) {
            for (const QRegularExpressionMatch& match : word.globalMatch(label->text()))
                check(match.captured(), widthOf(match.captured()), room.width());
        }
        if (label->wordWrap())
            check(label->text(), copy.heightForWidth(room.width()), room.height() + 2);
        else
            check(label->text(), copy.sizeHint().width(), room.width());
    } else if (const auto* button = qobject_cast<QAbstractButton*>(widget)) {
        check(button->text(), button->sizeHint().width(), button->width());
    } else if (const auto* box = qobject_cast<QComboBox*>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        check(box->currentText(), widthOf(box->currentText()),
              box->style()
                  ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box)
                  .width());
    } else if (const auto* list = qobject_cast<QListWidget*>(widget)) {
        for (int row = 0; row < list->count() && !list->wordWrap(); ++row)
            check(list->item(row)->text(),
                  list->sizeHintForIndex(list->model()->index(row, 0)).width(),
                  list->viewport()->width());
    } else if (const auto* header = qobject_cast<QHeaderView*>(widget)) {
        for (int section = 0; section < header->count(); ++section) {
            const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
            check(title, widthOf(title + ' '), header->sectionSize(section));
        }
    }
    return texts;
}

bool takesTab(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
           (widget->focusPolicy() & Qt::TabFocus) != 0;
}

/// For one that scrolls, the place of the area in which it does.
QRect placeOf(const QWidget* widget) {
    for (const QWidget* outer = widget; outer; outer = outer->parentWidget()) {
        if (qobject_cast<const QScrollArea*>(outer))
            widget = outer;
    }
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

QStringList tabFaults(QWidget& window) {
    QStringList faults;
    QWidget* last = nullptr;
    for (QWidget* next = window.nextInFocusChain(); next != &window;
         next = next->nextInFocusChain()) {
        if (!takesTab(next))
            continue;
        const QRect here = placeOf(next);
        const QRect before = last ? placeOf(last) : QRect();
        if (last && !before.contains(here) && here.left() < before.right() &&
            here.top() < before.bottom())
            faults << "Tab goes back from " + spokenName(last) + " to " + spokenName(next);
        if (spokenName(next).isEmpty())
            faults << QString("no name for a ") + next->metaObject()->className();
        last = next;
    }
    return faults;
}

} // namespace

QStringList blemishesOf(QWidget& window) {
    QStringList found = tabFaults(window);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        for (const QString& text : widget->isVisible() ? cutOffIn(widget) : QStringList())
            found << "cut off: " + text;
    }
    return found;
}

} // namespace rightwell::testing
