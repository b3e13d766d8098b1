#pragma once

#include "engine/costs.h"
#include "training/sample.h"

#include <random>

namespace rightwell::coach {

/// Plays short games of every speed and kind of hands, with slips, so that the network meets tall
/// and dirty stacks as well as its own.
class TrainingPlayer {
public:
    explicit TrainingPlayer(std::uint32_t seed = 1) : m_random(seed) { beginGame(); }

    /// Plays one piece.
    Sample play(const Network& network);

private:
    int below(int count) { return int(m_random() / 256 % unsigned(count)); }
    void beginGame();
    void changeHands();
    void changeHorizon();
    float killScreenWorth();

    std::minstd_rand m_random;
    Stack m_stack;
    Horizon m_horizon;
    nes::Region m_region = nes::Region::Ntsc;
    Piece m_piece = Piece::T;
    int m_piecesLeft = 0;
    int m_slipsDue = 0;
    int m_slipsInAThousand = 0;
};

} // namespace rightwell::coach
