#include "screens/play/play_page.h"

#include "games/identity.h"
#include "modes/mistake_drill.h"
#include "modes/pace_targets_query.h"
#include "screens/play/console_screen.h"
#include "screens/play/ending_painter.h"
#include "screens/play/result_panel.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

PlayPage::PlayPage(Services& services)
    : m_services(services), m_loop(services), m_result(new ResultPanel),
      m_console(new ConsoleScreen) {
    setPanels(m_result, m_console);
    setFocusPolicy(Qt::ClickFocus);
    connect(&m_loop, &GameLoop::changed, this, &PlayPage::refresh);
    connect(&m_loop, &GameLoop::gameBegan, this, &PlayPage::gameBegan);
    connect(&m_loop, &GameLoop::ended, this, &PlayPage::ended);
    connect(&m_loop, &GameLoop::left, this, &PlayPage::left);
    connect(m_result, &ResultPanel::retry, &m_loop, &GameLoop::retry);
    connect(m_result, &ResultPanel::back, this, [this] {
        m_loop.leave();
        emit left();
    });
    connect(m_result, &ResultPanel::review, this, [this] {
        const Replay replay = m_loop.game()->replay(Outcome::Abandoned);
        m_loop.leave();
        emit reviewWanted(replay);
    });
}

void PlayPage::gameBegan() {
    setFocusProxy(nullptr);
    setFocus();
    showSidePanel(m_loop.qualifier() != nullptr);
    m_console->setVisible(m_loop.qualifier() != nullptr);
    m_qualifierShown.clear();
    m_hint.reset();
    m_lesson.reset();
    if (!m_loop.game())
        return;
    const Setup& setup = m_loop.game()->setup();
    measureAgainst(setup);
    if (setup.value("assists") == "hint" && coach::isCoachable(setup))
        m_hint.emplace(coach::handsIn(setup, m_services.hands()));
    m_caption = captionOf(setup);
}

QString PlayPage::captionOf(const Setup& setup) const {
    QStringList caption{Words::drill(setup)};
    if (m_hint)
        caption << tr("with hints");
    if (setup.has("heart"))
        caption << tr("heart mode");
    if (setup.has("profile"))
        caption << Words::value(*setup.option("profile"), setup.value("profile"));
    if (drillOf(setup) == "vs-com")
        caption << Words::value(*setup.option("versus"), setup.value("versus"));
    if (setup.rules() == RuleSet::Nes && setup.has("seed") && !setup.has("takeover"))
        caption << tr("seed %1").arg(toQString(setup.value("seed")));
    if (setup.has("das-only") && drillOf(setup) != "das-only")
        caption << tr("DAS Only");
    if (setup.has("speed"))
        caption << tr("slow motion, %1").arg(Words::percent(setup.number("speed") / 100.0));
    if (regionOf(setup) == nes::Region::Pal)
        caption << tr("PAL");
    return caption.join(QStringLiteral(" · "));
}

void PlayPage::measureAgainst(const Setup& setup) {
    // The last answer stands until the new one comes, so that no figure blinks on a retry.
    const bool advised =
        !m_loop.qualifier() && setup.rules() == RuleSet::Nes && !setup.has("versus");
    const bool againstBest = setup.has("pace-best");
    m_targets.paceTarget =
        setup.has("pace-target") ? std::optional(setup.number("pace-target")) : std::nullopt;
    if (!againstBest)
        m_targets.bestByLines.clear();
    const int asked = ++m_gamesBegun;
    if (!advised) {
        m_targets.chance = {};
        return;
    }
    askForPaceTargets(m_services.history, this, std::string(setup.value("region")),
                      setup.number("start-level"),
                      [this, asked, againstBest](const PaceTargets& own) {
                          if (asked != m_gamesBegun)
                              return;
                          m_targets.chance = own.chance;
                          if (againstBest)
                              m_targets.bestByLines = own.bestByLines;
                      });
}

