#pragma once

#include <QTimer>

#include <chrono>
#include <memory>

namespace rightwell {

/// A single-shot timer that is finer than Qt's whole milliseconds. It falls back on a QTimer where
/// the system has nothing better.
class PreciseTimer : public QObject {
    Q_OBJECT

public:
    PreciseTimer();
    ~PreciseTimer() override;

    void start(std::chrono::nanoseconds wait);
    void stop();

signals:
    /// It can come once more after `stop`.
    void timeout();

private:
    class SystemTimer;

    std::unique_ptr<SystemTimer> m_system;
    QTimer m_rounded;
};

} // namespace rightwell
