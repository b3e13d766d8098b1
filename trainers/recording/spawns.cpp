#include "recording/spawns.h"

#include "recording/boards.h"

#include <algorithm>

namespace rightwell {
namespace {

/// What the next box showed on most of these frames.
std::optional<Piece> previewDuring(ngf::Frames frames) {
    PieceCounts votes{};
    for (const ngf::Frame& frame : frames) {
        if (frame.next)
            ++votes[indexOf(*frame.next)];
    }
    const auto most = std::ranges::max_element(votes) - votes.begin();
    return votes[most] > 0 ? std::optional(Piece(most)) : std::nullopt;
}

std::optional<Piece> shapeDuring(ngf::Frames frames) {
    for (const ngf::Frame& frame : frames) {
        if (const auto piece = floatingPiece(frame.well()))
            return piece;
    }
    return std::nullopt;
}

/// `end` is the frame on which the next piece appears.
Spawn spawnOf(Sighting sighting, int end, std::optional<Piece> previewed, ngf::Frames frames) {
    const int frame = sighting.frame;
    const ngf::Frames during = frames.subspan(std::size_t(frame), std::size_t(end - frame));
    Spawn spawn{frame, sighting.piece ? sighting.piece : previewed, previewDuring(during)};
    if (!spawn.piece)
        spawn.piece = shapeDuring(during);
    // A field is often misread on the frame on which it changes, so read DAS from the next.
    spawn.das = frames[during.size() > 1 ? frame + 1 : frame].dasAtSpawn;
    spawn.well = lockedCellsAt(frames, frame);
    return spawn;
}

} // namespace

SpawnFinder::SpawnFinder(ngf::Frames opening)
    : m_counters(CounterWitness::of(opening)), m_names(NameWitness::of(opening)),
      m_board(opening.front()) {}

void SpawnFinder::read(ngf::Frames frames, int frame, int rowsCleared, int lastOfPlay,
                       std::vector<Spawn>& spawns) {
    const auto known = std::ssize(m_waiting);
    const bool appears =
        !m_counters && frame <= lastOfPlay &&
        m_board.read(frames.first(std::size_t(lastOfPlay) + 1), frame, rowsCleared);
    if (m_counters)
        m_counters->read(frames, frame, m_waiting);
    else if (m_names)
        m_names->read(frames, frame, appears, m_waiting);
    else if (appears)
        m_waiting.push_back({frame, std::nullopt});
    for (auto added = m_waiting.begin() + known; added != m_waiting.end(); ++added)
        std::rotate(std::upper_bound(m_waiting.begin(), added, *added), added, added + 1);

    const bool isLast = frame + 1 == std::ssize(frames);
    if (isLast && m_waiting.empty())
        m_waiting.emplace_back();
    if (isLast) // a dummy sighting marks the end of the last piece
        m_waiting.push_back({frame + 1, std::nullopt});
    const int sureBefore = isLast       ? frame + 2
                           : m_counters ? m_counters->unsureFrom().value_or(frame)
                                        : frame;
    auto first = m_waiting.begin();
    for (; m_waiting.end() - first > 1 && first[1].frame < sureBefore; ++first) {
        // Counters that run wild must not fill the memory: no real game has a piece to each frame.
        if (std::ssize(spawns) >= first->frame + 100)
            continue;
        spawns.push_back(spawnOf(*first, first[1].frame,
                                 spawns.empty() ? std::nullopt : spawns.back().next, frames));
        // The capture may have begun as the first piece was landing.
        if (spawns.size() == 1 && frames.front().showsNewGame())
            spawns.front().well = {};
    }
    m_waiting.erase(m_waiting.begin(), first);
}

} // namespace rightwell
