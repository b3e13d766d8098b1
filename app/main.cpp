#include "files/folders.h"
#include "files/game_files.h"
#include "nes/levels.h"
#include "platform/key_repeat.h"
#include "platform/quit_signals.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "shell/window_holder.h"
#include "text/start_up.h"
#include "text/words.h"

#include <QApplication>

#include <iostream>

namespace rightwell {
namespace {

struct Request {
    QString historyPath;
    QString drill;
    std::optional<int> level;
    std::optional<GameRecord> game;
};

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// What to open, or the exit status if there is nothing more to do.
    static std::variant<Request, int> read(const QStringList& arguments) {
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("A practice trainer for classic Tetris."));
        addCommonOptions(parser);
        parser.addOptions(
            {{"play", tr("Start at once: transition, pace, free or qualifier."), "TRAINER"},
             {"level", tr("With --play, the start level, 0-255."), "N"}});
        parser.addPositionalArgument("FILE", tr("A .replay or .ngf file to open in Review."),
                                     "[FILE]");
        if (!parser.parse(arguments))
            return refuse(parser.errorText());
        if (parser.isSet("help") || parser.isSet("version")) {
            std::cout << (parser.isSet("help") ? parser.helpText().toStdString()
                                               : "rightwell " RIGHTWELL_VERSION "\n");
            return 0;
        }
        Request request{historyPath(parser.value("db")), parser.value("play"), {}, {}};
        if (parser.isSet("play") &&
            !QStringList{"transition", "pace", "free", "qualifier"}.contains(request.drill))
            return refuse(tr("--play must be transition, pace, free or qualifier."));
        if (parser.positionalArguments().size() > (parser.isSet("play") ? 0 : 1))
            return refuse(tr("Unexpected argument '%1'.").arg(parser.positionalArguments().last()));
        if (parser.isSet("level")) {
            bool isNumber = false;
            request.level = parser.value("level").toInt(&isNumber);
            if (!parser.isSet("play") || !isNumber || request.level < 0 ||
                request.level > nes::highestLevel)
                return refuse(tr("--level needs --play, and a whole number from 0 to 255."));
        }
        for (const QString& file : parser.positionalArguments()) {
            try {
                request.game = readGames(file).front();
                requireReplay(request.game->file);
            } catch (const BadInput& error) {
                tell(Words::of(error, file));
                return exitBadData;
            }
        }
        return request;
    }

private:
    static int refuse(const QString& why) {
        tell(why + ' ' + tr("See rightwell --help."));
        return exitBadUsage;
    }
};

std::variant<Request, int> readCommandLine(int argc, char** argv) {
    // Not yet a QApplication: --help and a usage error must work without a display.
    const QCoreApplication application(argc, argv);
    setUpApplication();
    return CommandLine::read(QCoreApplication::arguments());
}

} // namespace
} // namespace rightwell

int main(int argc, char* argv[]) {
    using namespace rightwell;
    const auto read = readCommandLine(argc, argv);
    const auto* request = std::get_if<Request>(&read);
    if (!request)
        return *std::get_if<int>(&read);

    const QApplication application(argc, argv);
    setUpApplication();
    QGuiApplication::setDesktopFileName(RIGHTWELL_APP_ID);
    quitOnSignals();
    KeyRepeatFilter::installIfNeeded();
    const bool isFirstLaunch = !QFileInfo::exists(settingsPath());
    Services services(request->historyPath, settingsPath());
    WindowHolder holder(services);
    services.gamepads.start();
    services.sound.start();
    services.screensaver.start();
    if (!request->drill.isEmpty())
        holder.window().practice().play(request->drill, request->level);
    if (request->game)
        holder.window().review().open(*request->game);
    if (isFirstLaunch && request->drill.isEmpty() && !request->game)
        holder.window().welcome();
    return QApplication::exec();
}
