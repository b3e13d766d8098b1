#include "review/review_page.h"

#include "charts/chart.h"
#include "coach/coach_card.h"
#include "coach/self_play.h"
#include "look/figure_table.h"
#include "play/yardsticks.h"
#include "review/review_plots.h"
#include "review/timeline.h"
#include "review/transport.h"
#include "setup/game_options.h"
#include "storage/drill_file.h"
#include "storage/export.h"
#include "storage/files.h"
#include "storage/import.h"
#include "text/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace rightwell {
namespace {

/// The target that the game was played against, or else a maxout's.
int paceTargetOf(const GameFile& file) {
    const int target = file.format == GameFile::Format::Replay
                           ? replayFrom(file.bytes).setup.number("pace-target")
                           : 0;
    return target > 0 ? target : 1'000'000;
}

} // namespace

ReviewPage::ReviewPage(Services& services)
    : m_services(services), m_screen(new GameScreen), m_timeline(new Timeline),
      m_transport(new Transport([&services] { return services.clock.now(); })), m_chart(new Chart),
      m_coach(new CoachCard), m_figures(theme::richLabel()), m_pieces(new QComboBox) {
    setFocusPolicy(Qt::StrongFocus);
    auto* top = new QHBoxLayout;
    top->addWidget(m_screen, 7);
    top->addLayout(makeSidePanel(), 3);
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

    QPushButton* takeOver = m_takeOver = new QPushButton(tr("Play from here"));
    takeOver->setProperty("role", "primary");
    takeOver->setFocusPolicy(Qt::NoFocus);
    connect(takeOver, &QPushButton::clicked, this, &ReviewPage::playFromHere);
    m_pieces->addItems({tr("same pieces"), tr("fresh pieces")});
    m_pieces->setAccessibleName(tr("The pieces to come"));
    connect(m_pieces, &QComboBox::activated, this, qOverload<>(&QWidget::setFocus));
    auto* leave = new QPushButton(tr("Back"));
    leave->setFocusPolicy(Qt::NoFocus);
    connect(leave, &QPushButton::clicked, this, &ReviewPage::back);

    m_coachButtons = new QWidget;
    auto* coaching = new QHBoxLayout(m_coachButtons);
    coaching->setContentsMargins({});
    const auto addCoaching = [&](const QString& text, const QString& key, auto run) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(key);
        connect(button, &QPushButton::clicked, this, run);
        coaching->addWidget(button);
    };
    addCoaching(tr("Next mistake"), tr("M, or Select on a pad. Shift+M goes back."),
                [this] { toMistake(1); });
    addCoaching(tr("Show me"), tr("S: the coach plays on from this piece."), &ReviewPage::showMe);
    connect(&m_services.controls, &Controls::pressedInMenu, this, [this](Action action) {
        if (action == Action::Select && isVisible())
            toMistake(1);
    });

    auto* buttons = new QGridLayout;
    buttons->addWidget(takeOver, 0, 0);
    buttons->addWidget(m_pieces, 0, 1);
    buttons->addWidget(makeMoreButton(), 1, 0);
    buttons->addWidget(leave, 1, 1);
    auto* panel = new QVBoxLayout;
    panel->addWidget(m_coach);
    panel->addWidget(m_coachButtons);
    panel->addWidget(m_chart, 5);
    panel->addWidget(figures, 4);
    panel->addLayout(buttons);
    return panel;
}

QWidget* ReviewPage::makeMoreButton() {
    auto* button = new QPushButton(tr("Save or copy…"));
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(button);
    const auto add = [&](const QString& text, const QKeySequence& key, auto run) {
        QAction* action = menu->addAction(text, this, run);
        action->setShortcut(key);
        addAction(action);
    };
    add(tr("Save this spot as a drill…"), Qt::CTRL | Qt::Key_D, &ReviewPage::askToSaveSpot);
    add(tr("Save the game as a file…"), QKeySequence::Save, &ReviewPage::askToSaveFile);
    add(tr("Copy the board as 200 characters"), QKeySequence::Copy, [this] {
        QApplication::clipboard()->setText(toQString(toBoardString(lockedCells())));
        confirm(tr("The board was copied as text."));
    });
    add(tr("Copy the board as an image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
        // Always in level 18's colours: tools that read such pictures take a dark block for none.
        View view;
        view.well = lockedCells();
        QApplication::clipboard()->setImage(
            pictureOf(view, {nes::coloursOf(nes::Region::Ntsc, 18)}, 32));
        confirm(tr("The board was copied as an image."));
    });
    button->setMenu(menu);
    return button;
}

void ReviewPage::openStored(std::int64_t id) {
    m_services.history.ask(
        this, [id](const Database& database) { return database.record(id); },
        [this](const GameRecord& record) { open(record); });
}

void ReviewPage::openPlayed(const Replay& replay) {
    m_interrupted.reset();
    prepare([replay] { return recordOf(replay); }, [this] { m_transport->playLastPieces(); });
}

