#include "screens/practice/practice_page.h"

#include "board/mistake_list.h"
#include "drill_options/rival_options.h"
#include "drill_options/saved_drills.h"
#include "drills/pace.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/handheld_options.h"
#include "games/identity.h"
#include "games/match_terms.h"
#include "screens/practice/comparison_table.h"
#include "screens/practice/record_view.h"
#include "screens/practice/rival_notes.h"
#include "screens/practice/start_preview.h"
#include "setup/game_options.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>

namespace rightwell {

PracticePage::PracticePage(SettingsStore& settingsStore, History& history, Launcher& launcher,
                           Controls& controls, Sound& sound, const Calendar& calendar,
                           QRandomGenerator& random, SavedDrills& savedDrills,
                           RivalOptions& rivalOptions)
    : m_settingsStore(settingsStore), m_history(history), m_launcher(launcher),
      m_controls(controls), m_sound(sound), m_calendar(calendar), m_random(random),
      m_settings(settingsStore.settings()), m_savedDrills(savedDrills),
      m_fields(m_draft, m_settings, savedDrills, rivalOptions), m_list(new QListWidget),
      m_title(theme::richLabel()), m_teaches(theme::label({}, "hint")), m_rows(new OptionRows),
      m_board(new StartPreview(m_settings, launcher)), m_page(theme::richLabel()),
      m_mistakes(new MistakeList(m_settings)), m_help(theme::label({}, "hint")),
      m_explanation(theme::label()), m_record(new RecordView), m_start(new QPushButton),
      m_hints(theme::label({}, "hint")) {
    arrange();
    fillList();
    m_list->installEventFilter(this);
    setFocusProxy(m_list);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item || item->data(Qt::UserRole) == m_chosen)
            return;
        m_sound.play(Effect::MenuMove);
        m_awaited.clear();
        choose(item->data(Qt::UserRole).toString());
    });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &PracticePage::start);
    connect(m_start, &QPushButton::clicked, this, &PracticePage::start);
    connect(m_rows, &OptionRows::edited, this, &PracticePage::edited);
    connect(m_rows, &OptionRows::helpChanged, this, [this](const QString& help) {
        m_sound.play(Effect::MenuMove);
        m_help->setText(help);
        refresh();
    });
    const auto refreshIfShown = [this] {
        if (isVisible())
            refresh();
    };
    connect(&history, &History::changed, this, &PracticePage::historyChanged);
    connect(&controls, &Controls::pressed, this, refreshIfShown);
    connect(&controls, &Controls::released, this, refreshIfShown);
    connect(&launcher, &Launcher::lacks, this, [this](Launcher::Lack lack) {
        m_lack = lack;
        refresh();
    });
    connect(&savedDrills, &SavedDrills::added, this,
            [this](const QString& name) { m_awaited = DrillMenu::idOf(name); });
    connect(&rivalOptions, &RivalOptions::changed, this, [this] {
        m_rows->refresh();
        edited();
    });
    choose(m_settings.drill);
    m_awaited = m_settings.drill;
}

void PracticePage::arrange() {
    m_list->setAccessibleName(tr("Trainers"));
    m_list->setIconSize({8, 8});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_start->setProperty("role", "primary");
    m_start->setFocusPolicy(Qt::NoFocus); // the Start key works wherever the focus is
    m_hints->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_start, 1);
    bottom->addWidget(m_hints, 3);
    auto* details = new QVBoxLayout;
    details->setSpacing(8);
    details->addWidget(m_title);
    details->addWidget(m_teaches);
    // A long name must not take width from the list.
    for (QLabel* label : {m_title, m_teaches})
        label->setMinimumWidth(1);
    m_list->setWordWrap(false);
    m_list->setTextElideMode(Qt::ElideRight);
    auto* options = new QHBoxLayout;
    options->addWidget(m_rows, 1);
    options->addWidget(m_board);
    m_page->setAlignment(Qt::AlignTop);
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    options->addWidget(m_page, 1);
    details->addLayout(options, 1);
    details->addWidget(m_mistakes, 3);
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
    m_drills = DrillMenu::all(m_history.contents().drills, m_settings.recentDrills);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QString heading;
    for (const MenuDrill& drill : std::as_const(m_drills)) {
        if (drill.heading != std::exchange(heading, drill.heading)) {
            auto* item = new QListWidgetItem(heading.toUpper(), m_list);
            item->setFlags(Qt::NoItemFlags);
            QFont bold;
            bold.setBold(true);
            item->setFont(bold);
        }
        auto* item = new QListWidgetItem(drill.title, m_list);
        item->setData(Qt::UserRole, drill.id);
        if (!heading.isEmpty())
            item->setData(Qt::DecorationRole, QColor(Qt::transparent)); // as an indent
    }
}

