#include "screens/practice/practice_page.h"

#include "drill_options/rival_options.h"
#include "drill_options/saved_drills.h"
#include "drills/pace.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/handheld_options.h"
#include "games/identity.h"
#include "games/match_terms.h"
#include "screens/practice/drill_grid.h"
#include "screens/practice/record_words.h"
#include "screens/practice/rival_notes.h"
#include "setup/game_options.h"
#include "text/rival_words.h"
#include "text/words.h"
#include "widgets/glossary_links.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace rightwell {

PracticePage::PracticePage(SettingsStore& settingsStore, History& history, Launcher& launcher,
                           Controls& controls, Sound& sound, const Calendar& calendar,
                           QRandomGenerator& random, SavedDrills& savedDrills,
                           RivalOptions& rivalOptions)
    : m_settingsStore(settingsStore), m_history(history), m_launcher(launcher),
      m_controls(controls), m_sound(sound), m_calendar(calendar), m_random(random),
      m_settings(settingsStore.settings()), m_savedDrills(savedDrills),
      m_drills(DrillMenu::all(history.contents().drills)),
      m_fields(m_draft, m_settings, savedDrills, rivalOptions), m_grid(new DrillGrid(m_settings)),
      m_finder(new QLineEdit), m_title(theme::label({}, "large")),
      m_teaches(explainedLabel("hint")), m_record(theme::label()),
      m_rows(new OptionRows(/*chipsInALine=*/6)), m_explanation(explainedLabel()),
      m_options(
          (new KeyButton(controls, tr("Options"), "quiet"))->withKeys(Qt::Key_Space, Action::A)),
      m_start((new KeyButton(controls, {}, "primary"))->withKeys(Action::Start, Action::Start)) {
    arrange();
    setFocusProxy(m_grid);
    m_grid->installEventFilter(this);
    m_finder->installEventFilter(this);
    connect(m_finder, &QLineEdit::textChanged, this, &PracticePage::find);
    connect(m_grid, &DrillGrid::chosen, this, [this](const QString& id) {
        m_sound.play(Effect::MenuMove);
        m_awaited.clear();
        m_grid->setFocus();
        choose(id);
    });
    connect(m_grid, &DrillGrid::startWanted, this, &PracticePage::start);
    connect(m_options, &QPushButton::clicked, m_rows, &OptionRows::enter);
    connect(m_start, &QPushButton::clicked, this, &PracticePage::start);
    connect(m_rows, &OptionRows::edited, this, &PracticePage::edited);
    connect(m_rows, &OptionRows::helpChanged, this, [this](const QString& help) {
        m_sound.play(Effect::MenuMove);
        m_help = help;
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
    m_finder->setPlaceholderText(tr("Type to find a drill"));
    m_finder->setAccessibleName(m_finder->placeholderText());
    m_finder->setFocusPolicy(Qt::ClickFocus);
    m_title->setWordWrap(false);
    m_title->setMinimumWidth(1); // a player's name for a drill can be any length
    m_record->setAlignment(Qt::AlignRight | Qt::AlignTop);
    m_record->setWordWrap(false);
    m_rows->fitToRows();
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_teaches);
    auto* top = new QHBoxLayout;
    top->addLayout(words, 1);
    top->addWidget(m_record);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_explanation, 4);
    bottom->addWidget(m_options);
    bottom->addWidget(m_start, 1);
    QFrame* card = theme::card();
    auto* details = new QVBoxLayout(card);
    details->addLayout(top);
    details->addWidget(m_rows);
    details->addLayout(bottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(m_grid, 1);
    layout->addWidget(card);
}

QWidget* PracticePage::finder() const {
    return m_finder;
}

void PracticePage::fillGrid() {
    m_drills = DrillMenu::all(m_history.contents().drills);
    m_grid->setDrills(m_drills, m_finder->text().trimmed());
    refreshTiles();
}

void PracticePage::refreshTiles() {
    const bool hasFamilies = m_finder->text().trimmed().isEmpty();
    for (DrillTile* tile : m_grid->drillTiles()) {
        // A family's tile stands for the one of them that was played last.
        auto drill = std::ranges::find(m_drills, tile->id(), &MenuDrill::id);
        for (qsizetype age = m_settings.recentDrills.size(); age > 0; --age) {
            const auto recent =
                std::ranges::find(m_drills, m_settings.recentDrills[age - 1], &MenuDrill::id);
            if (hasFamilies && recent != m_drills.end() && !drill->family.isEmpty() &&
                recent->family == drill->family)
                drill = recent;
        }
        const Setup setup = drill->setupFor(m_settings, m_history.contents());
        tile->setDrill(*drill, setup);
        if (drill->heading.isEmpty())
            tile->setRecord(m_history.logbook().attemptsAt(drillKey(setup)));
    }
}

void PracticePage::find() {
    fillGrid();
    const bool isFinding = !m_finder->text().trimmed().isEmpty() && !m_grid->tiles().isEmpty();
    choose(isFinding ? m_grid->tiles().first()->id() : m_chosen);
}

void PracticePage::updateList() {
    if (!std::ranges::equal(m_drills, DrillMenu::all(m_history.contents().drills), {},
                            &MenuDrill::id, &MenuDrill::id)) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        fillGrid();
        choose(m_chosen == m_awaited || std::ranges::count(m_drills, m_awaited, &MenuDrill::id) == 0
                   ? m_chosen
                   : m_awaited);
        if (hadFocus)
            m_grid->setFocus();
    }
}

