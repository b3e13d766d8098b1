#include "recording/recording.h"

#include "drills/starting_position.h"
#include "recording/game_end.h"
#include "recording/ledger.h"
#include "recording/spawns.h"
#include "setup/game_options.h"

namespace rightwell {

Recording recordingOf(std::vector<ngf::Frame> frames, nes::Region region) {
    const GameEnd end = findGameEnd(frames);
    frames.resize(std::size_t(end.certainAt) + 1);
    Ledger ledger = ledgerOf(frames);

    Recording recording;
    recording.start = ledger.start;
    recording.start.region = region;
    recording.foreignLevelUps = ledger.foreignLevelUps;
    recording.doubtful = ledger.doubtful;
    recording.toppedOut = end.toppedOut;
    recording.spawns = findSpawns(frames, ledger.payments, end.frame);
    recording.payments = std::move(ledger.payments);
    // The digits can trail the board by a frame or two.
    const int last = std::max({end.frame, recording.spawns.back().frame,
                               recording.payments.empty() ? 0 : recording.payments.back().frame});
    frames.resize(std::size_t(last) + 1);
    recording.frames = std::move(frames);
    return recording;
}

Figures Recording::figures() const {
    RecordingTally counted(*this);
    counted.advanceTo(lastFrame());
    return counted.figures();
}

Setup Recording::setup() const {
    Setup setup = positionSetup(start.level, start.lines, start.score, spawns.front().well);
    setup.set(keys::region, start.region);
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
        for (; m_spawns < spawns.size() && spawns[m_spawns].frame == m_frame; ++m_spawns)
            m_tally.spawn(spawns[m_spawns].piece, spawns[m_spawns].well, spawns[m_spawns].das);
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
