#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "games/identity.h"
#include "playback/recording_playback.h"
#include "recording/ngf_file.h"
#include "recording/tracker.h"
#include "setup/game_options.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "support/refusal.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <random>

namespace rightwell::testing {

class RecordingTest : public QObject {
    Q_OBJECT

    static ngf::File gamesIn(const QByteArray& bytes) {
        return ngf::split({bytes.constData(), std::size_t(bytes.size())});
    }

    static Recording read(const Shots& shots, int version = 3, int type = 1) {
        const QByteArray bytes = ngfOf(shots, version, type);
        return recordingOf(ngf::framesOf(gamesIn(bytes).parts.front()));
    }

    static Replay transitionGame() { return replayOfCase("nes/start-18-das-transition"); }

    /// Shows these figures for `count` more frames, a tenth of a second apart.
    static void show(Shots& shots, int count, std::int64_t score, int lines, int level = 18) {
        for (int i = 0; i < count; ++i)
            shots.push_back(
                {.time = 100 * std::ssize(shots), .score = score, .lines = lines, .level = level});
    }

private slots:
    void theFormatsOwnExample() {
        const QByteArray bytes =
            QByteArray::fromHex("680013059a1d100012000000faff0040").leftJustified(73, '\0');
        const ngf::Frame frame = ngf::decode({bytes.constData(), 73});
        QVERIFY(frame.game == 19 && frame.time == 5'874'129 && frame.next == Piece::Z);
        QVERIFY(frame.reading == (ngf::Reading{0, 0, 18}));
        QVERIFY(frame.counters[0] == 1 && frame.counters[1] == 0 && !frame.das);
    }

    void theWidestFields() {
        const QByteArray bytes = ngfOf({{.score = 40'000'000, .lines = 4095}, {.lines = -1}}, 4, 0);
        QVERIFY(ngf::decode({bytes.constData(), 64}).reading ==
                (ngf::Reading{40'000'000, 4095, 18}));
        QVERIFY(!ngf::decode({bytes.constData() + 64, 64}).reading);
    }

    void aFilmedGameGivesItsOwnFigures_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("version");
        QTest::addColumn<int>("type");
        for (int type = 0; type <= 2; ++type) {
            for (int version = 1; version <= 4; ++version)
                QTest::addRow("v%d type %d", version, type)
                    << "nes/start-18-das-transition" << version << type;
            for (const char* name : {"nes/start-00-das", "nes/start-18-roll-maxout-past-29"})
                QTest::addRow("%s type %d", name, type) << name << 4 << type;
        }
    }

    void aFilmedGameGivesItsOwnFigures() {
        QFETCH(QString, name);
        QFETCH(int, version);
        QFETCH(int, type);
        const Replay replay = replayOfCase(name);
        const Playthrough played(replay);
        const Figures expected = played.figures();
        const Recording seen = read(filmed(replay), version, type);
        const Figures f = seen.figures();
        QCOMPARE(f.score, expected.score);
        QCOMPARE(f.clears, expected.clears);
        QCOMPARE(f.endLevel, expected.endLevel);
        QVERIFY(f.transition == expected.transition && f.level29 == expected.level29);
        QCOMPARE(f.maxoutLine, expected.maxoutLine);
        QCOMPARE(f.stackBeforeTransition, expected.stackBeforeTransition);
        QCOMPARE(f.maxDrought, expected.maxDrought);
        // The board alone cannot show a last piece that overlaps the stack.
        const int missed = expected.pieces - f.pieces;
        QVERIFY2(missed == 0 || (missed == 1 && type != 1), qPrintable(QString::number(missed)));
        QVERIFY(missed > 0 || f.piecesOfKind == expected.piecesOfKind);
        QCOMPARE(f.readySpawns, expected.readySpawns);
        QCOMPARE(f.dasAverage.has_value(), type != 0);
        if (type != 0)
            QVERIFY(std::abs(f.dasAverage.value_or(0) - expected.dasAverage.value_or(0)) < 0.1);
        QVERIFY(!f.tapHertz && !seen.doubtful && !seen.foreignLevelUps && isFullGame(seen.setup()));
        QCOMPARE(seen.toppedOut, played.game().over());
    }

