#include "review/passage.h"
#include "support/suite.h"

namespace rightwell::testing {

class PassageTest : public QObject {
    Q_OBJECT

    /// Each word is a piece: its danger in percent, or for an error that at best, a slash, that
    /// after it, `b` if it was a blunder, and `m` if a misdrop. The game begins calmly, and is lost
    /// after them.
    static std::vector<coach::Grade> gradesFrom(const QString& words) {
        std::vector<coach::Grade> grades;
        for (QString word : ("1 1 1 " + words + " 99 99 99").split(' ')) {
            coach::Grade& grade = grades.emplace_back();
            grade.piece = int(grades.size()) - 4;
            if (word.contains('/')) {
                grade.mark = word.contains('b') ? coach::Mark::Blunder : coach::Mark::Mistake;
                grade.cause = word.endsWith('m') ? Cause::Short : Cause::Choice;
            }
            word.remove('m').remove('b');
            grade.dangerAtBest = word.section('/', 0, 0).toInt() / 100.0;
            grade.danger = word.section('/', -1).toInt() / 100.0;
        }
        return grades;
    }

private slots:
    void aFewUnmovedPiecesAreGivingUpUnlessTheStackWasNearTheTop() {
        const auto piecesGivenUp = [](int height, int unmoved) {
            std::vector<coach::Grade> grades(10);
            for (int piece = 0; piece < 10; ++piece) {
                grades[piece].height = height;
                grades[piece].wasSteered = piece < 10 - unmoved;
            }
            return 10 - int(coach::withoutGivingUp(grades).size());
        };
        QCOMPARE(piecesGivenUp(9, 3), 3);
        QCOMPARE(piecesGivenUp(14, 3), 0);
        QCOMPARE(piecesGivenUp(14, 5), 5);
    }

    void theTurningPointIs_data() {
        QTest::addColumn<QString>("passage");
        QTest::addColumn<int>("piece");
        QTest::newRow("the slip that built the tower") << "2/30m 30 35/95m" << 0;
        QTest::newRow("the first of two grave errors") << "2/45 45 45 45 45 45/95m" << 0;
        QTest::newRow("not a slight error long before") << "5/17m 17 20 20 20 20/95m" << 5;
        QTest::newRow("not one that was dug out of") << "2/60m 50 12 12 12 12/50 50" << 5;
        QTest::newRow("not a slight choice before a wreck") << "2/9 9 9/90m" << 2;
        QTest::newRow("a blunder whose harm showed slowly") << "6/9b 12 20 28 34 36/90" << 0;
        QTest::newRow("not a blunder that was half mended") << "1/9bm 13 9 4 6 5/90m" << 5;
        QTest::newRow("not the last straw") << "10/40 50 70 85 85/99m" << 0;
        QTest::newRow("none, in a slow decline") << "10 15/19 22 30/35 38 45 50/56 58" << -1;
    }

    void theTurningPointIs() {
        QFETCH(QString, passage);
        QFETCH(int, piece);
        const std::vector<coach::Grade> grades = gradesFrom(passage);
        const coach::Grade* turning = coach::turningPointIn(grades);
        QCOMPARE(turning ? turning->piece : -1, piece);
    }
};

RIGHTWELL_TEST(PassageTest)

} // namespace rightwell::testing

#include "passage_test.moc"
