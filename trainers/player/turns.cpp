#include "player/turns.h"

#include "games/identity.h"
#include "games/nes_game.h"
#include "nes/board.h"
#include "setup/game_options.h"

#include <cmath>
#include <numeric>

namespace rightwell::coach {
namespace {

void noteEarlierPieces(std::vector<Turn>& turns) {
    int drought = 0;
    std::optional<int> lastCharged;
    for (Turn& turn : turns) {
        turn.lastCharged = lastCharged;
        turn.drought = drought = turn.played.position.piece == Piece::I ? 0 : drought + 1;
        if (turn.situation.falling.isCharged())
            lastCharged = turn.piece;
    }
}

bool isAt(const Turn& turn, Speed speed) {
    return speed == Speed::Any ||
           (turn.situation.falling.framesPerRow <= 2) == (speed == Speed::From19);
}

/// A tapper's DAS is hardly ever charged.
bool showsTapping(const std::vector<Turn>& turns, Speed speed) {
    const auto charged = std::ranges::count_if(turns, [speed](const Turn& turn) {
        return isAt(turn, speed) && turn.situation.falling.isCharged();
    });
    return charged * 5 <
           std::ranges::count_if(turns, [speed](const Turn& turn) { return isAt(turn, speed); });
}

std::optional<nes::Position> placementBetween(const Well& before, Piece piece, const Well& after) {
    nes::Board board;
    board.setWell(before);
    const Stack wanted = Stack::of(after);
    const Stack start = Stack::of(before);
    for (int rot = 0; rot < nes::shapeOf(piece).orientations; ++rot) {
        for (int cell = 0; cell < Well::size; ++cell) {
            const nes::Position position{piece, rot, cell % Well::columns, cell / Well::columns};
            if (!board.fits(position) || board.fits(position.moved(0, 1)))
                continue;
            Stack stack = start;
            stack.lock(position.cells());
            if (stack == wanted)
                return position;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Turn> turnsOf(const Replay& replay) {
    std::vector<Turn> turns;
    if (!isCoachable(replay.setup))
        return turns;
    const auto takeovers = Takeover::pointsOf(replay.setup);
    const int firstFrame = takeovers.empty() ? 0 : takeovers.back().frame;
    NesGame game(replay.setup);
    const nes::State& state = game.state();
    const bool hinted = replay.setup.get(keys::assists) == "hint";
    Turn turn;
    bool isOwn = false;
    const auto begin = [&](int piece) {
        turn = {piece,
                Situation::of(state),
                {},
                Handling{state, {}},
                state.progress.level != replay.setup.get(keys::startLevel)};
        // What the player held was already part of the choice, unless the hint made that choice.
        if (!hinted) {
            turn.situation.falling.held = sideways;
            turn.situation.falling.rest = 0;
        }
        turn.frame = game.frame();
        isOwn = game.frame() >= firstFrame;
    };
    begin(0);
    constexpr Buttons notSteering{Button::Start, Button::Select};
    std::size_t afterSteering = 0;
    for (std::size_t frame = 0; frame < replay.inputs.size(); ++frame) {
        std::vector<Buttons>& inputs = turn.handling->inputs;
        if (game.standing().steering) {
            inputs.push_back(replay.inputs[frame].without(notSteering));
            afterSteering = frame + 1;
        }
        const Events events = game.step(replay.inputs[frame]);
        if (events.has(Event::Locked) && isOwn) {
            const std::size_t end =
                std::min(afterSteering + Handling::framesAfterLock, replay.inputs.size());
            for (std::size_t later = afterSteering; later < end; ++later)
                inputs.push_back(replay.inputs[later].without(notSteering));
            turn.played = {state.position, state.das};
            turn.handling->atSpawn.paused = false;
            turns.push_back(turn);
        }
        if (events.has(Event::Spawned))
            begin(turn.piece + 1);
    }
    noteEarlierPieces(turns);
    return turns;
}

std::vector<Turn> turnsOf(const Recording& recording) {
    std::vector<Turn> turns;
    nes::Progress progress{recording.start.level, recording.start.lines};
    std::int64_t score = recording.start.score;
    auto payment = recording.payments.begin();
    for (std::size_t i = 0; i + 1 < recording.spawns.size(); ++i) {
        const Spawn& spawn = recording.spawns[i];
        const Spawn& following = recording.spawns[i + 1];
        for (; payment != recording.payments.end() && payment->frame <= spawn.frame; ++payment) {
            progress = {payment->level, progress.lines + payment->rows};
            score = payment->score;
        }
        const auto next = following.piece ? following.piece : spawn.next;
        if (!spawn.piece || !next)
            continue;
        if (const auto position = placementBetween(spawn.well, *spawn.piece, following.well)) {
            Situation situation =
                Situation::of(spawn.well, *spawn.piece, *next, progress, recording.start.region);
            situation.score = score;
            const int fullDas = situation.falling.das;
            situation.falling.das = spawn.das.value_or(fullDas);
            turns.push_back(
                {int(i),
                 situation,
                 {*position, following.das.value_or(fullDas)},
                 {},
                 progress.level != recording.start.level || !recording.start.beforeTransition});
        }
    }
    noteEarlierPieces(turns);
    return turns;
}

std::optional<int> tapRateOf(const std::vector<Turn>& turns, Buttons ways, Speed speed) {
    constexpr std::size_t fewest = 12;
    constexpr int longestGap = 16; // in frames; after that, DAS would have been quicker
    std::vector<int> gaps;
    for (const Turn& turn : turns) {
        if (!turn.handling || !isAt(turn, speed))
            continue;
        for (const Buttons way : {Buttons{Button::Left}, Buttons{Button::Right}}) {
            const std::vector<int> taps =
                (way & ways).any() ? turn.handling->pressesOf(way) : std::vector<int>();
            for (std::size_t tap = 1; tap < taps.size(); ++tap) {
                if (taps[tap] - taps[tap - 1] <= longestGap)
                    gaps.push_back(taps[tap] - taps[tap - 1]);
            }
        }
    }
    if (gaps.size() < fewest)
        return std::nullopt;
    // The quicker three quarters, since the last tap of a run is often a correction.
    std::ranges::sort(gaps);
    gaps.resize(gaps.size() * 3 / 4);
    const double framesASecond =
        nes::timingOf(turns.front().situation.falling.region).frameRate.hertz();
    const double hertz =
        framesASecond * double(gaps.size()) / std::reduce(gaps.begin(), gaps.end());
    return std::clamp(int(std::lround(hertz)), Hands::slowest, Hands::fastest);
}

std::optional<int> handsShownAt(const std::vector<Turn>& turns, Speed speed) {
    constexpr int fewest = 20;
    if (std::ranges::count_if(turns, [speed](const Turn& turn) {
            return turn.handling && isAt(turn, speed);
        }) < fewest)
        return std::nullopt;
    return showsTapping(turns, speed) ? tapRateOf(turns, sideways, speed) : 0;
}

Hands handsShownBy(const std::vector<Turn>& turns) {
    Reach reach;
    const bool taps = showsTapping(turns, Speed::Any);
    // Placements cannot show how slow hands are, but buttons can.
    const int slowest =
        std::min(tapRateOf(turns, sideways).value_or(Hands::paceOfDas), Hands::paceOfDas);
    for (const int hertz : {taps ? slowest : 0, taps ? Hands::paceOfDas : 0, 12, 15, 20}) {
        const auto beyond = std::ranges::count_if(turns, [&](const Turn& turn) {
            return std::ranges::count(
                       reach.search(turn.situation.stack, turn.situation.falling, {hertz}),
                       turn.played.position, &Placement::position) == 0;
        });
        // A lucky burst, or a misread board, says nothing.
        if (beyond * 200 <= std::ssize(turns))
            return {hertz};
    }
    return {Hands::fastest};
}

std::optional<int> reactionShownBy(const std::vector<Turn>& turns) {
    constexpr std::size_t fewest = 8;
    std::vector<int> frames;
    for (const Turn& turn : turns) {
        // On slower levels there is no need to hurry.
        if (!turn.handling || turn.situation.falling.framesPerRow > 3)
            continue;
        if (const auto corrected = turn.handling->correctedAt())
            frames.push_back(*corrected);
    }
    if (frames.size() < fewest)
        return std::nullopt;
    std::ranges::sort(frames);
    return frames[frames.size() / 4];
}

} // namespace rightwell::coach
