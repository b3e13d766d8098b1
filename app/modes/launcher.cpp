#include "modes/launcher.h"

#include "drills/starting_position.h"
#include "drills/transition.h"
#include "games/computer.h"
#include "games/match_terms.h"
#include "modes/drill_mode.h"
#include "modes/match_mode.h"
#include "modes/mistakes_mode.h"
#include "modes/qualifier_mode.h"
#include "modes/routine_mode.h"
#include "settings/player_hands.h"
#include "setup/game_options.h"

namespace rightwell {

void Launcher::play(const Replay& start) {
    cancel();
    const Setup& setup = start.setup;
    if (setup.has(keys::qualifierMinutes))
        emit ready(std::make_shared<QualifierMode>(m_context, start));
    else if (setup.has(keys::versus))
        emit ready(std::make_shared<MatchMode>(m_context, start));
    else if (DrillMaterial::isNeededFor(setup))
        playStep({.setup = setup});
    else
        emit ready(std::make_shared<DrillMode>(m_context, start, std::vector<Well>(),
                                               m_settings.attemptsInASet));
}

QFuture<std::vector<DrillMaterial>>
Launcher::queryMaterials(const std::vector<RoutineStep>& steps) const {
    return m_context.history.query([steps,
                                    hands = playerHands(m_settings, m_context.history.logbook()),
                                    now = m_context.calendar.now()](const Database& database) {
        std::vector<DrillMaterial> materials;
        materials.reserve(steps.size());
        for (const RoutineStep& step : steps)
            materials.push_back(DrillMaterial::of(step, database, hands, now));
        return materials;
    });
}

void Launcher::playStep(const RoutineStep& step) {
    m_lookUp.follow(
        queryMaterials({step}),
        [this, step](const std::vector<DrillMaterial>& materials) {
            playWith(step, materials.front());
        },
        [this](const QString& message) { emit failed(message); });
}

void Launcher::playWith(const RoutineStep& step, const DrillMaterial& material) {
    const Setup& setup = step.setup;
    if (step.kind == RoutineStep::Kind::Drill) {
        // The other drills begin on the player's own stacks by default, and make do without.
        if (material.stacks.empty() && setup.has(keys::transition) &&
            setup.get(keys::stack) == StackSource::Own)
            emit lacks(Lack::OwnStacks);
        else
            emit ready(std::make_shared<DrillMode>(m_context, Replay{setup, {}}, material.stacks,
                                                   m_settings.attemptsInASet));
    } else if (material.positions.empty()) {
        emit lacks(Lack::Mistakes);
    } else if (m_settings.untimedMistakes) {
        emit untimedWanted(material.positions);
    } else {
        emit ready(std::make_shared<MistakesMode>(m_context, material.positions));
    }
}

void Launcher::playRoutine(const RoutineProgress& progress) {
    m_lookUp.follow(
        queryMaterials(progress.routine.steps),
        [this, progress](const std::vector<DrillMaterial>& materials) {
            const auto hasWork = [&](std::size_t step) {
                return progress.routine.steps[step].kind == RoutineStep::Kind::Drill ||
                       !materials[step].positions.empty();
            };
            for (std::size_t step = progress.current(); step < materials.size(); ++step) {
                if (hasWork(step)) {
                    emit ready(
                        std::make_shared<RoutineMode>(m_context, m_settings, progress, materials));
                    return;
                }
            }
            m_settings.routineUnderWay.clear();
            emit failed(tr("No position is due, so this routine has nothing left to play."));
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
