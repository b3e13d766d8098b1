#include "recording/ledger.h"

#include "nes/scoring.h"

namespace rightwell {
namespace {

/// Where a score shown with A-F as its first digit comes back to 0.
constexpr std::int64_t rollover = 1'600'000;
/// In milliseconds. A wrong line count that lasts this long is no passing misreading.
constexpr std::int64_t longestMisreading = 2000;

bool isClear(int rows) {
    return rows >= 1 && rows <= 4;
}

ngf::Reading readingAt(ngf::Frames frames, std::size_t i) {
    return frames[i].reading.value_or(ngf::Reading{});
}

bool repeatedAfter(ngf::Frames frames, std::size_t i) {
    return i + 1 < frames.size() && frames[i].reading == frames[i + 1].reading;
}

/// The score, lines and level at the start: the first frame's, unless the first reading that lasts
/// two frames shows that it was misread.
ngf::Reading openingReading(ngf::Frames frames) {
    const ngf::Reading first = readingAt(frames, 0);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!repeatedAfter(frames, i))
            continue;
        const ngf::Reading held = readingAt(frames, i);
        return isClear(held.lines - first.lines) && held.score > first.score ? first : held;
    }
    return first;
}

/// Whether the recording begins before the game's first level-up. In the ten lines before that, the
/// level could also have been reached from below, so there it is taken for the start level only if
/// the cartridge's menu offers it.
bool isBeforeTransition(const ngf::Reading& first) {
    constexpr int highestOnTheMenu = 19;
    const int transition = nes::Progress{first.level, 0}.nextLevelUp().value_or(0);
    return first.lines < transition - (first.level > highestOnTheMenu ? 10 : 0);
}

/// How far the score shown is ahead of `score`, whatever the rollovers.
std::int64_t leadOfShown(const ngf::Reading& shown, std::int64_t score) {
    return (shown.score - score % rollover + rollover * 3 / 2) % rollover - rollover / 2;
}

} // namespace

Ledger::Ledger(ngf::Frames opening)
    : m_first(openingReading(opening)), m_progress{m_first.level, m_first.lines},
      m_cartridge(m_progress), m_score(m_first.score) {}

Tally::Start Ledger::start(nes::Region region) const {
    Tally::Start start{m_first.level, m_first.lines, m_first.score, isBeforeTransition(m_first)};
    start.region = region;
    return start;
}

std::optional<Payment> Ledger::read(ngf::Frames frames, int frame) {
    // The frame on which digits change is often misread.
    const bool repeated = repeatedAfter(frames, std::size_t(frame));
    if (!repeated && frame + 1 < std::ssize(frames))
        return std::nullopt;
    const ngf::Reading shown = readingAt(frames, std::size_t(frame));
    const std::optional<int> rows = rowsCleared(shown.lines);
    if (!rows) {
        if (repeated)
            disbelieve(frames[frame].time, shown.lines);
        return std::nullopt;
    }
    m_wrongSince.reset();
    const std::int64_t before = m_score;
    if (*rows > 0)
        pay(*rows, shown);
    // A last frame has nothing to confirm it, so it gets no more than one piece could earn.
    addPushDown(shown, clearPoints(1, repeated ? m_progress.level : 0));
    if (*rows == 0 && m_score == before)
        return std::nullopt;
    return Payment{frame, *rows, m_progress.level, m_score};
}

std::optional<int> Ledger::rowsCleared(int shownLines) {
    // A counter that jumped may go on from there, or come back to the true count.
    for (const int jump : {m_jump, 0}) {
        const int rows = shownLines - jump - m_progress.lines;
        if (rows == 0 || isClear(rows)) {
            m_jump = jump;
            return rows;
        }
    }
    return std::nullopt;
}

void Ledger::disbelieve(std::int64_t time, int shownLines) {
    m_wrongSince = m_wrongSince.value_or(time);
    if (time - *m_wrongSince < longestMisreading)
        return;
    m_hasJumped = true;
    m_jump = shownLines - m_progress.lines;
}

void Ledger::pay(int rows, const ngf::Reading& shown) {
    m_progress.addLines(rows);
    // Believe the level on screen, unless the score on screen fits the cartridge's own level-ups.
    const std::int64_t byTheRule = m_score + clearPoints(rows, m_progress.level);
    if (std::abs(leadOfShown(shown, byTheRule)) >= basePoints(1) / 2)
        m_progress.level = shown.level;
    m_score += clearPoints(rows, m_progress.level);
    compareWithTheCartridge(rows, shown);
}

/// Notes level-ups that differ from the cartridge's. A level can be misread, so the score must
/// confirm the difference, or it must last for several clears.
void Ledger::compareWithTheCartridge(int rows, const ngf::Reading& shown) {
    constexpr int clearsBeyondDoubt = 3;
    m_cartridge.addLines(rows);
    m_foreignClears = m_progress.level == m_cartridge.level ? 0 : m_foreignClears + 1;
    const bool borneOut = std::abs(leadOfShown(shown, m_score)) < basePoints(1) / 2;
    if (m_foreignClears >= (borneOut ? 1 : clearsBeyondDoubt))
        m_hasForeignLevelUps = true;
}

/// Takes a small difference from the score on screen for push-down points. Any that came from a
/// misread digit are taken back once it is read correctly.
void Ledger::addPushDown(const ngf::Reading& shown, std::int64_t limit) {
    const bool stuck = shown.score == nes::maxout && m_score >= nes::maxout;
    const std::int64_t points = leadOfShown(shown, m_score);
    if (stuck || std::abs(points) >= limit || m_pushDown + points < 0)
        return;
    m_pushDown += points;
    m_score += points;
}

} // namespace rightwell
