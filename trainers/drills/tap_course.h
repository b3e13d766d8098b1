#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> tapCourse{"tap-course"};
inline constexpr OptionKey<int> tapTower{"tap-tower"};
} // namespace keys

/// Long bars to be tapped over a tower into one column. Each move has its own tower, which rises
/// with hits and falls with misses until about two tries in three succeed.
class TapCourse : public Trainer {
public:
    /// The moves, in taps from the spawn column; negative is left. The right wall is only four
    /// away.
    static constexpr std::array moves{-3, 3, -4, 4, -5};
    static constexpr int tries = 40;
    static constexpr int tallest = 16;

    struct Record {
        int tries = 0;
        int hits = 0;
        std::optional<int> highestCleared;
        int halfRows = 0; ///< The height of this move's next tower, in half rows.
        bool operator==(const Record&) const = default;
    };
    /// Running totals of durations in frames, for their mean and standard deviation.
    struct Spans {
        int count = 0;
        int sum = 0;
        int squares = 0;

        void add(int frames);
        std::optional<double> mean() const;
        std::optional<double> standardDeviation() const;
        bool operator==(const Spans&) const = default;
    };
    struct Timing {
        Spans delays; ///< From the spawn to the first tap.
        Spans gaps;   ///< From one tap to the next.
        bool operator==(const Timing&) const = default;
    };

    static constexpr Parts takes{Part::Board, Part::Pieces, Part::Score, Part::Levels};
    static Options options();
    static void validate(const OptionValues& setup) {
        requireWith(setup, keys::tapTower, keys::tapCourse);
    }
    explicit TapCourse(const OptionValues& setup);
    /// The option's value for practising one of `moves` alone. 0 is for all in turn.
    static int valueFor(int move);
    static Message describe(std::int64_t value);

    void deal(Piece& piece, const PieceSource& /*source*/) const { piece = Piece::I; }
    void steer(nes::Steering& steering, nes::State& state);
    void at(nes::Moment moment, nes::State& state);
    void show(View& view, const nes::State& state) const;
    void remark(Remarks& remarks, const nes::State& state) const;

    /// In the order of `moves`.
    const std::array<Record, moves.size()>& records() const { return m_records; }
    const Timing& timing(bool toTheLeft) const { return m_timing[int(toTheLeft)]; }
    bool operator==(const TapCourse&) const = default;

private:
    int column() const { return nes::Position{}.x + moves[m_move]; }
    int tower() const { return m_records[m_move].halfRows / 2; }
    void count(bool hit, nes::State& state);
    void build(nes::State& state);

    std::array<Record, moves.size()> m_records;
    std::array<Timing, 2> m_timing;
    int m_value;
    int m_move = 0;
    int m_tries = 0;
    int m_frame = 0; ///< Of the piece in play.
    std::optional<int> m_lastTap;
    bool m_missed = false;
};

} // namespace rightwell
