#pragma once

#include "logbook/rival_records.h"

#include <QFrame>

class QLabel;

namespace rightwell {

/// The player's record at one drill: a sentence or two, and a bar for each recent attempt.
class RecordView : public QFrame {
    Q_OBJECT

public:
    RecordView();
    void setAttempts(const Games& attempts);
    void setRecord(const RivalRecord& record);

private:
    static QString trendOf(const Games& attempts);

    class Bars;
    QLabel* m_text;
    Bars* m_bars;
};

} // namespace rightwell
