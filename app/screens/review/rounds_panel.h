#pragma once

#include "background/background.h"
#include "coaching/graded_round.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rightwell {

/// Review's page for a match: both players' figures and debriefs for the round on the screen.
class RoundsPanel : public QWidget {
    Q_OBJECT

public:
    RoundsPanel();

    /// `rounds` are none for a game that is no match.
    void setMatch(const Entry& match, const std::vector<Round>& rounds);
    /// Shows the round that this frame of the match is in, or leads up to.
    void showFrame(int frame);
    /// Asks for the next round, or with -1 for the one before.
    void stepRound(int direction);
    /// Asks for one player's part in the round, if it can stand as a game of its own.
    void openPart(int seat);
    /// What that is called; empty if it cannot.
    QString nameOfPart(int seat) const;

signals:
    void frameWanted(int frame);
    void gameWanted(const rightwell::GameRecord& game,
                    const std::optional<rightwell::Replay>& rival);

private:
    void showRound();

    std::vector<GradedRound> m_rounds;
    int m_shown = -1;
    LatestJob m_grading;
    QLabel* m_card;
    std::array<QPushButton*, 2> m_steps{};
    std::array<QPushButton*, 2> m_parts{};
};

} // namespace rightwell
