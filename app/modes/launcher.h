#pragma once

#include "learning/puzzle.h"
#include "link/address.h"
#include "modes/drill_material.h"
#include "modes/exercise.h"
#include "teaching/routine_progress.h"

namespace rightwell {

class LessonExercise;

/// Turns what the player chose into the mode that plays it, looking things up in the history first
/// where that is needed.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// What the history lacks for a drill.
    enum class Lack : std::uint8_t { OwnStacks, Mistakes };

    enum class Solving : std::uint8_t { AtLeisure, AtSpeed, InThreeMinutes };

    /// A profile that the player keeps from a link goes into `settings`.
    Launcher(const PlayContext& context, Settings& settings)
        : m_context(context), m_settings(settings) {}

    /// A drill, a spot in a game, a qualifier or a match, as its set-up says.
    void play(const Replay& start);
    /// Without an address it listens where the settings say, and without a code it draws one.
    void host(const Setup& match, std::optional<net::Address> address = {}, QString code = {});
    void join(const net::Address& address, const QString& code);
    /// Against the ghost of an NES game.
    void race(const GameRecord& game);
    void raceStored(std::int64_t id);
    /// One step by itself, for as long as the player likes.
    void playStep(const RoutineStep& step);
    void playMistakes() { playStep({RoutineStep::Kind::DuePositions}); }
    /// A lesson that was left goes on where it was.
    void playLesson(const Lesson& lesson, bool isTestOnly);
    bool hasBegun(const Lesson& lesson) const;
    /// Has the first puzzle made meanwhile, for when these are asked for. `None` is all themes.
    void preparePuzzles(Solving solving, Habit theme);
    /// For when the hands or the history may have changed since they were prepared.
    void forgetPuzzles() { m_puzzles.clear(); }
    void playPuzzles(Solving solving, Habit theme);
    void playPuzzle(const Puzzle& puzzle);
    void playRoutine(const RoutineProgress& progress);
    /// Looks up the material for each step, in the same order.
    QFuture<std::vector<DrillMaterial>> queryMaterials(const std::vector<RoutineStep>& steps) const;
    /// Forgets a launch that still waits for the history.
    void cancel() { m_lookUp.cancel(); }

    /// Sets the level of a rival that is modelled on a DX profile from that profile's Power now.
    /// Removes the strength option from any rival but the simulated player.
    Setup withRivalStrength(Setup setup) const;
    /// As the cartridge starts when A is held with Start: ten levels higher, from 0-9.
    static Setup withAHeld(Setup setup);

signals:
    void ready(const std::shared_ptr<rightwell::Mode>& mode);
    /// The positions are to be thought about, with no clock.
    void untimedWanted(const std::vector<rightwell::DuePosition>& positions);
    void lacks(rightwell::Launcher::Lack what);
    void failed(const QString& message);

private:
    void playDrill(const Replay& start, const std::vector<Well>& ownStacks);
    void playExercise(const std::shared_ptr<Exercise>& exercise);
    void playWith(const RoutineStep& step, const DrillMaterial& material);

    PlayContext m_context;
    Settings& m_settings;
    LatestJob m_lookUp;
    std::map<std::string, std::shared_ptr<LessonExercise>> m_lessons; ///< By id.
    std::map<std::pair<Solving, Habit>, std::shared_ptr<Mode>> m_puzzles;
};

} // namespace rightwell
