// A program that holds a History as the window does, for tests to kill, starve or lock out.
// It takes orders on standard input, says what happens on standard output, and ends with its input.

#include "drills/starting_position.h"
#include "platform/process.h"
#include "setup/game_options.h"
#include "storage/backup.h"
#include "storage/export.h"
#include "storage/history.h"
#include "storage/rescue.h"
#include "support/games.h"
#include "text/start_up.h"

#include <QThread>

#include <iostream>
#include <sstream>
#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace rightwell::testing {
namespace {

/// Known by its number: that is its preset score, and its start in milliseconds of the evening.
Replay numberedGame(int number, bool finished) {
    Replay replay = shortGame(18, someEvening + number);
    replay.setup.set(keys::score, number);
    if (!finished) {
        replay.inputs.resize(20);
        replay.setup.set(keys::outcome, "interrupted");
    }
    return replay;
}

void announce(const QString& line) {
    std::cout << line.toStdString() + '\n' << std::flush;
}

#ifdef Q_OS_UNIX

void limitFileSize(int bytes) {
    std::signal(SIGXFSZ, SIG_IGN); // a write past the limit then fails, as on a full disk
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : rlim_t(bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
}

bool becomeUser(unsigned user) {
    return setuid(user) == 0;
}

#else

// The tests that need these are for Unix alone.
void limitFileSize(int /*bytes*/) {}

bool becomeUser(unsigned /*user*/) {
    return false;
}

#endif

class Driver : public QObject {
public:
    explicit Driver(const QString& path) : m_history(path) {
        connect(&m_history, &History::saved, this, [this](qint64, qint64 startedAt) {
            announce("saved " + QString::number(startedAt - someEvening));
            if (m_flood > 0)
                playThrough(m_flood++);
        });
        connect(&m_history, &History::trouble, this,
                [](const QString& text) { announce(text.isEmpty() ? "all well" : text); });
        m_reader = std::jthread([this] { readOrders(); });
    }

private:
    void playThrough(int number) {
        m_history.keepPlaying(numberedGame(number, false));
        m_history.saveGame(numberedGame(number, true), someEvening + number + 5000);
    }

    void readOrders() {
        for (std::string text; std::getline(std::cin, text);) {
            QMetaObject::invokeMethod(this, [this, line = QString::fromStdString(text).trimmed()] {
                obey(line.section(' ', 0, 0), line.section(' ', 1));
            });
        }
        QMetaObject::invokeMethod(this, [] { QCoreApplication::quit(); });
    }

    void obey(const QString& order, const QString& argument) {
        const int number = argument.toInt();
        if (order == "begin") {
            m_history.keepPlaying(numberedGame(number, false));
        } else if (order == "play") {
            playThrough(number);
        } else if (order == "flood") {
            // Two at a time keep the spool and the history busy together.
            m_flood = number + 2;
            playThrough(number);
            playThrough(number + 1);
        } else if (order == "stall") {
            // Far more than SQLite's cache holds, so that the file is changed before any commit.
            m_history.write([](Database& database) {
                database.connection().run("PRAGMA cache_size = 1");
                database.connection().run("UPDATE games SET note = hex(zeroblob(100000))");
                announce("stalled");
                QThread::sleep(3600);
            });
        } else if (order == "sniff") {
            readGameFile(m_history.path()); // as an import or a file dialog does
        } else if (order == "export") {
            QStringList problems;
            std::ostringstream table;
            exportTable(*openReadable(m_history.path(), problems), TableFormat::Csv, table);
            announce("rows " + QString::number(std::ranges::count(table.str(), '\n')));
        } else if (order == "backup") {
            backUp(m_history.path(), {}, argument, IfExists::Keep);
            announce("backed up");
        } else if (order == "limit") {
            limitFileSize(number);
        } else if (order == "refresh") {
            m_history.refresh();
        } else if (order == "count") {
            m_history.ask(
                this, [](const Database&) { return true; },
                [this](bool) {
                    announce("holds " + QString::number(m_history.logbook().games().size()));
                });
        }
    }

    History m_history;
    int m_flood = 0;
    std::jthread m_reader;
};

int drive(int argc, char** argv) {
    std::cin.tie(nullptr); // reading must not flush the output from another thread
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4 || (!arguments[2].isEmpty() && !becomeUser(arguments[2].toUInt())))
        return 1;
    limitFileSize(arguments[3].toInt());
    announce("started");
    const Driver driver(arguments.value(1));
    return QCoreApplication::exec();
}

} // namespace
} // namespace rightwell::testing

/// Usage: history_driver HISTORY USER-ID FILE-SIZE-LIMIT, where the user may be empty and the limit
/// -1
int main(int argc, char* argv[]) {
    return rightwell::runProgram(rightwell::testing::drive, argc, argv);
}
