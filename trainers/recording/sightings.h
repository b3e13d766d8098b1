#pragma once

#include "recording/ngf_frame.h"

#include <vector>

/// Three ways to see that a piece has appeared. Each `read` is called for each frame in turn, and
/// its `frames` has the one after it too, unless it is the last.
namespace rightwell {

struct Sighting {
    int frame = 0;
    std::optional<Piece> piece;
    auto operator<=>(const Sighting&) const = default;
};
using Sightings = std::vector<Sighting>;

/// Detects new pieces from the seven piece counters beside the well.
class CounterWitness {
public:
    /// None unless every counter can be read, and they show a piece.
    static std::optional<CounterWitness> of(ngf::Frames opening);

    void read(ngf::Frames frames, int frame, Sightings& sightings);
    /// The first frame of a rise that may yet turn out to be a misreading.
    std::optional<int> unsureFrom() const;

private:
    struct Counter {
        int count = 0;                 ///< What is believed.
        std::optional<int> shown = {}; ///< Since `shownFrom`.
        int shownFrom = 0;
        int rise = 0; ///< The pieces that `shown` adds, if it is believed.
    };

    void believe(int kind, Sightings& sightings);

    std::array<Counter, pieceKinds> m_counters;
    std::optional<Sighting> m_pieceInPlay; ///< Where the recording joined a game under way.
};

/// Detects new pieces from the number of filled cells: a piece adds four and a cleared row takes
/// ten.
class BoardWitness {
public:
    explicit BoardWitness(const ngf::Frame& first);

    /// Whether a piece appears on this frame.
    bool read(ngf::Frames frames, int frame, int rowsCleared);

private:
    int m_cells;
    std::int64_t m_matchedAt = 0;
};

/// Detects new pieces from the box in which the DAS Trainer cartridge shows the current piece. The
/// box does not change when a piece comes twice, so repeats are taken from the board.
class NameWitness {
public:
    /// None if the box names no piece.
    static std::optional<NameWitness> of(ngf::Frames opening);

    void read(ngf::Frames frames, int frame, bool appearsOnBoard, Sightings& sightings);

private:
    explicit NameWitness(Sighting first) : m_named(first) {}
    void noteOnBoard(int frame, Sightings& sightings);

    Sighting m_named;
    bool m_wasOnBoard = false; ///< The board has shown the named piece.
    /// A piece appeared on the board on the previous frame. The board can be a frame ahead of the
    /// box.
    bool m_appearedBefore = false;
};

} // namespace rightwell
