#include "modes/qualifier_mode.h"

#include "setup/game_options.h"
#include "text/words.h"

namespace rightwell {
namespace {

using Stage = Console::Stage;

Console consoleFor(const Setup& setup) {
    return {regionOf(setup), setup.get(keys::startLevel)};
}

} // namespace

QualifierMode::QualifierMode(const PlayContext& context, Replay start)
    : m_context(context), m_start(std::move(start)), m_aids(context),
      m_console(consoleFor(m_start.setup)) {}

std::optional<Attempt> QualifierMode::nextAttempt() {
    const Setup& setup = m_start.setup;
    m_console = consoleFor(setup);
    m_terms = {0, setup.get(keys::qualifierMinutes), setup.get(keys::qualifierBar)};
    m_firstGameAt.reset();
    m_scores = {};
    m_result.reset();
    return std::nullopt;
}

FrameClock::Time QualifierMode::timeLeft() const {
    const FrameClock::Time now = m_context.clock.now();
    const FrameClock::Time left =
        std::chrono::minutes(m_terms.minutes) - (now - m_firstGameAt.value_or(now));
    return std::max(left, FrameClock::Time{});
}

Attempt QualifierMode::nextGame() {
    if (!m_firstGameAt) {
        m_firstGameAt = m_context.clock.now();
        m_terms.startedAt = m_context.calendar.now();
    }
    Attempt attempt{m_start};
    attempt.start.setup.set(keys::startLevel, m_console.startLevel());
    attempt.start.setup.set(keys::qualifierStart, spellDate(m_terms.startedAt));
    return attempt;
}

void QualifierMode::attemptEnded(const LiveGame& game) {
    m_scores.add(game.playthrough().figures().score, m_terms.bar);
    if (m_result) // the last game was reset, and counts all the same
        m_result->verdict = standing();
}

Mode::Request QualifierMode::afterFrame(Buttons held, const LiveGame* game) {
    const Stage before = m_console.stage();
    m_console.step(held);
    const Stage stage = m_console.stage();
    const bool wasReset = stage < Stage::Playing && before == Stage::Playing;
    if (stage < Stage::Playing && timeLeft() == FrameClock::Time{}) {
        complete();
        // Start has just been pressed to leave the last screen; again, it must not begin another.
        m_result = Result{{}, tr("New qualifier"), /*offersReview=*/false, /*backIsDefault=*/true};
        m_result->verdict = standing();
        m_context.sound.play(Effect::Finish);
    } else if (stage == Stage::Playing && before != Stage::Playing) {
        return {.next = nextGame()};
    } else if (stage == Stage::Playing && game && game->game().curtainFull()) {
        m_console.curtainFull(game->game().standing().score);
    } else if (stage != before && stage != Stage::Rocket && !wasReset) {
        m_context.sound.play(Effect::MenuChoose);
    }
    return {.dropsGame = wasReset};
}

void QualifierMode::leave() {
    if (timeLeft() == FrameClock::Time{})
        complete();
}

void QualifierMode::complete() {
    if (!std::exchange(m_terms.completed, true))
        m_context.history.writeAndReload(
            [terms = m_terms](Database& database) { database.putQualifier(terms); });
}

Verdict QualifierMode::standing() const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(timeLeft());
    Verdict verdict;
    verdict.title =
        m_result ? tr("Qualifier result") : tr("%1 left").arg(Words::duration(left.count() * 1000));
    if (!m_result && left.count() == 0)
        verdict.praise = tr("Time is up. This game may finish.");
    verdict.lines = {{tr("Maxouts"), Words::number(m_scores.maxouts)},
                     {tr("Kicker"), Words::number(m_scores.kicker)},
                     {tr("Games"), Words::number(m_scores.games)}};
    verdict.session = tr("A maxout is %1 or more. The kicker is your best score below that.")
                          .arg(Words::number(m_terms.bar));
    return verdict;
}

ConsolePicture QualifierMode::picture(const LiveGame* game) const {
    ConsolePicture picture;
    picture.stage = stage();
    picture.timeUp = m_result.has_value();
    picture.takesStart = m_console.takesStart() && !m_result;
    picture.level = stage() == Stage::Starting ? m_console.startLevel() : m_console.menuLevel();
    if (stage() == Stage::Rocket && game) {
        picture.lastGame = game->playthrough().figures();
        picture.frames = m_console.frames();
    }
    return picture;
}

void QualifierMode::show(PlayDisplay& display, const LiveGame* game) {
    display.standing = standing();
    display.sevenDigitScore = true;
    display.leaveMeaning = tr("end the qualifier");
    if (stage() != Stage::Playing && stage() != Stage::Curtain)
        display.console = picture(game);
    if (!game || !display.game)
        return;
    m_aids.show(display, *game);
    display.startMeaning = !game->over()            ? tr("pause")
                           : m_console.takesStart() ? tr("go on")
                                                    : QString();
    // As on the cartridge, a pause gives no time to study the board.
    if (View& view = display.game->view; view.paused || display.stopped) {
        view.well = {};
        view.falling = {};
        view.next = {};
    }
}

} // namespace rightwell
