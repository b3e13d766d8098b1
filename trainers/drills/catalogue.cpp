#include "drills/catalogue.h"

namespace rightwell {
namespace {

template <class Slot>
using TrainerIn = typename std::remove_cvref_t<Slot>::value_type;

template <class Visit>
void forEachSlot(Catalogue& catalogue, Visit visit) {
    std::apply([&](auto&... slots) { (visit(slots), ...); }, catalogue);
}

template <class Visit>
void forEachActive(Catalogue& catalogue, Visit visit) {
    forEachSlot(catalogue, [&](auto& slot) {
        if (slot)
            visit(*slot);
    });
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

void Trainers::validate(const Setup& setup) {
    Catalogue kinds;
    forEachSlot(kinds, [&](auto& slot) { TrainerIn<decltype(slot)>::validate(setup); });
}

Trainers::Trainers(const Setup& setup) {
    forEachSlot(m_trainers, [&](auto& slot) {
        using Kind = TrainerIn<decltype(slot)>;
        if (Kind::alwaysOn || setup.has(Kind::options().front().key))
            slot.emplace(setup);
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
    forEachActive(m_trainers, [&](auto& trainer) { trainer.at(moment, state); });
}

} // namespace rightwell
