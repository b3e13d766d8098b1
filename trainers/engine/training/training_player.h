#pragma once

#include "engine/costs.h"

#include <random>

namespace rightwell::coach {

/// What one stack turned out to cost, with one piece to come.
struct Sample {
    Features features;
    Piece piece;
    Cost cost;
    float restOfGame;
};

/// Plays short games of every speed and kind of hands, with slips, so that the network meets tall
/// and dirty stacks as well as its own. A plain value.
class TrainingPlayer {
public:
    explicit TrainingPlayer(std::uint32_t seed = 1) : m_random(seed) { beginGame(); }

    /// Plays one piece. `reach` and `candidates` are only room to work in.
    Sample play(const Network& network, Reach& reach, std::vector<Candidate>& candidates);

private:
    int below(int count) { return int(m_random() / 256 % unsigned(count)); }
    void beginGame();
    void changeHands();
    void changeHorizon();
    float killScreenWorth();
    Piece pieceAfter(Piece last);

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
