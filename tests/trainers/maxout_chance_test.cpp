#include "statistics/maxout_chance.h"
#include "support/suite.h"
#include "teaching/goal.h"

#include <random>

namespace rightwell::testing {
namespace {

/// A player of known skill, who shares no arithmetic with the estimate. With `moods`, they also
/// break its assumptions: their form changes from game to game, and a messy stack brings a run of
/// burns and most of the top-outs.
class SimulatedPlayer {
public:
    struct Spot {
        int startLevel = 18;
        int lines = 0;
        std::int64_t score = 0;
    };

    /// `skill` is from 0 to 1.
    SimulatedPlayer(double skill, bool moods, unsigned seed) : m_moods(moods), m_random(seed) {
        m_tetrises = 0.17 + 0.3 * skill + 0.06 * draw();
        m_risks[0] = 0.02 * std::pow(0.02, skill) * (0.6 + 0.8 * draw());
        m_risks[1] = m_risks[0] * (2 + 3 * draw());
        m_risks[2] = draw() < skill ? 0.02 + 0.1 * draw() : 0.4 + 0.5 * draw();
    }

    /// Full games and Transition drills, some of them left early.
    std::vector<PastGame> history(int games) {
        std::vector<PastGame> all;
        for (int i = 0; i < games; ++i) {
            const double kind = draw();
            const Spot from = kind < 0.2 ? Spot{18, 120} : kind < 0.3 ? Spot{19} : Spot{18};
            PastGame game{{from.startLevel, from.lines}, {}, false};
            play(from, draw() < 0.15 ? from.lines + int(100 * draw()) : 9999, &game);
            all.push_back(game);
        }
        return all;
    }

    double trueChance(Spot from, int games) {
        int maxouts = 0;
        for (int i = 0; i < games; ++i)
            maxouts += play(from, 9999, nullptr) ? 1 : 0;
        return double(maxouts) / games;
    }

    static int levelAt(int startLevel, int lines) {
        const int first =
            std::min({10 * startLevel + 10, std::max(100, 10 * startLevel - 50), 200});
        return lines < first ? startLevel : startLevel + 1 + (lines - first) / 10;
    }

private:
    double draw() { return m_random() / 0x1p32; }

    bool play(Spot at, int leavesAt, PastGame* log) {
        const double form = m_moods ? 0.7 + 0.6 * draw() : 1;
        bool messy = false;
        while (at.lines < leavesAt && (log || at.score < 999'999)) {
            const int level = levelAt(at.startLevel, at.lines);
            const int speed = level < 19 ? 0 : level < 29 ? 1 : 2;
            messy = m_moods && draw() < (messy ? 0.7 : 0.1);
            const double danger = !m_moods || speed == 2 ? 1 : messy ? 3 : 0.33;
            if (draw() < m_risks[speed] * danger / form) {
                if (log)
                    log->lost = true;
                break;
            }
            const double boost = !m_moods ? 1 : messy ? 0.3 : 1.2 * (0.6 + 0.4 * form);
            const bool tetris = draw() < m_tetrises * boost * (1 - 0.2 * speed);
            const double burn = draw();
            const int rows = tetris ? 4 : burn < 0.6 ? 1 : burn < 0.9 ? 2 : 3;
            at.lines += rows;
            at.score +=
                std::array{40, 100, 300, 1200}[rows - 1] * (levelAt(at.startLevel, at.lines) + 1);
            if (log)
                log->clears += char('0' + rows);
        }
        return at.score >= 999'999;
    }

    bool m_moods;
    std::mt19937 m_random;
    double m_tetrises;
    std::array<double, 3> m_risks{}; ///< To level 18, to 28, and beyond.
};

} // namespace

class MaxoutChanceTest : public QObject {
    Q_OBJECT

    using Spot = SimulatedPlayer::Spot;
    static constexpr auto ntsc = nes::Region::Ntsc;

    static double estimateAt(const MaxoutChance& chance, Spot spot) {
        const int level = SimulatedPlayer::levelAt(spot.startLevel, spot.lines);
        return chance.from({level, spot.lines}, spot.score);
    }

    static std::vector<PastGame> repeated(int games, int level, int tetrises, bool toppedOut) {
        return {std::size_t(games), PastGame{{level}, std::string(tetrises, '4'), toppedOut}};
    }

private slots:
    void theErrorIsUnderFivePoints_data() {
        QTest::addColumn<bool>("moods");
        QTest::newRow("steady players") << false;
        QTest::newRow("moody players") << true;
    }

