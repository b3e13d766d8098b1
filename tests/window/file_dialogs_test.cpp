#include "support/suite.h"
#include "widgets/file_dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileSystemModel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

namespace rightwell::testing {

/// Qt's own file dialogs, in a temporary folder.
class FileDialogsTest : public QObject {
    Q_OBJECT

    /// Does this in the next dialog, once it shows the folder.
    static void inNextDialog(const QString& folder, const std::function<void(QFileDialog&)>& act) {
        QTimer::singleShot(0, [folder, act] {
            auto& dialog = dynamic_cast<QFileDialog&>(*QApplication::activeModalWidget());
            dialog.setDirectory(folder);
            dialog.setViewMode(QFileDialog::List);
            QCoreApplication::processEvents();
            act(dialog);
        });
    }

private slots:
    void noDialogDeletesOrRenames() {
        const QTemporaryDir folder;
        const QString precious = folder.filePath("precious");
        QVERIFY(QDir().mkdir(precious));
        int tried = 0;
        const auto tryDeleteAndF2 = [&](QFileDialog& dialog) {
            auto* view = dialog.findChild<QListView*>("listView");
            auto* files = dialog.findChild<QFileSystemModel*>();
            view->setFocus();
            view->setCurrentIndex(files->index(precious));
            bool wasAsked = false;
            QTimer answerer;
            answerer.callOnTimeout([&wasAsked] {
                if (auto* question =
                        qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    wasAsked = true;
                    question->done(QMessageBox::Yes);
                }
            });
            answerer.start(0);
            QTest::keyClick(view, Qt::Key_F2);
            const bool isRenaming = view->findChild<QLineEdit*>() != nullptr;
            QTest::keyClick(view, Qt::Key_Delete);
            tried += int(view->currentIndex().isValid() && files->isReadOnly() && !isRenaming &&
                         !wasAsked);
            dialog.reject();
        };
        for (const auto& ask : std::initializer_list<void (*)()>{
                 [] { file_dialogs::fileToOpen(nullptr, {}, {}); },
                 [] { file_dialogs::filesToOpen(nullptr, {}, {}); },
                 [] { file_dialogs::folderToOpen(nullptr, {}); },
                 [] { file_dialogs::fileToSave(nullptr, {}, "a.drill"); }}) {
            inNextDialog(folder.path(), tryDeleteAndF2);
            ask();
        }
        QCOMPARE(tried, 4);
        QVERIFY(QFileInfo::exists(precious));
    }

    void aSavedFileGetsItsSuffix() {
        const QTemporaryDir folder;
        for (const auto& [typed, saved] : {std::pair("best", "best.drill"),
                                           {"level 18.5", "level 18.5.drill"},
                                           {"best.DRILL", "best.DRILL"}}) {
            inNextDialog(folder.path(), [name = typed](QFileDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(name);
                static_cast<QDialog&>(dialog).accept();
            });
            QCOMPARE(file_dialogs::fileToSave(nullptr, {}, "Spot.drill", "Drills (*.drill)"),
                     folder.filePath(saved));
        }
    }
};

RIGHTWELL_TEST(FileDialogsTest)

} // namespace rightwell::testing

#include "file_dialogs_test.moc"
