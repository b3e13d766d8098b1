#include "player/person.h"

#include "engine/manoeuvres.h"
#include "engine/misses.h"

#include <cmath>
#include <numeric>

namespace rightwell::coach {
namespace {

/// As `Person` has them.
struct Faults {
    float rung;
    double looseness;
    double looserFrom19;
    double ignoresPreview;
    double caution;
    double dislikesHoles;
    double likesClears;
    double lateStart;
    double latestStart;
    double wrongPress;
    double mistimedTuck;
};

/// Rungs 6, 10 and 12 are fitted to real players: see docs/contributing/coach-engine.md.
constexpr std::array anchors{Faults{0, 3600, 1.5, 0.95, 4, 500, 800, 0.4, 50, 0.1, 0.6},
                             Faults{2, 1500, 1.5, 0.75, 4.5, 450, 450, 0.22, 30, 0.018, 0.4},
                             Faults{6, 730, 1.55, 0.4, 5.5, 370, 150, 0.1, 16, 0.003, 0.2},
                             Faults{10, 365, 1.7, 0.3, 10, 300, 30, 0.02, 7, 0.0005, 0.08},
                             Faults{12, 175, 1.05, 0.05, 2, 30, 10, 0.03, 6, 0.0005, 0.04},
                             Faults{14, 100, 1, 0.02, 1.5, 5, 5, 0.02, 4, 0.0003, 0.02}};

/// How many times more a person errs than on a low stack at level 18's speed.
float pressureOf(const Stack& stack, int framesPerRow) {
    constexpr int easyHeight = 6;
    constexpr float rowsToDouble = 8;
    constexpr float holesToDouble = 6; // people dig less well than they stack
    const float height =
        float(std::max(std::ranges::max(heightsOf(stack)) - easyHeight, 0)) / rowsToDouble;
    const float holes = float(std::max(holesIn(stack) - 2, 0)) / holesToDouble;
    return (1 + height * height + holes * holes) *
           std::pow(3 / float(std::min(framesPerRow, 8)), 0.7F);
}

} // namespace

Person Person::onRung(float rung, Hands hands) {
    const auto above =
        std::ranges::upper_bound(anchors.begin() + 1, anchors.end() - 1, rung, {}, &Faults::rung);
    const Faults& below = *(above - 1);
    const double share = (rung - below.rung) / (above->rung - below.rung);
    const auto at = [&](double Faults::*fault) {
        return below.*fault * std::pow(*above.*fault / below.*fault, share);
    };
    const double wrongPress = at(&Faults::wrongPress);
    return {hands,
            {0.45 * wrongPress, 0.25 * wrongPress, 0.3 * wrongPress, at(&Faults::lateStart),
             at(&Faults::mistimedTuck)},
            int(std::lround(at(&Faults::latestStart))),
            float(at(&Faults::looseness)),
            float(at(&Faults::looserFrom19)),
            at(&Faults::ignoresPreview),
            float(at(&Faults::caution)),
            float(at(&Faults::dislikesHoles)),
            float(at(&Faults::likesClears)),
            rung};
}

PieceInHand::PieceInHand(const Person& person, const Network& coach, const Stack& stack,
                         const FallingPiece& falling, const Horizon& horizon)
    : m_person(person), m_stack(stack), m_falling(falling),
      m_restOfGame(person.caution * horizon.restOfGame()),
      m_pressure(pressureOf(stack, horizon.framesPerRow)),
      m_reachable(m_reach.search(stack, falling, person.hands)) {
    m_choices.reserve(m_reachable.size());
    for (const Placement& placement : m_reachable) {
        if (isInRepertoire(stack, placement.position, person.rung, horizon))
            m_choices.push_back(candidateOf(coach, stack, horizon, placement));
    }
}

std::vector<float> PieceInHand::chancesOfChoices(std::optional<Piece> next) const {
    std::vector<float> chances;
    chances.reserve(m_choices.size());
    const int holes = holesIn(m_stack);
    for (const Candidate& choice : m_choices) {
        const Cost cost = next ? choice.before(*next)
                               : expectedBest({&choice, 1}, m_falling.position.piece, m_restOfGame);
        chances.push_back(cost.total(m_restOfGame) - m_person.likesClears * float(choice.cleared) +
                          m_person.dislikesHoles * float(holesIn(choice.stack) - holes));
    }
    // The worse even the best placement is, the harder it is to see which that is.
    constexpr float plainCost = 2000;
    const float least = std::ranges::min(chances);
    const float looseness = m_person.looseness *
                                (m_falling.framesPerRow <= 2 ? m_person.looserFrom19 : 1) *
                                std::sqrt(m_pressure * std::max(least / plainCost, 1.0F)) +
                            1e-3F;
    for (float& chance : chances) {
        chance = looseness / (looseness + chance - least);
        for (int squaring = 0; squaring < 3; ++squaring)
            chance *= chance;
    }
    const float sum = std::reduce(chances.begin(), chances.end());
    for (float& chance : chances)
        chance /= sum;
    return chances;
}

double PieceInHand::chanceOfIgnoringPreview() const {
    return std::min(m_person.ignoresPreview * m_pressure, 1.0);
}

const Candidate& PieceInHand::choose(Piece next, Dice& dice) const {
    const std::vector<float> chances = chancesOfChoices(
        dice.chance(chanceOfIgnoringPreview()) ? std::nullopt : std::optional(next));
    double left = dice.share();
    std::size_t index = 0;
    while (index + 1 < chances.size() && (left -= chances[index]) >= 0)
        ++index;
    return m_choices[index];
}

double PieceInHand::chanceOf(Slip slip) const {
    constexpr double most = 0.7;
    const double usual = m_person.slips[std::size_t(slip)];
    return std::min(usual * m_pressure, std::max(usual, most));
}

Move PieceInHand::slipping(const Placement& aim, Slip slip, Dice& dice) const {
    const nes::Position& meant = aim.position;
    const int outwards = meant.x > m_falling.position.x ? 1 : -1;
    std::optional<nes::Position> landing;
    switch (slip) {
    case Slip::TapShort:
        if (meant.x != m_falling.position.x)
            landing = droppedFromTop(m_stack, meant.moved(-outwards, 0));
        break;
    case Slip::TapTooFar: landing = droppedFromTop(m_stack, meant.moved(outwards, 0)); break;
    case Slip::WrongTurn:
        landing = droppedFromTop(m_stack, meant.turned(dice.chance(0.5) ? 1 : -1));
        break;
    case Slip::MistimedTuck: landing = approachTo(m_stack, meant).missed; break;
    case Slip::LateStart: // mostly by a little
        return late(aim, 1 + int(m_person.latestStart * std::pow(dice.share(), 1.5)));
    }
    // A wall stops a tap too many, and the square has no wrong turn.
    const auto found =
        std::ranges::find(m_reachable, landing.value_or(meant), &Placement::position);
    return found == m_reachable.end() || found->position == meant ? Move{aim}
                                                                  : Move{aim, *found, 0, slip};
}

/// The piece goes as far toward its aim as the rules still let it.
Move PieceInHand::late(const Placement& aim, int frames) const {
    const nes::Position& meant = aim.position;
    const auto falling = leftAlone(m_stack, m_falling, frames);
    if (!falling) {
        const auto dropped = droppedFromTop(m_stack, m_falling.position);
        return {
            aim, {dropped.value_or(m_falling.position), m_falling.das}, frames, Slip::LateStart};
    }
    const std::vector<Placement>& left = m_reach.search(m_stack, *falling, m_person.hands);
    const auto distance = [&meant](const Placement& placement) {
        const nes::Position& place = placement.position;
        return std::tuple(place != meant, place.rot != meant.rot, std::abs(place.x - meant.x),
                          place.y);
    };
    return {aim, left.empty() ? aim : std::ranges::min(left, {}, distance), frames,
            Slip::LateStart};
}

Move PieceInHand::carryOut(const Placement& aim, Dice& dice) const {
    for (const Slip slip : allSlips) {
        if (!dice.chance(chanceOf(slip)))
            continue;
        if (const Move move = slipping(aim, slip, dice); move.slip)
            return move;
    }
    return {aim};
}

std::optional<FallingPiece> leftAlone(const Stack& stack, FallingPiece falling, int frames) {
    falling.held = {};
    std::optional<FallingPiece> later = falling;
    for (int frame = 0; later && frame < frames; ++frame)
        later = afterAFrame(stack, *later);
    return later;
}

} // namespace rightwell::coach
