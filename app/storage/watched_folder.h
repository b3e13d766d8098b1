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

    /// `folder` gives the one to watch, or an empty text.
    WatchedFolder(History& history, std::function<QString()> folder);

    /// While a game is played, it leaves the disk alone.
    void setPaused(bool paused) { m_paused = paused; }
    /// A timer does this too.
    void look();

private:
    History& m_history;
    std::function<QString()> m_folder;
    QTimer m_timer;
    LatestJob m_looking;
    bool m_paused = false;
};

} // namespace rightwell
