#include "coaching/grading.h"
#include "files/game_files.h"
#include "files/recorded_games.h"
#include "files/video_files.h"
#include "playback/recording_playback.h"
#include "player/self_play.h"
#include "player/turns.h"
#include "recording/game_feed.h"
#include "replay/playthrough.h"
#include "support/captures.h"
#include "support/cli.h"
#include "support/film.h"
#include "support/suite.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace rightwell::testing {

class VideoTest : public QObject {
    Q_OBJECT

    static std::vector<capture::FilmedGame> read(const Spoiling& spoiling,
                                                 const std::function<void(Film&)>& show) {
        std::vector<capture::FilmedGame> games;
        capture::VideoReader reader(
            [&games](capture::FilmedGame game) { games.push_back(std::move(game)); });
        Film film(spoiling, [&reader](const capture::Picture& picture) { reader.look(picture); });
        film.showNothing(20);
        show(film);
        reader.finish();
        return games;
    }

    static bool isExact(const capture::FilmedGame& game, const Replay& truth) {
        const Agreement agreement = agreementOf(game, truth);
        return agreement.hasScore && !agreement.isDoubtful &&
               agreement.rightPlacements == agreement.placements;
    }

#ifdef RIGHTWELL_SANITIZED
    static constexpr bool isSanitized = true;
#else
    static constexpr bool isSanitized = false;
#endif

    QTemporaryDir m_folder;

private slots:
    void spoiledGamesAreReadExactly() {
        for (const int seed : {1, 2, 3, 4}) {
            const Replay game = filmableGame(seed, seed == 4 ? 29 : 19, 1);
            const auto games =
                read(Spoiling::drawn(seed), [&game](Film& film) { film.play(game); });
            QCOMPARE(games.size(), 1U);
            QVERIFY2(isExact(games.front(), game), QByteArray::number(seed));
        }
    }

    /// In these games the next piece is drawn over the last one, or is hidden by the stack.
    void theLastPlacementOfATopOutIsRead() {
        for (const auto& [seed, level] :
             {std::pair{58, 24}, {144, 29}, {196, 19}, {218, 24}, {233, 24}, {379, 29}}) {
            const Replay game = filmableGame(seed, level, 1);
            const auto games =
                read(Spoiling::drawn(seed), [&game](Film& film) { film.play(game); });
            QCOMPARE(games.size(), 1U);
            QVERIFY2(isExact(games.front(), game), QByteArray::number(seed));
        }
    }

    void theFallOfThePiecesTellsTheRegion() {
        for (const nes::Region region : {nes::Region::Ntsc, nes::Region::Pal}) {
            const auto games =
                read({}, [region](Film& film) { film.play(filmableGame(5, 18, 1, region)); });
            QCOMPARE(games.size(), 1U);
            QCOMPARE(games.front().region, region);
        }
    }

    void aPauseAndAResetLoseNoGameAndInventNone() {
        const Replay game = filmableGame(6, 18, 1);
        Replay reset = game;
        reset.inputs.resize(900);
        Replay paused = reset;
        paused.inputs.resize(500);
        paused.inputs.emplace_back(Buttons{Button::Start});
        paused.inputs.resize(800);
        paused.inputs.emplace_back(Buttons{Button::Start});
        paused.inputs.resize(9000);
        const auto games = read({.everyNth = 2}, [&](Film& film) {
            for (const Replay& played : {reset, game, paused}) {
                Replay shown = played;
                shown.inputs.resize(Playthrough(played).frame());
                film.play(shown);
                film.showNothing(120);
            }
        });
        QCOMPARE(games.size(), 3U);
        QVERIFY(agreementOf(games[0], reset).hasScore);
        QVERIFY(isExact(games[1], game));
        QVERIFY(isExact(games[2], paused));
    }

    void aVideoThatEndsBetweenTwoPiecesKeepsTheLast() {
        Replay game = filmableGame(6, 18, 1);
        game.inputs.resize(coach::turnsOf(game).at(5).frame - 3);
        const auto games = read({}, [&game](Film& film) { film.play(game); });
        QCOMPARE(games.size(), 1U);
        QCOMPARE(coach::turnsOf(recordingOf(games.front().frames)).size(), 5U);
    }

    void theTitlesDemoIsNoGameButALevel0GameIs() {
        for (const auto& pieces : {std::pair("TJTSZJTSZJ", 0U), std::pair("TJTSZLOIZJ", 1U)}) {
            const Replay start{{{"start-level", "0"}, {"pieces", pieces.first}}, {}};
            const Replay game = coach::playOn(start, coachWeights(), {10}, {.pieces = 7});
            QCOMPARE(read({.everyNth = 2}, [&game](Film& film) { film.play(game); }).size(),
                     pieces.second);
        }
    }

    void aPulledCableLeavesOneDoubtfulGame() {
        const Replay game = filmableGame(7, 18, 4);
        const auto games = read({.everyNth = 2}, [&game](Film& film) {
            film.play(game, [](int frame) { return frame > 600 && frame < 1000; });
        });
        QCOMPARE(games.size(), 1U);
        QVERIFY(agreementOf(games.front(), game).isDoubtful);
    }

