#include "coaching/course.h"
#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "recording/ngf_file.h"
#include "results/debrief_view.h"
#include "screens/history/import_dialogs.h"
#include "screens/learn/learn_page.h"
#include "screens/practice/drill_grid.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/settings/binding_prompt.h"
#include "screens/settings/settings_page.h"
#include "screens/today/mistake_list.h"
#include "screens/today/today_view.h"
#include "screens/today/weakness_button.h"
#include "settings/player_hands.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "support/filled_history.h"
#include "support/film.h"
#include "support/simulated_history.h"
#include "support/suite.h"
#include "text/language.h"
#include "text/words.h"
#include "window/blemishes.h"
#include "window/browsing.h"
#include "window/menus.h"
#include "window/rounds.h"
#include "window/screen_names.h"

#include <QListWidget>
#include <QTabWidget>
#include <QTcpServer>

namespace rightwell::testing {

/// Walks through every screen in every language. RIGHTWELL_PICTURES names a folder for a picture of
/// each, and RIGHTWELL_HEIGHT a height for the window other than the smallest usual one.
class ScreensTest : public QObject {
    Q_OBJECT

    void look(Browsing& app, const QString& screen) {
        // Layouts settle over several turns of the event loop.
        for (int turn = 0; turn < 4; ++turn)
            QCoreApplication::processEvents();
        if (!isOn(app, screen))
            m_blemishes << screen + ": the window shows another screen";
        for (const QString& blemish : blemishesOf(app.window())) {
            if (m_blemishes.filter(blemish).isEmpty())
                m_blemishes << screen + ": " + blemish;
        }
        if (const QString folder = qEnvironmentVariable("RIGHTWELL_PICTURES"); !folder.isEmpty())
            app.picture().save(folder + '/' + QTest::currentDataTag() + '-' + screen + ".png");
    }

    void lookAtEachEntry(Browsing& app, const QString& page) {
        auto* list = app.shown<QListWidget>();
        for (int row = list->count() - 1; row >= 0; --row) {
            const QString id = list->item(row)->data(Qt::UserRole).toString();
            list->setCurrentRow(row);
            if (list->currentRow() == row)
                look(app, page + '-' + (id.isEmpty() ? QString::number(row) : id));
        }
    }

    void playThrough(Browsing& app, const QString& name) {
        const Replay replay = replayOfCase(name);
        const auto middle = replay.inputs.begin() + std::ssize(replay.inputs) * 2 / 3;
        app.play(replay.setup);
        app.perform({replay.inputs.begin(), middle});
        look(app, "play-" + name.section('/', 0, 0));
        app.perform({middle, replay.inputs.end()});
        finish(app, name.section('/', 0, 0));
    }

    static void awaitResult(Browsing& app) {
        app.frames(200);
        app.await([&app] {
            const auto debrief = app.loop().mode()->result().value_or(Result{}).debrief;
            return !debrief || !debrief->sentence.isEmpty();
        });
    }

    void finish(Browsing& app, const QString& name) {
        for (int taps = 0; taps < 2000 && !app.live().over(); ++taps) {
            app.tap(Action::A); // a match waits for it
            app.frames(30);
        }
        awaitResult(app);
        look(app, "result-" + name);
        app.tap(Action::Back);
    }

    /// Two attempts are lost, and the coach plays the third.
    void lookAtASet(Browsing& app) {
        app.settings().attemptsInASet = 3;
        app.play({{"start-level", "18"}, {"transition", "5"}, {"pace-target", "1000000"}});
        for (const int seed : {1, 2, 0}) {
            const coach::Person person =
                coach::Person::onRung(seed == 0 ? 14 : 3, {seed == 0 ? 20 : 12});
            app.perform(coach::simulate(app.replay(), coachWeights(), person, seed, {160}).inputs);
            app.playUntil([&app] { return app.loop().showsResult(); });
            awaitResult(app);
            look(app, seed == 0 ? "result-survived" : "debrief");
            app.tap(Action::Retry);
        }
        app.frames(2);
        look(app, "set");
        app.tap(Action::Back);
        app.settings().attemptsInASet = 0;
    }

