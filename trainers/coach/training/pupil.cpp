#include "coach/training/pupil.h"

namespace rightwell::coach {

void Pupil::beginGame() {
    m_stack = {};
    // A quarter of the games begin on garbage, such as a player digs through after a bad spell.
    const int garbage = below(4) == 0 ? 1 + below(9) : 0;
    for (int y = Well::rows - garbage; y < Well::rows; ++y) {
        m_stack.rows[y] = fullRowBits;
        for (int gaps = 1 + below(2); gaps > 0; --gaps)
            m_stack.rows[y] &= std::uint16_t(~(1U << unsigned(below(3) == 0 ? 9 : below(10))));
    }
    changeOutlook();
}

void Pupil::changeOutlook() {
    constexpr std::array speeds{1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
                                2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 5, 8};
    constexpr std::array rates{10, 10, 12, 12, 12, 15, 20, 20, 30, 30};
    m_outlook = {speeds[below(speeds.size())], rates[below(rates.size())], 21 + below(220)};
    if (below(7) == 0)
        m_outlook.linesLeft = 1 + below(Outlook::endInSight);
    else if (m_outlook.framesPerRow > 2 && below(4) == 0)
        m_outlook.linesToFaster = 1 + below(Outlook::speedInSight);
    m_piecesLeft = 30 + below(120);
    m_slipsDue = below(5) == 0 ? 1 + below(5) : 0;
    m_slipsInAThousand = std::array{0, 0, 0, 10, 10, 50}[below(6)];
}

Piece Pupil::pieceAfter(Piece last) {
    float roll = float(below(32)) / 32;
    int kind = 0;
    while (kind + 1 < pieceKinds && (roll -= oddsAfter(last)[kind]) >= 0)
        ++kind;
    return Piece(kind);
}

Lesson Pupil::play(const Network& network, Reach& reach, std::vector<Sequel>& sequels) {
    constexpr float usualLine = 250;
    const float life = usualLine * float(m_outlook.linesLeft + 2);
    sequels.clear();
    const Flight flight = Flight::spawned(m_piece, nes::Region::Ntsc, m_outlook.framesPerRow);
    for (const Placement& placement : reach.search(m_stack, flight, {m_outlook.hertz}))
        sequels.push_back(sequelOf(network, m_stack, m_outlook, placement));
    const Lesson lesson{{m_stack, m_outlook}, m_piece, expectedBest(sequels, m_piece, life), life};

    m_piece = pieceAfter(m_piece);
    if (sequels.empty()) {
        beginGame();
        return lesson;
    }
    const auto cost = [&](const Sequel& sequel) { return sequel.before(m_piece).total(life); };
    auto chosen = std::ranges::min_element(sequels, {}, cost);
    const int count = int(sequels.size());
    if (m_slipsDue > 0 || below(1000) < m_slipsInAThousand) {
        m_slipsDue = std::max(m_slipsDue - 1, 0);
        chosen = sequels.begin() + below(count);
    } else if (below(12) == 0) {
        // The runners-up must be judged as well as the winner is.
        chosen = sequels.begin() + below(std::min(count, 5));
        std::ranges::nth_element(sequels, chosen, {}, cost);
    }
    m_stack = chosen->stack;
    m_outlook = chosen->outlook;
    if (--m_piecesLeft == 0 || m_outlook.linesLeft <= 0)
        changeOutlook();
    return lesson;
}

} // namespace rightwell::coach
