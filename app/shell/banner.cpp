#include "shell/banner.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rightwell {

Banner::Banner() : m_text(theme::label()), m_rescue(new QPushButton(tr("Rescue…"))) {
    auto* dismissButton = new QPushButton(tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_text, 1);
    for (QPushButton* button : {m_rescue, dismissButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    connect(m_rescue, &QPushButton::clicked, this, &Banner::rescueWanted);
    connect(dismissButton, &QPushButton::clicked, this, &Banner::dismiss);
    setProperty("role", "banner");
    m_rescue->hide();
    hide();
}

void Banner::say(const QString& message) {
    m_message = message;
    refresh();
}

void Banner::addNotice(const QString& notice) {
    constexpr int mostShown = 4;
    m_notices.removeAll(notice);
    m_notices = m_notices.last(std::min<qsizetype>(m_notices.size(), mostShown - 1)) << notice;
    refresh();
}

void Banner::setTrouble(Store store, const QString& message) {
    m_troubles[store] = message;
    if (message != m_dismissed.value(store))
        m_dismissed.remove(store);
    refresh();
}

void Banner::offerRescue(bool offered) {
    m_rescue->setVisible(offered);
}

void Banner::dismiss() {
    m_message.clear();
    m_notices.clear();
    m_dismissed = m_troubles;
    refresh();
}

void Banner::clear() {
    m_troubles.clear();
    dismiss();
}

void Banner::setHeldBack(bool heldBack) {
    m_heldBack = heldBack;
    refresh();
}

void Banner::refresh() {
    QStringList lines = m_notices + QStringList{m_message};
    for (auto trouble = m_troubles.cbegin(); trouble != m_troubles.cend(); ++trouble) {
        if (trouble.value() != m_dismissed.value(trouble.key()))
            lines << trouble.value();
    }
    lines.removeAll(QString());
    m_text->setText(lines.join('\n'));
    if (!m_heldBack || lines.isEmpty())
        setVisible(!lines.isEmpty());
}

} // namespace rightwell