void ReviewPage::open(const GameRecord& record) {
    m_interrupted.reset();
    prepare([record] { return record; });
}

void ReviewPage::openShowing(Replay start) {
    constexpr int piecesShown = 25;
    const int frame = int(start.inputs.size());
    if (!isVisible())
        m_interrupted.reset();
    prepare(
        [start = std::move(start), hands = m_services.hands()] {
            GameRecord record =
                recordOf(coach::playOn(start, coachNetwork(), hands, {{}, piecesShown}),
                         QDateTime::currentMSecsSinceEpoch());
            record.entry.drillName = tr("The coach plays on").toStdString();
            record.entry.dateApproximate = false;
            return record;
        },
        [this, frame] {
            m_transport->seek(frame);
            m_transport->setPlaying(true);
        });
}

void ReviewPage::showMe() {
    if (!m_coachButtons->isVisible())
        return;
    m_interrupted.emplace(m_record, m_transport->place().frame());
    openShowing(spot());
}

void ReviewPage::back() {
    const auto interrupted = std::exchange(m_interrupted, std::nullopt);
    if (interrupted)
        prepare([record = interrupted->first] { return record; },
                [this, frame = interrupted->second] { m_transport->seek(frame); });
    else
        emit closed();
}

void ReviewPage::askForGrades() {
    const bool coached = m_record.entry.source != Source::Coach &&
                         (m_record.file.format == GameFile::Format::Ngf ||
                          coach::isCoachable(replayFrom(m_record.file.bytes).setup));
    m_coach->setGame({});
    m_timeline->setGrades({});
    m_coach->setVisible(coached);
    m_coachButtons->setVisible(coached);
    if (!coached)
        return;
    m_grader.post([this, record = m_record, hands = m_services.hands(), asked = m_game,
                   turn = ++m_gamesAsked] {
        if (turn != m_gamesAsked)
            return; // another game has been opened since
        QMetaObject::invokeMethod(this, [this, asked, game = graded(record, hands)] {
            if (asked != m_game)
                return;
            m_coach->setGame(game);
            m_timeline->setGrades(game.grades);
            refresh();
        });
    });
}

void ReviewPage::toMistake(int direction) {
    const int now = m_transport->place().piece();
    std::optional<int> found;
    for (const coach::Grade& grade : m_coach->grades()) {
        if (grade.mark >= coach::Mark::Mistake &&
            (direction > 0 ? grade.piece > now && !found : grade.piece < now))
            found = grade.piece;
    }
    if (found)
        m_transport->seek(m_game->pieces()[*found].frame);
    else if (m_coachButtons->isVisible())
        confirm(direction > 0 ? tr("There is no later mistake.")
                              : tr("There is no earlier mistake."));
}

void ReviewPage::prepare(std::function<GameRecord()> load, std::function<void()> then) {
    m_worker.post([this, load = std::move(load), then = std::move(then)] {
        try {
            const GameRecord record = load();
            QMetaObject::invokeMethod(this, [this, record, then, game = playbackOf(record.file),
                                             target = paceTargetOf(record.file)] {
                present(record, game, target);
                if (then && game == m_game)
                    then();
            });
        } catch (const BadInput& error) {
            QMetaObject::invokeMethod(
                this, [this, message = Words::of(error, tr("The game cannot be opened"))] {
                    emit said(message);
                });
        }
    });
}

void ReviewPage::present(const GameRecord& record, std::shared_ptr<const Playback> game,
                         int target) {
    if (m_services.controls.inGame())
        return; // the player did not wait
    m_record = record;
    m_game = std::move(game);
    const Snapshot end = m_game->at(m_game->lastFrame());
    if (end.figures.score != record.figures.score && !std::exchange(m_record.entry.flagged, true) &&
        record.entry.id != 0)
        m_services.history.update(m_record.entry);

    QList<Report::Line> lines = Report::everything(m_record.entry, record.figures);
    if (m_record.entry.flagged)
        std::rotate(lines.begin(), lines.end() - (m_record.entry.doubtful ? 2 : 1), lines.end());
    const QString note = toQString(record.entry.note).toHtmlEscaped().replace('\n', "<br>");
    m_figures->setText((note.isEmpty() ? "" : "<p>" + note + "</p>") + tableOf(lines));

    m_yardstick = {target, {}, {}};
    m_transport->setGame(m_game, m_game->frameRate());
    for (QWidget* part : std::initializer_list<QWidget*>{m_chart, m_takeOver, m_pieces})
        part->setVisible(!end.match);
    askForGrades();
    drawComparisons({});
    if (end.progress && !end.match)
        askForYardstick(m_services.history, this, record.entry.region, record.figures.startLevel,
                        [this, asked = m_game](const Yardstick& own) {
                            if (asked == m_game)
                                drawComparisons(own);
                        });
    emit opened();
    m_transport->setPlaying(true);
}

