#include "recording/recording.h"

#include "drills/invisible.h"
#include "drills/starting_position.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

/// A recording has no buttons, but a piece that nobody moves stays in the middle four columns.
bool differAtTheSides(const Well& one, const Well& other) {
    constexpr unsigned sides = 0b1110000111;
    for (int y = 0; y < Well::rows; ++y) {
        if (((one.rowBits(y) ^ other.rowBits(y)) & sides) != 0)
            return true;
    }
    return false;
}

} // namespace

Figures Recording::figures() const {
    RecordingTally counted(*this);
    counted.advanceTo(lastFrame());
    return counted.figures();
}

Setup Recording::setup() const {
    Setup setup = positionSetup(start.level, start.lines, start.score, spawns.front().well);
    setup.set(keys::region, start.region);
    if (invisible)
        setup.set(keys::invisible, 0);
    return setup;
}

Setup positionSetup(int level, int lines, std::int64_t score, const Well& well) {
    Setup setup;
    const auto setWithinRange = [&setup](OptionKey<int> key, std::int64_t value) {
        if (value > 0)
            setup.set(key, std::min(value, findOption(key)->range.value_or(Range{}).most));
    };
    setWithinRange(keys::startLevel, level);
    setWithinRange(keys::lines, lines);
    setWithinRange(keys::score, score);
    if (well != Well{})
        StartingPosition::setBoard(setup, well);
    return setup;
}

void RecordingTally::advanceTo(int frame) {
    const std::vector<Payment>& payments = m_recording->payments;
    const std::vector<Spawn>& spawns = m_recording->spawns;
    while (m_frame < frame) {
        ++m_frame;
        for (; m_payments < payments.size() && payments[m_payments].frame == m_frame;
             ++m_payments) {
            const Payment& paid = payments[m_payments];
            if (paid.rows > 0)
                m_tally.clear(paid.rows, paid.level, paid.score);
            else
                m_tally.setScore(paid.score);
        }
        for (; m_spawns < spawns.size() && spawns[m_spawns].frame == m_frame; ++m_spawns) {
            const Spawn& spawn = spawns[m_spawns];
            if (m_spawns > 0 && differAtTheSides(spawn.well, spawns[m_spawns - 1].well))
                m_tally.touchPiece();
            m_tally.spawn(spawn.piece, spawn.well, spawn.das);
        }
        if (const auto das = m_recording->frames[m_frame].das; das && m_spawns > 0)
            m_tally.steer(*das, 0, 0);
    }
}

Figures RecordingTally::figures() const {
    Figures figures = m_tally.figures();
    figures.duration = m_recording->frames[std::max(m_frame, 0)].time;
    return figures;
}

} // namespace rightwell
