#include "screens/review/cursor.h"
#include "support/games.h"
#include "support/recordings.h"
#include "support/suite.h"
#include "widgets/plot.h"

namespace rightwell::testing {

class CursorTest : public QObject {
    Q_OBJECT

private slots:
    void stepsStopAtTheEnds() {
        Cursor cursor(playbackOf(shortGame(18)));
        cursor.stepPiece(-1);
        QCOMPARE(cursor.frame(), 0);
        cursor.stepClear(1);
        QCOMPARE(cursor.frame(), cursor.game().clears().front().frame);
        cursor.stepClear(1);
        QVERIFY(cursor.atEnd());
        cursor.toLastPieces();
        QCOMPARE(cursor.piece(), 0);
    }

    void everyFrameIsFoundByItsTime() {
        Cursor cursor(playbackOf(shortGame(18)));
        for (int frame = 0; frame <= cursor.game().lastFrame(); ++frame) {
            cursor.seekTime(double(cursor.game().timeOf(frame)));
            QCOMPARE(cursor.frame(), frame);
        }
    }

    void slowMotionAddsUp() {
        Cursor cursor(playbackOf(recording("nes/start-00-das")));
        for (int step = 0; step < 1000; ++step)
            cursor.advance(1);
        QCOMPARE(cursor.frame(), 60);
    }
};

class ScaleTest : public QObject {
    Q_OBJECT

    static QString labels(double least, double most, Axis::Unit unit, int wanted) {
        QStringList all;
        for (const Tick& tick : Scale::covering(least, most, unit, wanted).ticks)
            all << tick.label;
        return all.join(' ');
    }

private slots:
    void ticksAreRoundAndCoverTheData() {
        QCOMPARE(labels(31'000, 1'130'000, Axis::Unit::Count, 4), "0 500k 1.0M 1.5M");
        QCOMPARE(labels(0, 1, Axis::Unit::Share, 2), "0% 50% 100%");
        QCOMPARE(labels(10.1, 11.4, Axis::Unit::Decimal, 3), "10.0 10.5 11.0 11.5");
    }

    void countsHaveNoFractions() { QCOMPARE(labels(0, 2, Axis::Unit::Count, 8), "0 1 2"); }

    void oneValueStillHasARange() {
        for (const Axis::Unit unit : {Axis::Unit::Count, Axis::Unit::Date}) {
            const Scale scale = Scale::covering(500'000, 500'000, unit, 5);
            QVERIFY(scale.most > scale.least);
            QVERIFY(!scale.ticks.isEmpty());
        }
    }

    void anEveningSaysWhichDayItWas() {
        const auto time = double(QDateTime(QDate(2026, 3, 9), QTime(19, 0)).toMSecsSinceEpoch());
        const QString shown = labels(time, time + 3.6e6, Axis::Unit::Date, 4);
        QVERIFY2(shown.startsWith("9 Mar 19:00") && shown.count("Mar") == 1, qPrintable(shown));
    }

    void monthsBeginOnTheirFirstDay() {
        const auto noon = [](int month) {
            return double(QDateTime(QDate(2026, month, 15), QTime(12, 0)).toMSecsSinceEpoch());
        };
        QCOMPARE(labels(noon(2), noon(11), Axis::Unit::Date, 4), "Apr 2026 Jul 2026 Oct 2026");
    }
};

RIGHTWELL_TEST(CursorTest)
RIGHTWELL_TEST(ScaleTest)

} // namespace rightwell::testing

#include "cursor_and_scale_test.moc"
