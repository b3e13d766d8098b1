#include "replay/trace.h"

#include "replay/game.h"

#include <ostream>

namespace rightwell {
namespace {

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

void addCartridge(TraceRow& row, const nes::State& state) {
    if (state.phase == nes::Phase::Control) {
        row.add(state.position.piece);
        for (const int number : {state.position.rot, state.position.x, state.position.y})
            row.add(number);
    } else {
        row.add("-\t-\t-\t-");
    }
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

void addTrainers(TraceRow& row, const Game& game) {
    const auto& pace = game.trainers().get<Pace>();
    const auto lead = pace ? pace->lead() : std::nullopt;
    row.add(lead ? std::to_string(*lead) : "-");
    row.add(game.taps().taps);
    row.add(game.taps().hertz);
    row.add(int(!game.state().tunables.lockedCellsShown && !game.over()));
}

} // namespace

void writeTrace(const Replay& replay, std::ostream& out) {
    out << "frame\tpiece\trot\tx\ty\tnext\tdas\tscore\tlines\tlevel\tover\tboard\tpaused\tpreview\t"
           "curtain\tbonus\tstats\tpace\ttaps\thz\tinvisible\n";
    Game game(replay.setup, Scoring::AsSetUp);
    TraceRow row;
    for (const Buttons held : replay.inputs) {
        row.add(game.frame());
        game.step(held);
        addCartridge(row, game.state());
        addTrainers(row, game);
        row.writeTo(out);
    }
}

} // namespace rightwell
