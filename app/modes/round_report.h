#pragma once

#include "coaching/graded_round.h"
#include "modes/mode.h"

namespace rightwell {

/// The report shown beside a match after each round: both players' figures at once, and why each
/// game ended as soon as the coach knows.
class RoundReport {
public:
    /// `graded` is called when the coach has added to the report.
    explicit RoundReport(std::function<void()> graded) : m_graded(std::move(graded)) {}

    /// For a new match.
    void clear();
    /// To be called after each frame.
    void follow(const LiveGame& game);
    /// The caption, and between two rounds the report.
    void show(PlayDisplay& display, const Match& match);
    /// Adds the latest round to the result of the match.
    void addTo(Verdict& verdict) const;

private:
    std::function<void()> m_graded;
    std::optional<GradedRound> m_round;
    LatestJob m_grading;
    QString m_caption;
};

} // namespace rightwell
