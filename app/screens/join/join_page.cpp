#include "screens/join/join_page.h"

#include "drill_options/rival_options.h"
#include "platform/steady_time.h"
#include "text/words.h"
#include "widgets/page_buttons.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rightwell {

JoinPage::JoinPage(Settings& settings, RivalOptions& rivalOptions, const Controls& controls)
    : m_settings(settings), m_search(theme::label({}, "hint")), m_hosts(new QListWidget),
      m_address(new QLineEdit(settings.joinAddress)), m_code(new QLineEdit),
      m_problem(theme::label()) {
    m_hosts->setAccessibleName(tr("Hosts"));
    m_address->setAccessibleName(tr("Address"));
    m_address->setPlaceholderText(net::Address{"192.168.1.20"}.text());
    m_code->setAccessibleName(tr("Code"));
    m_code->setMaxLength(net::longestCode);
    m_problem->setStyleSheet("color: " + theme::behind.name());
    auto* rows = new OptionRows;
    rows->setFields(rivalOptions.ofLink());
    rows->fitToRows();
    auto* buttons = new PageButtons(controls, tr("Join"));

    auto* form = new QFormLayout;
    form->addRow(tr("Address"), m_address);
    form->addRow(tr("Code"), m_code);
    QFrame* card = theme::card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(QMargins() + theme::margin);
    column->setSpacing(theme::gap);
    column->addWidget(theme::label(tr("Join a friend"), "title"));
    column->addWidget(theme::label(tr("The host's screen shows the address and the code.")));
    column->addWidget(m_search);
    column->addWidget(m_hosts);
    column->addLayout(form);
    column->addWidget(rows);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    auto* layout = new QGridLayout(this);
    layout->addWidget(card, 1, 1);
    for (const int side : {0, 2}) {
        layout->setRowStretch(side, 1);
        layout->setColumnStretch(side, 1);
    }
    layout->setColumnStretch(1, 4);
    setFocusProxy(m_address);

    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, &JoinPage::listHosts);
    connect(m_hosts, &QListWidget::itemClicked, this, &JoinPage::takeChosenHost);
    connect(&buttons->accent(), &QPushButton::clicked, this, &JoinPage::join);
    connect(&buttons->back(), &QPushButton::clicked, this, &JoinPage::closed);
    connect(&rivalOptions, &RivalOptions::changed, rows, &OptionRows::refresh);
}

void JoinPage::listHosts() {
    if (!m_finder)
        return;
    const QList<net::HostFinder::Found>& found = m_finder->poll(steadyTime());
    while (m_hosts->count() > found.size())
        delete m_hosts->takeItem(m_hosts->count() - 1);
    for (int row = 0; row < found.size(); ++row) {
        const net::Announcement& host = found[row].host;
        QStringList parts{host.name.isEmpty() ? tr("No name") : host.name, Words::of(host.rules),
                          found[row].address.text()};
        if (host.version != net::thisVersion)
            parts << tr("another version: %1").arg(host.version);
        QListWidgetItem* item =
            row < m_hosts->count() ? m_hosts->item(row) : new QListWidgetItem(m_hosts);
        item->setText(parts.join(QStringLiteral("  ·  ")));
        item->setData(Qt::UserRole, found[row].address.text());
    }
    if (m_hosts->currentRow() < 0)
        m_hosts->setCurrentRow(0);
    const bool isFirst = m_hosts->isHidden() && !found.isEmpty();
    m_hosts->setHidden(found.isEmpty());
    if (isFirst && m_address->hasFocus() && !m_address->isModified())
        m_hosts->setFocus();
    m_search->setText(
        !m_finder->isListening() ? tr("Rightwell cannot look for hosts here. Type the address.")
        : found.isEmpty() ? tr("Looking for hosts on your network… You can also type an address.")
                          : tr("Choose a host on your network, or type an address."));
}

void JoinPage::takeChosenHost() {
    if (const QListWidgetItem* item = m_hosts->currentItem())
        m_address->setText(item->data(Qt::UserRole).toString());
    (m_hosts->currentItem() ? m_code : m_address)->setFocus();
}

void JoinPage::join() {
    if (const QListWidgetItem* item = m_hosts->currentItem(); item && m_address->text().isEmpty())
        m_address->setText(item->data(Qt::UserRole).toString());
    const std::optional<net::Address> address = net::Address::from(m_address->text());
    const std::optional<QString> code = net::codeFrom(m_code->text());
    if (!address || address->port == 0) {
        m_problem->setText(tr("An address looks like %1.").arg(m_address->placeholderText()));
        m_address->setFocus();
    } else if (!code) {
        m_problem->setText(m_code->hasFocus() ? tr("Type the code that the host's screen shows.")
                                              : QString());
        m_code->setFocus();
    } else {
        m_problem->clear();
        m_settings.joinAddress = address->text();
        emit joinWanted(*address, *code);
    }
}

void JoinPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape)
        emit closed();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusNextPrevChild(key == Qt::Key_Down);
    else if (confirms && m_hosts->hasFocus())
        takeChosenHost();
    else if (confirms)
        join();
    else
        event->ignore();
}

void JoinPage::showEvent(QShowEvent* /*event*/) {
    m_finder.emplace(QHostAddress(
        net::Address::toListenOn(m_settings.hostAddress).value_or(net::Address{}).host));
    m_poll.start();
    listHosts();
}

void JoinPage::hideEvent(QHideEvent* /*event*/) {
    m_poll.stop();
    m_finder.reset();
}

} // namespace rightwell
