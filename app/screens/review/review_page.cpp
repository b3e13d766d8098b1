#include "screens/review/review_page.h"

#include "coaching/grading.h"
#include "drills/pace.h"
#include "files/game_files.h"
#include "modes/pace_targets_query.h"
#include "recording/boards.h"
#include "screens/review/coach_panel.h"
#include "screens/review/keep_button.h"
#include "screens/review/mistakes_of_game.h"
#include "screens/review/review_plots.h"
#include "screens/review/rounds_panel.h"
#include "screens/review/shown_game.h"
#include "screens/review/timeline.h"
#include "screens/review/transport.h"
#include "settings/player_hands.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/figure_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace rightwell {
namespace {

enum Tab : std::uint8_t { RoundsTab, MistakesTab, ScoreTab, FiguresTab };

/// The target that the game was played against, or else a maxout's.
int paceTargetOf(const GameFile& file) {
    const int target = file.format == GameFile::Format::Replay
                           ? replayFrom(file.bytes).setup.get(keys::paceTarget)
                           : 0;
    return target > 0 ? target : 1'000'000;
}

} // namespace

ReviewPage::ReviewPage(const Settings& settings, History& history, Controls& controls,
                       const FrameClock& clock, const Calendar& calendar)
    : m_settings(settings), m_history(history), m_controls(controls), m_calendar(calendar),
      m_screen(new GameScreen), m_timeline(new Timeline),
      m_transport(new Transport([&clock] { return clock.now(); })), m_chart(new Chart),
      m_coach(new CoachPanel), m_mistakes(new MistakesOfGame), m_rounds(new RoundsPanel),
      m_figures(theme::richLabel()), m_tabs(new QTabWidget), m_pieces(new QComboBox) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Review"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_screen, 13);
    top->addLayout(makeSidePanel(), 7);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(top, 1);
    layout->addWidget(m_timeline);
    layout->addWidget(m_transport);
    connect(m_transport, &Transport::moved, this, &ReviewPage::refresh);
    m_confirmationShown.setSingleShot(true);
    m_confirmationShown.setInterval(4000);
    connect(&m_confirmationShown, &QTimer::timeout, this, &ReviewPage::refresh);
    connect(m_timeline, &Timeline::scrubbed, m_transport, &Transport::seekTime);
    connect(m_coach, &CoachPanel::gradesChanged, this, [this] {
        m_timeline->setGrades(m_coach->grades());
        m_mistakes->setGame(m_coach->game());
        refresh();
    });
    connect(m_coach, &CoachPanel::mistakeWanted, this, [this] { toMistake(1); });
    connect(m_coach, &CoachPanel::showingWanted, this, &ReviewPage::showMe);
    connect(m_coach, &CoachPanel::analysisWanted, this, &ReviewPage::analyse);
    connect(m_coach, &CoachPanel::quizWanted, this, &ReviewPage::quiz);
    connect(m_mistakes, &MistakesOfGame::pieceChosen, this, &ReviewPage::toPiece);
    connect(m_rounds, &RoundsPanel::frameWanted, m_transport, &Transport::seek);
    connect(m_rounds, &RoundsPanel::gameWanted, this, [this](const GameRecord& game) {
        interrupt();
        prepare([game] { return game; });
    });
    connect(&controls, &Controls::pressedInMenu, this, [this](Action action) {
        if (action == Action::Select && isVisible())
            toMistake(1);
    });
}

QLayout* ReviewPage::makeSidePanel() {
    auto* figures = new QScrollArea;
    m_figures->setProperty("role", "card");
    m_figures->setMargin(8);
    m_figures->setAlignment(Qt::AlignTop);
    figures->setWidget(m_figures);
    figures->setWidgetResizable(true);
    figures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    figures->setFocusPolicy(Qt::NoFocus);

    m_tabs->addTab(m_rounds, tr("Rounds"));
    m_tabs->addTab(m_mistakes, tr("Mistakes"));
    m_tabs->addTab(m_chart, tr("Score"));
    m_tabs->addTab(figures, tr("Figures"));
    m_tabs->setObjectName("reviewTabs");
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);

    m_takeOver = new QPushButton(tr("Play from here"));
    m_takeOver->setProperty("role", "primary");
    m_takeOver->setFocusPolicy(Qt::NoFocus);
    connect(m_takeOver, &QPushButton::clicked, this, &ReviewPage::playFromHere);
    m_pieces->addItems({tr("same pieces"), tr("fresh pieces")});
    m_pieces->setAccessibleName(tr("The pieces to come"));
    connect(m_pieces, &QComboBox::activated, this, qOverload<>(&QWidget::setFocus));
    m_race = new QPushButton(tr("Race it"));
    m_race->setToolTip(tr("G: play on the same pieces, with this game's ghost beside you."));
    m_race->setFocusPolicy(Qt::NoFocus);
    connect(m_race, &QPushButton::clicked, this, &ReviewPage::race);
    auto* leave = new QPushButton(tr("Back"));
    leave->setFocusPolicy(Qt::NoFocus);
    connect(leave, &QPushButton::clicked, this, &ReviewPage::back);

    auto* buttons = new QGridLayout;
    buttons->addWidget(m_takeOver, 0, 0);
    buttons->addWidget(m_pieces, 0, 1);
    auto* others = new QHBoxLayout;
    others->addWidget(m_race);
    others->addWidget(makeKeepButton());
    others->addWidget(leave);
    buttons->addLayout(others, 1, 0, 1, 2);
    auto* panel = new QVBoxLayout;
    panel->addWidget(m_coach);
    panel->addWidget(m_tabs, 1);
    panel->addLayout(buttons);
    return panel;
}

