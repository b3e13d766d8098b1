#pragma once

#include "games/qualifier_console.h"
#include "modes/debrief_card.h"
#include "modes/task_comparison.h"
#include "modes/verdict.h"
#include "playback/ghost.h"
#include "statistics/pace_targets.h"

namespace rightwell {

/// The panel beside the board once play has ended, and what the player can do next.
struct Result {
    /// Something else to play next.
    struct Choice {
        QString name;
        /// Called just before the retry. Without it, the choice cannot be made.
        std::function<void()> choose;
        bool leaves = false; ///< Choosing it leaves, and does not retry.
        bool stays = false;  ///< Choosing it stays on the result, and does not retry.
    };

    Verdict verdict;
    QString again; ///< The label of the retry button.
    bool offersReview = false;
    bool backIsDefault = false;
    QList<Choice> choices = {};
    std::optional<DebriefCard> debrief = {};
    /// A qualifier's start time. If set, Review lists its games in place of showing the last one.
    std::optional<std::int64_t> qualifier = {};
    std::optional<bool> succeeded = {}; ///< Whether the attempt reached its aim, if it had one.
    /// In a set, whether each of its attempts was survived. Those still to come have no value.
    std::vector<std::optional<bool>> set = {};
    std::optional<TaskComparison> comparison = {};
    QString onward = {}; ///< What Back is called while it is the default, if not that.
};

/// One of a qualifier's screens before or after a game.
struct ConsolePicture {
    QualifierConsole::Stage stage = QualifierConsole::Stage::Legal;
    int frames = 0; ///< Only where something moves.
    int level = 0;
    Figures lastGame;
    bool takesStart = false;
    bool timeUp = false;
    QString terms = {}; ///< The qualifier's rules, or its result once the time is up.
    QString aboutBreak = {};
    std::int64_t bar = 0;
    std::vector<std::int64_t> scores = {};
    std::vector<bool> counts = {}; ///< Which of those are part of the result.

    bool operator==(const ConsolePicture&) const = default;
};

/// What the play screen shows on one frame. The loop fills in the first part, and the mode changes
/// and adds what it likes.
struct PlayDisplay {
    std::optional<Snapshot> game;
    bool stopped = false; ///< The clock has been stopped in mid-game.
    int countIn = 0;      ///< Frames until a takeover begins.

    std::optional<GhostView> ghost; ///< It plays beside the game.
    const PaceTargets* targets = nullptr;
    QString caption;
    bool showsHands = false;      ///< The figures are those of the hands, whatever the drill.
    bool sevenDigitScore = false; ///< Whatever the settings say.
    /// Stands beside the board until there is a result.
    std::optional<Verdict> standing;
    std::optional<ConsolePicture> console; ///< In place of the game.
    std::array<QString, 2> seatHelp;       ///< For the signs of a match.
    std::array<QString, 2> seatTitle;      ///< Puts a sign of the mode's own on a player's well.

    // What the buttons do, where that is not the usual.
    QString retryMeaning;
    QString leaveMeaning;
    /// If set, the hints name only Start, with this meaning. An empty string hides them all.
    std::optional<QString> startMeaning;

    void addToCaption(const QString& words) { caption += QStringLiteral(" · ") + words; }
};

} // namespace rightwell
