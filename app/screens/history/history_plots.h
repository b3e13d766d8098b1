#pragma once

#include "files/game_record.h"
#include "widgets/plot.h"

#include <QCoreApplication>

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
    static constexpr int count = 9;
    static std::array<Plot, count> of(const Selection& selection,
                                      const std::vector<QualifierTerms>& terms);

private:
    static Plot scores(const Selection& selection);
    static Plot survival(const Selection& selection);
    static Plot transitions(const Selection& selection);
    static Plot accuracy(const Selection& selection);
    static Plot endings(const Selection& selection);
    static Plot qualifiers(const std::vector<QualifierRow>& rows);
    static Plot trend(const Selection& selection, std::optional<double> LoggedGame::*figure,
                      Plot plot);
};

} // namespace rightwell
