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
#include "shell/menu_tabs.h"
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
        connect(sender, &Sender::gameOpened, m_review, &ReviewPage::openStored);
    if constexpr (requires { &Sender::exampleOpened; })
        connect(sender, &Sender::exampleOpened, m_review, &ReviewPage::openStoredAt);
    if constexpr (requires { &Sender::lessonWanted; })
        connect(sender, &Sender::lessonWanted, this, &Screens::openLesson);
    if constexpr (requires { &Sender::qualifierOpened; })
        connect(sender, &Sender::qualifierOpened, this, &Screens::openQualifier);
    return sender;
}

Screens::Screens(Services& services)
    : m_services(services),
      m_prompt(add(new BindingPrompt(services.settingsStore, services.controls, services.keyboard,
                                     services.gamepads, services.sound),
                   Covered::Closes)),
      m_savedDrills(routed(new SavedDrills(services.history, this))),
      m_rivalOptions(routed(new RivalOptions(services.settings, services.history, this))),
      m_review(add(routed(new ReviewPage(services.settings, services.history, services.controls,
                                         services.clock, services.calendar)))),
      m_play(add(routed(new PlayPage(services.loop, services.seats, services.settings)))),
      m_editor(
          add(routed(new EditorPage(services.settingsStore, services.controls, *m_savedDrills)))),
      m_speedTester(add(new SpeedTesterPage(services.settings, services.history, services.controls,
                                            services.gamepads, services.sound, services.clock,
                                            services.calendar),
                        Covered::Closes)) {
    makeMenus();
    connectPositions();
    connect(this, &ScreenStack::shown, this, &Screens::keepOrLeaveMode);
    connect(&services.launcher, &Launcher::ready, this, &Screens::openPlay);
    connect(&services.launcher, &Launcher::failed, this, &Screens::said);
    connect(m_play, &PlayPage::reviewWanted, m_review, &ReviewPage::openPlayed);
    connect(m_editor, &EditorPage::showingWanted, m_review, &ReviewPage::openShowing);
    QDesktopServices::setUrlHandler(glossaryScheme, this, "openGlossary");
}

Screens::~Screens() {
    QDesktopServices::unsetUrlHandler(glossaryScheme);
}

void Screens::makeMenus() {
    Services& services = m_services;
    m_today = routed(new TodayPage(services.settings, services.history, services.launcher,
                                   services.controls, services.calendar));
    connect(m_today, &TodayPage::answered, this, [this] { m_practice->chooseAsSet(); });
    connect(m_today, &TodayPage::consoleWanted, this, [this] { showPage(m_console); });
    connect(m_today, &TodayPage::welcomed, this, [this](bool wantsAGame) {
        showPage(m_practice);
        if (wantsAGame)
            m_practice->play(m_services.settings.drill, {});
    });

    m_practice = new PracticePage(services.settingsStore, services.history, services.launcher,
                                  services.controls, services.sound, services.calendar,
                                  services.random, *m_savedDrills, *m_rivalOptions);
    connect(m_practice, &PracticePage::joinWanted, this, &Screens::openJoin);
    connect(m_practice, &PracticePage::glossaryWanted, this, [this] { openGlossary({}); });
    connect(m_practice, &PracticePage::editorWanted, this, [this] { open(m_editor); });
    connect(m_practice, &PracticePage::speedTesterWanted, this, [this](nes::Region region) {
        open(m_speedTester);
        m_speedTester->start(region);
    });
    connect(m_savedDrills, &SavedDrills::added, this, [this] { showPage(m_practice); });

    m_history = routed(new HistoryPage(services.history, services.settings));
    routed(&m_history->imports());
    connect(&m_history->transfers(), &TransferDialogs::finished, this, &Screens::said);
    connect(&m_history->transfers(), &TransferDialogs::settingsRestored, this,
            [this](const Settings& restored) {
                m_services.settings = restored;
                m_services.stream.followSettings();
                emit rebuildWanted();
            });

    m_settings = new SettingsPage(services.settingsStore, services.history, services.gamepads,
                                  services.sound, *m_prompt);
    connect(m_settings, &SettingsPage::languageChosen, this, &Screens::rebuildWanted);
    connect(m_settings, &SettingsPage::timingWanted, this, &Screens::openTiming);

    m_learn = routed(
        new LearnPage(services.settings, services.history, services.launcher, services.controls));
    m_console = routed(new ConsolePage(services.playContext, services.settingsStore,
                                       services.console, services.stream));

    m_tabs = new MenuTabs;
    m_tabs->addPage(m_today, MenuTabs::tr("Today"), 4);
    m_tabs->addPage(m_practice, MenuTabs::tr("Practice"), 1);
    m_tabs->addPage(m_learn, MenuTabs::tr("Learn"), 6);
    m_tabs->addPage(m_console, MenuTabs::tr("Console"), 5);
    m_tabs->addPage(m_history, MenuTabs::tr("History"), 2);
    m_tabs->addPage(m_settings, MenuTabs::tr("Settings"), 3);
    m_tabs->addToCorner(m_practice, m_practice->finder());
    connect(m_tabs, &MenuTabs::glossaryWanted, this, [this] { openGlossary({}); });
    m_tabs->showPage(services.settings.opensOnToday ? static_cast<QWidget*>(m_today) : m_practice);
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

void Screens::showPage(const QWidget* page) {
    goHome();
    m_tabs->showPage(page);
}

void Screens::openQualifier(qint64 startedAt) {
    if (!m_qualifier)
        m_qualifier = add(routed(new QualifierPage(m_services.history)));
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
    showPage(m_learn);
    m_learn->showLesson(lesson);
}

void Screens::openTiming() {
    if (!m_timing)
        m_timing = add(new TimingPage(m_services.settings, m_services.clock, m_services.gamepads),
                       Covered::Closes);
    open(m_timing);
}

void Screens::openJoin() {
    if (!m_join) {
        m_join = add(new JoinPage(m_services.settings, *m_rivalOptions));
        connect(m_join, &JoinPage::joinWanted, &m_services.launcher, &Launcher::join);
    }
    open(m_join);
}

void Screens::connectPositions() {
    const auto ownHands = [this] {
        return coach::withSkill(playerHands(m_services.settings, m_services.history.logbook()),
                                m_services.settings.startLevel, coachWeights());
    };
    connect(m_editor, &EditorPage::analysisWanted, this,
            [this, ownHands](const coach::Study& study) { m_review->tryOut(study, ownHands()); });
    connect(&m_services.launcher, &Launcher::untimedWanted, this,
            [this, ownHands](const std::vector<DuePosition>& positions) {
                std::vector<coach::Study> studies;
                std::ranges::transform(positions, std::back_inserter(studies), &DuePosition::study);
                m_review->solve(studies, ownHands(), [this, positions](int at, bool playedWell) {
                    return MistakesExercise::noteTry(m_services.playContext, positions[at].mistake,
                                                     playedWell);
                });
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
        showPage(m_today);
        m_today->openRoutineFile(routine);
    }
    for (const QString& lesson : std::as_const(lessons)) {
        showPage(m_learn);
        m_learn->openLessonFile(lesson);
    }
    if (games.isEmpty())
        return;
    showPage(m_history);
    m_history->imports().import(games);
}

} // namespace rightwell
