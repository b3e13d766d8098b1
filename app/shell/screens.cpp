#include "shell/screens.h"

#include "coaching/grading.h"
#include "drill_options/rival_options.h"
#include "drill_options/saved_drills.h"
#include "modes/mistakes_exercise.h"
#include "player/skill.h"
#include "screens/console/console_page.h"
#include "screens/editor/editor_page.h"
#include "screens/glossary/glossary_page.h"
#include "screens/history/history_page.h"
#include "screens/history/import_dialogs.h"
#include "screens/history/qualifier_page.h"
#include "screens/history/transfer_dialogs.h"
#include "screens/join/join_page.h"
#include "screens/learn/learn_page.h"
#include "screens/play/play_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/binding_prompt.h"
#include "screens/settings/settings_page.h"
#include "screens/speed_tester/speed_tester_page.h"
#include "screens/timing/timing_page.h"
#include "screens/today/today_page.h"
#include "settings/player_hands.h"
#include "widgets/glossary_links.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>

namespace rightwell {

/// Connects whichever of the common signals `sender` has to their usual destinations.
template <class Sender>
Sender* Screens::routed(Sender* sender) {
    if constexpr (requires { &Sender::said; })
        connect(sender, &Sender::said, this, &Screens::said);
    if constexpr (requires { &Sender::playWanted; })
        connect(sender, &Sender::playWanted, &m_services.launcher, &Launcher::play);
    if constexpr (requires { &Sender::raceWanted; })
        connect(sender, &Sender::raceWanted, &m_services.launcher, &Launcher::race);
    if constexpr (requires { &Sender::gameOpened; })
        connect(sender, &Sender::gameOpened, this, [this](qint64 id) { review().openStored(id); });
    if constexpr (requires { &Sender::exampleOpened; })
        connect(sender, &Sender::exampleOpened, this,
                [this](qint64 id, std::optional<int> piece) { review().openStoredAt(id, piece); });
    if constexpr (requires { &Sender::lessonWanted; })
        connect(sender, &Sender::lessonWanted, this, &Screens::openLesson);
    if constexpr (requires { &Sender::qualifierOpened; })
        connect(sender, &Sender::qualifierOpened, this, &Screens::openQualifier);
    return sender;
}

Screens::Screens(Services& services)
    : m_services(services), m_savedDrills(routed(new SavedDrills(services.history, this))),
      m_rivalOptions(routed(new RivalOptions(services.settings, services.history, this))),
      m_imports(routed(new ImportDialogs(services.history, services.settings, this))),
      m_transfers(new TransferDialogs(services.history, services.settings, this)),
      m_play(add(routed(new PlayPage(services.loop, services.seats, services.settings)))),
      m_tabs(new MenuTabs([this](MenuPage page) { return makePage(page); })) {
    makeMenus();
    connect(this, &ScreenStack::shown, this, &Screens::keepOrLeaveMode);
    connect(&services.launcher, &Launcher::ready, this, &Screens::openPlay);
    connect(&services.launcher, &Launcher::failed, this, &Screens::said);
    connect(&services.launcher, &Launcher::untimedWanted, this, &Screens::solveUntimed);
    connect(m_play, &PlayPage::reviewWanted, this,
            [this](const Replay& replay, std::optional<int> piece) {
                review().openPlayed(replay, piece);
            });
    connect(m_savedDrills, &SavedDrills::added, this, [this] { showPage(MenuPage::Practice); });
    connect(m_transfers, &TransferDialogs::finished, this, &Screens::said);
    connect(m_transfers, &TransferDialogs::settingsRestored, this,
            [this](const Settings& restored) {
                m_services.settings = restored;
                m_services.stream.followSettings();
                emit rebuildWanted();
            });
    QDesktopServices::setUrlHandler(glossaryScheme, this, "openGlossary");
}

Screens::~Screens() {
    QDesktopServices::unsetUrlHandler(glossaryScheme);
}

void Screens::makeMenus() {
    today(); // it watches the history, to choose the page that the next launch opens on
    m_tabs->addToCorner(MenuPage::Practice, practice().finder());
    connect(m_tabs, &MenuTabs::glossaryWanted, this, [this] { openGlossary({}); });
    m_tabs->showPage(m_services.settings.opensOnToday ? MenuPage::Today : MenuPage::Practice);
    QWidget* menus = home();
    menus->setFocusProxy(m_tabs->currentWidget());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, menus] {
        menus->setFocusProxy(m_tabs->currentWidget());
        menus->setFocus();
        m_services.sound.play(Effect::MenuMove);
    });
    (new QVBoxLayout(menus))->addWidget(m_tabs);
    menus->layout()->setContentsMargins(theme::margin, theme::tight, theme::margin, theme::margin);
}