void ReviewPage::drawComparisons(const Yardstick& own) {
    m_yardstick.chance = own.chance;
    m_chart->setPlot(scorePlot(*m_game, m_yardstick.paceTarget.value_or(0), own));
    m_timeline->setGame(m_game, chanceAlong(*m_game, own));
    refresh();
}

void ReviewPage::refresh() {
    const int frame = m_transport->place().frame();
    Snapshot now = m_game->at(frame);
    const coach::Grade* grade = m_coach->showPiece(m_transport->place().piece());
    // Once rows have gone, the better place is no longer where it was.
    if (grade && grade->mark != coach::Mark::Best && (now.view.falling || grade->cleared == 0)) {
        now.view.advice = grade->better.cells();
        now.view.ghost = grade->played.cells();
    }
    Settings settings = m_services.settings;
    if (settings.scoreDisplay == ScoreDisplay::Hidden)
        settings.scoreDisplay = ScoreDisplay::SevenDigit;
    Scene scene = sceneOf(now, m_yardstick, settings);
    scene.caption = Words::drill(m_record.entry) + '\n' +
                    (m_record.entry.dateApproximate ? "≈ " : "") +
                    Words::dateTime(m_record.entry.startedAt);
    scene.hints =
        m_services.controls.lastDevice() == Device::Pad
            ? tr("A: pause  ·  ←→ piece  ·  ↑↓ speed  ·  Start: play from here  ·  B: back")
            : tr("Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Enter: play from "
                 "here  ·  Esc: back");
    if (now.match)
        scene.hints =
            m_services.controls.lastDevice() == Device::Pad
                ? tr("A: pause  ·  ←→ piece  ·  ↑↓ speed  ·  B: back")
                : tr("Space: pause  ·  ←→ piece, with Shift frame  ·  ↑↓ speed  ·  Esc: back");
    if (m_confirmationShown.isActive())
        scene.hints = m_confirmation;
    if (now.view.paused)
        scene.notice = Notice{tr("PAUSED")};
    m_screen->setScene(std::move(scene));
    m_timeline->setFrame(frame);
    m_chart->setMarker(std::max(now.figures.lines, m_record.figures.startLines));
}

void ReviewPage::confirm(const QString& message) {
    m_confirmation = message;
    m_confirmationShown.start();
    refresh();
}

Well ReviewPage::lockedCells() const {
    // As the piece in play found them. In a recording, whatever floats is that piece.
    Well well = m_game->at(m_game->pieces()[m_transport->place().piece()].frame).view.well;
    if (m_record.file.format == GameFile::Format::Ngf)
        std::fill_n(well.cells.begin(), (Well::rows - well.height()) * Well::columns, Block::None);
    return well;
}

Replay ReviewPage::spot() const {
    return m_game->takeover(m_transport->place().piece(),
                            /*samePieces=*/m_pieces->currentIndex() == 0);
}

void ReviewPage::playFromHere() {
    if (!m_record.figures.roundsWon)
        emit launched({spot()});
}

void ReviewPage::askToSaveSpot() {
    if (m_record.figures.roundsWon) {
        confirm(tr("A match cannot be taken over."));
        return;
    }
    m_transport->setPlaying(false);
    const QString suggestion = tr("%1 lines, %2")
                                   .arg(m_screen->scene().view.lines)
                                   .arg(Words::dateTime(m_record.entry.startedAt));
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Save this spot as a drill"));
    dialog.setLabelText(tr("A name for it in Practice:"));
    dialog.setTextValue(suggestion);
    dialog.resize(fontMetrics().height() * 24, 0);
    if (dialog.exec() == QDialog::Accepted && !dialog.textValue().trimmed().isEmpty())
        saveSpot(dialog.textValue());
}

void ReviewPage::saveSpot(const QString& name) {
    const SavedDrill drill = drillNamed(name, spot(), m_services.history.contents().drills);
    m_services.history.change([drill](Database& database) { database.putDrill(drill); });
    confirm(tr("Look for \"%1\" in Practice, under Your drills.").arg(drill.name));
}

void ReviewPage::askToSaveFile() {
    m_transport->setPlaying(false);
    const QString name = exportGame(m_record).name;
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the game"), QDir::home().filePath(name));
    if (path.isEmpty())
        return;
    m_worker.post([this, path, record = m_record] {
        QString message = tr("The game was saved as %1.").arg(path);
        try {
            writeFile(path, exportGame(record).bytes);
            setFileTime(path, record.entry.startedAt); // an .ngf has no other date
        } catch (const StorageError& error) {
            message = error.message();
        }
        QMetaObject::invokeMethod(this, [this, message] { emit said(message); });
    });
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        back();
    else if (event->key() == Qt::Key_M)
        toMistake(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (event->key() == Qt::Key_S && event->modifiers() == Qt::NoModifier)
        showMe();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        playFromHere();
    else
        event->setAccepted(m_transport->handle(*event));
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    m_transport->setPlaying(false);
}

} // namespace rightwell
