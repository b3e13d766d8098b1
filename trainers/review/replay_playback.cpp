#include "review/keyframes.h"
#include "review/playback.h"

namespace rightwell {
namespace {

class ReplayPlayback final : public Playback {
public:
    explicit ReplayPlayback(Replay replay)
        : m_replay(std::move(replay)), m_keyframes(int(m_replay.inputs.size())) {
        Playthrough played(m_replay.setup);
        const Game& game = played.game();
        m_frameRate = game.frameRate();
        m_dealt = letterOf(game.state().position.piece);
        markPiece(played);
        m_keyframes.offer(0, played);
        while (game.frame() < std::ssize(m_replay.inputs) && !game.over()) {
            const Events events = played.step(m_replay.inputs[game.frame()]);
            if (events.has(Event::Scored) && events.rows > 0)
                markClear(game, events.rows);
            if (events.has(Event::Spawned))
                markPiece(played);
            m_keyframes.offer(game.frame(), played);
        }
        m_replay.inputs.resize(std::size_t(game.frame()));
    }

    int lastFrame() const override { return int(m_replay.inputs.size()); }
    std::int64_t timeOf(int frame) const override {
        return m_frameRate.millisecondsOf(std::clamp(frame, 0, lastFrame()));
    }
    Snapshot at(int frame) const override { return snapshotOf(playedTo(frame)); }
    const std::vector<PieceMark>& pieces() const override { return m_pieces; }
    const std::vector<ClearMark>& clears() const override { return m_clears; }

    Replay takeover(int piece, bool samePieces) const override {
        piece = std::clamp(piece, 0, int(m_pieces.size()) - 1);
        const int frame = m_pieces[piece].frame;
        Replay start{m_replay.setup.without(Role::Note),
                     {m_replay.inputs.begin(), m_replay.inputs.begin() + frame}};
        start.setup.remove("qualifier-minutes");
        start.setup.remove("qualifier-bar");

        // What was dealt begins with the game's own list, which may reach further than it got.
        const std::string listed(m_replay.setup.value("pieces"));
        if (!samePieces)
            start.setup.set("pieces", listed.substr(0, std::size_t(piece) + 2));
        else if (m_dealt.size() > listed.size())
            start.setup.set("pieces", m_dealt);

        // Unlike the game's own bits, and never 0 or 1, which the register cannot leave.
        const unsigned bits = playedTo(frame).game().state().randomiser.bits;
        Takeover::add(start.setup, {frame, std::uint16_t(~bits | 2U)});
        return start;
    }

private:
    Playthrough playedTo(int frame) const {
        frame = std::clamp(frame, 0, lastFrame());
        Playthrough played = m_keyframes.atOrBefore(frame);
        while (played.game().frame() < frame)
            played.step(m_replay.inputs[played.game().frame()]);
        return played;
    }

    void markPiece(const Playthrough& played) {
        const Game& game = played.game();
        m_pieces.push_back(
            {game.frame(), game.state().board.well().height(), played.tally().drought()});
        m_dealt += letterOf(game.state().next);
    }

    void markClear(const Game& game, int rows) {
        const nes::State& state = game.state();
        // B-Type's counter runs down; a mark says how many lines were cleared.
        const int lines = state.mode == nes::Mode::A
                              ? state.progress.lines
                              : rows + (m_clears.empty() ? 0 : m_clears.back().lines);
        m_clears.push_back({game.frame(), rows, lines, state.progress.level, state.score});
    }

    Replay m_replay;
    Keyframes<Playthrough> m_keyframes;
    FrameRate m_frameRate;
    std::string m_dealt; ///< Every piece picked, the one left in the next box included.
    std::vector<PieceMark> m_pieces;
    std::vector<ClearMark> m_clears;
};

} // namespace

std::shared_ptr<const Playback> playbackOf(Replay replay) {
    return std::make_shared<ReplayPlayback>(std::move(replay));
}

} // namespace rightwell
