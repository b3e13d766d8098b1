#include "drills/catalogue.h"
#include "games/identity.h"
#include "games/match_terms.h"
#include "setup/game_options.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

namespace rightwell::testing {

class IdentityTest : public QObject {
    Q_OBJECT

private slots:
    void theStoredKeySaysWhatTheSetupDid() {
        for (const QString& name : caseNames({"nes/", "trainers/", "gb/"})) {
            const Setup setup = replayOfCase(name).setup;
            const Drill drill = Drill::of(setup);
            const Drill stored = Drill::stored(nameOf(drill.rules), drill.regionName(),
                                               drill.kindName, drill.key, drill.name);
            QVERIFY2(stored == drill && drill.type->name == drill.kindName, qPrintable(name));
            QCOMPARE(stored.fullGame, isFullGame(setup));
            QCOMPARE(drillKey(stored.setup), drill.key);
            QCOMPARE(drill.regionName(), setup.textOf(keys::region));
        }
    }

    /// A history finds a drill's earlier attempts by these two texts, so they never change.
    void storedNamesAndKeysStayAsTheyWereReleased() {
        const QByteArrayList rows =
            bytesOf(testFile("fixtures/stored-drills.tsv")).trimmed().split('\n');
        QVERIFY(rows.size() > 40);
        for (const QByteArray& row : rows) {
            const std::string name = row.split('\t').at(0).toStdString();
            const std::string key = row.split('\t').at(1).toStdString();
            const char* game = row.contains("game: gb")   ? "gb"
                               : row.contains("game: dx") ? "dx"
                                                          : "nes";
            const Drill again = Drill::of(Drill::stored(game, "ntsc", name, key, "").setup);
            QCOMPARE(again.kindName, name);
            QCOMPARE(again.key, key);
        }
        // The keys of these do not spell their set-ups.
        const auto stored = [](const Setup& setup) {
            return drillOf(setup) + '|' + drillKey(setup);
        };
        QCOMPARE(stored({{"pace-target", "1000000"}}), "pace|");
        QCOMPARE(stored({{"takeover", "0 1234"}, {"drill-name", "Spire"}}),
                 "takeover|takeover: Spire");
        QCOMPARE(stored({{keys::takeover, "0 1234"}, {keys::onePiece, true}}),
                 "mistakes|takeover of a mistake");
        QCOMPARE(stored({{"ghost-score", "500"}}), "ghost|ghost-score: 500");
        QCOMPARE(Drill::ofRecording({}, false).kindName, "console");
    }

    void kindsAndMeasures() {
        const Drill race = Drill::of({{"game", "dx"}, {"mode", "40-lines"}});
        QVERIFY(race.type->measure == Measure::RaceTime && !race.region && !race.coachable);
        const Drill match = Drill::of({{"game", "dx"}, {"versus", "hard"}});
        QVERIFY(match.isAgainstTheComputer() && match.hasRounds());
        QVERIFY(!match.hasStartLevel() && race.hasStartLevel());
        QVERIFY(!Drill::of({{"game", "dx"}}).type->isTrainer);
        QVERIFY(Drill::of({{"marathon", "0"}}).type->isTrainer);
        QVERIFY(Drill::of({{"transition", "5"}, {"stack", "own"}}).isPlainTransition());
        QVERIFY(!Drill::of({{"transition", "16"}}).isPlainTransition());
        QVERIFY(!Drill::of({{"transition", "5"}, {"drought", "9"}}).isPlainTransition());
    }

    void aTakeoversNameIsOnlyAName() {
        Setup setup{{"takeover", "0 1234"}, {"drill-name", "Spire; speed: 50"}};
        Drill drill = Drill::of(setup);
        QVERIFY(!drill.assisted && drill.hasARecord() && !drill.fullGame && drill.options.empty());
        setup.set(keys::speed, 25);
        drill = Drill::of(setup);
        QVERIFY(drill.assisted && drill.setup.get(keys::speed) == 25);
        setup.set(keys::onePiece, true);
        drill = Drill::of(setup);
        QVERIFY(drill.assisted && !drill.type->isGame && !drill.hasARecord());
        QVERIFY(!Drill::of({{"takeover", "0 1234"}}).hasARecord());
    }

    void recordingsAndKeysOfLaterVersions() {
        const Drill foreign = Drill::ofRecording({{keys::startLevel, 18}}, true);
        QCOMPARE(foreign.key, "start-level: 18; level-ups: foreign");
        QVERIFY(foreign.type->name == drill_names::console && foreign.foreignLevelUps &&
                !foreign.fullGame);
        QVERIFY(Drill::ofRecording({}, false).fullGame);

        const Drill later = Drill::stored("nes", "pal", "fog", "fog: 3; odd; start-level: 9", "");
        QVERIFY(!later.type->title && !later.fullGame && !later.coachable);
        QCOMPARE(later.unknownParts, (std::vector<std::string>{"fog: 3", "odd"}));
        QCOMPARE(later.setup.get(keys::startLevel), 9);
    }
};

RIGHTWELL_TEST(IdentityTest)

} // namespace rightwell::testing

#include "identity_test.moc"
