#include "support/captures.h"

#include "games/nes_game.h"

namespace rightwell::testing {
namespace {

class BitWriter {
public:
    /// The low `width` bits; so -1 gives all ones.
    void put(std::int64_t value, int width) {
        for (int bit = width - 1; bit >= 0; --bit, ++m_bits) {
            if (m_bits % 8 == 0)
                m_bytes += '\0';
            m_bytes.back() = char(m_bytes.back() | (((value >> bit) & 1) << (7 - m_bits % 8)));
        }
    }
    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    std::int64_t m_bits = 0;
};

void putShot(BitWriter& out, const Shot& shot, int version, int type) {
    if (version == 4) {
        out.put(0x80 | version << 2 | type, 8);
        out.put(0, 5);
        out.put(shot.lines >> 12, 1);
        out.put(shot.score >> 24, 2);
    } else {
        out.put(version << 5 | type << 3, 8);
    }
    out.put(shot.game, 16);
    out.put(shot.time, 28);
    out.put(shot.score, version == 1 ? 21 : 0);
    out.put(shot.lines, version == 1 ? 9 : 12);
    out.put(shot.level, version == 1 ? 6 : 8);
    out.put(shot.score, version == 1 ? 0 : 24);
    out.put(type != 0 ? shot.das : -1, 5);
    out.put(shot.next, 3);
    if (version < 4 || type != 0) {
        out.put(type != 0 ? shot.dasAtSpawn : -1, 5);
        out.put(type != 0 ? shot.current : -1, 3);
    }
    if (version < 4 || type == 1) {
        for (const int count : shot.counters)
            out.put(type == 1 ? count : -1, 7 + std::min(version, 3));
        out.put(0, std::min(version, 3) - 1);
    }
    for (const Block block : shot.well.cells)
        out.put(std::array{0, 1, 3, 2}[std::size_t(block)], 2);
    out.put(0, version == 1 ? 8 : 0);
}

Well screenOf(const View& view) {
    Well well = view.well;
    if (view.falling) {
        for (const Cell cell : view.falling->cells) {
            if (cell.y >= 0)
                well.at(cell.x, cell.y) = view.falling->block;
        }
    }
    std::fill_n(well.cells.begin(), view.curtainRows * Well::columns, Block::Framed);
    return well;
}

} // namespace

Shots filmed(const Replay& replay, int game) {
    NesGame played(replay.setup);
    Shots shots;
    int dasAtSpawn = played.state().das;
    const auto curtainFalling = [&state = played.state()] {
        return state.phase == nes::Phase::Curtain && state.curtainRows() < Well::rows;
    };
    for (int frame = 0; frame < std::ssize(replay.inputs) || curtainFalling(); ++frame) {
        const nes::State& state = played.state();
        if (frame % 2 == 0)
            shots.push_back({game, played.frameRate().millisecondsOf(frame), state.score,
                             state.progress.lines, state.progress.level, indexOf(state.next),
                             indexOf(state.position.piece), state.das, dasAtSpawn, state.dealt,
                             screenOf(played.view())});
        const Buttons held = frame < std::ssize(replay.inputs) ? replay.inputs[frame] : Buttons{};
        if (played.step(held).has(Event::Spawned))
            dasAtSpawn = state.das;
    }
    return shots;
}

QByteArray ngfOf(const Shots& shots, int version, int type) {
    BitWriter out;
    for (const Shot& shot : shots)
        putShot(out, shot, version, type);
    return out.bytes();
}

} // namespace rightwell::testing