    /// A first game, a better one and a maxout.
    void lookAtCelebrations(Browsing& app) {
        const std::array<std::pair<int, QString>, 3> games{
            {{4, Words::of(Outcome::ToppedOut)},
             {12, Verdict::tr("Personal best!")},
             {200, Verdict::tr("Your first maxout!")}}};
        for (const auto& game : games) {
            const int stored = int(app.logbook().games().size());
            app.play({{"start-level", "19"}});
            app.perform(coach::playOn(app.replay(), coachWeights(), {30}, {game.first}).inputs);
            app.playUntil([&app] { return app.loop().showsResult(); });
            awaitResult(app);
            const QString screen = "result-of-" + QString::number(game.first);
            look(app, screen);
            if (app.loop().mode()->result().value().verdict.title != game.second)
                m_blemishes << screen + " is not called " + game.second;
            app.tap(Action::Back);
            app.awaitGames(stored + 1);
        }
    }

    void lookAtGames(Browsing& app) {
        PracticePage& practice = app.window().practice();
        const Replay spot =
            playbackOf(replayOfCase("nes/start-18-das-transition"))->takeover(300, true);
        app.services().launcher.play(spot);
        app.frames(110);
        look(app, "play-nes");
        finish(app, "nes");
        lookAtASet(app);
        playThrough(app, "gb/b-level-9-height-5");
        for (const char* id : {"dx-ultra", "dx-vs-com", "transition"}) {
            practice.play(id, {});
            app.frames(100);
            app.tap(Action::Start);
            app.frames(2);
            look(app, QString("begun-") + id);
            if (app.live().paused())
                app.tap(Action::Start);
            app.frames(2);
            finish(app, id);
        }
        for (const char* id : {"nes-match", "qualifier", "editor", "speed-tester"}) {
            practice.play(id, {});
            app.frames(5);
            look(app, id);
            app.tap(Action::Back);
        }
    }

