#include "games/comparison.h"
#include "games/computer.h"
#include "games/match_terms.h"
#include "playback/playback.h"
#include "replay/snapshot.h"
#include "replay/trace.h"
#include "support/handhelds.h"
#include "support/suite.h"

#include <sstream>

namespace rightwell::testing {

class MatchTest : public QObject {
    Q_OBJECT

    using Stage = Match::Stage;

    static Match begun(const Setup& setup) {
        Match match(setup);
        begin(match);
        return match;
    }
    static void begin(Match& match) {
        while (match.status().stage != Stage::Playing) {
            const Buttons held = match.frame() % 2 == 1 ? Buttons{Button::A} : Buttons{};
            match.step(held, held);
        }
    }
    /// Those who hurry push every piece straight down.
    static void playRound(Match& match, std::array<bool, 2> hurries) {
        while (match.status().stage == Stage::Playing) {
            const Buttons down = match.frame() % 20 != 0 ? Buttons{Button::Down} : Buttons{};
            match.step(hurries[0] ? down : Buttons{}, hurries[1] ? down : Buttons{});
        }
    }
    static Replay between(const char* first, const char* second, int seed) {
        Replay replay{{{"game", "dx"}, {"versus", second}, {"seed", std::to_string(seed)}}, {}};
        Match match(replay.setup);
        std::array players{Computer(keys::versus.valueNamed(first), seed),
                           Computer(keys::versus.valueNamed(second), seed + 1000)};
        while (!match.over() && match.frame() < 500'000) {
            replay.inputs.push_back(players[0].buttons(match, 0));
            replay.rivalInputs.push_back(players[1].buttons(match, 1));
            match.step(replay.inputs.back(), replay.rivalInputs.back());
        }
        return replay;
    }

private slots:
    void bothGetTheSamePiecesAndTheTopOfTheSameGarbage() {
        for (const char* game : {"gb", "dx"}) {
            const Match match(
                {{"game", game}, {"versus", "player"}, {"height", "5"}, {"rival-height", "2"}});
            for (int row = 0; row < 4; ++row)
                QCOMPARE(match.game(1).well().rowBits(16 + row),
                         match.game(0).well().rowBits(10 + row));
            QCOMPARE(match.game(1).well().height(), 4);
            QCOMPARE(match.game(0).standing().next, match.game(1).standing().next);
            QCOMPARE(match.game(0).handheld()->attacks, match.game(1).handheld()->attacks);
            QCOMPARE(match.game(0).view().lines, 30);
            QCOMPARE(match.game(0).view().level, 1);
        }
    }

    void theListWrapsAndItsLastPieceSetsTheHole() {
        const std::map<char, int> holes{{'L', 5}, {'J', 3}, {'I', 7}, {'O', 1},
                                        {'Z', 5}, {'S', 9}, {'T', 3}};
        for (int seed = 1; seed < 40; ++seed) {
            gb::State state =
                Game({{"game", "gb"}, {"versus", "player"}, {"seed", std::to_string(seed)}})
                    .gameBoy()
                    ->state();
            QCOMPARE(state.attacks.hole, holes.at(state.dealer.list.at(255)));
            for (int piece = 2; piece < 256; ++piece)
                state.dealer.deal();
            QCOMPARE(state.dealer.deal(), state.position.piece);
        }
    }

    void attacksQueueTwoDeepAndHoldTheGameBoysPiece() {
        QCOMPARE((QList{handheld::Attacks::sentBy(1), handheld::Attacks::sentBy(2),
                        handheld::Attacks::sentBy(3), handheld::Attacks::sentBy(4)}),
                 (QList{0, 1, 2, 4}));
        Game game(Setup{{"game", "gb"}, {"versus", "player"}});
        for (const int rows : {1, 4, 2})
            game.receive(rows);
        const auto garbage = [&game] {
            return std::ranges::count(game.well().cells, Block::Garbage) / 9;
        };
        framesUntil(game, Event::Spawned);
        QCOMPARE(garbage(), 1);
        QVERIFY(!game.well().filled(game.handheld()->attacks.hole, 19));
        for (int frame = 0; frame < 18; ++frame)
            game.step({Button::Down});
        QCOMPARE(game.gameBoy()->state().position.y, 1);
        QVERIFY(game.handheld()->latch);
        framesUntil(game, Event::Spawned);
        QCOMPARE(garbage(), 3);
    }

    void aTopOutLosesTheRoundAndFourRoundsTheMatch() {
        Match match = begun({{"game", "gb"}, {"versus", "player"}});
        playRound(match, {true, true});
        QVERIFY(!match.status().roundWinner);
        for (int round = 1; round <= 4; ++round) {
            QVERIFY(!match.over());
            const std::string before = match.game(0).gameBoy()->state().dealer.list;
            begin(match);
            QVERIFY(match.game(0).gameBoy()->state().dealer.list != before);
            playRound(match, {true, false});
            QCOMPARE(match.status().wins, (std::array{0, round}));
        }
        QVERIFY(match.over());
    }

    void onTheNesTheSurvivorMustStillPassTheScore() {
        Match match = begun(
            {{"versus", "player"}, {"seed", "123456"}, {"first-to", "1"}, {"rival-level", "5"}});
        QCOMPARE(match.game(1).standing().level, 5);
        playRound(match, {true, false});
        QVERIFY(match.game(0).over() && match.game(1).over());
        QCOMPARE(match.game(0).view().dealt, match.game(1).view().dealt);
        QCOMPARE(match.status().roundWinner, 0); // on push-down points
        QVERIFY(match.over());
    }

