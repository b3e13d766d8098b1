#include "coach/situation.h"

#include "drills/das_only.h"

namespace rightwell::coach {
namespace {

int linesAhead(const Situation& situation) {
    if (situation.lastLine)
        return std::max(*situation.lastLine - situation.progress.lines, 1);
    // Nobody counts on many lines at the killscreen's speed, and everybody hopes for some.
    constexpr int atTopSpeed = 50;
    constexpr int usualGame = 230;
    if (situation.falling.framesPerRow == 1)
        return atTopSpeed;
    return std::max(usualGame - situation.progress.lines, 0) + atTopSpeed;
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
    // The network knows speeds by NTSC's frames, of which PAL's DAS takes only four a step.
    const bool pal = falling.region == nes::Region::Pal;
    const int hertz = !pal              ? hands.pace()
                      : hands.usesDas() ? 15
                                        : std::min(hands.hertz * 6 / 5, Hands::fastest);
    Horizon horizon{falling.framesPerRow, hertz, linesAhead(*this)};
    // It learned to prepare for any speed but the killscreen's.
    if (falling.framesPerRow > 2 &&
        nes::framesPerRow(falling.region, progress.level + 1) == falling.framesPerRow - 1) {
        const int lines = progress.nextLevelUp().value_or(0) - progress.lines;
        horizon.linesToFaster = lines > 0 && lines <= Horizon::speedInSight ? lines : 0;
    }
    return horizon;
}

float Situation::restOfGame() const {
    constexpr float usualLine = 250;
    constexpr int mostLines = 300;
    nes::Progress later = progress;
    int multipliers = 2 * (progress.level + 1);
    for (int line = std::min(linesAhead(*this), mostLines); line > 0; --line) {
        later.addLine();
        multipliers += later.level + 1;
    }
    // From a very low level the later ones pay so much more that nothing but survival would count.
    return usualLine * std::min(float(multipliers) / float(progress.level + 1), float(mostLines));
}

Hands handsIn(const Setup& setup, Hands hands) {
    return {setup.has(keys::dasOnly) ? 0 : hands.hertz, hands.reaction};
}

} // namespace rightwell::coach
