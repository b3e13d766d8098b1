#include "board/scene.h"

#include "board/match_scene.h"
#include "text/words.h"

namespace rightwell {

Scene sceneOf(const Snapshot& now, const PaceTargets& targets, const Settings& settings,
              LiveFigures focus) {
    const View& view = now.view;
    const RuleSetTraits& traits = traitsOf(view.rules);
    // A cartridge that shows seven digits itself stops at the last that they hold.
    const bool sevenDigits = traits.scoreDigits == 7;
    const bool hidden = settings.scoreDisplay == ScoreDisplay::Hidden && !view.over;
    const ScoreDisplay display =
        sevenDigits && !hidden ? ScoreDisplay::SevenDigit : settings.scoreDisplay;
    const std::int64_t score =
        sevenDigits ? std::min(view.score, scoreCapOf(view.rules)) : view.score;
    Scene scene;
    if (now.match)
        scene.match = MatchScenes::of(now, *now.match, settings);
    scene.view = view;
    scene.view.flash = view.flash && settings.tetrisFlash;
    scene.look = lookOf(settings, view.rules, now.region, view.level);
    scene.lines = {Readouts::tr("LINES"), toQString(linesText(display, view.lines))};
    scene.score = {
        Readouts::tr("SCORE"), toQString(scoreText(display, score, view.over)), Tone::Plain,
        display == ScoreDisplay::Millions ? toQString(millionsText(view.score)) : QString()};
    scene.next = {Readouts::tr("NEXT")};
    scene.level = {Readouts::tr("LEVEL"), settings.cartridgeLevels && traits.garblesHighLevels
                                              ? toQString(nes::cartridgeLevelText(view.level))
                                              : QString::number(view.level).rightJustified(2, '0')};
    for (int i = 0; i < liveFigureCount; ++i) {
        const auto figure = LiveFigure(i);
        const bool secret = hidden && Readouts::givesScoreAway(figure);
        const bool inLayout =
            settings.layout == PlayLayout::Full ||
            (settings.layout == PlayLayout::Focus
                 ? focus[i]
                 : figure == LiveFigure::PieceCounts || figure == LiveFigure::Goal);
        if (inLayout && !secret &&
            !settings.hiddenFigures.contains(QLatin1String(Readouts::keyOf(figure))))
            scene.figures[i] = Readouts::of(figure, now, targets);
    }
    for (std::size_t i = 0; i < now.remarks.size() && i < scene.remarks.size(); ++i) {
        const Remark& remark = now.remarks[i];
        scene.remarks[i] = {Words::of(remark.label), Words::of(remark.value),
                            remark.bad ? Tone::Behind : Tone::Plain};
    }
    return scene;
}

} // namespace rightwell
