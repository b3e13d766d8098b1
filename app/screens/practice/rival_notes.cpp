#include "screens/practice/rival_notes.h"

#include "games/match_terms.h"
#include "player/skill.h"
#include "settings/player_hands.h"
#include "settings/profiles.h"
#include "setup/game_options.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

const LoggedGame* RivalNotes::bestFor(const Setup& setup, const Logbook& logbook) {
    return logbook.best(RuleSet::Nes, regionOf(setup), setup.get(keys::startLevel),
                        /*withReplay=*/true);
}

QString RivalNotes::ofGhost(const LoggedGame* game) {
    if (!game)
        return tr("You have no full game from this level to race yet.");
    return tr("You race your %1 from %2.").arg(Words::number(game->score), Words::dateOf(*game));
}

QString RivalNotes::lackOf(const Setup& setup, const Logbook& logbook) {
    if (setup.get(keys::versus) != Opponent::LikeYou || coach::strengthOf(logbook))
        return {};
    return tr("A computer like you needs %n full game(s) of yours to go by.", nullptr,
              int(coach::fewestGamesForStrength));
}

QString RivalNotes::ofRival(const Setup& setup, const Settings& settings, const Logbook& logbook) {
    if (setup.get(keys::versus) == Opponent::LikeYou)
        return tr("It plays with %1, and aims for your median of %2.")
            .arg(CoachWords::speedOf(playerHands(settings, logbook)),
                 Words::number(coach::strengthOf(logbook).value_or(coach::Strength{}).usual));
    if (const int number = setup.get(keys::rivalProfile); number > 0)
        return ofProfile(number, settings, logbook.profile(number, 0));
    if (const auto visitor = Profiles::visitor(settings, setup.get(keys::rivalName)))
        return tr("%1: Power %2.").arg(toQString(visitor->name), Words::number(visitor->power));
    return {};
}

QString RivalNotes::ofProfile(int number, const Settings& settings, const dx::Profile& profile) {
    return Profiles::nameOf(settings, number) + ": " +
           tr("Power %1, %2, games played: %3.")
               .arg(Words::number(profile.power), tr("%Ln line(s)", nullptr, int(profile.lines)),
                    profile.games < 5 ? Words::number(profile.games) : "5+");
}

} // namespace rightwell
