#include "screens/history/history_page.h"

#include "board/share_picture.h"
#include "screens/history/filter_bar.h"
#include "screens/history/headlines.h"
#include "screens/history/import_dialogs.h"
#include "screens/history/notes_dialog.h"
#include "screens/history/overview.h"
#include "screens/history/records_view.h"
#include "screens/history/sessions_view.h"
#include "screens/history/transfer_dialogs.h"
#include "widgets/commands.h"
#include "widgets/focus.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>
#include <QUndoStack>

namespace rightwell {
namespace {

class Deletion : public QUndoCommand {
public:
    Deletion(History& history, std::vector<std::string> fingerprints)
        : m_history(history), m_fingerprints(std::move(fingerprints)) {
        setText(HistoryPage::tr("Undo: %n game(s) deleted", nullptr, int(m_fingerprints.size())));
    }

    void redo() override { m_history.setDeleted(m_fingerprints, true); }
    void undo() override { m_history.setDeleted(m_fingerprints, false); }

private:
    History& m_history;
    std::vector<std::string> m_fingerprints;
};

} // namespace

HistoryPage::HistoryPage(History& history, ImportDialogs& imports, TransferDialogs& transfers)
    : m_history(history), m_transfers(&transfers), m_imports(&imports), m_filter(new FilterBar),
      m_filterButton(new QPushButton), m_tabs(new QTabWidget), m_overview(new Overview),
      m_sessions(new SessionsView), m_games(new GamesTable), m_records(new RecordsView),
      m_gameButtons(new QWidget), m_share(new QPushButton(tr("Share the session…"))),
      m_deletions(new QUndoStack(this)), m_noMatch(theme::label(tr("No game passes this filter."))),
      m_emptyText(theme::richLabel()), m_empty(makeEmptyView()), m_full(makeFullView()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    layout->addWidget(m_full);
    m_full->hide();
    setFocusProxy(m_empty);

    connect(&history, &History::changed, this, &HistoryPage::contentsChanged);
    connect(&history, &History::trouble, this, [this] { m_emptyText->setText(whyEmpty()); });
    connect(m_filter, &FilterBar::changed, this, &HistoryPage::refresh);
    connect(m_filter, &FilterBar::left, this, [this] {
        m_tabs->currentWidget()->setFocus();
        m_filter->setVisible(m_filter->filtersSet() > 0);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        refresh();
        m_tabs->currentWidget()->setFocus();
    });
    connect(m_overview, &Overview::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_games, &GamesTable::gameOpened, this, &HistoryPage::gameOpened);
    connect(&m_sessions->gamesTable(), &GamesTable::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_records, &RecordsView::gameOpened, this, &HistoryPage::gameOpened);
    connect(m_records, &RecordsView::qualifierOpened, this, &HistoryPage::qualifierOpened);
    addCommand(*this, QKeySequence::Paste, [this] { m_imports->pasteScores(); });
    connect(m_records, &RecordsView::drillChosen, this, [this](const LoggedGame& example) {
        m_filter->chooseDrillOf(example);
        m_tabs->setCurrentWidget(m_overview);
    });
    m_overview->installEventFilter(this);
    m_records->installEventFilter(this);
    for (Table* table : findChildren<Table*>())
        table->installEventFilter(this);
}

QWidget* HistoryPage::makeEmptyView() {
    auto* import = new QPushButton(tr("Import games…"));
    auto* paste = new QPushButton(tr("Paste scores"));
    auto* best = new QPushButton(tr("Type in a best…"));
    auto* restore = new QPushButton(tr("Restore a backup…"));
    connect(paste, &QPushButton::clicked, m_imports, &ImportDialogs::pasteScores);
    connect(best, &QPushButton::clicked, m_imports, &ImportDialogs::askForBest);
    import->setProperty("role", "primary");
    connect(import, &QPushButton::clicked, m_imports, &ImportDialogs::askForFiles);
    connect(restore, &QPushButton::clicked, m_transfers, &TransferDialogs::askToRestore);
    m_emptyText->setAlignment(Qt::AlignCenter);
    auto* view = new QWidget;
    auto* layout = new QGridLayout(view);
    layout->setAlignment(Qt::AlignVCenter);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_emptyText, 0, 0, 1, 3);
    for (QPushButton* button : {import, paste, best, restore}) {
        button->setAutoDefault(true);
        layout->addWidget(button, layout->rowCount(), 1);
    }
    for (int column = 0; column < 3; ++column)
        layout->setColumnStretch(column, 1);
    view->setFocusProxy(import);
    return view;
}

