#include "history/transfers.h"

#include "storage/backup.h"
#include "storage/files.h"

#include <QDate>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

#include <sstream>

namespace rightwell {

Transfers::Transfers(History& history, QWidget* window)
    : QObject(window), m_history(history), m_window(window) {}

Transfers::~Transfers() {
    m_cancelled = true;
}

void Transfers::run(std::function<QString(Database&)> job) {
    m_worker.post([this, path = m_history.path(), job = std::move(job)] {
        QString message;
        try {
            Database database(path);
            message = job(database);
        } catch (const StorageError& error) {
            message = error.message();
        }
        QMetaObject::invokeMethod(this, [this, message] {
            m_history.refresh();
            emit finished(message);
        });
    });
}

void Transfers::askToImportFiles() {
    import(QFileDialog::getOpenFileNames(m_window, tr("Import games"), {},
                                         tr("Games (*.replay *.ngf *.gz);;All files (*)")));
}

void Transfers::askToImportFolder() {
    if (const QString folder =
            QFileDialog::getExistingDirectory(m_window, tr("Import a folder of games"));
        !folder.isEmpty())
        import({folder});
}

void Transfers::import(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, tr("Import games"),
                        tr("Did you play these games yourself?"), QMessageBox::Cancel, m_window);
    question->setInformativeText(
        tr("Only your own count toward your bests and your chance of a maxout."));
    const QPushButton* mine = question->addButton(tr("They are &mine"), QMessageBox::YesRole);
    const QPushButton* others = question->addButton(tr("&Somebody else's"), QMessageBox::NoRole);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::buttonClicked, this, [=, this](const QAbstractButton* button) {
        if (button == mine || button == others)
            startImport(paths, button == mine);
    });
    question->open();
}

void Transfers::startImport(const QStringList& paths, bool mine) {
    m_cancelled = false;
    const QPointer dialog =
        new QProgressDialog(tr("Importing games…"), tr("Cancel"), 0, 0, m_window);
    dialog->setMinimumDuration(300);
    connect(dialog, &QProgressDialog::canceled, this, [this] { m_cancelled = true; });
    connect(this, &Transfers::finished, dialog, &QObject::deleteLater);
    const auto progress = [this, dialog](int done, int total) {
        QMetaObject::invokeMethod(this, [dialog, done, total] {
            if (dialog && !dialog->wasCanceled()) {
                dialog->setMaximum(total);
                dialog->setValue(done);
            }
        });
        return !m_cancelled;
    };
    run([paths, mine, progress](Database& database) {
        const ImportReport report = importPaths(database, paths, mine, progress);
        constexpr int mostShown = 6;
        const QStringList remarks = report.refused + report.warnings;
        QStringList lines = QStringList{report.summary()} + remarks.mid(0, mostShown);
        if (remarks.size() > mostShown)
            lines << tr("And %n more; rightwell-cli import lists them all.", nullptr,
                        int(remarks.size()) - mostShown);
        return lines.join('\n');
    });
}

QString Transfers::askWhereToSave(const QString& title, const QString& suffix) {
    const QString name = "rightwell-" + QDate::currentDate().toString(Qt::ISODate) + '.' + suffix;
    QString path = QFileDialog::getSaveFileName(m_window, title, QDir::home().filePath(name));
    if (path.isEmpty() || QFileInfo(path) != QFileInfo(m_history.path()))
        return path;
    emit finished(tr("That is the history itself. Choose another name."));
    return {};
}

void Transfers::askToExport(TableFormat format) {
    const bool csv = format == TableFormat::Csv;
    const QString path = askWhereToSave(tr("Export the history"), csv ? "csv" : "json");
    if (path.isEmpty())
        return;
    run([=](Database& database) {
        std::ostringstream text;
        text << (csv ? "\xEF\xBB\xBF" : ""); // without it, Excel misreads accented notes
        exportTable(database, format, text);
        writeFile(path, QByteArray::fromStdString(text.str()));
        return tr("The history was exported to %1.").arg(path);
    });
}

void Transfers::askToBackUp() {
    const QString path = askWhereToSave(tr("Back up the history"), "db");
    if (path.isEmpty())
        return;
    run([path](Database& database) {
        // The player has agreed to replace a file, but it goes only once the new copy is whole.
        const QString fresh = QFileInfo::exists(path) ? path + ".new" : path;
        database.connection().copyTo(fresh);
        const bool inPlace = fresh == path || (QFile::remove(path) && QFile::rename(fresh, path));
        return tr("The history was backed up to %1.").arg(inPlace ? path : fresh);
    });
}

void Transfers::askToRestore() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Restore: add a backup's games to the history"),
                                     {}, tr("Histories (*.db *.backup);;All files (*)"));
    if (!path.isEmpty())
        run([path](Database& database) {
            return tr("%n game(s) restored. Nothing was removed.", nullptr,
                      restore(database, path));
        });
}

} // namespace rightwell
