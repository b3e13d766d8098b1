#include "capture/followed_game.h"

namespace rightwell::capture {
namespace {

// In milliseconds.
constexpr double longestFrame = 100;
constexpr double remembered = 1500;
constexpr double entryDelay = 300; // at the top of the well

} // namespace

FollowedGame::FollowedGame(const Opening& opening, Digits& digits)
    : m_scoreboard(digits), m_startedAt(opening.sights().front().time) {
    begin(opening);
}

void FollowedGame::begin(const Opening& opening) {
    m_well = opening.stack().well();
    m_lostFor = 0;
    m_recent.clear();
    m_clock.forget();
    m_firstOfPiece = m_frames.size();
    spawn(opening.piece(), opening.sights().front().time);
    for (const Sight& sight : opening.sights())
        follow(sight);
}

void FollowedGame::resume(const Opening& opening) {
    m_isDoubtful = m_isLevelFixed = true;
    m_scoreboard.resume(opening.sights().back().counters);
    write(opening.sights().front().time - 1, opening.stack().well());
    begin(opening);
}

Well FollowedGame::withPiece(const nes::Position& position) const {
    Well well = m_well;
    for (const Cell cell : position.cells()) {
        if (cell.y >= 0)
            well.at(cell.x, cell.y) = nes::shapeOf(position.piece).block;
    }
    return well;
}

void FollowedGame::write(double time, const Well& well) {
    ngf::Frame frame{.game = 1,
                     .time = std::max(std::llround(time - m_startedAt),
                                      m_frames.empty() ? 0LL : m_frames.back().time + 1LL),
                     .reading = reading(),
                     .next = m_finder ? m_finder->next() : std::nullopt};
    for (int kind = 0; kind < pieceKinds; ++kind)
        frame.counters[kind] = std::uint16_t(m_dealt[kind] % 1000);
    frame.setWell(well);
    m_frames.push_back(frame);
}

void FollowedGame::spawn(Piece piece, double time) {
    const coach::Stack stack = coach::Stack::of(m_well);
    m_finder.emplace(stack, piece);
    m_pieces += letterOf(m_piece = piece);
    m_spawnFrame = m_frames.size();
    m_resting.reset();
    ++m_dealt[indexOf(piece)];
    m_stuckSince = stack.fits({piece}) ? std::nullopt : std::optional(time);
    // A recording's reader believes only what two frames show.
    for (int frame = 0; frame < 2; ++frame)
        write(time, withPiece({piece}));
}

LockFinder::Seen FollowedGame::follow(const Sight& sight) {
    const LockFinder::Seen seen = m_finder->look(sight);
    if (sight.time - m_lastTime > 2 * longestFrame)
        m_clock.forget();
    m_lastTime = sight.time;
    if (seen.isInTheAir || (m_stuckSince && seen.isExplained))
        m_scoreboard.see(sight.counters);
    // Once a piece has locked at the top, what seems to move is the next one, drawn over it.
    const bool hasLocked = m_resting && sight.time - m_restingSince > longestRow() + entryDelay / 2;
    if (!seen.falling || hasLocked)
        return seen;
    m_clock.see(seen.falling->y, sight.time);
    if (m_resting != seen.falling)
        m_restingSince = sight.time;
    m_resting = seen.isInTheAir ? std::nullopt : seen.falling;
    if (coach::Stack::of(m_well).fits(*seen.falling))
        m_stuckSince.reset();
    ngf::Frame shown;
    shown.setWell(withPiece(*seen.falling));
    if (shown.board != m_frames.back().board || m_finder->next() != m_frames.back().next)
        write(sight.time, withPiece(*seen.falling));
    return seen;
}

float FollowedGame::look(const Sight& sight) {
    const double passed = std::min(sight.time - m_lastTime, longestFrame);
    const double paused = sight.time - m_lastTime - passed;
    m_restingSince += paused;
    if (m_stuckSince)
        *m_stuckSince += paused;
    m_recent.push_back(sight);
    while (sight.time - m_recent.front().time > remembered)
        m_recent.pop_front();
    ngf::Frame shown;
    shown.setWell(sight.well());
    // The curtain's first row would pass for a new piece.
    const LockFinder::Seen seen = shown.hasFullTopRow() ? LockFinder::Seen{} : follow(sight);
    m_lastTime = sight.time;
    m_lostFor = seen.isExplained ? 0 : m_lostFor + passed;
    if (const std::optional<LockFinder::Lock> lock = m_finder->lock(m_resting))
        place(*lock);
    // A piece that appears on the stack can still be moved off it, until it first falls.
    constexpr double spare = 350;
    const bool isStuck = m_stuckSince && sight.time - *m_stuckSince > longestRow() + spare;
    m_hasToppedOut = (isStuck && !seen.suspectsLock) ||
                     (m_lostFor > spare && shown.cells(3) == 3 * Well::columns);
    return seen.mismatch;
}

/// What the counters showed during a piece corrects the frames that have been written of it.
void FollowedGame::settleCounters() {
    const ngf::Reading change = m_scoreboard.settle();
    for (std::size_t i = m_isLevelFixed ? m_firstOfPiece : 0; i < m_frames.size(); ++i) {
        ngf::Reading& reading = m_frames[i].reading.value();
        reading.level += change.level;
        reading.lines += change.lines;
        reading.score += i >= m_firstOfPiece ? change.score : 0;
    }
}

/// Where a piece locks tells its kind better than its first frames did.
void FollowedGame::correctPiece(Piece piece) {
    if (piece == m_piece)
        return;
    --m_dealt[indexOf(m_piece)];
    ++m_dealt[indexOf(piece)];
    m_pieces.back() = letterOf(piece);
    for (std::size_t i = m_spawnFrame; i < m_frames.size(); ++i) {
        for (const Piece kind : {piece, m_piece})
            m_frames[i].counters[indexOf(kind)] = std::uint16_t(m_dealt[indexOf(kind)] % 1000);
        if (i < m_spawnFrame + 2)
            m_frames[i].setWell(withPiece({piece}));
    }
}

void FollowedGame::place(const LockFinder::Lock& lock) {
    constexpr double redrawnBefore = 150; // in milliseconds, before the next piece
    m_isLevelFixed = m_isLevelFixed || reading().lines > m_frames.front().reading.value().lines + 4;
    settleCounters();
    m_clock.weigh(reading().level);
    correctPiece(lock.place.piece);
    const std::int64_t spawnedAt = std::llround(lock.spawnedAt - m_startedAt);
    while (m_frames.size() > m_firstOfPiece + 3 && m_frames.back().time >= spawnedAt)
        m_frames.pop_back();
    write(0, withPiece(lock.place));
    coach::lockInColour(m_well, lock.place);
    m_scoreboard.pay(lock.cleared);
    m_firstOfPiece = m_frames.size();
    write(lock.spawnedAt - redrawnBefore, m_well);
    spawn(lock.spawned.value_or(Piece::T), lock.spawnedAt);
    for (const Sight& sight : m_recent) {
        if (sight.time >= lock.spawnedAt)
            follow(sight);
    }
}

double FollowedGame::longestRow() const {
    return 20.0 * nes::framesPerRow(nes::Region::Ntsc, reading().level);
}

/// No piece is seen to follow the last one. That of a top-out can appear wholly on the stack's own
/// cells, and a video can end between two pieces.
void FollowedGame::placeTheLast() {
    if (m_stuckSince || !m_resting)
        return;
    coach::Stack after = coach::Stack::of(m_well);
    const bool clears = after.lock(m_resting->cells()) > 0;
    const bool hasLocked = m_hasToppedOut
                               ? !after.fits({m_finder->next().value_or(Piece::T)})
                               : m_lostFor == 0 && m_lastTime - m_restingSince > 2 * longestRow();
    const double lostFor = m_lostFor;
    if (hasLocked && !clears)
        place({*m_resting, 0, m_startedAt + double(m_frames.back().time) + entryDelay,
               m_finder->next()});
    m_lostFor = lostFor;
}

void FollowedGame::finish() {
    placeTheLast();
    settleCounters();
    constexpr double longLost = 2000; // longer than any wipe
    // The word PAUSE in the well is no loss of the game, but one that ends lost may have gone on.
    m_isDoubtful =
        m_isDoubtful || !m_scoreboard.isBorneOut() || (m_hasToppedOut && m_lostFor > longLost);
    write(m_lastTime, m_frames.back().well());
    if (m_hasToppedOut) {
        Well curtain = m_frames.back().well();
        std::fill_n(curtain.cells.begin(), Well::columns, Block::Framed);
        write(m_lastTime, curtain);
    }
    for (ngf::Frame& frame : m_frames)
        frame.game = m_isDoubtful ? ngf::doubtfulGame : 1;
}

bool FollowedGame::isAGame() const {
    constexpr std::string_view demo = "TJTSZJTS";
    const bool isDemo = m_frames.front().reading.value().level == 0 && !m_hasToppedOut &&
                        demo.starts_with(std::string_view(m_pieces).substr(0, demo.size()));
    return placements() >= 2 && !isDemo;
}

} // namespace rightwell::capture
