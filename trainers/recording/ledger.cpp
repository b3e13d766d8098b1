#include "recording/ledger.h"

#include "nes/levels.h"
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

ngf::Reading readingAt(std::span<const ngf::Frame> frames, std::size_t i) {
    return frames[i].reading.value_or(ngf::Reading{});
}

bool repeatedAfter(std::span<const ngf::Frame> frames, std::size_t i) {
    return i + 1 < frames.size() && frames[i].reading == frames[i + 1].reading;
}

/// The first frame's, unless the first reading to be repeated shows that it was misread.
ngf::Reading openingReading(std::span<const ngf::Frame> frames) {
    const ngf::Reading first = readingAt(frames, 0);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!repeatedAfter(frames, i))
            continue;
        const ngf::Reading held = readingAt(frames, i);
        return isClear(held.lines - first.lines) && held.score > first.score ? first : held;
    }
    return first;
}

/// In its last ten lines a start level looks like one that was reached from below. It is taken
/// for the start only where the cartridge's menu offers it.
bool isBeforeTransition(const ngf::Reading& first) {
    constexpr int highestOnTheMenu = 19;
    const int transition = nes::Progress{first.level, 0}.nextLevelUp().value_or(0);
    return first.lines < transition - (first.level > highestOnTheMenu ? 10 : 0);
}

class Bookkeeper {
public:
    explicit Bookkeeper(const ngf::Reading& first)
        : m_progress{first.level, first.lines}, m_cartridge(m_progress), m_score(first.score) {
        m_ledger.start = {first.level, first.lines, first.score, isBeforeTransition(first)};
    }

    void believe(int frame, std::int64_t time, const ngf::Reading& shown, bool repeated) {
        const std::optional<int> rows = rowsCleared(shown.lines);
        if (!rows) {
            if (repeated)
                disbelieve(time, shown.lines);
            return;
        }
        m_wrongSince.reset();
        const std::int64_t before = m_score;
        if (*rows > 0)
            pay(*rows, shown);
        // A last frame has nothing to confirm it, so it gets no more than one piece could earn.
        addPushDown(shown, clearPoints(1, repeated ? m_progress.level : 0));
        if (*rows > 0 || m_score != before)
            m_ledger.payments.push_back({frame, *rows, m_progress.level, m_score});
    }

    Ledger close() {
        m_ledger.doubtful = m_ledger.doubtful || m_wrongSince.has_value();
        // With the line count astray, nothing can be said of the levels.
        m_ledger.foreignLevelUps = m_ledger.foreignLevelUps && !m_ledger.doubtful;
        return std::move(m_ledger);
    }

private:
    /// None if no clear explains the count.
    std::optional<int> rowsCleared(int shownLines) {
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

    void disbelieve(std::int64_t time, int shownLines) {
        m_wrongSince = m_wrongSince.value_or(time);
        if (time - *m_wrongSince < longestMisreading)
            return;
        m_ledger.doubtful = true;
        m_jump = shownLines - m_progress.lines;
    }

    void pay(int rows, const ngf::Reading& shown) {
        m_progress.addLines(rows);
        // The level shown counts, unless the score bears out the cartridge's rule against it.
        const std::int64_t byTheRule = m_score + clearPoints(rows, m_progress.level);
        if (std::abs(lead(shown, byTheRule)) >= basePoints(1) / 2)
            m_progress.level = shown.level;
        m_score += clearPoints(rows, m_progress.level);
        compareWithTheCartridge(rows, shown);
    }

    /// A level can be misread, so the score has to bear it out, or it has to last.
    void compareWithTheCartridge(int rows, const ngf::Reading& shown) {
        constexpr int clearsBeyondDoubt = 3;
        m_cartridge.addLines(rows);
        m_foreignClears = m_progress.level == m_cartridge.level ? 0 : m_foreignClears + 1;
        const bool borneOut = std::abs(lead(shown, m_score)) < basePoints(1) / 2;
        if (m_foreignClears >= (borneOut ? 1 : clearsBeyondDoubt))
            m_ledger.foreignLevelUps = true;
    }

    /// Points that came from a misread digit are taken back when the digit is read again.
    void addPushDown(const ngf::Reading& shown, std::int64_t limit) {
        const bool stuck = shown.score == nes::maxout && m_score >= nes::maxout;
        const std::int64_t points = lead(shown, m_score);
        if (stuck || std::abs(points) >= limit || m_pushDown + points < 0)
            return;
        m_pushDown += points;
        m_score += points;
    }

    /// How far the score shown is ahead of `score`, whatever the rollovers.
    static std::int64_t lead(const ngf::Reading& shown, std::int64_t score) {
        return (shown.score - score % rollover + rollover * 3 / 2) % rollover - rollover / 2;
    }

    Ledger m_ledger;
    nes::Progress m_progress;
    nes::Progress m_cartridge; ///< Where the cartridge would be after the same clears.
    int m_foreignClears = 0;
    std::int64_t m_score;
    std::int64_t m_pushDown = 0;
    int m_jump = 0;
    std::optional<std::int64_t> m_wrongSince;
};

} // namespace

Ledger ledgerOf(std::span<const ngf::Frame> frames) {
    Bookkeeper books(openingReading(frames));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        // The frame on which digits change is often misread.
        const bool repeated = repeatedAfter(frames, i);
        if (repeated || i + 1 == frames.size())
            books.believe(int(i), frames[i].time, readingAt(frames, i), repeated);
    }
    return books.close();
}

} // namespace rightwell
