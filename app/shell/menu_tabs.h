#pragma once

#include "widgets/unmeasured.h"

#include <QTabWidget>

namespace rightwell {

/// The menus' pages under their tabs, each with a key that turns to it.
class MenuTabs : public Unmeasured<QTabWidget> {
    Q_OBJECT

public:
    MenuTabs();

    /// Its key is the function key of this number.
    void addPage(QWidget* page, const QString& title, int key);

    void showPage(const QWidget* page);
    /// After the last page comes the first.
    void showNextPage();

    /// It is shown beside the tabs while `page` is.
    void addToCorner(const QWidget* page, QWidget* widget);

signals:
    void glossaryWanted();
};

} // namespace rightwell
