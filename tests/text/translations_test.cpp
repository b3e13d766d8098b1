#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "text/debrief_words.h"
#include "text/language.h"
#include "text/words.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace rightwell::testing {

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Text {
        QString source;
        bool plural = false;
        bool finished = true;
        QStringList forms;
    };
    /// By context and source.
    using Catalogue = QMap<QString, Text>;

    static Catalogue catalogueIn(const QString& path) {
        Catalogue texts;
        QString context;
        Text text;
        for (QXmlStreamReader xml(bytesOf(path)); !xml.atEnd();) {
            xml.readNext();
            const QString name = xml.name().toString();
            if (xml.isEndElement() && name == "message")
                texts[context + ": " + text.source] = text;
            if (!xml.isStartElement())
                continue;
            if (name == "name")
                context = xml.readElementText();
            else if (name == "message")
                text = {{}, xml.attributes().hasAttribute("numerus"), true, {}};
            else if (name == "source")
                text.source = xml.readElementText();
            else if (name == "translation")
                text.finished = !xml.attributes().hasAttribute("type");
            if (name == (text.plural ? "numerusform" : "translation"))
                text.forms << xml.readElementText();
        }
        return texts;
    }

    static QSet<QString> placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder(R"(%[1-9]|--[a-z]+|</?\w+>)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

    static QByteArray printedIn(const char* locale, const QStringList& arguments) {
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", locale);
        const Run run = cli(arguments);
        qputenv("LC_ALL", before);
        return run.out;
    }

    Catalogue m_inTheSources;

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        QStringList command = QString(RIGHTWELL_SCAN).split('|')
                              << "-ts" << folder.filePath("a.ts");
        const QString lupdate = command.takeFirst();
        QCOMPARE(QProcess::execute(lupdate, command), 0);
        m_inTheSources = catalogueIn(command.last());
        QVERIFY(m_inTheSources.size() > 1000);
    }

    /// Where lupdate loses track of a class, it files its texts where no `tr` ever looks.
    void everyTextBelongsToAClass() {
        QCOMPARE(m_inTheSources.keys().filter(QRegularExpression("^(rightwell)?: ")),
                 QStringList());
    }

    void everyTextIsTranslated_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : languageCodes)
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyTextIsTranslated() {
        QFETCH(QString, language);
        Catalogue catalogue =
            catalogueIn(testFile("../translations/rightwell_" + language + ".ts"));
        QStringList faults;
        for (const QString& key : m_inTheSources.keys()) {
            const Text& wanted = m_inTheSources[key];
            if (language == "en" && !wanted.plural)
                continue;
            const Text text = catalogue.take(key);
            const auto fits = [&wanted](const QString& form) {
                return !form.isEmpty() && placeholdersIn(form) == placeholdersIn(wanted.source);
            };
            if (!text.finished || text.forms.size() != (wanted.plural && language != "ja" ? 2 : 1))
                faults << "untranslated: " + key;
            else if (!std::ranges::all_of(text.forms, fits))
                faults << "empty, or with other placeholders: " + key;
        }
        for (const QString& key : catalogue.keys())
            faults << "no longer used: " + key;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void numbersHaveTheLocalForm() {
        useLanguage("es");
        QCOMPARE(Words::number(1234), "1234");
        QCOMPARE(Words::number(-1'234'567), "-1.234.567");
        QCOMPARE(Words::rounded(1'234'567.5, 1), "1.234.567,5");
        useLanguage({});
        QCOMPARE(Words::number(-123'456), "-123,456");
    }

    void wordsFollowTheSystemAndDataDoesNot() {
        const QString game = testFile("fixtures/version-1.replay");
        for (const char* locale : {"de_DE.UTF-8", "es_MX.UTF-8", "ja_JP.UTF-8"}) {
            QVERIFY(printedIn(locale, {"stats", game}) != cli({"stats", game}).out);
            for (const QStringList& data : {QStringList{"stats", "--json", game},
                                            {"trace", game},
                                            {"review", game, "--hz", "12"},
                                            {"ceiling", "--level", "18", "--lines", "230"}})
                QCOMPARE(printedIn(locale, data), cli(data).out);
        }
    }

    void aDebriefAtOneLineIsInTheSingular() {
        coach::Debrief debrief{.cause = Cause::Choice, .turningPoint = {}, .spot = coach::Grade{}};
        debrief.spot.value().progress.lines = 1;
        QVERIFY(DebriefWords::summary(debrief, {}).startsWith("At 1 line, "));
    }
};

RIGHTWELL_TEST(TranslationsTest)

} // namespace rightwell::testing

#include "translations_test.moc"
