#include "replay/trace.h"

#include "games/handheld_options.h"
#include "games/match.h"
#include "games/match_terms.h"
#include "setup/game_options.h"

#include <limits>
#include <ostream>

namespace rightwell {
namespace {

constexpr std::int64_t noCap = std::numeric_limits<std::int64_t>::max();

class TraceRow {
public:
    void add(std::string_view cell) { m_text.append(cell).push_back('\t'); }
    void add(std::int64_t number) { add(std::to_string(number)); }
    void add(Piece piece) { add(pieceLetters.substr(indexOf(piece), 1)); }
    void writeTo(std::ostream& out) {
        m_text.back() = '\n';
        out << m_text;
        m_text.clear();
    }

private:
    std::string m_text;
};

template <class Position>
void addPiece(TraceRow& row, const Position& position, bool inPlay) {
    if (!inPlay) {
        row.add("-\t-\t-\t-");
        return;
    }
    row.add(position.piece);
    for (const int number : {position.rot, position.x, position.y})
        row.add(number);
}

void addCartridge(TraceRow& row, const nes::State& state) {
    addPiece(row, state.position, state.phase == nes::Phase::Control);
    row.add(state.next);
    row.add(state.das);
    row.add(state.score);
    for (const int number : {state.progress.lines, state.progress.level, int(state.over())})
        row.add(number);
    row.add(toHexRows(state.board.well()));
    for (const int number :
         {int(state.paused), int(state.preview), state.curtainRows(), state.bonus})
        row.add(number);
    std::string counts;
    for (const int count : state.dealt)
        counts += (counts.empty() ? "" : ",") + std::to_string(count);
    row.add(counts);
}

void addTrainers(TraceRow& row, const NesGame& game) {
    const auto& pace = game.trainers().get<Pace>();
    const auto lead = pace ? pace->lead() : std::nullopt;
    row.add(lead ? std::to_string(*lead) : "-");
    row.add(game.taps().taps);
    row.add(game.taps().hertz);
    row.add(int(!game.state().tunables.lockedCellsShown && !game.over()));
}

template <class State>
void addHandheld(TraceRow& row, const State& state, std::int64_t cap) {
    addPiece(row, state.position, state.inPlay && !state.over());
    row.add(state.next);
    row.add(state.das);
    row.add(std::min(state.score, cap));
    for (const int number : {viewOf(state).lines, state.level, int(state.over())})
        row.add(number);
    row.add(spellHandheldBoard(state.grid.well()));
    for (const bool flag : {state.paused, state.preview})
        row.add(int(flag));
}

void addColumns(TraceRow& row, const NesGame& game, std::int64_t /*cap*/) {
    addCartridge(row, game.state());
    addTrainers(row, game);
}

template <class State>
void addColumns(TraceRow& row, const HandheldGame<State>& game, std::int64_t cap) {
    addHandheld(row, game.state(), cap);
}

void addGame(TraceRow& row, const Game& game, std::int64_t cap) {
    game.visit([&](const auto& played) { addColumns(row, played, cap); });
}

void addNames(TraceRow& row, RuleSet rules, const std::string& prefix) {
    std::string names = "piece rot x y next das score lines level over board paused preview";
    if (traitsOf(rules).hasTrainers)
        names += " curtain bonus stats pace taps hz invisible";
    for (const std::string_view name : text::split(names, " "))
        row.add(prefix + std::string(name));
}

void writeMatchTrace(const Replay& replay, std::ostream& out) {
    TraceRow row;
    row.add("frame");
    for (const std::string prefix : {"", "rival_"}) {
        addNames(row, replay.setup.rules(), prefix);
        row.add(prefix + "wins");
    }
    row.writeTo(out);
    Match match(replay.setup);
    for (std::size_t frame = 0; frame < replay.inputs.size(); ++frame) {
        row.add(match.frame());
        match.step(replay.inputOn(frame));
        for (const int seat : {0, 1}) {
            addGame(row, match.game(seat), noCap);
            row.add(match.status().wins[seat]);
        }
        row.writeTo(out);
    }
}

} // namespace

void writeTrace(const Replay& replay, std::ostream& out) {
    const Setup& setup = replay.setup;
    if (setup.has(keys::versus)) {
        writeMatchTrace(replay, out);
        return;
    }
    TraceRow row;
    row.add("frame");
    addNames(row, setup.rules(), {});
    row.writeTo(out);
    Game game(setup, Scoring::AsSetUp);
    const std::int64_t cap = setup.has(keys::scoring) ? noCap : scoreCapOf(setup.rules());
    for (const Buttons held : replay.inputs) {
        row.add(game.frame());
        game.step(held);
        addGame(row, game, cap);
        row.writeTo(out);
    }
}

} // namespace rightwell
