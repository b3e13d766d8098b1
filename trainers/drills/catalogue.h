#pragma once

#include "drills/das_only.h"
#include "drills/line_cap.h"
#include "drills/pace.h"
#include "drills/piece_list.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "drills/tap_counter.h"
#include "drills/transition.h"

#include <tuple>

namespace rightwell {

/// Every trainer, in the order in which they act at each seam.
using Catalogue = std::tuple<std::optional<Transition>,       //
                             std::optional<Seed>,             //
                             std::optional<Takeover>,         // after Seed, which it replaces
                             std::optional<PieceList>,        // has the last word on a piece
                             std::optional<StartingPosition>, // has the last word on the start
                             std::optional<Survival>,         //
                             std::optional<LineCap>,          //
                             std::optional<Pace>,             //
                             std::optional<TapCounter>,       //
                             std::optional<DasOnly>>;

/// The trainers of one game, plugged into the rules' seams. A plain value.
class Trainers final : public nes::Seams {
public:
    static Options options();
    static void validate(const Setup& setup);

    explicit Trainers(const Setup& setup);

    template <class T>
    const std::optional<T>& get() const {
        return std::get<std::optional<T>>(m_trainers);
    }

    void beforeFrame(int frame, nes::State& state);
    Piece pick(nes::State& state, std::optional<Piece> last) override;
    nes::Steering steer(nes::State& state) override;
    void at(nes::Moment moment, nes::State& state) override;
    bool operator==(const Trainers&) const = default;

private:
    Catalogue m_trainers;
};

} // namespace rightwell
