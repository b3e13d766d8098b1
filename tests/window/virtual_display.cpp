#include "window/virtual_display.h"

#include <stdexcept>

namespace rightwell::testing {

VirtualDisplay::VirtualDisplay(QSize size, const QStringList& serverOptions) {
    const QString screen = QString("%1x%2x24").arg(size.width()).arg(size.height());
    m_server.start("Xvfb", QStringList{"-displayfd", "1", "-screen", "0", screen, "-nolisten",
                                       "tcp", "-noreset"} +
                               serverOptions);
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead())
            throw std::runtime_error("Xvfb did not start: " + m_server.errorString().toStdString());
    }
    m_name = ':' + m_server.readLine().trimmed();
    m_environment.insert("DISPLAY", m_name);
    m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // not the user's desktop
    m_environment.insert("QT_QPA_PLATFORM", "xcb");
}

VirtualDisplay::~VirtualDisplay() {
    m_server.terminate();
    m_server.waitForFinished();
}

std::unique_ptr<QProcess> VirtualDisplay::launch(const QStringList& arguments,
                                                 void (*prepare)(QProcess&)) const {
    auto program = std::make_unique<QProcess>();
    program->setProcessEnvironment(m_environment);
    program->setProcessChannelMode(QProcess::ForwardedChannels);
    if (prepare)
        prepare(*program);
    program->start(RIGHTWELL_BIN_DIR "/rightwell", arguments);
    if (!program->waitForStarted())
        throw std::runtime_error("rightwell did not start");
    return program;
}

QString VirtualDisplay::focus(const QProcess& program) const {
    QString window = xdotool({"search", "--sync", "--all", "--onlyvisible", "--pid",
                              QString::number(program.processId()), "--name", "Rightwell"})
                         .section('\n', 0, 0);
    // With no window manager there is nobody to ask for activation.
    xdotool({"windowfocus", "--sync", window});
    return window;
}

bool VirtualDisplay::showsWindowOf(const QProcess& program) const {
    QProcess tool;
    tool.setProcessEnvironment(m_environment);
    tool.start("xdotool", {"search", "--all", "--onlyvisible", "--pid",
                           QString::number(program.processId()), "--name", "Rightwell"});
    return tool.waitForFinished() && tool.exitCode() == 0;
}

QString VirtualDisplay::xdotool(const QStringList& arguments) const {
    QProcess tool;
    tool.setProcessEnvironment(m_environment);
    tool.start("xdotool", arguments);
    if (!tool.waitForFinished(60'000) || tool.exitCode() != 0)
        throw std::runtime_error("xdotool " + arguments.first().toStdString() +
                                 " failed: " + tool.readAllStandardError().toStdString());
    return tool.readAllStandardOutput();
}

} // namespace rightwell::testing
