#pragma once

#include <QProcess>
#include <QSize>

#include <memory>

namespace rightwell::testing {

/// An X server of our own, on which to run the real program. Whatever fails throws.
class VirtualDisplay {
public:
    explicit VirtualDisplay(QSize size, const QStringList& serverOptions = {});
    ~VirtualDisplay();

    /// The value for DISPLAY.
    const QString& name() const { return m_name; }
    std::unique_ptr<QProcess> launch(const QStringList& arguments,
                                     void (*prepare)(QProcess&) = nullptr) const;
    /// Waits for the program's window, gives it the keys, and returns its id.
    QString focus(const QProcess& program) const;
    /// Does not wait.
    bool showsWindowOf(const QProcess& program) const;
    QString xdotool(const QStringList& arguments) const;

private:
    QProcess m_server;
    QString m_name;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace rightwell::testing