    void onlyTheHostPausesAndThatStopsBoth() {
        Match match = begun({{"game", "dx"}, {"versus", "player"}});
        match.step(Buttons{}, Buttons{Button::Start});
        QVERIFY(!match.status().paused && !match.game(1).standing().paused);
        match.step(Buttons{Button::Start}, Buttons{});
        const Game rival = match.game(1);
        match.step(Buttons{}, Buttons{Button::Left});
        QVERIFY(match.status().paused && match.game(1) == rival);
    }

    void theHarderComputerWinsMostMatches() {
        for (const auto& pair : {std::pair{"easy", "normal"}, std::pair{"normal", "hard"}}) {
            int won = 0;
            for (int seed = 1; seed <= 100; ++seed)
                won += int(
                    Playthrough(between(pair.first, pair.second, seed)).figures().roundsLost == 4);
            qInfo("%s beats %s in %d of 100", pair.second, pair.first, won);
            QVERIFY(won > 80);
        }
        QCOMPARE((std::array{Computer::like(499), Computer::like(500), Computer::like(1499),
                             Computer::like(1500)}),
                 (std::array{Opponent::Easy, Opponent::Normal, Opponent::Normal, Opponent::Hard}));
    }

    void theComputerKeepsToItsPaceAndClearsItsLines() {
        const Replay replay = between("easy", "normal", 7);
        int since = 10;
        for (std::size_t frame = 1; frame < replay.rivalInputs.size(); ++frame, ++since) {
            if (replay.rivalInputs[frame].without(replay.rivalInputs[frame - 1]).any())
                QVERIFY(std::exchange(since, 0) >= 10);
        }
        const Playthrough played(replay);
        QVERIFY(played.match()->game(1).standing().lines > 10);
        QVERIFY(std::ranges::count(played.game().well().cells, Block::Garbage) > 0);
    }

    void aMatchIsWrittenReadAndPlayedBack() {
        const Replay replay = between("normal", "hard", 3);
        QCOMPARE(readReplay(writeReplay(replay)), replay);
        const auto playback = playbackOf(replay);
        const Snapshot end = playback->at(playback->lastFrame());
        QCOMPARE(end.match, snapshotOf(Playthrough(replay)).match);
        QCOMPARE(end.match.value_or(MatchView{}).status.stage, Stage::Over);
        std::ostringstream trace;
        writeTrace(replay, trace);
        QVERIFY(trace.str().ends_with("\t4\n") && trace.str().find("rival_board") < 300);
    }

    void aGameBoyGameIsTakenOverWithItsOwnPieces() {
        for (const char* game : {"gb", "dx"}) {
            const Replay replay{{{"game", game}, {"start-level", "9"}}, std::vector<Buttons>(2500)};
            const auto playback = playbackOf(replay);
            Replay same = playback->takeover(2, true);
            Replay fresh = playback->takeover(2, false);
            QCOMPARE(Playthrough(fresh).game().view(),
                     playback->at(playback->pieces()[2].frame).view);
            same.inputs = fresh.inputs = replay.inputs;
            QCOMPARE(Playthrough(same).game().well(), Playthrough(replay).game().well());
            QVERIFY(Playthrough(fresh).game().well() != Playthrough(replay).game().well());
        }
    }

    void randomButtonsBreakNothing() {
        std::mt19937 random(6);
        const std::vector<Setup> setups{
            {{"game", "gb"}, {"heart", "1"}, {"start-level", "9"}},
            {{"game", "gb"}, {"mode", "b"}, {"height", "5"}},
            {{"game", "dx"}, {"start-level", "9"}},
            {{"game", "dx"}, {"mode", "40-lines"}, {"height", "5"}},
            {{"game", "gb"}, {"versus", "player"}, {"height", "5"}},
            {{"game", "dx"}, {"versus", "player"}, {"rival-height", "5"}},
            {{"versus", "player"}, {"seed", "ABCDEF"}, {"start-level", "29"}}};
        for (int round = 0; round < 70; ++round) {
            Replay replay{setups[round % setups.size()], {}};
            const auto some = [&random] {
                const auto half = random();
                const auto quarter = half & random();
                return Buttons::fromBits(quarter & (random() % 8 == 0 ? 0xFF : 0x7F));
            };
            while (replay.inputs.size() < 4000) {
                replay.inputs.resize(replay.inputs.size() + 1 + random() % 9, some());
                if (replay.setup.has(keys::versus))
                    replay.rivalInputs.resize(replay.inputs.size(), some());
            }
            QCOMPARE(snapshotOf(Playthrough(readReplay(writeReplay(replay)))).view,
                     snapshotOf(Playthrough(replay)).view);
        }
    }

    void theComparisonHasTheRulesFigures() {
        QStringList rows;
        for (const Comparison& row : compareRuleSets()) {
            rows << row.subject;
            for (const Message& value : row.values)
                rows.last() += " | " + QString::fromStdString(value.filledIn());
        }
        QVERIFY(rows.contains("Well | 10 × 20 | 10 × 18 | 10 × 18"));
        QVERIFY(rows.contains("The Tetris that leaves level 9 | 13200 | 12000 | 12000"));
        QVERIFY(rows.filter("to the cap").value(0).endsWith("| 60 | 417"));
    }
};

RIGHTWELL_TEST(MatchTest)

} // namespace rightwell::testing

#include "match_test.moc"
