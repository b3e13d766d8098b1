// The one place in which a set-up meets the rule sets and trainers that give its keys a meaning.

#include "drills/catalogue.h"
#include "games/handheld_options.h"
#include "games/match.h"
#include "setup/game_options.h"
#include "setup/setup.h"

#include <algorithm>

namespace rightwell {
namespace {

Options inOrder(std::initializer_list<Options> parts) {
    Options all;
    for (const Options& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

} // namespace

const Options& allOptions(RuleSet rules) {
    if (rules == RuleSet::Nes) {
        static const Options nes =
            inOrder({cartridgeOptions(), Trainers::options(), Match::options(rules),
                     qualifierOptions(), noteOptions()});
        return nes;
    }
    const auto of = [](RuleSet handheld) {
        return inOrder({handheldOptions(handheld), Match::options(handheld), noteOptions()});
    };
    static const std::array handhelds{of(RuleSet::GameBoy), of(RuleSet::Dx)};
    return handhelds[rules == RuleSet::Dx ? 1 : 0];
}

const Option* findOption(std::string_view key, RuleSet rules) {
    const Options& options = allOptions(rules);
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

void validate(const Setup& setup) {
    Match::validate(setup);
    if (setup.rules() != RuleSet::Nes) {
        validateHandheld(setup);
        return;
    }
    if (setup.has("height") && setup.value("mode") != "b")
        throw BadInput({TRANSLATABLE("Rules", "only B-Type has a height")}, "height");
    Trainers::validate(setup);
}

} // namespace rightwell
