#pragma once

#include "storage/history.h"

#include <QPushButton>

namespace rightwell {

/// Review's menu of ways to keep a moment: as a drill, in a file or on the clipboard.
class KeepButton : public QPushButton {
    Q_OBJECT

public:
    struct Moment {
        GameRecord record;
        Well cells;
        int lines = 0;
        std::optional<Replay> spot; ///< None in a match.
    };

    KeepButton(History& history, std::function<Moment()> now);

    /// Keeps the piece in play as a drill in Practice.
    void saveSpot(const QString& name);

signals:
    /// A dialog is about to open.
    void asking();
    void confirmed(const QString& message);
    /// A message that the player should not miss.
    void said(const QString& message);

private:
    void askToSaveSpot();
    void askToSaveFile();
    void copyText();
    void copyImage();

    History& m_history;
    std::function<Moment()> m_now;
};

} // namespace rightwell
