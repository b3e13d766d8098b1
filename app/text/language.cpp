#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rightwell {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (languageCodes.contains(wanted.section('-', 0, 0)))
            return wanted.section('-', 0, 0);
    }
    return languageCodes.first();
}

QLocale formatsFor(const QString& code) {
    const QLocale system = QLocale::system();
    // The C locale has no digit groups, and seven digits are hard to read without them.
    if (system.language() != QLocale::C &&
        (code.isEmpty() || system.language() == QLocale(code).language()))
        return system;
    const QString language = code.isEmpty() ? systemLanguage() : code;
    return QLocale(language == "en" ? "en_GB" : language);
}

} // namespace

void useLanguage(const QString& code) {
    QLocale::setDefault(formatsFor(code));
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Qt's own catalogue has the standard dialogs. English has one of ours too, for its plurals.
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QStringLiteral(":/i18n/rightwell_")}) {
        auto* translator = new QTranslator(application);
        if (translator->load(stem + (code.isEmpty() ? systemLanguage() : code)))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace rightwell
