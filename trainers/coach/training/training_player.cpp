#include "coach/training/training_player.h"

namespace rightwell::coach {

void TrainingPlayer::beginGame() {
    m_stack = {};
    // A quarter of the games begin on garbage, such as a player digs through after a bad spell.
    const int garbage = below(4) == 0 ? 1 + below(9) : 0;
    for (int y = Well::rows - garbage; y < Well::rows; ++y) {
        m_stack.rows[y] = fullRowBits;
        for (int gaps = 1 + below(2); gaps > 0; --gaps)
            m_stack.rows[y] &= std::uint16_t(~(1U << unsigned(below(3) == 0 ? 9 : below(10))));
    }
    changeHorizon();
}

void TrainingPlayer::changeHorizon() {
    constexpr std::array speeds{1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
                                2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 5, 8};
    constexpr std::array rates{10, 10, 12, 12, 12, 15, 20, 20, 30, 30};
    m_horizon = {speeds[below(speeds.size())], rates[below(rates.size())], 21 + below(220)};
    if (below(7) == 0)
        m_horizon.linesLeft = 1 + below(Horizon::endInSight);
    else if (m_horizon.framesPerRow > 2 && below(4) == 0)
        m_horizon.linesToFaster = 1 + below(Horizon::speedInSight);
    m_piecesLeft = 30 + below(120);
    m_slipsDue = below(5) == 0 ? 1 + below(5) : 0;
    m_slipsInAThousand = std::array{0, 0, 0, 10, 10, 50}[below(6)];
}

Piece TrainingPlayer::pieceAfter(Piece last) {
    float roll = float(below(32)) / 32;
    int kind = 0;
    while (kind + 1 < pieceKinds && (roll -= oddsAfter(last)[kind]) >= 0)
        ++kind;
    return Piece(kind);
}

Sample TrainingPlayer::play(const Network& network, Reach& reach,
                            std::vector<Candidate>& candidates) {
    constexpr float usualLine = 250;
    const float restOfGame = usualLine * float(m_horizon.linesLeft + 2);
    candidates.clear();
    const FallingPiece falling =
        FallingPiece::spawned(m_piece, nes::Region::Ntsc, m_horizon.framesPerRow);
    for (const Placement& placement : reach.search(m_stack, falling, {m_horizon.hertz}))
        candidates.push_back(candidateOf(network, m_stack, m_horizon, placement));
    const Sample sample{
        {m_stack, m_horizon}, m_piece, expectedBest(candidates, m_piece, restOfGame), restOfGame};

    m_piece = pieceAfter(m_piece);
    if (candidates.empty()) {
        beginGame();
        return sample;
    }
    const auto cost = [&](const Candidate& candidate) {
        return candidate.before(m_piece).total(restOfGame);
    };
    auto chosen = std::ranges::min_element(candidates, {}, cost);
    const int count = int(candidates.size());
    if (m_slipsDue > 0 || below(1000) < m_slipsInAThousand) {
        m_slipsDue = std::max(m_slipsDue - 1, 0);
        chosen = candidates.begin() + below(count);
    } else if (below(12) == 0) {
        // The runners-up must be judged as well as the winner is.
        chosen = candidates.begin() + below(std::min(count, 5));
        std::ranges::nth_element(candidates, chosen, {}, cost);
    }
    m_stack = chosen->stack;
    m_horizon = chosen->horizon;
    if (--m_piecesLeft == 0 || m_horizon.linesLeft <= 0)
        changeHorizon();
    return sample;
}

} // namespace rightwell::coach
