#include "screens/glossary/glossary_page.h"

#include "screens/glossary/comparison_table.h"
#include "text/glossary.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabWidget>
#include <QTableWidget>

namespace rightwell {

GlossaryPage::GlossaryPage(const Controls& controls) : m_words(new QTableWidget(0, 2)) {
    QFont bold;
    bold.setBold(true);
    for (const Glossary::Term& term : Glossary::terms()) {
        const int row = m_words->rowCount();
        auto* words = new QTableWidgetItem(QString(term.words).replace(", ", ",\n"));
        words->setData(Qt::UserRole, row);
        words->setFont(bold);
        m_words->insertRow(row);
        m_words->setItem(row, 0, words);
        m_words->setItem(row, 1, new QTableWidgetItem(term.meaning));
    }
    m_words->sortItems(0);
    m_words->setAccessibleName(tr("Glossary"));
    m_words->setObjectName("glossary");
    m_words->setShowGrid(false);
    m_words->setTabKeyNavigation(false);
    m_words->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_words->setSelectionMode(QAbstractItemView::SingleSelection);
    m_words->setSelectionBehavior(QAbstractItemView::SelectRows);
    for (QHeaderView* header : {m_words->horizontalHeader(), m_words->verticalHeader()}) {
        header->hide();
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
    }
    m_words->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_words->selectRow(0);
    setFocusProxy(m_words);

    auto* back = (new KeyButton(controls, tr("Back"), "quiet"))->withKeys(Action::Back, Action::B);
    connect(back, &QPushButton::clicked, this, &GlossaryPage::closed);
    QLabel* rules = theme::richLabel(comparisonTable());
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    rules->setAlignment(Qt::AlignTop);
    auto* pages = new QTabWidget;
    pages->addTab(m_words, tr("Glossary"));
    pages->addTab(rules, tr("The three games"));
    pages->setCornerWidget(back);
    connect(&controls, &Controls::pressedInMenu, this, [this, pages](Action action) {
        if (action == Action::Select && isVisible())
            pages->setCurrentIndex(1 - pages->currentIndex());
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::gap, theme::margin, theme::margin);
    layout->addWidget(pages);
}

void GlossaryPage::showTerm(int term) {
    findChild<QTabWidget*>()->setCurrentIndex(0);
    for (int row = 0; row < m_words->rowCount(); ++row) {
        if (m_words->item(row, 0)->data(Qt::UserRole) == term)
            m_words->setCurrentCell(row, 0);
    }
    m_words->scrollToItem(m_words->currentItem(), QAbstractItemView::PositionAtTop);
}

void GlossaryPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        event->ignore();
}

} // namespace rightwell
