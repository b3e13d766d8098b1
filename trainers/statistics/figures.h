#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rightwell {

/// Stored with each game. Raise it when a figure is added or corrected, and stored games are worked
/// out again from their replays.
inline constexpr int figuresVersion = 2;

enum class Outcome : std::uint8_t { ToppedOut, Finished, Abandoned, Interrupted };

inline constexpr std::array<std::string_view, 4> outcomeNames{"topped-out", "finished", "abandoned",
                                                              "interrupted"};

constexpr std::string_view nameOf(Outcome outcome) {
    return outcomeNames[std::size_t(outcome)];
}

constexpr std::optional<Outcome> outcomeNamed(std::string_view name) {
    for (std::size_t i = 0; i < outcomeNames.size(); ++i) {
        if (outcomeNames[i] == name)
            return Outcome(i);
    }
    return std::nullopt;
}

/// The score and the line count just after the clear that reached a level.
struct Milestone {
    std::optional<std::int64_t> score;
    std::optional<int> lines;
    bool operator==(const Milestone&) const = default;
};

/// One game's statistics. A figure with nothing to measure is absent, never 0.
struct Figures {
    int startLevel = 0;
    int endLevel = 0;
    int startLines = 0;
    int lines = 0;
    std::int64_t startScore = 0;
    std::int64_t score = 0;
    std::optional<int> bonus;
    std::int64_t duration = 0; ///< In milliseconds.
    std::optional<bool> survived;
    std::optional<int> dropPoints;
    std::optional<int> power;
    std::optional<int> roundsWon;
    std::optional<int> roundsLost;

    int singles = 0;
    int doubles = 0;
    int triples = 0;
    int tetrises = 0;
    std::optional<double> tetrisRate;
    std::optional<double> efficiency;
    int burn = 0;
    int linesBurned = 0;
    std::int64_t burnCost = 0;

    int pieces = 0;
    std::array<int, 7> piecesOfKind{};
    int droughts = 0;
    int maxDrought = 0;
    std::optional<int> lastDrought;
    std::optional<double> evenness;

    Milestone transition;
    Milestone level19;
    Milestone level20;
    Milestone level29;
    Milestone level39;
    std::optional<std::int64_t> postTransition;
    std::optional<std::int64_t> killScreenScore;
    std::optional<int> killScreenLines;
    std::optional<double> maxoutLine;

    int readySpawns = 0;
    std::optional<double> readiness;
    std::optional<double> dasAverage;
    std::optional<int> dasGreat;
    std::optional<int> dasOk;
    std::optional<int> dasBad;
    std::optional<int> dasLosses;
    std::optional<double> tapHertz;

    /// A digit for each clear, in order.
    std::string clears;
    /// The stack ten lines before the transition, as `toBlockString` spells it; or empty.
    std::string stackBeforeTransition;

    bool operator==(const Figures&) const = default;
};

/// Calls `visit(name, figure)` for every published figure. These names are the fields of JSON and
/// CSV and the columns of the history; they are NestrisChamps' where it has them.
template <class AnyFigures, class Visit>
void forEachFigure(AnyFigures& f, Visit visit) {
    visit("start_level", f.startLevel);
    visit("end_level", f.endLevel);
    visit("start_lines", f.startLines);
    visit("start_score", f.startScore);
    visit("score", f.score);
    visit("lines", f.lines);
    visit("bonus", f.bonus);
    visit("duration", f.duration);
    visit("survived", f.survived);
    visit("tetris_rate", f.tetrisRate);
    visit("efficiency", f.efficiency);
    visit("singles", f.singles);
    visit("doubles", f.doubles);
    visit("triples", f.triples);
    visit("tetrises", f.tetrises);
    visit("burn", f.burn);
    visit("lines_burned", f.linesBurned);
    visit("burn_cost", f.burnCost);
    visit("num_pieces", f.pieces);
    constexpr std::array kinds{"num_t", "num_j", "num_z", "num_o", "num_s", "num_l", "num_i"};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        visit(kinds[kind], f.piecesOfKind[kind]);
    visit("num_droughts", f.droughts);
    visit("max_drought", f.maxDrought);
    visit("last_drought", f.lastDrought);
    visit("evenness", f.evenness);
    visit("transition", f.transition.score);
    visit("transition_lines", f.transition.lines);
    visit("level_19_score", f.level19.score);
    visit("level_19_lines", f.level19.lines);
    visit("level_29_score", f.level29.score);
    visit("level_29_lines", f.level29.lines);
    visit("level_39_score", f.level39.score);
    visit("level_39_lines", f.level39.lines);
    visit("post_transition", f.postTransition);
    visit("killscreen_score", f.killScreenScore);
    visit("killscreen_lines", f.killScreenLines);
    visit("maxout_line", f.maxoutLine);
    visit("ready_spawns", f.readySpawns);
    visit("readiness", f.readiness);
    visit("das_avg", f.dasAverage);
    visit("das_great", f.dasGreat);
    visit("das_ok", f.dasOk);
    visit("das_bad", f.dasBad);
    visit("das_losses", f.dasLosses);
    visit("tap_hz", f.tapHertz);
    visit("level_20_score", f.level20.score);
    visit("level_20_lines", f.level20.lines);
    visit("drop_points", f.dropPoints);
    visit("power", f.power);
    visit("rounds_won", f.roundsWon);
    visit("rounds_lost", f.roundsLost);
}

} // namespace rightwell
