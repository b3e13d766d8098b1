#include "files/game_files.h"
#include "support/suite.h"

#include <QDir>

namespace rightwell::testing {

/// Other people's recordings, against the totals that NestrisChamps' own tracker gives for them.
class SamplesTest : public QObject {
    Q_OBJECT

    struct Totals {
        std::int64_t score;
        int lines;
        int level;
        double tetrisRate;
        double efficiency;
        std::array<int, 4> clears;
        int burn;
        std::array<Milestone, 3> milestones; ///< The transition, level 29 and level 39.
        double maxoutLine;
        struct Whole {
            int droughts;
            int longestDrought;
            int pieces;
            int readySpawns;
            std::int64_t duration;
        };
        std::optional<Whole> whole; ///< None for a game joined late.
    };

    static std::map<QString, Totals> totalsByFile() {
        using Whole = Totals::Whole;
        // clang-format off
        const Totals v3{777'520, 224, 28, 0.4643, 165.98, {62, 23, 4, 26}, 9,
                        {{{487'980, 133}, {}, {}}}, 0, Whole{7, 19, 590, 122, 548'825}};
        const Totals v2{941'540, 230, 29, 0.5739, 194.43, {53, 15, 5, 33}, 0,
                        {{{559'420, 132}, {941'540, 230}, {}}}, 0,
                        Whole{12, 26, 594, 186, 540'532}};
        const Totals v1{1'627'720, 351, 41, 0.6040, 200.51, {92, 16, 5, 53}, 17,
                        {{{695'460, 133}, {1'352'360, 233}, {1'549'500, 330}}}, 182.36,
                        Whole{13, 19, 904, 250, 712'049}};
        const Totals twice{3'772'380, 895, 95, 0.2503, 110.48, {367, 134, 12, 56}, 24,
                           {{{638'840, 131}, {1'282'840, 231}, {1'471'440, 330}}}, 190.40,
                           Whole{36, 33, 2269, 308, 1'484'998}};
        const Totals midgame{941'540, 230, 29, 0.4727, 172.18, {31, 6, 5, 13}, 0,
                             v2.milestones, 0, std::nullopt};
        // clang-format on
        Totals minimal = v2;
        minimal.whole = Whole{12, 26, 593, 186, 540'532};
        return {{"real-v3-777k", v3},        {"real-v2-941k", v2},
                {"real-v1-rollover", v1},    {"real-v2-two-rollovers", twice},
                {"made-v4-classic", v3},     {"made-v4-minimal-plain", minimal},
                {"made-v3-capped", v1},      {"made-v3-misread", v2},
                {"made-v3-midgame", midgame}};
    }

    static QDir folder() { return qEnvironmentVariable("RIGHTWELL_SAMPLES") + "/ngf"; }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("RIGHTWELL_SAMPLES"))
            QSKIP("Set RIGHTWELL_SAMPLES to a folder with NestrisChamps' recordings in ngf/.");
        QCOMPARE(std::size_t(folder().entryList({"*.ngf"}).size()), totalsByFile().size());
    }

    void totals_data() {
        QTest::addColumn<QString>("name");
        for (const auto& file : totalsByFile())
            QTest::newRow(qPrintable(file.first)) << file.first;
    }

    void totals() {
        QFETCH(QString, name);
        const Totals expected = totalsByFile().at(name);
        QStringList warnings;
        const auto games = readGames(folder().filePath(name + ".ngf"), &warnings);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(warnings, QStringList());
        const Figures& f = games[0].figures;
        QCOMPARE(f.score, expected.score);
        QCOMPARE(f.lines, expected.lines);
        QCOMPARE(f.startLevel, 18);
        QCOMPARE(f.endLevel, expected.level);
        QVERIFY(std::abs(f.tetrisRate.value_or(0) - expected.tetrisRate) <= 0.00005);
        QVERIFY(std::abs(f.efficiency.value_or(0) - expected.efficiency) <= 0.005);
        QCOMPARE((std::array{f.singles, f.doubles, f.triples, f.tetrises}), expected.clears);
        QCOMPARE(f.burn, expected.burn);
        QCOMPARE((std::array{f.transition, f.level29, f.level39}), expected.milestones);
        QVERIFY(std::abs(f.maxoutLine.value_or(0) - expected.maxoutLine) <= 0.005);
        QCOMPARE(games[0].entry.outcome, Outcome::ToppedOut);
        QCOMPARE(games[0].entry.drill->fullGame, expected.whole.has_value());
        QVERIFY(!f.dasAverage); // these were read off a screen that does not show it
        const auto playback = playbackOf(games[0].file);
        QVERIFY(playback->at(playback->lastFrame()).figures == f);
        if (!expected.whole)
            return;
        QCOMPARE(f.droughts, expected.whole->droughts);
        QCOMPARE(f.maxDrought, expected.whole->longestDrought);
        QCOMPARE(f.pieces, expected.whole->pieces);
        QCOMPARE(f.readySpawns, expected.whole->readySpawns);
        // NestrisChamps goes on counting through the curtain, or the wait on a still board.
        QVERIFY(f.duration <= expected.whole->duration);
        QVERIFY(f.duration > expected.whole->duration - 2000);
    }
};

RIGHTWELL_TEST(SamplesTest)

} // namespace rightwell::testing

#include "samples_test.moc"