QWidget* HistoryPage::makeFileButton() {
    auto* button = new QPushButton(tr("Import and export…"));
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the focus in the tab
    auto* menu = new QMenu(button);
    menu->addAction(tr("Import files…"), m_imports, &ImportDialogs::askForFiles);
    menu->addAction(tr("Import a folder…"), m_imports, &ImportDialogs::askForFolder);
    menu->addAction(tr("Paste scores"), m_imports, &ImportDialogs::pasteScores);
    menu->addAction(tr("Type in a best…"), m_imports, &ImportDialogs::askForBest);
    QAction* watch =
        menu->addAction(tr("Watch a folder…"), m_imports, &ImportDialogs::askToWatchFolder);
    QAction* unwatch = menu->addAction(QString(), m_imports, &ImportDialogs::stopWatching);
    menu->addAction(tr("Undo an import…"), m_imports, &ImportDialogs::askToUndo);
    connect(menu, &QMenu::aboutToShow, this, [this, watch, unwatch] {
        const QString folder = m_imports->watchedFolder();
        watch->setVisible(folder.isEmpty());
        unwatch->setVisible(!folder.isEmpty());
        unwatch->setText(tr("Stop watching %1").arg(QDir(folder).dirName().replace('&', "&&")));
    });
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

QWidget* HistoryPage::makeCorner() {
    m_filterButton->setProperty("role", "quiet");
    m_filterButton->setFocusPolicy(Qt::NoFocus); // Up leads to the filters
    connect(m_filterButton, &QPushButton::clicked, this, [this] {
        if (m_filter->isVisible())
            m_filter->hide();
        else
            m_filter->enter();
    });
    m_filter->hide();
    return m_filterButton;
}

QWidget* HistoryPage::makeFullView() {
    m_tabs->setCornerWidget(makeCorner());
    m_share->setFocusPolicy(Qt::TabFocus);
    m_share->setMenu(new QMenu(m_share));
    addShareActions(
        *m_share->menu(), *this,
        [this] {
            const Selection shown(m_history.logbook(), m_filter->filter());
            const Games chosen = m_sessions->chosenGames();
            return SharePicture::ofSession(
                chosen.empty() ? Headlines::gamesOfLastSession(shown) : chosen, shown);
        },
        [this](const QString& message) { emit said(message); });
    m_tabs->addTab(m_overview, tr("Overview"));
    m_tabs->addTab(m_sessions, tr("Sessions"));
    m_tabs->addTab(m_games, tr("Games"));
    m_tabs->addTab(m_records, tr("Records"));

    auto* buttons = new QHBoxLayout(m_gameButtons);
    buttons->setContentsMargins({});
    const auto add = [&](const QString& text, QKeySequence::StandardKey key, auto run) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, run);
        buttons->addWidget(buttonFor(action));
    };
    add(tr("Review"), QKeySequence::Open, [this] {
        if (const Games games = shownTable()->selectedGames(); !games.empty())
            emit gameOpened(games.front()->id);
    });
    add(tr("Tags and note…"), QKeySequence::New, &HistoryPage::editSelected);
    add(tr("Delete"), QKeySequence::Delete, &HistoryPage::askToDeleteSelected);
    auto* undo = new QAction(this);
    undo->setShortcut(QKeySequence::Undo);
    connect(undo, &QAction::triggered, m_deletions, &QUndoStack::undo);
    connect(m_deletions, &QUndoStack::undoTextChanged, undo, &QAction::setText);
    QPushButton* undoButton = buttonFor(undo);
    undoButton->hide();
    connect(m_deletions, &QUndoStack::canUndoChanged, undoButton, &QWidget::setVisible);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_gameButtons);
    bottom->addWidget(undoButton);
    QLabel* hint = theme::label(tr("Space, or A on a pad, leads to this row."), "hint");
    hint->setAlignment(Qt::AlignCenter);
    bottom->addWidget(hint, 1);
    bottom->addWidget(m_share);
    QWidget* files = makeFileButton();
    bottom->addWidget(files);
    m_bottomRow = m_gameButtons->findChildren<QWidget*>() << undoButton << m_share << files;
    for (QWidget* button : std::as_const(m_bottomRow))
        button->installEventFilter(this);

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
    m_history.refresh();
    if (m_stale)
        contentsChanged();
}

