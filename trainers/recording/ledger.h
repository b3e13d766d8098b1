#pragma once

#include "nes/levels.h"
#include "recording/recording.h"

namespace rightwell {

/// Works out a recorded game's clears and true score from the digits on screen, which are often
/// misread.
class Ledger {
public:
    explicit Ledger(ngf::Frames opening);

    /// Called for each frame in turn. `frames` has the one after it too, unless it is the last.
    std::optional<Payment> read(ngf::Frames frames, int frame);

    Tally::Start start(nes::Region region) const;
    /// The line count has jumped and stayed there.
    bool isDoubtful() const { return m_hasJumped || m_wrongSince; }
    /// With the line count astray, nothing can be said of the levels.
    bool hasForeignLevelUps() const { return m_hasForeignLevelUps && !isDoubtful(); }

private:
    /// None if no clear explains the count.
    std::optional<int> rowsCleared(int shownLines);
    void disbelieve(std::int64_t time, int shownLines);
    void pay(int rows, const ngf::Reading& shown);
    void compareWithTheCartridge(int rows, const ngf::Reading& shown);
    void addPushDown(const ngf::Reading& shown, std::int64_t limit);

    ngf::Reading m_first;
    nes::Progress m_progress;
    nes::Progress m_cartridge; ///< Where the cartridge would be after the same clears.
    int m_foreignClears = 0;
    std::int64_t m_score;
    std::int64_t m_pushDown = 0;
    int m_jump = 0; ///< How far the line count that is shown is ahead of the true one.
    std::optional<std::int64_t> m_wrongSince;
    bool m_hasJumped = false;
    bool m_hasForeignLevelUps = false;
};

} // namespace rightwell