    void lookAtRivals(Browsing& app) {
        app.play({{"versus", "simulated"},
                  {"linecap", "lines 30 halt"},
                  {"seed", "A13BF9"},
                  {"start-level", "18"},
                  {"rival-level", "18"},
                  {"first-to", "2"}});
        const auto isOver = [&app] { return matchOf(app).status().stage != Match::Stage::Playing; };
        for (const char* screen : {"round", "result-match"}) {
            beginRound(app);
            const Replay round = coach::simulate(startOfRound(matchOf(app), 0), coachWeights(),
                                                 coach::Person::onRung(2, {12}), 1);
            // A button pressed after the round would skip its debrief.
            for (std::size_t frame = 0; !isOver() && frame < round.inputs.size() + 36'000; ++frame)
                app.perform({frame < round.inputs.size() ? round.inputs[frame] : Buttons{}});
            app.await([&app] { return !app.loop().display().standing.value().lesson.isEmpty(); });
            app.frames(app.live().over() ? 200 : 1);
            look(app, screen);
        }
        const Replay match = app.replay();
        app.tap(Action::Back);
        app.window().review().openPlayed(match);
        app.await([&app] { return app.window().review().isVisible(); });
        look(app, "review-match");
        app.key(Qt::Key_1);
        app.await([&app] { return app.window().review().grader().isDone(); });
        app.type("m");
        look(app, "review-round");
        app.tap(Action::Back);
        app.await([&app] { return !app.window().review().grader().applies(); });
        app.tap(Action::Back);

        const GameRecord ghost = recordedGame("nes/start-18-das-transition", 0);
        app.services().launcher.race(ghost);
        app.await([&app] { return app.playing(); });
        app.frames(600);
        look(app, "ghost");
        finish(app, "ghost");
    }

    void lookAtLearn(Browsing& app) {
        app.key(Qt::Key_F6);
        const auto tryOne = [&](const QString& name) {
            app.frames(3);
            look(app, name);
            app.playUntil([&app] { return app.loop().countIn() == 0; }, 4);
            app.press(Action::Down);
            app.playUntil([&app] { return app.loop().showsResult(); });
            app.release(Action::Down);
            app.frames(200);
            look(app, "result-" + name);
            app.tap(Action::Back);
        };
        for (const Lesson* lesson : {&course().front(), &lessonFor(Habit::CoveringTheWell),
                                     &lessonFor(Habit::LosingDas)}) {
            app.shown<LearnPage>()->showLesson(*lesson);
            look(app, "learn-" + toQString(lesson->id));
            app.tap(Action::Start);
            tryOne("lesson-" + toQString(lesson->id));
        }
        app.services().launcher.playPuzzles(Launcher::Solving::AtLeisure, Habit::None);
        tryOne("puzzle");
        chooseTile(app, LearnPage::tr("With no hurry"));
        look(app, "learn-ratings");
        Setup rebirth{{keys::rebirth, 154}, {keys::lines, 1489}, {keys::pieces, "I"}};
        rebirth.set(keys::board, std::string(57, '0') + "387");
        app.play(rebirth);
        app.frames(3);
        look(app, "rebirth");
        app.playUntil([&app] { return app.loop().showsResult(); });
        look(app, "result-rebirth");
        if (app.loop().mode()->result().value().debrief)
            m_blemishes << "a debrief would cover what crashed";
        app.tap(Action::Back);
    }

    void lookAtTheConsole(Browsing& app) {
        struct Source : ConsoleSource {
            void stop() override {}
        };
        app.key(Qt::Key_F5);
        look(app, "console");
        auto made = std::make_unique<Source>();
        Source& source = *made;
        ConsoleWatch& watch = app.services().console;
        watch.setQualifier(QualifierTerms::of(Setup{{keys::qualifierMinutes, 120}}, 0));
        watch.watch(std::move(made), "USB Video");
        look(app, "console-waiting");
        const QByteArray bytes = ngfOf(filmed(filmableGame(8, 18, 2)));
        WatchedGame game{ngf::framesOf({bytes.toStdString()}), nes::Region::Ntsc,
                         app.services().calendar.now()};
        emit source.wentOn(
            {{game.frames.begin(), game.frames.end() - 300}, game.region, game.startedAt});
        app.await([&watch] { return watch.now().has_value(); });
        look(app, "console-playing");
        emit source.ended(game);
        app.await([&app, &watch] { return app.shown<DebriefView>() && !watch.evening().empty(); });
        look(app, "console-debrief");
        watch.stop();
        look(app, "console-evening");
        app.key(Qt::Key_F1);
    }

    void lookAtALink(Browsing& app) {
        app.settings().hostAddress = "127.0.0.1:0";
        app.window().practice().play("join", {});
        look(app, "join");
        app.tap(Action::Back);
        app.play({{"game", "gb"}, {"versus", "link"}});
        app.frames();
        look(app, "hosting");
        app.tap(Action::Back);
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        app.services().launcher.join({"127.0.0.1", silent.serverPort()}, "CODE");
        app.playUntil([&app] { return app.loop().showsResult(); });
        look(app, "no-answer");
        app.tap(Action::Back);
    }

    void lookAtToday(Browsing& app) {
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows(TodayView::tr("The habits that cost you most")); });
        look(app, "today");
        app.tap(Action::Left);
        app.tap(Action::Start);
        app.await([&app] { return app.shown<MistakeList>()->count() > 0; });
        look(app, "weakness");
        app.tap(Action::Back);
        app.tap(Action::Right);
        app.tap(Action::Start);
        look(app, "routine-editor");
        app.tap(Action::Back);
        app.key(Qt::Key_F1);
        const Setup course{{keys::tapCourse, 0}, {keys::startLevel, 29}};
        app.services().launcher.playRoutine(
            RoutineProgress({{}, {{.minutes = 1, .setup = course}}}));
        app.await([&app] { return app.playing(); });
        const Buttons left{Button::Left};
        for (int round = 0; round < 2000 && !app.live().over(); ++round)
            app.perform({Buttons{Button::A},
                         left,
                         {},
                         {},
                         left,
                         {},
                         {},
                         left,
                         {},
                         {},
                         left,
                         {},
                         {},
                         left,
                         {}});
        app.frames(200);
        look(app, "tap-course");
        for (int attempt = 0; attempt < 20 && app.loop().game(); ++attempt) {
            app.tap(Action::Retry);
            app.playUntil([&app] { return app.loop().showsResult(); });
        }
        app.frames();
        look(app, "routine-done");
        app.tap(Action::Back);
    }

    void lookAtAQualifier(Browsing& app) {
        app.play({{"qualifier-minutes", "1"},
                  {"qualifier-break", "5"},
                  {"start-level", "19"},
                  {"score", "20000"}});
        bool hasLooked = false;
        for (int frame = 0; frame < 20'000 && !app.loop().showsResult(); ++frame) {
            const auto console = app.loop().display().console;
            if (console && console->scores.size() == 2 && !std::exchange(hasLooked, true))
                look(app, "qualifier-menu");
            app.perform({(console || app.live().over()) && frame % 2 == 1 ? Buttons{Button::Start}
                                                                          : Buttons{}});
        }
        app.perform({Buttons{}});
        look(app, "qualifier-result");
        app.await([&app] { return app.services().history.contents().qualifiers.back().completed; });
        emit app.window().playPage().qualifierOpened(
            app.services().history.contents().qualifiers.back().startedAt);
        look(app, "qualifier-games");
        app.tap(Action::Back);
    }

