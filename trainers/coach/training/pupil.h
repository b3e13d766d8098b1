#pragma once

#include "coach/costs.h"

#include <random>

namespace rightwell::coach {

/// What one stack turned out to cost, with one piece to come.
struct Lesson {
    Features features;
    Piece piece;
    Cost cost;
    float life;
};

/// Plays short games of every speed and kind of hands, with slips, so that the network meets tall
/// and dirty stacks as well as its own. A plain value.
class Pupil {
public:
    explicit Pupil(std::uint32_t seed = 1) : m_random(seed) { beginGame(); }

    /// Plays one piece. `reach` and `sequels` are only room to work in.
    Lesson play(const Network& network, Reach& reach, std::vector<Sequel>& sequels);

private:
    int below(int count) { return int(m_random() / 256 % unsigned(count)); }
    void beginGame();
    void changeOutlook();
    Piece pieceAfter(Piece last);

    std::minstd_rand m_random;
    Stack m_stack;
    Outlook m_outlook;
    Piece m_piece = Piece::T;
    int m_piecesLeft = 0;
    int m_slipsDue = 0;
    int m_slipsInAThousand = 0;
};

} // namespace rightwell::coach
