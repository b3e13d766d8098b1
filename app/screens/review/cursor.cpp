#include "screens/review/cursor.h"

namespace rightwell {

int Cursor::piece() const {
    const auto& pieces = m_game->pieces();
    return std::max(
        int(std::ranges::upper_bound(pieces, m_frame, {}, &PieceMark::frame) - pieces.begin()) - 1,
        0);
}

void Cursor::seek(int frame) {
    m_frame = std::clamp(frame, 0, m_game->lastFrame());
    m_time = double(m_game->timeOf(m_frame));
}

void Cursor::seekTime(double milliseconds) {
    int last = m_game->lastFrame();
    for (m_frame = 0; m_frame < last;) {
        const int middle = (m_frame + last + 1) / 2;
        // Frame times are rounded to the millisecond.
        if (double(m_game->timeOf(middle)) <= milliseconds + 1)
            m_frame = middle;
        else
            last = middle - 1;
    }
    m_time = milliseconds;
}

template <class Marks>
void Cursor::stepAmong(const Marks& marks, int direction) {
    const auto frameOf = &Marks::value_type::frame;
    if (direction > 0) {
        const auto next = std::ranges::upper_bound(marks, m_frame, {}, frameOf);
        seek(next == marks.end() ? m_game->lastFrame() : next->frame);
    } else {
        const auto here = std::ranges::lower_bound(marks, m_frame, {}, frameOf);
        seek(here == marks.begin() ? 0 : std::prev(here)->frame);
    }
}

void Cursor::stepPiece(int direction) {
    stepAmong(m_game->pieces(), direction);
}

void Cursor::stepClear(int direction) {
    stepAmong(m_game->clears(), direction);
}

void Cursor::toLastPieces() {
    constexpr std::size_t shown = 12;
    const auto& pieces = m_game->pieces();
    seek(pieces[pieces.size() - std::min(pieces.size(), shown)].frame);
}

} // namespace rightwell