QWidget* ReviewPage::makeKeepButton() {
    auto* button = new KeepButton(m_history, [this] {
        return KeepButton::Moment{m_record, lockedCells(), m_screen->scene().view.lines,
                                  m_record.entry.drill->hasRounds() ? std::nullopt
                                                                    : std::optional(spot())};
    });
    connect(button, &KeepButton::asking, this, [this] { m_transport->setPlaying(false); });
    connect(button, &KeepButton::confirmed, this, &ReviewPage::confirm);
    connect(button, &KeepButton::said, this, &ReviewPage::said);
    return button;
}

void ReviewPage::openStoredAt(std::int64_t id, std::optional<int> piece) {
    m_history.ask(
        this, [id](const Database& database) { return database.record(id); },
        [this, piece](const GameRecord& record) {
            m_interrupted.clear();
            prepare([record] { return record; },
                    [this, piece] {
                        if (piece)
                            toPiece(*piece);
                    });
        });
}

void ReviewPage::openPlayed(const Replay& replay, std::optional<int> piece) {
    m_interrupted.clear();
    prepare([replay] { return recordOf(replay); },
            [this, piece] {
                if (piece)
                    toPiece(*piece);
                else
                    m_transport->playLastPieces();
            });
}

void ReviewPage::open(const GameRecord& record) {
    m_interrupted.clear();
    prepare([record] { return record; });
}

void ReviewPage::openShowing(Replay start) {
    showPlayingOn(std::move(start), playerHands(m_settings, m_history.logbook()), std::nullopt);
}

void ReviewPage::showPlayingOn(Replay start, coach::Hands hands,
                               const std::optional<coach::Grade>& grade) {
    const int frame = int(start.inputs.size());
    if (!isVisible())
        m_interrupted.clear();
    prepare([start = std::move(start), hands, grade,
             date = m_calendar.now()] { return shownGame(start, hands, grade, date); },
            [this, frame] {
                m_transport->seek(frame);
                m_transport->setPlaying(true);
            });
}

void ReviewPage::showMe() {
    if (!m_coach->isVisible())
        return;
    interrupt();
    const coach::Grade* grade = m_coach->gradeOf(m_transport->place().piece());
    showPlayingOn(spot(), m_coach->hands().value_or(playerHands(m_settings, m_history.logbook())),
                  grade ? std::optional(*grade) : std::nullopt);
}

void ReviewPage::interrupt() {
    if (!isOpening())
        m_interrupted.emplace_back(m_record, m_transport->place().frame());
}

void ReviewPage::back() {
    if (m_interrupted.isEmpty()) {
        emit closed();
        return;
    }
    const auto interrupted = m_interrupted.takeLast();
    prepare([record = interrupted.first] { return record; },
            [this, frame = interrupted.second] { m_transport->seek(frame); });
}

void ReviewPage::race() {
    if (m_race->isVisible())
        emit raceWanted(m_record);
}

void ReviewPage::toMistake(int direction) {
    if (m_record.entry.drill->hasRounds())
        m_rounds->stepRound(direction);
    else if (const auto piece = m_coach->mistakeFrom(m_transport->place().piece(), direction))
        toPiece(*piece);
    else if (m_coach->isVisible())
        confirm(direction > 0 ? tr("There is no later mistake.")
                              : tr("There is no earlier mistake."));
}

void ReviewPage::toPiece(int piece) {
    m_transport->seek(m_game->pieces()[piece].frame);
}

