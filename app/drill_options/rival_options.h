#pragma once

#include "settings/settings.h"
#include "storage/history.h"
#include "widgets/option_rows.h"

namespace rightwell {

/// The menu rows and dialogs for what a player shares with others: a name, an address to host at,
/// and DX's profiles.
class RivalOptions : public QObject {
    Q_OBJECT

public:
    RivalOptions(Settings& settings, const History& history, QWidget* window);

    /// The player's name, and the profile to send.
    QList<Field> ofLink();
    Field hostAddress();
    /// Names and shares the profile that `setup` is played with. `setup` must outlive the fields.
    QList<Field> ofOwnProfile(const Setup& setup);
    /// Adds other people's profiles, and removes the one that `setup` plays against.
    QList<Field> ofVisitors(Setup& setup);

    void shareProfile(int number, const QString& path);
    void openProfile(const QString& path);

signals:
    /// A dialog has changed the settings or the set-up.
    void changed();
    void said(const QString& message);

private:
    std::optional<QString> ask(const QString& title, const QString& question, const QString& now);

    Settings& m_settings;
    const History& m_history;
    QWidget* m_window;
};

} // namespace rightwell
