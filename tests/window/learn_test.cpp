#include "coaching/course.h"
#include "coaching/grading.h"
#include "files/files.h"
#include "modes/puzzle_rush.h"
#include "results/comparison_view.h"
#include "screens/learn/learn_page.h"
#include "support/cli.h"
#include "support/film.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/lesson_words.h"
#include "window/browsing.h"
#include "window/menus.h"
#include "window/virtual_pad.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonObject>

namespace rightwell::testing {

class LearnTest : public QObject {
    Q_OBJECT

    static const Learning& learningOf(Browsing& app) {
        return app.services().history.training().learning;
    }

    static void openLearn(Browsing& app) {
        app.awaitGames(0);
        app.key(Qt::Key_F6);
    }

    /// In slow motion, each frame takes several of the console's.
    static void perform(Browsing& app, const std::vector<Buttons>& inputs, VirtualPad* pad) {
        std::vector<Buttons> frames;
        for (const Buttons held : inputs)
            frames.insert(frames.end(), 100 / app.live().setup().get(keys::speed), held);
        pad ? pad->perform(frames) : app.perform(frames);
    }

    /// Plays the piece on the screen to this task's answer, with the pad or else the keys.
    static void play(Browsing& app, const Task& task, VirtualPad* pad = nullptr) {
        const Replay shown = task.shownBy({}).value();
        std::vector<Buttons> inputs = shown.inputs;
        if (app.live().setup().has(keys::atLeisure))
            inputs = atLeisure(task);
        const Buttons early = app.loop().countIn() > 0
                                  ? buttonsFrom(shown.setup.get(keys::held)).value_or(Buttons{})
                                  : Buttons{};
        inputs.insert(inputs.begin(), std::size_t(app.loop().countIn()), early);
        perform(app, inputs, pad);
    }

    static std::vector<Buttons> atLeisure(Task task) {
        task.level = 0;
        std::vector<Buttons> inputs = task.buttons;
        if (inputs.empty()) {
            // Down sets the piece going, and then it falls as on level 0.
            task.isCharged = false;
            inputs = Steered::of(task.shownBy({10}).value()).inputs();
            inputs.insert(inputs.begin(), {Buttons{Button::Down}, Buttons{}});
        }
        inputs.emplace_back();
        inputs.insert(inputs.end(), 45, Buttons{Button::Down});
        return inputs;
    }

    /// Sends the piece to a wall where the answer is not.
    static void playWrongly(Browsing& app, const Task& task, VirtualPad* pad = nullptr) {
        std::vector<Buttons> inputs(std::size_t(app.loop().countIn()) + 1);
        for (int tap = 0; tap < 5; ++tap)
            inputs.insert(
                inputs.end(),
                {Buttons{task.answers.front().x < 5 ? Button::Right : Button::Left}, Buttons{}});
        inputs.insert(inputs.end(), 45, Buttons{Button::Down});
        perform(app, inputs, pad);
    }

    static Result resultOf(Browsing& app) {
        app.playUntil([&] { return app.loop().showsResult(); });
        return app.loop().mode()->result().value();
    }

    static Puzzle puzzleOn(Browsing& app) {
        const nes::State& state = app.state();
        const Puzzle seen{{state.board.well(), state.position.piece, state.next,
                           state.progress.level, state.progress.lines}};
        return Puzzle::from(seen.text(), coachWeights(), 0);
    }

private slots:
    void everyLessonIsPlayedWronglyAndRightlyByPad() {
        Browsing app;
        app.awaitGames(0);
        std::optional<VirtualPad> plugged(std::in_place, app, DPad::Buttons);
        VirtualPad& pad = *plugged;
        QVERIFY(pad.setUp());
        pad.tap(Button::Select);
        for (const Lesson& lesson : course()) {
            // Each is offered in its turn, so Start is all that it takes.
            QVERIFY2(app.shows(LessonWords::nameOf(lesson)), lesson.id.c_str());
            pad.tap(Button::Start);
            playWrongly(app, lesson.practice.front(), &pad);
            const Result wrong = resultOf(app);
            QVERIFY2(wrong.succeeded == false && !wrong.verdict.lesson.isEmpty() &&
                         app.shown<ComparisonView>(),
                     lesson.id.c_str());
            for (const auto* part : {&lesson.practice, &lesson.practice, &lesson.test}) {
                for (const Task& task : *part) {
                    app.frames(50); // as a player looks at the result first
                    pad.tap(Button::Start);
                    play(app, task, &pad);
                    QVERIFY2(resultOf(app).succeeded == true,
                             qPrintable(resultOf(app).verdict.session));
                }
            }
            QVERIFY(learningOf(app).passed.contains(lesson.id));
            app.frames(50);
            pad.tap(Button::Start);
        }
        plugged.reset();
        QVERIFY(app.quit().empty());
        const Run exported = cli({"export", "--format", "learning", "--db", app.historyPath()});
        QCOMPARE(QJsonDocument::fromJson(exported.out)["lessons_passed"].toObject().size(),
                 std::ssize(course()));
    }

    void aLessonThatIsLeftGoesOnWhereItWas() {
        Browsing app;
        openLearn(app);
        app.tap(Action::Start);
        play(app, course().front().practice.front());
        QCOMPARE(resultOf(app).succeeded, true);
        app.tap(Action::Back);
        for (const Action action : {Action::Right, Action::Start, Action::Back, Action::Left})
            app.tap(action); // another lesson in between
        app.click("Go on");
        app.frames(3);
        QVERIFY(app.shows("No hurry: 2 of 3"));
    }

