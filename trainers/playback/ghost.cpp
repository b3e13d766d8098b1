#include "playback/ghost.h"

#include "setup/game_options.h"

namespace rightwell {

std::vector<std::int64_t> scoreByLines(const Playback& game) {
    const Figures figures = game.at(game.lastFrame()).figures;
    std::vector<std::int64_t> scores(figures.startLines + 1, figures.startScore);
    // A game that was taken over also has the clears of the one that it came from.
    const auto& clears = game.clears();
    auto own = clears.end();
    for (int rows = figures.lines - figures.startLines; rows > 0 && own != clears.begin();)
        rows -= (--own)->rows;
    for (const ClearMark& clear : std::span(own, clears.end())) {
        const std::int64_t before = scores.back();
        for (int row = 1; row <= clear.rows; ++row)
            scores.push_back(before + (clear.score - before) * row / clear.rows);
    }
    scores.back() = figures.score;
    return scores;
}

Ghost::Ghost(std::shared_ptr<const Playback> game, int firstFrame, std::int64_t date)
    : m_game(std::move(game)), m_scoreByLines(scoreByLines(*m_game)) {
    const std::vector<PieceMark>& pieces = m_game->pieces();
    const auto first = std::min(std::ranges::lower_bound(pieces, firstFrame, {}, &PieceMark::frame),
                                pieces.end() - 1);
    m_firstFrame = first->frame;
    m_start = m_game->takeover(int(first - pieces.begin()), /*samePieces=*/true);
    m_start.setup.remove(keys::speed);
    m_start.setup.set(keys::ghostScore, finalScore());
    m_start.setup.set(keys::ghostDate, spellDate(date));
    rewind();
}

std::int64_t Ghost::leadOf(std::int64_t score, int lines) const {
    return score - m_scoreByLines[std::min(std::size_t(lines), m_scoreByLines.size() - 1)];
}

void Ghost::rewind() {
    m_frame = m_firstFrame;
    m_milliseconds = double(m_game->timeOf(m_frame));
    m_view = m_game->at(m_frame).view;
}

void Ghost::step() {
    if (over())
        return;
    m_milliseconds += 1000 / m_game->frameRate().hertz();
    // Times are rounded to a millisecond.
    while (!over() && double(m_game->timeOf(m_frame + 1)) <= m_milliseconds + 1)
        ++m_frame;
    m_view = m_game->at(m_frame).view;
    if (!m_view.paused)
        return;
    const auto next = std::ranges::upper_bound(m_game->pieces(), m_frame, {}, &PieceMark::frame);
    // A pause can last hours, so find its end by binary search, up to the next piece's frame.
    for (int end = next == m_game->pieces().end() ? m_game->lastFrame() : next->frame;
         m_frame < end;) {
        const int middle = m_frame + (end - m_frame) / 2;
        if (m_game->at(middle).view.paused)
            m_frame = middle + 1;
        else
            end = middle;
    }
    m_milliseconds = double(m_game->timeOf(m_frame));
    m_view = m_game->at(m_frame).view;
}

} // namespace rightwell
