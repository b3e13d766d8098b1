#include "files/files.h"
#include "support/conformance_cases.h"
#include "support/simulated_history.h"
#include "support/suite.h"
#include "text/language.h"
#include "text/words.h"
#include "window/browsing.h"
#include "window/menus.h"

#include <QApplication>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>

#include <QSettings>

namespace rightwell::testing {

class SettingsTest : public QObject {
    Q_OBJECT

    static Settings unusual() {
        Settings settings;
        settings.scoreDisplay = ScoreDisplay::Letters;
        settings.blockStyle = BlockStyle::Flat;
        settings.colourBlind = settings.cartridgeLevels = settings.goofyFoot = true;
        settings.tetrisFlash = settings.keepShortTaps = false;
        settings.hiddenFigures = QStringList{"burn", "pad"};
        settings.layout = PlayLayout::Full; // as a file from before there were layouts has it
        settings.volume = 30;
        settings.keys[int(Action::A)] = {59, ","};
        settings.pads["0300abcd"] = {"-a1", "+a1", "h0.8", "h0.2", "b1", "b0", "b8", "b9"};
        settings.drill = "pace";
        settings.language = "es";
        settings.coachHertz = 14;
        settings.coachReaction = 21;
        settings.dxProfile = 2;
        settings.seating = Seating::SharedKeys;
        settings.sharedKeys[0] = {24, "Q"};
        settings.drillSetups["pace"] = "rightwell-replay 1\nstart-level: 19\ninputs:\n";
        return settings;
    }

    /// Closes the window, answers its question, and gives that question.
    static QString closeAnswering(Harness& app, QMessageBox::ButtonRole answer) {
        QString asked;
        QTimer player;
        connect(&player, &QTimer::timeout, &player, [&] {
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            for (QAbstractButton* button :
                 question ? question->buttons() : QList<QAbstractButton*>()) {
                asked = question->text();
                if (question->buttonRole(button) == answer)
                    button->click();
            }
        });
        player.start(0);
        app.window().close();
        return asked;
    }

private slots:
    void aSlowerLeftAndFasterHandsFrom19AreMeasured() {
        Browsing app;
        app.awaitGames(0);
        coach::Hands hands{12};
        hands.hertzFrom19 = 20;
        hands.leftSlowerBy = 4;
        addGradedGames(app.historyPath(), 5, coach::Person::onRung(14, hands), 450);
        app.services().history.refresh();
        app.awaitGames(5);
        app.key(Qt::Key_F3);
        app.shown<QListWidget>()->setCurrentRow(3);
        QCOMPARE(focusRow(app, "From level 19"), "from your games: 20 Hz");
        QCOMPARE(focusRow(app, "Tapping to the left"), "from your games: 4 Hz slower");
    }

    void aFailedSaveIsReportedAndRetried() {
        Harness app;
        // Unlike permissions, a folder in the file's place stops even root.
        QVERIFY(QDir().mkdir(app.settingsPath()));
        app.settings().volume = 20;
        app.services().settingsStore.save();
        QTRY_VERIFY_WITH_TIMEOUT(
            app.shows("cannot be saved in " + QDir::toNativeSeparators(app.settingsPath())),
            patience);
        QVERIFY(app.services().settingsStore.hasUnsaved());
        emit app.services().history.trouble("The history is locked.");
        emit app.services().history.trouble({});
        QVERIFY(app.shows("cannot be saved") && !app.shows("locked"));

        app.settings().keepSetup("pace", {{"start-level", "19"}});
        QVERIFY(QDir().rmdir(app.settingsPath()));
        QTRY_VERIFY_WITH_TIMEOUT(!app.shows("cannot be saved"), patience);
        QVERIFY(!app.services().settingsStore.hasUnsaved());
        QVERIFY(bytesOf(app.settingsPath()).contains("volume=20"));
        QVERIFY(bytesOf(app.settingsPath()).contains("start-level: 19"));
    }

