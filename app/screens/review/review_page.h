#pragma once

#include "devices/calendar.h"
#include "screens/review/game_grader.h"
#include "screens/review/trial.h"
#include "screens/review/watch_view.h"
#include "storage/history.h"

class QMenu;
class QStackedWidget;

namespace rightwell {

class ReviewHeader;
class Timeline;

/// A game to learn from. Stopped at a piece, it sets the placement beside a better one; otherwise
/// it plays the game back. It also shows positions that belong to no game.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(const Settings& settings, History& history, Controls& controls,
               const FrameClock& clock, const Calendar& calendar);

    // Each of these prepares the game off the GUI thread, and then emits `opened` or `said`.
    // Without a piece, a game opens on its verdict.
    void openStored(std::int64_t id) { openStoredAt(id, std::nullopt); }
    void openStoredAt(std::int64_t id, std::optional<int> piece);
    void openPlayed(const Replay& replay, std::optional<int> piece = {});
    void open(const GameRecord& record, std::optional<int> piece = {});
    bool isOpening() const { return m_opening.isRunning(); }
    /// The coach's next pieces from where `start` ends.
    void openShowing(Replay start);

    // These open at once, with no game.
    void tryOut(const coach::Study& study, coach::Hands hands);
    void solve(std::vector<coach::Study> studies, coach::Hands hands, Trial::Tried tried);

    Transport& transport() { return *m_transport; }
    const GameGrader& grader() const { return *m_grader; }

signals:
    void opened();
    void closed();
    void playWanted(const Replay& start);
    void raceWanted(const rightwell::GameRecord& game);
    /// A message that the player should not miss.
    void said(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// Tab opens the menu.
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void hideEvent(QHideEvent* event) override;

private:
    // These are in review_commands.cpp.
    void makeButtons();
    void makeMenu();
    void addCommand(QMenu& menu, const QString& name, QKeyCombination key,
                    std::function<void()> run, const std::function<bool()>& applies = {});
    void toMistake(int direction);
    void tryThisPiece();
    void solveMistakes();
    void showMe();
    void playFromHere();
    Replay spot() const;

    /// `then` is called once the game is on the screen.
    void prepare(std::function<GameRecord()> load, std::function<void()> then,
                 const std::optional<Replay>& rival = {});
    void present(const ReviewedGame& game);
    void showPlayingOn(Replay start, coach::Hands hands, const std::optional<coach::Grade>& grade);
    /// Another game is about to be shown, from which Back leads here.
    void interrupt();
    void back();
    void openWithoutGame(const QString& title);
    void beginTrial();
    void endTrial();
    void toVerdict();
    void toPiece(int piece);
    int piece() const { return m_transport->place().piece(); }
    std::optional<coach::Study> studyOf(int piece) const;
    void refresh();
    void showPosition();
    void compareWith(const nes::Position& place);

    const Settings& m_settings;
    History& m_history;
    Controls& m_controls;
    const Calendar& m_calendar;
    ReviewedGame m_game; ///< Without a playback while the page shows positions alone.
    LatestJob m_opening;
    LatestJob m_comparing;
    /// The games and frames to go back to, from one player's part in a round or from a Show me.
    QList<std::pair<GameRecord, int>> m_interrupted;
    bool m_awaitsVerdict = false;
    std::optional<Analysis> m_position; ///< Of the piece at which the game stands.

    Transport* m_transport;
    GameGrader* m_grader;
    ReviewHeader* m_header;
    QStackedWidget* m_views;
    PositionView* m_positionView;
    WatchView* m_watchView;
    Trial* m_trial;
    QWidget* m_buttons;
    QWidget* m_steering; ///< The timeline, between the buttons for a piece back and on.
    Timeline* m_timeline;
    QList<QAction*> m_commands;
    QAction* m_freshPieces = nullptr;
};

} // namespace rightwell
