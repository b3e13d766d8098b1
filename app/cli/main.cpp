#include "cli/commands.h"
#include "text/start_up.h"

#include <iostream>

int main(int argc, char* argv[]) {
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    rightwell::setUpApplication();
    return rightwell::Commands::run(QCoreApplication::arguments());
}
