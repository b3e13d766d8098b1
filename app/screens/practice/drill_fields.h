#pragma once

#include "drill_options/setup_fields.h"
#include "modes/drill_menu.h"

namespace rightwell {

class RivalOptions;
class SavedDrills;

/// Chooses the rows of options that Practice shows for a drill. They edit `draft`.
class DrillFields {
    Q_DECLARE_TR_FUNCTIONS(DrillFields)

public:
    DrillFields(Draft& draft, Settings& settings, SavedDrills& savedDrills,
                RivalOptions& rivalOptions);

    QList<Field> of(const MenuDrill& drill, const std::function<void()>& keepAsDrill);

private:
    Field onlyAgainst(Opponent opponent, Field field) const;
    /// The names of the options under "More options" that are not as the drill has them at first.
    QString changedOthers(const MenuDrill& drill) const;

    Draft& m_draft;
    Settings& m_settings;
    SavedDrills& m_savedDrills;
    RivalOptions& m_rivalOptions;
    bool m_showsAllOptions = false;
};

} // namespace rightwell
