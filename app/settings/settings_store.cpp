#include "settings/settings_store.h"

#include <QDir>

namespace rightwell {

SettingsStore::SettingsStore(QString path)
    : m_path(std::move(path)), m_settings(Settings::load(m_path)), m_saved(m_settings) {
    connect(&m_retry, &QTimer::timeout, this, &SettingsStore::save);
    m_retry.start(std::chrono::seconds(2));
}

SettingsStore::~SettingsStore() {
    saveAndWait();
}

void SettingsStore::save() {
    if (m_writing)
        return; // finishWrite() sees to what has changed since
    if (!hasUnsaved()) {
        if (std::exchange(m_failing, false))
            emit trouble({});
        return;
    }
    m_writing = true;
    m_writer.start([this, copy = m_settings, before = m_saved] {
        const bool succeeded = copy.saveChanges(m_path, before);
        QMetaObject::invokeMethod(
            this, [this, copy, succeeded] { finishWrite(copy, succeeded); }, Qt::QueuedConnection);
    });
}

void SettingsStore::finishWrite(const Settings& written, bool succeeded) {
    m_writing = false;
    if (succeeded) {
        m_saved = written;
        save();
        return;
    }
    m_failing = true;
    emit trouble(
        tr("Your settings and editor slots cannot be saved in %1. The disk may be full, or "
           "the file or its folder read-only. Rightwell keeps trying.")
            .arg(QDir::toNativeSeparators(m_path)));
}

void SettingsStore::saveAndWait() {
    const auto wait = [this] {
        while (m_writing) {
            m_writer.waitForDone();
            QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        }
    };
    wait();
    save();
    wait();
}

} // namespace rightwell