void HistoryPage::contentsChanged() {
    // A hidden page does no work while a game is on.
    const bool wasStale = std::exchange(m_stale, !isVisible());
    if (m_stale && wasStale)
        return;
    if (!m_stale)
        m_filter->offer(m_history.logbook());
    refresh();
}

void HistoryPage::refresh() {
    const Contents& contents = m_history.contents();
    const Selection shown = m_stale ? Selection() : Selection(contents.logbook, m_filter->filter());
    // The hidden tabs are emptied, so that none keeps an old list of games in memory.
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
    const bool hasGames = std::ranges::any_of(contents.logbook.games(), &Entry::isListed);
    const bool empty = !hasGames && !m_deletions->canUndo();
    const bool swapped = empty == m_empty->isHidden();
    m_emptyText->setText(whyEmpty());
    m_noMatch->setVisible(shown.games.empty() && hasGames);
    m_empty->setVisible(empty);
    m_full->setVisible(!empty);
    setFocusProxy(empty ? m_empty : m_tabs->currentWidget());
    if (swapped && hadFocus)
        setFocus();
    m_gameButtons->setVisible(shownTable() != nullptr);
    m_share->setVisible(
        (m_tabs->currentWidget() == m_overview || m_tabs->currentWidget() == m_sessions) &&
        !Headlines::gamesOfLastSession(shown).empty());
    m_filterButton->setVisible(m_filter->hasChoices());
    m_filterButton->setText(m_filter->filtersSet() > 0
                                ? tr("↑ Filters: %1 set").arg(m_filter->filtersSet())
                                : tr("↑ Filters"));
}

QString HistoryPage::whyEmpty() const {
    if (m_history.state() != HistoryState::Usable)
        return theme::heading(tr("The history cannot be used just now")) +
               tr("You can still play. Your games are kept aside, and added later.");
    if (!m_history.loaded())
        return tr("Reading the history…");
    return theme::heading(tr("No games yet")) +
           tr("Every game and drill attempt will appear here, "
              "with charts, sessions and records.<br>"
              "You can also import replays, NestrisChamps recordings and lists of scores, or drop "
              "them on this window.");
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
            [this, dialog] { m_history.editEntries(dialog->edited()); });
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
    if (!fingerprints.empty())
        m_deletions->push(new Deletion(m_history, fingerprints));
}

bool HistoryPage::isAtTop(const QObject* view) const {
    const auto* table = qobject_cast<const Table*>(view);
    return table ? table->isAtTop() : m_overview->verticalScrollBar()->value() == 0;
}

bool HistoryPage::moveAlongBottomRow(const QWidget& from, int key) {
    if (key == Qt::Key_Up || key == Qt::Key_Escape)
        m_tabs->currentWidget()->setFocus();
    else if (QWidget* next = nearestToward(key, from, m_bottomRow))
        next->setFocus(Qt::TabFocusReason);
    else
        return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Down;
    return true;
}

bool HistoryPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (auto* button = qobject_cast<QPushButton*>(watched))
        return moveAlongBottomRow(*button, press->key());
    if (press->key() == Qt::Key_Space && press->modifiers() == Qt::NoModifier) {
        (*std::ranges::find_if(m_bottomRow, &QWidget::isVisible))->setFocus(Qt::TabFocusReason);
        return true;
    }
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
