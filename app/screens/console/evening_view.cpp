#include "screens/console/evening_view.h"

#include "text/debrief_words.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QVBoxLayout>

namespace rightwell {

EveningView::EveningView()
    : m_introduction(theme::card()), m_scores(new HeadlineCard), m_endings(new HeadlineCard) {
    auto* introduction = new QVBoxLayout(m_introduction);
    introduction->addWidget(theme::label(tr("Play on your console"), "title"));
    introduction->addWidget(theme::label(
        tr("Choose where its picture comes from, and play. Rightwell shows your pace, debriefs "
           "each game as it ends, and keeps it in your history. It needs no key, and goes on "
           "behind other windows.")));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_introduction, m_scores, m_endings})
        layout->addWidget(part, 1);
    setGames({});
}

void EveningView::setGames(const Games& games) {
    m_introduction->setVisible(games.empty());
    HeadlineCard::Content scores{tr("On the console"), {}};
    std::vector<Death> deaths;
    int doubtful = 0;
    for (const LoggedGame* game : games) {
        deaths.push_back(game->death());
        doubtful += int(game->doubtful);
        if (!game->doubtful)
            scores.trend.push_back({double(scores.trend.size()), double(game->score)});
    }
    const Summary summary = summarise(games);
    if (!games.empty())
        scores.figure = tr("%Ln game(s)", nullptr, int(games.size()));
    if (summary.median)
        scores.lines << tr("Best %1, median %2")
                            .arg(Words::number(summary.best), Words::rounded(summary.median));
    if (summary.maxouts > 0)
        scores.lines << tr("%n maxout(s)", nullptr, summary.maxouts);
    if (doubtful > 0)
        scores.lines << tr("%n could not be read in full, and set(s) no record.", nullptr,
                           doubtful);
    scores.hasBars = true;
    m_scores->setContent(scores);

    const QStringList endings = DebriefWords::tally(deaths);
    m_endings->setContent({tr("What ended most of them"), endings.value(0), endings.mid(1, 2)});
}

} // namespace rightwell
