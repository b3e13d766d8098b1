#include "engine/situation.h"

#include "drills/das_only.h"
#include "nes/kill_screen.h"

#include <cmath>

namespace rightwell::coach {
namespace {

constexpr int linesOfATetris = 4;
/// Nobody plans for more.
constexpr int mostLines = 350;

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
    return hands.usesDas() ? 15 : std::min(hands.pace() * 6 / 5, Hands::fastest);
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

/// Until a row takes one frame less, if that is in sight. Otherwise 0.
int linesToFaster(const Situation& situation) {
    const FallingPiece& falling = situation.falling;
    nes::Progress later = situation.progress;
    if (nes::framesPerRow(falling.region, later.level) != falling.framesPerRow)
        return 0; // a trainer has set the speed
    for (int lines = 1; lines <= Horizon::speedInSight; ++lines) {
        later.addLine();
        const int framesPerRow = nes::framesPerRow(falling.region, later.level);
        if (framesPerRow != falling.framesPerRow)
            return framesPerRow == falling.framesPerRow - 1 ? lines : 0;
    }
    return 0;
}

/// What the lines after those in sight can be expected to pay.
float worthBeyond(const Situation& situation, Hands hands, const Horizon& horizon) {
    const nes::Region region = situation.falling.region;
    Horizon killScreen = horizon;
    killScreen.framesPerRow = 1;
    killScreen.hertz = paceOf(hands.at(1), region);
    // Even hands that will not last there have a reason to try.
    constexpr int fewestLines = 20;
    int atKillScreen =
        std::min(killScreen.killScreenLines(),
                 situation.lastLine ? mostLines : fewestLines + linesAtTopSpeed(killScreen.hertz));
    const int lines =
        situation.lastLine ? horizon.linesLeft : linesAhead(situation, hands) + fewestLines;
    nes::Progress later = situation.progress;
    float worth = 0;
    for (int line = 0; line < std::min(lines, mostLines) && atKillScreen > 0; ++line) {
        const bool there = horizon.atKillScreen() || nes::framesPerRow(region, later.level) == 1;
        later.addLine();
        atKillScreen -= int(there);
        if (line >= horizon.linesToFaster)
            worth += (there ? killScreen.linePrice() : Horizon::usualLine) * float(later.level + 1);
    }
    // From a very low level the later ones pay so much more that nothing but survival would count.
    return std::min(worth / float(situation.progress.level + 1), Horizon::usualLine * mostLines);
}

Horizon forPerson(Horizon horizon, const Situation& situation, Hands hands, const Skill& skill) {
    const auto multiplier = float(situation.progress.level + 1);
    Horizon::Person person{int(std::lround(skill.rung)), skill.linePrice};
    // A person stands to lose about one usual game, and less as the killscreen comes near.
    float stake = std::min(1.3F * float(skill.usual) / multiplier,
                           0.8F * horizon.restOfGame() * skill.linePrice / Horizon::usualLine);
    if (const std::optional<Chase> chase = situation.chase(hands)) {
        stake = std::min(float(chase->stake) / multiplier, Horizon::usualLine * mostLines);
        if (const auto target = situation.target(hands); target && target->spread == 0)
            person.needed = float(target->pointsAway) / multiplier;
    }
    // A risk is counted over about fifty pieces, so their twenty lines are at stake too.
    horizon.beyond = stake + 20 * skill.linePrice;
    horizon.linesLeft = std::max(horizon.linesLeft, Horizon::endInSight + 1);
    horizon.person = person;
    return horizon;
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
    return {Stack::of(state.board.well()), falling, state.next, state.progress, {}, state.score};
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
    const Hands now = hands.at(falling.framesPerRow);
    Horizon horizon{falling.framesPerRow, paceOf(now, falling.region), linesAhead(*this, hands)};
    horizon.reaction = hands.reaction;
    horizon.usesDas = now.usesDas();
    horizon.charge = falling.das;
    const int toFaster = linesToFaster(*this);
    if (toFaster > 0 && (!lastLine || horizon.linesLeft > toFaster))
        horizon.linesToFaster = toFaster;
    // Without a last line no line is known to be the last, so the stack is worth keeping clean.
    if (!lastLine || horizon.linesToFaster > 0)
        horizon.linesLeft = std::max(horizon.linesLeft, Horizon::endInSight + 1);
    horizon.beyond =
        horizon.linesLeft > Horizon::endInSight ? worthBeyond(*this, hands, horizon) : 0;
    return hands.skill ? forPerson(horizon, *this, hands, *hands.skill) : horizon;
}

std::optional<Target> Situation::target(Hands hands) const {
    if (rival)
        return rival->pointsAway > 0 || rival->spread > 0 ? rival : std::nullopt;
    const std::int64_t away = hands.goal - score;
    return away > 0 && away <= hands.goal / 4 ? std::optional(Target{double(away)}) : std::nullopt;
}

std::optional<Chase> Situation::chase(Hands hands) const {
    constexpr double leastChance = 0.01;
    const std::optional<Target> aim = target(hands);
    if (!aim || !hands.skill)
        return std::nullopt;
    const Chase chase = Chase::of(
        *aim, progress, std::max(linesAhead(*this, hands), 2 * linesOfATetris), *hands.skill);
    return chase.chance < leastChance ? std::nullopt : std::optional(chase);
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
    if (!setup.has(keys::dasOnly))
        return hands;
    hands.leftSlowerBy = 0;
    return hands.movingBy(Hands::paceOfDas);
}

} // namespace rightwell::coach
