#include "drills/piece_list.h"
#include "games/identity.h"
#include "playback/keyframes.h"
#include "playback/playback.h"
#include "setup/game_options.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/suite.h"

#include <random>

namespace rightwell::testing {

class PlaybackTest : public QObject {
    Q_OBJECT

    using Random = std::mt19937;

    static void addGames() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"nes/start-18-das-transition", "nes/pal-start-09-das", "nes/pause-and-select",
              "nes/b-type-level-07-height-4", "trainers/seed-18", "trainers/transition-9",
              "trainers/linecap-floor"})
            QTest::newRow(name) << name;
    }

    static int anyPiece(const Playback& playback, Random& random) {
        return int(random() % playback.pieces().size());
    }

    /// As the window plays a takeover: with random bits of its own, then whatever the hands do.
    static Replay flailedOn(Replay replay, Random& random) {
        Takeover::add(replay.setup, {int(replay.inputs.size()), std::uint16_t(random() | 2U)});
        Playthrough played(replay);
        if (played.game().nes()->state().paused) {
            replay.inputs.insert(replay.inputs.end(), {Buttons{}, Buttons{Button::Start}});
            played = Playthrough(replay);
        }
        constexpr std::array choices{Button::Left, Button::Right, Button::A, Button::Down};
        for (Buttons held; !played.game().over(); played.step(held)) {
            if (random() % 8 == 0)
                held = Buttons{choices[random() % choices.size()]};
            replay.inputs.push_back(held);
        }
        return replay;
    }

    /// Every piece picked, the last one in the next box included.
    static std::string dealtIn(const Replay& replay) {
        NesGame game(replay.setup);
        std::string dealt{letterOf(game.state().position.piece), letterOf(game.state().next)};
        for (const Buttons held : replay.inputs) {
            if (game.step(held).has(Event::Spawned))
                dealt += letterOf(game.state().next);
        }
        return dealt;
    }

