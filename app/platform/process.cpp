#include "platform/process.h"

#include "platform/windows.h"

#include <QDir>

#include <ctime>
#include <iostream>

#ifndef Q_OS_WIN
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace rightwell {

#ifdef Q_OS_WIN

int runProgram(int (*run)(int, char**), int argc, char** argv) {
    windows::useUtf8Console();
    // Qt keeps the JIT's stack in a thread_local, which MinGW frees before it destroys it.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    const int status = run(argc, argv);
    std::cout.flush();
    std::cerr.flush();
    std::fflush(nullptr);
    windows::restoreConsole();
    // All is saved by now. An ordinary exit kills any thread that is still ending, and then can
    // wait for ever on a lock of MinGW's runtime which that thread held.
    windows::endProcess(status);
}

bool hasStandardError() {
    return windows::hasStandardError();
}

QStringList withWildcardsExpanded(const QStringList& arguments) {
    QStringList expanded;
    for (const QString& argument : arguments) {
        const QFileInfo path(argument);
        QString pattern = path.fileName();
        const QString folder = argument.chopped(pattern.size());
        QStringList names;
        if (pattern.contains('*') || pattern.contains('?')) {
            // To Qt, but not to Windows, a bracket begins a set of letters.
            names = path.dir().entryList({pattern.replace('[', "[[]")},
                                         QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
        }
        for (const QString& name : std::as_const(names))
            expanded << folder + name;
        if (names.isEmpty())
            expanded << argument;
    }
    return expanded;
}

void releaseMapped(std::string_view /*bytes*/) {} // only files of their own are mapped there

std::chrono::nanoseconds processorTime() {
    return windows::processorTime(); // std::clock() is the time since the start there
}

#else

int runProgram(int (*run)(int, char**), int argc, char** argv) {
    return run(argc, argv);
}

bool hasStandardError() {
    return true;
}

QStringList withWildcardsExpanded(const QStringList& arguments) {
    return arguments;
}

void releaseMapped(std::string_view bytes) {
    const auto page = std::size_t(sysconf(_SC_PAGESIZE));
    void* first = const_cast<char*>(bytes.data());
    if (std::size_t size = bytes.size(); std::align(page, page, first, size))
        madvise(first, size / page * page, MADV_DONTNEED);
}

std::chrono::nanoseconds processorTime() {
    return std::chrono::nanoseconds(std::int64_t(double(std::clock()) * 1e9 / CLOCKS_PER_SEC));
}

#endif

} // namespace rightwell