void ReviewPage::analyse() {
    const std::optional<coach::Hands> hands = m_coach->hands();
    if (!hands)
        return;
    const auto turns = turnsOf(m_record.file);
    const auto turn = std::ranges::find(turns, m_transport->place().piece(), &coach::Turn::piece);
    if (turn == turns.end())
        confirm(tr("The coach cannot tell where this piece went. Try the one before it."));
    else
        emit analysisWanted(coach::Study::of(*m_game, turns, *turn), *hands);
}

void ReviewPage::quiz() {
    const std::optional<coach::Hands> hands = m_coach->hands();
    if (!hands)
        return;
    const auto turns = turnsOf(m_record.file);
    std::vector<coach::Study> studies;
    for (const coach::Turn& turn : turns) {
        const coach::Grade* grade = m_coach->gradeOf(turn.piece);
        if (grade && coach::isWorthFinding(*grade, m_coach->game().debrief))
            studies.push_back(coach::Study::of(*m_game, turns, turn));
    }
    if (studies.empty())
        confirm(tr("This game has no mistake on a board that could still be saved."));
    else
        emit quizWanted(studies, *hands);
}

void ReviewPage::offerCommands() {
    m_transport->setPlaying(false);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_takeOver->isVisible())
        menu->addAction(tr("Play from here"), this, &ReviewPage::playFromHere);
    for (const int seat : {0, 1}) {
        if (const QString name = m_rounds->nameOfPart(seat); !name.isEmpty())
            menu->addAction(name, this, [this, seat] { m_rounds->openPart(seat); });
    }
    if (m_coach->isVisible()) {
        menu->addAction(tr("Analyse"), this, &ReviewPage::analyse);
        menu->addAction(tr("Find the better move"), this, &ReviewPage::quiz);
        menu->addAction(tr("Show me"), this, &ReviewPage::showMe);
    }
    if (m_race->isVisible())
        menu->addAction(m_race->text(), this, &ReviewPage::race);
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (m_tabs->isTabVisible(tab) && tab != m_tabs->currentIndex())
            menu->addAction(m_tabs->tabText(tab), this,
                            [this, tab] { m_tabs->setCurrentIndex(tab); });
    }
    menu->setActiveAction(menu->actions().value(0));
    menu->popup(m_screen->mapToGlobal(m_screen->rect().center()));
}

void ReviewPage::prepare(std::function<GameRecord()> load, std::function<void()> then) {
    m_opening.start(
        [load = std::move(load)](const LatestJob::Cancelled&) {
            const GameRecord record = load();
            return Prepared{record, playbackOf(record.file), paceTargetOf(record.file),
                            record.entry.drill->hasRounds()
                                ? roundsOf(replayFrom(record.file.bytes))
                                : std::vector<Round>()};
        },
        [this, then = std::move(then)](const Prepared& prepared) {
            present(prepared);
            if (then && prepared.game == m_game)
                then();
        },
        [this](const QString& cause) {
            emit said(tr("The game cannot be opened") + ": " + cause);
        });
}

void ReviewPage::present(const Prepared& prepared) {
    if (m_controls.inGame())
        return; // the player did not wait
    const GameRecord& record = prepared.record;
    m_record = record;
    m_game = prepared.game;
    const Snapshot end = m_game->at(m_game->lastFrame());
    if (end.figures.score != record.figures.score && !std::exchange(m_record.entry.flagged, true) &&
        record.entry.id != 0)
        m_history.editEntries({m_record.entry});

    QList<Report::Line> lines = Report::everything(m_record.entry, record.figures);
    if (m_record.entry.flagged)
        std::rotate(lines.begin(), lines.end() - (m_record.entry.doubtful ? 2 : 1), lines.end());
    const QString note = toQString(record.entry.note).toHtmlEscaped().replace('\n', "<br>");
    m_figures->setText((note.isEmpty() ? "" : "<p>" + note + "</p>") + tableOf(lines));

    const coach::Hands hands = playerHands(m_settings, m_history.logbook());
    m_rounds->setMatch(m_record.entry, prepared.rounds);
    m_targets = {prepared.paceTarget, {}, {}};
    m_transport->setGame(m_game, m_game->frameRate());
    m_takeOver->setVisible(!end.match);
    m_pieces->setVisible(!end.match);
    m_race->setVisible(!end.match && end.view.rules == RuleSet::Nes);
    m_timeline->setGrades({});
    m_mistakes->setGame({});
    m_coach->setGame(m_record, hands);
    m_tabs->setTabVisible(RoundsTab, !prepared.rounds.empty());
    m_tabs->setTabVisible(MistakesTab, !m_coach->isHidden());
    m_tabs->setTabVisible(ScoreTab, !end.match);
    // A warning or a note must not wait behind a tab.
    const bool hasWords = m_record.entry.flagged || m_record.entry.doubtful || !note.isEmpty();
    m_tabs->setCurrentIndex(hasWords                   ? FiguresTab
                            : !prepared.rounds.empty() ? RoundsTab
                            : m_coach->isHidden()      ? FiguresTab
                                                       : MistakesTab);
    drawComparisons({});
    m_comparing.cancel();
    if (end.progress && !end.match)
        m_comparing.follow(
            queryPaceTargets(m_history, end.region, record.figures.startLevel, hands),
            [this](const PaceTargets& own) { drawComparisons(own); }, logFailure);
    emit opened();
    m_transport->setPlaying(true);
}