void PlayPage::ended() {
    showSidePanel(true);
    if (const QualifierRun* run = m_loop.qualifier())
        m_result->setVerdict(verdictOf(*run, m_services.clock.now()),
                             ResultPanel::Choices::AfterQualifier);
    else if (m_loop.launch().mistakes)
        m_result->setVerdict(judgeMistake(), ResultPanel::Choices::AfterPosition);
    else
        m_result->setVerdict(Verdict::of(*m_loop.game(), m_services.history.logbook(),
                                         m_services.date(), m_services.launchedAt),
                             ResultPanel::Choices::AfterGame);
    // A click on the board must not take the keys away from the result.
    setFocusProxy(m_result->focusWidget());
}

Verdict PlayPage::judgeMistake() {
    MistakeDrill& drill = *m_loop.launch().mistakes;
    View before = Playthrough(m_loop.launch().start).game().view();
    const auto judgement = drill.judge(m_loop.game()->replay(Outcome::Abandoned));
    Verdict verdict;
    verdict.title = Words::of(Outcome::ToppedOut);
    if (judgement && before.falling) {
        const coach::Grade& grade = judgement->grade;
        verdict.title = CoachWords::headline(grade);
        verdict.session = CoachWords::explanation(grade);
        before.falling->cells = grade.played.cells();
        if (grade.mark != coach::Mark::Best)
            before.advice = grade.better.cells();
        m_lesson = before;
    }
    if (judgement && judgement->playedWell())
        verdict.praise =
            drill.left() == 0 ? tr("That was the last of them.") : tr("That one is mended.");
    else
        verdict.session += ' ' + tr("It will come back.");
    verdict.lines = {{tr("Positions left"), Words::number(drill.left())}};
    return verdict;
}

void PlayPage::refresh() {
    const QualifierRun* run = m_loop.qualifier();
    if (run)
        refreshQualifier(*run);
    if (!m_loop.game())
        return;
    Snapshot now = snapshotOf(m_loop.game()->playthrough());
    if (m_hint)
        now.view.advice = m_hint->of(*m_loop.game()->game().nes());
    now.view = m_lesson.value_or(now.view);
    Settings settings = m_services.settings;
    if (run) {
        settings.scoreDisplay = ScoreDisplay::SevenDigit;
        if (now.view.paused || m_loop.stopped() != GameLoop::Stop::None) {
            now.view.well = {};
            now.view.falling = {};
            now.view.next = {};
        }
    } else if (!m_services.clock.running()) {
        now.view.curtainRows = 0; // it lifts again, so that the final board can be studied
        if (now.match)
            now.match->rival.curtainRows = 0;
    }
    Scene scene = sceneOf(now, m_targets, settings);
    scene.notice = notice(now.view);
    if (scene.match && now.match)
        signMatch(*scene.match, now.match->status, scene.notice);
    if (const Match* match = m_loop.game()->playthrough().match();
        match && match->status().stage != Match::Stage::Playing)
        m_caption = captionOf(match->roundSetup());
    scene.caption = m_caption;
    scene.hints = hints();
    setScene(std::move(scene));
}

void PlayPage::signMatch(MatchScene& scene, const Match::Status& board,
                         const std::optional<Notice>& hostsNotice) const {
    for (const int seat : {0, 1}) {
        std::optional<Notice>& sign = scene.seats[seat].notice;
        if (sign && board.stage == Match::Stage::Ready && !board.ready[seat])
            sign->text = tr("ready: press %1").arg('[' + m_services.seats.readyHint(seat) + ']');
        if (sign && board.stage == Match::Stage::Ready &&
            m_services.seats.seating() == Seating::SharedKeys) {
            const auto key = [&](Action action) -> QString {
                return '[' +
                       m_services.settings.sharedKeys[seat * sharedActions + int(action)].name +
                       ']';
            };
            sign->text +=
                '\n' +
                tr("move: %1 %2 %3").arg(key(Action::Left), key(Action::Down), key(Action::Right)) +
                '\n' + tr("turn: %1 %2").arg(key(Action::B), key(Action::A));
        }
    }
    if (hostsNotice)
        scene.seats[0].notice = hostsNotice;
}