    void aLiveFeedGivesTheGamesThatItsFileDoes() {
        const std::array games{filmableGame(8, 18, 1), filmableGame(9, 19, 1)};
        std::vector<std::int64_t> scores;
        GameFeed feed([&scores](const std::vector<ngf::Frame>& frames) {
            const Recording recording = recordingOf(frames);
            scores.push_back(recording.toppedOut ? recording.figures().score : -1);
        });
        for (std::size_t game = 0; game < games.size(); ++game) {
            Shots shots = filmed(games[game], int(game) + 1);
            // The second has no curtain, as in TetrisGYM.
            for (std::size_t at = 1; at < shots.size() && game == 1; ++at)
                shots[at].well =
                    shots[at].well.rowBits(0) == fullRowBits ? shots[at - 1].well : shots[at].well;
            for (const Shot& shot : shots)
                feed.push(ngf::decode(ngfOf({shot}).toStdString()));
            QCOMPARE(scores.size(), game + 1); // without waiting for the next game
            QCOMPARE(scores.back(), Playthrough(games[game]).figures().score);
        }
    }

    void theCommandsTakeAVideo() {
        const std::vector games{filmableGame(8, 19, 1), filmableGame(9, 19, 1)};
        const QString path = m_folder.filePath("an evening, \u00e9.mkv");
        if (!writeVideo(path, games))
            QSKIP("ffmpeg is not installed");
        const QJsonArray stats = cli({"stats", "--json", path}).json();
        QCOMPARE(stats.size(), 2);
        for (int game = 0; game < 2; ++game)
            QCOMPARE(stats[game].toObject()["score"].toInteger(),
                     Playthrough(games[game]).figures().score);
        QCOMPARE(cli({"debrief", "--json", path}).json().size(), 2);
        QVERIFY(cli({"review", path}).out.count('\n') > 20);
        const QStringList import{"import", "--db", m_folder.filePath("history.db"), path};
        QVERIFY(cli(import).out.contains("2 added"));
        QVERIFY(cli(import).out.contains("2 already there"));

        QVERIFY(QFile::resize(path, QFileInfo(path).size() * 4 / 5));
        const Run cut = cli({"stats", "--json", path});
        QVERIFY2(cut.errors.contains("cut off or damaged"), cut.errors);
        QCOMPARE(cut.json().at(0)["score"], stats.at(0)["score"]);
    }

    void whatIsNoGameIsRefusedWithItsCause() {
        const QString dark = m_folder.filePath("dark.mkv");
        if (!writeVideo(dark, {}))
            QSKIP("ffmpeg is not installed");
        QVERIFY(cli({"stats", dark}).errors.contains("no well"));
        QFile playlist(m_folder.filePath("list.mp4"));
        QVERIFY(playlist.open(QIODevice::WriteOnly));
        playlist.write("ffconcat version 1.0\nfile dark.mkv\n");
        playlist.close();
        const Run run = cli({"stats", playlist.fileName()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("list.mp4: the video cannot be opened"), run.errors);
    }

    void theSampleVideosHaveEveryPlacementAndRow() {
        const QDir samples(qEnvironmentVariable("RIGHTWELL_SAMPLES") + "/video");
        if (!samples.exists() || isSanitized)
            QSKIP("RIGHTWELL_SAMPLES is not set, or the sanitizers would make this too slow");
        const auto rowsOf = [&samples](const char* table, const QString& video) {
            QList<QStringList> rows;
            for (const QString& row : QString(readGameFile(samples.filePath(table))).split('\n')) {
                if (row.startsWith(video + '\t'))
                    rows << row.split('\t');
            }
            return rows;
        };
        const auto textOf = [](const Well& well) {
            QString text;
            for (const Block block : well.cells)
                text += block == Block::None ? '.' : '#';
            return text;
        };
        for (const QString& video : samples.entryList({"*.mov", "*.mp4"})) {
            const Recording read = recordingIn(readGames(samples.filePath(video)).back().file);
            const QList<QStringList> placements = rowsOf("placements.tsv", video);
            QCOMPARE(std::ssize(coach::turnsOf(read)), placements.size());
            for (const QStringList& row : placements)
                QCOMPARE(textOf(read.spawns.at(row[1].toInt()).well), row[8]);
            const auto playback = playbackOf(read);
            for (const QStringList& row : rowsOf("truth.tsv", video)) {
                const Spawn& spawn = read.spawns.at(row[8].toInt());
                const Figures figures = playback->at(spawn.frame).figures;
                QCOMPARE(textOf(spawn.well), row[9]);
                QCOMPARE(
                    QString("%1 %2 %3").arg(figures.score).arg(figures.lines).arg(figures.endLevel),
                    row.mid(4, 3).join(' '));
            }
        }
    }

    void theSamplesOfTheCartridgeAreExact() {
        const QDir samples(qEnvironmentVariable("RIGHTWELL_SAMPLES") + "/video/cartridge");
        if (!samples.exists() || isSanitized)
            QSKIP("RIGHTWELL_SAMPLES is not set, or the sanitizers would make this too slow");
        for (const QFileInfo& video : samples.entryInfoList({"*.mkv"})) {
            const std::vector<GameRecord> games = readGames(video.filePath());
            const QFileInfoList truths = samples.entryInfoList({video.baseName() + ".*.replay"});
            QCOMPARE(std::ssize(games), truths.size());
            for (int game = 0; game < truths.size(); ++game) {
                const Recording read = recordingIn(games[game].file);
                const Replay truth =
                    replayFrom(readGames(truths[game].filePath()).front().file.bytes);
                QVERIFY2(isExact({read.frames, read.start.region}, truth),
                         qPrintable(video.fileName()));
            }
        }
    }
};

RIGHTWELL_TEST(VideoTest)

} // namespace rightwell::testing

#include "video_test.moc"