void ReviewPage::drawComparisons(const PaceTargets& own) {
    m_targets.chance = own.chance;
    m_chart->setPlot(scorePlot(*m_game, m_targets.paceTarget.value_or(0), own));
    m_timeline->setGame(m_game, chanceAlong(*m_game, own));
    refresh();
}

void ReviewPage::refresh() {
    const int frame = m_transport->place().frame();
    Snapshot now = m_game->at(frame);
    const coach::Grade* grade = m_coach->showPiece(m_transport->place().piece());
    m_mistakes->showPiece(m_transport->place().piece());
    m_rounds->showFrame(frame);
    // Once rows have gone, the better place is no longer where it was.
    if (grade && grade->mark != coach::Mark::Best && (now.view.falling || grade->cleared == 0)) {
        now.view.advice = grade->shown().cells();
        now.view.crossed = grade->played.cells();
    }
    Settings settings = m_settings;
    if (settings.scoreDisplay == ScoreDisplay::Hidden)
        settings.scoreDisplay = ScoreDisplay::SevenDigit;
    Scene scene = sceneOf(now, m_targets, settings);
    scene.caption = Words::drill(m_record.entry) +
                    (m_record.entry.drill->assisted && m_record.entry.source != Source::Coach
                         ? QStringLiteral(" · ") + tr("with help")
                         : QString()) +
                    '\n' + Words::dateOf(m_record.entry);
    scene.hints = m_confirmationShown.isActive() ? m_confirmation : hints(now.match.has_value());
    if (now.view.paused)
        scene.notice = Notice{tr("PAUSED")};
    m_screen->setScene(std::move(scene));
    m_timeline->setFrame(frame);
    m_chart->setMarker(std::max(now.figures.lines, m_record.figures.startLines));
}

QString ReviewPage::hints(bool isMatch) const {
    if (m_controls.lastDevice() == Device::Pad)
        return tr("A: pause  ·  ←→ piece  ·  ↑↓ speed  ·  Start: more  ·  B: back");
    return isMatch
               ? tr("Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Esc: back")
               : tr("Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Enter: play from "
                    "here  ·  Esc: back");
}

void ReviewPage::confirm(const QString& message) {
    m_confirmation = message;
    m_confirmationShown.start();
    refresh();
}

Well ReviewPage::lockedCells() const {
    // As the piece in play found them. In a recording, whatever floats is that piece.
    const Well well = m_game->at(m_game->pieces()[m_transport->place().piece()].frame).view.well;
    return m_record.file.format == GameFile::Format::Ngf ? groundedCells(well) : well;
}

Replay ReviewPage::spot() const {
    return m_game->takeover(m_transport->place().piece(),
                            /*samePieces=*/m_pieces->currentIndex() == 0);
}

void ReviewPage::playFromHere() {
    if (!m_record.entry.drill->hasRounds())
        emit playWanted(spot());
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) {
        return event->key() == key && event->modifiers() == Qt::NoModifier;
    };
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        back();
    else if (event->key() == Qt::Key_M)
        toMistake(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (is(Qt::Key_S))
        showMe();
    else if (is(Qt::Key_A))
        analyse();
    else if (is(Qt::Key_G))
        race();
    else if (event->key() == Qt::Key_1 || event->key() == Qt::Key_2)
        m_rounds->openPart(event->key() - Qt::Key_1);
    else if (is(Qt::Key_F))
        quiz();
    else if (confirms && !event->spontaneous() && m_controls.lastDevice() == Device::Pad)
        offerCommands();
    else if (confirms)
        playFromHere();
    else
        event->setAccepted(m_transport->handle(*event));
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    m_transport->setPlaying(false);
}

} // namespace rightwell
