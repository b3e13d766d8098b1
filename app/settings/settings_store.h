#pragma once

#include "background/background.h"
#include "settings/settings.h"

#include <QTimer>

namespace rightwell {

/// The settings in use, and their file. A change is written within two seconds even if nobody calls
/// `save`, and a write that fails is tried again until it works.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    explicit SettingsStore(QString path);
    ~SettingsStore() override;

    const QString& path() const { return m_path; }
    Settings& settings() { return m_settings; }
    /// Writes the settings as they are now, without waiting for the disk.
    void save();
    void saveAndWait();
    /// Whether the settings in use differ from what the file is known to hold.
    bool hasUnsaved() const { return m_settings != m_saved; }

signals:
    /// Comes with each write that fails, and with an empty message once all is saved.
    void trouble(const QString& message);

private:
    void finishWrite(const Settings& written, bool succeeded);

    QString m_path;
    Settings m_settings;
    Settings m_saved;
    bool m_writing = false;
    bool m_failing = false;
    QTimer m_retry;
    SerialPool m_writer;
};

} // namespace rightwell
