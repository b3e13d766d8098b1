#include "modes/drill_menu.h"

#include "drills/chase.h"
#include "drills/das_only.h"
#include "drills/dig.h"
#include "drills/line_cap.h"
#include "drills/no_pause.h"
#include "drills/pace.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "drills/transition.h"
#include "games/handheld_options.h"
#include "games/identity.h"
#include "games/match_terms.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "text/words.h"

namespace rightwell {
namespace {

using Keys = std::vector<AnyKey>;

/// `own` are the options that make the trainer what it is; the usual ones follow them.
MenuDrill trainerEntry(std::string_view id, const QString& teaches, Setup setup, const Keys& own) {
    if (!setup.has(keys::startLevel))
        setup.set(keys::startLevel, 18);
    Keys keys{keys::startLevel};
    keys.insert(keys.end(), own.begin(), own.end());
    for (const AnyKey key : Keys{keys::paceTarget, keys::seed, keys::region, keys::dasOnly,
                                 keys::lineCap, keys::assists, keys::speed, keys::noPause}) {
        const bool needsLevels = key == keys::paceTarget || key == keys::lineCap;
        if (std::ranges::count(keys, key) == 0 && !(needsLevels && setup.has(keys::mode)))
            keys.push_back(key);
    }
    return {toQString(id),
            {},
            Words::drill(id),
            teaches,
            {setup, {}},
            keys,
            MenuDrill::Kind::Trainer,
            true,
            std::clamp<std::size_t>(1 + own.size(), 2, 4)};
}

/// An entry with just these options, to which no trainer can be added.
MenuDrill plainEntry(const char* id, const QString& title, const QString& teaches,
                     const Setup& setup, const Keys& keys) {
    return {id, {}, title, teaches, {setup, {}}, keys, MenuDrill::Kind::Trainer, false};
}

Setup nesMatch(Opponent opponent) {
    return {{keys::versus, opponent}, {keys::startLevel, 18},
            {keys::rivalLevel, 18},   {keys::seed, "123456"},
            {keys::seedDrawn, true},  {keys::lineCap, LineCap::championship}};
}

} // namespace

QList<MenuDrill> DrillMenu::gameBoyDrills() {
    return {plainEntry("gb-a-type", Words::drill("a-type"),
                       tr("The Game Boy's endless game, frame for frame."),
                       {{keys::game, RuleSet::GameBoy}, {keys::startLevel, 9}},
                       {keys::startLevel, keys::heart, keys::speed}),
            plainEntry("gb-b-type", Words::drill("b-type"),
                       tr("Clear 25 lines on top of garbage. Level 9 brings out the band."),
                       {{keys::game, RuleSet::GameBoy},
                        {keys::mode, GameType::B},
                        {keys::startLevel, 9},
                        {keys::height, 2}},
                       {keys::startLevel, keys::height, keys::heart, keys::speed}),
            plainEntry("gb-level-20", Words::drill("level-20"),
                       tr("The ten lines before the Game Boy's top speed, and the lines after it."),
                       {{keys::game, RuleSet::GameBoy}, {keys::level20, true}}, {keys::speed})};
}

QList<MenuDrill> DrillMenu::dxDrills() {
    // The profile comes last, because the rows for its name and its file follow these.
    const Keys keys{keys::startLevel, keys::speed, keys::profile};
    QList<MenuDrill> drills{
        plainEntry("dx-marathon", Words::drill("marathon"), tr("Play until you top out."),
                   {{keys::game, RuleSet::Dx}, {keys::startLevel, 9}}, keys),
        plainEntry(
            "dx-ultra", Words::drill("ultra"), tr("The best score in three minutes."),
            {{keys::game, RuleSet::Dx}, {keys::mode, GameType::Ultra}, {keys::startLevel, 9}},
            keys),
        plainEntry(
            "dx-40-lines", Words::drill("40-lines"), tr("Forty lines against the clock."),
            {{keys::game, RuleSet::Dx}, {keys::mode, GameType::FortyLines}, {keys::startLevel, 9}},
            {keys::startLevel, keys::height, keys::speed, keys::profile}),
        plainEntry("dx-vs-com", Words::drill("vs-com"), tr("Race the computer, and bury it."),
                   {{keys::game, RuleSet::Dx}, {keys::versus, Opponent::Easy}},
                   {keys::versus, keys::height, keys::rivalHeight})};
    for (MenuDrill& drill : drills)
        drill.teaches +=
            ' ' + tr("DX follows published descriptions, and is not verified frame by frame.");
    return drills;
}

QList<MenuDrill> DrillMenu::rivals() {
    MenuDrill ghost = plainEntry(
        "ghost", Words::drill("ghost"),
        tr("Your best game plays beside you, on the same pieces. To race any other game, open it "
           "from History."),
        {{keys::startLevel, 18}}, {keys::startLevel, keys::region});
    ghost.kind = MenuDrill::Kind::Ghost;
    MenuDrill chase = plainEntry(
        "chase", Words::drill("chase"),
        tr("Your rival has topped out, and you are behind. Pass that score before you top out "
           "too."),
        {{keys::startLevel, 18}, {keys::chase, 100'000}, {keys::stack, StackSource::Own}},
        {keys::chase, keys::chaseFrom, keys::stack, keys::dasOnly, keys::assists, keys::speed,
         keys::noPause});
    chase.mainKeys = 3;
    MenuDrill computer =
        plainEntry("nes-computer", tr("Against the computer"),
                   tr("An NES match against a rival who slips, and tops out, as people do."),
                   nesMatch(Opponent::Simulated),
                   {keys::versus, keys::rivalStrength, keys::startLevel, keys::rivalLevel,
                    keys::firstTo, keys::seed, keys::lineCap, keys::region});
    computer.mainKeys = 5;
    return {computer, ghost, chase};
}

QList<MenuDrill> DrillMenu::matches() {
    const QString race = tr("A race to 30 lines, in which Doubles and better send garbage.");
    const Keys heights{keys::versus, keys::height, keys::rivalHeight};
    MenuDrill join =
        plainEntry("join", tr("Join a friend"),
                   tr("Play a match that a friend hosts. To host one, choose a match, and set its "
                      "opponent to a friend over a link."),
                   {}, {});
    join.kind = MenuDrill::Kind::Join;
    return {
        plainEntry(
            "nes-match", tr("NES match"),
            tr("As tournaments play it: the same pieces, no garbage, and the higher score wins."),
            nesMatch(Opponent::Player),
            {keys::versus, keys::startLevel, keys::rivalLevel, keys::firstTo, keys::seed,
             keys::lineCap, keys::region, keys::dasOnly}),
        plainEntry("gb-match", tr("Game Boy match"), race,
                   {{keys::game, RuleSet::GameBoy}, {keys::versus, Opponent::Player}}, heights),
        plainEntry("dx-match", tr("DX match"), race,
                   {{keys::game, RuleSet::Dx}, {keys::versus, Opponent::Player}}, heights),
        join};
}

Setup MenuDrill::setupFor(const Settings& settings, const Contents& history) const {
    Setup usual = start.setup;
    if (kind != Kind::Saved && traitsOf(usual.rules()).hasRegions &&
        std::ranges::count(keys, AnyKey(keys::region)) > 0)
        usual.set(keys::region, settings.regionOr(history.usualRegion));
    return settings.setupOf(id, usual);
}

Setup DrillMenu::lastMatch(const Settings& settings) {
    const QList<MenuDrill> all = matches();
    const auto found = std::ranges::find(all, settings.lastMatch, &MenuDrill::id);
    const MenuDrill& match =
        found != all.end() && found->start.setup.has(keys::versus) ? *found : all.first();
    return settings.setupOf(match.id, match.start.setup);
}

QList<MenuDrill> DrillMenu::mainDrills() {
    MenuDrill qualifier = trainerEntry(
        "qualifier",
        tr("As good a result as the clock allows, with the cartridge's waits and no retry."),
        {{keys::qualifierMinutes, 120}}, {});
    qualifier.keys = {keys::startLevel,    keys::qualifierMinutes, keys::qualifierFormat,
                      keys::qualifierBar,  keys::qualifierGames,   keys::qualifierPoints,
                      keys::qualifierStep, keys::qualifierBreak,   keys::noPause,
                      keys::region,        keys::dasOnly,          keys::lineCap};
    qualifier.mainKeys = 7; // no format has more than three of the last four
    qualifier.combines = false;
    return {
        trainerEntry(
            "transition",
            tr("The ten lines before the speed changes, and the lines after it, over and over."),
            {{keys::transition, 5}, {keys::paceTarget, 1000000}},
            {keys::transition, keys::stack, keys::surviveLines, keys::paceTarget,
             keys::surviveStop}),
        trainerEntry("pace",
                     tr("A full game, with your lead over a target score shown on every piece."),
                     {{keys::paceTarget, 1000000}}, {keys::paceTarget}),
        trainerEntry("free", tr("The cartridge's game, from any level."), {}, {keys::seed}),
        qualifier};
}

QList<MenuDrill> DrillMenu::maxoutDrills() {
    const auto entry = [](const char* id, const QString& teaches, Setup setup, Keys keys) {
        setup.set(keys::startLevel, 18);
        const std::size_t main = keys.size();
        keys.insert(keys.end(), {keys::dasOnly, keys::assists, keys::speed, keys::noPause});
        MenuDrill drill = plainEntry(id, Words::drill(id), teaches, setup, keys);
        drill.mainKeys = main;
        return drill;
    };
    return {entry("closer", tr("The last thirty lines, with a maxout just within reach."),
                  {{keys::closer, 6}, {keys::stack, StackSource::Own}},
                  {keys::closer, keys::stack}),
            entry("killscreen-entry",
                  tr("The ten lines before level 29: bring the stack down in time, and live on."),
                  {{keys::killScreenEntry, 4}, {keys::stack, StackSource::Own}},
                  {keys::killScreenEntry, keys::stack}),
            entry("dig", tr("A mess that you really made. Uncover all of its holes."),
                  {{keys::dig, 15}, {keys::stack, StackSource::Messes}},
                  {keys::startLevel, keys::dig, keys::stack})};
}

QList<MenuDrill> DrillMenu::tournamentDrills() {
    return {trainerEntry("championship",
                         tr("A tournament game: a seed, and double speed from level 39."),
                         {{keys::seed, "123456"},
                          {keys::seedDrawn, true},
                          {keys::lineCap, LineCap::championship}},
                         {keys::seed, keys::lineCap}),
            trainerEntry("das-only", tr("Taps faster than DAS are ignored, as in DAS tournaments."),
                         {{keys::dasOnly, true}}, {keys::dasOnly}),
            trainerEntry("linecap",
                         tr("From a level or a line count on, the game gets harder, or ends."),
                         {{keys::lineCap, "level 29 floor"}}, {keys::lineCap})};
}

QList<MenuDrill> DrillMenu::group(Group group) {
    QList<MenuDrill> drills;
    if (group == Group::Digging)
        drills << trainerEntry(
            "b-type", tr("Clear 25 lines on top of garbage."),
            {{keys::mode, GameType::B}, {keys::startLevel, 9}, {keys::height, 3}}, {keys::height});
    for (const Option& option : allOptions()) {
        if (!option.teaches || option.group != group)
            continue;
        Setup setup;
        for (const auto& value : option.opensWith)
            setup.setText(value.key.text, value.text);
        drills << trainerEntry(option.key.text, Words::of(option.teaches), setup, {option.key});
    }
    if (group == Group::Hands)
        drills.append(
            {"speed-tester",
             {},
             tr("Speed tester"),
             tr("How fast you tap or roll, burst by burst, with a history of your results."),
             {},
             {keys::region},
             MenuDrill::Kind::SpeedTester,
             false});
    return drills;
}

MenuDrill DrillMenu::of(const SavedDrill& saved) {
    const Setup& setup = saved.start.setup;
    const QString what = setup.has(keys::takeover)
                             ? tr("A spot from a game. It begins after a count-in.")
                             : Words::drill(setup.without(Role::Note)) + QStringLiteral(" · ") +
                                   Words::drillDetails(Drill::of(setup));
    return {idOf(saved.name), {}, saved.name, what, saved.start, {}, MenuDrill::Kind::Saved, false};
}

QList<MenuDrill> DrillMenu::all(const std::vector<SavedDrill>& saved, const QStringList& recent) {
    QList<MenuDrill> own{
        {"mistakes",
         {},
         Words::drill("mistakes"),
         tr("The turning points of your latest games, and your first errors on healthy boards. "
            "Each comes back until you have played it well on several days."),
         {},
         {},
         MenuDrill::Kind::Mistakes,
         false}};
    for (const SavedDrill& drill : saved)
        own << of(drill);
    own.append({"editor",
                {},
                tr("Position editor"),
                tr("Paint a board or paste one, set the level and the pieces, and play it or keep "
                   "it as a drill."),
                {},
                {},
                MenuDrill::Kind::Editor,
                false});

    QList<MenuDrill> drills = mainDrills();
    const auto add = [&drills](const QString& heading, const QList<MenuDrill>& part) {
        for (MenuDrill drill : part) {
            drill.heading = heading;
            drills << drill;
        }
    };
    const qsizetype main = drills.size();
    add(tr("Toward a maxout"), maxoutDrills());
    add(tr("Your drills"), own);
    add(tr("Rivals"), rivals());
    add(tr("Two players"), matches());
    add(tr("Tournament"), tournamentDrills());
    add(tr("Stacking"), group(Group::Stacking));
    add(tr("Digging"), group(Group::Digging));
    add(tr("Hands"), group(Group::Hands));
    add(tr("Speed"), group(Group::Speed));
    add(tr("Game Boy"), gameBoyDrills());
    add(tr("Tetris DX"), dxDrills());
    add(tr("Help"), {{"comparison",
                      {},
                      tr("The three games"),
                      tr("How the rules of the NES, the Game Boy and DX differ."),
                      {},
                      {},
                      MenuDrill::Kind::Comparison,
                      false}});
    qsizetype moved = main;
    for (const QString& id : recent) {
        const auto found = std::ranges::find(drills, id, &MenuDrill::id) - drills.begin();
        if (found < moved || found == drills.size())
            continue;
        drills.move(found, moved);
        drills[moved++].heading = tr("Recent");
    }
    return drills;
}

QString DrillMenu::explain(const Playthrough& start) {
    const Game& game = start.game();
    if (start.match())
        return tr("The first to win %n round(s) takes the match.", nullptr,
                  start.match()->status().winsNeeded);
    const StartSummary summary = game.startSummary();
    if (summary.bonusForWin)
        return tr("Stay on level %1. The bonus for a win is %2.")
            .arg(summary.level)
            .arg(Words::number(summary.bonusForWin));
    QStringList sentences;
    if (summary.framesPerRow)
        sentences << tr("On level %1 a piece falls a row every %n frame(s).", nullptr,
                        *summary.framesPerRow)
                         .arg(summary.level);
    else if (summary.lines > 0)
        sentences
            << tr("Start on level %1 at %n line(s).", nullptr, summary.lines).arg(summary.level);
    else
        sentences << tr("Start on level %1.").arg(summary.level);
    if (game.nes() && game.nes()->trainers().get<Dig>())
        return sentences.first();
    if (const auto next = summary.nextLevel)
        sentences << tr("Level %1 comes at %2 lines.").arg(next->level).arg(next->lines);
    if (const auto goal = game.goal())
        sentences << tr("Survive to %1.").arg(*goal);
    else if (const auto last = summary.killScreen)
        sentences << tr("Level %1 comes at %2.").arg(last->level).arg(last->lines);
    return sentences.join(' ');
}

} // namespace rightwell
