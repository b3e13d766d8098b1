#include "modes/launcher.h"

#include "coach/self_play.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/computer.h"
#include "games/match_terms.h"
#include "modes/drill_mode.h"
#include "modes/match_mode.h"
#include "modes/mistakes_mode.h"
#include "modes/qualifier_mode.h"
#include "settings/player_hands.h"
#include "setup/game_options.h"
#include "storage/past_games.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

std::vector<Well> madeUpStacks(const Setup& setup, QRandomGenerator& random) {
    using enum coach::Roughness;
    const StackSource kind = setup.get(keys::stack);
    const coach::Roughness roughness = kind == StackSource::Clean   ? Clean
                                       : kind == StackSource::Rough ? Rough
                                                                    : Average;
    std::vector<Well> stacks(40);
    for (Well& stack : stacks)
        stack = coach::likelyStack(random.generate(), roughness, setup.get(keys::startLevel),
                                   coachNetwork());
    return stacks;
}

} // namespace

void Launcher::play(const Replay& start) {
    cancel();
    const Setup& setup = start.setup;
    if (setup.has(keys::qualifierMinutes))
        emit ready(std::make_shared<QualifierMode>(m_context, start));
    else if (setup.has(keys::versus))
        emit ready(std::make_shared<MatchMode>(m_context, start));
    else if (!setup.has(keys::stack) || setup.has(keys::takeover))
        emit ready(std::make_shared<DrillMode>(m_context, start));
    else if (setup.get(keys::stack) == StackSource::Own)
        playOnOwnStacks(start);
    else
        emit ready(
            std::make_shared<DrillMode>(m_context, start, madeUpStacks(setup, m_context.random)));
}

void Launcher::playOnOwnStacks(const Replay& start) {
    const int level = start.setup.get(keys::startLevel);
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

QFuture<std::vector<DuePosition>> Launcher::queryDuePositions() const {
    return m_context.history.query(
        [hands = playerHands(m_context.settings, m_context.history.logbook()),
         now = m_context.calendar.now()](const Database& database) {
            return duePositions(database, hands, now);
        });
}

void Launcher::playMistakes() {
    m_lookUp.follow(
        queryDuePositions(),
        [this](const std::vector<DuePosition>& positions) {
            if (positions.empty())
                emit lacks(Lack::Mistakes);
            else if (m_context.settings.untimedMistakes)
                emit untimedWanted(positions);
            else
                emit ready(std::make_shared<MistakesMode>(m_context, positions));
        },
        [this](const QString& message) { emit failed(message); });
}

Setup Launcher::withRivalStrength(Setup setup) const {
    if (setup.has(keys::rivalProfile)) {
        const dx::Profile model =
            m_context.history.logbook().profile(setup.get(keys::rivalProfile), 0);
        setup.set(keys::versus, Computer::like(model.power));
    }
    return setup;
}

Setup Launcher::withAHeld(Setup setup) {
    if (traitsOf(setup.rules()).addsTenLevelsOnA && !setup.has(keys::versus))
        setup.set(keys::startLevel, levelWithA(setup.get(keys::startLevel)));
    return setup;
}

} // namespace rightwell
