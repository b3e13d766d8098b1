#include "coach/situation.h"

#include "drills/das_only.h"
#include "nes/kill_screen.h"

namespace rightwell::coach {
namespace {

constexpr int linesOfATetris = 4;

/// The lines that some hands can count on at the killscreen's speed: none up to 12 Hz, and all
/// that anybody counts on from 20.
int linesAtTopSpeed(int hertz) {
    constexpr int most = 50;
    return std::clamp((hertz - 12) * most / (20 - 12), 0, most);
}

/// By NTSC's frames, which the network knows. PAL's DAS takes only four a step.
int paceOf(Hands hands, nes::Region region) {
    if (region == nes::Region::Ntsc)
        return hands.pace();
    return hands.usesDas() ? 15 : std::min(hands.hertz * 6 / 5, Hands::fastest);
}

int linesAhead(const Situation& situation, Hands hands) {
    const nes::Progress& progress = situation.progress;
    if (situation.lastLine)
        return std::max(*situation.lastLine - progress.lines, 1);
    const nes::Region region = situation.falling.region;
    const int atTopSpeed = linesAtTopSpeed(paceOf(hands.at(1), region));
    // Whoever is still there hopes for one Tetris more.
    if (situation.falling.framesPerRow == 1)
        return std::max(atTopSpeed, linesOfATetris);
    constexpr int usualGame = 230;
    const auto killScreen = progress.linesAtLevel(nes::killScreenOf(region));
    return (killScreen ? *killScreen - progress.lines : usualGame) + atTopSpeed;
}

} // namespace

Situation Situation::of(const nes::State& state) {
    const nes::Tunables& tuned = state.tunables;
    FallingPiece falling{state.position, state.region};
    falling.framesPerRow =
        tuned.forcedFalls > 0 ? 1 : nes::framesPerRow(state.region, state.progress.level);
    falling.rowsPerFall = std::max(tuned.forcedFalls, 1);
    falling.firstFall = std::max({state.firstPieceWait / (tuned.forcedFalls + 1),
                                  falling.framesPerRow - state.fallTimer - 1, 0});
    falling.das = state.das;
    falling.held = state.held.has(Button::Right) ? Buttons{Button::Right} : state.held & sideways;
    // A button that is down has to come up before it can be pressed.
    falling.rest = int((state.held & Buttons{Button::A, Button::B}).any());
    for (int y = -2; y < 0; ++y) {
        for (int x = 0; x < Well::columns; ++x)
            falling.unseen[y + 2] |=
                std::uint16_t(unsigned(state.board.at(x, y) != Block::None) << unsigned(x));
    }
    return {Stack::of(state.board.well()), falling, state.next, state.progress};
}

std::optional<Situation> Situation::of(const Game& game) {
    const NesGame* nes = game.nes();
    if (!nes || nes->state().phase != nes::Phase::Control)
        return std::nullopt;
    return of(nes->state());
}

Situation Situation::of(const Well& well, Piece piece, Piece next, nes::Progress progress,
                        nes::Region region) {
    FallingPiece falling =
        FallingPiece::spawned(piece, region, nes::framesPerRow(region, progress.level));
    falling.das = nes::timingOf(region).dasDelay;
    falling.held = sideways;
    return {Stack::of(well), falling, next, progress};
}

Horizon Situation::horizon(Hands hands) const {
    Horizon horizon{falling.framesPerRow, paceOf(hands.at(falling.framesPerRow), falling.region),
                    linesAhead(*this, hands)};
    // At the killscreen no line is known to be the last, so the stack is worth keeping clean.
    if (!lastLine && falling.framesPerRow == 1)
        horizon.linesLeft = std::max(horizon.linesLeft, Horizon::endInSight + 1);
    // It learned to prepare for any speed but the killscreen's.
    if (falling.framesPerRow > 2 &&
        nes::framesPerRow(falling.region, progress.level + 1) == falling.framesPerRow - 1) {
        const int lines = progress.nextLevelUp().value_or(0) - progress.lines;
        horizon.linesToFaster = lines > 0 && lines <= Horizon::speedInSight ? lines : 0;
    }
    return horizon;
}

float Situation::restOfGame(Hands hands) const {
    constexpr float usualLine = 250;
    constexpr int mostLines = 300;
    nes::Progress later = progress;
    int multipliers = 2 * (progress.level + 1);
    for (int line = std::min(linesAhead(*this, hands), mostLines); line > 0; --line) {
        later.addLine();
        multipliers += later.level + 1;
    }
    // From a very low level the later ones pay so much more that nothing but survival would count.
    return usualLine * std::min(float(multipliers) / float(progress.level + 1), float(mostLines)) /
           aggression;
}

std::int64_t Situation::mostPointsLeft(Hands hands) const {
    nes::Progress later = progress;
    std::int64_t points = 0;
    for (int lines = linesAhead(*this, hands); lines > 0; lines -= linesOfATetris) {
        later.addLines(linesOfATetris);
        points += clearPoints(linesOfATetris, later.level);
    }
    return points;
}

Hands handsIn(const Setup& setup, Hands hands) {
    return setup.has(keys::dasOnly) ? Hands{0, hands.reaction, hands.missRate} : hands;
}

} // namespace rightwell::coach