void PracticePage::updateList() {
    if (!std::ranges::equal(m_drills,
                            DrillMenu::all(m_history.contents().drills, m_settings.recentDrills),
                            {}, &MenuDrill::id, &MenuDrill::id)) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        fillList();
        choose(m_chosen == m_awaited || std::ranges::count(m_drills, m_awaited, &MenuDrill::id) == 0
                   ? m_chosen
                   : m_awaited);
        if (hadFocus)
            m_list->setFocus();
    }
}

void PracticePage::historyChanged() {
    m_lack.reset();
    m_board->forgetOwnStacks();
    updateList();
    followRegion();
    if (isVisible()) {
        refresh();
        listMistakes();
    }
}

void PracticePage::followRegion() {
    const nes::Region region = m_settings.regionOr(m_history.contents().usualRegion);
    if (std::exchange(m_region, region) != region)
        choose(m_chosen);
}

const MenuDrill& PracticePage::chosen() const {
    const auto found = std::ranges::find(m_drills, m_chosen, &MenuDrill::id);
    return found == m_drills.end() ? m_drills.first() : *found;
}

void PracticePage::keepAsDrill() {
    if (problem().isEmpty())
        m_savedDrills.askToSave({m_launcher.withRivalStrength(m_draft.setup), {}}, chosen().title);
}

void PracticePage::choose(const QString& id) {
    m_chosen = id;
    const MenuDrill& drill = chosen();
    m_chosen = drill.id;
    m_draft = {drill.setupFor(m_settings, m_history.contents()), {}, {}, &m_random, &m_settings};
    if (std::ranges::count(drill.keys, keys::profile) > 0)
        m_draft.setup.set(keys::profile, m_settings.dxProfile);
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(Qt::UserRole) == m_chosen)
            m_list->setCurrentRow(row);
    }
    const bool needsRules = drill.id.startsWith("gb-") || drill.id.startsWith("dx-");
    m_title->setText(theme::heading(needsRules ? Words::drill(drill.start.setup) : drill.title));
    const bool isPage = drill.kind == MenuDrill::Kind::Comparison;
    m_page->setText(isPage ? comparisonTable() : QString());
    m_page->setVisible(isPage);
    m_mistakes->setVisible(drill.kind == MenuDrill::Kind::Mistakes);
    m_rows->setVisible(m_page->isHidden());
    m_start->setVisible(!isPage);
    m_hints->setVisible(!isPage);
    m_teaches->setText(drill.teaches);
    m_rows->setFields(m_fields.of(drill, [this] { keepAsDrill(); }));
    refresh();
    listMistakes();
}

void PracticePage::listMistakes() {
    if (chosen().kind != MenuDrill::Kind::Mistakes)
        return;
    m_listing.follow(
        m_launcher.queryMaterials({{RoutineStep::Kind::DuePositions}}),
        [this](const std::vector<DrillMaterial>& due) {
            m_mistakes->setPositions(due.front().positions);
        },
        logFailure);
}