    void lookAtHistory(Browsing& app) {
        app.key(Qt::Key_F2);
        for (int tab = 0; tab < 4; ++tab) {
            look(app, "history-" + QString::number(tab));
            app.tap(Action::Right);
        }
        app.window().findChild<ImportDialogs*>()->import(
            {testFile("fixtures/typed/lists/autosum-from-libreoffice.csv")});
        app.await([&app] { return app.shown<ListDialog>() && app.shown<ListDialog>()->list(); });
        look(app, "list");
        app.shown<ListDialog>()->reject();
        const GameRecord game =
            recordedGame("nes/start-15-das-to-19", QDateTime::currentMSecsSinceEpoch());
        app.store({game});
        app.window().review().open(game);
        app.await([&app] {
            return app.window().review().grader().isDone() &&
                   app.window().review().grader().game().grades.size() > 100;
        });
        look(app, "review-verdict");
        app.type("m");
        look(app, "review");
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        look(app, "review-watch");
        app.type("a");
        look(app, "try");
        app.tap(Action::Back);
        app.type("f");
        look(app, "solve");
        app.tap(Action::Start);
        look(app, "solve-answered");
        app.tap(Action::Back);
        app.tap(Action::Back);
        app.key(Qt::Key_F1);
        app.services().history.saveGrades(app.logbook().games().back(),
                                          graded(game, playerHands(app.settings(), app.logbook())));
        app.window().practice().play("mistakes", {});
        app.await([&app] { return app.playing(); });
        finish(app, "mistake");
        look(app, "mistakes");
    }

    QStringList m_blemishes;

private slots:
    void cleanup() { useLanguage({}); }

    void nothingIsCutOffOrNameless_data() {
        QTest::addColumn<QString>("language");
#ifdef RIGHTWELL_SANITIZED
        QTest::newRow("en") << "en"; // the others run the same code, and it is slow here
#else
        for (const QString& code : languageCodes)
            QTest::newRow(qPrintable(code)) << code;
#endif
    }

    void nothingIsCutOffOrNameless() {
        QFETCH(QString, language);
        m_blemishes.clear();
        Browsing app;
        app.settings().language = language;
        app.settings().coachHertz = 12;
        app.quit();
        app.open();
        const int height = std::max(qEnvironmentVariableIntValue("RIGHTWELL_HEIGHT"), 640);
        app.window().resize(height == 640 ? 1024 : height * 16 / 9, height);
        app.awaitGames(0);
        for (const MenuDrill& drill : DrillMenu::all({})) {
            emit app.shown<DrillGrid>()->chosen(drill.id);
            look(app, "practice-" + drill.id);
        }
        app.tap(Action::Start);
        look(app, "glossary");
        app.tap(Action::Back);
        emit app.shown<DrillGrid>()->chosen("transition");
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shown<WeaknessButton>() != nullptr; });
        look(app, "today-empty");
        app.key(Qt::Key_F2);
        look(app, "history-empty");
        app.key(Qt::Key_F3);
        lookAtEachEntry(app, "settings");
        app.screens().prompt().test();
        look(app, "buttons");
        app.tap(Action::Back);
        emit app.screens().settings().timingWanted();
        app.timedFrames(150);
        look(app, "timing");
        app.tap(Action::Back);

        app.window().welcome();
        look(app, "welcome");
        app.tap(Action::Back);

        lookAtCelebrations(app);
        fillHistory(app.historyPath(), 594,
                    addGradedGames(app.historyPath(), 3, coach::Person::onRung(3, {12}), 30));
        app.services().history.refresh();
        app.awaitGames(600);
        app.key(Qt::Key_F1);
        look(app, "practice-record");
        lookAtToday(app);
        lookAtGames(app);
        lookAtRivals(app);
        lookAtLearn(app);
        lookAtTheConsole(app);
        lookAtALink(app);
        lookAtHistory(app);
        lookAtAQualifier(app);
        for (const QString& blemish : std::as_const(m_blemishes))
            qWarning().noquote() << blemish;
        QVERIFY(m_blemishes.isEmpty());
    }
};

RIGHTWELL_TEST(ScreensTest)

} // namespace rightwell::testing

#include "screens_test.moc"
