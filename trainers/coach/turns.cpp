#include "coach/turns.h"

#include "games/identity.h"
#include "games/nes_game.h"
#include "nes/board.h"
#include "setup/game_options.h"

namespace rightwell::coach {
namespace {

/// Follows the buttons through one piece.
class Watcher {
public:
    void watch(const nes::Position& before, const nes::State& after) {
        ++m_frames;
        const bool moved = after.events.has(Event::Moved);
        const bool turned = after.events.has(Event::Rotated);
        const Buttons way = after.held & sideways;
        // A shift that fails leaves DAS full.
        if (way.any() && !moved && after.das == after.tunables.dasDelay &&
            nes::Board{}.fits(before.moved(way.has(Button::Right) ? 1 : -1, 0)))
            m_handling.wanted = m_handling.wanted | way;
        if ((after.pressed & Buttons{Button::A, Button::B}).any() && !turned)
            m_handling.turnFailed = true;
        if (after.phase != nes::Phase::Control)
            m_handling.wanted = m_handling.wanted | way;
        if (!moved && !turned)
            return;
        const bool fresh =
            (after.pressed & Buttons{Button::Left, Button::Right, Button::A, Button::B}).any();
        const bool inTheOpen = after.board.fits(after.position.moved(0, 2));
        if (fresh && inTheOpen && m_lastMove > 0 && m_frames - m_lastMove >= settled &&
            !m_handling.correctedAt)
            m_handling.correctedAt = m_frames;
        m_lastMove = m_frames;
    }
    const Handling& handling() const { return m_handling; }

private:
    static constexpr int settled = 10;

    Handling m_handling;
    int m_frames = 0;
    int m_lastMove = 0;
};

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
    Turn turn;
    Watcher watcher;
    bool isOwn = false;
    const auto begin = [&](int piece) {
        turn = {piece,
                Situation::of(state),
                {},
                {},
                state.progress.level != replay.setup.get(keys::startLevel)};
        // What the player held was already part of the choice.
        turn.situation.falling.held = sideways;
        turn.situation.falling.rest = 0;
        watcher = {};
        isOwn = game.frame() >= firstFrame;
    };
    begin(0);
    for (const Buttons held : replay.inputs) {
        const nes::Position before = state.position;
        const bool steering = game.standing().steering;
        const Events events = game.step(held);
        if (steering)
            watcher.watch(before, state);
        if (events.has(Event::Locked) && isOwn) {
            turn.played = {state.position, state.das};
            turn.handling = watcher.handling();
            turns.push_back(turn);
        }
        if (events.has(Event::Spawned))
            begin(turn.piece + 1);
    }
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
    return turns;
}

Hands handsShownBy(const std::vector<Turn>& turns) {
    Reach reach;
    for (const int hertz : {0, 12, 15, 20}) {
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
        if (turn.handling.correctedAt && turn.situation.falling.framesPerRow <= 3)
            frames.push_back(*turn.handling.correctedAt);
    }
    if (frames.size() < fewest)
        return std::nullopt;
    std::ranges::sort(frames);
    return frames[frames.size() / 4];
}

} // namespace rightwell::coach