    void closingAsksOnlyIfSettingsWouldBeLost() {
        Harness app;
        QVERIFY(QDir().mkdir(app.settingsPath()));
        app.settings().volume = 20;
        app.play({});
        QVERIFY(closeAnswering(app, QMessageBox::RejectRole)
                    .contains(QDir::toNativeSeparators(app.settingsPath())));
        QVERIFY(app.playing());
        QCOMPARE(app.loop().stopped(), GameLoop::Stop::FocusLost);
        QVERIFY(!closeAnswering(app, QMessageBox::DestructiveRole).isEmpty());
        QVERIFY(!app.window().isVisible());

        app.window().show();
        QVERIFY(QDir().rmdir(app.settingsPath()));
        QCOMPARE(closeAnswering(app, QMessageBox::RejectRole), "");
        QVERIFY(!app.window().isVisible());
        QVERIFY(bytesOf(app.settingsPath()).contains("volume=20"));
    }

    void twoWindowsKeepEachOthersChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        const Settings atFirst;
        atFirst.save(path);
        {
            SettingsStore idle(path);
            SettingsStore later(path);
            SettingsStore earlier(path);
            Settings& one = earlier.settings();
            one.volume = 10;
            one.keys[0] = {99, "Q"};
            one.profileNames = {"Ana"};
            one.visitingProfiles = {"Bo"};
            earlier.saveAndWait();
            Settings& other = later.settings();
            other.colourBlind = true;
            other.profileNames = {"", "Cy"};
            other.visitingProfiles = {"Di"};
            idle.settings().windowGeometry = "as every window leaves it";
        }
        const Settings kept = Settings::load(path);
        QVERIFY(kept.volume == 10 && kept.colourBlind && kept.keys[0].code == 99);
        QCOMPARE((kept.profileNames + kept.visitingProfiles).join(' '), "Ana Cy Bo Di");
    }

    void everySettingSurvivesItsFile() {
        const QTemporaryDir folder;
        Settings newer = unusual();
        newer.coachHertzFrom19 = 22;
        for (const Settings& settings : {newer, Settings{}}) {
            const QString path = folder.filePath(settings.drill);
            settings.save(path);
            QCOMPARE(Settings::load(path), settings);
        }
    }

    void aFileOfEachVersionLoads() {
        Settings expected = unusual();
        if (thisKeySystem != KeySystem::Linux) { // which the file is from
            expected.keys = defaultKeys();
            expected.sharedKeys = defaultSharedKeys();
        }
        QCOMPARE(Settings::load(testFile("fixtures/version-1.ini")), expected);
        QCOMPARE(Settings::load(testFile("fixtures/version-2.ini")), expected);
    }

