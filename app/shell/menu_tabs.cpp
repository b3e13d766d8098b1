#include "shell/menu_tabs.h"

#include "platform/shortcuts.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace rightwell {

MenuTabs::MenuTabs(QWidget* today, QWidget* practice, QWidget* history, QWidget* settings) {
    setObjectName("pages");
    addPage(today, tr("Today"), shortcuts::page(4));
    addPage(practice, tr("Practice"), shortcuts::page(1));
    addPage(history, tr("History"), shortcuts::page(2));
    addPage(settings, tr("Settings"), shortcuts::page(3));
    QLabel* keys = theme::label(tr("%1-%2: pages  ·  %3: full screen")
                                    .arg(shortcuts::nameOf(shortcuts::page(1)),
                                         shortcuts::nameOf(shortcuts::page(4)),
                                         shortcuts::nameOf(shortcuts::fullScreen())),
                                "hint");
    keys->setWordWrap(false);
    setCornerWidget(keys);
}

void MenuTabs::addPage(QWidget* page, const QString& title, const QKeySequence& key) {
    auto* padded = new QWidget;
    (new QVBoxLayout(padded))->addWidget(page);
    padded->layout()->setContentsMargins(0, 14, 0, 0);
    padded->setFocusProxy(page);
    const int index = addTab(padded, title);
    setTabToolTip(index, shortcuts::nameOf(key));
    addCommand(*this, key, [this, index] { setCurrentIndex(index); });
}

void MenuTabs::showPage(const QWidget* page) {
    setCurrentWidget(page->parentWidget());
}

void MenuTabs::showNextPage() {
    setCurrentIndex((currentIndex() + 1) % count());
}

} // namespace rightwell
