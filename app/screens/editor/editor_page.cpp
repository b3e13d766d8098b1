#include "screens/editor/editor_page.h"

#include "drill_options/saved_drills.h"
#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "modes/drill_menu.h"
#include "screens/editor/board_editor.h"
#include "screens/editor/slot_button.h"
#include "setup/board_reader.h"
#include "setup/game_options.h"
#include "setup/pasted_values.h"
#include "text/words.h"
#include "widgets/commands.h"
#include "widgets/page_buttons.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QKeyEvent>
#include <QPushButton>

namespace rightwell {
namespace {

constexpr int saveSlots = 8;

QString slotKey(int slot) {
    return "slot-" + QString::number(slot);
}

} // namespace

EditorPage::EditorPage(SettingsStore& settingsStore, Controls& controls, SavedDrills& savedDrills)
    : m_settingsStore(settingsStore), m_controls(controls), m_settings(settingsStore.settings()),
      m_savedDrills(savedDrills), m_board(new BoardEditor(m_settings, controls)),
      m_rows(new OptionRows(/*chipsInALine=*/3)), m_buttons(new PageButtons(controls, tr("Start"))),
      m_help(theme::label({}, "hint")), m_explanation(theme::label()),
      m_hints(theme::label({}, "hint")) {
    m_rows->fitToRows();
    auto* board = new QVBoxLayout;
    board->addWidget(m_board, 1);
    board->addWidget(m_hints);
    auto* side = new QVBoxLayout;
    side->addWidget(theme::label(tr("Position editor"), "title"));
    side->addWidget(m_explanation);
    side->addLayout(makeSlots(), 1);
    side->addWidget(m_rows);
    side->addWidget(m_help);
    side->addWidget(m_buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(QMargins() + theme::margin);
    layout->setSpacing(theme::margin);
    layout->addLayout(board, 3);
    layout->addLayout(side, 7);
    board->setSpacing(theme::gap);
    side->setSpacing(theme::gap);
    setFocusProxy(m_board);

    connect(&m_buttons->accent(), &QPushButton::clicked, this, [this] {
        emit playWanted({m_draft.setup, {}});
    });
    connect(&m_buttons->back(), &QPushButton::clicked, this, &EditorPage::closed);
    connect(m_buttons, &PageButtons::left, m_rows, &OptionRows::enterFromBelow);
    connect(m_board, &BoardEditor::edited, this,
            [this] { setWell(m_board->well(), m_board->stroke()); });
    connect(m_rows, &OptionRows::edited, this, [this] { keep(); });
    connect(m_rows, &OptionRows::helpChanged, this, &EditorPage::showHelp);
    connect(m_buttons, &PageButtons::helpChanged, this, &EditorPage::showHelp);
    // A pad's A reaches the board as Space; the keyboard's is a letter that menus leave alone.
    connect(&controls, &Controls::pressed, this, [this](Action action, Device device) {
        if (action == Action::A && device == Device::Keyboard && m_board->hasFocus() &&
            !m_controls.inGame() &&
            !QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
            m_board->toggle();
        if (isVisible())
            showHints();
    });
    addCommand(*this, QKeySequence::Undo, [this] { m_edits.undo(); });
    addCommand(*this, QKeySequence::Redo, [this] { m_edits.redo(); });
    load(1);
    m_rows->setFields(fields());
    addCommands();
}

QLayout* EditorPage::makeSlots() {
    constexpr int inARow = saveSlots / 2;
    auto* grid = new QGridLayout;
    grid->setSpacing(2 * theme::tight);
    for (int slot = 1; slot <= saveSlots; ++slot) {
        auto* button = m_slots.emplace_back(new SlotButton(Words::number(slot)));
        button->setAccessibleName(tr("Position %1").arg(slot));
        button->setWell(Playthrough(setupIn(slot)).game().well());
        grid->addWidget(button, (slot - 1) / inARow, (slot - 1) % inARow);
        connect(button, &SlotButton::clicked, this, [this, slot] { turnTo(slot); });
    }
    return grid;
}

void EditorPage::addCommands() {
    const QString undoKey = QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText);
    m_buttons->add(tr("Undo"),
                   tr("Takes back the last change to this slot. %1 does this too.").arg(undoKey),
                   [this] { m_edits.undo(); });
    m_buttons->add(
        tr("Try it"),
        tr("The coach's best placements for the first piece, and a grade for any that you try."),
        [this] {
            if (const auto study = coach::Study::of(m_draft.setup))
                emit analysisWanted(*study);
        });
    m_buttons->addToMore(tr("Show me"), tr("Watch the coach play on from this position."), [this] {
        emit showingWanted({m_draft.setup, {}});
    });
    m_buttons->addToMore(
        tr("Keep as a drill"),
        tr("Puts it in Practice under a name. From there it can be shared as a file."), [this] {
            m_savedDrills.askToSave({m_draft.setup, {}}, tr("Position %1").arg(m_slot));
        });
    m_buttons->addToMore(tr("Paste a board"),
                         tr("Rows of ten, with 0 or . for empty and 1, X or # for filled; 60 hex "
                            "digits; or a StackRabbit request. Ctrl+V on the board does this too."),
                         [this] { paste(QApplication::clipboard()->text()); });
    m_buttons->addToMore(
        tr("Copy the board"), tr("As 200 characters, which other Tetris tools read."),
        [this] { QApplication::clipboard()->setText(toQString(toBoardString(m_board->well()))); });
    m_buttons->addToMore(tr("Empty the board"), tr("The level, lines, score and pieces stay."),
                         [this] { setWell({}); });
}

QList<Field> EditorPage::pieceFields() {
    Setup& setup = m_draft.setup;
    Field list{tr("Pieces"),
               tr("The first pieces, in order; then the randomiser goes on. Type letters out of "
                  "TJZOSLI. Left takes the last one off."),
               [&] {
                   const QString letters = toQString(setup.get(keys::pieces));
                   return letters.isEmpty()     ? tr("random")
                          : letters.size() > 16 ? "…" + letters.right(16)
                                                : letters;
               }};
    const auto add = [&, this] {
        setup.set(keys::pieces, std::string(setup.get(keys::pieces)) + letterOf(m_pieceToAdd));
    };
    list.takesLetters = true;
    list.step = [&, add](int direction) {
        const std::string letters(setup.get(keys::pieces));
        if (direction > 0)
            add();
        else
            setup.set(keys::pieces, letters.substr(0, letters.size() - 1));
    };
    list.type = [&](const QString& typed) {
        const auto letters = findOption(keys::pieces)->read(typed.toStdString());
        if (letters)
            setup.set(keys::pieces, *letters);
        return letters.has_value();
    };
    list.paste = [&](const QString& text) {
        setup.set(keys::pieces, pasted::pieces(text.toStdString()));
    };
    list.accepts = tr("The letters are TJZOSLI.");
    Field next{
        tr("Add a piece"), tr("Left and Right choose a piece; Enter or A adds it to the list."),
        [this] { return QString(letterOf(m_pieceToAdd)); },
        [this](int direction) {
            m_pieceToAdd = Piece((indexOf(m_pieceToAdd) + pieceKinds + direction) % pieceKinds);
        }};
    next.activate = [this, add] {
        add();
        keep();
    };
    return {list, next};
}

QList<Field> EditorPage::fields() {
    QList<Field> fields{
        {tr("Save slot"), tr("Each slot keeps its position as you edit it."),
         [this] { return tr("%1 of %2").arg(m_slot).arg(saveSlots); },
         [this](int direction) { turnTo((m_slot + saveSlots - 1 + direction) % saveSlots + 1); }}};
    fields << SetupFields::of(
                  {keys::startLevel, keys::lines, keys::score, keys::paceTarget, keys::region},
                  m_draft)
           << pieceFields();
    return fields;
}

Setup EditorPage::setupIn(int slot) const {
    return m_settings.setupOf(slotKey(slot), {{"start-level", "18"}});
}

void EditorPage::turnTo(int slot) {
    if (slot == m_slot)
        return;
    m_edits.clear();
    load(slot);
}

void EditorPage::load(int slot) {
    m_slot = slot;
    m_kept = m_draft.setup = setupIn(slot);
    const Playthrough start(m_draft.setup);
    m_board->setWell(start.game().well(), start.game().standing().level);
    m_explanation->setText(DrillMenu::explain(m_draft.setup, start));
    m_slots[slot - 1]->setWell(m_board->well());
    m_slots[slot - 1]->setChecked(true);
    m_rows->refresh();
}

void EditorPage::setWell(const Well& well, int stroke) {
    StartingPosition::setBoard(m_draft.setup, well);
    keep(stroke);
}

void EditorPage::keep(int stroke) {
    if (m_draft.setup == m_kept)
        m_rows->refresh();
    else
        m_edits.push(new SetupEdit(m_kept, m_draft.setup, stroke,
                                   [this](const Setup& setup) { apply(setup); }));
}

void EditorPage::apply(const Setup& setup) {
    m_settings.keepSetup(slotKey(m_slot), setup);
    load(m_slot);
}

void EditorPage::showHints() {
    m_hints->setText(tr("Drag to paint or erase, or hold %1 and use the arrows. The options are "
                        "past the right wall.")
                         .arg(m_controls.hintFor(Action::A)));
}

void EditorPage::showHelp(const QString& help) {
    m_help->setStyleSheet({});
    m_help->setText(help);
    // Two lines are kept, so that the pictures above seldom move.
    m_help->setMinimumHeight(2 * m_help->fontMetrics().lineSpacing() + 2);
}

void EditorPage::paste(const QString& text) {
    GivenPosition given;
    try {
        given = readPosition(text.toStdString());
    } catch (const BadInput& error) {
        m_help->setStyleSheet("color: " + theme::behind.name());
        m_help->setText(tr("That is no board: %1.").arg(Words::of(error.cause())));
        return;
    }
    Setup& setup = m_draft.setup;
    if (given.level)
        setup.set(keys::startLevel, *given.level);
    if (given.lines)
        setup.set(keys::lines, *given.lines);
    if (given.current)
        setup.set(keys::pieces, std::string{letterOf(*given.current)} +
                                    (given.next ? std::string{letterOf(*given.next)} : ""));
    setWell(given.well);
    showHelp(given.level || given.lines || given.current
                 ? tr("The board was pasted, with the level, lines and pieces that it gave.")
                 : tr("The board was pasted."));
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Paste))
        paste(QApplication::clipboard()->text());
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit playWanted({m_draft.setup, {}});
    else if (m_board->hasFocus() && key == Qt::Key_Right)
        m_rows->enter();
    else if (!m_board->hasFocus() && key == Qt::Key_Down)
        m_buttons->enter();
    else if (!m_board->hasFocus() && (key == Qt::Key_Escape || key == Qt::Key_Left))
        m_board->setFocus();
    else if (key == Qt::Key_Escape)
        emit closed();
    else
        event->ignore();
}

void EditorPage::showEvent(QShowEvent* /*event*/) {
    showHints();
    showHelp({});
}

void EditorPage::hideEvent(QHideEvent* /*event*/) {
    m_settingsStore.save();
}

} // namespace rightwell
