#include "files/folders.h"
#include "platform/key_repeat.h"
#include "platform/open_requests.h"
#include "platform/process.h"
#include "platform/quit_signals.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "shell/command_line.h"
#include "shell/window_holder.h"
#include "text/start_up.h"

#include <QApplication>
#include <QMessageBox>

#include <iostream>

namespace rightwell {
namespace {

CommandLine readCommandLine(int argc, char** argv) {
    // Not yet a QApplication: --help and a usage error must work without a display.
    const QCoreApplication application(argc, argv);
    setUpApplication();
    CommandLine asked = CommandLine::read(QCoreApplication::arguments());
    if (!asked.file.isEmpty() && OpenRequests::send(asked.historyPath, asked.file))
        asked.exitStatus = 0;
    return asked;
}

void sayMessage(const CommandLine& asked, int argc, char** argv) {
    const bool failed = asked.exitStatus != 0;
    if (failed)
        tell(asked.message);
    else
        std::cout << asked.message.toStdString();
    if (!asked.usesDialogs || asked.message.isEmpty())
        return;
    const QApplication application(argc, argv);
    setUpApplication();
    QMessageBox box(failed ? QMessageBox::Warning : QMessageBox::NoIcon, "Rightwell",
                    asked.message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int runWindow(int argc, char** argv) {
    const CommandLine asked = readCommandLine(argc, argv);
    if (asked.exitStatus) {
        sayMessage(asked, argc, argv);
        return *asked.exitStatus;
    }

    const QApplication application(argc, argv);
    setUpApplication();
    QGuiApplication::setDesktopFileName(RIGHTWELL_APP_ID);
    quitOnSignals();
    KeyRepeatFilter::installIfNeeded();
    const OpenRequests requests(asked.historyPath);
    const bool isFirstLaunch = !QFileInfo::exists(settingsPath());
    Services services(asked.historyPath, settingsPath());
    WindowHolder holder(services);
    QObject::connect(&requests, &OpenRequests::requested, &holder,
                     [&holder](const QString& file) { holder.window().openFile(file); });
    services.gamepads.start();
    services.sound.start();
    services.screensaver.start();
    if (!asked.drill.isEmpty())
        holder.window().practice().play(asked.drill, asked.level);
    holder.window().show(); // only now, so that a drill does not wait for the menus to be laid out
    if (asked.game)
        holder.window().review().open(*asked.game);
    else if (!asked.file.isEmpty())
        holder.window().openFile(asked.file);
    if (asked.host)
        services.launcher.host(DrillMenu::lastMatch(services.settings), asked.host, asked.code);
    if (asked.join)
        services.launcher.join(*asked.join, asked.code);
    if (isFirstLaunch && !services.loop.mode() && asked.drill.isEmpty() && asked.file.isEmpty())
        holder.window().welcome();
    return QApplication::exec();
}

} // namespace
} // namespace rightwell

int main(int argc, char* argv[]) {
    return rightwell::runProgram(rightwell::runWindow, argc, argv);
}
