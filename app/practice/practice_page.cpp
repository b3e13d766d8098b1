#include "practice/practice_page.h"

#include "look/theme.h"
#include "play/scene.h"
#include "practice/record_view.h"
#include "storage/lessons.h"
#include "text/words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace rightwell {

PracticePage::PracticePage(Services& services)
    : m_services(services), m_list(new QListWidget), m_title(theme::richLabel()),
      m_teaches(theme::label({}, "hint")), m_rows(new OptionRows), m_board(new QLabel),
      m_help(theme::label({}, "hint")), m_explanation(theme::label()), m_record(new RecordView),
      m_start(new QPushButton), m_hints(theme::label({}, "hint")) {
    arrange();
    fillList();
    m_list->installEventFilter(this);
    setFocusProxy(m_list);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item || item->data(Qt::UserRole) == m_chosen)
            return;
        m_services.sound.play(Effect::MenuMove);
        choose(item->data(Qt::UserRole).toString());
    });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &PracticePage::start);
    connect(m_start, &QPushButton::clicked, this, &PracticePage::start);
    connect(m_rows, &OptionRows::edited, this, &PracticePage::edited);
    connect(m_rows, &OptionRows::helpChanged, this, [this](const QString& help) {
        m_services.sound.play(Effect::MenuMove);
        m_help->setText(help);
        refresh();
    });
    const auto refreshIfShown = [this] {
        if (isVisible())
            refresh();
    };
    connect(&services.history, &History::changed, this, &PracticePage::historyChanged);
    connect(&services.controls, &Controls::pressed, this, refreshIfShown);
    connect(&services.controls, &Controls::released, this, refreshIfShown);
    choose(services.settings.drill);
}

void PracticePage::arrange() {
    m_list->setAccessibleName(tr("Trainers"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_start->setProperty("role", "primary");
    m_start->setFocusPolicy(Qt::NoFocus); // Start starts from anywhere
    m_hints->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_start, 1);
    bottom->addWidget(m_hints, 3);
    auto* details = new QVBoxLayout;
    details->setSpacing(8);
    details->addWidget(m_title);
    details->addWidget(m_teaches);
    m_board->setAlignment(Qt::AlignTop);
    m_board->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* options = new QHBoxLayout;
    options->addWidget(m_rows, 1);
    options->addWidget(m_board);
    details->addLayout(options, 1);
    details->addWidget(m_help);
    details->addWidget(m_explanation);
    details->addWidget(m_record);
    details->addLayout(bottom);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    layout->addWidget(m_list, 1);
    layout->addLayout(details, 3);
}

void PracticePage::fillList() {
    m_drills = DrillMenu::all();
    const qsizetype builtIn = m_drills.size();
    for (const SavedDrill& saved : m_services.history.contents().drills)
        m_drills << DrillMenu::of(saved);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (qsizetype i = 0; i < m_drills.size(); ++i) {
        if (i == DrillMenu::mainDrills || i == builtIn)
            (new QListWidgetItem('\n' + (i == builtIn ? tr("Your drills") : tr("More trainers")),
                                 m_list))
                ->setFlags(Qt::NoItemFlags);
        (new QListWidgetItem(m_drills[i].title, m_list))->setData(Qt::UserRole, m_drills[i].id);
    }
}

void PracticePage::historyChanged() {
    m_hasNoStacks = false;
    const auto& saved = m_services.history.contents().drills;
    const auto listed = std::ranges::find(m_drills, true, &MenuDrill::saved);
    if (!std::ranges::equal(listed, m_drills.end(), saved.begin(), saved.end(), {},
                            &MenuDrill::title, &SavedDrill::name)) {
        // The drill last played may be a saved one, which is known only now.
        const bool untouched = listed == m_drills.end() && m_chosen == m_drills.first().id &&
                               m_services.settings.drill.startsWith("saved:");
        fillList();
        choose(untouched ? m_services.settings.drill : m_chosen);
    }
    if (isVisible())
        refresh();
}

const MenuDrill& PracticePage::chosen() const {
    const auto found = std::ranges::find(m_drills, m_chosen, &MenuDrill::id);
    return found == m_drills.end() ? m_drills.first() : *found;
}

void PracticePage::askToRemove() {
    QMessageBox question(
        QMessageBox::NoIcon, tr("Remove a drill"),
        tr("Remove \"%1\"? Your attempts at it stay in the history.").arg(chosen().title),
        QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    m_list->setFocus();
    if (question.exec() == QMessageBox::Yes)
        m_services.history.change(
            [name = chosen().title](Database& database) { database.removeDrill(name); });
}

void PracticePage::choose(const QString& id) {
    m_chosen = id;
    const MenuDrill& drill = chosen();
    m_chosen = drill.id;
    m_draft = {drill.start.setup, {}};
    try {
        if (m_services.settings.drillSetups.contains(drill.id))
            m_draft.setup =
                readReplay(m_services.settings.drillSetups[drill.id].toStdString()).setup;
    } catch (const BadInput&) {
        // Damaged, or from a newer version: the trainer's own options will do.
    }
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(Qt::UserRole) == m_chosen)
            m_list->setCurrentRow(row);
    }
    m_title->setText(theme::heading(drill.title));
    m_teaches->setText(drill.teaches);
    QList<Field> fields = SetupFields::of(drill.keys, m_draft);
    if (drill.saved) {
        fields.append(
            {tr("This drill"), tr("Takes it out of this list."), [] { return tr("remove…"); }});
        fields.last().activate = [this] { askToRemove(); };
    }
    m_rows->setFields(fields);
    refresh();
}

