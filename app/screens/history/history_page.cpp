#include "screens/history/history_page.h"

#include "screens/history/filter_bar.h"
#include "screens/history/notes_dialog.h"
#include "screens/history/overview.h"
#include "screens/history/records_view.h"
#include "screens/history/sessions_view.h"
#include "screens/history/transfer_dialogs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>

namespace rightwell {

HistoryPage::HistoryPage(Services& services)
    : m_services(services),
      m_transfers(new TransferDialogs(services.history, services.settings, this)),
      m_filter(new FilterBar), m_tabs(new QTabWidget), m_overview(new Overview),
      m_sessions(new SessionsView), m_games(new GamesTable), m_records(new RecordsView),
      m_gameButtons(new QWidget), m_undo(new QPushButton),
      m_noMatch(theme::label(tr("No game passes this filter."))), m_emptyText(theme::richLabel()),
      m_empty(makeEmptyView()), m_full(makeFullView()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    layout->addWidget(m_full);
    m_full->hide();
    setFocusProxy(m_empty);

    connect(&services.history, &History::changed, this, &HistoryPage::contentsChanged);
    connect(&services.history, &History::trouble, this,
            [this] { m_emptyText->setText(whyEmpty()); });
    connect(m_filter, &FilterBar::changed, this, &HistoryPage::refresh);
    connect(m_filter, &FilterBar::left, this, [this] { m_tabs->currentWidget()->setFocus(); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        refresh();
        m_tabs->currentWidget()->setFocus();
    });
    connect(m_overview, &Overview::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_games, &GamesTable::gameOpened, this, &HistoryPage::gameOpened);
    connect(&m_sessions->gamesTable(), &GamesTable::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_records, &RecordsView::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_records, &RecordsView::drillChosen, this, [this](const LoggedGame& example) {
        m_filter->chooseDrillOf(example);
        m_tabs->setCurrentWidget(m_overview);
    });
    m_overview->installEventFilter(this);
    for (Table* table : findChildren<Table*>())
        table->installEventFilter(this);
}

QWidget* HistoryPage::makeEmptyView() {
    auto* import = new QPushButton(tr("Import games…"));
    auto* restore = new QPushButton(tr("Restore a backup…"));
    import->setProperty("role", "primary");
    connect(import, &QPushButton::clicked, m_transfers, &TransferDialogs::askToImportFiles);
    connect(restore, &QPushButton::clicked, m_transfers, &TransferDialogs::askToRestore);
    m_emptyText->setAlignment(Qt::AlignCenter);
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addWidget(m_emptyText);
    for (QPushButton* button : {import, restore}) {
        button->setAutoDefault(true);
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    layout->addStretch();
    view->setFocusProxy(import);
    return view;
}

QWidget* HistoryPage::makeFileButton() {
    auto* button = new QPushButton(tr("Import and export…"));
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the arrows with the tab
    auto* menu = new QMenu(button);
    menu->addAction(tr("Import files…"), m_transfers, &TransferDialogs::askToImportFiles);
    menu->addAction(tr("Import a folder…"), m_transfers, &TransferDialogs::askToImportFolder);
    menu->addSeparator();
    menu->addAction(tr("Export CSV…"), this,
                    [this] { m_transfers->askToExport(TableFormat::Csv); });
    menu->addAction(tr("Export JSON…"), this,
                    [this] { m_transfers->askToExport(TableFormat::Json); });
    menu->addSeparator();
    menu->addAction(tr("Back up…"), m_transfers, &TransferDialogs::askToBackUp);
    menu->addAction(tr("Restore a backup…"), m_transfers, &TransferDialogs::askToRestore);
    button->setMenu(menu);
    return button;
}

QWidget* HistoryPage::makeFullView() {
    m_tabs->addTab(m_overview, tr("Overview"));
    m_tabs->addTab(m_sessions, tr("Sessions"));
    m_tabs->addTab(m_games, tr("Games"));
    m_tabs->addTab(m_records, tr("Records"));

    auto* buttons = new QHBoxLayout(m_gameButtons);
    buttons->setContentsMargins({});
    const auto add = [&](QPushButton* button, QKeySequence::StandardKey key, auto action) {
        button->setShortcut(key);
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    add(new QPushButton(tr("Review")), QKeySequence::Open, [this] {
        if (const Games games = shownTable()->selectedGames(); !games.empty())
            emit gameOpened(games.front()->id);
    });
    add(new QPushButton(tr("Tags and note…")), QKeySequence::New, &HistoryPage::editSelected);
    add(new QPushButton(tr("Delete")), QKeySequence::Delete, &HistoryPage::askToDeleteSelected);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_gameButtons);
    bottom->addWidget(m_undo);
    bottom->addStretch();
    QLabel* keys = theme::label(tr("←→ tabs  ·  ↑ filters"), "hint");
    keys->setWordWrap(false);
    bottom->addWidget(keys);
    bottom->addWidget(makeFileButton());
    m_undo->setFocusPolicy(Qt::TabFocus);
    connect(m_undo, &QPushButton::clicked, this, &HistoryPage::undoDelete);

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(m_filter);
    layout->addWidget(m_noMatch);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(bottom);
    return view;
}

void HistoryPage::showEvent(QShowEvent* /*event*/) {
    m_services.history.refresh();
    if (m_stale)
        contentsChanged();
}

void HistoryPage::contentsChanged() {
    // A hidden page does no work while a game is on.
    const bool wasStale = std::exchange(m_stale, !isVisible());
    if (m_stale && wasStale)
        return;
    if (!m_stale)
        m_filter->offer(m_services.history.logbook());
    refresh();
}

void HistoryPage::refresh() {
    const Contents& contents = m_services.history.contents();
    const Selection shown = m_stale ? Selection() : Selection(contents.logbook, m_filter->filter());
    // The hidden tabs are emptied, so that none keeps pointers into contents that have changed.
    const Selection none;
    const auto selectionFor = [&](const QWidget* tab) -> const Selection& {
        return m_tabs->currentWidget() == tab ? shown : none;
    };
    m_overview->setSelection(selectionFor(m_overview), contents.qualifiers);
    m_sessions->setSelection(selectionFor(m_sessions));
    m_games->setGames(selectionFor(m_games).games);
    m_records->setSelection(selectionFor(m_records), contents.qualifiers);
    if (m_stale)
        return;

    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool empty = contents.logbook.games().empty() && m_deleted.empty();
    const bool swapped = empty == m_empty->isHidden();
    m_emptyText->setText(whyEmpty());
    m_noMatch->setVisible(shown.games.empty() && !contents.logbook.games().empty());
    m_empty->setVisible(empty);
    m_full->setVisible(!empty);
    setFocusProxy(empty ? m_empty : m_tabs->currentWidget());
    if (swapped && hadFocus)
        setFocus();
    m_gameButtons->setVisible(shownTable() != nullptr);
    m_undo->setVisible(!m_deleted.empty());
    m_undo->setText(tr("Undo: %n game(s) deleted", nullptr,
                       m_deleted.empty() ? 0 : int(m_deleted.back().size())));
    m_undo->setShortcut(QKeySequence::Undo); // setText has just cleared it
}

QString HistoryPage::whyEmpty() const {
    if (m_services.history.state() != HistoryState::Usable)
        return theme::heading(tr("The history cannot be used just now")) +
               tr("You can still play. Your games are kept aside, and added later.");
    if (!m_services.history.loaded())
        return tr("Reading the history…");
    return theme::heading(tr("No games yet")) + tr("Every game and drill attempt will appear here, "
                                                   "with charts, sessions and records.<br>"
                                                   "You can also import replays and NestrisChamps "
                                                   "recordings, or drop them on this window.");
}

GamesTable* HistoryPage::shownTable() const {
    if (m_tabs->currentWidget() == m_sessions)
        return &m_sessions->gamesTable();
    return m_tabs->currentWidget() == m_games ? m_games : nullptr;
}

void HistoryPage::editSelected() {
    std::vector<Entry> entries;
    for (const Entry* game : shownTable()->selectedGames())
        entries.push_back(*game);
    if (entries.empty())
        return;
    auto* dialog = new NotesDialog(std::move(entries), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_services.history.editEntries(dialog->edited()); });
    dialog->open();
}

void HistoryPage::askToDeleteSelected() {
    std::vector<std::string> fingerprints;
    for (const LoggedGame* game : shownTable()->selectedGames())
        fingerprints.push_back(game->fingerprint);
    if (fingerprints.size() <= 1) {
        deleteGames(fingerprints);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Delete games"),
                                     tr("Delete %Ln game(s)?", nullptr, int(fingerprints.size())),
                                     QMessageBox::Cancel, this);
    question->setInformativeText(tr("You can undo this until you close Rightwell."));
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(tr("&Delete them"), QMessageBox::DestructiveRole),
            &QPushButton::clicked, this, [this, fingerprints] { deleteGames(fingerprints); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

void HistoryPage::deleteGames(const std::vector<std::string>& fingerprints) {
    if (fingerprints.empty())
        return;
    m_deleted.push_back(fingerprints);
    m_services.history.setDeleted(fingerprints, true);
}

void HistoryPage::undoDelete() {
    if (m_deleted.empty())
        return;
    m_services.history.setDeleted(m_deleted.back(), false);
    m_deleted.pop_back();
}

bool HistoryPage::isAtTop(const QObject* view) const {
    const auto* table = qobject_cast<const Table*>(view);
    return table ? table->isAtTop() : m_overview->verticalScrollBar()->value() == 0;
}

bool HistoryPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Up && !press->isAutoRepeat() && isAtTop(watched)) {
        m_filter->enter();
        return true;
    }
    if (press->key() != Qt::Key_Left && press->key() != Qt::Key_Right)
        return false;
    m_tabs->setCurrentIndex(
        (m_tabs->currentIndex() + m_tabs->count() + (press->key() == Qt::Key_Left ? -1 : 1)) %
        m_tabs->count());
    return true;
}

} // namespace rightwell
