#include "training/person_player.h"

#include "engine/misses.h"

#include <cmath>

namespace rightwell::coach {
namespace {

void addTo(Cost& sum, double share, Cost cost) {
    sum = {sum.burns + float(share) * cost.burns, sum.risk + float(share) * cost.risk};
}

} // namespace

void PersonPlayer::beginGame() {
    m_stack = {};
    changePerson();
}

void PersonPlayer::changePerson() {
    const int rung = m_dice.below(Skill::rungs);
    // Mostly with the hands and at the speeds that such a player has, and sometimes with any.
    const bool isUsual = m_dice.chance(0.7);
    constexpr std::array rates{5, 6, 7, 8, 0, 0, 0, 0, 10, 12, 15, 20, 20, 30};
    constexpr std::array speeds{33, 18, 8, 6, 5, 4, 3, 3, 3, 2, 2, 2, 1};
    const auto pick = [&](const auto& values) {
        const int near = rung * int(values.size()) / Skill::rungs + m_dice.below(7) - 3;
        return values[isUsual ? std::clamp(near, 0, int(values.size()) - 1)
                              : m_dice.below(values.size())];
    };
    const Hands hands{pick(rates)};
    m_person = Person::onRung(float(rung), hands);
    m_skill = {rung, m_weights.ladder.skillAt(float(rung), hands, 18).linePrice};
    m_horizon = {pick(speeds), hands.pace()};
    m_horizon.usesDas = hands.usesDas();
    m_horizon.reaction = std::array{0, 10, 18, 18, 18, 18, 18, 28}[m_dice.below(8)];
    m_horizon.beyond =
        Horizon::usualLine * float(m_horizon.atKillScreen() ? 15 : 30 + m_dice.below(200));
    m_piecesLeft = 40 + m_dice.below(120);
    if (m_horizon.framesPerRow > 1 && m_horizon.framesPerRow < 7 && m_dice.chance(0.25)) {
        m_horizon.linesToFaster = std::min(1 + m_dice.below(24), Horizon::speedInSight);
        if (m_horizon.framesPerRow == 2)
            m_horizon.beyond = Horizon::usualLine * float(hands.pace() >= 15 ? 40 : 5);
    }
}

Sample PersonPlayer::play(const Network& network) {
    // Slower than this, hands reach no more places, and the search only takes longer.
    constexpr int slowest = 12;
    FallingPiece falling = FallingPiece::spawned(m_piece, nes::Region::Ntsc,
                                                 std::min(m_horizon.framesPerRow, slowest));
    falling.das = m_horizon.charge;
    falling.held = sideways;
    const PieceInHand inHand(m_person, m_weights.coach, m_stack, falling, m_horizon);
    Horizon own = m_horizon;
    own.person = m_skill;
    own.beyond =
        3000 * std::pow(1.2F, float(m_skill.rung)); // about what such a person has at stake
    Sample sample{{m_stack, own}, m_piece, toppingOut, own.restOfGame()};
    const auto& odds = oddsAfter(m_piece);
    const Piece piece = std::exchange(m_piece, pieceAfter(m_piece, m_dice.below(32)));
    if (inHand.choices().empty()) {
        beginGame();
        return sample;
    }

    // The mean over all the choices and next pieces is far steadier than the one that is played.
    std::vector<Candidate> outcomes;
    for (const Candidate& choice : inHand.choices())
        outcomes.push_back(candidateOf(network, m_stack, own, choice.placement));
    const double blind = inHand.chanceOfIgnoringPreview();
    const std::vector<float> ifBlind = inHand.chancesOfChoices(std::nullopt);
    Cost mean;
    for (int next = 0; next < pieceKinds; ++next) {
        const std::vector<float> ifSeeing = inHand.chancesOfChoices(Piece(next));
        for (std::size_t i = 0; i < outcomes.size(); ++i)
            addTo(mean, odds[next] * std::lerp(ifSeeing[i], ifBlind[i], blind),
                  outcomes[i].before(Piece(next)));
    }
    // Likewise each slip is tried on the choice that is played, and counted by its chance.
    const Placement aim = inHand.choose(m_piece, m_dice).placement;
    const auto costAt = [&](const Placement& placement) {
        const Candidate there = candidateOf(network, m_stack, own, placement);
        return expectedBest({&there, 1}, piece, own.restOfGame());
    };
    const Cost asMeant = costAt(aim);
    double noSlipYet = 1;
    for (const Slip slip : allSlips) {
        const Move move = inHand.slipping(aim, slip, m_dice);
        if (!move.slip)
            continue;
        const Cost slipped = costAt(move.landing);
        addTo(mean, noSlipYet * inHand.chanceOf(slip),
              {slipped.burns - asMeant.burns, slipped.risk - asMeant.risk});
        noSlipYet *= 1 - inHand.chanceOf(slip);
    }
    sample.cost = less(mean, allowanceAt(network, own));

    // Real people's stacks are not all like this person's, so now and then a piece goes anywhere.
    const Placement landing = m_dice.chance(0.01)
                                  ? inHand.choices()[m_dice.below(outcomes.size())].placement
                                  : inHand.carryOut(aim, m_dice).landing;
    m_horizon = m_horizon.after(m_stack.lock(landing.position.cells()));
    m_horizon.charge = landing.das;
    if (--m_piecesLeft == 0)
        changePerson();
    return sample;
}

} // namespace rightwell::coach
