#include "modes/launcher.h"

#include "drills/starting_position.h"
#include "games/computer.h"
#include "games/match_terms.h"
#include "modes/attempt_set.h"
#include "modes/ghost_exercise.h"
#include "modes/lesson_exercise.h"
#include "modes/link_mode.h"
#include "modes/match_mode.h"
#include "modes/mistakes_exercise.h"
#include "modes/puzzle_exercise.h"
#include "modes/puzzle_rush.h"
#include "modes/qualifier_mode.h"
#include "modes/routine_mode.h"
#include "settings/player_hands.h"
#include "settings/profiles.h"
#include "setup/game_options.h"

#include <QRandomGenerator>

namespace rightwell {

void Launcher::play(const Replay& start) {
    cancel();
    const Setup& setup = start.setup;
    if (setup.has(keys::qualifierMinutes))
        emit ready(std::make_shared<QualifierMode>(m_context, start));
    else if (setup.get(keys::versus) == Opponent::Link)
        host(setup);
    else if (setup.has(keys::versus))
        emit ready(std::make_shared<MatchMode>(m_context, start));
    else if (DrillMaterial::isNeededFor(setup))
        playStep({.setup = setup});
    else
        playDrill(start, {});
}

void Launcher::playDrill(const Replay& start, const std::vector<Well>& ownStacks) {
    const auto drill = std::make_shared<DrillExercise>(m_context, start, ownStacks);
    if (m_settings.attemptsInASet > 0 && drillTypeOf(start.setup).isPlayedInSets)
        emit ready(std::make_shared<AttemptSet>(m_context, drill, drillKey(start.setup),
                                                m_settings.attemptsInASet));
    else
        playExercise(drill);
}

void Launcher::playExercise(const std::shared_ptr<Exercise>& exercise) {
    emit ready(std::make_shared<Sequence>(m_context, exercise));
}

void Launcher::host(const Setup& match, std::optional<net::Address> address, QString code) {
    cancel();
    if (!address)
        address = m_settings.hostAddress.isEmpty()
                      ? net::Address{}
                      : net::Address::toListenOn(m_settings.hostAddress);
    if (!address) {
        emit failed(tr("\"%1\" is no address to host at.").arg(m_settings.hostAddress));
        return;
    }
    if (code.isEmpty())
        code = net::drawCode(*QRandomGenerator::system());
    emit ready(std::make_shared<LinkMode>(m_context, m_settings, *address, code, match));
}

void Launcher::join(const net::Address& address, const QString& code) {
    cancel();
    emit ready(std::make_shared<LinkMode>(m_context, m_settings, address, code, std::nullopt));
}

void Launcher::race(const GameRecord& game) {
    m_lookUp.start([game](const LatestJob::Cancelled&) { return GhostExercise::ghostOf(game); },
                   [this](const Ghost& ghost) {
                       playExercise(std::make_shared<GhostExercise>(m_context, ghost));
                   },
                   [this](const QString& message) { emit failed(message); });
}

void Launcher::raceStored(std::int64_t id) {
    m_lookUp.follow(
        m_context.history.query([id](const Database& database) { return database.record(id); }),
        [this](const GameRecord& game) { race(game); },
        [this](const QString& message) { emit failed(message); });
}

QFuture<std::vector<DrillMaterial>>
Launcher::queryMaterials(const std::vector<RoutineStep>& steps) const {
    return m_context.history.query(
        [steps, hands = playerHands(m_settings, m_context.history.logbook()),
         region = m_settings.regionOr(m_context.history.contents().usualRegion),
         now = m_context.calendar.now()](const Database& database) {
            std::vector<DrillMaterial> materials;
            materials.reserve(steps.size());
            for (const RoutineStep& step : steps)
                materials.push_back(DrillMaterial::of(step, database, hands, region, now));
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
        if (material.stacks.empty() && drillTypeOf(setup).insistsOnOwnStacks &&
            setup.get(keys::stack) == StackSource::Own)
            emit lacks(Lack::OwnStacks);
        else
            playDrill({setup, {}}, material.stacks);
    } else if (material.positions.empty()) {
        emit lacks(Lack::Mistakes);
    } else if (m_settings.untimedMistakes) {
        emit untimedWanted(material.positions);
    } else {
        playExercise(std::make_shared<MistakesExercise>(m_context, material.positions));
    }
}

void Launcher::playLesson(const Lesson& lesson, bool isTestOnly) {
    using enum LessonExercise::Part;
    cancel();
    if (isTestOnly || !hasBegun(lesson))
        m_lessons[lesson.id] =
            std::make_shared<LessonExercise>(m_context, lesson, isTestOnly ? Test : Leisure);
    playExercise(m_lessons.at(lesson.id));
}

bool Launcher::hasBegun(const Lesson& lesson) const {
    const auto begun = m_lessons.find(lesson.id);
    return begun != m_lessons.end() && begun->second->isPartWayThrough(lesson);
}

void Launcher::preparePuzzles(Solving solving, Habit theme) {
    std::shared_ptr<Mode>& mode = m_puzzles[{solving, theme}];
    if (mode)
        return;
    if (solving == Solving::InThreeMinutes)
        mode = std::make_shared<PuzzleRush>(m_context, theme);
    else
        mode = std::make_shared<Sequence>(
            m_context,
            std::make_shared<PuzzleExercise>(
                m_context, solving == Solving::AtSpeed ? Task::Pace::Speed : Task::Pace::Leisure,
                theme));
}

void Launcher::playPuzzles(Solving solving, Habit theme) {
    cancel();
    preparePuzzles(solving, theme);
    // The others were made for a rating that is about to change.
    emit ready(std::exchange(m_puzzles, {}).at({solving, theme}));
}

void Launcher::playPuzzle(const Puzzle& puzzle) {
    cancel();
    playExercise(
        std::make_shared<PuzzleExercise>(m_context, Task::Pace::Leisure, Habit::None, puzzle));
}

void Launcher::playRoutine(const RoutineProgress& progress) {
    m_lookUp.follow(
        queryMaterials(progress.routine.steps),
        [this, progress](const std::vector<DrillMaterial>& materials) {
            const auto hasWork = [&](std::size_t step) {
                return !progress.routine.steps[step].needsPositions() ||
                       !materials[step].positions.empty();
            };
            for (std::size_t step = progress.current(); step < materials.size(); ++step) {
                if (hasWork(step)) {
                    emit ready(std::make_shared<RoutineMode>(m_context, progress, materials));
                    return;
                }
            }
            m_context.history.editTraining([](Training& training) { training.underWay.reset(); });
            emit failed(tr("No position is due, so this routine has nothing left to play."));
        },
        [this](const QString& message) { emit failed(message); });
}

Setup Launcher::withRivalStrength(Setup setup) const {
    if (setup.has(keys::rivalProfile)) {
        const dx::Profile model =
            m_context.history.logbook().profile(setup.get(keys::rivalProfile), 0);
        setup.set(keys::versus, Computer::like(model.power));
        if (Profiles::isNamed(m_settings, setup.get(keys::rivalProfile)))
            setup.set(keys::rivalName,
                      Profiles::nameOf(m_settings, setup.get(keys::rivalProfile)).toStdString());
    } else if (const auto visitor = Profiles::visitor(m_settings, setup.get(keys::rivalName));
               visitor && setup.rules() == RuleSet::Dx) {
        setup.set(keys::versus, Computer::like(visitor->power));
    }
    if (setup.get(keys::versus) != Opponent::Simulated)
        setup.remove(keys::rivalStrength);
    return setup;
}

Setup Launcher::withAHeld(Setup setup) {
    if (traitsOf(setup.rules()).addsTenLevelsOnA && !setup.has(keys::versus))
        setup.set(keys::startLevel, levelWithA(setup.get(keys::startLevel)));
    return setup;
}

} // namespace rightwell
