#include "screens/review/review_page.h"

#include "files/game_files.h"
#include "modes/pace_targets_query.h"
#include "screens/review/review_header.h"
#include "screens/review/rounds_panel.h"
#include "screens/review/timeline.h"
#include "settings/player_hands.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace rightwell {

ReviewPage::ReviewPage(const Settings& settings, History& history, Controls& controls,
                       const FrameClock& clock, const Calendar& calendar)
    : m_settings(settings), m_history(history), m_controls(controls), m_calendar(calendar),
      m_transport(new Transport([&clock] { return clock.now(); }, this)),
      m_grader(new GameGrader(this)), m_header(new ReviewHeader(controls)),
      m_views(new QStackedWidget), m_positionView(new PositionView),
      m_watchView(new WatchView(settings, controls, *m_transport)),
      m_trial(new Trial(*m_positionView, controls)), m_buttons(m_positionView->addButtonRow()),
      m_steering(new QWidget), m_timeline(new Timeline) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Review"));
    m_views->addWidget(m_positionView);
    m_views->addWidget(m_watchView);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::tight, theme::margin, theme::gap);
    layout->setSpacing(theme::gap / 2);
    layout->addWidget(m_header);
    layout->addWidget(m_views, 1);
    layout->addWidget(m_steering);
    makeButtons();
    makeMenu();

    connect(m_header, &ReviewHeader::backWanted, this, &ReviewPage::back);
    connect(m_trial, &Trial::ended, this, &ReviewPage::endTrial);
    connect(m_transport, &Transport::moved, this, [this] {
        m_awaitsVerdict = false;
        refresh();
    });
    connect(m_timeline, &Timeline::mistakeChosen, this, &ReviewPage::toPiece);
    connect(m_timeline, &Timeline::scrubbed, this, [this](double milliseconds) {
        Cursor there(m_game.playback);
        there.seekTime(milliseconds);
        if (m_views->currentWidget() == m_positionView)
            toPiece(there.piece());
        else
            m_transport->seekTime(milliseconds);
    });
    connect(m_grader, &GameGrader::progressed, this, &ReviewPage::refresh);
    connect(m_grader, &GameGrader::finished, this, [this] {
        m_timeline->setGame(m_game.playback, m_grader->game());
        if (m_awaitsVerdict)
            toVerdict();
        refresh();
    });
    connect(&m_positionView->places(), &PlaceStrip::chosen, this, &ReviewPage::compareWith);
    connect(&m_watchView->rounds(), &RoundsPanel::frameWanted, m_transport, &Transport::seek);
    connect(&m_watchView->rounds(), &RoundsPanel::gameWanted, this,
            [this](const GameRecord& game, const std::optional<Replay>& rival) {
                interrupt();
                prepare([game] { return game; }, [this] { toVerdict(); }, rival);
            });
}

void ReviewPage::openStoredAt(std::int64_t id, std::optional<int> piece) {
    m_history.ask(
        this, [id](const Database& database) { return database.record(id); },
        [this, piece](const GameRecord& record) { open(record, piece); });
}

void ReviewPage::open(const GameRecord& record, std::optional<int> piece) {
    m_interrupted.clear();
    prepare([record] { return record; }, [this, piece] { piece ? toPiece(*piece) : toVerdict(); });
}

void ReviewPage::openPlayed(const Replay& replay, std::optional<int> piece) {
    m_interrupted.clear();
    prepare([replay] { return recordOf(replay); },
            [this, piece] {
                if (piece)
                    toPiece(*piece);
                else if (m_grader->applies())
                    toVerdict();
                else
                    m_transport->playLastPieces();
            });
}

void ReviewPage::openShowing(Replay start) {
    m_interrupted.clear();
    showPlayingOn(std::move(start), playerHands(m_settings, m_history.logbook()), std::nullopt);
}

void ReviewPage::showPlayingOn(Replay start, coach::Hands hands,
                               const std::optional<coach::Grade>& grade) {
    const int frame = int(start.inputs.size());
    prepare([start = std::move(start), hands, grade,
             date = m_calendar.now()] { return shownGame(start, hands, grade, date); },
            [this, frame] {
                m_transport->seek(frame);
                m_transport->setPlaying(true);
            });
}

void ReviewPage::tryOut(const coach::Study& study, coach::Hands hands) {
    openWithoutGame(tr("Your position"));
    m_trial->tryOut(study, hands);
}

void ReviewPage::solve(std::vector<coach::Study> studies, coach::Hands hands, Trial::Tried tried) {
    openWithoutGame(tr("Solve my mistakes"));
    m_trial->solve(std::move(studies), hands, std::move(tried));
}

void ReviewPage::openWithoutGame(const QString& title) {
    m_opening.cancel();
    m_comparing.cancel();
    m_grader->cancel();
    m_interrupted.clear();
    m_game = {};
    m_header->setTitle(title);
    beginTrial();
    emit opened();
}

void ReviewPage::beginTrial() {
    m_position.reset();
    m_views->setCurrentWidget(m_positionView);
    m_buttons->hide();
    m_steering->hide();
    m_header->offerMenu(false);
}

void ReviewPage::endTrial() {
    m_trial->stop();
    m_buttons->show();
    m_steering->show();
    m_positionView->places().show();
    m_header->offerMenu(true);
    if (m_game.playback)
        refresh();
    else
        emit closed();
}

void ReviewPage::interrupt() {
    if (!isOpening())
        m_interrupted.emplace_back(m_game.record, m_transport->place().frame());
}

