#include "screens/today/today_page.h"

#include "coaching/course.h"
#include "files/typed_best.h"
#include "screens/today/questions.h"
#include "screens/today/routine_editor.h"
#include "screens/today/today_view.h"
#include "screens/today/weakness_view.h"
#include "settings/player_hands.h"
#include "storage/list_import.h"

#include <QHideEvent>

namespace rightwell {
namespace {

bool hasEnoughGames(const Logbook& logbook) {
    constexpr std::ptrdiff_t latest = 200;
    const GameList& games = logbook.games();
    return std::count_if(games.end() - std::min(std::ssize(games), latest), games.end(),
                         [](const LoggedGame& game) {
                             return game.mine && !game.idle && game.accuracyBefore &&
                                    !game.drill->isTakeover();
                         }) >= MaxoutChance::fewestGames;
}

} // namespace

TodayPage::TodayPage(Settings& settings, History& history, Launcher& launcher,
                     const Controls& controls, const Calendar& calendar)
    : m_settings(settings), m_history(history), m_launcher(launcher), m_controls(controls),
      m_calendar(calendar) {
    connect(this, &QStackedWidget::currentChanged, this,
            [this] { setFocusProxy(currentWidget()); });
    connect(&history, &History::changed, this, [this] {
        m_settings.opensOnToday = hasEnoughGames(m_history.logbook());
        if (isVisible() && !m_isWelcoming)
            read();
    });
}

TodayView& TodayPage::overview() {
    if (m_overview)
        return *m_overview;
    addWidget(m_overview = new TodayView(m_settings, m_history, m_controls));
    connect(m_overview, &TodayView::routineWanted, &m_launcher, &Launcher::playRoutine);
    connect(m_overview, &TodayView::lessonWanted, this, &TodayPage::lessonWanted);
    connect(m_overview, &TodayView::goalWanted, this, [this] {
        setCurrentWidget(&questions());
        questions().askForGoal();
    });
    connect(m_overview, &TodayView::weaknessWanted, this,
            [this](const Weakness& chosen, const QString& rule, const RoutineStep& drill) {
                setCurrentWidget(&weakness());
                weakness().open(chosen, rule, drill, m_weaknessDates);
            });
    connect(m_overview, &TodayView::editorWanted, this, [this](const Routine& routine) {
        setCurrentWidget(&editor());
        editor().edit(routine);
    });
    return *m_overview;
}

Questions& TodayPage::questions() {
    if (m_questions)
        return *m_questions;
    addWidget(m_questions = new Questions(m_settings, m_controls));
    connect(m_questions, &Questions::answered, this, &TodayPage::answered);
    connect(m_questions, &Questions::gameWanted, this, [this] { endWelcome(true); });
    connect(m_questions, &Questions::closed, this, [this] {
        if (m_isWelcoming)
            endWelcome(false);
        else
            showOverview();
    });
    return *m_questions;
}

RoutineEditor& TodayPage::editor() {
    if (m_editor)
        return *m_editor;
    addWidget(m_editor = new RoutineEditor(m_settings, m_history, m_controls));
    connect(m_editor, &RoutineEditor::said, this, &TodayPage::said);
    connect(m_editor, &RoutineEditor::playWanted, this, [this](const Routine& routine) {
        showOverview();
        m_launcher.playRoutine(RoutineProgress(routine));
    });
    connect(m_editor, &RoutineEditor::closed, this, [this](const QString& saved) {
        showOverview();
        overview().listRoutines(saved);
    });
    return *m_editor;
}

WeaknessView& TodayPage::weakness() {
    if (m_weakness)
        return *m_weakness;
    addWidget(m_weakness = new WeaknessView(m_launcher, m_controls));
    connect(m_weakness, &WeaknessView::exampleOpened, this, &TodayPage::exampleOpened);
    connect(m_weakness, &WeaknessView::lessonWanted, this, &TodayPage::lessonWanted);
    connect(m_weakness, &WeaknessView::closed, this, &TodayPage::showOverview);
    return *m_weakness;
}

void TodayPage::welcome() {
    m_isWelcoming = true;
    setCurrentWidget(&questions());
    questions().welcome();
}

void TodayPage::endWelcome(bool wantsAGame) {
    keepAnswers();
    if (wantsAGame && questions().playsOnConsole())
        emit consoleWanted();
    else if (wantsAGame && questions().isNew())
        emit lessonWanted(course().front());
    else
        emit welcomed(wantsAGame);
}

void TodayPage::keepAnswers() {
    if (!std::exchange(m_isWelcoming, false) || questions().bestScore() == 0)
        return;
    const TypedBest best{questions().bestScore(), m_settings.startLevel, 0,
                         QDateTime::fromMSecsSinceEpoch(m_calendar.now()).date()};
    m_history.writeAndReload([best, region = m_settings.regionOr({})](Database& database) {
        storeList(database, best.asList(region), {}, {});
    });
}

void TodayPage::openRoutineFile(const QString& path) {
    editor().openFile(path);
}

void TodayPage::showOverview() {
    setCurrentWidget(&overview());
    overview().setFocus();
    read();
}

void TodayPage::read() {
    const auto show = [this](const Today& today) {
        m_weaknessDates = today.weaknessDates;
        overview().setToday(today);
    };
    m_reading.follow(
        m_history.query([hands = playerHands(m_settings, m_history.logbook()),
                         settings = m_settings, now = m_calendar.now()](const Database& database) {
            Today today = Today::of(database, settings.goal, hands,
                                    settings.regionOr(database.usualRegion()), now);
            today.addPictures(database, now);
            return today;
        }),
        show, [this, show](const QString& message) {
            logFailure(message); // the banner says what is wrong with the history
            Today empty;
            empty.goal = m_settings.goal;
            show(empty);
        });
}

void TodayPage::showEvent(QShowEvent* /*event*/) {
    if (m_isWelcoming)
        return;
    if (!m_overview || currentWidget() == m_questions)
        showOverview();
    else
        read();
}

void TodayPage::hideEvent(QHideEvent* event) {
    // The answers are kept on turning to another tab, but not when a pad's set-up covers the page.
    const bool isAnotherPageShown = !event->spontaneous() && parentWidget()->isHidden();
    if (m_isWelcoming && isAnotherPageShown)
        keepAnswers();
}

} // namespace rightwell
