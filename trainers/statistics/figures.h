#pragma once

#include "setup/message.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace rightwell {

/// Stored with each game. Raise it when a figure is added or corrected, and stored games are worked
/// out again from their replays.
inline constexpr int figuresVersion = 3;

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

/// The figures that the logbook keeps in memory for every game, for History's lists and charts.
struct ListedFigures {
    int startLevel = 0;
    int endLevel = 0;
    int lines = 0;
    std::optional<bool> survived;
    bool idle = false;      ///< Hardly a piece was steered, so it says nothing of the player.
    bool inTrouble = false; ///< The last stack was near a top-out. A game left then counts as lost.
    std::int64_t score = 0;
    std::int64_t duration = 0; ///< In milliseconds.
    std::optional<double> tetrisRate;
    Milestone transition;
    std::optional<std::int64_t> postTransition;
    std::optional<double> dasAverage;
    std::optional<double> tapHertz;
    std::optional<int> power;
    std::optional<int> roundsWon;
    std::optional<int> roundsLost;

    bool operator==(const ListedFigures&) const = default;
};

/// All of one game's statistics. A figure with nothing to measure is absent, never 0.
struct Figures : ListedFigures {
    int startLines = 0;
    std::int64_t startScore = 0;
    std::optional<int> bonus;
    std::optional<int> dropPoints;

    int singles = 0;
    int doubles = 0;
    int triples = 0;
    int tetrises = 0;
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

    Milestone level19;
    Milestone level20;
    Milestone level29;
    Milestone level39;
    std::optional<std::int64_t> killScreenScore;
    std::optional<int> killScreenLines;
    std::optional<double> maxoutLine;

    int readySpawns = 0;
    std::optional<double> readiness;
    std::optional<int> dasGreat;
    std::optional<int> dasOk;
    std::optional<int> dasBad;
    std::optional<int> dasLosses;

    /// A digit for each clear, in order.
    std::string clears;
    /// The stack ten lines before the transition, as `toBlockString` spells it; or empty.
    std::string stackBeforeTransition;

    bool operator==(const Figures&) const = default;
};

/// How a figure appears in a game's report. One without a label has no line of its own there.
struct ReportStyle {
    enum class Format : std::uint8_t {
        Whole,
        OneDecimal,
        TwoDecimals,
        Percent,
        // These three put other figures on the same line.
        ClearsOfEachSize,
        WithBurnCost,
        WithLongestDrought,
    };
    enum class Shown : std::uint8_t { Always, NesOnly };

    const char* label = nullptr;
    Format format = Format::Whole;
    Shown shown = Shown::Always;
};

