#include "screens/glossary/glossary_page.h"

#include "screens/glossary/comparison_table.h"
#include "text/glossary.h"
#include "widgets/glossary_links.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QTabWidget>

namespace rightwell {

GlossaryPage::GlossaryPage(const Controls& controls)
    : m_words(new QListWidget), m_title(theme::label({}, "title")), m_meaning(explainedLabel()) {
    const QList<Glossary::Term> terms = Glossary::terms();
    for (qsizetype term = 0; term < terms.size(); ++term)
        (new QListWidgetItem(terms[term].words, m_words))->setData(Qt::UserRole, term);
    m_words->sortItems();
    m_words->setAccessibleName(tr("Glossary"));
    m_words->setWrapping(true);
    m_words->setResizeMode(QListView::Adjust);
    connect(m_words, &QListWidget::currentItemChanged, this,
            [this, terms](const QListWidgetItem* item) {
                const Glossary::Term term = terms.value(item->data(Qt::UserRole).toInt());
                m_title->setText(term.words);
                m_meaning->setText(withGlossaryLinks(term.meaning));
            });
    m_words->setCurrentRow(0);
    setFocusProxy(m_words);

    auto* back = (new KeyButton(controls, tr("Back"), "quiet"))->withKeys(Action::Back, Action::B);
    connect(back, &QPushButton::clicked, this, &GlossaryPage::closed);
    QFrame* meaning = theme::card();
    auto* words = new QVBoxLayout(meaning);
    words->addWidget(m_title);
    words->addWidget(m_meaning, 1, Qt::AlignTop);
    QLabel* rules = theme::richLabel(comparisonTable());
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    rules->setAlignment(Qt::AlignTop);
    auto* pages = new QTabWidget;
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(m_words, 3);
    row->addWidget(meaning, 2, Qt::AlignTop);
    pages->addTab(both, tr("Glossary"));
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
    for (int row = 0; row < m_words->count(); ++row) {
        if (m_words->item(row)->data(Qt::UserRole) == term)
            m_words->setCurrentRow(row);
    }
}

void GlossaryPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        event->ignore();
}

} // namespace rightwell
