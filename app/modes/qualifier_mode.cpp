#include "modes/qualifier_mode.h"

#include "setup/game_options.h"
#include "text/qualifier_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

using Stage = QualifierConsole::Stage;

QualifierConsole consoleFor(const Setup& setup) {
    return {regionOf(setup), setup.get(keys::startLevel)};
}

} // namespace

QualifierMode::QualifierMode(const PlayContext& context, Replay start)
    : m_context(context), m_start(std::move(start)), m_aids(context),
      m_console(consoleFor(m_start.setup)) {}

Mode::Terms QualifierMode::terms() const {
    return {.rate = playingRateOf(m_start.setup),
            .runsGame = stage() == Stage::Playing,
            .followsConsole = true,
            .allowsRetry = false,
            .isCostlyToLeave = m_firstGameAt.has_value()};
}

std::optional<Attempt> QualifierMode::nextAttempt() {
    const Setup& setup = m_start.setup;
    m_console = consoleFor(setup);
    m_terms = QualifierTerms::of(setup, 0);
    m_firstGameAt.reset();
    m_breakBegan.reset();
    m_breakEnded.reset();
    m_games.clear();
    return std::nullopt;
}

FrameClock::Time QualifierMode::timeLeft() const {
    const FrameClock::Time now = m_context.clock.now();
    const FrameClock::Time left =
        std::chrono::minutes(m_terms.minutes) - (now - m_firstGameAt.value_or(now)) + breakTaken();
    return std::max(left, FrameClock::Time{});
}

FrameClock::Time QualifierMode::breakTaken() const {
    const FrameClock::Time end = m_breakEnded.value_or(m_context.clock.now());
    return std::min<FrameClock::Time>(
        end - m_breakBegan.value_or(end),
        std::chrono::minutes(m_start.setup.get(keys::qualifierBreak)));
}

bool QualifierMode::mayTakeBreak() const {
    return m_start.setup.has(keys::qualifierBreak) && stage() == Stage::LevelMenu &&
           m_firstGameAt && !m_breakBegan && !result();
}

QString QualifierMode::aboutBreak() const {
    const int minutes = m_start.setup.get(keys::qualifierBreak);
    if (mayTakeBreak())
        return tr("%1: take your break of %n minute(s)", nullptr, minutes)
            .arg(m_context.seats.host().hintFor(Action::Select));
    if (!m_breakBegan || m_breakEnded)
        return {};
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(std::chrono::minutes(minutes) - breakTaken());
    return left.count() > 0 ? tr("On a break: the clock stands for %1 more")
                                  .arg(Words::duration(left.count() * 1000))
                            : tr("The break is over, and the clock is running");
}

Attempt QualifierMode::nextGame() {
    if (m_breakBegan && !m_breakEnded)
        m_breakEnded = m_context.clock.now();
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
    const Figures figures = game.playthrough().figures();
    m_games.push_back({figures.score, figures.duration});
    if (result()) // the last game was reset, and counts all the same
        showResult();
}

Mode::Request QualifierMode::afterFrame(Buttons held, const LiveGame* game) {
    if (std::exchange(m_held, held) != held && held == Buttons{Button::Select} && mayTakeBreak())
        m_breakBegan = m_context.clock.now();
    const Stage before = m_console.stage();
    m_console.step(held);
    const Stage stage = m_console.stage();
    const bool wasReset = stage < Stage::Playing && before == Stage::Playing;
    if (timeLeft() < std::chrono::seconds(5))
        m_context.sound.keepAwake(); // the finishing sound comes with no press to wake the device
    if (stage < Stage::Playing && timeLeft() == FrameClock::Time{}) {
        complete();
        showResult();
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

void QualifierMode::showResult() {
    // Back is the default, so that one more press of Start does not begin a new qualifier.
    setResult({.verdict = standing(/*isFinal=*/true),
               .again = tr("New qualifier"),
               .offersReview = true,
               .backIsDefault = true,
               .qualifier = m_terms.startedAt});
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

Verdict QualifierMode::standing(bool isFinal) const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(timeLeft());
    Verdict verdict;
    verdict.title =
        isFinal ? tr("Qualifier result") : tr("%1 left").arg(Words::duration(left.count() * 1000));
    if (!isFinal && left.count() == 0)
        verdict.praise = tr("Time is up. This game may finish.");
    const QualifierResult result = scores();
    verdict.lines = QualifierWords::linesOf(m_terms, result);
    verdict.lines.append({tr("Games"), Words::number(result.games)});
    if (isFinal)
        verdict.lines.append({tr("Lost to dead games"), Words::duration(result.deadTime)});
    verdict.session = QualifierWords::rulesOf(m_terms);
    return verdict;
}

ConsolePicture QualifierMode::picture(const LiveGame* game) const {
    ConsolePicture picture;
    picture.stage = stage();
    picture.timeUp = result().has_value();
    picture.takesStart = m_console.takesStart() && !result();
    picture.level = stage() == Stage::Starting ? m_console.startLevel() : m_console.menuLevel();
    picture.terms = result() ? QualifierWords::of(m_terms, scores())
                             : tr("You have %n minute(s).", nullptr, m_terms.minutes) + ' ' +
                                   QualifierWords::rulesOf(m_terms);
    picture.aboutBreak = aboutBreak();
    picture.bar =
        m_terms.format == QualifierFormat::Maxouts || m_terms.format == QualifierFormat::Points
            ? m_terms.bar
            : 0;
    picture.counts = scores().counts;
    std::ranges::transform(m_games, std::back_inserter(picture.scores), &QualifierGame::score);
    if (stage() == Stage::Legal && !result())
        picture.frames = m_console.frames();
    if (stage() == Stage::Rocket && game) {
        picture.lastGame = game->playthrough().figures();
        picture.frames = m_console.frames();
    }
    return picture;
}

void QualifierMode::show(PlayDisplay& display, const LiveGame* game) {
    display.standing = standing(result().has_value());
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