void PracticePage::edited() {
    m_sound.play(Effect::MenuMove);
    if (faultInSetup().isEmpty())
        m_settings.keepSetup(m_chosen, m_draft.setup);
    if (std::ranges::count(chosen().keys, keys::profile) > 0)
        m_settings.dxProfile = m_draft.setup.get(keys::profile);
    refresh();
}

Setup PracticePage::setupToPlay() const {
    const Setup setup = m_launcher.withRivalStrength(m_draft.setup);
    const bool withA = m_controls.isDown(Action::A) && chosen().kind == MenuDrill::Kind::BuiltIn;
    return withA ? Launcher::withAHeld(setup) : setup;
}

QString PracticePage::faultInSetup() const {
    if (m_draft.unfinishedSeed)
        return tr("A seed is six hex digits, and cannot begin with 0000 or 0001.");
    try {
        validate(m_draft.setup);
        return {};
    } catch (const BadInput& error) {
        return Words::withLabels(error.cause());
    }
}

QString PracticePage::problem() const {
    if (QString fault = faultInSetup(); !fault.isEmpty())
        return fault;
    if (m_lack == Launcher::Lack::OwnStacks && m_draft.setup.get(keys::stack) == StackSource::Own)
        return tr("None of your games has come within ten lines of its transition yet. Choose a "
                  "made-up stack for now.");
    if (m_lack == Launcher::Lack::Mistakes && chosen().kind == MenuDrill::Kind::Mistakes)
        return tr("No position is due. Play some games, or come back tomorrow.");
    if (chosen().kind == MenuDrill::Kind::Ghost && !ghost())
        return RivalNotes::ofGhost(nullptr);
    return RivalNotes::lackOf(m_draft.setup, m_history.logbook());
}

void PracticePage::refresh() {
    refreshHints();
    const QString refusal = problem();
    const bool isGhost = chosen().kind == MenuDrill::Kind::Ghost;
    const bool isGame = isGhost || chosen().kind == MenuDrill::Kind::BuiltIn ||
                        chosen().kind == MenuDrill::Kind::Saved;
    const Setup setup = setupToPlay();
    const bool hosts = setup.get(keys::versus) == Opponent::Link;
    m_board->setVisible(isGame);
    m_explanation->setVisible(isGame || !refusal.isEmpty());
    m_record->setVisible(isGame && !hosts); // who will join is not known
    if (refusal.isEmpty())
        m_board->setStart({setup, chosen().start.inputs});
    else
        m_board->showNoStart();
    m_explanation->setText(refusal.isEmpty() ? explanationOf(setup) : refusal);
    m_explanation->setStyleSheet(refusal.isEmpty() ? "" : "color: " + theme::behind.name());
    m_start->setEnabled(refusal.isEmpty());
    m_start->setText(hosts ? tr("Host")
                     : setup.get(keys::startLevel) == m_draft.setup.get(keys::startLevel)
                         ? tr("Start")
                         : tr("Start on %1").arg(setup.get(keys::startLevel)));
    const Logbook& logbook = m_history.logbook();
    if (const LoggedGame* best = ghost())
        m_record->setRecord(recordAgainst(
            {{keys::ghostScore, best->score}, {keys::ghostDate, spellDate(best->startedAt)}},
            logbook));
    else if (setup.has(keys::versus))
        m_record->setRecord(recordAgainst(setup, logbook));
    else
        m_record->setAttempts(isGhost ? Games() : logbook.attemptsAt(drillKey(setup)));
}

const LoggedGame* PracticePage::ghost() const {
    return chosen().kind == MenuDrill::Kind::Ghost
               ? RivalNotes::bestFor(m_draft.setup, m_history.logbook())
               : nullptr;
}