void ReviewPage::back() {
    if (m_trial->isOn()) {
        endTrial();
    } else if (m_interrupted.isEmpty()) {
        emit closed();
    } else {
        const auto interrupted = m_interrupted.takeLast();
        prepare([record = interrupted.first] { return record; },
                [this, frame = interrupted.second] { m_transport->seek(frame); });
    }
}

void ReviewPage::prepare(std::function<GameRecord()> load, std::function<void()> then,
                         const std::optional<Replay>& rival) {
    m_opening.start(
        [load = std::move(load), rival](const LatestJob::Cancelled&) {
            ReviewedGame game = ReviewedGame::of(load());
            game.rival = rival ? playbackOf(*rival) : nullptr;
            return game;
        },
        [this, then = std::move(then)](const ReviewedGame& game) {
            if (m_controls.inGame())
                return; // the player did not wait
            present(game);
            then();
            emit opened();
        },
        [this](const QString& cause) {
            emit said(tr("The game cannot be opened") + ": " + cause);
        });
}

void ReviewPage::present(const ReviewedGame& game) {
    m_game = game;
    Entry& entry = m_game.record.entry;
    if (game.end.figures.score != game.record.figures.score &&
        !std::exchange(entry.flagged, true) && entry.id != 0)
        m_history.editEntries({entry});
    const coach::Hands hands = playerHands(m_settings, m_history.logbook());
    m_position.reset();
    m_header->setGame(m_game.record);
    m_transport->setGame(game.playback, game.playback->frameRate());
    m_watchView->setGame(m_game);
    m_grader->setGame(m_game.record, hands, m_game.rival);
    m_timeline->setGame(game.playback, m_grader->game());
    endTrial();
    m_comparing.cancel();
    if (game.end.progress && !game.end.match)
        m_comparing.follow(
            queryPaceTargets(m_history, game.end.region, game.record.figures.startLevel, hands),
            [this](const PaceTargets& own) {
                m_watchView->compareWith(m_game, own);
                refresh();
            },
            logFailure);
}

void ReviewPage::toVerdict() {
    if (!m_grader->applies()) {
        m_transport->setPlaying(true);
        return;
    }
    const std::optional<coach::Grade>& spot = m_grader->game().debrief.spot;
    toPiece(spot ? spot->piece : 0);
    m_awaitsVerdict = !m_grader->isDone();
}

void ReviewPage::toPiece(int piece) {
    m_transport->seek(m_game.playback->pieces()[piece].frame);
}

std::optional<coach::Study> ReviewPage::studyOf(int piece) const {
    const std::vector<coach::Turn>& turns = m_grader->turns();
    const auto turn = std::ranges::find(turns, piece, &coach::Turn::piece);
    return turn == turns.end() ? std::nullopt
                               : std::optional(coach::Study::of(*m_game.playback, turns, *turn));
}

void ReviewPage::refresh() {
    if (!m_game.playback || m_trial->isOn())
        return;
    const int frame = m_transport->place().frame();
    m_timeline->setFrame(frame);
    const bool standsAtPiece = m_grader->applies() && !m_transport->isPlaying() &&
                               frame == m_game.playback->pieces()[piece()].frame;
    m_views->setCurrentWidget(standsAtPiece ? static_cast<QWidget*>(m_positionView) : m_watchView);
    if (standsAtPiece) {
        showPosition();
    } else {
        m_position.reset();
        m_watchView->showFrame(m_grader->gradeOf(piece()));
    }
}

void ReviewPage::showPosition() {
    if (m_position && m_position->study().turn.piece == piece())
        return;
    const coach::Grade* grade = m_grader->gradeOf(piece());
    if (const auto study = studyOf(piece()); study && grade) {
        m_position.emplace(*study, m_grader->game().hands);
        m_positionView->setCaption(Caption::of(m_grader->game(), *grade));
        m_positionView->places().setPlaces(study->well, placesOf(*m_position));
        // A best move stands beside the next best.
        const auto& choices = m_position->choices();
        const auto other = std::ranges::find_if(choices, [grade](const coach::Choice& choice) {
            return choice.grade.played != grade->played;
        });
        compareWith(grade->shown() != grade->played || other == choices.end()
                        ? grade->shown()
                        : other->grade.played);
        return;
    }
    m_position.reset();
    View board = m_game.playback->at(m_transport->place().frame()).view;
    board.ghost.reset();
    m_positionView->board().setView(board);
    m_positionView->places().setPlaces({}, {});
    m_positionView->setOutcomes({}, {});
    m_positionView->setCaption(
        m_grader->isDone()
            ? Caption{tr("Piece %1").arg(Words::number(piece() + 1)),
                      tr("The coach cannot tell where this piece went")}
            : Caption{Words::percent(m_grader->progress()), tr("The coach is looking…")});
}

void ReviewPage::compareWith(const nes::Position& place) {
    if (!m_position)
        return;
    const coach::Study& study = m_position->study();
    const coach::Grade& grade = *m_grader->gradeOf(piece());
    const coach::Choice other = m_position->choiceAt(place);
    const QString name = isMisdrop(grade.cause) && place == grade.aim ? tr("Meant")
                         : other.grade.loss < grade.loss              ? tr("Better")
                                                                      : tr("Another");
    const auto yours =
        OutcomeCard::Outcome::of(tr("Yours"), study, m_position->choiceAt(grade.played), false);
    m_positionView->setOutcomes(yours, OutcomeCard::Outcome::of(name, study, other, true));
    View board = study.view();
    board.falling.reset();
    board.crossed = grade.played.cells();
    if (place != grade.played)
        board.advice = place.cells();
    m_positionView->board().setView(board);
    m_positionView->places().mark(place);
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    if (m_transport->isPlaying())
        m_transport->setPlaying(false);
}

} // namespace rightwell
