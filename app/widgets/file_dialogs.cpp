#include "widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileSystemModel>
#include <QMessageBox>

namespace rightwell::file_dialogs {
namespace {

QStringList askForPaths(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                        const QString& filter, const QString& offered = QDir::homePath()) {
    QFileDialog dialog(parent, title, offered, filter);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog.setOption(QFileDialog::ReadOnly);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(offered).suffix());
    }
    // If the system's dialog fails, Qt falls back on its own and ignores the read-only option.
    QMetaObject::invokeMethod(
        &dialog,
        [&dialog] {
            for (QFileSystemModel* files : dialog.findChildren<QFileSystemModel*>())
                files->setReadOnly(true);
        },
        Qt::QueuedConnection);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

QString fileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    return askForPaths(parent, title, QFileDialog::ExistingFile, filter).value(0);
}

QStringList filesToOpen(QWidget* parent, const QString& title, const QString& filter) {
    return askForPaths(parent, title, QFileDialog::ExistingFiles, filter);
}

QString folderToOpen(QWidget* parent, const QString& title) {
    return askForPaths(parent, title, QFileDialog::Directory, {}).value(0);
}

QString fileToSave(QWidget* parent, const QString& title, const QString& name,
                   const QString& filter) {
    const QString suffix = '.' + QFileInfo(name).suffix();
    QString path =
        askForPaths(parent, title, QFileDialog::AnyFile, filter, QDir::home().filePath(name))
            .value(0);
    if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive))
        return path;
    // Qt adds no suffix to a name such as "level 18.5", so it has not asked about replacing the
    // file with the suffix.
    path += suffix;
    QMessageBox question(
        QMessageBox::NoIcon, title,
        QCoreApplication::translate("FileDialogs", "%1 already exists. Replace it?")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return !QFileInfo::exists(path) || question.exec() == QMessageBox::Yes ? path : QString();
}

} // namespace rightwell::file_dialogs
