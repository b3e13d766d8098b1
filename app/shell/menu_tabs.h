#pragma once

#include "widgets/unmeasured.h"

#include <QTabWidget>

namespace rightwell {

/// In the order of the tabs.
enum class MenuPage : std::uint8_t { Today, Practice, Learn, Console, History, Settings };

/// The menus' pages under their tabs, each with a key that turns to it.
class MenuTabs : public Unmeasured<QTabWidget> {
    Q_OBJECT

public:
    /// `make` is called once for each page, when it is first needed.
    explicit MenuTabs(std::function<QWidget*(MenuPage)> make);

    QWidget& page(MenuPage which);
    void showPage(MenuPage which);
    /// After the last page comes the first.
    void showNextPage();

    /// It is shown beside the tabs while that page is.
    void addToCorner(MenuPage which, QWidget* widget);

signals:
    void glossaryWanted();

private:
    /// Its key is the function key of this number.
    void addEmptyTab(const QString& title, int key);

    std::function<QWidget*(MenuPage)> m_make;
};

} // namespace rightwell