QString PracticePage::explanationOf(const Setup& setup) const {
    if (ghost())
        return RivalNotes::ofGhost(ghost());
    const Logbook& logbook = m_history.logbook();
    QStringList sentences{
        DrillMenu::explain(setup, Playthrough(Replay{setup, chosen().start.inputs})) + extras(),
        RivalNotes::ofRival(setup, m_settings, logbook)};
    if (const int number = setup.get(keys::profile);
        std::ranges::count(chosen().keys, keys::profile) > 0)
        sentences << RivalNotes::ofProfile(number, m_settings,
                                           logbook.profile(number, m_calendar.launchedAt));
    if (setup.has(keys::paceBest) && !RivalNotes::bestFor(setup, logbook))
        sentences << RivalNotes::ofGhost(nullptr);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString PracticePage::extras() const {
    QStringList names;
    for (const Option* added : m_draft.added) {
        if (added)
            names << Words::of(added->label);
    }
    if (m_draft.setup.has(keys::speed))
        names << tr("slow motion");
    if (m_draft.setup.has(keys::assists))
        names << tr("hints");
    return names.isEmpty() ? QString() : ' ' + tr("Also on: %1.").arg(names.join(", "));
}

void PracticePage::refreshHints() {
    const bool inOptions = m_rows->isAncestorOf(focusWidget());
    const bool pad = m_controls.lastDevice() == Device::Pad;
    m_help->setVisible(inOptions);
    const QString startKey = pad ? nameOf(Action::Start) : tr("Enter");
    if (inOptions)
        m_hints->setText(tr("%1: start  ·  ↑↓ choose  ·  ←→ change  ·  %2: trainers")
                             .arg(startKey, pad ? nameOf(Action::B) : tr("Esc")));
    else
        m_hints->setText(tr("%1: start  ·  ↑↓ choose  ·  → options").arg(startKey) +
                         (pad ? tr("  ·  Select: next page") : QString()));
}

void PracticePage::start() {
    if (!problem().isEmpty() || chosen().kind == MenuDrill::Kind::Comparison)
        return;
    m_settings.drill = m_chosen;
    if (chosen().kind == MenuDrill::Kind::BuiltIn &&
        chosen().start.setup.get(keys::versus) == Opponent::Player)
        m_settings.lastMatch = m_chosen;
    if (!chosen().heading.isEmpty()) {
        constexpr int mostRecent = 3;
        m_settings.recentDrills.removeAll(m_chosen);
        m_settings.recentDrills =
            (QStringList{m_chosen} + m_settings.recentDrills).mid(0, mostRecent);
    }
    m_settingsStore.save();
    m_sound.play(Effect::MenuChoose);
    const Replay start{setupToPlay(), chosen().start.inputs};
    if (chosen().kind == MenuDrill::Kind::Editor)
        emit editorWanted();
    else if (chosen().kind == MenuDrill::Kind::SpeedTester)
        emit speedTesterWanted(regionOf(start.setup));
    else if (chosen().kind == MenuDrill::Kind::Mistakes)
        m_launcher.playMistakes();
    else if (chosen().kind == MenuDrill::Kind::Join)
        emit joinWanted();
    else if (const LoggedGame* best = ghost())
        m_launcher.raceStored(best->id);
    else
        m_launcher.play(start);
}

void PracticePage::play(const QString& id, std::optional<int> level) {
    m_awaited.clear();
    choose(id);
    if (level)
        m_draft.setup.set(keys::startLevel, *level);
    m_rows->refresh();
    start();
}

void PracticePage::showEvent(QShowEvent* /*event*/) {
    followRegion();
    updateList();
    refresh();
    listMistakes();
}

void PracticePage::hideEvent(QHideEvent* /*event*/) {
    m_launcher.cancel();
}

void PracticePage::resizeEvent(QResizeEvent* /*event*/) {
    // The board's picture goes by the font, which follows the window's size a moment later.
    QMetaObject::invokeMethod(this, &PracticePage::refresh, Qt::QueuedConnection);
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
    if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down || key->key() == Qt::Key_PageUp ||
        key->key() == Qt::Key_PageDown || key->key() == Qt::Key_Tab ||
        key->key() == Qt::Key_Backtab)
        return false;
    keyPressEvent(key);
    return true;
}

} // namespace rightwell
