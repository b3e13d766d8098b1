#include "modes/drill_menu.h"

#include "games/identity.h"
#include "nes/kill_screen.h"
#include "text/words.h"

namespace rightwell {
namespace {

using Keys = std::vector<std::string_view>;

/// `own` are the options that make the trainer what it is; the usual ones follow them.
MenuDrill trainerEntry(std::string_view id, const QString& teaches, Setup setup, const Keys& own) {
    if (!setup.has("start-level"))
        setup.set("start-level", 18);
    Keys keys{"start-level"};
    keys.insert(keys.end(), own.begin(), own.end());
    for (const std::string_view key :
         {"pace-target", "seed", "region", "das-only", "linecap", "assists", "speed", "no-pause"}) {
        const bool needsLevels = key == "pace-target" || key == "linecap";
        if (std::ranges::count(keys, key) == 0 && !(needsLevels && setup.has("mode")))
            keys.push_back(key);
    }
    return {toQString(id), {}, Words::drill(id), teaches, {setup, {}}, keys};
}

/// An entry with just these options, to which no trainer can be added.
MenuDrill plainEntry(const char* id, const QString& title, const QString& teaches,
                     const Setup& setup, const Keys& keys) {
    return {id, {}, title, teaches, {setup, {}}, keys, MenuDrill::Kind::Trainer, false};
}

} // namespace

QList<MenuDrill> DrillMenu::gameBoyDrills() {
    return {plainEntry("gb-a-type", Words::drill("a-type"),
                       tr("The Game Boy's endless game, frame for frame."),
                       {{"game", "gb"}, {"start-level", "9"}}, {"start-level", "heart", "speed"}),
            plainEntry("gb-b-type", Words::drill("b-type"),
                       tr("Clear 25 lines on top of garbage. Level 9 brings out the band."),
                       {{"game", "gb"}, {"mode", "b"}, {"start-level", "9"}, {"height", "2"}},
                       {"start-level", "height", "heart", "speed"}),
            plainEntry("gb-level-20", Words::drill("level-20"),
                       tr("The ten lines before the Game Boy's top speed, and the lines after it."),
                       {{"game", "gb"}, {"level-20", "yes"}}, {"speed"})};
}

QList<MenuDrill> DrillMenu::dxDrills() {
    const Keys keys{"start-level", "profile", "speed"};
    QList<MenuDrill> drills{
        plainEntry("dx-marathon", Words::drill("marathon"), tr("Play until you top out."),
                   {{"game", "dx"}, {"start-level", "9"}}, keys),
        plainEntry("dx-ultra", Words::drill("ultra"), tr("The best score in three minutes."),
                   {{"game", "dx"}, {"mode", "ultra"}, {"start-level", "9"}}, keys),
        plainEntry("dx-40-lines", Words::drill("40-lines"), tr("Forty lines against the clock."),
                   {{"game", "dx"}, {"mode", "40-lines"}, {"start-level", "9"}},
                   {"start-level", "height", "profile", "speed"}),
        plainEntry("dx-vs-com", Words::drill("vs-com"), tr("Race the computer, and bury it."),
                   {{"game", "dx"}, {"versus", "easy"}}, {"versus", "height", "rival-height"})};
    for (MenuDrill& drill : drills)
        drill.teaches +=
            ' ' + tr("DX follows published descriptions, and is not verified frame by frame.");
    return drills;
}

QList<MenuDrill> DrillMenu::matches() {
    const QString race = tr("A race to 30 lines, in which Doubles and better send garbage.");
    return {
        plainEntry(
            "nes-match", tr("NES match"),
            tr("As tournaments play it: the same pieces, no garbage, and the higher score wins."),
            {{"versus", "player"},
             {"start-level", "18"},
             {"rival-level", "18"},
             {"seed", "123456"},
             {"seed-drawn", "yes"},
             {"linecap", LineCap::championship}},
            {"start-level", "rival-level", "first-to", "seed", "linecap", "region", "das-only"}),
        plainEntry("gb-match", tr("Game Boy match"), race, {{"game", "gb"}, {"versus", "player"}},
                   {"height", "rival-height"}),
        plainEntry("dx-match", tr("DX match"), race, {{"game", "dx"}, {"versus", "player"}},
                   {"height", "rival-height"})};
}

QList<MenuDrill> DrillMenu::mainDrills() {
    MenuDrill qualifier = trainerEntry(
        "qualifier",
        tr("As many maxouts as the clock allows, with the cartridge's waits and no retry."),
        {{"qualifier-minutes", "120"}}, {});
    qualifier.keys = {"start-level", "qualifier-minutes", "qualifier-bar",
                      "region",      "das-only",          "linecap"};
    qualifier.combines = false;
    return {
        trainerEntry(
            "transition",
            tr("The ten lines before the speed changes, and the lines after it, over and over."),
            {{"transition", "5"}, {"pace-target", "1000000"}},
            {"transition", "pace-target", "stack", "survive-lines", "survive-stop"}),
        trainerEntry("pace",
                     tr("A full game, with your lead over a target score shown on every piece."),
                     {{"pace-target", "1000000"}}, {"pace-target"}),
        trainerEntry("free", tr("The cartridge's game, from any level."), {}, {"seed"}), qualifier};
}

QList<MenuDrill> DrillMenu::tournamentDrills() {
    return {trainerEntry(
                "championship", tr("A tournament game: a seed, and double speed from level 39."),
                {{"seed", "123456"}, {"seed-drawn", "yes"}, {"linecap", LineCap::championship}},
                {"seed", "linecap"}),
            trainerEntry("das-only", tr("Taps faster than DAS are ignored, as in DAS tournaments."),
                         {{"das-only", "yes"}}, {"das-only"}),
            trainerEntry("linecap",
                         tr("From a level or a line count on, the game gets harder, or ends."),
                         {{"linecap", "level 29 floor"}}, {"linecap"})};
}

QList<MenuDrill> DrillMenu::group(Group group) {
    QList<MenuDrill> drills;
    if (group == Group::Digging)
        drills << trainerEntry("b-type", tr("Clear 25 lines on top of garbage."),
                               {{"mode", "b"}, {"start-level", "9"}, {"height", "3"}}, {"height"});
    for (const Option& option : allOptions()) {
        if (!option.teaches || option.group != group)
            continue;
        Setup setup;
        for (const auto& value : option.opensWith)
            setup.set(value.first, value.second);
        drills << trainerEntry(option.key, Words::of(option.teaches), setup, {option.key});
    }
    if (group == Group::Hands)
        drills.append(
            {"speed-tester",
             {},
             tr("Speed tester"),
             tr("How fast you tap or roll, burst by burst, with a history of your results."),
             {},
             {"region"},
             MenuDrill::Kind::SpeedTester,
             false});
    return drills;
}

MenuDrill DrillMenu::of(const SavedDrill& saved) {
    const Setup& setup = saved.start.setup;
    const QString what = setup.has("takeover")
                             ? tr("A spot from a game. It begins after a count-in.")
                             : Words::drill(setup.without(Role::Note)) + QStringLiteral(" · ") +
                                   Words::drillDetails(drillKey(setup));
    return {idOf(saved.name), {}, saved.name, what, saved.start, {}, MenuDrill::Kind::Saved, false};
}

QList<MenuDrill> DrillMenu::all(const std::vector<SavedDrill>& saved) {
    QList<MenuDrill> own{{"mistakes",
                          {},
                          Words::drill("mistakes"),
                          tr("The placements that cost you most in your latest games come back at "
                             "full speed, until you play them well."),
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
    add(tr("Your drills"), own);
    add(tr("Tournament"), tournamentDrills());
    add(tr("Stacking"), group(Group::Stacking));
    add(tr("Digging"), group(Group::Digging));
    add(tr("Hands"), group(Group::Hands));
    add(tr("Speed"), group(Group::Speed));
    add(tr("Game Boy"), gameBoyDrills());
    add(tr("Tetris DX"), dxDrills());
    add(tr("Two players"), matches());
    add(tr("Help"), {{"comparison",
                      {},
                      tr("The three games"),
                      tr("How the rules of the NES, the Game Boy and DX differ."),
                      {},
                      {},
                      MenuDrill::Kind::Comparison,
                      false}});
    return drills;
}

QString DrillMenu::explain(const Playthrough& start) {
    const Game& game = start.game();
    if (start.match())
        return tr("The first to win %n round(s) takes the match.", nullptr,
                  start.match()->status().winsNeeded);
    if (game.nes())
        return explain(*game.nes());
    const handheld::State& state = *game.handheld();
    const int frames = game.dx() ? dx::framesPerRow(state.level)
                                 : gb::framesPerRow(state.level, game.gameBoy()->state().heart);
    QStringList sentences{
        tr("On level %1 a piece falls a row every %2 frames.").arg(state.level).arg(frames)};
    if (game.dx() ? game.dx()->state().levelRises : !game.gameBoy()->state().bType())
        sentences << tr("Level %1 comes at %2 lines.")
                         .arg(state.level + 1)
                         .arg(handheld::linesToLeave(state.level));
    if (const auto goal = game.goal())
        sentences << tr("Survive to %1.").arg(*goal);
    return sentences.join(' ');
}

QString DrillMenu::explain(const NesGame& game) {
    const nes::Progress& progress = game.state().progress;
    if (game.state().mode == nes::Mode::B)
        return tr("Stay on level %1. The bonus for a win is %2.")
            .arg(progress.level)
            .arg(Words::number(nes::bTypeBonus(progress.level, game.state().height)));
    QStringList sentences{
        progress.lines > 0
            ? tr("Start on level %1 at %n line(s).", nullptr, progress.lines).arg(progress.level)
            : tr("Start on level %1.").arg(progress.level)};
    const int nextLevel = (progress.level + 1) % (nes::highestLevel + 1);
    if (const auto lines = progress.nextLevelUp())
        sentences << tr("Level %1 comes at %2 lines.").arg(nextLevel).arg(*lines);
    const int killScreen = nes::killScreenOf(game.state().region);
    if (const auto goal = game.trainers().get<Survival>()->goal())
        sentences << tr("Survive to %1.").arg(*goal);
    else if (const auto lines = progress.linesAtLevel(killScreen); lines && nextLevel != killScreen)
        sentences << tr("Level %1 comes at %2.").arg(killScreen).arg(*lines);
    return sentences.join(' ');
}

} // namespace rightwell