QWidget* Screens::makePage(MenuPage page) {
    Services& services = m_services;
    switch (page) {
    case MenuPage::Today: return makeToday();
    case MenuPage::Practice: return makePractice();
    case MenuPage::Learn:
        return routed(new LearnPage(services.settings, services.history, services.launcher,
                                    services.controls));
    case MenuPage::Console:
        return routed(new ConsolePage(services.playContext, services.settingsStore,
                                      services.console, services.stream));
    case MenuPage::History:
        return routed(new HistoryPage(services.history, *m_imports, *m_transfers));
    case MenuPage::Settings: break;
    }
    return makeSettings();
}

TodayPage* Screens::makeToday() {
    auto* page = routed(new TodayPage(m_services.settings, m_services.history, m_services.launcher,
                                      m_services.controls, m_services.calendar));
    connect(page, &TodayPage::answered, this, [this] { practice().chooseAsSet(); });
    connect(page, &TodayPage::consoleWanted, this, [this] { showPage(MenuPage::Console); });
    connect(page, &TodayPage::welcomed, this, [this](bool wantsAGame) {
        showPage(MenuPage::Practice);
        if (wantsAGame)
            practice().play(m_services.settings.drill, {});
    });
    return page;
}

PracticePage* Screens::makePractice() {
    Services& services = m_services;
    auto* page = new PracticePage(services.settingsStore, services.history, services.launcher,
                                  services.controls, services.sound, services.calendar,
                                  services.random, *m_savedDrills, *m_rivalOptions);
    connect(page, &PracticePage::joinWanted, this, &Screens::openJoin);
    connect(page, &PracticePage::glossaryWanted, this, [this] { openGlossary({}); });
    connect(page, &PracticePage::editorWanted, this, &Screens::openEditor);
    connect(page, &PracticePage::speedTesterWanted, this, &Screens::openSpeedTester);
    return page;
}

SettingsPage* Screens::makeSettings() {
    auto* page = new SettingsPage(m_services.settingsStore, m_services.history, m_services.gamepads,
                                  m_services.sound, prompt());
    connect(page, &SettingsPage::languageChosen, this, &Screens::rebuildWanted);
    connect(page, &SettingsPage::timingWanted, this, &Screens::openTiming);
    return page;
}

TodayPage& Screens::today() {
    return static_cast<TodayPage&>(m_tabs->page(MenuPage::Today));
}

PracticePage& Screens::practice() {
    return static_cast<PracticePage&>(m_tabs->page(MenuPage::Practice));
}

LearnPage& Screens::learn() {
    return static_cast<LearnPage&>(m_tabs->page(MenuPage::Learn));
}

HistoryPage& Screens::history() {
    return static_cast<HistoryPage&>(m_tabs->page(MenuPage::History));
}

SettingsPage& Screens::settings() {
    return static_cast<SettingsPage&>(m_tabs->page(MenuPage::Settings));
}

ReviewPage& Screens::review() {
    if (!m_review)
        m_review =
            add(routed(new ReviewPage(m_services.settings, m_services.history, m_services.controls,
                                      m_services.clock, m_services.calendar)));
    return *m_review;
}

BindingPrompt& Screens::prompt() {
    if (!m_prompt)
        m_prompt =
            add(new BindingPrompt(m_services.settingsStore, m_services.controls,
                                  m_services.keyboard, m_services.gamepads, m_services.sound),
                Covered::Closes);
    return *m_prompt;
}

bool Screens::isReviewing() const {
    return m_review && (currentWidget() == m_review || m_review->isOpening());
}

bool Screens::isPrompting() const {
    return currentWidget() == m_prompt;
}

void Screens::showPage(MenuPage page) {
    goHome();
    m_tabs->showPage(page);
}

