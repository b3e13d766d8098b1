#include "drills/seed.h"
#include "files/folders.h"
#include "support/suite.h"
#include "window/harness.h"
#include "window/real_keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

namespace rightwell::testing {

/// The program as it is installed, on an X server, with real key events and signals.
class ProgramTest : public QObject {
    Q_OBJECT

    std::optional<VirtualDisplay> m_display;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<QProcess> m_program;
    std::unique_ptr<RealKeys> m_keys;

    QString history() const { return m_folder->filePath("history.db"); }

    void launch(const QStringList& arguments) {
        m_keys.reset();
        m_program =
            m_display->launch(QStringList{"--db", history()} + arguments, RealKeys::askForLog);
        m_keys = std::make_unique<RealKeys>(*m_display, *m_program);
        m_display->focus(*m_program);
    }

    bool terminate() {
        m_program->terminate();
        return m_program->waitForFinished(patience) &&
               m_program->exitStatus() == QProcess::NormalExit && m_program->exitCode() == 0;
    }

    /// Holds Down for longer than a piece takes to be pushed to the floor.
    bool lockAPiece() { return m_keys->press("Down", "D", 60); }

    /// On level 0, where a game that nobody plays lasts for minutes.
    bool launchASlowGame() {
        launch({"--play", "free", "--level", "0"});
        return m_keys->waitForGame();
    }

    QStringList exportedOutcomes() const {
        QProcess tool;
        tool.start(RIGHTWELL_BIN_DIR "/rightwell-cli",
                   {"export", "--format", "json", "--db", history()});
        tool.waitForFinished(patience);
        const QJsonDocument games = QJsonDocument::fromJson(tool.readAllStandardOutput());
        if (!games.isArray())
            return {tool.readAllStandardError()};
        QStringList outcomes;
        for (const auto& game : games.array())
            outcomes << game.toObject().value("outcome").toString();
        return outcomes;
    }

private slots:
    void initTestCase() {
        // A fast key repeat, so that every held key is repeated many times.
        m_display.emplace(QSize(1280, 800), QStringList{"-ardelay", "250", "-arinterval", "5"});
    }
    void init() { m_folder.emplace(); }
    void cleanup() {
        m_keys.reset();
        m_program.reset();
    }
    void cleanupTestCase() { m_display.reset(); }

    void aDrillAndItsRetryAreThereAfterARestart() {
        launch({});
        // Each attempt is kept once its first piece has fallen, whether or not it then tops out.
        constexpr int framesOfAFall = 180;
        m_display->xdotool({"key", "Return"});
        QVERIFY(m_keys->waitForGame() && m_keys->waitForFrames(framesOfAFall));
        m_display->xdotool({"key", "r"});
        QVERIFY(m_keys->waitForGame() && m_keys->waitForFrames(framesOfAFall));
        QVERIFY(terminate());
        launch({});
        QVERIFY(terminate());

        const auto games = gamesIn(history());
        QCOMPARE(games.size(), 2U);
        for (const GameRecord& game : games) {
            QCOMPARE(game.entry.drill->kindName, "transition");
            QCOMPARE(game.figures.startLines, 120);
            QCOMPARE(game.figures.survived, false);
            QCOMPARE(game.figures.startScore, 500'000);
            QVERIFY(reproduces(game));
        }
    }

    void everyTapIsKeptThroughSigterm() {
        QVERIFY(launchASlowGame());
        for (int tap = 0; tap < 30; ++tap)
            QVERIFY(m_keys->press("x", "A"));
        QVERIFY(lockAPiece());
        QVERIFY(terminate());

        const auto games = gamesIn(history());
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].entry.outcome, Outcome::Abandoned);
        QCOMPARE(pressesOf(Button::A, replayFrom(games[0].file.bytes).inputs), 30);
        QVERIFY(reproduces(games[0]));
    }

    void aHeldDownKeyIsOnePressAndScores() {
        QVERIFY(launchASlowGame() && lockAPiece());
        QVERIFY(terminate());

        const GameRecord game = gamesIn(history()).at(0);
        QCOMPARE(pressesOf(Button::Down, replayFrom(game.file.bytes).inputs), 1);
        // Pushing one piece down the empty well earns about a point a row, and nothing else scores.
        QVERIFY2(game.figures.score > 0 && game.figures.score < 20 && game.figures.lines == 0,
                 qPrintable(QString::number(game.figures.score)));
        QVERIFY(reproduces(game));
    }

    void aGameLeftBeforeItsFirstLockIsNotKept() {
        QVERIFY(launchASlowGame() && m_keys->press("Left", "L"));
        m_display->xdotool({"key", "r"});
        QVERIFY(m_keys->waitForGame() && m_keys->press("Right", "R") && lockAPiece());
        QVERIFY(terminate());

        // The game that is kept shows that all the keys arrived, and that Left was another game's.
        const auto games = gamesIn(history());
        QCOMPARE(games.size(), 1U);
        const std::vector<Buttons> inputs = replayFrom(games[0].file.bytes).inputs;
        QCOMPARE(pressesOf(Button::Right, inputs), 1);
        QCOMPARE(pressesOf(Button::Left, inputs), 0);
    }

