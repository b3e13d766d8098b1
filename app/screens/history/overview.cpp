#include "screens/history/overview.h"

#include "logbook/recent_form.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/theme.h"

#include <QGridLayout>

namespace rightwell {
namespace {

QString headline(const QString& name, const QString& value, const QString& remark) {
    return QString("<span style='color:%1'>%2</span><br><span "
                   "style='font-size:x-large'><b>%3</b></span><br><span "
                   "style='color:%1'>%4&nbsp;</span>")
        .arg(theme::dim.name(), name.toHtmlEscaped(), value.toHtmlEscaped(),
             remark.toHtmlEscaped());
}

} // namespace

Overview::Overview() : m_charts(HistoryPlots::count()) {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(8);
    for (int i = 0; i < std::ssize(m_headlines); ++i) {
        m_headlines[i] = theme::richLabel();
        m_headlines[i]->setProperty("role", "card");
        m_headlines[i]->setMargin(8);
        m_headlines[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        m_headlines[i]->setAlignment(Qt::AlignTop);
        grid->addWidget(m_headlines[i], 0, i);
        grid->setColumnStretch(i, 1);
    }
    for (int i = 0; i < std::ssize(m_charts); ++i) {
        m_charts[i] = new Chart;
        grid->setRowStretch(1 + i / 2, 1);
        grid->addWidget(m_charts[i], 1 + i / 2, i % 2 * 2, 1,
                        i % 2 == 0 && i + 1 == std::ssize(m_charts) ? 4 : 2);
        connect(m_charts[i], &Chart::gameClicked, this, &Overview::gameOpened);
    }
    setWidget(grid->parentWidget());
    setWidgetResizable(true);
    setAccessibleName(tr("Charts"));
}

void Overview::setSelection(const Selection& selection,
                            const std::vector<QualifierTerms>& qualifiers) {
    setHeadlines(selection);
    // The points of a large history take megabytes, so the old ones go before the new are made.
    for (Chart* chart : m_charts)
        chart->setPlot({});
    auto plots = HistoryPlots::of(selection, qualifiers);
    for (std::size_t i = 0; i < plots.size(); ++i)
        m_charts[i]->setPlot(std::move(plots[i]));
}

void Overview::setHeadlines(const Selection& selection) {
    std::optional<std::int64_t> best;
    int maxouts = 0;
    int games = 0;
    std::int64_t played = 0;
    Games scored;
    for (const LoggedGame* game : selection.games) {
        games += int(game->isGame());
        played += game->duration;
        if (selection.counts(*game) && selection.comparable(*game))
            scored.push_back(game);
        if (!game->setsBests() || game->drill->rules != selection.rules)
            continue;
        best = std::max(best.value_or(0), game->score);
        maxouts += game->isMaxout() ? 1 : 0;
    }
    m_headlines[0]->setText(
        headline(tr("Games"), Words::number(games),
                 tr("%1 hours").arg(Words::rounded(double(played) / 3.6e6, 1))));
    m_headlines[1]->setText(headline(selection.rules == Selection().rules
                                         ? tr("Your best full game")
                                         : tr("Your best on %1").arg(Words::of(selection.rules)),
                                     Words::number(best), tr("%n maxout(s)", nullptr, maxouts)));

    const auto [latest, before] = RecentForm::scoresOf(scored, selection.withCutShort);
    QString change;
    if (latest.median && before.median)
        change = tr("%1 on the %2 before")
                     .arg(Words::signedNumber(std::llround(*latest.median) -
                                              std::llround(*before.median)))
                     .arg(before.games);
    m_headlines[2]->setText(
        headline(latest.games > 1 ? tr("Median of the last %1").arg(latest.games) : tr("Median"),
                 Words::rounded(latest.median), change));

    const auto survival = RecentForm::successesOf(selection.games, [&](const LoggedGame& game) {
        return selection.survivedTransition(game);
    });
    const auto share = [](const QString& text, RecentForm::Successes part, const QString& none) {
        return part.tries > 0 ? text.arg(part.made).arg(part.tries) : none;
    };
    m_headlines[3]->setText(
        headline(tr("Transitions survived"),
                 share(tr("%1 of the last %2"), survival.latest, Words::absent()),
                 share(tr("%1 of the %2 before"), survival.before, {})));
}

} // namespace rightwell
