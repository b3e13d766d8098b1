#include "cli/commands.h"
#include "platform/process.h"
#include "text/start_up.h"

#include <iostream>

namespace {

int runCommand(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    rightwell::setUpApplication();
    return rightwell::Commands::run(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char* argv[]) {
    return rightwell::runProgram(runCommand, argc, argv);
}