/// The table of stored figures: name, member, and line in the report. A name is the figure's column
/// in the history and its field in JSON and CSV, and is NestrisChamps' where that has the figure.
/// Fields and report lines come in this order, so a new row goes last.
template <class Row>
void figureTable(Row row) {
    using enum ReportStyle::Format;
    using enum ReportStyle::Shown;
    row("start_level", &Figures::startLevel);
    row("end_level", &Figures::endLevel);
    row("start_lines", &Figures::startLines);
    row("start_score", &Figures::startScore);
    row("score", &Figures::score);
    row("lines", &Figures::lines);
    row("bonus", &Figures::bonus);
    row("duration", &Figures::duration);
    row("survived", &Figures::survived);
    row("tetris_rate", &Figures::tetrisRate, {TRANSLATABLE("Report", "Tetris rate"), Percent});
    row("efficiency", &Figures::efficiency, {TRANSLATABLE("Report", "Efficiency"), OneDecimal});
    row("singles", &Figures::singles,
        {TRANSLATABLE("Report", "Clears of 1, 2, 3, 4"), ClearsOfEachSize});
    row("doubles", &Figures::doubles);
    row("triples", &Figures::triples);
    row("tetrises", &Figures::tetrises);
    row("burn", &Figures::burn);
    row("lines_burned", &Figures::linesBurned,
        {TRANSLATABLE("Report", "Lines burned"), WithBurnCost});
    row("burn_cost", &Figures::burnCost);
    row("num_pieces", &Figures::pieces, {TRANSLATABLE("Report", "Pieces"), Whole});
    row("num_t", &Figures::piecesOfKind, 0);
    row("num_j", &Figures::piecesOfKind, 1);
    row("num_z", &Figures::piecesOfKind, 2);
    row("num_o", &Figures::piecesOfKind, 3);
    row("num_s", &Figures::piecesOfKind, 4);
    row("num_l", &Figures::piecesOfKind, 5);
    row("num_i", &Figures::piecesOfKind, 6);
    row("num_droughts", &Figures::droughts,
        {TRANSLATABLE("Report", "Droughts"), WithLongestDrought});
    row("max_drought", &Figures::maxDrought);
    row("last_drought", &Figures::lastDrought);
    row("evenness", &Figures::evenness, {TRANSLATABLE("Report", "Evenness"), OneDecimal});
    row("transition", &Figures::transition, &Milestone::score);
    row("transition_lines", &Figures::transition, &Milestone::lines);
    row("level_19_score", &Figures::level19, &Milestone::score);
    row("level_19_lines", &Figures::level19, &Milestone::lines);
    row("level_29_score", &Figures::level29, &Milestone::score);
    row("level_29_lines", &Figures::level29, &Milestone::lines);
    row("level_39_score", &Figures::level39, &Milestone::score);
    row("level_39_lines", &Figures::level39, &Milestone::lines);
    row("post_transition", &Figures::postTransition);
    row("killscreen_score", &Figures::killScreenScore);
    row("killscreen_lines", &Figures::killScreenLines);
    row("maxout_line", &Figures::maxoutLine);
    row("ready_spawns", &Figures::readySpawns);
    row("readiness", &Figures::readiness, {TRANSLATABLE("Report", "Tetris-ready"), Percent});
    row("das_avg", &Figures::dasAverage,
        {TRANSLATABLE("Report", "DAS at spawn"), OneDecimal, NesOnly});
    row("das_great", &Figures::dasGreat);
    row("das_ok", &Figures::dasOk);
    row("das_bad", &Figures::dasBad);
    row("das_losses", &Figures::dasLosses);
    row("tap_hz", &Figures::tapHertz, {TRANSLATABLE("Report", "Tap Hz"), TwoDecimals, NesOnly});
    row("level_20_score", &Figures::level20, &Milestone::score);
    row("level_20_lines", &Figures::level20, &Milestone::lines);
    row("drop_points", &Figures::dropPoints);
    row("power", &Figures::power);
    row("rounds_won", &Figures::roundsWon);
    row("rounds_lost", &Figures::roundsLost);
    row("idle", &Figures::idle);
    row("in_trouble", &Figures::inTrouble);
}

/// Turns each row of the table into a call of `visit(name, value, style)`, and skips the rows whose
/// member `figures` lacks.
template <class AnyFigures, class Visit>
struct FigureRowVisitor {
    AnyFigures& figures;
    Visit visit;

    template <class Value, class Owner>
    void operator()(const char* name, Value Owner::*member, ReportStyle style = {}) {
        if constexpr (std::is_base_of_v<Owner, AnyFigures>)
            visit(name, figures.*member, style);
    }
    template <class Value, class Owner>
    void operator()(const char* name, Milestone Owner::*member, Value Milestone::*part) {
        if constexpr (std::is_base_of_v<Owner, AnyFigures>)
            visit(name, figures.*member.*part, ReportStyle{});
    }
    template <class Array, class Owner>
    void operator()(const char* name, Array Owner::*member, int index) {
        if constexpr (std::is_base_of_v<Owner, AnyFigures>)
            visit(name, (figures.*member)[index], ReportStyle{});
    }
};

/// Calls `visit(name, value, style)` for each figure of a `Figures` or a `ListedFigures`.
template <class AnyFigures, class Visit>
void forEachStyledFigure(AnyFigures& figures, Visit visit) {
    figureTable(FigureRowVisitor<AnyFigures, Visit>{figures, visit});
}

/// The same with `visit(name, value)`.
template <class AnyFigures, class Visit>
void forEachFigure(AnyFigures& figures, Visit visit) {
    forEachStyledFigure(figures, [&visit](const char* name, auto& value, const ReportStyle&) {
        visit(name, value);
    });
}

} // namespace rightwell
