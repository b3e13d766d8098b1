#include "screens/review/keep_button.h"

#include "board/blocks.h"
#include "files/files.h"
#include "files/storage_error.h"
#include "nes/look.h"
#include "setup/game_options.h"
#include "storage/drill_file.h"
#include "storage/export.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>

namespace rightwell {

KeepButton::KeepButton(History& history, std::function<Moment()> now)
    : QPushButton(tr("Save or copy…")), m_history(history), m_now(std::move(now)) {
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    const auto add = [this](const QString& text, const QKeySequence& key, auto run) {
        QAction* action = menu()->addAction(text, this, run);
        action->setShortcut(key);
        addAction(action);
    };
    add(tr("Save this spot as a drill…"), Qt::CTRL | Qt::Key_D, &KeepButton::askToSaveSpot);
    add(tr("Save the game as a file…"), QKeySequence::Save, &KeepButton::askToSaveFile);
    add(tr("Copy the board as 200 characters"), QKeySequence::Copy, &KeepButton::copyText);
    add(tr("Copy the board as an image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &KeepButton::copyImage);
}

void KeepButton::copyText() {
    QApplication::clipboard()->setText(toQString(toBoardString(m_now().cells)));
    emit confirmed(tr("The board was copied as text."));
}

void KeepButton::copyImage() {
    // Always in level 18's colours: tools that read such pictures take a dark block for none.
    View view;
    view.well = m_now().cells;
    QApplication::clipboard()->setImage(
        pictureOf(view, {nes::coloursOf(nes::Region::Ntsc, 18)}, 32));
    emit confirmed(tr("The board was copied as an image."));
}

void KeepButton::askToSaveSpot() {
    const Moment now = m_now();
    if (!now.spot) {
        emit confirmed(tr("A match cannot be taken over."));
        return;
    }
    emit asking();
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Save this spot as a drill"));
    dialog.setLabelText(tr("A name for it in Practice:"));
    dialog.setTextValue(
        tr("%n line(s), %1", nullptr, now.lines).arg(Words::dateOf(now.record.entry)));
    dialog.resize(fontMetrics().height() * 24, 0);
    if (dialog.exec() == QDialog::Accepted && !dialog.textValue().trimmed().isEmpty())
        saveSpot(dialog.textValue());
}

void KeepButton::saveSpot(const QString& name) {
    const SavedDrill drill = drillNamed(name, m_now().spot.value(), m_history.contents().drills);
    m_history.writeAndReload([drill](Database& database) { addDrill(database, drill); });
    emit confirmed(tr("Look for \"%1\" in Practice, under Your drills.").arg(drill.name));
}

void KeepButton::askToSaveFile() {
    emit asking();
    const GameRecord record = m_now().record;
    const QString path = file_dialogs::fileToSave(this, tr("Save the game"), fileNameOf(record));
    if (path.isEmpty())
        return;
    const auto save = [path, record] {
        exportFile(record, path);
        return tr("The game was saved as %1.").arg(path);
    };
    const auto say = [this](const QString& message) { emit said(message); };
    whenFinished(runOn(sharedPool(), save), this, say, say);
}

} // namespace rightwell
