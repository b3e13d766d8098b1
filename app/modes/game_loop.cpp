#include "modes/game_loop.h"

#include "modes/mistake_drill.h"
#include "setup/limits.h"

namespace rightwell {
namespace {

constexpr int countInFrames = 90;
constexpr double secondsBetweenKeeps = 2;
/// Hands are still busy just after a top-out, and must not work the result's buttons.
constexpr int framesBeforeResultListens = 45;
/// Long enough for the curtain to fall and be seen.
constexpr int framesShownAfterEnd = 170;
/// After a hold-up this long, such as a suspend, the player's hands are no longer ready.
constexpr std::chrono::seconds longestHoldUp{2};

} // namespace

GameLoop::GameLoop(Services& services) : m_services(services) {
    m_retryHold.setSingleShot(true);
    m_retryHold.setInterval(500);
    connect(&m_retryHold, &QTimer::timeout, this, &GameLoop::retry);
    connect(&services.clock, &FrameClock::frame, this, &GameLoop::frame);
    connect(&services.gamepads, &Gamepads::unplugged, this, [this] { stop(Stop::PadUnplugged); });
    connect(&services.controls, &Controls::pressed, this, &GameLoop::press);
    connect(&services.controls, &Controls::released, this, [this](Action action) {
        if (retryPending() && (action == Action::Retry || action == Action::Start)) {
            m_retryHold.stop();
            emit changed();
        }
    });
}

GameLoop::~GameLoop() {
    leave();
}

FrameRate GameLoop::frameRate() const {
    const Setup& setup = m_launch.start.setup;
    const FrameRate console = frameRateOf(setup);
    return {console.frames * setup.number("speed"), console.seconds * 100};
}

bool GameLoop::showsResult() const {
    return m_qualifier ? m_qualifier->over : m_game && m_game->over();
}

void GameLoop::start(Launch launch) {
    leave();
    m_launch = std::move(launch);
    retry();
}

void GameLoop::retry() {
    store();
    if (m_launch.mistakes)
        m_launch.start = m_launch.mistakes->start();
    const Setup& setup = m_launch.start.setup;
    m_active = true;
    m_stopped = Stop::None;
    m_retryHold.stop();
    if (setup.value("versus") == "player")
        m_services.gamepads.seatTwo();
    m_services.controls.setInGame(true);
    m_services.controls.sample(false); // taps made in a menu are not the game's
    m_qualifier.reset();
    m_keepsShortTaps = m_services.settings.keepShortTaps && !setup.has("qualifier-minutes");
    if (setup.has("qualifier-minutes")) {
        m_game.reset();
        m_qualifier.emplace(setup);
        emit gameBegan();
    } else {
        beginGame(m_launch);
    }
    m_services.clock.start(frameRate());
    emit changed();
}

void GameLoop::beginGame(const Launch& launch) {
    m_game = std::make_unique<LiveGame>(launch, m_services.controls.held(), m_keepsShortTaps,
                                        m_game.get(), m_services.date(), m_services.random);
    // A Game Boy takes whatever is down on its first frame for a press.
    if (launch.start.setup.rules() != RuleSet::Nes) {
        m_services.controls.swallow(Action::Start);
        m_services.controls.swallow(Action::Select);
    }
    m_gameBeganAt = m_services.clock.now();
    m_stored = false;
    m_framesSinceEnd = 0;
    m_countIn = launch.start.setup.has("takeover") ? countInFrames : 0;
    emit gameBegan();
}

void GameLoop::leave() {
    if (!std::exchange(m_active, false))
        return;
    store();
    if (m_qualifier && m_qualifier->timeLeft(m_services.clock.now()) == FrameClock::Time{})
        storeQualifier();
    m_game.reset();
    m_qualifier.reset();
    m_retryHold.stop();
    m_services.clock.stop();
    releaseControls();
}

void GameLoop::releaseControls() {
    m_services.seats.seatOne();
    m_services.controls.setInGame(false);
}

void GameLoop::store() {
    if (std::exchange(m_stored, true) || !m_game->playthrough().begun())
        return;
    if (m_qualifier)
        m_qualifier->result.add(m_game->playthrough().figures().score, m_qualifier->terms.bar);
    // By the steady clock, so that setting the system's cannot end a game before it began.
    const auto lasted = std::chrono::duration_cast<std::chrono::milliseconds>(
        m_services.clock.now() - m_gameBeganAt);
    m_services.history.saveGame(m_game->replay(Outcome::Abandoned),
                                storableDate(m_game->startedAt() + lasted.count()));
}

void GameLoop::frame(FrameClock::Time lateness) {
    m_services.gamepads.poll();
    if (lateness >= longestHoldUp && m_services.clock.running())
        stop(Stop::Suspended);
    if (!m_active || !m_services.clock.running())
        return;
    const Buttons held = m_services.controls.sample(m_keepsShortTaps);
    if (m_qualifier)
        stepQualifier(held);
    else if (m_countIn == 0)
        stepGame(held);
    else if (--m_countIn == 0)
        m_services.controls.swallow(Action::Start);
    if (m_active)
        emit changed();
}

void GameLoop::stepGame(Buttons held) {
    const Playthrough& game = m_game->playthrough();
    if (!game.over() && game.frame() == longestReplay) {
        leave();
        emit left();
        return;
    }
    m_services.sound.play(m_game->step(held, m_services.seats.rival().sample(m_keepsShortTaps)));
    if (m_services.seats.seating())
        m_services.sound.play(game.rivalEvents());
    if (!game.over()) {
        if (!game.paused())
            m_services.screensaver.holdOff();
        if (game.frame() % int(secondsBetweenKeeps * frameRate().hertz()) == 0 &&
            m_game->playthrough().begun())
            m_services.history.keepPlaying(m_game->replay(Outcome::Interrupted));
        return;
    }
    store();
    if (m_qualifier)
        return;
    if (++m_framesSinceEnd == 1)
        emit ended();
    else if (m_framesSinceEnd == framesBeforeResultListens)
        releaseControls();
    else if (m_framesSinceEnd == framesShownAfterEnd)
        m_services.clock.stop();
}

void GameLoop::stepQualifier(Buttons held) {
    using Stage = Console::Stage;
    QualifierRun& run = *m_qualifier;
    const Stage before = run.console.stage();
    if (before == Stage::Playing)
        stepGame(held);
    if (!m_active)
        return;
    run.console.step(held);
    const Stage stage = run.console.stage();
    const FrameClock::Time now = m_services.clock.now();

    if (stage < Stage::Playing && run.timeLeft(now) == FrameClock::Time{}) {
        endQualifier();
    } else if (stage < Stage::Playing && before == Stage::Playing) {
        store(); // the console was reset
        m_game.reset();
    } else if (stage == Stage::Playing && before != Stage::Playing) {
        if (!run.firstGameAt) {
            run.firstGameAt = now;
            run.terms.startedAt = m_services.date();
        }
        Launch next = m_launch;
        next.start.setup.set("start-level", run.console.startLevel());
        next.start.setup.set("qualifier-start", spellDate(run.terms.startedAt));
        beginGame(next);
    } else if (stage == Stage::Playing &&
               m_game->game().nes()->state().curtainRows() == Well::rows) {
        run.console.curtainFull(m_game->game().nes()->state().score);
    } else if (stage != before && stage != Stage::Rocket) {
        m_services.sound.play(Effect::MenuChoose);
    }
}

void GameLoop::storeQualifier() {
    if (std::exchange(m_qualifier->terms.completed, true))
        return;
    m_services.history.writeAndReload(
        [terms = m_qualifier->terms](Database& database) { database.putQualifier(terms); });
}

void GameLoop::endQualifier() {
    store();
    storeQualifier();
    m_qualifier->over = true;
    m_services.clock.stop();
    m_services.controls.setInGame(false);
    m_services.sound.play(Effect::Finish);
    emit ended();
}

void GameLoop::stop(Stop reason) {
    if (!m_active || showsResult())
        return;
    m_stopped = reason;
    m_services.clock.stop();
    if (m_game && !m_stored && m_game->playthrough().begun())
        m_services.history.keepPlaying(m_game->replay(Outcome::Interrupted));
    emit changed();
}

void GameLoop::resume(Action pressed) {
    m_stopped = Stop::None;
    m_services.controls.sample(false);
    // A game that was paused as well takes this Start as its own.
    if (!m_game || !m_game->paused())
        m_services.controls.swallow(pressed);
    m_services.clock.start(frameRate());
    emit changed();
}

void GameLoop::press(Action action) {
    const Controls& controls = m_services.controls;
    if (!m_active || (!controls.inGame() && action != Action::Retry))
        return;
    const bool stopped = m_stopped != Stop::None;
    const bool resting = stopped || (m_game && m_game->paused());
    const Buttons held = controls.held();
    const auto chord = [&](Action second) {
        return action == second && held == Buttons{Button::Select, Button(second)};
    };

    if (action == Action::Back || (resting && chord(Action::B)) ||
        (held == resetCombination && !m_qualifier))
        askToLeave();
    else if (stopped && action == Action::Start)
        resume(action);
    else if (m_qualifier)
        return;
    else if (action == Action::Retry || chord(Action::Start))
        askToRetry();
    else if ((resting && chord(Action::A)) || (action == Action::Start && showsResult()))
        retry();
}

void GameLoop::askToRetry() {
    if (!m_game->isCostlyToLose()) {
        retry();
        return;
    }
    m_retryHold.start();
    emit changed();
}

void GameLoop::askToLeave() {
    const bool paused = m_stopped != Stop::None || (m_game && m_game->paused());
    const bool costly =
        m_qualifier ? m_qualifier->firstGameAt.has_value() : m_game->isCostlyToLose() && !paused;
    if (costly && m_stopped != Stop::Leaving) {
        stop(Stop::Leaving);
        return;
    }
    leave();
    emit left();
}

} // namespace rightwell
