#include "modes/practice_aids.h"

#include "games/identity.h"
#include "modes/pace_targets_query.h"
#include "settings/player_hands.h"
#include "text/words.h"

namespace rightwell {

QString PracticeAids::captionOf(const Setup& setup, bool withHints) {
    QStringList caption{Words::drill(setup)};
    if (withHints)
        caption << tr("with hints");
    if (setup.has("heart"))
        caption << tr("heart mode");
    if (setup.has("profile"))
        caption << Words::value(*setup.option("profile"), setup.value("profile"));
    if (drillOf(setup) == "vs-com")
        caption << Words::value(*setup.option("versus"), setup.value("versus"));
    if (setup.rules() == RuleSet::Nes && setup.has("seed") && !setup.has("takeover"))
        caption << tr("seed %1").arg(toQString(setup.value("seed")));
    if (setup.has("das-only") && drillOf(setup) != "das-only")
        caption << tr("DAS Only");
    if (setup.has("speed"))
        caption << tr("slow motion, %1").arg(Words::percent(setup.number("speed") / 100.0));
    if (regionOf(setup) == nes::Region::Pal)
        caption << tr("PAL");
    return caption.join(QStringLiteral(" · "));
}

void PracticeAids::begin(const Setup& setup) {
    m_hint.reset();
    if (setup.value("assists") == "hint" && coach::isCoachable(setup))
        m_hint.emplace(
            coach::handsIn(setup, playerHands(m_context.settings, m_context.history.logbook())));
    m_caption = captionOf(setup, m_hint.has_value());
    m_targets.paceTarget =
        setup.has("pace-target") ? std::optional(setup.number("pace-target")) : std::nullopt;
}

void PracticeAids::compareWithOwnGames(const Setup& setup) {
    // The last answer stands until the new one comes, so that no figure blinks on a retry.
    const bool againstBest = setup.has("pace-best");
    if (!againstBest)
        m_targets.bestByLines.clear();
    if (setup.rules() != RuleSet::Nes)
        return;
    m_lookUp.follow(
        queryPaceTargets(m_context.history, regionOf(setup), setup.number("start-level")),
        [this, againstBest](const PaceTargets& own) {
            m_targets.chance = own.chance;
            if (againstBest)
                m_targets.bestByLines = own.bestByLines;
        },
        logFailure);
}

void PracticeAids::show(PlayDisplay& display, const LiveGame& game) {
    display.caption = m_caption;
    display.targets = &m_targets;
    if (m_hint && display.game)
        display.game->view.advice = m_hint->of(*game.game().nes());
}

} // namespace rightwell
