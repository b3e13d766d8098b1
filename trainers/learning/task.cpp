#include "learning/task.h"

#include "drills/catalogue.h"
#include "engine/misses.h"
#include "player/self_play.h"

namespace rightwell {

coach::Situation Task::situation() const {
    coach::Situation situation = coach::Situation::of(well, current, next, {level, lines});
    if (!isCharged) {
        situation.falling.das = 0;
        situation.falling.held = {};
    }
    return situation;
}

coach::Study Task::study() const {
    coach::Study study;
    study.turn.situation = situation();
    study.well = well;
    return study;
}

View Task::solved() const {
    View view;
    view.well = well;
    view.advice = answers.front().cells();
    for (const Cell cell : *view.advice) {
        int filled = int(std::ranges::count(*view.advice, cell.y, &Cell::y));
        for (int x = 0; x < Well::columns && cell.y >= 0; ++x)
            filled += int(well.filled(x, cell.y));
        if (filled == Well::columns)
            view.clearing.set(std::size_t(cell.y));
    }
    return view;
}

bool Task::isAnsweredBy(const nes::Position& place) const {
    return std::ranges::count(answers, place) > 0;
}

Replay Task::start(Pace pace) const {
    constexpr int slowest = 25; // percent
    Setup setup{{keys::startLevel, level}, {keys::lines, lines}, {keys::onePiece, true}};
    StartingPosition::setBoard(setup, well);
    setup.set(keys::pieces, std::string{letterOf(current), letterOf(next)});
    setup.set(keys::das, situation().falling.das);
    setup.set(pace == Pace::Leisure ? keys::atLeisure : keys::noFirstWait, true);
    if (pace == Pace::Slowed)
        setup.set(keys::speed, slowest);
    Takeover::add(setup, {0, 0x8988});
    return {setup, {}};
}

std::optional<Replay> Task::shownBy(coach::Hands hands) const {
    const coach::Situation now = situation();
    hands = hands.at(now.falling.framesPerRow);
    std::optional<std::vector<Buttons>> inputs = buttons;
    if (buttons.empty()) {
        inputs = hands.usesDas() && isCharged
                     ? coach::heldInputsTo(now.stack, now.falling, answers.front())
                     : std::nullopt;
        if (!inputs)
            inputs = coach::directInputsTo(now, hands, answers.front());
    }
    if (!inputs)
        return std::nullopt;
    // A direction on the first frame may have been held from before, or pressed just then.
    for (const bool wasHeld : {true, false}) {
        Replay game = start(Pace::Speed);
        if (wasHeld && isCharged && !inputs->empty())
            game.setup.set(keys::held, spell(inputs->front() & sideways));
        for (NesGame played(game.setup); !played.over();) {
            const std::size_t frame = game.inputs.size();
            played.step(
                game.inputs.emplace_back(frame < inputs->size() ? (*inputs)[frame] : Buttons{}));
        }
        if (Steered::of(game).place() == answers.front())
            return game;
    }
    return std::nullopt;
}

Steered Steered::of(const Replay& game) {
    NesGame played(game.setup);
    const nes::State& state = played.state();
    Steered steered;
    int idle = 0;
    for (const Buttons held : game.inputs) {
        const bool steers = played.standing().steering;
        played.step(held);
        // The time that a piece waits at leisure is cut down to a few frames.
        constexpr int mostIdle = 6;
        idle = state.firstPieceWait > 0 && !held.any() ? idle + 1 : 0;
        if (steers && idle <= mostIdle)
            steered.frames.push_back({state.position, state.held, state.pressed, state.das});
    }
    if (steered.frames.empty())
        steered.frames.push_back({state.position, {}, {}, state.das});
    return steered;
}

int Steered::pressesOf(Buttons buttons) const {
    return int(std::ranges::count_if(
        frames, [buttons](const Frame& frame) { return (frame.pressed & buttons).any(); }));
}

std::vector<Buttons> Steered::inputs() const {
    std::vector<Buttons> inputs;
    std::ranges::transform(frames, std::back_inserter(inputs), &Frame::held);
    return inputs;
}

} // namespace rightwell
