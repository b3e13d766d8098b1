#include "engine/manoeuvres.h"

namespace rightwell::coach {
namespace {

nes::Position landingOf(const Stack& stack, nes::Position position) {
    while (stack.fits(position.moved(0, 1)))
        ++position.y;
    return position;
}

bool isUnderOpenSky(const Stack& stack, const nes::Position& position) {
    const auto dropped = droppedFromTop(stack, position);
    return dropped && dropped->y >= position.y;
}

/// How many columns the piece must slide in one direction to come out into the open.
std::optional<int> slidesOut(const Stack& stack, const nes::Position& position, int direction) {
    for (int slides = 1; stack.fits(position.moved(slides * direction, 0)); ++slides) {
        if (isUnderOpenSky(stack, position.moved(slides * direction, 0)))
            return slides;
    }
    return std::nullopt;
}

} // namespace

std::optional<nes::Position> droppedFromTop(const Stack& stack, nes::Position position) {
    position.y = 0;
    return stack.fits(position) ? std::optional(landingOf(stack, position)) : std::nullopt;
}

Approach approachTo(const Stack& stack, const nes::Position& position) {
    if (isUnderOpenSky(stack, position))
        return {Manoeuvre::Drop, 0, 1, position};
    std::optional<Approach> tuck;
    for (nes::Position row = position; row.y >= 0 && stack.fits(row); --row.y) {
        for (const int direction : {-1, 1}) {
            const auto slides = slidesOut(stack, row, direction);
            if (slides && (!tuck || *slides < tuck->slides))
                tuck = {Manoeuvre::Tuck, *slides, 1, landingOf(stack, row.moved(direction, 0))};
            else if (slides && *slides == tuck->slides)
                ++tuck->rows;
        }
    }
    if (tuck)
        return *tuck;
    for (const int turn : {1, -1}) {
        if (stack.fits(position.turned(turn)))
            return {Manoeuvre::Spin, 0, 1, landingOf(stack, position.turned(turn))};
    }
    return {Manoeuvre::Spin, 0, 1, position};
}

bool isInRepertoire(const Stack& stack, const nes::Position& position, float rung,
                    const Horizon& horizon) {
    const bool hasRoof = std::ranges::any_of(position.cells(), [&stack](Cell cell) {
        for (int y = cell.y - 1; y >= 0; --y) {
            if (stack.filled(cell.x, y))
                return true;
        }
        return false;
    });
    if (!hasRoof)
        return true;
    const Approach approach = approachTo(stack, position);
    if (approach.manoeuvre == Manoeuvre::Drop)
        return true;
    // The rung from which each comes: a plain tuck, a long one or a spin, and a long bar's spin.
    constexpr std::array<float, 3> fromRung{2, 7, 10};
    if (approach.manoeuvre == Manoeuvre::Tuck)
        return rung >= fromRung[approach.slides == 1 ? 0 : 1];
    if (position.piece != Piece::I)
        return rung >= fromRung[1];
    return rung >= fromRung[2] && (horizon.framesPerRow >= 3 || !horizon.usesDas);
}

} // namespace rightwell::coach
