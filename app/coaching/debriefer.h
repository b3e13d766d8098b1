#pragma once

#include "storage/history.h"

namespace rightwell {

/// Grades each game as soon as it has been played, and stores the grades. A retry does not stop it,
/// since the next debrief counts this one's cause.
class Debriefer : public QObject {
public:
    explicit Debriefer(History& history) : m_history(history) {}

    /// The game must be given to `History::saveGame` before the event loop runs again. The future
    /// fails for frames that show no play.
    QFuture<GradedGame> grade(PlayedGame game, coach::Hands hands);

private:
    History& m_history;
};

} // namespace rightwell
