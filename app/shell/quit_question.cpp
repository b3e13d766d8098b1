#include "shell/quit_question.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace rightwell {

bool QuitQuestion::allowsQuitting(Services& services, QWidget& window) {
    const QStringList losses = lossesOf(services);
    if (losses.isEmpty())
        return true;
    QMessageBox question(QMessageBox::NoIcon, tr("Quit Rightwell"),
                         losses.join("\n\n") + "\n\n" +
                             tr("If you quit now, what is not saved may be lost."),
                         QMessageBox::Cancel, &window);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* quit = question.addButton(tr("&Quit anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == quit;
}

QStringList QuitQuestion::lossesOf(Services& services) {
    QStringList losses;
    services.settingsStore.saveAndWait();
    if (services.settingsStore.hasUnsaved())
        losses << tr("Your changes to the settings or the editor slots cannot be saved in %1.")
                      .arg(QDir::toNativeSeparators(services.settingsStore.path()));
    services.loop.stop(GameLoop::Stop::FocusLost); // also saves the game under way to the spool
    if (services.history.holdsUnsavedWork())
        losses << tr("Some games or changes have not been stored in the history %1.")
                      .arg(QDir::toNativeSeparators(services.history.path()));
    if (services.history.transfers().isRunning())
        losses << tr("An import, export or backup has not finished.");
    return losses;
}

} // namespace rightwell
