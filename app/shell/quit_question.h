#pragma once

#include "shell/services.h"

namespace rightwell {

/// Asks before the window closes, if that would lose anything.
class QuitQuestion {
    Q_DECLARE_TR_FUNCTIONS(QuitQuestion)

public:
    static bool allowsQuitting(Services& services, QWidget& window);

private:
    /// Saves what it can, and says what is left, a sentence each.
    static QStringList lossesOf(Services& services);
};

} // namespace rightwell
