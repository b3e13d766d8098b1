#include "text/qualifier_words.h"

#include "text/words.h"

namespace rightwell {

QString QualifierWords::rulesOf(const QualifierTerms& terms) {
    switch (terms.format) {
    case QualifierFormat::Mean:
        return tr("Your result is the mean of your best %1 games.").arg(terms.gamesInMean);
    case QualifierFormat::Best: return tr("Your result is your best score.");
    case QualifierFormat::Points:
        return tr("A game of %1 earns %n point(s), and one more for each further %2.", nullptr,
                  terms.pointsAtBar)
            .arg(Words::number(terms.bar), Words::number(terms.scoreForAPoint));
    case QualifierFormat::Maxouts: break;
    }
    return tr("A maxout is %1 or more. The kicker is your best score below that.")
        .arg(Words::number(terms.bar));
}

QList<Report::Line> QualifierWords::linesOf(const QualifierTerms& terms,
                                            const QualifierResult& result) {
    const Report::Line kicker{tr("Kicker"), Words::number(result.kicker)};
    switch (terms.format) {
    case QualifierFormat::Mean:
        return {{tr("Mean of %1").arg(terms.gamesInMean), Words::number(result.mean)}};
    case QualifierFormat::Best: return {{tr("Best score"), Words::number(result.best)}};
    case QualifierFormat::Points: return {{tr("Points"), Words::number(result.points)}, kicker};
    case QualifierFormat::Maxouts: break;
    }
    return {{tr("Maxouts"), Words::number(result.maxouts)}, kicker};
}

QString QualifierWords::of(const QualifierTerms& terms, const QualifierResult& result) {
    QStringList parts;
    for (const Report::Line& line : linesOf(terms, result))
        parts << tr("%1: %2").arg(line.label, line.value);
    return parts.join(QStringLiteral(" · "));
}

} // namespace rightwell
