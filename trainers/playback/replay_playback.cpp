#include "drills/piece_list.h"
#include "drills/takeover.h"
#include "playback/keyframes.h"
#include "playback/playback.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

class ReplayPlayback final : public Playback {
public:
    explicit ReplayPlayback(Replay replay)
        : m_replay(std::move(replay)), m_keyframes(int(m_replay.inputs.size())) {
        Playthrough played(m_replay.setup);
        m_frameRate = played.game().frameRate();
        m_dealt = letterOf(played.game().standing().piece);
        markPiece(played);
        m_keyframes.offer(0, played);
        while (played.frame() < std::ssize(m_replay.inputs) && !played.over()) {
            const Events events = step(played);
            if (events.has(Event::Scored) && events.rows > 0)
                markClear(played, events.rows);
            if (events.has(Event::Spawned))
                markPiece(played);
            m_keyframes.offer(played.frame(), played);
        }
        m_replay.inputs.resize(std::size_t(played.frame()));
    }

    int lastFrame() const override { return int(m_replay.inputs.size()); }
    std::int64_t timeOf(int frame) const override {
        return m_frameRate.millisecondsOf(std::clamp(frame, 0, lastFrame()));
    }
    FrameRate frameRate() const override { return m_frameRate; }
    Snapshot at(int frame) const override { return snapshotOf(playedTo(frame)); }
    const std::vector<PieceMark>& pieces() const override { return m_pieces; }
    const std::vector<ClearMark>& clears() const override { return m_clears; }

    Replay takeover(int piece, bool samePieces) const override {
        piece = std::clamp(piece, 0, int(m_pieces.size()) - 1);
        const int frame = m_pieces[piece].frame;
        Replay start{m_replay.setup.without(Role::Note),
                     {m_replay.inputs.begin(), m_replay.inputs.begin() + frame}};
        for (const AnyKey key : std::initializer_list<AnyKey>{
                 keys::qualifierMinutes, keys::qualifierBar, keys::assists, keys::onePiece,
                 keys::ghostScore, keys::ghostDate})
            start.setup.remove(key);

        // The game's own list of pieces may be longer than what was dealt, and is then kept.
        const std::string listed(m_replay.setup.get(keys::pieces));
        if (!samePieces)
            start.setup.set(keys::pieces, listed.substr(0, std::size_t(piece) + 2));
        else if (m_dealt.size() > listed.size())
            start.setup.set(keys::pieces, m_dealt);

        // The new random bits differ from the game's own. They are never 0 or 1, on which the
        // register would stick at 0.
        const Playthrough played = playedTo(frame);
        const auto own = played.game().randomBits();
        const unsigned bits = own ? *own : unsigned(frame);
        Takeover::add(start.setup, {frame, std::uint16_t(~bits | 2U)});
        return start;
    }

private:
    Events step(Playthrough& played) const {
        return played.step(m_replay.inputOn(std::size_t(played.frame())));
    }

    Playthrough playedTo(int frame) const {
        frame = std::clamp(frame, 0, lastFrame());
        Playthrough played = m_keyframes.atOrBefore(frame);
        while (played.frame() < frame)
            step(played);
        return played;
    }

    void markPiece(const Playthrough& played) {
        const Game& game = played.game();
        const Standing now = game.standing();
        if (traitsOf(game.rules()).paysAtNextSpawn && !m_clears.empty() &&
            m_clears.back().frame > m_pieces.back().frame) {
            m_clears.back().score = now.score;
            m_clears.back().level = now.level;
        }
        m_pieces.push_back({played.frame(), game.well().height(), played.tally().drought()});
        m_dealt += letterOf(now.next);
    }

    void markClear(const Playthrough& played, int rows) {
        const Standing now = played.game().standing();
        const int lines = now.lines.value_or(rows + (m_clears.empty() ? 0 : m_clears.back().lines));
        m_clears.push_back({played.frame(), rows, lines, now.level, now.score});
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
