#include "background/background.h"
#include "platform/process.h"
#include "support/suite.h"
#include "text/start_up.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

namespace {

int runIsolated(int argc, char** argv) {
    // No test, and no program that a test starts, may touch the user's own files or devices.
    const QTemporaryDir home;
    if (!home.isValid() || !qputenv("RIGHTWELL_HOME", QFile::encodeName(home.filePath("player"))))
        return 1;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qunsetenv("WAYLAND_DISPLAY");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const Application application(argc, argv);
    rightwell::setUpApplication();
    const int status = rightwell::testing::runTests(Application::arguments());
    rightwell::sharedPool().waitForDone(); // Qt would wait too, but out of ThreadSanitizer's sight
    return status;
}

} // namespace

int main(int argc, char* argv[]) {
    return rightwell::runProgram(runIsolated, argc, argv);
}
