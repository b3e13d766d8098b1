#include "files/game_files.h"
#include "screens/history/notes_dialog.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

#include <QComboBox>

namespace rightwell::testing {

class NotesDialogTest : public QObject {
    Q_OBJECT

    static Entry entryOf(const QString& name) {
        return readGames(testFile("fixtures/typed/" + name)).front().entry;
    }

private slots:
    void onlyARecordingsRegionCanBeCorrected() {
        const Entry recorded = entryOf("pal-level-18.ngf");
        const NotesDialog dialog({recorded, recorded}, nullptr);
        QCOMPARE(dialog.edited().at(1).drill->regionName(), "ntsc");
        dialog.findChild<QComboBox*>()->setCurrentText("PAL");
        QCOMPARE(dialog.edited().at(1).drill->regionName(), "pal");

        const NotesDialog ofReplay({entryOf("pal-level-19.replay")}, nullptr);
        QVERIFY(!ofReplay.findChild<QComboBox*>());
        QCOMPARE(ofReplay.edited().at(0).drill->regionName(), "pal");
    }
};

RIGHTWELL_TEST(NotesDialogTest)

} // namespace rightwell::testing

#include "notes_dialog_test.moc"