    void theRoutinesOfVersionOneMoveToTheHistoryOnce() {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("settings.ini");
        const QString text = bytesOf(testFile("fixtures/version-1.routine"));
        const Routine routine = readRoutine(text.toStdString());
        {
            QSettings old(settings, QSettings::IniFormat);
            old.setValue("version", 1);
            old.setValue("today/routines", QStringList{text});
            old.setValue("today/under-way", text);
            old.setValue("today/progress", QStringList{"70 3 2 1 512300 1"});
            old.setValue("difficulty/killscreen-entry-18", 11);
        }
        const auto launch = [&](const TrainingEdit& use) {
            Services services(folder.filePath("history.db"), settings);
            QTRY_VERIFY_WITH_TIMEOUT(services.history.loaded(), patience);
            services.history.editTraining(use);
            ++services.settings.volume;
        };
        const auto stored = [&folder] {
            return Database(folder.filePath("history.db")).contents().training;
        };
        launch([](Training&) {});
        QVERIFY(stored().routines == std::vector{routine});
        QVERIFY(stored().underWay.value().steps.at(0) ==
                (RoutineProgress::Step{70, 3, 2, 1, 512'300, true}));
        QCOMPARE(stored().halfRungs.at({"killscreen-entry", 18}), 11);
        launch([routine](Training& training) { training.remove(routine.name); });
        launch([](Training&) {});
        QVERIFY(stored().routines.empty() && stored().underWay);
    }

    void keysFromAnotherSystemGiveWayToTheDefaults_data() {
        QTest::addColumn<QString>("mark");
        QTest::newRow("that name their system") << ", macos";
        QTest::newRow("that do not") << "";
    }

    void keysFromAnotherSystemGiveWayToTheDefaults() {
        QFETCH(QString, mark);
        Harness app;
        app.quit();
        const QByteArray file =
            QString("[sound]\nvolume=30\n[keys]\nback=54, Esc%1\nstart=37, Enter%1\na=13, Q%1\n")
                .arg(mark)
                .toUtf8();
        writeFile(app.settingsPath(), file);
        app.open();
        QVERIFY(app.shows("chosen on another system"));
        QCOMPARE(app.settings().keys, defaultKeys());
        QCOMPARE(app.settings().volume, 30);
        QCOMPARE(bytesOf(app.settingsPath() + ".other-system"), file);
        app.quit();
        app.open();
        QVERIFY(!app.shows("another system"));
    }

    void aFileAsPeopleSaveItReadsAsTheCleanOne() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        unusual().save(path); // not the fixture, whose keys are Linux's
        QByteArray text = bytesOf(path).replace("\r", "");
        text.replace("[display]", "; mine\n\n[Display]").replace("volume=30", "Volume = 30 ");
        text.replace("=flat", "=FLAT").replace("goofy-foot=true", "goofy-foot=Yes");
        QVERIFY(text.contains("[Display]") && text.contains("=FLAT") && text.contains("=Yes"));
        writeFile(path, "\xEF\xBB\xBF" + text.replace("\n", "\r\n"));
        QCOMPARE(Settings::repair(path), "");
        QCOMPARE(Settings::load(path), unusual());
        Settings changed = unusual();
        changed.volume = 50;
        changed.save(path);
        QCOMPARE(Settings::load(path), changed);
    }

    void damageGivesDefaultsAndAMessage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a word") << QByteArray("[sound]\nvolume=loud\n") << ":2: sound/volume";
        QTest::newRow("too much") << QByteArray("[sound]\n\nvolume=101\n") << ":3: sound/volume";
        QTest::newRow("a switch") << QByteArray("[controls]\ngoofy-foot=x\n") << ":2: controls/";
        QTest::newRow("a choice") << QByteArray("[display]\nscore=9\n") << ":2: display/score";
        QTest::newRow("a key") << QByteArray("[keys]\nleft=x, y\n") << ":2: keys/left";
        QTest::newRow("a drill") << QByteArray("[drills]\npace=???\n") << ":2: drills/pace";
        QTest::newRow("cut off") << QByteArray("[General]\n[sou") << ":2: this line is neither";
        QTest::newRow("zeros") << QByteArray(4096, '\0') << "not a settings file";
        QTest::newRow("huge") << QByteArray(2'000'000, ';') << "at most 1 MB";
    }

    void damageGivesDefaultsAndAMessage() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Harness app;
        app.quit();
        writeFile(app.settingsPath(), bytes);
        app.open();
        QCOMPARE(app.settings(), Settings{});
        QVERIFY(app.shows(cause) && app.shows("settings.ini.damaged"));
        QVERIFY(bytesOf(app.settingsPath() + ".damaged") == bytes);
        app.quit();
        app.open();
        QVERIFY(!app.shows("Defaults stand in"));
    }

    void whatIsSoundOrUnknownOutlivesDamage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        writeFile(path, "[sound]\nvolume=loud\nmusic=yes\n[display]\nblocks=flat\n");
        QVERIFY(!Settings::repair(path).isEmpty());
        QCOMPARE(Settings::load(path).blockStyle, BlockStyle::Flat);
        QVERIFY(bytesOf(path).contains("music=yes"));
    }

    void aChosenLanguageTakesEffectAtOnceAndIsKept() {
        Harness app;
        app.window().showLanguages();
        focusRow(app, "Deutsch");
        app.tap(Action::Start);
        QTRY_COMPARE_WITH_TIMEOUT(Words::number(1'234'567), "1.234.567", patience);
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Deutsch");
        QCOMPARE(app.window().findChild<QTabWidget*>("pages")->tabText(5), "Einstellungen");
        app.quit();
        app.open();
        QCOMPARE(app.window().findChild<QTabWidget*>("pages")->tabText(5), "Einstellungen");
        useLanguage({});
        QCOMPARE(Words::number(1'234'567), "1,234,567");
    }
};

RIGHTWELL_TEST(SettingsTest)

} // namespace rightwell::testing

#include "settings_test.moc"
