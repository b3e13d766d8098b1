#include "shell/menu_tabs.h"

#include "platform/shortcuts.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rightwell {

MenuTabs::MenuTabs(std::function<QWidget*(MenuPage)> make) : m_make(std::move(make)) {
    setObjectName("pages");
    addEmptyTab(tr("Today"), 4);
    addEmptyTab(tr("Practice"), 1);
    addEmptyTab(tr("Learn"), 6);
    addEmptyTab(tr("Console"), 5);
    addEmptyTab(tr("History"), 2);
    addEmptyTab(tr("Settings"), 3);
    connect(this, &QTabWidget::currentChanged, this, [this](int index) { page(MenuPage(index)); });
    auto* glossary = new QPushButton(tr("Glossary"));
    glossary->setProperty("role", "quiet");
    glossary->setFocusPolicy(Qt::NoFocus); // Practice has a tile for it
    connect(glossary, &QPushButton::clicked, this, &MenuTabs::glossaryWanted);
    auto* corner = new QWidget;
    (new QHBoxLayout(corner))->addWidget(glossary);
    corner->layout()->setContentsMargins({});
    setCornerWidget(corner);
}

void MenuTabs::addToCorner(MenuPage which, QWidget* widget) {
    static_cast<QHBoxLayout*>(cornerWidget()->layout())->insertWidget(0, widget);
    // The corner keeps its size, so that the page below never moves.
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    const auto follow = [this, which, widget] { widget->setVisible(currentIndex() == int(which)); };
    connect(this, &QTabWidget::currentChanged, this, follow);
    follow();
}

void MenuTabs::addEmptyTab(const QString& title, int key) {
    auto* padded = new QWidget;
    (new QVBoxLayout(padded))->setContentsMargins(0, theme::gap, 0, 0);
    const int index = addTab(padded, title);
    setTabToolTip(index, shortcuts::nameOf(shortcuts::page(key)));
    addCommand(*this, shortcuts::page(key), [this, index] { setCurrentIndex(index); });
}

QWidget& MenuTabs::page(MenuPage which) {
    QWidget* padded = widget(int(which));
    if (!padded->focusProxy()) {
        QWidget* made = m_make(which);
        padded->layout()->addWidget(made);
        padded->setFocusProxy(made);
        if (padded->isVisible())
            made->show(); // the layout would wait for the next event
    }
    return *padded->focusProxy();
}

void MenuTabs::showPage(MenuPage which) {
    page(which);
    setCurrentIndex(int(which));
}

void MenuTabs::showNextPage() {
    setCurrentIndex((currentIndex() + 1) % count());
}

} // namespace rightwell