void PracticePage::edited() {
    m_services.sound.play(Effect::MenuMove);
    m_services.settings.drillSetups[m_chosen] = toQString(writeReplay({m_draft.setup, {}}));
    refresh();
}

Setup PracticePage::setupToPlay() const {
    Setup setup = m_draft.setup;
    if (m_services.controls.isDown(Action::A) && !setup.has("takeover"))
        setup.set("start-level", std::min(setup.number("start-level") + 10, nes::highestLevel));
    return setup;
}

QString PracticePage::problem() const {
    if (m_draft.unfinishedSeed)
        return tr("A seed is six hex digits, and cannot begin with 0000 or 0001.");
    if (m_hasNoStacks && m_draft.setup.has("stack"))
        return tr("None of your games has come within ten lines of its transition yet. Choose an "
                  "empty stack for now.");
    try {
        validate(m_draft.setup);
        return {};
    } catch (const BadInput& error) {
        return Words::of(error.cause());
    }
}

void PracticePage::refresh() {
    const Setup setup = setupToPlay();
    const QString refusal = problem();
    QString explanation = refusal;
    if (refusal.isEmpty()) {
        const Playthrough start(Replay{setup, chosen().start.inputs});
        explanation = DrillMenu::explain(start.game());
        showBoard(start.game());
    }
    if (setup.has("pace-best") && !m_services.history.logbook().best("nes", setup.value("region"),
                                                                     setup.number("start-level")))
        explanation += ' ' + tr("You have no full game from this level to race yet.");
    m_explanation->setText(explanation);
    m_explanation->setStyleSheet(refusal.isEmpty() ? "" : "color: " + theme::behind.name());
    m_start->setEnabled(refusal.isEmpty());
    m_start->setText(setup == m_draft.setup ? tr("Start")
                                            : tr("Start on %1").arg(setup.number("start-level")));
    m_record->setAttempts(m_services.history.logbook().attemptsAt(drillKey(setup)));

    const bool inOptions = m_rows->isAncestorOf(focusWidget());
    const bool pad = m_services.controls.lastDevice() == Device::Pad;
    m_help->setVisible(inOptions);
    const QString startKey = pad ? nameOf(Action::Start) : tr("Enter");
    if (inOptions)
        m_hints->setText(tr("%1: start  ·  ↑↓ choose  ·  ←→ change  ·  %2: trainers")
                             .arg(startKey, pad ? nameOf(Action::B) : tr("Esc")));
    else
        m_hints->setText(tr("%1: start  ·  ↑↓ choose  ·  → options").arg(startKey) +
                         (pad ? tr("  ·  Select: next page") : QString()));
}

void PracticePage::showBoard(const Game& game) {
    const View view = game.view();
    m_board->setVisible(view.well != Well{});
    const int cell = qRound(fontMetrics().height() * devicePixelRatioF() * 0.8);
    QImage picture = pictureOf(
        view.well, coloursFor(m_services.settings, game.state().region, view.level), cell);
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_board->setPixmap(QPixmap::fromImage(picture));
}

void PracticePage::start() {
    if (!problem().isEmpty())
        return;
    m_services.settings.drill = m_chosen;
    m_services.saveSettings();
    m_services.sound.play(Effect::MenuChoose);
    const Replay start{setupToPlay(), chosen().start.inputs};
    if (!start.setup.has("stack") || chosen().saved) {
        emit launched({start});
        return;
    }
    const auto query = [level = start.setup.number("start-level")](const Database& database) {
        return ownStacks(database, level);
    };
    m_services.history.ask(this, query, [this, start](const std::vector<Well>& stacks) {
        m_hasNoStacks = stacks.empty();
        refresh();
        if (!stacks.empty() && isVisible())
            emit launched({start, stacks});
    });
}

void PracticePage::play(const QString& id, std::optional<int> level) {
    choose(id);
    if (level)
        m_draft.setup.set("start-level", *level);
    m_rows->refresh();
    start();
}

void PracticePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PracticePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        start();
    else if (key == Qt::Key_Right)
        m_rows->enter();
    else if (key == Qt::Key_Escape || (key == Qt::Key_Up && !event->isAutoRepeat()))
        m_list->setFocus();
    else
        event->ignore();
}

bool PracticePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        refresh();
    if (event->type() != QEvent::KeyPress)
        return false;
    // Letters are buttons here, so the list must not jump to the trainer that begins with one.
    auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down || key->key() == Qt::Key_Tab ||
        key->key() == Qt::Key_Backtab)
        return false;
    keyPressEvent(key);
    return true;
}

} // namespace rightwell