    void theErrorIsUnderFivePoints() {
        QFETCH(bool, moods);
        const std::array spots{Spot{18},
                               Spot{19},
                               Spot{18, 60, 260'000},
                               Spot{18, 130, 520'000},
                               Spot{18, 180, 760'000},
                               Spot{18, 220, 930'000}};
        constexpr int players = 20;
        std::array<double, spots.size()> errors{};
        QList<double> fromTheStart;
        for (int i = 0; i < players; ++i) {
            SimulatedPlayer player(double(i) / (players - 1), moods, 100 + i);
            const std::vector<PastGame> history = player.history(200);
            for (std::size_t spot = 0; spot < spots.size(); ++spot) {
                const MaxoutChance chance(ntsc, history, spots[spot].startLevel);
                const double truth = player.trueChance(spots[spot], 4000);
                errors[spot] += 100 * std::abs(estimateAt(chance, spots[spot]) - truth) / players;
                if (spot == 0)
                    fromTheStart << truth;
            }
        }
        std::ranges::sort(fromTheStart);
        qInfo("True chances from the start: %.2f to %.2f, median %.2f", fromTheStart.first(),
              fromTheStart.last(), fromTheStart[players / 2]);
        QVERIFY(fromTheStart.first() < 0.05 && fromTheStart.last() > 0.8);
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            qInfo("Level %d start, %d lines, %d points: mean absolute error %.1f points",
                  spots[spot].startLevel, spots[spot].lines, int(spots[spot].score), errors[spot]);
        }
        QVERIFY(std::ranges::max(errors) < 5);
    }

    void otherStartLevelsAreRight_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("score");
        QTest::newRow("0") << 0 << 0;
        QTest::newRow("9") << 9 << 0;
        QTest::newRow("15") << 15 << 0;
        QTest::newRow("24") << 24 << 0;
        QTest::newRow("29") << 29 << 700'000;
        QTest::newRow("39") << 39 << 600'000;
        QTest::newRow("100") << 100 << 0;
    }

    void otherStartLevelsAreRight() {
        QFETCH(int, level);
        QFETCH(int, score);
        // The same player at every speed, played out line by line on the rules' own levels.
        std::mt19937 random(level);
        const auto play = [&random, level](std::int64_t& total) {
            PastGame game{{level}, {}, true};
            for (nes::Progress progress{level}; random() % (progress.level < 29 ? 300 : 30) != 0;) {
                const int rows = random() % 3 == 0 ? 4 : 1;
                progress.addLines(rows);
                total += (rows == 4 ? 1200 : 40) * (progress.level + 1);
                game.clears += char('0' + rows);
            }
            return game;
        };
        std::vector<PastGame> games;
        int maxouts = 0;
        while (games.size() < 4000) {
            std::int64_t total = score;
            games.push_back(play(total));
            maxouts += total >= 999'999 ? 1 : 0;
        }
        const double truth = maxouts / 4000.0;
        const double estimate = MaxoutChance(ntsc, games, level).from({level}, score);
        QVERIFY(truth > 0.2 && truth < 0.8);
        QVERIFY2(std::abs(estimate - truth) < 0.06,
                 qPrintable(QString("%1 for %2").arg(estimate).arg(truth)));
    }

    void tooFewGamesGiveNoNumber() {
        QVERIFY(!MaxoutChance::areEnough({}));
        QVERIFY(!MaxoutChance::areEnough(repeated(19, 18, 30, true)));
        QVERIFY(!MaxoutChance::areEnough(repeated(500, 18, 1, false)));
        QVERIFY(MaxoutChance::areEnough(repeated(20, 18, 30, true)));
        QVERIFY(MaxoutChance(ntsc, repeated(20, 18, 0, true), 18).from({18}, 0) < 0.001);
    }

    void leavingIsNotDying() {
        QVERIFY(MaxoutChance(ntsc, repeated(100, 18, 36, false), 18).from({18}, 0) > 0.9);
        QVERIFY(MaxoutChance(ntsc, repeated(100, 18, 36, true), 18).from({18}, 0) < 0.3);
    }

    void theFirstLinesAfterTheTransitionHaveTheirOwnRisk() {
        // Half of the games end on level 19, and the others all reach the killscreen.
        auto games = repeated(50, 18, 33, true);
        games.insert(games.end(), 50, {{18}, std::string(58, '4'), true});
        const MaxoutChance chance(ntsc, games, 18);
        QVERIFY(std::abs(chance.from({18}, 0) - 0.5) < 0.15);
        QVERIFY(chance.from({19, 130}, 500'000) < 0.65);
        QVERIFY(chance.from({20, 140}, 550'000) > 0.95);
    }

    void dangerLowersTheChance() {
        const MaxoutChance chance(ntsc, SimulatedPlayer(0.7, false, 1).history(200), 18);
        const auto on = [&chance](double trouble) {
            return chance.from({19, 135}, 560'000, trouble);
        };
        QVERIFY(on(0) > chance.from({19, 135}, 560'000));
        QVERIFY(on(0.1) < on(0) && on(0.6) < on(0) / 2);
        QCOMPARE(chance.from({19, 135}, 999'999, 0.9), 1.0);
    }

    void aGoalsChanceHasARangeATrendAndHours() {
        constexpr std::int64_t day = 86'400'000;
        std::vector<PastGame> games = SimulatedPlayer(0.3, false, 1).history(200);
        std::ranges::copy(SimulatedPlayer(0.6, false, 2).history(200), std::back_inserter(games));
        for (std::size_t game = 0; game < games.size(); ++game) {
            games[game].startedAt = game < 200 ? 0 : 40 * day;
            games[game].duration = 345'000; // six minutes with the wait
        }
        const auto chanceOf = [&games](const Goal& goal) {
            return GoalChance::of(goal, ntsc, games, 41 * day).value();
        };
        const GoalChance maxout = chanceOf({});
        QVERIFY(maxout.low < maxout.chance && maxout.chance < maxout.high);
        QVERIFY(maxout.aMonthAgo < maxout.chance / 2);
        QCOMPARE(maxout.trend.back().y, maxout.chance);
        QCOMPARE(maxout.hours, 0.1 / maxout.chance);
        QVERIFY(chanceOf({Goal::Kind::Score, 500'000}).chance > maxout.chance);
        QVERIFY(chanceOf({Goal::Kind::Score, 1'200'000}).chance < maxout.chance);
        QCOMPARE(chanceOf({Goal::Kind::Qualifier, 0, 1}).chance,
                 1 - std::pow(1 - maxout.chance, 20));
        games.resize(19);
        QVERIFY(!GoalChance::of({}, ntsc, games, 0));
    }

    void theRangeHoldsTheTruthFromFewGames() {
        constexpr int players = 30;
        int held = 0;
        for (int i = 0; i < players; ++i) {
            SimulatedPlayer player(double(i) / (players - 1), true, 300 + i);
            const GoalChance chance =
                GoalChance::of({Goal::Kind::Score, 400'000}, ntsc, player.history(25), 0).value();
            const double truth = player.trueChance({18, 0, 600'000}, 2000);
            held += int(chance.low <= truth && truth <= chance.high);
        }
        QVERIFY2(held >= 26, qPrintable(QString::number(held)));
    }

    void aKillScreenNeverMetIsTakenAsDeadly() {
        const auto games = repeated(100, 18, 30, false);
        const MaxoutChance chance(ntsc, games, 18);
        QVERIFY(chance.from({19, 130}, 800'000) > 0.9);
        QVERIFY(chance.from({29, 230}, 800'000) < 0.05);
        QVERIFY(MaxoutChance(nes::Region::Pal, games, 18).from({19, 130}, 800'000) < 0.05);
        QVERIFY(MaxoutChance(ntsc, repeated(100, 29, 60, true), 29).from({29, 230}, 800'000) >
                0.85);
    }

    void oldGamesGiveWayToNewOnesAtTheSameSpeed() {
        auto games = repeated(700, 29, 1, true);
        const double before = MaxoutChance(ntsc, games, 29).from({29}, 0);
        games.insert(games.end(), 200, {{29}, std::string(50, '4'), true});
        games.insert(games.end(), 300, {{18}, "44", true});
        QVERIFY(before < 0.001);
        // 28 Tetrises, each survived 50 times in 51.
        QVERIFY(std::abs(MaxoutChance(ntsc, games, 29).from({29}, 0) - std::pow(50 / 51.0, 28)) <
                0.02);
    }

    void morePointsNeverHurtOnAnyLevel() {
        const MaxoutChance chance(ntsc, SimulatedPlayer(0.7, false, 1).history(200), 0);
        for (const auto rule :
             {nes::LevelUps::Cartridge, nes::LevelUps::EveryTenLines, nes::LevelUps::Never}) {
            for (int level = 0; level <= nes::highestLevel; ++level) {
                for (const int lines : {0, 129, 2195}) {
                    double last = 0;
                    for (int score = 0; score < 999'999; score += 99'990) {
                        const double now = chance.from({level, lines, rule}, score);
                        QVERIFY(now >= last - 1e-6 && now < 1);
                        last = now;
                    }
                    QCOMPARE(chance.from({level, lines, rule}, 999'999), 1.0);
                }
            }
        }
    }
};

RIGHTWELL_TEST(MaxoutChanceTest)

} // namespace rightwell::testing

#include "maxout_chance_test.moc"
