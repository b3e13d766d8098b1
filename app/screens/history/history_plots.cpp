#include "screens/history/history_plots.h"

#include "widgets/theme.h"

namespace rightwell {
namespace {

using Kind = Series::Kind;

Axis dateAxis() {
    return {HistoryPlots::tr("Date"), Axis::Unit::Date};
}

/// A point over time for each game of which `valueOf` gives a value.
template <class GameValue>
Points overTime(const Selection& selection, GameValue valueOf) {
    Points points;
    points.reserve(selection.games.size());
    for (const LoggedGame* game : selection.games) {
        if (const std::optional<double> value = valueOf(*game))
            points.push_back({double(game->startedAt), *value, game->id});
    }
    return points;
}

template <class Number>
std::optional<double> onlyIf(bool wanted, const Number& value) {
    return wanted ? std::optional<double>(value) : std::nullopt;
}

Series medianLine(const Points& points, const QColor& colour = theme::accent) {
    return {HistoryPlots::tr("median of %1").arg(rollingWindow(points.size())), Kind::Line, colour,
            rollingMedian(points)};
}

} // namespace

std::vector<QualifierRow> qualifiersOf(const Games& games,
                                       const std::vector<QualifierTerms>& terms) {
    std::map<std::int64_t, QualifierRow> byStart;
    for (const QualifierTerms& each : terms)
        byStart[each.startedAt].terms = each;
    for (const LoggedGame* game : games) {
        if (!game->qualifier || !game->hasARecord())
            continue;
        QualifierRow& row = byStart[*game->qualifier];
        row.result.add(game->score, row.terms.bar);
        if (!row.best || game->score > row.best->score)
            row.best = game;
    }
    std::vector<QualifierRow> rows;
    for (const auto& row : byStart) {
        if (row.second.best)
            rows.push_back(row.second);
    }
    return rows;
}

Plot HistoryPlots::scores(const Selection& s) {
    using Game = const LoggedGame&;
    Points counted = overTime(s, [&](Game g) {
        return onlyIf(s.comparable(g) && s.counts(g) && s.averaged(g), g.score);
    });
    const Points bests = runningBest(
        overTime(s, [&](Game g) { return onlyIf(s.comparable(g) && s.counts(g), g.score); }));
    Points rest = overTime(s, [&](Game g) {
        return onlyIf(s.comparable(g) && !(s.counts(g) && s.averaged(g)), g.score);
    });
    Series median = medianLine(counted);
    Plot plot{s.fullGamesOnly ? tr("Scores of full games") : tr("Scores"),
              dateAxis(),
              {tr("Score")},
              {},
              tr("Your scores will appear here.")};
    plot.series << Series{tr("not in the median"), Kind::Dots, theme::line, std::move(rest)}
                << Series{tr("game"), Kind::Dots, theme::ahead, std::move(counted)}
                << std::move(median) << Series{tr("best"), Kind::Steps, theme::text, bests};
    return plot;
}

Plot HistoryPlots::survival(const Selection& s) {
    const Points attempts = overTime(s, [&](const LoggedGame& g) {
        return onlyIf(s.counts(g) && g.isTransitionAttempt(), g.survived);
    });
    const ShareTrend trend = rollingShare(attempts);
    return {tr("Transition survival"),
            dateAxis(),
            {tr("Survived"), Axis::Unit::Share, 0, 1},
            {{tr("95% interval"), Kind::Band, theme::selection, trend.low, trend.high},
             {tr("of the last %1").arg(rollingWindow(attempts.size())), Kind::Line, theme::accent,
              trend.share}},
            tr("Attempts at the Transition drill will appear here.")};
}

Plot HistoryPlots::transitions(const Selection& s) {
    using Game = const LoggedGame&;
    Points into = overTime(
        s, [&](Game g) { return onlyIf(s.comparable(g) && s.counts(g), g.transition.score); });
    Points after = overTime(s, [&](Game g) {
        return onlyIf(s.comparable(g) && s.counts(g) && s.averaged(g), g.postTransition);
    });
    Series intoMedian = medianLine(into, theme::text);
    Series afterMedian = medianLine(after);
    afterMedian.name = tr("median of post");
    intoMedian.name = tr("median of transition");
    Plot plot{tr("Transition and post-transition score"),
              dateAxis(),
              {tr("Score")},
              {},
              tr("Games that reach their first level-up will appear here.")};
    plot.series << Series{tr("transition"), Kind::Dots, theme::ahead, std::move(into)}
                << Series{tr("post"), Kind::Dots, theme::behind, std::move(after)}
                << std::move(intoMedian) << std::move(afterMedian);
    return plot;
}

Plot HistoryPlots::accuracy(const Selection& s) {
    using Game = const LoggedGame&;
    Points before = overTime(
        s, [&](Game g) { return onlyIf(s.counts(g) && !g.drill->assisted, g.accuracyBefore); });
    Points after = overTime(
        s, [&](Game g) { return onlyIf(s.counts(g) && !g.drill->assisted, g.accuracyAfter); });
    Series beforeMedian{tr("median before"), Kind::Line, theme::text, rollingMedian(before)};
    Series afterMedian{tr("median after"), Kind::Line, theme::accent, rollingMedian(after)};
    Plot plot{tr("Accuracy before and after the transition"),
              dateAxis(),
              {tr("Accuracy"), Axis::Unit::Share, 0, 1},
              {},
              tr("Your NES games will appear here once the coach has graded them.")};
    plot.series << Series{tr("before"), Kind::Dots, theme::ahead, std::move(before)}
                << Series{tr("after"), Kind::Dots, theme::behind, std::move(after)}
                << std::move(beforeMedian) << std::move(afterMedian);
    return plot;
}

Plot HistoryPlots::endings(const Selection& s) {
    constexpr int binLines = 10;
    std::map<int, Point> bins;
    for (const LoggedGame* game : s.games) {
        if (!s.counts(*game) || !s.comparable(*game) || !s.averaged(*game))
            continue;
        const int first = game->lines / binLines * binLines;
        Point& bin = bins[first];
        bin = {double(first), bin.y + 1, game->id};
    }
    Series bars{tr("games"), Kind::Bars, theme::ahead, {}, {}, binLines};
    for (const auto& bin : bins)
        bars.points.push_back(bin.second);
    return {tr("Where games end"),
            {tr("Lines"), Axis::Unit::Count, 0, 230},
            {tr("Games"), Axis::Unit::Count, 0},
            {bars},
            tr("Games that you play to their end will appear here.")};
}

Plot HistoryPlots::qualifiers(const Input& input) {
    Series whole{tr("to the end of the clock"), Kind::Dots, theme::accent, {}};
    Series left{tr("left early"), Kind::Dots, theme::dim, {}};
    for (const QualifierRow& row : qualifiersOf(input.games, input.qualifiers))
        (row.terms.completed ? whole : left)
            .points.push_back(
                {double(row.terms.startedAt), double(row.result.maxouts), row.best->id});
    return {tr("Qualifiers"),
            dateAxis(),
            {tr("Maxouts"), Axis::Unit::Count, 0, 2},
            {left, whole},
            tr("Qualifiers will appear here, and with their kickers under Records.")};
}

HistoryPlots::MakePlot HistoryPlots::trend(const ValueOf& figure, const QString& title,
                                           const Axis& axis, const QString& whenEmpty) {
    return [=](const Selection& s) {
        Points points = overTime(s, [&](const LoggedGame& g) {
            return s.counts(g) && s.averaged(g) && !g.drill->assisted ? figure(g) : std::nullopt;
        });
        Series median = medianLine(points);
        Plot plot{title, dateAxis(), axis, {}, whenEmpty};
        plot.series << Series{tr("game"), Kind::Dots, theme::ahead, std::move(points)}
                    << std::move(median);
        return plot;
    };
}

/// The table of charts, in the order of the overview.
std::vector<HistoryPlots::MakePlot> HistoryPlots::table() {
    using enum Axis::Unit;
    return {
        scores,
        survival,
        transitions,
        trend(&LoggedGame::tetrisRate, tr("Tetris rate"), {tr("Lines by Tetrises"), Share, 0, 1},
              tr("Games with a cleared line will appear here.")),
        endings,
        trend(&LoggedGame::dasAverage, tr("DAS charge"), {tr("Mean at spawn"), Decimal, 0, 16},
              tr("Games that you play to their end will appear here.")),
        trend(&LoggedGame::tapHertz, tr("Tap speed"), {tr("Hz"), Decimal},
              tr("Games with bursts of three taps or more will appear here.")),
        qualifiers,
        accuracy,
    };
}

std::vector<Plot> HistoryPlots::of(const Selection& selection,
                                   const std::vector<QualifierTerms>& terms) {
    const Input input{selection, terms};
    std::vector<Plot> plots;
    for (const MakePlot& make : table())
        plots.push_back(make(input));
    return plots;
}

} // namespace rightwell
