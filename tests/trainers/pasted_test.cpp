#include "setup/board_reader.h"
#include "setup/message.h"
#include "setup/pasted_values.h"
#include "support/conformance_cases.h"
#include "support/refusal.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>

namespace rightwell::testing {

class PastedTest : public QObject {
    Q_OBJECT

    static Well sampleBoard() {
        return stackOf(
            {"1100000000", "1110011000", "1111111110", "1111111110", "1111111110", "1111111110"});
    }
    static QByteArray boardFile(const QString& name) {
        return bytesOf(testFile("fixtures/typed/boards/" + name));
    }
    static Well wellIn(const QByteArray& text) { return readPosition(text.toStdString()).well; }
    template <class Read>
    static QString whyNot(Read read, const QByteArray& text) {
        return refusal<BadInput>([&] { read(text.toStdString()); });
    }

private slots:
    void everyFormIsTheSameBoardHoweverItIsSaved() {
        const QStringList names = QDir(testFile("fixtures/typed/boards")).entryList(QDir::Files);
        QCOMPARE(names.size(), 10);
        for (const QString& name : names) {
            const QByteArray text = boardFile(name);
            for (const QByteArray& form :
                 QByteArrayList{text, text.trimmed(), text.toUpper(), text.toLower(),
                                "\xEF\xBB\xBF\n  " + QByteArray(text).replace("\n", " \r\n\r\n"),
                                "\xE2\x80\x9C" + text.trimmed() + "\xE2\x80\x9D",
                                "```text\n" + text + "\n```"})
                QVERIFY2(wellIn(form) == sampleBoard(), qPrintable(name + ": " + form));
        }
    }

    void stackRabbitsFormsGiveTheRest() {
        for (const char* name : {"stackrabbit-pipe.txt", "stackrabbit-url.txt"}) {
            const GivenPosition given = readPosition(boardFile(name).toStdString());
            QVERIFY2(given.level == 18 && given.lines == 120 && given.hertz == 12, name);
            QVERIFY2(given.current == Piece::I && given.next == Piece::J, name);
        }
        const std::string cells = toBoardString(sampleBoard());
        const GivenPosition rated =
            readPosition("/rate-move-cpp?secondBoard=" + std::string(200, '0') + "&board=" + cells +
                         "&reactionTime=18");
        QVERIFY(rated.well == sampleBoard() && rated.reaction == 18 && !rated.level);
        const GivenPosition noNext = readPosition(cells + "|19||6|-1|X..X.|");
        QVERIFY(noNext.current == Piece::Z && !noNext.next && !noNext.lines && !noNext.hertz);
    }

    void sixtyDigitsAreHexUnlessLaidOutAsRows() {
        const QByteArray rows = boardFile("bottom-rows.txt");
        const QByteArray digits = QByteArray(rows).replace("\n", "");
        const Well hex = fromHexRows(digits.toStdString()).value();
        QCOMPARE(wellIn(digits + '\n'), hex);
        QCOMPARE(wellIn(digits.left(30) + '\n' + digits.mid(30)), hex);
        QCOMPARE(wellIn(QByteArray("000 ").repeated(19) + "110"), stackOf({"0100010000"}));
        QCOMPARE(wellIn(QByteArray("000\n").repeated(19) + "110"), stackOf({"0100010000"}));
        QCOMPARE(wellIn(rows.simplified()), sampleBoard());
        QCOMPARE(wellIn("board: " + boardFile("hex60.txt")), sampleBoard());
    }

    void wrappedLinesAndDrawnWallsAreRead() {
        const QByteArray cells = boardFile("plain.txt");
        QCOMPARE(wellIn(cells.left(77) + '\n' + cells.mid(77)), sampleBoard());
        QCOMPARE(wellIn("|#.........|\n|##......##|"), stackOf({"1000000000", "1100000011"}));
    }

    void aBadBoardSaysWhatIsWrong() {
        const QByteArray cells = boardFile("plain.txt").trimmed();
        const QByteArray row = "0000000000\n";
        for (const auto& bad : QList<std::pair<QByteArray, const char*>>{
                 {"", "and has 0"},
                 {cells + '0', "and has 201"},
                 {row.repeated(21), "and has 210"},
                 {row + "XX     XXX\nXXXXX\n", "row 2 has 5 cells"},
                 {row.repeated(18) + "111111111\n11111111111", "row 19 has 9 cells"},
                 {"11O0000000", "character 3 is no cell, at \"O0000000\". Write 0 or ."},
                 {QByteArray(60, 'f'), "at most 3ff"},
                 {cells + "|300|0|0|0|", "level must be a whole number from 0 to 255"},
                 {cells + "|18|0|7|0|", "\"7\" is no piece"},
                 {QByteArray(200'000, '0'), "far too long"}})
            VERIFY_CONTAINS(whyNot(readPosition, bad.first), bad.second);
    }

    void seeds() {
        for (const char* text : {"0x87AB12", "87 AB 12", "$87AB12", "87-AB-12", "Seed: 87AB12",
                                 "seed 87ab12\r\n", "\"#87AB12\"", "87:AB:12"})
            QCOMPARE(pasted::seed(text), "87AB12");
        QCOMPARE(pasted::seed("AB:CD:12"), "ABCD12");
        VERIFY_CONTAINS(whyNot(pasted::seed, "1337O2"), "\"O\" is no hex digit");
        VERIFY_CONTAINS(whyNot(pasted::seed, "1337é2"), "\"é\" is no hex digit");
        VERIFY_CONTAINS(whyNot(pasted::seed, "87AB123"), "this has 7");
    }

    void pieces() {
        for (const char* text : {"S Z O", "s,z,o", "Pieces: SZO\n", "[\"S\", \"Z\", \"O\"]"})
            QCOMPARE(pasted::pieces(text), "SZO");
        VERIFY_CONTAINS(whyNot(pasted::pieces, "S Z 0"), "\"0\" is no piece");
        VERIFY_CONTAINS(whyNot(pasted::pieces, " "), "none of the letters");
    }

    void numbers() {
        for (const char* text : {"700000", "700,000", "700.000", "700 000", "700\u202F000",
                                 "700'000", "Score: 0700000\r\n"})
            QCOMPARE(pasted::wholeNumber(text), 700'000);
        for (const char* text : {"", "12.5", "700k", "1234,567", "700,", ",700", "1:30", "1,,000",
                                 "99999999999999999999"})
            VERIFY_CONTAINS(whyNot(pasted::wholeNumber, text), "is no whole number");
    }
};

RIGHTWELL_TEST(PastedTest)

} // namespace rightwell::testing

#include "pasted_test.moc"
