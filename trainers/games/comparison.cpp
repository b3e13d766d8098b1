#include "games/comparison.h"

#include "games/game.h"
#include "statistics/ceiling.h"

#include <cmath>

namespace rightwell {
namespace {

Message plainNumber(std::int64_t value) {
    return {"%1", {value}};
}

Message inFrames(std::int64_t count) {
    return {TRANSLATABLE("Rules", "%1 frames"), {count}};
}

Message dasOf(handheld::Das das) {
    return {TRANSLATABLE("Rules", "%1 frames, then every %2"), {das.delay, das.repeat}};
}

Message fastestOf(int frames, int level) {
    return {TRANSLATABLE("Rules", "%1, from level %2"), {frames, level}};
}

template <class Randomiser>
Message shareOfBars() {
    constexpr int pieces = 100'000;
    handheld::Dealer<Randomiser> dealer;
    int bars = 0;
    for (int i = 0; i < pieces; ++i)
        bars += int(dealer.deal() == Piece::I);
    return plainNumber((bars + 50) / 100);
}

Message shareOfNesBars() {
    constexpr int pieces = 100'000;
    nes::Randomiser randomiser;
    handheld::Dice dice;
    std::optional<Piece> last;
    int bars = 0;
    for (int i = 0; i < pieces; ++i) {
        randomiser.bits = std::uint16_t(dice()); // as if some time had passed
        last = randomiser.pick(last);
        bars += int(last == Piece::I);
    }
    return plainNumber((bars + 50) / 100);
}

template <class ValueOf>
Comparison forEachRuleSet(const char* subject, ValueOf valueOf) {
    return {subject, {valueOf(RuleSet::Nes), valueOf(RuleSet::GameBoy), valueOf(RuleSet::Dx)}};
}

} // namespace

std::vector<Comparison> compareRuleSets() {
    constexpr auto ntsc = nes::Region::Ntsc;
    constexpr nes::Timing timing = nes::timingOf(ntsc);
    constexpr int top = handheld::topSpeed;
    const Message none{TRANSLATABLE("Rules", "none")};
    const Message onRecordings{TRANSLATABLE("Rules", "recordings, frame by frame")};
    const auto gameOf = [](RuleSet rules) { return Game({{"game", nameOf(rules)}}); };
    return {
        forEachRuleSet(TRANSLATABLE("Rules", "Well"),
                       [&](RuleSet rules) {
                           return Message{"%1 × %2", {Well::columns, gameOf(rules).view().rows}};
                       }),
        forEachRuleSet(TRANSLATABLE("Rules", "Frames a minute"),
                       [&](RuleSet rules) {
                           return plainNumber(std::lround(60 * gameOf(rules).frameRate().hertz()));
                       }),
        {TRANSLATABLE("Rules", "DAS"),
         {dasOf({timing.dasDelay, timing.dasDelay - timing.dasRestart}), dasOf(gb::das),
          dasOf(dx::das)}},
        {TRANSLATABLE("Rules", "Frames a row on level 0"),
         {plainNumber(nes::framesPerRow(ntsc, 0)), plainNumber(gb::framesPerRow(0, false)),
          plainNumber(dx::framesPerRow(0))}},
        {TRANSLATABLE("Rules", "Frames a row on level 9"),
         {plainNumber(nes::framesPerRow(ntsc, 9)), plainNumber(gb::framesPerRow(9, false)),
          plainNumber(dx::framesPerRow(9))}},
        {TRANSLATABLE("Rules", "Frames a row at top speed"),
         {fastestOf(nes::framesPerRow(ntsc, nes::killScreen), nes::killScreen),
          fastestOf(gb::framesPerRow(top, false), top), fastestOf(dx::framesPerRow(top), top)}},
        {TRANSLATABLE("Rules", "Lock delay on level 9"), {none, none, inFrames(dx::lockDelay(9))}},
        {TRANSLATABLE("Rules", "Long bars in 1,000 pieces"),
         {shareOfNesBars(), shareOfBars<gb::Randomiser>(), shareOfBars<dx::Randomiser>()}},
        forEachRuleSet(TRANSLATABLE("Rules", "The Tetris that leaves level 9"),
                       [](RuleSet rules) {
                           const auto rows = ceiling(rules, 9, 100);
                           return plainNumber(rows.back().score - rows[rows.size() - 2].score);
                       }),
        forEachRuleSet(TRANSLATABLE("Rules", "Score cap"),
                       [](RuleSet rules) { return plainNumber(scoreCapOf(rules)); }),
        forEachRuleSet(TRANSLATABLE("Rules", "Tetrises from level 9 to the cap"),
                       [](RuleSet rules) {
                           const auto rows = ceiling(rules, 9, 2000);
                           return plainNumber(std::ranges::lower_bound(rows, scoreCapOf(rules), {},
                                                                       &CeilingRow::score)
                                                  ->tetrises);
                       }),
        {TRANSLATABLE("Rules", "Checked against"),
         {onRecordings, onRecordings,
          Message{TRANSLATABLE("Rules", "published descriptions only")}}},
    };
}

} // namespace rightwell