void PlayPage::refreshQualifier(const QualifierRun& run) {
    const Console& console = run.console;
    const Console::Stage stage = console.stage();
    ConsoleScreen::Picture picture;
    picture.stage = stage;
    picture.timeUp = run.over;
    picture.level = stage == Console::Stage::Starting ? console.startLevel() : console.menuLevel();
    if (stage == Console::Stage::Rocket) {
        picture.lastGame = m_loop.game()->playthrough().figures();
        picture.frames = std::min(console.frames() / 2 * 2, lengthOf(Ending{}));
    }
    if (const auto stopped = notice({}))
        picture.prompt = QString(stopped->text).replace('\n', "    ");
    else if (console.takesStart() && !run.over)
        picture.prompt = tr("Press %1").arg(m_services.controls.hintFor(Action::Start));
    m_console->setPicture(picture);
    m_console->setVisible(stage != Console::Stage::Playing && stage != Console::Stage::Curtain);

    const Verdict standing = verdictOf(run, m_services.clock.now());
    const QString shown = standing.title + QString::number(run.result.games);
    if (!run.over && shown != std::exchange(m_qualifierShown, shown))
        m_result->setVerdict(standing, ResultPanel::Choices::None);
}

QString PlayPage::hint(Action action, const QString& meaning) const {
    return tr("%1: %2").arg(m_services.controls.hintFor(action), meaning);
}

QString PlayPage::retryHint() const {
    if (m_loop.launch().mistakes && m_loop.showsResult())
        return hint(Action::Retry, tr("next position"));
    // A pad's chord in a pause is deliberate enough without a hold.
    const bool held =
        m_loop.game()->isCostlyToLose() && m_services.controls.lastDevice() == Device::Keyboard;
    return hint(Action::Retry, held ? tr("hold to retry") : tr("retry"));
}

std::optional<Notice> PlayPage::notice(const View& view) const {
    const bool qualifier = m_loop.qualifier() != nullptr;
    const QString resume = hint(Action::Start, tr("go on"));
    const QString choices =
        resume + '\n' + (qualifier ? "" : retryHint() + '\n') + hint(Action::Back, tr("leave"));
    if (m_loop.retryPending())
        return std::nullopt; // the game goes on, so nothing may cover it
    switch (m_loop.stopped()) {
    case GameLoop::Stop::FocusLost:
    case GameLoop::Stop::Suspended: return Notice{tr("STOPPED"), choices};
    case GameLoop::Stop::PadUnplugged:
        return Notice{tr("STOPPED"), tr("A pad was unplugged.") + '\n' + choices};
    case GameLoop::Stop::Leaving:
        return Notice{tr("LEAVE"), hint(Action::Back, qualifier ? tr("end the qualifier")
                                                                : tr("leave this game")) +
                                       '\n' + resume};
    case GameLoop::Stop::None: break;
    }
    if (m_loop.countIn() > 0)
        return Notice{QString::number((m_loop.countIn() + 29) / 30), {}, /*inCorner=*/true};
    return view.paused ? std::optional(Notice{tr("PAUSED"), choices}) : std::nullopt;
}

QString PlayPage::hints() const {
    const Controls& controls = m_services.controls;
    const bool over = m_loop.game()->over();
    if (m_loop.retryPending())
        return tr("Keep holding to give up this game and retry");
    if (m_loop.stopped() != GameLoop::Stop::None || m_loop.game()->paused())
        return {}; // the notice has them
    if (const QualifierRun* run = m_loop.qualifier()) {
        if (over)
            return run->console.takesStart() ? hint(Action::Start, tr("go on")) : QString();
        return hint(Action::Start, tr("pause"));
    }
    QStringList hints;
    const bool pauses = !m_loop.game()->setup().has("no-pause");
    if (controls.lastDevice() == Device::Pad) {
        hints = over ? QStringList{hint(Action::Start, tr("choose")), hint(Action::B, tr("back"))}
                     : QStringList{pauses ? hint(Action::Start, tr("pause"))
                                          : tr("A+B+Select+Start: leave"),
                                   tr("Select+Start: retry")};
    } else {
        if (!over && m_loop.game()->setup().has("hard-drop"))
            hints << hint(Action::Up, tr("drop"));
        if (!over && !m_services.seats.seating())
            hints << hint(Action::A, tr("turn right")) << hint(Action::B, tr("turn left"));
        if (!over && pauses)
            hints << hint(Action::Start, tr("pause"));
        hints << retryHint() << hint(Action::Back, tr("back"));
    }
    return hints.join(QStringLiteral("   ·   "));
}

} // namespace rightwell
