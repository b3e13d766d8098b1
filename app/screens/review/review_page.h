#pragma once

#include "board/game_screen.h"
#include "devices/calendar.h"
#include "devices/controls.h"
#include "devices/frame_clock.h"
#include "playback/playback.h"
#include "replay/rounds.h"
#include "review/study.h"
#include "settings/settings.h"
#include "storage/history.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace rightwell {

class Chart;
class CoachPanel;
class MistakesOfGame;
class RoundsPanel;
class Timeline;
class Transport;

/// Plays a game back beside its figures, and lets the player step into it.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(const Settings& settings, History& history, Controls& controls,
               const FrameClock& clock, const Calendar& calendar);

    // Each of these prepares the game off the GUI thread, and then emits `opened` or `said`.
    void openStored(std::int64_t id) { openStoredAt(id, std::nullopt); }
    void openStoredAt(std::int64_t id, std::optional<int> piece);
    /// A game that has just been played opens at `piece`, or else on its last pieces.
    void openPlayed(const Replay& replay, std::optional<int> piece = {});
    void open(const GameRecord& record);
    bool isOpening() const { return m_opening.isRunning(); }
    /// The coach's next pieces from where `start` ends.
    void openShowing(Replay start);

    Transport& transport() { return *m_transport; }

signals:
    void opened();
    void closed();
    void playWanted(const Replay& start);
    void raceWanted(const rightwell::GameRecord& game);
    void analysisWanted(const rightwell::coach::Study& study, rightwell::coach::Hands hands);
    void quizWanted(const std::vector<rightwell::coach::Study>& studies,
                    rightwell::coach::Hands hands);
    /// A message that the player should not miss.
    void said(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Prepared {
        GameRecord record;
        std::shared_ptr<const Playback> game;
        int paceTarget = 0;
        std::vector<Round> rounds;
    };

    QLayout* makeSidePanel();
    QWidget* makeKeepButton();
    /// `then` is called once the game is on the screen.
    void prepare(std::function<GameRecord()> load, std::function<void()> then = {});
    void toMistake(int direction);
    void toPiece(int piece);
    void analyse();
    void quiz();
    /// A pad has too few buttons for each command to have one.
    void offerCommands();
    void showMe();
    /// With a grade, the coach begins with that grade's better move.
    void showPlayingOn(Replay start, coach::Hands hands, const std::optional<coach::Grade>& grade);
    /// Another game is about to be shown, from which Back leads here.
    void interrupt();
    void back();
    void race();
    void present(const Prepared& prepared);
    void drawComparisons(const PaceTargets& own);
    void refresh();
    QString hints(bool isMatch) const;
    /// Says that something was done, where the hints usually are.
    void confirm(const QString& message);
    Well lockedCells() const;
    Replay spot() const;
    void playFromHere();

    const Settings& m_settings;
    History& m_history;
    Controls& m_controls;
    const Calendar& m_calendar;
    GameRecord m_record;
    std::shared_ptr<const Playback> m_game;
    PaceTargets m_targets;
    GameScreen* m_screen;
    Timeline* m_timeline;
    Transport* m_transport;
    Chart* m_chart;
    CoachPanel* m_coach;
    MistakesOfGame* m_mistakes;
    RoundsPanel* m_rounds;
    QLabel* m_figures;
    QTabWidget* m_tabs;
    QComboBox* m_pieces;
    LatestJob m_opening;
    LatestJob m_comparing;
    QPushButton* m_takeOver = nullptr;
    QPushButton* m_race = nullptr;
    /// The games and frames to go back to, from one player's part in a round or from a Show me.
    QList<std::pair<GameRecord, int>> m_interrupted;
    QString m_confirmation;
    QTimer m_confirmationShown;
};

} // namespace rightwell
