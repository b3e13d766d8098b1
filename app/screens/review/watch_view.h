#pragma once

#include "board/game_screen.h"
#include "devices/controls.h"
#include "screens/review/reviewed_game.h"
#include "screens/review/transport.h"

class QLabel;
class QTabWidget;

namespace rightwell {

class Chart;
class KeyButton;
class RoundsPanel;

/// Review while the game plays, or stands between two pieces: the play screen beside its figures.
class WatchView : public QWidget {
    Q_OBJECT

public:
    WatchView(const Settings& settings, const Controls& controls, Transport& transport);

    void setGame(const ReviewedGame& game);
    /// What the player's other games give to compare this one with.
    void compareWith(const ReviewedGame& game, const PaceTargets& own);
    /// `grade` is of the piece in play, if it has one.
    void showFrame(const coach::Grade* grade);
    RoundsPanel& rounds() { return *m_rounds; }
    void showNextTab();

private:
    enum Tab : std::uint8_t { RoundsTab, FiguresTab, ScoreTab };

    const Settings& m_settings;
    const Transport& m_transport;
    PaceTargets m_targets;
    int m_startLines = 0;
    GameScreen* m_screen;
    QLabel* m_remark;
    QTabWidget* m_tabs;
    RoundsPanel* m_rounds;
    Chart* m_chart;
    QLabel* m_figures;
    QLabel* m_time;
    KeyButton* m_play;
};

} // namespace rightwell
