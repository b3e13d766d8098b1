#include "drills/catalogue.h"

#include "drills/combinations.h"

#include <bit>

namespace rightwell {
namespace {

template <class Slot>
using TrainerIn = typename std::remove_cvref_t<Slot>::value_type;

template <class Slots, class Visit>
void forEachSlot(Slots& catalogue, Visit visit) {
    std::apply([&](auto&... slots) { (visit(slots), ...); }, catalogue);
}

template <class Slots, class Visit>
void forEachActive(Slots& catalogue, Visit visit) {
    forEachSlot(catalogue, [&](auto& slot) {
        if (slot)
            visit(*slot);
    });
}

template <class Kind>
AnyKey mainKeyOf() {
    static const AnyKey key = Kind::options().front().key;
    return key;
}

template <std::size_t Slot>
void handleMoment(Catalogue& catalogue, nes::Moment moment, nes::State& state) {
    std::get<Slot>(catalogue)->at(moment, state);
}

template <std::size_t... Slots>
constexpr auto momentHandlersOf(std::index_sequence<Slots...> /*slots*/) {
    static_assert(sizeof...(Slots) <= 64, "m_active has a bit for each");
    return std::array{&handleMoment<Slots>...};
}

} // namespace

Options Trainers::options() {
    Options all;
    Catalogue kinds;
    forEachSlot(kinds, [&](auto& slot) {
        for (const Option& option : TrainerIn<decltype(slot)>::options())
            all.push_back(option);
    });
    return all;
}

const std::vector<DrillType>& Trainers::drills() {
    static const std::vector<DrillType> all = [] {
        std::vector<DrillType> types;
        Catalogue kinds;
        forEachSlot(kinds, [&]<class Kind>(std::optional<Kind>&) {
            if constexpr (requires { Kind::drill(); })
                types.push_back(Kind::drill());
        });
        return types;
    }();
    return all;
}

void Trainers::validate(const OptionValues& setup) {
    refuseTwoStarts(setup, drills());
    Catalogue kinds;
    std::vector<Claim> claims;
    forEachSlot(kinds, [&](auto& slot) {
        using Kind = TrainerIn<decltype(slot)>;
        Kind::validate(setup);
        if (setup.has(mainKeyOf<Kind>()))
            claims.push_back({std::string(mainKeyOf<Kind>().text), Kind::takes, Kind::needs});
    });
    refuseClashes(setup, claims);
    refuseChangesInQualifier(setup, drills());
}

Trainers::Trainers(const OptionValues& setup) {
    std::uint64_t bit = 1;
    forEachSlot(m_trainers, [&](auto& slot) {
        using Kind = TrainerIn<decltype(slot)>;
        if (Kind::alwaysOn || setup.has(mainKeyOf<Kind>())) {
            slot.emplace(setup);
            m_active |= bit;
        }
        bit <<= 1U;
    });
}

void Trainers::beforeFrame(int frame, nes::State& state) {
    forEachActive(m_trainers, [&](auto& trainer) { trainer.beforeFrame(frame, state); });
}

Piece Trainers::pick(nes::State& state, std::optional<Piece> last) {
    PieceSource source{&state.randomiser};
    forEachActive(m_trainers, [&](auto& trainer) { trainer.chooseSource(source, state); });
    Piece piece = source.pick(last);
    forEachActive(m_trainers, [&](auto& trainer) { trainer.deal(piece, source); });
    return piece;
}

nes::Steering Trainers::steer(nes::State& state) {
    nes::Steering steering;
    forEachActive(m_trainers, [&](auto& trainer) { trainer.steer(steering, state); });
    return steering;
}

void Trainers::at(nes::Moment moment, nes::State& state) {
    // This runs several times a frame, so it jumps to the active trainers and tests no empty slot.
    static constexpr auto handlers =
        momentHandlersOf(std::make_index_sequence<std::tuple_size_v<Catalogue>>());
    for (std::uint64_t rest = m_active; rest != 0; rest &= rest - 1)
        handlers[std::countr_zero(rest)](m_trainers, moment, state);
}

void Trainers::show(View& view, const nes::State& state) const {
    forEachActive(m_trainers, [&](const auto& trainer) { trainer.show(view, state); });
}

Remarks Trainers::remarks(const nes::State& state) const {
    constexpr std::size_t room = 2;
    Remarks all;
    forEachActive(m_trainers, [&](const auto& trainer) { trainer.remark(all, state); });
    if (all.size() > room) {
        std::stable_partition(all.begin(), all.end(), [](const Remark& one) { return one.bad; });
        all.resize(room);
    }
    return all;
}

bool Trainers::leaveScoringAlone() const {
    Parts taken;
    forEachActive(m_trainers, [&]<class Kind>(const Kind&) { taken = taken | Kind::takes; });
    return !taken.has(Part::Score) && !taken.has(Part::Board);
}

std::int64_t Trainers::appraise(const nes::State& state) const {
    std::int64_t score = state.score;
    forEachActive(m_trainers, [&](const auto& trainer) { trainer.appraise(score, state); });
    return score;
}

std::optional<bool> Trainers::judge(const nes::State& state) const {
    std::optional<bool> succeeded;
    forEachActive(m_trainers, [&](const auto& trainer) { trainer.judge(succeeded, state); });
    return succeeded;
}

} // namespace rightwell
