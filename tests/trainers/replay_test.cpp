#include "games/match_terms.h"
#include "games/nes_game.h"
#include "replay/replay.h"
#include "setup/game_options.h"
#include "setup/limits.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

#include <random>

namespace rightwell::testing {

class ReplayTest : public QObject {
    Q_OBJECT

    /// `LINE: CAUSE`, or nothing if the text is read.
    static QString refusalOf(std::string_view text) {
        try {
            readReplay(text);
            return {};
        } catch (const BadInput& error) {
            return QString::number(error.line()) + ": " + error.what();
        }
    }

    static Setup randomSetup(std::mt19937& random) {
        Setup setup{{"game", ruleSetNames[random() % 2 * (1 + random() % 2)]}};
        const auto offer = [&](std::string_view key, const std::string& value) {
            if (key == "game")
                return;
            Setup wider = setup;
            try {
                wider.setText(key, value);
                validate(wider);
                setup = random() % 3 == 0 ? wider : setup;
            } catch (const BadInput&) {
                // It does not go with the options taken so far.
            }
        };
        for (const Option& option : allOptions(setup.rules())) {
            if (const auto& range = option.range) {
                const auto steps = std::uint64_t((range->most - range->least) / range->step) + 1;
                offer(option.key.text,
                      std::to_string(range->least + random() % steps * range->step));
            } else if (!option.choices.empty()) {
                offer(option.key.text,
                      std::string(option.choices[random() % option.choices.size()].value));
            }
        }
        offer("seed", Seed::draw(random()));
        offer("date", spellDate(std::int64_t(random()) * 997));
        offer("held", spell(Buttons::fromBits(std::uint8_t(random()))));
        offer("linecap",
              LineCap::spell({false, int(random() % 40), LineCap::Effect(random() % 4)}));
        offer("drill-name", "Zoë: the #1 spot");
        return setup;
    }

private slots:
    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("beginning");
        const auto file = [](const QByteArray& text, const char* beginning) {
            QTest::newRow(text.toPercentEncoding(" :")) << text << beginning;
        };
        const auto header = [&file](const QByteArray& lines, const char* beginning) {
            file("rightwell-replay 1\n" + lines + "\ninputs:\n1 -\n", beginning);
        };
        const auto run = [&file](const QByteArray& line, const char* beginning) {
            file("rightwell-replay 1\ninputs:\n1 -\n" + line, beginning);
        };
        file("", "1: not a replay");
        file("frame,buttons\n", "1: not a replay");
        file("rightwell-replay 0\n", "1: not a replay");
        file("rightwell-replay 2\nnew: 1\n", "1: replay version 2 is newer");
        file("rightwell-replay 1\nmode: a\n", "2: the file ends before");
        file("rightwell-replay 1\ninputs: 1 -\n", "2: the inputs must begin on the next line");
        file("rightwell-replay 1\r\n\r\n# note\r\ndas: 17\r\n", "4: das must be");
        header("start-level 18", "2: expected \"key: value\"");
        header("tempo: 3", "2: unknown key \"tempo\"");
        header("transition: 5", "2: unknown key \"transition\"; write \"trainer: transition\"");
        header("das: 1\nDAS: 1", "3: das was already given on line 2");
        header("start-level: 256",
               "2: start-level must be a whole number from 0 to 255, not \"256\"");
        header("start-level: -1", "2: start-level must be");
        header("start-level:", "2: start-level must be");
        header("score: 1,000", "2: score must be");
        header("score: 99999999999999999999", "2: score must be");
        header("final-score: 9223372036854775807", "2: final-score must be");
        header("region: secam", "2: region must be one of ntsc, pal");
        header("pace-target: 150000",
               "2: pace-target must be from 0 to 1500000 in steps of 100000");
        header("rng: 898", "2: rng must be 4 hex digits");
        header("held: X", "2: held must be letters");
        header("seed: 0001FF", "2: seed must be 6 hex digits");
        header("seed: 12345G", "2: seed must be 6 hex digits");
        header("pieces: IX", "2: pieces must be");
        header("board: " + QByteArray(60, 'f'), "2: board must be 20 rows");
        header("colours: 123", "2: colours must be 200 digits");
        header("linecap: lines 335 halt", "2: linecap must be");
        header("date: 2026-02-30T00:00:00Z", "2: date must be a UTC time");
        header("assists: luck", "2: assists can list");
        header("drill-name: " + QByteArray(241, 'x'), "2: drill-name must be one line");
        header("takeover: 5 1234, 5 1234", "2: takeover must list");
        header("takeover: 2 1234", "2: the takeover comes after the last frame");
        header("trainer: juggling", "2: unknown trainer \"juggling\"");
        header("trainer: transition, transition", "2: the trainer transition is listed twice");
        header("trainer: transition\ntrainer-value: 17", "3: transition must be a whole number");
        header("trainer-value: 5", "2: trainer-value must have one value for each trainer");
        header("height: 3\nregion: pal", "2: only B-Type has a height");
        header("trainer: transition\ntrainer-value: 5\nmode: b", "2: Transition needs A-Type");
        header("mode: b\npace-target: 0", "3: Pace needs A-Type");
        header("mode: b\nboard: " + QByteArray(60, '1'), "3: B-Type makes its own board");
        header("board: " + QByteArray(60, '1') + "\ncolours: " + QByteArray(200, '0'),
               "3: colours and board must fill the same cells");
        header("survive-lines: 5", "2: survive-lines makes sense only with transition");
        header("seed-drawn: yes", "2: seed-drawn makes sense only with seed");
        for (const char* line : {"0 L", "-1 L", "1.5 L", "3", "L 3", "3 X", "das: 1"})
            run(line, "4: expected a count of frames");
        run("6000000 -", "4: the replay is too long: the limit is 6000000 frames");
        run("99999999999999999999 -", "4: the replay is too long");
    }

    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, beginning);
        QCOMPARE(refusalOf(text.toStdString()).left(beginning.size()), beginning);
    }

    void aRefusalQuotesLittleAndInWholeCharacters() {
        const QString key = "x" + QString("é").repeated(50);
        QCOMPARE(refusalOf("rightwell-replay 1\n" + key.toStdString() + ": 1\n"),
                 "2: unknown key \"x" + QString("é").repeated(20) + "...\" for the game nes");
    }

    void editorsHabitsChangeNothing() {
        const Replay plain{{{"start-level", "18"}, {"region", "pal"}, {"seed", "ABCDEF"}},
                           {{Button::Left, Button::A}, {Button::Select}, {Button::Start}}};
        const QByteArray text = QByteArray::fromStdString(writeReplay(plain));
        const auto with = [&text](const char* from, const char* to) {
            return QByteArray(text).replace(from, to);
        };
        for (const QByteArray& variant : QByteArrayList{
                 with("\n", "\r\n"), with("\n", "\r"), "\xEF\xBB\xBF" + text,
                 "\n" + with("\n", "\n\n"), with("\n", " \t\n  "), with("\n", "\n# note\n"),
                 with(" ", "\t"), with(": ", ":"), with("region: pal", "Region : PAL"),
                 with(" ", "\xC2\xA0"), with("\n", "\xE2\x80\x8B\n"), "# note\n\xEF\xBB\xBF" + text,
                 "# Zo\xEB\n" + text, with("ABCDEF", "abcdef"), with("LA", "a l"), text.trimmed()})
            QVERIFY2(readReplay(variant.toStdString()) == plain, variant);
    }

    void aNameHasPlainSpaces() {
        const Setup named{{"drill-name", "\xC2\xA0The\tbest\xC2\xA0spot 🎮"}};
        QCOMPARE(named.get(keys::drillName), "The best spot 🎮");
    }

    void aDayOfPlayFits() {
        const auto day = std::size_t(24 * 3600 * NesGame(Setup{}).frameRate().hertz()) + 1;
        QVERIFY(day <= longestReplay);
        // The worst case: a long line for every frame, with Windows line ends.
        std::string text = "rightwell-replay 1\r\ninputs:\r\n";
        for (int frame = 0; frame < longestReplay; frame += 2)
            text += "1 UDLRABsS\r\n1 UDLRABs\r\n";
        QCOMPARE(std::ssize(readReplay(text).inputs), longestReplay);
    }

    void aHugeFileIsRefused() {
        QCOMPARE(refusalOf(std::string(largestReplayFile + 1, '\n')),
                 "0: the file is too large: the limit is 80 MiB");
    }

    void whatIsWrittenIsReadBack() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            Replay replay{randomSetup(random), {}};
            for (auto runs = random() % 100; runs > 0; --runs) {
                const auto held = Buttons::fromBits(std::uint8_t(random()));
                replay.inputs.insert(replay.inputs.end(), 1 + random() % 20, held);
                if (replay.setup.has(keys::versus))
                    replay.rivalInputs.resize(replay.inputs.size(),
                                              Buttons::fromBits(std::uint8_t(random())));
            }
            const std::string text = writeReplay(replay);
            QVERIFY2(readReplay(text) == replay, text.c_str());
        }
    }

    void damagedTextIsReadOrRefusedWithALine() {
        const std::string whole =
            bytesOf(casePath("trainers/linecap-ctwc")).left(300).toStdString();
        std::mt19937 random(1);
        for (int attempt = 0; attempt < 3000; ++attempt) {
            std::string text = whole;
            const std::size_t place = random() % text.size();
            text[place] = char(random());
            const QString refusal = refusalOf(text);
            QVERIFY2(!refusal.startsWith("0:"), qPrintable(refusal));
        }
    }
};

RIGHTWELL_TEST(ReplayTest)

} // namespace rightwell::testing

#include "replay_test.moc"
