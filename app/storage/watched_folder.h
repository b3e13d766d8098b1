#pragma once

#include "storage/history.h"

namespace rightwell {

/// Imports the recordings that appear in a folder, as the player's own. Each is imported once, so a
/// game that the player deletes stays deleted.
class WatchedFolder : public QObject {
    Q_OBJECT

public:
    /// A file that has changed more lately than this may still be being recorded.
    static constexpr int quietSeconds = 30;

    struct Watched {
        QString folder;                    ///< Empty for none.
        std::optional<nes::Region> region; ///< If the player has chosen one.
    };
    WatchedFolder(History& history, std::function<Watched()> watched);

    /// While a game is played, it leaves the disk alone.
    void setPaused(bool paused) { m_paused = paused; }
    /// A timer does this too.
    void look();

private:
    History& m_history;
    std::function<Watched()> m_watched;
    QTimer m_timer;
    LatestJob m_looking;
    bool m_paused = false;
};

} // namespace rightwell
