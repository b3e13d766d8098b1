#pragma once

#include <QStringList>

class QWidget;

/// All of the program's file and folder dialogs. None lets the player delete or rename anything.
/// Each gives an empty result if it is cancelled.
namespace rightwell::file_dialogs {

QString fileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList filesToOpen(QWidget* parent, const QString& title, const QString& filter);
QString folderToOpen(QWidget* parent, const QString& title);
/// Suggests `name` in the player's home folder. The path ends in the suffix of `name`, whatever
/// they type.
QString fileToSave(QWidget* parent, const QString& title, const QString& name,
                   const QString& filter = {});

} // namespace rightwell::file_dialogs
