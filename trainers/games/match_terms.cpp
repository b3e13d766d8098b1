#include "games/match_terms.h"

#include "drills/piece_list.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/handheld_options.h"
#include "games/rival.h"
#include "handheld/dealer.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

auto drawForRound(std::uint32_t firstSeed, int round) {
    handheld::Dice dice(firstSeed);
    dice.discard(unsigned(round) - 1);
    return dice();
}

void reseedNes(Setup& setup, int round) {
    const std::uint32_t first = text::parseHex(setup.get(keys::seed), 6).value_or(0);
    setup.set(keys::seed, Seed::draw(drawForRound(first, round)));
}

void reseedHandheld(Setup& setup, int round) {
    const auto first = std::uint32_t(setup.get(keys::handheldSeed));
    setup.set(keys::handheldSeed, drawForRound(first, round));
}

Option opponentOption(const std::vector<NamedValue>& computers = {}) {
    Option option{.key = keys::versus,
                  .label = TRANSLATABLE("Rules", "Opponent"),
                  .rows = MenuRows::Opponent,
                  .choices = {{"player", TRANSLATABLE("Rules", "a second player")},
                              {"link", TRANSLATABLE("Rules", "a friend over a link")}}};
    option.choices.insert(option.choices.end(), computers.begin(), computers.end());
    return option;
}

MatchTerms nesTerms() {
    return {.options =
                {opponentOption({{"simulated", TRANSLATABLE("Rules", "the computer")},
                                 {"like-you", TRANSLATABLE("Rules", "a computer like you")}}),
                 nameOption(keys::rivalName, Role::Change),
                 {.key = keys::rivalStrength,
                  .label = TRANSLATABLE("Rules", "Typical score"),
                  .help = TRANSLATABLE(
                      "Rules",
                      "Half of its games from its level end above this score, and half below."),
                  .fallback = "500000",
                  .range = namedStrengths,
                  .menuStep = 100'000},
                 {.key = keys::rivalLevel,
                  .label = TRANSLATABLE("Rules", "Opponent's level"),
                  .help = TRANSLATABLE("Rules", "Each player chooses a start level."),
                  .fallback = "0",
                  .range = Range{0, nes::highestLevel}},
                 {.key = keys::firstTo,
                  .label = TRANSLATABLE("Rules", "Wins needed"),
                  .help = TRANSLATABLE(
                      "Rules",
                      "How many rounds win the match. Each round has its own seed, which follows "
                      "from the first."),
                  .fallback = "3",
                  .range = Range{1, 7}}},
            .handicap = keys::startLevel,
            .rivalHandicap = keys::rivalLevel,
            .reseed = reseedNes,
            .needsSeed = true};
}

MatchTerms gameBoyTerms() {
    return {.options = {opponentOption(),
                        nameOption(keys::rivalName, Role::Change),
                        {.key = keys::rivalHeight,
                         .label = TRANSLATABLE("Rules", "Opponent's height"),
                         .help = handheldHeightHelp,
                         .fallback = "0",
                         .range = Range{0, 5}}},
            .handicap = keys::height,
            .rivalHandicap = keys::rivalHeight,
            .reseed = reseedHandheld,
            .fixedWins = 4,
            .barred = {keys::startLevel, keys::heart, keys::level20, keys::board, keys::pieces}};
}

MatchTerms dxTerms() {
    MatchTerms terms = gameBoyTerms();
    terms.options.front() = opponentOption({{"easy", TRANSLATABLE("Rules", "easy computer")},
                                            {"normal", TRANSLATABLE("Rules", "normal computer")},
                                            {"hard", TRANSLATABLE("Rules", "hard computer")}});
    // Says where the difficulty came from. `versus` alone decides it.
    terms.options.push_back({.key = keys::rivalProfile,
                             .label = TRANSLATABLE("Rules", "Modelled on"),
                             .role = Role::Note,
                             .fallback = "0",
                             .choices = {{"0", TRANSLATABLE("Rules", "nobody")},
                                         {"1", TRANSLATABLE("Rules", "profile 1")},
                                         {"2", TRANSLATABLE("Rules", "profile 2")},
                                         {"3", TRANSLATABLE("Rules", "profile 3")}}});
    return terms;
}

} // namespace

const MatchTerms& matchTermsOf(RuleSet rules) {
    static const std::array all{nesTerms(), gameBoyTerms(), dxTerms()};
    return all[std::size_t(rules)];
}

Setup fromOtherSeat(Setup setup) {
    const MatchTerms& terms = matchTermsOf(setup.rules());
    const int own = setup.get(terms.handicap);
    setup.set(terms.handicap, setup.get(terms.rivalHandicap));
    setup.set(terms.rivalHandicap, own);
    return setup;
}

void validateMatch(const Setup& setup) {
    const auto refuseAny = [&setup](const std::vector<AnyKey>& refused, const char* why) {
        for (const AnyKey key : refused) {
            if (setup.has(key))
                throw BadInput({why, {std::string(key.text)}}, key);
        }
    };
    if (!setup.has(keys::versus)) {
        refuseAny({keys::rivalLevel, keys::rivalHeight, keys::rivalProfile, keys::rivalStrength,
                   keys::rivalName, keys::firstTo},
                  TRANSLATABLE("Rules", "%1 makes sense only in a match"));
        return;
    }
    const MatchTerms& terms = matchTermsOf(setup.rules());
    const char* notInMatch = TRANSLATABLE("Rules", "a match cannot have %1");
    refuseAny({keys::mode, keys::takeover, keys::qualifierMinutes, keys::ghostScore}, notInMatch);
    refuseAny(terms.barred, notInMatch);
    if (terms.needsSeed && !setup.has(keys::seed))
        throw BadInput({TRANSLATABLE("Rules", "a match needs a seed, so that both players get the "
                                              "same pieces")},
                       keys::versus);
}

} // namespace rightwell
