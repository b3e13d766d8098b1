#include "statistics/stack.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace rightwell::testing {

class StackTest : public QObject {
    Q_OBJECT

private slots:
    void tetrisReady() {
        const std::string open = "1111111110";
        const std::string middle = "1111011111";
        QVERIFY(isTetrisReady(stackOf({open, open, open, open})));
        QVERIFY(isTetrisReady(stackOf({middle, middle, middle, middle, open})));
        QVERIFY(!isTetrisReady(stackOf({open, open, open})));
        QVERIFY(!isTetrisReady(stackOf({"0000000001", open, open, open, open})));
        QVERIFY(!isTetrisReady(stackOf({open, open, open, open, "1111011110"})));
    }

    void heightStopsAtTheFirstEmptyRow() {
        QCOMPARE(stackOf({"1000000000", "0000000000", "0000000001", "1111111110"}).height(), 2);
    }
};

RIGHTWELL_TEST(StackTest)

} // namespace rightwell::testing

#include "stack_test.moc"
