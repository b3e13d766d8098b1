#pragma once

#include "engine/situation.h"
#include "games/nes_game.h"
#include "replay/replay.h"

#include <functional>

namespace rightwell::coach {

struct Stop {
    std::optional<int> lines = {};
    std::optional<int> pieces = {};
};

/// A real game that a program plays by pressing buttons, and the replay of it.
class SteeredGame {
public:
    /// It goes on from the end of `start`.
    SteeredGame(Replay start, Stop stop);

    bool goesOn() const;
    /// Of the piece in play.
    Situation situation() const;
    /// Changes what was held on the frame on which that piece appeared, when no button moves it.
    /// Not for the first piece.
    void holdAtSpawn(Buttons lean);
    /// Plays until the next piece has appeared. Once the piece has locked, `lean` says what to
    /// hold.
    void playPiece(const std::vector<Buttons>& inputs,
                   const std::function<Buttons(const nes::State&)>& lean = {});
    Replay replay() &&;

private:
    void press(Buttons held);

    Replay m_replay;
    Stop m_stop;
    NesGame m_game;
    NesGame m_beforeSpawn;
};

} // namespace rightwell::coach
