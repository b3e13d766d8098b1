#include "recording/recording.h"

#include "drills/invisible.h"
#include "drills/starting_position.h"
#include "recording/boards.h"
#include "recording/game_end.h"
#include "recording/ledger.h"
#include "recording/opening.h"
#include "recording/spawns.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

constexpr int cellsOfAPiece = 4;

bool hasClear(const Recording& recording) {
    return std::ranges::any_of(recording.payments, &Payment::rows);
}

bool beginsFromNothing(const Recording& recording) {
    return recording.start.score == 0 && recording.start.lines == 0;
}

bool showsPlay(const Recording& recording) {
    if (beginsFromNothing(recording))
        return recording.spawns.size() > 1 || !recording.payments.empty();
    // A menu's art can pass for a board, and its text for figures, but neither for a falling piece.
    return std::ranges::any_of(recording.frames, [&recording](const ngf::Frame& frame) {
        return (recording.spawns.size() > 1 || hasClear(recording)) && floatingPiece(frame.well());
    });
}

/// Once a piece has locked, a board that can be seen mostly shows more than one piece's cells.
bool hidesItsStack(const Recording& recording) {
    constexpr std::size_t fewestPieces = 5;
    if (recording.spawns.size() < fewestPieces && !hasClear(recording))
        return false;
    int locked = recording.spawns.size() > 1 ? recording.spawns[1].frame : recording.lastFrame();
    if (!recording.payments.empty())
        locked = std::min(locked, recording.payments.front().frame);
    const auto frames = std::span(recording.frames).subspan(std::size_t(locked));
    return 2 * std::ranges::count_if(
                   frames, [](const ngf::Frame& frame) { return frame.cells() <= cellsOfAPiece; }) >
           std::ssize(frames);
}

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

Recording recordingOf(std::vector<ngf::Frame> frames, nes::Region region) {
    frames.erase(frames.begin(), frames.begin() + std::ptrdiff_t(staleFramesIn(frames)));
    for (const std::int64_t start = frames.front().time; ngf::Frame & frame : frames)
        frame.time -= start;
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
    // The capture may have begun as the first piece was landing.
    if (recording.frames.front().showsNewGame())
        recording.spawns.front().well = {};
    recording.showsPlay = showsPlay(recording);
    recording.invisible = hidesItsStack(recording);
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
