#pragma once

#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "games/game.h"
#include "games/handheld_options.h"
#include "support/scenes.h"

#include <QList>

#include <cmath>
#include <utility>

/// What the tests of the Game Boy and of DX share.
namespace rightwell::testing {

/// In per cent, over a million pieces.
struct Shares {
    std::array<double, pieceKinds> ofKind{};
    double repeats = 0;
    double threeAlike = 0;

    /// Whether each of `letters` has this share, within four standard errors.
    bool near(std::string_view letters, double share) const {
        return std::ranges::all_of(letters, [&](char letter) {
            return std::abs(ofKind[pieceLetters.find(letter)] - share) < 0.17;
        });
    }
};

template <class Randomiser>
Shares sharesOf() {
    constexpr int pieces = 1'000'000;
    handheld::Dealer<Randomiser> dealer;
    Shares shares;
    std::optional<Piece> older;
    std::optional<Piece> last;
    for (int i = 0; i < pieces; ++i) {
        const Piece piece = dealer.deal();
        shares.ofKind[indexOf(piece)] += 100.0 / pieces;
        shares.repeats += piece == last ? 100.0 / pieces : 0;
        shares.threeAlike += piece == last && piece == older ? 100.0 / pieces : 0;
        older = std::exchange(last, piece);
    }
    return shares;
}

template <class Randomiser>
std::string firstDealt(std::size_t count) {
    handheld::Dealer<Randomiser> dealer;
    std::string letters;
    while (letters.size() < count)
        letters += letterOf(dealer.deal());
    return letters;
}

/// `setup` with rows that lack only the four columns under a flat I, and such an I to come.
inline Setup withRowsToClear(Setup setup, int rows = 1) {
    setup.set(keys::board,
              spellHandheldBoard(stackOf(std::vector<std::string>(rows, "1110000111"))));
    setup.set(keys::pieces, "IIII");
    return setup;
}

/// How many frames with `held` it takes until `event`; -1 if a minute is not enough.
inline int framesUntil(Game& game, Event event, Buttons held = {}) {
    for (int frames = 1; frames <= 3600; ++frames) {
        if (game.step(held).has(event))
            return frames;
    }
    return -1;
}

/// The frames, from 0, on which a piece shifts while Right is held.
inline QList<int> shiftFrames(Game game) {
    QList<int> frames;
    while (frames.size() < 3 && game.frame() < 100) {
        if (game.step({Button::Right}).has(Event::Moved))
            frames << game.frame() - 1;
    }
    return frames;
}

} // namespace rightwell::testing
