#include "text/start_up.h"

#include "text/language.h"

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

void tell(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

} // namespace rightwell
