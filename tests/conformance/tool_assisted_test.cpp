#include "files/game_record.h"
#include "files/gzip.h"
#include "replay/trace.h"
#include "setup/limits.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "support/trace_comparison.h"

#include <QDir>

#include <sstream>

namespace rightwell::testing {

/// The rules against the cartridge on tool-assisted runs, which reach timings that no player does.
/// The runs are their authors' work, and so are not in this repository.
class ToolAssistedTest : public QObject {
    Q_OBJECT

    static QDir folder() { return qEnvironmentVariable("RIGHTWELL_SAMPLES") + "/tas"; }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("RIGHTWELL_SAMPLES"))
            QSKIP("Set RIGHTWELL_SAMPLES to a folder with replays and their traces in tas/.");
        QVERIFY(!folder().entryList({"*.replay"}).isEmpty());
    }

    void everyFrameAgrees_data() {
        QTest::addColumn<QString>("name");
        for (const QFileInfo& file : folder().entryInfoList({"*.replay"}))
            QTest::newRow(qPrintable(file.baseName())) << folder().filePath(file.baseName());
    }

    void everyFrameAgrees() {
        QFETCH(QString, name);
        const Gunzipped recorded = gunzip(bytesOf(name + ".tsv.gz"), largestReplayFile);
        QVERIFY(!recorded.cutOff);
        std::ostringstream trace;
        writeTrace(replayFrom(bytesOf(name + ".replay")), trace);
        const std::string difference = firstDifference(recorded.bytes.toStdString(), trace.str());
        QVERIFY2(difference.empty(), difference.c_str());
    }
};

RIGHTWELL_TEST(ToolAssistedTest)

} // namespace rightwell::testing

#include "tool_assisted_test.moc"
