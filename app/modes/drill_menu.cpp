#include "modes/drill_menu.h"

#include "drills/das_only.h"
#include "drills/line_cap.h"
#include "drills/no_pause.h"
#include "drills/pace.h"
#include "drills/seed.h"
#include "drills/takeover.h"
#include "games/identity.h"
#include "games/match_terms.h"
#include "player/skill.h"
#include "setup/game_options.h"
#include "text/words.h"

namespace rightwell {
namespace {

using Keys = std::vector<AnyKey>;

void addUsualOptions(MenuDrill& drill) {
    drill.mainKeys = std::clamp<std::size_t>(1 + drill.keys.size(), 2, 4);
    drill.keys.insert(drill.keys.begin(), keys::startLevel);
    for (const AnyKey key : Keys{keys::paceTarget, keys::seed, keys::region, keys::dasOnly,
                                 keys::lineCap, keys::assists, keys::speed, keys::noPause}) {
        const bool needsLevels = key == keys::paceTarget || key == keys::lineCap;
        if (std::ranges::count(drill.keys, key) == 0 &&
            !(needsLevels && drill.start.setup.has(keys::mode)))
            drill.keys.push_back(key);
    }
}

MenuDrill toolEntry(const char* id, MenuDrill::Kind kind, const QString& title,
                    const QString& teaches, const Keys& keys = {}) {
    return {id, {}, title, teaches, {}, keys, kind, false};
}

} // namespace

MenuDrill DrillMenu::of(const DrillType& type, const MenuEntry& entry) {
    MenuDrill drill{.id = toQString(entry.id.empty() ? type.name : entry.id),
                    .heading = headingOf(entry.group),
                    .title = Words::of(entry.title ? entry.title : type.title),
                    .teaches = Words::of(entry.teaches),
                    .start = {},
                    .keys = entry.keys,
                    .kind = type.name == drill_names::ghost      ? MenuDrill::Kind::Ghost
                            : type.name == drill_names::mistakes ? MenuDrill::Kind::Mistakes
                                                                 : MenuDrill::Kind::BuiltIn,
                    .combines = entry.combines,
                    .mainKeys = type.challenge ? entry.keys.size() : entry.mainKeys};
    Setup& setup = drill.start.setup;
    for (const KeyValue& value : entry.opensWith)
        setup.setText(value.key.text, value.text);
    if ((entry.combines || type.challenge) && !setup.has(keys::startLevel))
        setup.set(keys::startLevel, 18);
    if (entry.combines)
        addUsualOptions(drill);
    if (type.challenge)
        drill.keys.insert(drill.keys.end(),
                          {keys::dasOnly, keys::assists, keys::speed, keys::noPause});
    if (entry.group == Group::Dx)
        drill.teaches +=
            ' ' + tr("DX follows published descriptions, and is not verified frame by frame.");
    return drill;
}

QString DrillMenu::headingOf(Group group) {
    switch (group) {
    case Group::Main: break;
    case Group::Maxout: return tr("Toward a maxout");
    case Group::Own: return tr("Your drills");
    case Group::Rivals:
    case Group::TwoPlayers: return tr("Rivals");
    case Group::Stacking:
    case Group::Digging: return tr("Stacking and digging");
    case Group::Hands:
    case Group::Speed: return tr("Hands and speed");
    case Group::Tournament:
    case Group::GameBoy:
    case Group::Dx:
    case Group::Help: return tr("Other rules");
    }
    return {};
}

QList<MenuDrill> DrillMenu::toolsOf(Group group, const std::vector<SavedDrill>& saved) {
    using enum MenuDrill::Kind;
    QList<MenuDrill> tools;
    if (group == Group::Own) {
        for (const SavedDrill& drill : saved)
            tools << of(drill);
    } else if (group == Group::Maxout) {
        tools << toolEntry("editor", Editor, tr("Position editor"),
                           tr("Paint a board or paste one, set the level and the pieces, and play "
                              "it or keep it as a drill."));
    } else if (group == Group::TwoPlayers) {
        tools << toolEntry("join", Join, tr("Join a friend"),
                           tr("Play a match that a friend hosts. To host one, choose a match, and "
                              "set its opponent to a friend over a link."));
    } else if (group == Group::Hands) {
        tools << toolEntry(
            "speed-tester", SpeedTester, tr("Speed tester"),
            tr("How fast you tap or roll, burst by burst, with a history of your results."),
            {keys::region});
    } else if (group == Group::Help) {
        tools << toolEntry(
            "comparison", Glossary, tr("Glossary"),
            tr("The game's words, and how the rules of the NES, the Game Boy and DX differ."));
    }
    for (MenuDrill& tool : tools)
        tool.heading = headingOf(group);
    return tools;
}

QString MenuDrill::fullTitle() const {
    const bool needsRules =
        (id.startsWith("gb-") || id.startsWith("dx-")) && !id.endsWith("-match");
    return needsRules ? Words::drill(start.setup) : title;
}

Setup MenuDrill::setupFor(const Settings& settings, const Contents& history) const {
    Setup usual = start.setup;
    const bool hasRegion = kind != Kind::Saved && traitsOf(usual.rules()).hasRegions;
    const bool offersRegion = std::ranges::count(keys, AnyKey(keys::region)) > 0;
    if (hasRegion && offersRegion)
        usual.set(keys::region, settings.regionOr(history.usualRegion));
    if (kind != Kind::Saved && std::ranges::count(keys, AnyKey(keys::rivalStrength)) > 0) {
        if (const auto own = coach::likelyStrengthOf(history.logbook)) {
            const std::int64_t step = namedStrengths.step;
            usual.set(keys::rivalStrength, std::clamp((own->usual + step / 2) / step * step,
                                                      namedStrengths.least, namedStrengths.most));
            usual.set(keys::startLevel, own->level);
            usual.set(keys::rivalLevel, own->level);
        }
    }
    if (kind != Kind::Saved && usual.has(keys::paceTarget)) {
        // A drill that starts with a score of its own has no pace for a goal that is far below it.
        constexpr int nearAMaxout = 700'000;
        const int target = settings.goal.paceTarget();
        usual.remove(keys::paceTarget);
        if (isFullGame(usual) || target >= nearAMaxout)
            usual.set(keys::paceTarget, target);
    }
    Setup kept = settings.setupOf(id, usual);
    // Changing the player's region moves every kept set-up, but these drills are for one only.
    if (hasRegion && !offersRegion)
        kept.set(keys::region, regionOf(usual));
    return kept;
}

Setup DrillMenu::lastMatch(const Settings& settings) {
    const DrillType& type = drillTypeOf({{keys::versus, Opponent::Player}});
    const std::string id = settings.lastMatch.toStdString();
    const auto found = std::ranges::find(type.entries, id, &MenuEntry::id);
    const MenuDrill match = of(type, found == type.entries.end() ? type.entries.front() : *found);
    return settings.setupOf(match.id, match.start.setup);
}

MenuDrill DrillMenu::of(const SavedDrill& saved) {
    const Setup& setup = saved.start.setup;
    const QString what = setup.has(keys::takeover)
                             ? tr("A spot from a game. It begins after a count-in.")
                             : Words::drill(setup.without(Role::Note)) + QStringLiteral(" · ") +
                                   Words::drillDetails(Drill::of(setup));
    return {idOf(saved.name), {}, saved.name, what, saved.start, {}, MenuDrill::Kind::Saved, false};
}

/// The others of a family move to its first.
void DrillMenu::gatherFamilies(QList<MenuDrill>& drills) {
    const QList<std::pair<QString, QStringList>> families{
        {tr("The computer"), {"nes-computer", "dx-vs-com"}},
        {tr("Two players"), {"nes-match", "gb-match", "dx-match"}},
        {tr("Tucks and spins"), {"setups", "t-spins"}},
        {tr("Less room"), {"low-stack", "floor", "crunch"}},
        {tr("Garbage"), {"garbage", "checkerboard"}},
        {tr("Taps"), {"tap-course", "tap-quantity", "quick-tap"}},
        {tr("DAS"), {"das-drill", "das-delay"}},
        {tr("Tournament rules"), {"championship", "das-only", "linecap", "double-killscreen"}},
        {tr("Game Boy"), {"gb-a-type", "gb-b-type", "gb-level-20"}},
        {tr("Tetris DX"), {"dx-marathon", "dx-ultra", "dx-40-lines"}}};
    const auto placeOf = [&drills](const QString& id) {
        return std::ranges::find(drills, id, &MenuDrill::id) - drills.begin();
    };
    for (const auto& [name, ids] : families) {
        drills[placeOf(ids.first())].family = name;
        for (qsizetype member = 1; member < ids.size(); ++member) {
            MenuDrill drill = drills.takeAt(placeOf(ids[member]));
            drill.family = name;
            drill.heading = drills[placeOf(ids.first())].heading;
            drills.insert(placeOf(ids[member - 1]) + 1, drill);
        }
    }
}

QList<MenuDrill> DrillMenu::all(const std::vector<SavedDrill>& saved) {
    std::multimap<std::pair<Group, int>, MenuDrill> ordered;
    for (const DrillType& type : drillTypes()) {
        for (const MenuEntry& entry : type.entries)
            ordered.emplace(std::pair(entry.group, entry.place), of(type, entry));
    }
    for (int group = 0; group <= int(Group::Help); ++group) {
        for (const MenuDrill& tool : toolsOf(Group(group), saved))
            ordered.emplace(std::pair(Group(group), std::numeric_limits<int>::max()), tool);
    }
    QList<MenuDrill> drills;
    for (const auto& placed : ordered)
        drills << placed.second;
    gatherFamilies(drills);
    return drills;
}

QString DrillMenu::explain(const Setup& setup, const Playthrough& start) {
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
    if (const DrillType* drill = aimOf(setup);
        drill && drill->challenge && !drill->challenge->isScored)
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