    void noiseChangesNothing() {
        const Shots clean = filmed(transitionGame());
        const Figures expected = read(clean).figures();
        std::mt19937 random(5);
        for (int attempt = 0; attempt < 5; ++attempt) {
            Shots shots = clean;
            for (std::size_t i = random() % 40; i + 100 < shots.size(); i += 5 + random() % 60) {
                Shot& shot = shots[i];
                switch (random() % 6) {
                case 0: shot.lines += 1 + int(random() % 400); break;
                case 1: shot.score += 1 + std::int64_t(random() % 800); break;
                case 2: shot.level = int(random() % 30); break;
                case 3: shot.counters[random() % pieceKinds] += 1 + int(random() % 5); break;
                case 4: shot.score = shot.lines = shot.level = -1; break;
                default: shot.next = int(random() % pieceKinds);
                }
            }
            for (const int type : {0, 1}) {
                const Recording seen = read(shots, 3, type);
                QCOMPARE(seen.figures().score, expected.score);
                QCOMPARE(seen.figures().clears, expected.clears);
                QVERIFY(std::abs(seen.figures().pieces - expected.pieces) <= 1 - type);
                QVERIFY(!seen.doubtful);
            }
        }
    }

    void theTrueScoreOutlivesTheDisplay() {
        for (const std::int64_t shown : {999'999, 12'800, 1'612'800}) {
            Shots shots;
            const std::int64_t before = shown == 999'999 ? 990'000 : 1'590'000;
            show(shots, 3, before, 100);
            show(shots, 3, shown, 104);
            QCOMPARE(read(shots).figures().score, before + 22'800);
        }
    }

    void heldMisreadingsAreSeenThrough() {
        Shots shots;
        show(shots, 3, 0, 0);
        show(shots, 3, 8, 0);       // a 0 read as 8
        show(shots, 3, 0, 488);     // too briefly to be doubtful
        show(shots, 3, 760, 1, 13); // the score says that this was paid on 18
        show(shots, 3, 765, 1);     // push-down
        shots[4].counters[0] = shots[5].counters[0] = 3;
        const Recording seen = read(shots);
        QCOMPARE(seen.figures().score, 765);
        QCOMPARE(seen.figures().endLevel, 18);
        QCOMPARE(seen.figures().pieces, 1);
        QVERIFY(!seen.doubtful);
    }

    void aLastingJumpInLinesIsDoubtful() {
        Shots shots;
        show(shots, 3, 0, 0);
        show(shots, 3, 760, 1);
        show(shots, 3, 760, 488);
        QVERIFY(read(shots).doubtful);
        QCOMPARE(read(shots).figures().lines, 1);
        show(shots, 30, 760, 488);
        show(shots, 3, 1520, 489);
        QVERIFY(read(shots).doubtful);
        QCOMPARE(read(shots).figures().clears, "11");
    }

    void aGameJoinedLateCountsFromThere() {
        Shots shots = filmed(transitionGame());
        std::erase_if(shots, [](const Shot& shot) { return shot.lines < 100; });
        const Recording seen = read(shots);
        const Figures f = seen.figures();
        QCOMPARE(f.startScore, shots.front().score);
        QCOMPARE(f.score, shots.back().score);
        QVERIFY(f.transition == Playthrough(transitionGame()).figures().transition);
        QVERIFY(!isFullGame(seen.setup()));

        std::erase_if(shots, [](const Shot& shot) { return shot.level < 19 || shot.lines < 140; });
        const Replay start = playbackOf(read(shots))->takeover(0, true);
        QVERIFY(start.setup.get(keys::startLevel) < start.setup.get(keys::level));
    }

    void aFullBoardThatStandsStillEndsTheGame() {
        Shots shots;
        show(shots, 40, 0, 0);
        const Well tower = stackOf(std::vector<std::string>(20, "0000110000"));
        for (std::size_t i = 10; i < shots.size(); ++i)
            shots[i].well = tower;
        QVERIFY(read(shots).toppedOut);
        QCOMPARE(read(shots).figures().duration, 1000);
        show(shots, 3, 760, 1); // so it was only a pause
        QVERIFY(!read(shots).toppedOut);
        QCOMPARE(read(shots).figures().lines, 1);
    }

    void gamesAreToldApart() {
        Shots first;
        show(first, 5, 0, 0);
        show(first, 5, 760, 1);
        Shots later = first;
        for (Shot& shot : later)
            shot.time += 60'000;
        Shots renumbered = later;
        for (Shot& shot : renumbered)
            shot = {.game = 2, .time = shot.time, .score = 760, .lines = 1};
        const QByteArray menus = ngfOf({{.game = 7, .score = -1}, {.game = 7, .score = -1}});
        for (const QByteArray& second : {ngfOf(first), ngfOf(later), ngfOf(renumbered, 4, 0)}) {
            const QByteArray bytes = menus + ngfOf(first) + second;
            const ngf::File file = gamesIn(bytes);
            QCOMPARE(file.parts.size(), 2U);
            QCOMPARE(file.parts[1].bytes, second.toStdString());
        }
    }

    void theClockMayWrap() {
        Shots shots;
        show(shots, 10, 0, 0);
        for (Shot& shot : shots)
            shot.time += ngf::clockPeriod - 450;
        QCOMPARE(read(shots).figures().duration, 900);
    }

    void whatIsNoRecordingIsRefusedByName() {
        const auto cause = [](const QByteArray& bytes) {
            return refusal<BadInput>([&bytes] { gamesIn(bytes); });
        };
        Shots shots;
        show(shots, 2, 0, 0);
        VERIFY_CONTAINS(cause('\x95' + ngfOf(shots).mid(1)), "version 5, type 1");
        VERIFY_CONTAINS(cause(ngfOf(shots, 3, 3)), "version 3, type 3");
        VERIFY_CONTAINS(cause(ngfOf(shots) + '\0'), "the frame at byte 146");
        VERIFY_CONTAINS(cause(ngfOf(shots).left(100)), "with a game in it");
        VERIFY_CONTAINS(cause(ngfOf(shots).left(73).repeated(9)), "with a game in it");
        shots.back().time = 5000;
        VERIFY_CONTAINS(cause(ngfOf(shots).repeated(ngf::mostGames + 1)), "limit of 1000 games");
    }

    void wildFramesStillGiveAGameThatCanBePlayed() {
        std::mt19937 random(6);
        Shots shots = filmed(transitionGame());
        shots.resize(600);
        int games = 0;
        for (int attempt = 0; attempt < 60; ++attempt) {
            QByteArray bytes = ngfOf(shots, 3, attempt % 3);
            for (int i = 0; i < 50 * attempt; ++i) {
                // Past the id and the clock, and in two frames running so as to be believed.
                const auto at = qsizetype(random() % 599 * 73 + 7 + random() % 66);
                bytes[at] = bytes[at + 73] = char(random());
            }
            for (const ngf::Part& part : gamesIn(bytes).parts) {
                const auto playback = playbackOf(recordingOf(ngf::framesOf(part)));
                const int piece = int(random() % playback->pieces().size());
                const Replay start = readReplay(writeReplay(playback->takeover(piece, true)));
                QCOMPARE(NesGame(start.setup).view().score,
                         playback->at(playback->pieces()[piece].frame).view.score);
                ++games;
            }
        }
        QVERIFY(games >= 60);
    }

    void playbackShowsTheTrueScoreAndNoButtons() {
        Shots shots = filmed(replayOfCase("nes/start-18-roll-maxout-past-29"));
        const Shots truth = shots;
        for (Shot& shot : shots)
            shot.score = std::min<std::int64_t>(shot.score, 999'999);
        const Recording seen = read(shots);
        const auto playback = playbackOf(seen);
        for (const ClearMark& clear : playback->clears()) {
            const Snapshot snapshot = playback->at(clear.frame);
            QCOMPARE(snapshot.view.score, clear.score);
            QCOMPARE(snapshot.view.lines, truth[clear.frame].lines);
            QCOMPARE(playback->timeOf(clear.frame), truth[clear.frame].time);
            QVERIFY(!snapshot.view.held && !snapshot.taps);
        }
        const Snapshot last = playback->at(playback->lastFrame());
        QVERIFY(last.figures == seen.figures() && last.view.over);
        QVERIFY(last.view.score > 999'999);
    }

    void aTakeoverBeginsWhereTheConsoleStood() {
        const auto original = playbackOf(transitionGame());
        const auto playback = playbackOf(read(filmed(transitionGame())));
        QCOMPARE(playback->pieces().size(), original->pieces().size());
        const std::string dealt(original->takeover(0, true).setup.get(keys::pieces));
        for (int piece = 0; piece < std::ssize(playback->pieces()); ++piece) {
            const View then = original->at(original->pieces()[piece].frame).view;
            const Replay start = readReplay(writeReplay(playback->takeover(piece, true)));
            const View now = NesGame(start.setup).view();
            QCOMPARE(toBlockString(now.well), toBlockString(then.well));
            QVERIFY(now.score == then.score && now.lines == then.lines && now.level == then.level);
            QCOMPARE(start.setup.get(keys::pieces), dealt.substr(std::size_t(piece)));
            QCOMPARE(playback->takeover(piece, false).setup.get(keys::pieces),
                     dealt.substr(std::size_t(piece), 2));
            QCOMPARE(start.setup.get(keys::startLevel), 18);
            QCOMPARE(Takeover::pointsOf(start.setup).at(0).frame, 0);
            QVERIFY(start.inputs.empty() && !isFullGame(start.setup));
        }
        const View shown = playback->at(playback->pieces()[50].frame).view;
        QVERIFY(shown.falling &&
                shown.well == original->at(original->pieces()[50].frame).view.well);
    }

    void theTrackerSpeaksSoonAndTakesNothingBack_data() {
        QTest::addColumn<int>("type");
        QTest::newRow("by the board") << 0;
        QTest::newRow("by the counters") << 1;
        QTest::newRow("by the current piece") << 2;
    }

    void theTrackerSpeaksSoonAndTakesNothingBack() {
        QFETCH(int, type);
        const Replay replay = replayOfCase("nes/start-18-roll-maxout-past-29");
        Shots shots = filmed(replay);
        for (std::size_t i = 700; i + 200 < shots.size();
             i += 97) { // misread in two frames running
            shots[i].counters[i % pieceKinds] += 1 + int(i % 3);
            shots[i + 1].counters = shots[i].counters;
        }
        const QByteArray bytes = ngfOf(shots, 4, type);
        Tracker tracker;
        std::vector<Spawn> spawns;
        std::vector<Payment> payments;
        std::int64_t longestWait = 0;
        int beginnings = 0;
        int endings = 0;
        const auto hear = [&](const Tracker::Settled& settled, std::int64_t now) {
            spawns.insert(spawns.end(), settled.spawns.begin(), settled.spawns.end());
            payments.insert(payments.end(), settled.payments.begin(), settled.payments.end());
            beginnings += int(settled.began);
            endings += int(settled.ended);
            for (const Spawn& spawn : settled.began ? std::span<const Spawn>() : settled.spawns)
                longestWait = std::max(longestWait, now - shots[spawn.frame].time);
        };
        for (const ngf::Frame& frame : ngf::framesOf(gamesIn(bytes).parts.front()))
            hear(tracker.push(frame), frame.time);
        QCOMPARE(endings, 1); // by the curtain, without being told that the frames are all
        hear(tracker.finish(), 0);
        QVERIFY(beginnings == 1 && endings == 1);
        QVERIFY(spawns == tracker.recording().spawns && payments == tracker.recording().payments);
        const Figures expected = Playthrough(replay).figures();
        QCOMPARE(payments.back().score, expected.score);
        QVERIFY(std::abs(std::ssize(spawns) - expected.pieces) <= (type == 1 ? 0 : 1));
        QVERIFY2(longestWait < 4000, qPrintable(QString::number(longestWait)));
    }

    void writtenFramesAreReadBack() {
        Shots shots = filmed(transitionGame());
        shots.resize(2000);
        shots.push_back({.time = 90'000, .score = 40'000'000, .lines = 5000});
        for (int type = 0; type <= 2; ++type) {
            const QByteArray bytes = ngfOf(shots, 4, type);
            const auto frames = ngf::framesOf(gamesIn(bytes).parts.front());
            QVERIFY(ngf::framesOf({ngf::write(frames)}) == frames);
            // The tests' own encoder was written apart, from the format's description.
            QCOMPARE(ngf::encode(frames[500]), ngfOf({shots[500]}, 4, type).toStdString());
            ngf::Frame painted = frames[500];
            painted.board = {};
            painted.setWell(shots[500].well);
            QVERIFY(painted == frames[500]);
        }
        QVERIFY(!ngf::decode(ngf::encode({.reading = ngf::Reading{0, 0, 300}})).reading);
    }

    void aMisreadLevelIsNoForeignLevelUp() {
        Shots shots = filmed(transitionGame());
        for (Shot& shot : shots)
            shot.level = shot.lines > 20 && shot.lines < 60 ? 13 : shot.level;
        QVERIFY(!read(shots, 3, 1).foreignLevelUps);
        QVERIFY(read(filmed(replayOfCase("trainers/transition-every-ten")), 3, 1).foreignLevelUps);
    }
};

RIGHTWELL_TEST(RecordingTest)

} // namespace rightwell::testing

#include "recording_test.moc"
