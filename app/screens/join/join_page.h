#pragma once

#include "link/discovery.h"
#include "settings/settings.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace rightwell {

class Controls;
class RivalOptions;

/// Asks for a host's address and code. It looks for hosts only while it is on the screen.
class JoinPage : public QWidget {
    Q_OBJECT

public:
    JoinPage(Settings& settings, RivalOptions& rivalOptions, const Controls& controls);

signals:
    void joinWanted(const rightwell::net::Address& address, const QString& code);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listHosts();
    void takeChosenHost();
    void join();

    Settings& m_settings;
    std::optional<net::HostFinder> m_finder;
    QTimer m_poll;
    QLabel* m_search;
    QListWidget* m_hosts;
    QLineEdit* m_address;
    QLineEdit* m_code;
    QLabel* m_problem;
};

} // namespace rightwell
