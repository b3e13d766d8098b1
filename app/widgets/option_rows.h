#pragma once

#include <QScrollArea>

#include <functional>

class QGridLayout;

namespace rightwell {

/// One line of a menu that a d-pad can work: "Level  ◂ 18 ▸".
struct Field {
    QString label;
    QString help;
    std::function<QString()> text;
    /// Left is -1 and Right is 1. A field without this is worked by `activate`.
    std::function<void(int)> step = {};
    /// Takes all that has been typed since the row was last stepped or entered.
    /// Says whether that can begin a value.
    std::function<bool(const QString&)> type = {};
    std::function<bool()> visible = {};
    std::function<void()> activate = {};
    bool takesLetters = false;
    /// Takes a whole value, as other programs write it. Throws BadInput, and then changes nothing.
    std::function<void(const QString&)> paste = {};
    /// A sentence on what can be typed, for when something else is.
    QString accepts = {};
};

/// A field that does something when chosen, and says what: "Copy the board   copy".
inline Field commandField(const QString& label, const QString& help, const QString& verb,
                          std::function<void()> run) {
    Field field{label, help, [verb] { return verb; }};
    field.activate = std::move(run);
    return field;
}

/// A scrolling column of fields. Up and Down choose one.
class OptionRows : public QScrollArea {
    Q_OBJECT

public:
    /// Each field is a row, or with `chipsInALine` a chip, which has its label above its value.
    explicit OptionRows(int chipsInALine = 0);

    void setFields(const QList<Field>& fields);
    /// Redraws the values, and hides the fields that no longer apply.
    void refresh();
    /// Makes it as tall as its rows, for a few that stand among other widgets.
    void fitToRows();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// `moveFocus` goes to the next field up (-1) or down (1), and says whether there is one.
    /// `enter` goes down, and so from outside to the first field.
    void enter();
    void enterFromBelow();
    bool moveFocus(int step);
    /// Makes this field the one that has the focus, now or when the rows next get it.
    void choose(int field);

signals:
    void edited();
    /// The focus came to a field, or the field says why it refused a value.
    void helpChanged(const QString& help);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Row;
    QList<Row*> m_rows;
    int m_chipsInALine;
    QGridLayout* m_layout;
};

} // namespace rightwell
