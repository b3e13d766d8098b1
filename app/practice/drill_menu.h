#pragma once

#include "replay/game.h"
#include "storage/database.h"

#include <QCoreApplication>

namespace rightwell {

/// One entry in Practice's list.
struct MenuDrill {
    QString id; ///< As --play and the settings file name it.
    QString title;
    QString teaches;
    Replay start;                  ///< Until the player changes its options.
    std::vector<const char*> keys; ///< The options that it offers, in order.
    bool saved = false;
};

class DrillMenu {
    Q_DECLARE_TR_FUNCTIONS(DrillMenu)

public:
    /// This many come before "More trainers".
    static constexpr int mainDrills = 4;
    static QList<MenuDrill> all();

    static MenuDrill of(const SavedDrill& saved);

    /// What a game's set-up comes to, in sentences: where it starts, and when the levels come.
    static QString explain(const Game& game);
};

} // namespace rightwell