private slots:
    void seekingEqualsStepping_data() { addGames(); }
    void seekingEqualsStepping() {
        QFETCH(QString, name);
        const Replay replay = replayOfCase(name);
        const auto playback = playbackOf(replay);
        Random random(1);
        Playthrough played(replay.setup);
        for (int frame = 0; frame <= playback->lastFrame(); ++frame) {
            if (frame > 0)
                played.step(replay.inputs[frame - 1]);
            if (random() % 16 != 0 && frame != 0 && frame != playback->lastFrame())
                continue;
            const Snapshot sought = playback->at(frame);
            const Snapshot stepped = snapshotOf(played);
            QVERIFY2(sought.view == stepped.view && sought.figures == stepped.figures &&
                         sought.taps == stepped.taps && sought.drought == stepped.drought,
                     qPrintable(QString::number(frame)));
        }
        QVERIFY(played.figures() == Playthrough(replay).figures());
    }

    void marksAgreeWithTheFigures_data() { addGames(); }
    void marksAgreeWithTheFigures() {
        QFETCH(QString, name);
        const auto playback = playbackOf(replayOfCase(name));
        int pieces = 0;
        for (const PieceMark& mark : playback->pieces()) {
            const Snapshot snapshot = playback->at(mark.frame);
            QCOMPARE(snapshot.figures.pieces, ++pieces);
            QCOMPARE(mark.height, snapshot.view.well.height());
            QCOMPARE(mark.drought, snapshot.drought);
        }
        std::string clears;
        for (const ClearMark& mark : playback->clears()) {
            clears += char('0' + mark.rows);
            QCOMPARE(mark.lines, playback->at(mark.frame).figures.lines);
            QCOMPARE(mark.score, playback->at(mark.frame).view.score);
        }
        const Figures figures = playback->at(playback->lastFrame()).figures;
        QCOMPARE(clears, figures.clears);
        QCOMPARE(pieces, figures.pieces);
    }

    void itEndsWithTheGame() {
        const auto playback = playbackOf(Replay{{{"start-level", "29"}}, {50'000, Buttons{}}});
        const int last = playback->lastFrame();
        QVERIFY(playback->at(last).view.over && !playback->at(last - 1).view.over);
        QCOMPARE(playback->timeOf(last), playback->at(last).figures.duration);
        QVERIFY(playback->at(last + 99).view == playback->at(last).view);
        QVERIFY(playback->at(-1).view == playback->at(0).view);
    }

    void aReplayWithoutButtonsHasItsFirstPiece() {
        const auto playback = playbackOf(Replay{});
        QCOMPARE(playback->lastFrame(), 0);
        QCOMPARE(playback->pieces().size(), 1U);
        QCOMPARE(playback->takeover(0, true).setup.get(keys::pieces).size(), 2U);
    }

    void aLongGameKeepsFewCopies() {
        constexpr int last = 6'000'000;
        const auto state = std::make_shared<int>();
        Keyframes<std::shared_ptr<int>> keyframes(last);
        for (int frame = 0; frame <= last; ++frame)
            keyframes.offer(frame, state);
        QVERIFY(state.use_count() - 1 <= 64);
        QCOMPARE(keyframes.atOrBefore(last), state);

        const Replay replay = endlessGame(100'000);
        QVERIFY(playbackOf(replay)->at(100'000).figures == Playthrough(replay).figures());
    }

    void takeoversOfTakeoversStandAlone_data() { addGames(); }
    void takeoversOfTakeoversStandAlone() {
        QFETCH(QString, name);
        Random random(2);
        Replay parent = replayOfCase(name);
        for (int generation = 0; generation < 12; ++generation) {
            const auto playback = playbackOf(parent);
            const int pieces = int(playback->pieces().size());
            // Late, so that some fall after the takeover before and some ahead of it.
            const int piece = std::max(pieces - 1 - int(random() % 20), 0);
            const int frame = playback->pieces()[piece].frame;
            const Replay start = playback->takeover(piece, random() % 2 == 0);
            QCOMPARE(std::ssize(start.inputs), frame);
            QVERIFY(std::equal(start.inputs.begin(), start.inputs.end(), parent.inputs.begin()));

            const Replay child = readReplay(writeReplay(flailedOn(start, random)));
            QVERIFY(!isFullGame(child.setup));
            QCOMPARE(drillOf(child.setup), "takeover");
            const Snapshot there = playbackOf(child)->at(frame);
            QVERIFY(there.view == playback->at(frame).view);
            QCOMPARE(there.figures.pieces, 1);
            QCOMPARE(there.figures.duration, 0);

            const Playthrough played(child);
            QCOMPARE(played.figures().startScore, there.view.score);
            QCOMPARE(played.figures().pieces, std::ssize(dealtIn(child)) - 1 - piece);
            QCOMPARE(played.figures().duration,
                     played.game().frameRate().millisecondsOf(std::ssize(child.inputs) - frame));
            parent = child;
        }
    }

    void theSamePiecesComeWhateverThePlayerDoes_data() { addGames(); }
    void theSamePiecesComeWhateverThePlayerDoes() {
        QFETCH(QString, name);
        Random random(3);
        const Replay original = replayOfCase(name);
        const std::string dealt = dealtIn(original);
        for (int attempt = 0; attempt < 10; ++attempt) {
            Replay game = original;
            for (int generation = 0; generation < 3; ++generation) {
                const auto playback = playbackOf(game);
                game = flailedOn(playback->takeover(anyPiece(*playback, random), true), random);
                const std::string again = dealtIn(game);
                QCOMPARE(again.substr(0, dealt.size()), dealt.substr(0, again.size()));
            }
        }
    }

    void freshPiecesDifferAfterTheNextBox_data() { addGames(); }
    void freshPiecesDifferAfterTheNextBox() {
        QFETCH(QString, name);
        Random random(4);
        // A parent with a list of its own, which must not reach past the next box either.
        Replay parent = replayOfCase(name);
        const std::string dealt = dealtIn(parent);
        parent.setup.set(keys::pieces, dealt);
        for (const auto& playback : {playbackOf(parent), playbackOf(replayOfCase(name))}) {
            int compared = 0;
            int same = 0;
            for (int attempt = 0; attempt < 20; ++attempt) {
                const auto piece = std::size_t(anyPiece(*playback, random));
                const std::string again =
                    dealtIn(flailedOn(playback->takeover(int(piece), false), random));
                QCOMPARE(again.substr(0, piece + 2), dealt.substr(0, piece + 2));
                for (std::size_t i = piece + 2; i < std::min(again.size(), dealt.size()); ++i) {
                    ++compared;
                    same += again[i] == dealt[i] ? 1 : 0;
                }
            }
            // By chance one in seven is the same.
            QVERIFY2(same < compared / 3, qPrintable(QString("%1 of %2").arg(same).arg(compared)));
        }
    }

    void aTakeoverDropsNotesAndTheQualifier() {
        Replay replay = shortGame(18);
        const Setup notes{{"qualifier-minutes", "60"}, {"qualifier-bar", "1300000"},
                          {"final-score", "22800"},    {"outcome", "abandoned"},
                          {"drill-name", "Mine"},      {"qualifier-start", "2026-01-31T18:00:00Z"}};
        for (const Option& option : allOptions()) {
            if (notes.has(option.key))
                replay.setup.setText(option.key.text, notes.textOf(option.key));
        }
        const Setup setup = playbackOf(replay)->takeover(1, true).setup;
        for (const Option& option : allOptions())
            QVERIFY(!(notes.has(option.key) && setup.has(option.key)));
        QVERIFY(!setup.has(keys::date));
        QCOMPARE(setup.get(keys::startLevel), 18);
    }
};

RIGHTWELL_TEST(PlaybackTest)

} // namespace rightwell::testing

#include "playback_test.moc"
