#pragma once

#include "engine/weights.h"
#include "player/person.h"
#include "training/sample.h"

namespace rightwell::coach {

/// Lets the simulated person play short games at every skill and speed and with every kind of
/// hands, to learn what a stack costs such a person.
class PersonPlayer {
public:
    /// `weights` has the coach's network and the ladder.
    PersonPlayer(const Weights& weights, std::uint32_t seed) : m_weights(weights), m_dice(seed) {
        beginGame();
    }

    /// Plays one piece. `network` is the person's, as it stands.
    Sample play(const Network& network);

private:
    void beginGame();
    void changePerson();

    const Weights& m_weights;
    Dice m_dice;
    Person m_person;
    Stack m_stack;
    Horizon m_horizon;
    Horizon::Person m_skill;
    Piece m_piece = Piece::T;
    int m_piecesLeft = 0;
};

} // namespace rightwell::coach
