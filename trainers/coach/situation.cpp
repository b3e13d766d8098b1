#include "coach/situation.h"

namespace rightwell::coach {
namespace {

int linesAhead(const Situation& situation) {
    if (situation.lastLine)
        return std::max(*situation.lastLine - situation.progress.lines, 1);
    // Nobody counts on many lines at the killscreen's speed, and everybody hopes for some.
    constexpr int atTopSpeed = 50;
    constexpr int usualGame = 230;
    if (situation.flight.framesPerRow == 1)
        return atTopSpeed;
    return std::max(usualGame - situation.progress.lines, 0) + atTopSpeed;
}

} // namespace

Situation Situation::of(const nes::State& state) {
    const nes::Tunables& tuned = state.tunables;
    Flight flight{state.position, state.region};
    flight.framesPerRow =
        tuned.forcedFalls > 0 ? 1 : nes::framesPerRow(state.region, state.progress.level);
    flight.rowsPerFall = std::max(tuned.forcedFalls, 1);
    flight.firstFall = std::max({state.firstPieceWait / (tuned.forcedFalls + 1),
                                 flight.framesPerRow - state.fallTimer - 1, 0});
    flight.das = state.das;
    flight.held = state.held.has(Button::Right) ? Buttons{Button::Right} : state.held & sideways;
    // A button that is down has to come up before it can be pressed.
    flight.rest = int((state.held & Buttons{Button::A, Button::B}).any());
    for (int y = -2; y < 0; ++y) {
        for (int x = 0; x < Well::columns; ++x)
            flight.unseen[y + 2] |=
                std::uint16_t(unsigned(state.board.at(x, y) != Block::None) << unsigned(x));
    }
    return {Stack::of(state.board.well()), flight, state.next, state.progress};
}

Situation Situation::of(const Well& well, Piece piece, Piece next, nes::Progress progress,
                        nes::Region region) {
    Flight flight = Flight::spawned(piece, region, nes::framesPerRow(region, progress.level));
    flight.das = nes::timingOf(region).dasDelay;
    flight.held = sideways;
    return {Stack::of(well), flight, next, progress};
}

Outlook Situation::outlook(Hands hands) const {
    // The network knows speeds by NTSC's frames, of which PAL's DAS takes only four a step.
    const bool pal = flight.region == nes::Region::Pal;
    const int hertz = !pal              ? hands.pace()
                      : hands.usesDas() ? 15
                                        : std::min(hands.hertz * 6 / 5, Hands::fastest);
    Outlook outlook{flight.framesPerRow, hertz, linesAhead(*this)};
    // It learned to prepare for any speed but the killscreen's.
    if (flight.framesPerRow > 2 &&
        nes::framesPerRow(flight.region, progress.level + 1) == flight.framesPerRow - 1) {
        const int lines = progress.nextLevelUp().value_or(0) - progress.lines;
        outlook.linesToFaster = lines > 0 && lines <= Outlook::speedInSight ? lines : 0;
    }
    return outlook;
}

float Situation::life() const {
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
    return {setup.has("das-only") ? 0 : hands.hertz, hands.reaction};
}

bool isCoachable(const Setup& setup) {
    if (setup.rules() != RuleSet::Nes || setup.has("mode") || setup.has("versus") ||
        setup.value("linecap").ends_with("floor"))
        return false;
    return std::ranges::none_of(allOptions(), [&setup](const Option& option) {
        return option.trainerDefault && setup.has(option.key) && option.key != "transition" &&
               option.key != "drought";
    });
}

} // namespace rightwell::coach
