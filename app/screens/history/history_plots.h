#pragma once

#include "files/game_record.h"
#include "widgets/plot.h"

#include <QCoreApplication>

#include <functional>

namespace rightwell {

/// A qualifier with the result of its games.
struct QualifierRow {
    QualifierTerms terms;
    QualifierResult result;
    const LoggedGame* best = nullptr;
};
std::vector<QualifierRow> qualifiersOf(const Games& games,
                                       const std::vector<QualifierTerms>& terms);

/// The charts of History's overview.
class HistoryPlots {
    Q_DECLARE_TR_FUNCTIONS(HistoryPlots)

public:
    static std::size_t count() { return table().size(); }
    static std::vector<Plot> of(const Selection& selection,
                                const std::vector<QualifierTerms>& terms);

private:
    /// What a chart is made from.
    struct Input : Selection {
        std::vector<QualifierTerms> qualifiers;
    };
    using MakePlot = std::function<Plot(const Input&)>;
    using ValueOf = std::function<std::optional<double>(const LoggedGame&)>;

    static std::vector<MakePlot> table();
    /// A dot for each game's `figure` over time, and their rolling median.
    static MakePlot trend(const ValueOf& figure, const QString& title, const Axis& axis,
                          const QString& whenEmpty);
    static Plot scores(const Selection& selection);
    static Plot survival(const Selection& selection);
    static Plot transitions(const Selection& selection);
    static Plot accuracy(const Selection& selection);
    static Plot endings(const Selection& selection);
    static Plot qualifiers(const Input& input);
};

} // namespace rightwell
