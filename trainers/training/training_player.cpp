#include "training/training_player.h"

#include "engine/reaction.h"

namespace rightwell::coach {

void TrainingPlayer::beginGame() {
    changeHorizon();
    m_stack = {};
    // A quarter of the games begin on garbage, such as a player digs through after a bad spell.
    const int garbage = below(4) == 0 ? 1 + below(m_horizon.atKillScreen() ? 4 : 9) : 0;
    for (int y = Well::rows - garbage; y < Well::rows; ++y) {
        m_stack.rows[y] = fullRowBits;
        for (int gaps = 1 + below(2); gaps > 0; --gaps)
            m_stack.rows[y] &= std::uint16_t(~(1U << unsigned(below(3) == 0 ? 9 : below(10))));
    }
}

void TrainingPlayer::changeHands() {
    // 0 is DAS, and -1 is DAS on a PAL console, which is as quick as 15 Hz on an NTSC one.
    constexpr std::array rates{-1, 0,  0,  0,  0,  0,  10, 10, 12, 12, 12, 12, 12, 12, 12, 15,
                               15, 15, 15, 15, 15, 15, 20, 20, 20, 20, 20, 20, 30, 30, 30, 30};
    constexpr std::array reactions{0, 0, 0, 0, 10, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 28};
    const int rate = rates[below(rates.size())];
    m_region = rate < 0 ? nes::Region::Pal : nes::Region::Ntsc;
    m_horizon.usesDas = rate <= 0;
    m_horizon.hertz = rate < 0 ? 15 : rate == 0 ? Hands::paceOfDas : rate;
    m_horizon.reaction = reactions[below(reactions.size())];
    m_horizon.charge = m_horizon.usesDas ? below(nes::timingOf(m_region).dasDelay + 1) : 0;
}

float TrainingPlayer::killScreenWorth() {
    Horizon there = m_horizon;
    there.framesPerRow = 1;
    return there.linePrice() * float(15 + below(std::min(there.killScreenLines(), 110)));
}

void TrainingPlayer::changeHorizon() {
    m_horizon = {};
    changeHands();
    m_horizon.beyond = Horizon::usualLine * float(21 + below(330));
    m_piecesLeft = 30 + below(120);
    const int kind = below(96);
    if (kind < 30) { // the lines before the killscreen, and the first ones of it
        m_horizon.framesPerRow = 2;
        m_horizon.linesToFaster = std::min(1 + below(24), Horizon::speedInSight);
        m_horizon.beyond = killScreenWorth();
    } else if (kind < 36) { // the same for another change of speed
        m_horizon.framesPerRow = below(5) == 0 ? 4 : 3;
        m_horizon.linesToFaster = std::min(1 + below(24), Horizon::speedInSight);
    } else if (kind < 48) { // the last lines of a game
        m_horizon.framesPerRow = std::array{1, 1, 2, 2, 2, 3}[below(6)];
        m_horizon.linesLeft = 1 + below(Horizon::endInSight);
        m_horizon.beyond = 0;
    } else if (kind < 66) {
        m_horizon.framesPerRow = 1;
        m_horizon.beyond = killScreenWorth();
    } else if (kind < 92) {
        m_horizon.framesPerRow = kind < 82 ? 2 : 3;
    } else {
        m_horizon.framesPerRow = std::array{2, 3, 4, 5, 6, 8}[below(6)];
        if (!m_horizon.usesDas && (m_horizon.framesPerRow <= 3 || below(2) == 0))
            m_horizon.hertz = Hands::slowest + below(Hands::paceOfDas - Hands::slowest);
    }
    if (m_horizon.linesToFaster > 0)
        m_piecesLeft = 3 * m_horizon.linesToFaster + below(25);
    m_slipsDue = below(7) == 0 ? 1 + below(m_horizon.atKillScreen() ? 1 : 5) : 0;
    m_slipsInAThousand = std::array{0, 0, 0, 0, 0, 10, 10, 50}[below(8)];
}

Sample TrainingPlayer::play(const Network& network) {
    // Room to work in, kept from one piece to the next.
    thread_local Reach reach;
    thread_local std::vector<Candidate> candidates;
    const float restOfGame = m_horizon.restOfGame();
    candidates.clear();
    FallingPiece falling = FallingPiece::spawned(m_piece, m_region, m_horizon.framesPerRow);
    falling.das = m_horizon.charge;
    falling.held = sideways;
    for (const Placement& placement :
         reach.search(m_stack, falling, {m_horizon.usesDas ? 0 : m_horizon.hertz}))
        candidates.push_back(candidateOf(network, m_stack, m_horizon, placement));
    const std::span open = openAfterReaction(candidates, reach, m_horizon);
    const Cost best = expectedBest(open, m_piece, restOfGame);
    const Sample sample{{m_stack, m_horizon},
                        m_piece,
                        open.empty() ? best : less(best, allowanceAt(network, m_horizon)),
                        restOfGame};

    m_piece = pieceAfter(m_piece, below(32));
    if (candidates.empty()) {
        beginGame();
        return sample;
    }
    const auto cost = [&](const Candidate& candidate) {
        return candidate.before(m_piece).total(restOfGame);
    };
    auto chosen = candidates.begin() + (std::ranges::min_element(open, {}, cost) - open.begin());
    const int count = int(candidates.size());
    if (m_slipsDue > 0 || below(1000) < m_slipsInAThousand) {
        m_slipsDue = std::max(m_slipsDue - 1, 0);
        chosen = candidates.begin() + below(count);
    } else if (below(m_horizon.atKillScreen() ? 24 : 12) == 0) {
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