    void theButtonThatBeginsAPositionIsNotThePieces() {
        Browsing app;
        openLearn(app);
        app.press(Action::Start);
        app.frames(10);
        QVERIFY(app.playing() && !app.live().paused());
        QCOMPARE(app.state().position.y, 0);
    }

    void aPlayerStartsAtTheirStageAndCanFailATest() {
        Browsing app;
        GameRecord best = recordOf(shortGame(18));
        best.figures.score = 450'000;
        best.entry.drill = Drill::of(Setup{{keys::startLevel, 18}});
        app.store({best});
        app.key(Qt::Key_F6);
        const Lesson& lesson = *nextLesson({}, 4);
        QVERIFY(app.shows(LessonWords::nameOf(lesson)));
        app.key(Qt::Key_Space);
        for (const Task& task : lesson.test) {
            app.tap(Action::Retry);
            playWrongly(app, task);
            resultOf(app);
        }
        QVERIFY(app.shows("Not passed yet: 0 of 4") && learningOf(app).passed.empty());
    }

    void puzzlesMoveTheRatingAndComeBackAfterARestore() {
        Browsing app;
        openLearn(app);
        chooseTile(app, "With no hurry");
        app.tap(Action::Start);
        play(app, puzzleOn(app));
        QCOMPARE(resultOf(app).succeeded, true);
        const double risen = learningOf(app).ratings.at(Habit::None).value;
        QVERIFY(risen > firstRatingOf(app.logbook()).value);
        app.tap(Action::Retry);
        const Puzzle missed = puzzleOn(app);
        playWrongly(app, missed);
        QCOMPARE(resultOf(app).succeeded, false);
        QVERIFY(learningOf(app).ratings.at(Habit::None).value < risen);
        app.click("Copy as text");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), missed.text());
        const Learning before = learningOf(app);
        app.quit();

        QCOMPARE(cli({"backup", app.file("copy.db"), "--db", app.historyPath()}).status, 0);
        QVERIFY(QFile::remove(app.historyPath()));
        QCOMPARE(cli({"restore", app.file("copy.db"), "--db", app.historyPath()}).status, 0);
        app.open();
        openLearn(app);
        QVERIFY(learningOf(app) == before);
        for (const char* tile : {"With no hurry", "A puzzle from a friend"}) {
            chooseTile(app, tile);
            app.tap(Action::Start);
            QCOMPARE(puzzleOn(app).text(), missed.text());
            app.tap(Action::Back);
        }
    }

    void threeMinutesCountWhatIsSolved() {
        Browsing app;
        openLearn(app);
        chooseTile(app, "Three minutes");
        app.tap(Action::Start);
        const Puzzle first = puzzleOn(app);
        play(app, first);
        app.playUntil([&] { return app.loop().showsResult(); }, 60);
        QCOMPARE(learningOf(app).bestRush, 1);
    }

    void aCoachsLessonIsKeptOrRefusedWithItsLine() {
        Browsing app;
        openLearn(app);
        const QByteArray file =
            "\xEF\xBB\xBFrightwell-lesson 1\r\nid: mine\r\nname: <b>Mine\r\nidea: "
            "Left.\r\nexample: I T\r\n"
            "****......\r\npractice: I T\r\n****......\r\ntest: I O\r\n****......\r\n";
        writeFile(app.file("bad.lesson"), QByteArray(file).replace("I O", "O I"));
        app.shown<LearnPage>()->openLessonFile(app.file("bad.lesson"));
        QVERIFY(app.shows("bad.lesson:9:"));
        writeFile(app.file("good.lesson"), file);
        app.shown<LearnPage>()->openLessonFile(app.file("good.lesson"));
        QVERIFY(app.shows("<b>Mine") && learningOf(app).ownLessons.contains("mine"));
        app.tap(Action::Start);
        QCOMPARE(app.state().position.piece, Piece::I);
    }

    void theDebriefLeadsToItsHabitsLesson() {
        Browsing app;
        const Replay game = filmableGame(8, 18, 2);
        app.awaitGames(0);
        Setup setup = game.setup;
        std::string pieces;
        for (const coach::Turn& turn : coach::turnsOf(game))
            pieces += letterOf(turn.played.position.piece);
        setup.set(keys::pieces, pieces);
        app.play(setup);
        app.perform(game.inputs);
        app.await(
            [&] { return resultOf(app).debrief.value_or(DebriefCard{}).habit != Habit::None; });
        const Habit habit = resultOf(app).debrief.value().habit;
        app.click("Lesson");
        QVERIFY(app.shown<LearnPage>() && app.shows(LessonWords::nameOf(lessonFor(habit))));
    }

    void aRoutinePlaysALessonAndPuzzles() {
        Browsing app;
        app.awaitGames(0);
        app.services().launcher.playRoutine(RoutineProgress(
            readRoutine("rightwell-routine 1\nstep: 1 lesson holes\nstep: 1 puzzles\n")));
        app.await([&] { return app.playing(); });
        const Lesson& lesson = lessonFor(Habit::MakingHoles);
        for (const auto* part : {&lesson.practice, &lesson.practice, &lesson.test}) {
            for (const Task& task : *part) {
                play(app, task);
                QCOMPARE(resultOf(app).succeeded, true);
                app.tap(Action::Retry);
            }
        }
        QVERIFY(app.shows("Find the best place"));
    }
};

RIGHTWELL_TEST(LearnTest)

} // namespace rightwell::testing

#include "learn_test.moc"
