#pragma once

#include "storage/history.h"

class QWidget;

namespace rightwell {

/// Saves, shares, opens and removes the player's drills, with the dialogs that each needs.
class SavedDrills : public QObject {
    Q_OBJECT

public:
    SavedDrills(History& history, QWidget* window);

    void askToSave(const Replay& start, const QString& suggestion);
    void save(const Replay& start, const QString& name);
    void askToShare(const SavedDrill& drill);
    void askToOpen();
    void open(const QString& path);
    void askToRemove(const QString& name);

signals:
    /// A drill of this name is on its way into the history.
    void added(const QString& name);
    void said(const QString& message);

private:
    void add(const SavedDrill& drill);

    History& m_history;
    QWidget* m_window;
};

} // namespace rightwell
