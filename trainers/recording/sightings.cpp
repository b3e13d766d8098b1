#include "recording/sightings.h"

#include "recording/boards.h"

#include <algorithm>
#include <utility>

namespace rightwell {
namespace {

/// The most that a counter can rise at once. A small jump is pieces that a gap in the capture hid;
/// a larger one is a misreading.
constexpr int longestRise = 8;
/// In milliseconds. A counter that has stood one higher for this long was not misread.
constexpr std::int64_t riseIsSureAfter = 1000;

/// A field's value, if the next frame repeats it or there is no next frame.
template <class Field>
auto heldValue(ngf::Frames frames, int frame, Field field) -> decltype(field(frames[frame])) {
    const auto value = field(frames[frame]);
    if (frame + 1 < std::ssize(frames) && field(frames[frame + 1]) != value)
        return std::nullopt;
    return value;
}

std::optional<int> heldCount(ngf::Frames frames, int frame, int kind) {
    return heldValue(frames, frame, [kind](const ngf::Frame& it) { return it.counters[kind]; });
}

std::optional<Piece> heldName(ngf::Frames frames, int frame) {
    return heldValue(frames, frame, [](const ngf::Frame& it) { return it.current; });
}

} // namespace

std::optional<CounterWitness> CounterWitness::of(ngf::Frames opening) {
    CounterWitness witness;
    int dealtBefore = 0;
    for (int kind = 0; kind < pieceKinds; ++kind) {
        std::optional<int> first;
        for (int frame = 0; !first && frame < std::ssize(opening); ++frame)
            first = heldCount(opening, frame, kind);
        if (!first)
            return std::nullopt;
        dealtBefore += witness.m_counters[kind].count = *first;
    }
    if (const Well well = opening.front().well(); dealtBefore <= 1)
        witness.m_counters = {};
    else if (groundedCells(well) != well)
        witness.m_pieceInPlay = Sighting{0, floatingPiece(well)};

    CounterWitness trial = witness;
    Sightings sightings;
    for (int frame = 0; sightings.empty() && frame < std::ssize(opening); ++frame)
        trial.read(opening, frame, sightings);
    return sightings.empty() ? std::nullopt : std::optional(witness);
}

void CounterWitness::read(ngf::Frames frames, int frame, Sightings& sightings) {
    if (const auto first = std::exchange(m_pieceInPlay, std::nullopt))
        sightings.push_back(*first);
    for (int kind = 0; kind < pieceKinds; ++kind) {
        Counter& counter = m_counters[kind];
        if (const auto value = heldCount(frames, frame, kind); value && value != counter.shown) {
            const bool takesBack = *value >= counter.count && value < counter.shown;
            if (!takesBack)
                believe(kind, sightings);
            counter.rise = *value - counter.count;
            // A value far from the count is believed only once the counter goes on by one from it.
            if (counter.rise < 0 || counter.rise > longestRise)
                counter.rise = int(counter.shown == *value - 1);
            counter.shown = value;
            counter.shownFrom = frame;
        }
        // A larger rise waits for the counter's next value, since a digit can be misread for long.
        if (frame + 1 == std::ssize(frames) ||
            (counter.rise == 1 &&
             frames[frame].time - frames[counter.shownFrom].time >= riseIsSureAfter))
            believe(kind, sightings);
    }
}

void CounterWitness::believe(int kind, Sightings& sightings) {
    Counter& counter = m_counters[kind];
    if (counter.rise == 0)
        return;
    sightings.insert(sightings.end(), std::size_t(std::exchange(counter.rise, 0)),
                     {counter.shownFrom, Piece(kind)});
    counter.count = counter.shown.value_or(0);
}

std::optional<int> CounterWitness::unsureFrom() const {
    std::optional<int> first;
    for (const Counter& counter : m_counters) {
        if (counter.rise > 0)
            first = std::min(first.value_or(counter.shownFrom), counter.shownFrom);
    }
    return first;
}

BoardWitness::BoardWitness(const ngf::Frame& first)
    : m_cells(Well::size -
              int(std::ranges::count(groundedCells(first.well()).cells, Block::None))) {}

bool BoardWitness::read(ngf::Frames frames, int frame, int rowsCleared) {
    // In milliseconds: longer than a wipe, or than a moving piece is misread.
    constexpr std::int64_t longestMismatch = 1500;
    m_cells -= Well::columns * rowsCleared;
    const int cells = frames[frame].cells();
    const bool held = frame + 1 == std::ssize(frames) || frames[frame + 1].cells() == cells;
    // A board that is being redrawn after a clear can pass through the right count too.
    const bool entered = frames[frame].cells(3) >= (frame > 0 ? frames[frame - 1].cells(3) : 0) + 3;
    const bool spawned = cells == m_cells + 4 && (held || entered);
    const bool lost = held && frames[frame].time - m_matchedAt > longestMismatch;
    if (cells != m_cells && !spawned && !lost)
        return false;
    m_matchedAt = frames[frame].time;
    return cells >= std::exchange(m_cells, cells) + 3;
}

std::optional<NameWitness> NameWitness::of(ngf::Frames opening) {
    for (int frame = 0; frame < std::ssize(opening); ++frame) {
        if (const auto piece = heldName(opening, frame))
            return NameWitness({frame, piece});
    }
    return std::nullopt;
}

void NameWitness::read(ngf::Frames frames, int frame, bool appearsOnBoard, Sightings& sightings) {
    if (const auto piece = heldName(frames, frame); piece && piece != m_named.piece) {
        m_named = {frame, piece};
        m_wasOnBoard = false;
    }
    if (frame == m_named.frame)
        sightings.push_back(m_named);
    if (std::exchange(m_appearedBefore, appearsOnBoard))
        noteOnBoard(frame - 1, sightings);
    if (appearsOnBoard && frame + 1 == std::ssize(frames))
        noteOnBoard(frame, sightings);
}

void NameWitness::noteOnBoard(int frame, Sightings& sightings) {
    if (std::exchange(m_wasOnBoard, true))
        sightings.push_back({frame, m_named.piece});
}

} // namespace rightwell
