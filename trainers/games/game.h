#pragma once

#include "games/handheld_game.h"
#include "games/nes_game.h"

#include <variant>

namespace rightwell {

/// One player's game by any of the rule sets, ready to be stepped. A plain value: to save, rewind
/// or try something out is to copy it.
class Game {
public:
    explicit Game(const Setup& setup, Scoring scoring = Scoring::True);

    Events step(Buttons held);
    /// Rows of garbage from the other player. The NES has none.
    void receive(int rows);

    RuleSet rules() const { return RuleSet(m_game.index()); }
    /// How many frames have been played.
    int frame() const;
    FrameRate frameRate() const;
    bool over() const;
    View view() const;
    /// The locked cells, shown or not.
    Well well() const;
    Standing standing() const;
    /// The line count to survive to, in a drill that has one.
    std::optional<int> goal() const;
    Remarks remarks() const;
    /// Adds the figures that only these rules know.
    void complete(Figures& figures) const;

    // Each is null under any other rules.
    const NesGame* nes() const { return std::get_if<NesGame>(&m_game); }
    const GameBoyGame* gameBoy() const { return std::get_if<GameBoyGame>(&m_game); }
    const DxGame* dx() const { return std::get_if<DxGame>(&m_game); }
    const handheld::State* handheld() const;

    bool operator==(const Game&) const = default;

private:
    using Any = std::variant<NesGame, GameBoyGame, DxGame>; ///< In the order of `RuleSet`.
    static Any begin(const Setup& setup, Scoring scoring);

    Any m_game;
};

/// Of the console, before any slow motion.
FrameRate frameRateOf(const Setup& setup);

} // namespace rightwell
