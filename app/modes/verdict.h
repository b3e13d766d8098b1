#pragma once

#include "games/ending.h"
#include "modes/live_game.h"
#include "text/report.h"

namespace rightwell {

/// What the panel beside the board says: of a game that has ended, or of a qualifier.
struct Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    /// `logbook` is the history before this game; the times are in UTC milliseconds.
    static Verdict of(const LiveGame& game, const Logbook& logbook, std::int64_t now,
                      std::int64_t launchedAt);
    /// Of a match or a race against a ghost: who won, and the record against that rival.
    static Verdict ofMatch(const LiveGame& game, const Logbook& logbook);

    QString title;
    bool celebrates = false; ///< The title is of a success.
    QString praise;          ///< A new best.
    std::optional<Ending> ending;
    QString endingName;
    QList<Report::Line> lines;
    QString lesson; ///< Why a round of a match went as it did.
    QString session;

private:
    void add(const Celebration& celebration);
    void addPower(dx::Profile profile, const Figures& figures);
};

} // namespace rightwell