void PracticePage::historyChanged() {
    m_lack.reset();
    updateList();
    followRegion();
    if (isVisible()) {
        refreshTiles();
        refresh();
        lookUpMistakes();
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
    m_title->setText(drill.fullTitle());
    m_teaches->setText(withGlossaryLinks(drill.teaches));
    QList<Field> fields = m_fields.of(drill, [this] { keepAsDrill(); });
    if (!drill.family.isEmpty())
        fields.prepend(kindField());
    m_rows->setFields(fields);
    m_rows->setVisible(!fields.isEmpty());
    m_options->setVisible(!fields.isEmpty());
    refresh();
}

Field PracticePage::kindField() {
    return {tr("Kind"), tr("Each kind keeps its own options and its own record."),
            [this] { return chosen().title; },
            [this](int direction) {
                QStringList ids;
                for (const MenuDrill& drill : std::as_const(m_drills)) {
                    if (drill.family == chosen().family)
                        ids << drill.id;
                }
                choose(ids[(ids.indexOf(m_chosen) + ids.size() + direction) % ids.size()]);
                m_rows->enter();
            }};
}

void PracticePage::lookUpMistakes() {
    m_lookUp.follow(
        m_launcher.queryMaterials({{RoutineStep::Kind::DuePositions}}),
        [this](const std::vector<DrillMaterial>& due) {
            const std::vector<DuePosition>& positions = due.front().positions;
            m_duePositions = int(positions.size());
            for (DrillTile* tile : m_grid->drillTiles()) {
                if (!positions.empty() && tile->id() == toQString(drill_names::mistakes))
                    tile->picture().setSketch(positions.front().question());
            }
            refresh();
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
    using enum MenuDrill::Kind;
    const MenuDrill& drill = chosen();
    const QString refusal = problem();
    const bool isGame = drill.kind == Ghost || drill.kind == BuiltIn || drill.kind == Saved;
    const Setup setup = setupToPlay();
    const bool hosts = setup.get(keys::versus) == Opponent::Link;
    if (DrillTile* tile = m_grid->markDrill(drill);
        tile && drill.kind != Mistakes && faultInSetup().isEmpty()) {
        tile->setDrill(drill, m_draft.setup);
        if (drill.heading.isEmpty())
            tile->setRecord(m_history.logbook().attemptsAt(drillKey(setup)));
    }
    QString explanation = isGame && refusal.isEmpty() ? explanationOf(setup) : QString();
    if (drill.kind == Mistakes && m_duePositions)
        explanation = tr("%n position(s) due.", nullptr, *m_duePositions);
    if (m_rows->isAncestorOf(focusWidget()))
        explanation = QString(m_help + '\n' + explanation).trimmed();
    m_explanation->setText(refusal.isEmpty() ? withGlossaryLinks(explanation).replace('\n', "<br>")
                                             : theme::coloured(theme::behind, refusal));
    // Two lines are kept, so that the tiles above seldom move.
    m_explanation->setMinimumHeight(2 * m_explanation->fontMetrics().lineSpacing() + 2);
    m_record->setText(isGame && !hosts ? recordOf(setup) : QString()); // who will join is not known
    m_start->setEnabled(refusal.isEmpty());
    m_start->setText(hosts ? tr("Host")
                     : setup.get(keys::startLevel) == m_draft.setup.get(keys::startLevel)
                         ? tr("Start")
                         : tr("Start on %1").arg(setup.get(keys::startLevel)));
}

QString PracticePage::recordOf(const Setup& setup) const {
    const Logbook& logbook = m_history.logbook();
    if (chosen().kind != MenuDrill::Kind::Ghost && !setup.has(keys::versus)) {
        const Games attempts = logbook.attemptsAt(drillKey(setup));
        return QString(RecordWords::lately(attempts) + '\n' + RecordWords::best(attempts))
            .trimmed();
    }
    const LoggedGame* best = ghost();
    const RivalRecord record = recordAgainst(
        best ? Setup{{keys::ghostScore, best->score}, {keys::ghostDate, spellDate(best->startedAt)}}
             : setup,
        logbook);
    return record.won + record.lost > 0 ? RivalWords::of(record) : QString();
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

void PracticePage::start() {
    if (!problem().isEmpty())
        return;
    if (chosen().kind == MenuDrill::Kind::Glossary) {
        emit glossaryWanted();
        return;
    }
    m_settings.drill = m_chosen;
    if (chosen().kind == MenuDrill::Kind::BuiltIn &&
        chosen().start.setup.get(keys::versus) == Opponent::Player)
        m_settings.lastMatch = m_chosen;
    if (!chosen().family.isEmpty()) {
        m_settings.recentDrills.removeAll(m_chosen);
        m_settings.recentDrills.prepend(m_chosen);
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
    m_finder->clear(); // or the next search would be typed onto the last
    if (!m_grid->widget())
        fillGrid();
    followRegion();
    updateList();
    refreshTiles();
    refresh();
    lookUpMistakes();
}

void PracticePage::hideEvent(QHideEvent* /*event*/) {
    m_launcher.cancel();
}

void PracticePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isInOptions = m_rows->isAncestorOf(focusWidget());
    // The key for A is held to start ten levels higher.
    const bool isLetter = !event->text().isEmpty() && event->text()[0].isLetterOrNumber() &&
                          !m_controls.isDown(Action::A);
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        start();
    } else if (key == Qt::Key_Space && !isInOptions) {
        m_rows->enter();
    } else if (isInOptions &&
               (key == Qt::Key_Escape || (key == Qt::Key_Up && !event->isAutoRepeat()))) {
        m_grid->setFocus();
    } else if (key == Qt::Key_Escape && !m_finder->text().isEmpty()) {
        m_finder->clear();
        m_grid->setFocus();
    } else if (!isInOptions && (isLetter || key == Qt::Key_Backspace)) {
        m_finder->setFocus();
        QCoreApplication::sendEvent(m_finder, event);
    } else {
        event->ignore();
    }
}

bool PracticePage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        refresh();
    if (watched != m_finder || event->type() != QEvent::KeyPress)
        return false;
    // The finder takes the text, and the page all that leads on.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (!isArrow && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    m_grid->setFocus();
    QCoreApplication::sendEvent(m_grid, event);
    return true;
}

} // namespace rightwell
