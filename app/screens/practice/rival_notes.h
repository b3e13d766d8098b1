#pragma once

#include "logbook/logbook.h"
#include "settings/settings.h"

namespace rightwell {

/// What Practice says of a rival, a ghost or a DX profile before the game.
class RivalNotes {
    Q_DECLARE_TR_FUNCTIONS(RivalNotes)

public:
    /// The game that the Ghost entry races; null if there is none yet.
    static const LoggedGame* bestFor(const Setup& setup, const Logbook& logbook);
    static QString ofGhost(const LoggedGame* game);
    /// Why the history cannot give this set-up its rival; empty if it can.
    static QString lackOf(const Setup& setup, const Logbook& logbook);
    /// Describes a rival that is modelled on the player or on a profile; otherwise empty.
    static QString ofRival(const Setup& setup, const Settings& settings, const Logbook& logbook);
    static QString ofProfile(int number, const Settings& settings, const dx::Profile& profile);
};

} // namespace rightwell
