#include "capture/lock_finder.h"

namespace rightwell::capture {
namespace {

using coach::Stack;

// All of these are in cells.
constexpr float costOfOtherKind = 1.2F;
/// A picture of two fields can show a piece twice.
constexpr float mostMismatch = 5.5F;
constexpr float worthOfNewPreview = 1.5F;
constexpr float lostEachFrame = 1;
constexpr float enough = 7;

float gainOf(const Evidence& cells, const Stack& stack, const nes::Position& position) {
    float gain = 0;
    for (const Cell cell : position.cells()) {
        if (cell.y >= 0 && !stack.filled(cell.x, cell.y))
            gain += cells[cell.y * Well::columns + cell.x];
    }
    return gain;
}

float costOfKind(Piece piece, std::optional<Piece> expected) {
    return piece == expected.value_or(piece) ? 0 : costOfOtherKind;
}

} // namespace

float mismatchOf(const Evidence& cells, const Stack& stack) {
    float mismatch = 0;
    for (int y = 0; y < Well::rows; ++y) {
        for (int x = 0; x < Well::columns; ++x) {
            const float cell = cells[y * Well::columns + x];
            mismatch += std::max(stack.filled(x, y) ? -cell : cell, 0.0F);
        }
    }
    return mismatch;
}

std::optional<SeenPiece> bestPieceIn(const Evidence& cells, const Stack& stack,
                                     std::optional<Piece> expected, int lowestRow) {
    std::optional<SeenPiece> best;
    const auto consider = [&](const nes::Position& position) {
        const float gain = gainOf(cells, stack, position) - costOfKind(position.piece, expected);
        if (gain > (best ? best->gain : 0))
            best = {position, gain};
    };
    for (int kind = 0; kind < pieceKinds; ++kind)
        consider({Piece(kind)}); // the last piece of a game appears on top of the stack
    // A position's own cell is one of its four, so only lit cells need to be tried.
    for (int y = 0; y <= lowestRow; ++y) {
        for (int x = 0; x < Well::columns; ++x) {
            if (cells[y * Well::columns + x] < -0.6F || stack.filled(x, y))
                continue;
            for (int kind = 0; kind < pieceKinds; ++kind) {
                for (int rot = 0; rot < nes::shapeOf(Piece(kind)).orientations; ++rot) {
                    if (const nes::Position position{Piece(kind), rot, x, y}; stack.fits(position))
                        consider(position);
                }
            }
        }
    }
    return best;
}

LockFinder::LockFinder(const Stack& stack, std::optional<Piece> piece)
    : m_stack(stack), m_piece(piece) {
    for (int kind = 0; kind < pieceKinds; ++kind) {
        for (int rot = 0; rot < nes::shapeOf(Piece(kind)).orientations; ++rot) {
            for (int cell = 0; cell < Well::size; ++cell) {
                const nes::Position position{Piece(kind), rot, cell % Well::columns,
                                             cell / Well::columns};
                if (stack.fits(position.moved(0, 1)) || !stack.fits(position))
                    continue;
                Place& place = m_places.emplace_back(Place{position, stack});
                place.cleared = place.after.lock(position.cells());
            }
        }
    }
}

std::optional<Piece> LockFinder::next() const {
    const auto most = std::ranges::max_element(m_previews) - m_previews.begin();
    return m_previews[most] > 0 ? std::optional(Piece(most)) : std::nullopt;
}

LockFinder::Seen LockFinder::look(const Sight& sight) {
    constexpr int entryRows = 6;
    constexpr double longGap = 120; // in milliseconds
    const Evidence& cells = sight.cells;
    const bool followsGap = sight.time - m_lastTime.value_or(sight.time) > longGap;
    m_lastTime = sight.time;
    const float bare = mismatchOf(cells, m_stack);
    const std::optional<SeenPiece> piece = bestPieceIn(cells, m_stack, m_piece);
    const float inPlay = bare - (piece ? piece->gain : 0);

    // The next piece may not be there yet, though the rows have gone.
    float noSpawn = inPlay;
    std::vector<float> locked(m_places.size());
    for (std::size_t i = 0; i < m_places.size(); ++i) {
        const Place& place = m_places[i];
        locked[i] = costOfKind(place.position.piece, m_piece) +
                    (place.cleared > 0 ? mismatchOf(cells, place.after)
                                       : bare - gainOf(cells, m_stack, place.position));
        noSpawn = std::min(noSpawn, locked[i]);
    }
    const std::optional<Piece> coming = next();
    const bool hasNewPreview = coming && sight.next && sight.next != coming;
    float least = noSpawn;
    bool isSuspected = false;
    for (std::size_t i = 0; i < m_places.size(); ++i) {
        Place& place = m_places[i];
        float change = -2 * lostEachFrame;
        if (locked[i] < mostMismatch + 4 && (place.cleared > 0 || locked[i] < bare)) {
            const auto spawned =
                bestPieceIn(cells, place.after, coming,
                            place.evidence > 0 || followsGap ? Well::rows - 1 : entryRows);
            const float mismatch = locked[i] - (spawned ? spawned->gain : 0);
            least = std::min(least, mismatch);
            if (mismatch < mostMismatch)
                change =
                    noSpawn - mismatch - lostEachFrame + (hasNewPreview ? worthOfNewPreview : 0);
            if (change > 0 && place.evidence == 0)
                place.since = sight.time;
            if (change > 0 && spawned && spawned->gain > 2.5F)
                place.spawned = spawned->position.piece;
        }
        place.evidence = std::max(place.evidence + change, 0.0F);
        isSuspected = isSuspected || place.evidence > 0;
    }

    Seen seen{.mismatch = least, .isExplained = least < mostMismatch, .suspectsLock = isSuspected};
    if (inPlay < mostMismatch && inPlay <= noSpawn && !isSuspected) {
        if (sight.next)
            ++m_previews[indexOf(*sight.next)];
        if (piece && piece->gain > 0.8F) {
            seen.falling = piece->position;
            seen.isInTheAir = m_stack.fits(piece->position.moved(0, 1));
        }
    }
    return seen;
}

std::optional<LockFinder::Lock>
LockFinder::lock(const std::optional<nes::Position>& resting) const {
    auto best = std::ranges::max_element(m_places, {}, &Place::evidence);
    if (best == m_places.end() || best->evidence < enough)
        return std::nullopt;
    const auto isARival = [&best](const Place& other) {
        return other.evidence > best->evidence - 2 && other.after != best->after;
    };
    if (best->evidence < 4 * enough && std::ranges::any_of(m_places, isARival))
        return std::nullopt;
    // At the top the next piece is drawn over this one, and several places give the same picture.
    if (const auto seen = std::ranges::find(m_places, resting, &Place::position);
        seen != m_places.end() && isARival(*seen))
        best = seen;
    return Lock{best->position, best->cleared, best->since, best->spawned ? best->spawned : next()};
}

} // namespace rightwell::capture
