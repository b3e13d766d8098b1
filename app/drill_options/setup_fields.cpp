#include "drill_options/setup_fields.h"

#include "coach/situation.h"
#include "drills/line_cap.h"
#include "drills/seed.h"
#include "setup/pasted_values.h"
#include "text/words.h"

#include <QRegularExpression>

namespace rightwell {
namespace {

/// The next value up or down. Wide ranges go by their round numbers; typing reaches the rest.
std::int64_t stepped(const Option& option, const Range& range, std::int64_t value, int direction) {
    std::int64_t step = range.step;
    if (option.key == "qualifier-bar") {
        step = 100'000;
        value = value == nes::maxout ? value + 1 : value;
    } else if (option.key == "score") {
        step = 10'000;
    } else if (option.key == "qualifier-minutes" || option.key == "survive-lines") {
        step = 5;
    }
    const std::int64_t next = (direction > 0 ? value / step + 1 : (value - 1) / step) * step;
    return std::clamp(option.key == "qualifier-bar" && next == nes::maxout + 1 ? nes::maxout : next,
                      range.least, range.most);
}

/// The value of an option with a range, for a number as the row shows it. Throws BadInput.
std::int64_t pastedValue(const Option& option, const QString& text) {
    const std::int64_t number = pasted::wholeNumber(text.toStdString());
    if (option.key != "transition")
        return number;
    // It shows a score, and counts in hundreds of thousands.
    constexpr std::int64_t step = 100'000;
    const Option score{.key = option.key, .range = Range{0, 15 * step, step}};
    score.canonical(std::to_string(number));
    return number / step;
}

} // namespace

QString SetupFields::helpFor(std::string_view key) {
    const std::map<std::string_view, QString> help{
        {"start-level",
         tr("Any level from 0 to 255; you can type it. On 0-9, hold A with Start for ten more.")},
        {"transition",
         tr("The score to start with. After 1,500,000 the next choice is the game in which the "
            "level rises every ten lines.")},
        {"pace-target",
         tr("The score to reach by 230 lines. After 1,500,000 the next choice is your own best "
            "game from this level. Pace never changes the game.")},
        {"stack", tr("Start on an empty board, on a stack that you really had ten lines before "
                     "a transition, or on one that the coach makes up.")},
        {"survive-lines", tr("How many lines past the transition count as surviving it. Leaving "
                             "sooner is a failed attempt.")},
        {"survive-stop", tr("End the game there, or play on.")},
        {"seed", tr("The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to "
                    "draw some. A game with a seed that you chose sets no personal best.")},
        {"region", tr("PAL runs at 50 frames a second, with its own speeds and a faster DAS.")},
        {"speed", tr("Slow motion. Such a game is marked, and sets no personal best.")},
        {"no-pause", tr("Start does nothing in play, as in tournaments that forbid pausing.")},
        {"crash-strict",
         tr("Count every frame that could crash a console, not only the likely ones.")},
        {"lines", tr("The line count to start from; you can type it.")},
        {"score", tr("The score to start from; you can type it.")},
        {"das-only", tr("Ignore taps that are faster than DAS.")},
        {"linecap",
         tr("What happens from the cap on. Tournaments use double speed from level 39.")},
        {"height", tr("How much garbage to start on. The cartridge stops at 5.")},
        {"rival-level", tr("Each player chooses a start level.")},
        {"first-to", tr("How many rounds win the match. Each round has its own seed, which follows "
                        "from the first.")},
        {"qualifier-minutes",
         tr("The clock starts with your first game. A game under way at the end may finish.")},
        {"qualifier-bar", tr("The score that counts as a maxout. Some events use 1,300,000.")},
    };
    const auto found = help.find(key);
    if (found != help.end())
        return found->second;
    const Option* option = findOption(key);
    return option && option->teaches ? Words::of(option->teaches) : QString();
}

QString SetupFields::handheldHelpFor(std::string_view key) {
    const QString height = tr("Two rows of garbage to start on for each step.");
    const std::map<std::string_view, QString> help{
        {"start-level", tr("From 0 to 9.")},
        {"heart", tr("Pieces fall as they do ten levels higher, for the same points.")},
        {"height", height},
        {"rival-height", height},
        {"profile", tr("Each profile keeps its own Power and lines. The guest's are forgotten when "
                       "you quit.")},
    };
    const auto found = help.find(key);
    return found == help.end() ? helpFor(key) : found->second;
}

Field SetupFields::opponent(Setup& setup) {
    const Option& versus = *setup.option("versus");
    const Option& model = *setup.option("rival-profile");
    Field field{Words::of(versus.label),
                tr("A harder computer presses faster and slips less. One that plays like a profile "
                   "goes by that profile's Power."),
                [&] {
                    return setup.has(model.key)
                               ? tr("like %1").arg(Words::value(model, setup.value(model.key)))
                               : Words::value(versus, setup.value(versus.key));
                }};
    // A ring: the three computers, then the three profiles. The first choice of each is neither.
    field.step = [&](int direction) {
        const auto now =
            setup.has(model.key)
                ? 2 + setup.number(model.key)
                : std::ranges::find(versus.choices, setup.value(versus.key), &NamedValue::value) -
                      versus.choices.begin() - 1;
        const auto place = (now + 6 + direction) % 6;
        setup.set(versus.key, versus.choices[1 + place % 3].value);
        setup.set(model.key, place < 3 ? 0 : place - 2);
    };
    return field;
}

Field SetupFields::seating(Seating& seating) {
    return {tr("Controls"),
            tr("Player 1's device comes first. The keys for two are under Settings."),
            [&seating] {
                return std::array{tr("whatever is plugged in"), tr("one keyboard for both"),
                                  tr("pad against keys"), tr("keys against pad"),
                                  tr("two pads")}[std::size_t(seating)];
            },
            [&seating](int direction) { seating = Seating((int(seating) + 5 + direction) % 5); }};
}

Field SetupFields::plain(const Option& option, Setup& setup) {
    Field field{Words::of(option.label),
                setup.rules() == RuleSet::Nes ? helpFor(option.key) : handheldHelpFor(option.key),
                [&] { return Words::value(option, setup.value(option.key)); }};
    if (!option.range) {
        field.step = [&](int direction) {
            const auto count = std::ssize(option.choices);
            const auto index =
                std::ranges::find(option.choices, setup.value(option.key), &NamedValue::value) -
                option.choices.begin();
            setup.set(option.key, option.choices[(index + count + direction) % count].value);
        };
        return field;
    }
    const Range range = *option.range;
    field.visible = [range] { return range.least != range.most; };
    if (range.step == 1 && !option.describe)
        field.text = [&] { return Words::number(setup.number(option.key)); };
    field.step = [&, range](int direction) {
        setup.set(option.key, stepped(option, range, setup.number(option.key), direction));
    };
    field.paste = [&](const QString& text) { setup.set(option.key, pastedValue(option, text)); };
    if (range.step == 1 && !option.trainerDefault) {
        field.accepts =
            tr("It goes from %1 to %2.").arg(Words::number(range.least), Words::number(range.most));
        field.type = [&, range](const QString& typed) {
            bool isNumber = false;
            const qlonglong value = typed.toLongLong(&isNumber);
            const bool fits = isNumber && value >= range.least && value <= range.most;
            if (fits)
                setup.set(option.key, value);
            return fits;
        };
    }
    return field;
}

Field SetupFields::hint(Setup& setup) {
    Field field{tr("Hint"),
                tr("Shows where the coach would put each piece. Such a game is marked, and sets no "
                   "personal best."),
                [&] { return setup.has("assists") ? tr("on") : tr("off"); },
                [&](int) { setup.set("assists", setup.has("assists") ? "" : "hint"); }};
    field.visible = [&] { return coach::isCoachable(setup) || setup.has("assists"); };
    return field;
}

Field SetupFields::pace(Setup& setup) {
    const Option& option = *findOption("pace-target");
    Field field = plain(option, setup);
    field.text = [&setup, target = field.text] {
        return setup.has("pace-best") ? Words::of(findOption("pace-best")->label) : target();
    };
    field.paste = [&setup, target = field.paste](const QString& text) {
        target(text);
        setup.remove("pace-best");
    };
    // A ring: off, each target, then the player's best game.
    field.step = [&setup, range = option.range.value_or(Range{})](int direction) {
        const std::int64_t best = range.most / range.step + 2;
        const std::int64_t now = setup.has("pace-best") ? best
                                 : setup.has("pace-target")
                                     ? setup.number("pace-target") / range.step + 1
                                     : 0;
        const std::int64_t place = (now + best + 1 + direction) % (best + 1);
        setup.set("pace-best", place == best ? "yes" : "no");
        if (place == 0 || place == best)
            setup.remove("pace-target");
        else
            setup.set("pace-target", (place - 1) * range.step);
    };
    return field;
}

Field SetupFields::seed(Draft& draft) {
    Setup& setup = draft.setup;
    Field field = plain(*findOption("seed"), setup);
    field.takesLetters = true;
    field.text = [&, digits = field.text] {
        if (draft.unfinishedSeed)
            return draft.unfinishedSeed->leftJustified(6, '_');
        return setup.has("seed-drawn") ? tr("new each game") : digits();
    };
    // Off, then a new one each game, then a fixed one, which each further Right draws again.
    field.step = [&](int direction) {
        const int place = (draft.unfinishedSeed      ? 2
                           : !setup.has("seed")      ? 0
                           : setup.has("seed-drawn") ? 1
                                                     : 2) +
                          direction;
        draft.unfinishedSeed.reset();
        setup.set("seed", Seed::draw(draft.random->generate()));
        setup.set("seed-drawn", place == 1 ? "yes" : "no");
        if (place < 1)
            setup.remove("seed");
    };
    field.paste = [&](const QString& text) {
        setup.set("seed", pasted::seed(text.toStdString()));
        setup.remove("seed-drawn");
        draft.unfinishedSeed.reset();
    };
    field.accepts = tr("A seed is six hex digits, out of 0-9 and A-F.");
    field.type = [&](const QString& typed) {
        static const QRegularExpression hexDigits("^[0-9A-Fa-f]{0,6}$");
        if (!typed.contains(hexDigits))
            return false;
        setup.remove("seed");
        setup.remove("seed-drawn");
        draft.unfinishedSeed.reset();
        if (findOption("seed")->read(typed.toStdString()))
            setup.set("seed", typed.toStdString());
        else if (!typed.isEmpty())
            draft.unfinishedSeed = typed.toUpper();
        return true;
    };
    return field;
}

QList<Field> SetupFields::lineCap(Setup& setup) {
    const auto rule = [&setup] {
        return LineCap::parse(setup.value("linecap")).value_or(LineCap::Rule{});
    };
    const auto edit = [&setup, rule](auto change) {
        LineCap::Rule edited = rule();
        change(edited);
        setup.set("linecap", LineCap::spell(edited));
    };
    const auto capped = [&setup] { return setup.has("linecap"); };

    Field effect{Words::of(findOption("linecap")->label), helpFor("linecap"), [=] {
                     return capped() ? Words::of(LineCap::effects()[int(rule().effect)].label)
                                     : tr("off");
                 }};
    effect.step = [=, &setup](int direction) {
        const int count = int(LineCap::effects().size()) + 1;
        const int place = ((capped() ? int(rule().effect) + 1 : 0) + count + direction) % count;
        if (place == 0)
            setup.remove("linecap");
        else
            edit([place](LineCap::Rule& cap) { cap.effect = LineCap::Effect(place - 1); });
    };
    Field unit{tr("Cap counts"), tr("Whether the cap comes with a level or with a line count."),
               [=] { return rule().byLines ? tr("lines") : tr("levels"); }};
    unit.step = [=](int) {
        edit([](LineCap::Rule& cap) { cap = {!cap.byLines, cap.byLines ? 39 : 330, cap.effect}; });
    };
    Field from{tr("Cap from"), tr("The cap comes on with the clear that reaches this."), [=] {
                   return rule().byLines ? tr("%n line(s)", nullptr, rule().from)
                                         : tr("level %1").arg(rule().from);
               }};
    from.step = [=](int direction) {
        edit([direction](LineCap::Rule& cap) {
            const Range range = LineCap::rangeOf(cap.byLines);
            cap.from = int(std::clamp(cap.from + direction * range.step, range.least, range.most));
        });
    };
    unit.visible = from.visible = capped;
    return {effect, unit, from};
}

QList<Field> SetupFields::of(const std::vector<std::string_view>& keys, Draft& draft) {
    QList<Field> fields;
    for (const std::string_view key : keys) {
        if (key == "linecap")
            fields << lineCap(draft.setup);
        else if (key == "seed")
            fields << seed(draft);
        else if (key == "pace-target")
            fields << pace(draft.setup);
        else if (key == "assists")
            fields << hint(draft.setup);
        else if (key == "versus")
            fields << opponent(draft.setup);
        else
            fields << plain(*draft.setup.option(key), draft.setup);
        if (key == "crash")
            fields << plain(*findOption("crash-strict"), draft.setup);
    }
    return fields;
}

QList<Field> SetupFields::combining(const std::vector<std::string_view>& own, Draft& draft) {
    constexpr std::size_t mostAdded = 4;
    std::vector<const Option*> offered{nullptr};
    for (const Option& option : allOptions()) {
        if (!option.teaches || std::ranges::count(own, option.key) > 0)
            continue;
        offered.push_back(&option);
        if (draft.setup.has(option.key))
            draft.added.push_back(&option);
    }
    draft.added.resize(std::max(draft.added.size(), mostAdded));

    QList<Field> fields;
    for (std::size_t row = 0; row < draft.added.size(); ++row) {
        const Option*& added = draft.added[row];
        Field which{
            row == 0 ? tr("Combine with") : tr("And with"),
            tr("Another trainer, in the same game. If the two cannot work together, it says why."),
            [&added] { return added ? Words::of(added->label) : tr("nothing"); }};
        which.visible = [&, row] { return row == 0 || added || draft.added[row - 1]; };
        which.step = [&, offered](int direction) {
            auto place = std::ranges::find(offered, added) - offered.begin();
            if (added)
                draft.setup.remove(added->key);
            do {
                place = (place + std::ssize(offered) + direction) % std::ssize(offered);
                added = offered[place];
            } while (added && draft.setup.has(added->key));
            for (const auto& value : added ? added->opensWith : decltype(added->opensWith){}) {
                if (value.first == added->key)
                    draft.setup.set(value.first, value.second);
            }
        };
        Field value{tr("    set to"), tr("The added trainer's own option."),
                    [&] { return added ? plain(*added, draft.setup).text() : QString(); },
                    [&](int direction) { plain(*added, draft.setup).step(direction); }};
        value.paste = [&](const QString& text) {
            const Field own = plain(*added, draft.setup);
            if (own.paste)
                own.paste(text);
            else
                draft.setup.set(added->key, text.toStdString());
        };
        value.visible = [&added] {
            return added && (!added->range || added->range->least != added->range->most);
        };
        fields << which << value;
    }
    return fields;
}

} // namespace rightwell
