#pragma once

#include "shell/services.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class SessionsView;

/// The stored games, grouped into sessions.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(Services& services);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Services& m_services;
    QLabel* m_empty;
    SessionsView* m_sessions;
};

} // namespace rightwell
