#pragma once

#include "setup/setup.h"

#include <QCoreApplication>

namespace rightwell {

/// One entry in Practice's list.
struct MenuDrill {
    QString id; ///< As --play and the settings file name it.
    QString title;
    QString teaches;
    Setup setup;                   ///< Until the player changes it.
    std::vector<const char*> keys; ///< The options that it offers, in order.
};

class DrillMenu {
    Q_DECLARE_TR_FUNCTIONS(DrillMenu)

public:
    /// This many come before "More trainers".
    static constexpr int mainDrills = 4;
    static QList<MenuDrill> all();

    /// What a set-up comes to, in sentences: where it starts, and when the levels come.
    static QString explain(const Setup& setup);
};

} // namespace rightwell
