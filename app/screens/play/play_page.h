#pragma once

#include "board/game_screen.h"
#include "learning/lesson.h"
#include "modes/game_loop.h"

namespace rightwell {

class ConsoleScreen;
class ComparisonView;
class DebriefView;
class ResultPanel;

/// The play screen: draws the loop's `PlayDisplay`, with hints on the keys that can be pressed.
class PlayPage : public GameScreen {
    Q_OBJECT

public:
    PlayPage(GameLoop& loop, Seats& seats, const Settings& settings);

signals:
    void lessonWanted(const rightwell::Lesson& lesson);
    void qualifierOpened(qint64 startedAt);
    void closed();
    /// `piece` is the number of the piece that the debrief picked out, if any.
    void reviewWanted(const Replay& replay, std::optional<int> piece);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void leave();
    void review();
    void began();
    void ended();
    void placeStanding(bool isShown);
    Result result() const;
    void showResult();
    void choose(int index);
    void refresh();
    void showStanding(const PlayDisplay& display);
    void showConsole(const PlayDisplay& display);
    void showGame(const PlayDisplay& display, const Snapshot& game);
    std::optional<Notice> notice(const PlayDisplay& display) const;
    QString hint(Action action, const QString& meaning) const;
    QString retryHint(const PlayDisplay& display) const;
    QString hints(const PlayDisplay& display) const;

    GameLoop& m_loop;
    const Seats& m_seats;
    const Controls& m_controls;
    const Settings& m_settings;
    ResultPanel* m_result;
    DebriefView* m_debrief;
    ComparisonView* m_comparison;
    ConsoleScreen* m_console;
    LiveFigures m_focus;
    bool m_standsBeside = false; ///< The side panel is there before the result, as in a qualifier.
    std::optional<Verdict> m_standingShown;
};

} // namespace rightwell
