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

    /// NTSC for a rule set without regions.
    nes::Region region() const;
    /// None for a rule set that does not measure hands.
    std::optional<int> dasCharge() const {
        return std::visit([](const auto& game) { return game.dasCharge(); }, m_game);
    }
    std::optional<TapReading> taps() const {
        return std::visit([](const auto& game) -> std::optional<TapReading> { return game.taps(); },
                          m_game);
    }
    /// The level and lines for working out pace. None unless levels and points come as in the NES's
    /// A-Type.
    std::optional<nes::Progress> paceProgress() const;
    /// The console's random register, if it has one.
    std::optional<std::uint16_t> randomBits() const;
    /// The picture is frozen, as a crashed console's is.
    bool crashed() const;
    /// The curtain that follows a top-out has reached the floor.
    bool curtainFull() const;
    /// The garbage that is on its way from the other player.
    int rowsComing() const;
    /// Gives the next game what a cartridge keeps from this one's end.
    void carryOver(Setup& next) const;
    StartSummary startSummary() const;
    Celebration celebration(const Figures& figures) const;

    /// Calls `visitor` with the rule set's own game, for work that needs an overload for each.
    template <class Visitor>
    void visit(Visitor visitor) const {
        std::visit(visitor, m_game);
    }

    // For what exists under one rule set only, such as the coach and the computer, and for tests
    // of the rules. Each is null under any other.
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

/// The console's frame rate, before any slow motion.
FrameRate frameRateOf(const Setup& setup);
/// Gives a set-up a new random state, in the keys that its rule set has for that.
void drawStart(Setup& setup, const FreshStart& fresh);

} // namespace rightwell
