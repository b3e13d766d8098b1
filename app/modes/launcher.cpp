#include "modes/launcher.h"

#include "coach/self_play.h"
#include "games/computer.h"
#include "modes/drill_mode.h"
#include "modes/match_mode.h"
#include "modes/mistakes_mode.h"
#include "modes/qualifier_mode.h"
#include "storage/past_games.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

std::vector<Well> madeUpStacks(const Setup& setup, QRandomGenerator& random) {
    using enum coach::Roughness;
    const std::string_view kind = setup.value("stack");
    const coach::Roughness roughness = kind == "clean" ? Clean : kind == "rough" ? Rough : Average;
    std::vector<Well> stacks(40);
    for (Well& stack : stacks)
        stack = coach::likelyStack(random.generate(), roughness, setup.number("start-level"),
                                   coachNetwork());
    return stacks;
}

} // namespace

void Launcher::play(const Replay& start) {
    cancel();
    const Setup& setup = start.setup;
    if (setup.has("qualifier-minutes"))
        emit ready(std::make_shared<QualifierMode>(m_context, start));
    else if (setup.has("versus"))
        emit ready(std::make_shared<MatchMode>(m_context, start));
    else if (!setup.has("stack") || setup.has("takeover"))
        emit ready(std::make_shared<DrillMode>(m_context, start));
    else if (setup.value("stack") == "own")
        playOnOwnStacks(start);
    else
        emit ready(
            std::make_shared<DrillMode>(m_context, start, madeUpStacks(setup, m_context.random)));
}

void Launcher::playOnOwnStacks(const Replay& start) {
    const int level = start.setup.number("start-level");
    m_lookUp.follow(
        m_context.history.query(
            [level](const Database& database) { return ownStacks(database, level); }),
        [this, start](const std::vector<Well>& stacks) {
            if (stacks.empty())
                emit lacks(Lack::OwnStacks);
            else
                emit ready(std::make_shared<DrillMode>(m_context, start, stacks));
        },
        [this](const QString& message) { emit failed(message); });
}

void Launcher::playMistakes() {
    m_lookUp.follow(
        m_context.history.query(unmendedMistakes),
        [this](const std::vector<Mistake>& mistakes) {
            if (mistakes.empty())
                emit lacks(Lack::Mistakes);
            else
                emit ready(std::make_shared<MistakesMode>(m_context, mistakes));
        },
        [this](const QString& message) { emit failed(message); });
}

Setup Launcher::withRivalStrength(Setup setup) const {
    if (setup.has("rival-profile")) {
        const dx::Profile model =
            m_context.history.logbook().profile(setup.number("rival-profile"), 0);
        setup.set("versus", Computer::like(model.power));
    }
    return setup;
}

Setup Launcher::withAHeld(Setup setup) {
    if (setup.rules() == RuleSet::Nes && !setup.has("versus"))
        setup.set("start-level", levelWithA(setup.number("start-level")));
    return setup;
}

} // namespace rightwell