    void sigtermQuitsThoughTheSettingsCannotBeSaved() {
        const QString settings = settingsPath();
        QFile::remove(settings);
        QVERIFY(QDir().mkpath(settings));
        const auto mend = qScopeGuard([&settings] { QDir().rmdir(settings); });
        QVERIFY(launchASlowGame() && lockAPiece());
        QVERIFY(terminate());
        QCOMPARE(exportedOutcomes(), QStringList{"abandoned"});
    }

    void aGameIsRecoveredOnlyOnceItsProgramHasDied() {
        QVERIFY(launchASlowGame() && lockAPiece());
        QVERIFY(m_keys->waitForFrames(120)); // it is put aside every two seconds
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(history() + "-unsaved").entryList({"*.playing"}).isEmpty(),
                                 patience);
        QCOMPARE(exportedOutcomes(), QStringList());
        m_program->kill();
        QVERIFY(m_program->waitForFinished(patience));
        QCOMPARE(exportedOutcomes(), QStringList{"interrupted"});
        QVERIFY(reproduces(gamesIn(history()).at(0)));
    }

    void twoProgramsMeetByTheirFlagsAndKeepTheSameMatch() {
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const QString address = "127.0.0.1:" + QString::number(probe.serverPort());
        probe.close();
        const VirtualDisplay second(QSize(1280, 800));
        const QString guestHistory = m_folder->filePath("guest.db");
        const auto guest =
            second.launch({"--db", guestHistory, "--join", address, "--code", "k7m4"});
        second.focus(*guest);
        launch({"--host", address, "--code", "K7M4"});
        // A window can be up before its match is, so both say "ready" until the match has begun.
        const auto hasBegun = [](const QString& path, const VirtualDisplay& display) {
            display.xdotool({"key", "x"});
            return !QDir(path + "-unsaved").entryList({"*.playing"}).isEmpty();
        };
        QVERIFY(QTest::qWaitFor(
            [&] { return hasBegun(history(), *m_display) + hasBegun(guestHistory, second) == 2; },
            patience));
        QVERIFY(terminate());
        QTRY_COMPARE_WITH_TIMEOUT(gamesIn(guestHistory).size(), 1U, patience);
        guest->terminate();
        QVERIFY(guest->waitForFinished(patience));

        const Setup ours = replayFrom(gamesIn(history()).at(0).file.bytes).setup;
        const Setup theirs = replayFrom(gamesIn(guestHistory).at(0).file.bytes).setup;
        QCOMPARE(ours.rules(), RuleSet::Nes);
        QCOMPARE(ours.textOf(keys::versus), "link");
        QCOMPARE(ours.get(keys::seed), theirs.get(keys::seed));
    }

    void anErrorAtStartUpShowsInADialogIfAskedFor() {
        launch({"--dialogs", m_folder->filePath("missing.replay")});
        QCOMPARE(m_program->state(), QProcess::Running);
        m_display->xdotool({"key", "Return"});
        QVERIFY(m_program->waitForFinished(patience));
        QCOMPARE(m_program->exitCode(), 1);
    }

    void theUsualFoldersAreTheDesktops() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("RIGHTWELL_HOME");
        environment.insert("XDG_DATA_HOME", m_folder->path());
        QProcess tool;
        tool.setProcessEnvironment(environment);
        tool.start(RIGHTWELL_BIN_DIR "/rightwell-cli",
                   {"import", RIGHTWELL_TESTS_DIR "/conformance/nes/start-15-das-to-19.replay"});
        QVERIFY(tool.waitForFinished(patience));
        QCOMPARE(gamesIn(m_folder->filePath("rightwell/history.db")).size(), 1U);
    }

    void badUsageNeedsNoDisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.insert("QT_QPA_PLATFORM", "xcb");
        for (const QString arguments :
             {"--nonsense", "--play", "--play chess", "--level 18", "--play free --level 256",
              "--play free --level x", "--code A", "--join 127.0.0.1:1", "--host nowhere:1",
              "--join 127.0.0.1:70000 --code A",
              "--host 127.0.0.1:1 --join 127.0.0.1:1 --code A"}) {
            QProcess program;
            program.setProcessEnvironment(environment);
            program.start(RIGHTWELL_BIN_DIR "/rightwell", arguments.split(' '));
            QVERIFY(program.waitForFinished(patience));
            QVERIFY2(program.exitCode() == 2, qPrintable(arguments));
            QVERIFY(program.readAllStandardError().contains("--help"));
            QCOMPARE(program.readAllStandardOutput(), "");
        }
    }
};

RIGHTWELL_TEST(ProgramTest)

} // namespace rightwell::testing

#include "program_test.moc"