void Screens::openQualifier(qint64 startedAt) {
    if (!m_qualifier)
        m_qualifier = add(routed(new QualifierPage(m_services.history, m_services.controls)));
    open(m_qualifier);
    m_qualifier->open(startedAt);
}

void Screens::openGlossary(const QUrl& link) {
    if (!m_glossary)
        m_glossary = add(new GlossaryPage(m_services.controls), Covered::Closes);
    if (currentWidget() == m_play)
        m_services.loop.setAside();
    if (!link.isEmpty())
        m_glossary->showTerm(link.path().toInt());
    open(m_glossary);
}

void Screens::openLesson(const Lesson& lesson) {
    showPage(MenuPage::Learn);
    learn().showLesson(lesson);
}

void Screens::openTiming() {
    if (!m_timing)
        m_timing = add(new TimingPage(m_services.settings, m_services.clock, m_services.gamepads,
                                      m_services.controls),
                       Covered::Closes);
    open(m_timing);
}

void Screens::openJoin() {
    if (!m_join) {
        m_join = add(new JoinPage(m_services.settings, *m_rivalOptions, m_services.controls));
        connect(m_join, &JoinPage::joinWanted, &m_services.launcher, &Launcher::join);
    }
    open(m_join);
}

void Screens::openEditor() {
    if (!m_editor) {
        m_editor = add(
            routed(new EditorPage(m_services.settingsStore, m_services.controls, *m_savedDrills)));
        connect(m_editor, &EditorPage::showingWanted, this,
                [this](const Replay& start) { review().openShowing(start); });
        connect(m_editor, &EditorPage::analysisWanted, this,
                [this](const coach::Study& study) { review().tryOut(study, ownHands()); });
    }
    open(m_editor);
}

void Screens::openSpeedTester(nes::Region region) {
    if (!m_speedTester)
        m_speedTester =
            add(new SpeedTesterPage(m_services.settings, m_services.history, m_services.controls,
                                    m_services.gamepads, m_services.sound, m_services.clock,
                                    m_services.calendar),
                Covered::Closes);
    open(m_speedTester);
    m_speedTester->start(region);
}

coach::Hands Screens::ownHands() const {
    return coach::withSkill(playerHands(m_services.settings, m_services.history.logbook()),
                            m_services.settings.startLevel, coachWeights());
}

void Screens::solveUntimed(const std::vector<DuePosition>& positions) {
    std::vector<coach::Study> studies;
    std::ranges::transform(positions, std::back_inserter(studies), &DuePosition::study);
    review().solve(studies, ownHands(), [this, positions](int at, bool playedWell) {
        return MistakesExercise::noteTry(m_services.playContext, positions[at].mistake, playedWell);
    });
}

void Screens::openPlay(const std::shared_ptr<Mode>& mode) {
    m_services.loop.leave();
    if (currentWidget() != m_play)
        close(m_play); // so that the new game leads back to where it was begun
    open(m_play);
    m_services.loop.start(mode);
}

void Screens::keepOrLeaveMode(const QWidget* shown) {
    GameLoop& loop = m_services.loop;
    // A set, a routine or a link waits under Review, for as long as the player can come back to it.
    if (shown == m_play)
        loop.takeUp();
    else if (!isOpen(m_play))
        loop.leave();
    else if (!loop.mode())
        close(m_play);
}

void Screens::takeFiles(const QStringList& paths) {
    QStringList games;
    QStringList routines;
    QStringList lessons;
    for (const QString& path : paths) {
        if (path.endsWith(".drill", Qt::CaseInsensitive))
            m_savedDrills->open(path);
        else if (path.endsWith(".profile", Qt::CaseInsensitive))
            m_rivalOptions->openProfile(path);
        else if (path.endsWith(".lesson", Qt::CaseInsensitive))
            lessons << path;
        else
            (path.endsWith(".routine", Qt::CaseInsensitive) ? routines : games) << path;
    }
    for (const QString& routine : std::as_const(routines)) {
        showPage(MenuPage::Today);
        today().openRoutineFile(routine);
    }
    for (const QString& lesson : std::as_const(lessons)) {
        showPage(MenuPage::Learn);
        learn().openLessonFile(lesson);
    }
    if (games.isEmpty())
        return;
    showPage(MenuPage::History);
    m_imports->import(games);
}

} // namespace rightwell
