#include "player/turns.h"

#include "games/identity.h"
#include "games/nes_game.h"
#include "nes/board.h"
#include "setup/game_options.h"

namespace rightwell::coach {
namespace {

void noteCharges(std::vector<Turn>& turns) {
    std::optional<int> lastCharged;
    for (Turn& turn : turns) {
        turn.lastCharged = lastCharged;
        if (turn.situation.falling.isCharged())
            lastCharged = turn.piece;
    }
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
    noteCharges(turns);
    return turns;
}

std::vector<Turn> turnsOf(const Recording& recording) {
    std::vector<Turn> turns;
    nes::Progress progress{recording.start.level, recording.start.lines};
    auto payment = recording.payments.begin();
    for (std::size_t i = 0; i + 1 < recording.spawns.size(); ++i) {
        const Spawn& spawn = recording.spawns[i];
        const Spawn& following = recording.spawns[i + 1];
        for (; payment != recording.payments.end() && payment->frame <= spawn.frame; ++payment)
            progress = {payment->level, progress.lines + payment->rows};
        const auto next = following.piece ? following.piece : spawn.next;
        if (!spawn.piece || !next)
            continue;
        if (const auto position = placementBetween(spawn.well, *spawn.piece, following.well)) {
            Situation situation =
                Situation::of(spawn.well, *spawn.piece, *next, progress, recording.start.region);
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
    noteCharges(turns);
    return turns;
}

Hands handsShownBy(const std::vector<Turn>& turns) {
    Reach reach;
    const auto charged = std::ranges::count_if(
        turns, [](const Turn& turn) { return turn.situation.falling.isCharged(); });
    // A tapper's DAS is hardly ever charged.
    const bool taps = charged * 5 < std::ssize(turns);
    for (const int hertz : {taps ? Hands::slowest : 0, 12, 15, 20}) {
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
