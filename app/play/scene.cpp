#include "play/scene.h"

#include "text/words.h"

namespace rightwell {

nes::LevelColours coloursFor(const Settings& settings, nes::Region region, int level) {
    return settings.colourBlind ? colourBlindColours : nes::coloursOf(region, level);
}

Scene sceneOf(const Snapshot& now, const Yardstick& yardstick, const Settings& settings) {
    const View& view = now.view;
    const ScoreDisplay display = settings.scoreDisplay;
    Scene scene;
    scene.view = view;
    scene.view.flash = view.flash && settings.tetrisFlash;
    scene.colours = coloursFor(settings, now.region, view.level);
    scene.blockStyle = settings.blockStyle;
    scene.lines = {Readouts::tr("LINES"), toQString(linesText(display, view.lines))};
    scene.score = {
        Readouts::tr("SCORE"), toQString(scoreText(display, view.score, view.over)), Tone::Plain,
        display == ScoreDisplay::Millions ? toQString(millionsText(view.score)) : QString()};
    scene.next = {Readouts::tr("NEXT")};
    scene.level = {Readouts::tr("LEVEL"), settings.cartridgeLevels
                                              ? toQString(nes::cartridgeLevelText(view.level))
                                              : QString::number(view.level).rightJustified(2, '0')};
    for (int i = 0; i < figureCount; ++i) {
        const auto figure = Figure(i);
        const bool givesScoreAway = figure == Figure::Runway || figure == Figure::Projection ||
                                    figure == Figure::Pace || figure == Figure::Needed ||
                                    figure == Figure::Chance;
        const bool secret = givesScoreAway && display == ScoreDisplay::Hidden && !view.over;
        if (!secret && !settings.hiddenFigures.contains(QLatin1String(Readouts::keyOf(figure))))
            scene.figures[i] = Readouts::of(figure, now, yardstick);
    }
    for (std::size_t i = 0; i < now.remarks.size() && i < scene.remarks.size(); ++i) {
        const Remark& remark = now.remarks[i];
        scene.remarks[i] = {Words::of(remark.label), Words::of(remark.value),
                            remark.bad ? Tone::Behind : Tone::Plain};
    }
    return scene;
}

} // namespace rightwell
