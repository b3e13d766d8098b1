#include "games/setup.h"

#include "drills/catalogue.h"
#include "games/handheld_options.h"
#include "games/rival.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

Options inOrder(std::initializer_list<Options> parts) {
    Options all;
    for (const Options& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

void validateNes(const Setup& setup) {
    if (setup.has(keys::height) && setup.get(keys::mode) != GameType::B)
        throw BadInput({TRANSLATABLE("Rules", "only B-Type has a height")}, keys::height);
    Trainers::validate(setup);
}

struct Menus {
    Options options;
    void (*validate)(const Setup&);
};

const Menus& menusOf(RuleSet rules) {
    static const std::array all{
        Menus{inOrder({cartridgeOptions(), Trainers::options(), matchTermsOf(RuleSet::Nes).options,
                       ghostOptions(), qualifierOptions(), noteOptions()}),
              validateNes},
        Menus{inOrder({gameBoyOptions(), matchTermsOf(RuleSet::GameBoy).options, noteOptions()}),
              validateHandheld},
        Menus{inOrder({dxOptions(), matchTermsOf(RuleSet::Dx).options, noteOptions()}),
              validateHandheld}};
    return all[std::size_t(rules)];
}

} // namespace

const Options& allOptions(RuleSet rules) {
    return menusOf(rules).options;
}

const Option* findOption(AnyKey key, RuleSet rules) {
    return findIn(allOptions(rules), key);
}

const Option* optionNamed(std::string_view key, RuleSet rules) {
    return findOption(AnyKey(key), rules);
}

Setup::Setup(std::initializer_list<KeyValue> values) : Setup() {
    for (const KeyValue& value : values)
        setText(value.key.text, value.text);
}

Setup Setup::without(Role role) const {
    Setup rest = *this;
    rest.removeAll(role);
    return rest;
}

void validate(const Setup& setup) {
    validateMatch(setup);
    menusOf(setup.rules()).validate(setup);
}

} // namespace rightwell
