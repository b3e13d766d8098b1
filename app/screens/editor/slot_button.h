#pragma once

#include "view.h"

#include <QAbstractButton>

namespace rightwell {

/// One of the editor's save slots, as a picture of its board.
class SlotButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit SlotButton(const QString& number);
    void setWell(const Well& well);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    View m_view;
};

} // namespace rightwell
