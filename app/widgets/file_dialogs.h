#pragma once

#include <QStringList>

class QWidget;

/// Every question for a file or a folder. None of them lets the player delete or rename anything.
/// Each gives nothing if it is cancelled.
namespace rightwell::file_dialogs {

QString fileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList filesToOpen(QWidget* parent, const QString& title, const QString& filter);
QString folderToOpen(QWidget* parent, const QString& title);
/// It is offered in the player's home folder. The path ends in the suffix of `name`, whatever they
/// type.
QString fileToSave(QWidget* parent, const QString& title, const QString& name,
                   const QString& filter = {});

} // namespace rightwell::file_dialogs
