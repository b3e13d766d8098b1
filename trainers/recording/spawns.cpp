#include "recording/spawns.h"

#include "recording/boards.h"

#include <algorithm>

namespace rightwell {
namespace {

using ShownFrames = std::span<const ngf::Frame>;

struct Sighting {
    int frame = 0;
    std::optional<Piece> piece;
};

struct HeldValue {
    int frame = 0;
    int value = 0;
};

/// Each new value of a field that the next frame repeats, or that the last frame shows.
template <class Field>
std::vector<HeldValue> heldValues(ShownFrames frames, Field field) {
    std::vector<HeldValue> values;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto value = field(frames[i]);
        const bool held = i + 1 == frames.size() || field(frames[i + 1]) == value;
        if (value && held && (values.empty() || values.back().value != int(*value)))
            values.push_back({int(i), int(*value)});
    }
    return values;
}

void addRises(std::vector<Sighting>& sightings, const std::vector<HeldValue>& counts, Piece piece,
              int count) {
    // Several at once are pieces that a gap in the capture hid; very many are a misreading.
    constexpr int longestRise = 8;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const int value = counts[i].value;
        const bool takenBack =
            i + 1 < counts.size() && counts[i + 1].value >= count && counts[i + 1].value < value;
        int rise = value - count;
        if (takenBack || rise == 0)
            continue;
        if (rise < 0 || rise > longestRise) {
            if (i == 0 || value != counts[i - 1].value + 1)
                continue;
            rise = 1; // it is counting again, from somewhere else
        }
        sightings.insert(sightings.end(), std::size_t(rise), {counts[i].frame, piece});
        count = value;
    }
}

/// The piece that was falling when the recording began, if one was.
std::optional<Sighting> pieceInPlay(ShownFrames frames) {
    const Well well = frames.front().well();
    if (groundedCells(well) == well)
        return std::nullopt;
    return Sighting{0, floatingPiece(well)};
}

/// None unless every counter could be read.
std::optional<std::vector<Sighting>> sightingsByCounters(ShownFrames frames) {
    std::array<std::vector<HeldValue>, pieceKinds> counts;
    int dealtBefore = 0;
    for (int kind = 0; kind < pieceKinds; ++kind) {
        counts[kind] =
            heldValues(frames, [kind](const ngf::Frame& frame) { return frame.counters[kind]; });
        if (counts[kind].empty())
            return std::nullopt;
        dealtBefore += counts[kind].front().value;
    }
    const bool joinedLate = dealtBefore > 1;
    std::vector<Sighting> sightings;
    if (const auto first = pieceInPlay(frames); first && joinedLate)
        sightings.push_back(*first);
    for (int kind = 0; kind < pieceKinds; ++kind)
        addRises(sightings, counts[kind], Piece(kind), joinedLate ? counts[kind].front().value : 0);
    return sightings;
}

/// A piece adds four cells and a cleared row takes ten, so the count of cells tells the story.
std::vector<Sighting> sightingsByBoard(ShownFrames frames, std::span<const Payment> payments) {
    // In milliseconds: longer than a wipe, or than a moving piece is misread.
    constexpr std::int64_t longestMismatch = 1500;
    std::vector<Sighting> sightings;
    const Well ground = groundedCells(frames.front().well());
    int expected = Well::size - int(std::ranges::count(ground.cells, Block::None));
    std::int64_t matchedAt = 0;
    auto payment = payments.begin();
    for (int i = 0; i < std::ssize(frames); ++i) {
        for (; payment != payments.end() && payment->frame <= i; ++payment)
            expected -= Well::columns * payment->rows;
        const int cells = frames[i].cells();
        const bool held = i + 1 == std::ssize(frames) || frames[i + 1].cells() == cells;
        // A board that is being redrawn after a clear can pass through the right count too.
        const bool entered = frames[i].cells(3) >= (i > 0 ? frames[i - 1].cells(3) : 0) + 3;
        const bool spawned = cells == expected + 4 && (held || entered);
        const bool lost = held && frames[i].time - matchedAt > longestMismatch;
        if (cells != expected && !spawned && !lost)
            continue;
        if (cells >= expected + 3)
            sightings.push_back({i, std::nullopt});
        expected = cells;
        matchedAt = frames[i].time;
    }
    return sightings;
}

/// The current piece's box cannot show the same piece coming twice, so the board adds those.
std::vector<Sighting> sightingsByName(const std::vector<HeldValue>& names,
                                      const std::vector<Sighting>& onBoard, int lastFrame) {
    std::vector<Sighting> sightings;
    auto seen = onBoard.begin();
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto piece = Piece(names[i].value);
        sightings.push_back({names[i].frame, piece});
        // The board can be a frame ahead of the box. Its first piece is the one just named.
        const int end = i + 1 < names.size() ? names[i + 1].frame - 1 : lastFrame + 1;
        for (const auto first = seen; seen != onBoard.end() && seen->frame < end; ++seen) {
            if (seen != first)
                sightings.push_back({seen->frame, piece});
        }
    }
    return sightings;
}

std::vector<Sighting> sightingsIn(ShownFrames frames, std::span<const Payment> payments,
                                  int endFrame) {
    if (auto counted = sightingsByCounters(frames); counted && !counted->empty())
        return std::move(*counted);
    const auto onBoard = sightingsByBoard(frames.first(std::size_t(endFrame) + 1), payments);
    const auto names = heldValues(frames, [](const ngf::Frame& frame) { return frame.current; });
    return names.empty() ? onBoard : sightingsByName(names, onBoard, endFrame);
}

/// What the next box showed on most of these frames.
std::optional<Piece> previewDuring(ShownFrames frames) {
    PieceCounts votes{};
    for (const ngf::Frame& frame : frames) {
        if (frame.next)
            ++votes[indexOf(*frame.next)];
    }
    const auto most = std::ranges::max_element(votes) - votes.begin();
    return votes[most] > 0 ? std::optional(Piece(most)) : std::nullopt;
}

std::optional<Piece> shapeDuring(ShownFrames frames) {
    for (const ngf::Frame& frame : frames) {
        if (const auto piece = floatingPiece(frame.well()))
            return piece;
    }
    return std::nullopt;
}

} // namespace

std::vector<Spawn> findSpawns(std::span<const ngf::Frame> frames, std::span<const Payment> payments,
                              int endFrame) {
    std::vector<Sighting> sightings = sightingsIn(frames, payments, endFrame);
    std::ranges::stable_sort(sightings, {}, &Sighting::frame);
    // Counters that run wild must not fill the memory: no real game has a piece to each frame.
    sightings.resize(std::clamp(sightings.size(), std::size_t{1}, frames.size() + 100));

    std::vector<Spawn> spawns;
    for (std::size_t i = 0; i < sightings.size(); ++i) {
        const int frame = sightings[i].frame;
        const int end = i + 1 < sightings.size() ? sightings[i + 1].frame : int(frames.size());
        const ShownFrames during = frames.subspan(std::size_t(frame), std::size_t(end - frame));
        Spawn spawn{frame, sightings[i].piece, previewDuring(during)};
        if (!spawn.piece && !spawns.empty())
            spawn.piece = spawns.back().next;
        if (!spawn.piece)
            spawn.piece = shapeDuring(during);
        // Like every other field, it is safest on the frame after it changes.
        spawn.das = frames[during.size() > 1 ? frame + 1 : frame].dasAtSpawn;
        spawn.well = lockedCellsAt(frames, frame);
        spawns.push_back(spawn);
    }
    return spawns;
}

} // namespace rightwell
