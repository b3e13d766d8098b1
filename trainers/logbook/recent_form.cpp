#include "logbook/recent_form.h"

namespace rightwell {

RecentForm::Compared<RecentForm::Scores> RecentForm::scoresOf(const Games& games,
                                                              bool withCutShort) {
    std::vector<double> latest;
    std::vector<double> before;
    for (auto game = games.rbegin(); game != games.rend() && before.size() < gamesCompared;
         ++game) {
        if ((*game)->isAveraged(withCutShort))
            (latest.size() < gamesCompared ? latest : before).push_back(double((*game)->score));
    }
    return {{int(latest.size()), medianOf(latest)}, {int(before.size()), medianOf(before)}};
}

RecentForm::Compared<RecentForm::Successes> RecentForm::successesOf(const Games& games,
                                                                    const Judge& judge) {
    Compared<Successes> both;
    for (auto game = games.rbegin(); game != games.rend() && both.before.tries < gamesCompared;
         ++game) {
        if (const std::optional<bool> made = judge(**game)) {
            Successes& part = both.latest.tries < gamesCompared ? both.latest : both.before;
            ++part.tries;
            part.made += int(*made);
        }
    }
    return both;
}

} // namespace rightwell
