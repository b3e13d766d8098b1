#include "practice/drill_menu.h"

#include "text/words.h"

namespace rightwell {

QList<MenuDrill> DrillMenu::all() {
    const auto drill = [](const char* id, const QString& teaches, Setup setup,
                          std::vector<const char*> keys) {
        if (!setup.has("start-level"))
            setup.set("start-level", 18);
        keys.insert(keys.begin(), "start-level");
        return MenuDrill{id, Words::drill(id), teaches, {setup, {}}, keys};
    };
    return {
        drill("transition",
              tr("The ten lines before the speed changes, and the lines after it, over and over."),
              {{"transition", "5"}, {"pace-target", "1000000"}},
              {"transition", "pace-target", "stack", "survive-lines", "survive-stop", "seed",
               "region", "das-only"}),
        drill("pace", tr("A full game, with your lead over a target score shown on every piece."),
              {{"pace-target", "1000000"}},
              {"pace-target", "seed", "region", "das-only", "linecap"}),
        drill("free", tr("The cartridge's game, from any level."), {},
              {"seed", "region", "das-only", "linecap"}),
        drill("qualifier",
              tr("As many maxouts as the clock allows, with the cartridge's waits and no retry."),
              {{"qualifier-minutes", "120"}},
              {"qualifier-minutes", "qualifier-bar", "region", "das-only", "linecap"}),
        drill("championship", tr("A tournament game: a seed, and double speed from level 39."),
              {{"seed", "123456"}, {"seed-drawn", "yes"}, {"linecap", LineCap::championship}},
              {"seed", "linecap", "pace-target", "region"}),
        drill("das-only", tr("Taps faster than DAS are ignored, as in DAS tournaments."),
              {{"das-only", "yes"}}, {"pace-target", "seed", "region", "linecap"}),
        drill("linecap", tr("From a level or a line count on, the game gets harder, or ends."),
              {{"linecap", "level 29 floor"}},
              {"linecap", "pace-target", "seed", "region", "das-only"}),
        drill("b-type", tr("Clear 25 lines on top of garbage."),
              {{"mode", "b"}, {"start-level", "9"}, {"height", "3"}},
              {"height", "seed", "region", "das-only"}),
    };
}

MenuDrill DrillMenu::of(const SavedDrill& saved) {
    return {"saved:" + saved.name,
            saved.name,
            tr("A spot that you saved from a game. It begins after a count-in."),
            saved.start,
            {},
            true};
}

QString DrillMenu::explain(const Game& game) {
    const nes::Progress& progress = game.state().progress;
    if (game.state().mode == nes::Mode::B)
        return tr("Stay on level %1. The bonus for a win is %2.")
            .arg(progress.level)
            .arg(Words::number(nes::bTypeBonus(progress.level, game.state().height)));
    QStringList sentences{
        progress.lines > 0
            ? tr("Start on level %1 at %2 lines.").arg(progress.level).arg(progress.lines)
            : tr("Start on level %1.").arg(progress.level)};
    const int nextLevel = (progress.level + 1) % (nes::highestLevel + 1);
    if (const auto lines = progress.nextLevelUp())
        sentences << tr("Level %1 comes at %2 lines.").arg(nextLevel).arg(*lines);
    if (const auto goal = game.trainers().get<Survival>()->goal())
        sentences << tr("Survive to %1.").arg(*goal);
    else if (const auto lines = progress.linesAtLevel(nes::killScreen);
             lines && nextLevel != nes::killScreen)
        sentences << tr("Level 29 comes at %1.").arg(*lines);
    return sentences.join(' ');
}

} // namespace rightwell
