#include "drill_options/saved_drills.h"

#include "files/files.h"
#include "storage/drill_file.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"

#include <QInputDialog>
#include <QMessageBox>

namespace rightwell {

SavedDrills::SavedDrills(History& history, QWidget* window)
    : QObject(window), m_history(history), m_window(window) {}

void SavedDrills::add(const SavedDrill& drill) {
    m_history.writeAndReload([drill](Database& database) { addDrill(database, drill); });
    emit added(drill.name);
}

void SavedDrills::askToSave(const Replay& start, const QString& suggestion) {
    const QString name =
        QInputDialog::getText(m_window, tr("Save as a drill"), tr("A name for it in Practice:"),
                              QLineEdit::Normal, suggestion);
    if (!name.trimmed().isEmpty())
        save(start, name);
}

void SavedDrills::save(const Replay& start, const QString& name) {
    add(drillNamed(name, start, m_history.contents().drills));
}

void SavedDrills::askToShare(const SavedDrill& drill) {
    const QString name = fileNameFor(drill.name) + ".drill";
    const QString path =
        file_dialogs::fileToSave(m_window, tr("Share a drill"), name, tr("Drills (*.drill)"));
    if (path.isEmpty())
        return;
    try {
        writeFile(path, QByteArray::fromStdString(writeReplay(drill.start)));
        emit said(tr("The drill was saved as %1.").arg(path));
    } catch (const StorageError& error) {
        emit said(error.message());
    }
}

void SavedDrills::askToOpen() {
    const QString path = file_dialogs::fileToOpen(m_window, tr("Open a drill"),
                                                  tr("Drills (*.drill);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void SavedDrills::open(const QString& path) {
    try {
        add(readDrill(path, m_history.contents().drills));
    } catch (const BadInput& error) {
        emit said(Words::of(error, path));
    }
}

void SavedDrills::askToRemove(const QString& name) {
    QMessageBox question(QMessageBox::NoIcon, tr("Remove a drill"),
                         tr("Remove \"%1\"? Your attempts at it stay in the history.").arg(name),
                         QMessageBox::Yes | QMessageBox::No, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No); // a pad's A, pressed twice, must not remove it
    if (question.exec() == QMessageBox::Yes)
        m_history.writeAndReload([name](Database& database) { database.removeDrill(name); });
}

} // namespace rightwell
