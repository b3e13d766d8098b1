#pragma once

#include "settings/settings.h"
#include "widgets/option_rows.h"

namespace rightwell {

/// Practice's rows for how a drill is run. They change no game, so they are settings, and no part
/// of a set-up.
class PracticeFields {
    Q_DECLARE_TR_FUNCTIONS(PracticeFields)

public:
    static Field attemptsInASet(Settings& settings);
    /// `others` behind a row that opens and closes them. While closed, it shows `whatIsSet`.
    static QList<Field> folded(QList<Field> others, bool& isOpen,
                               const std::function<QString()>& whatIsSet);
    static QList<Field> ofMistakes(Settings& settings);
};

} // namespace rightwell
