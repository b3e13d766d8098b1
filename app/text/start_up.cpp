#include "text/start_up.h"

#include "storage/folders.h"
#include "text/language.h"

#include <QFileInfo>

#include <iostream>

namespace rightwell {

void setUpApplication() {
    QCoreApplication::setApplicationName("rightwell");
    QCoreApplication::setApplicationVersion(RIGHTWELL_VERSION);
    useLanguage({});
}

void addCommonOptions(QCommandLineParser& parser) {
    const auto tr = [](const char* text) { return QCoreApplication::translate("StartUp", text); };
    parser.addOptions({
        {{"h", "help"}, tr(QT_TRANSLATE_NOOP("StartUp", "Show this help."))},
        {"version", tr(QT_TRANSLATE_NOOP("StartUp", "Show the version."))},
        {"db",
         tr(QT_TRANSLATE_NOOP("StartUp",
                              "Use this history file, not the one in your data folder.")),
         "FILE"},
    });
}

QString historyPath(const QCommandLineParser& parser) {
    // SQLite would take an empty name for a temporary history, and forget every game in it.
    if (!parser.value("db").isEmpty())
        return QFileInfo(parser.value("db")).absoluteFilePath();
    return dataFolder() + "/history.db";
}

void tell(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

} // namespace rightwell
