#include "drills/catalogue.h"
#include "games/handheld_options.h"
#include "games/match_terms.h"
#include "setup/game_options.h"
#include "support/suite.h"

namespace rightwell::testing {
namespace {

template <class KeyType, class Value>
concept Settable = requires(Setup setup, KeyType key, Value value) {
    setup.set(key, value);
};

template <class KeyType>
concept Askable = requires(Setup setup, KeyType key) {
    setup.has(key);
};

static_assert(Settable<decltype(keys::startLevel), int>);
static_assert(Settable<decltype(keys::dasOnly), bool>);
static_assert(Settable<decltype(keys::region), nes::Region>);
static_assert(Settable<decltype(keys::seed), std::string>);
static_assert(!Settable<decltype(keys::startLevel), bool>);
static_assert(!Settable<decltype(keys::startLevel), const char*>);
static_assert(!Settable<decltype(keys::dasOnly), const char*>);
static_assert(!Settable<decltype(keys::dasOnly), int>);
static_assert(!Settable<decltype(keys::region), RuleSet>);
static_assert(!Settable<decltype(keys::seed), int>);
static_assert(std::same_as<decltype(Setup().get(keys::mode)), GameType>);
static_assert(Askable<decltype(keys::floor)>);
static_assert(!Askable<std::string_view>);
static_assert(!Askable<const char*>);
static_assert(!Settable<const char*, int>);

} // namespace

class OptionKeyTest : public QObject {
    Q_OBJECT

    template <class T>
    static void checkChoices(OptionKey<T> key) {
        for (const RuleSet rules : allRuleSets) {
            const Option* option = findOption(key, rules);
            if (!option)
                continue;
            for (const NamedValue& choice : option->choices) {
                Setup setup{{keys::game, rules}};
                setup.set(key, key.valueNamed(choice.value));
                QCOMPARE(setup.textOf(key), choice.value);
                QVERIFY(setup.get(key) == key.valueNamed(choice.value));
            }
        }
    }

private slots:
    void everyChoiceHasItsTypedValue() {
        checkChoices(keys::game);
        checkChoices(keys::region);
        checkChoices(keys::mode);
        checkChoices(keys::versus);
        checkChoices(keys::stack);
        checkChoices(keys::crash);
        checkChoices(keys::heart);
        checkChoices(keys::dasOnly);
    }

    void anOptionThatIsNotSetGivesItsDefault() {
        const Setup setup;
        QCOMPARE(setup.get(keys::surviveLines), 20);
        QVERIFY(setup.get(keys::preview) && !setup.get(keys::dasOnly));
        QVERIFY(setup.get(keys::versus) == Opponent::None);
        QVERIFY((Setup{{keys::game, RuleSet::Dx}}.get(keys::mode)) == GameType::Marathon);
    }
};

RIGHTWELL_TEST(OptionKeyTest)

} // namespace rightwell::testing

#include "option_key_test.moc"
