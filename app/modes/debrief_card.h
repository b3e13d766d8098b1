#pragma once

#include "logbook/trends.h"
#include "playback/playback.h"
#include "storage/grades.h"
#include "text/report.h"
#include "view.h"

#include <QCoreApplication>

namespace rightwell {

/// The content of the debrief: why a game ended, and the placement to look at (the "spot").
struct DebriefCard {
    Q_DECLARE_TR_FUNCTIONS(DebriefCard)

public:
    /// One picture of how the game was lost.
    struct Step {
        View board;
        QString what;
        QString when;
        std::optional<double> danger = {};
        bool isSpot = false;
    };

    /// `sameThisSession` counts the earlier games that ended for the same cause.
    static DebriefCard of(const GradedGame& game, const Playback& playback, int sameThisSession);

    QString title; ///< Empty where the result's own says it all.
    QString drill = {};
    QString whole = {}; ///< The sentence for where the title gives way to a celebration.
    QString sentence = {};
    QString lesson = {}; ///< What the better move achieves.
    QString rule = {};   ///< For next time.
    QString howOften = {};
    /// The spot, with the played place crossed and the better one as its advice. Without a spot,
    /// the last board that the player built.
    std::optional<View> board = {};
    QString betterFor = {}; ///< The legend for the advice.
    QList<Report::Line> figures = {};
    Points danger = {};                ///< After each piece.
    QList<Step> passage = {};          ///< Empty unless the game was lost.
    std::vector<PieceCells> fall = {}; ///< Of the spot's piece, at even steps of time.
    Habit habit = Habit::None;         ///< Whose rule that is.
    std::optional<int> piece = {};     ///< The number of the spot's piece.
};

/// How many games of the session that `startedAt` is in ended for `death` before that time.
int countThisSession(const Logbook& logbook, Death death, std::int64_t startedAt);

} // namespace rightwell
