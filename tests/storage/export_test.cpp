#include "storage/export.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <sstream>

namespace rightwell::testing {

class ExportTest : public QObject {
    Q_OBJECT

    static QByteArray tableOf(TableFormat format, const QVariant& value) {
        std::ostringstream out;
        const Fields row{{"note", value}};
        TableWriter writer(out, format, row);
        writer.write(row);
        writer.finish();
        return QByteArray::fromStdString(out.str());
    }

private slots:
    void cells_data() {
        QTest::addColumn<QVariant>("value");
        QTest::addColumn<QByteArray>("cell");
        const auto row = [](const char* name, const QVariant& value, const QByteArray& cell) {
            QTest::newRow(name) << value << cell;
        };
        row("absent", {}, "");
        row("a large number", 1'000'000LL, "1000000");
        row("a negative number", -5, "-5");
        row("a fraction", 0.25, "0.25");
        row("a truth", true, "true");
        row("accents", "Zoë", "Zoë");
        row("a comma", "a, b", "\"a, b\"");
        row("a semicolon", "a;=b", "\"a;=b\"");
        row("quotes", "a \"b\"", "\"a \"\"b\"\"\"");
        row("two lines", "a\nb", "\"a\nb\"");
        for (const char* formula : {"=1+1", "+1", "-1", "@A1", " =1"})
            row(formula, formula, '\'' + QByteArray(formula));
    }

    void cells() {
        QFETCH(QVariant, value);
        QFETCH(QByteArray, cell);
        QCOMPARE(tableOf(TableFormat::Csv, value), "note\r\n" + cell + "\r\n");
        const QJsonArray json = QJsonDocument::fromJson(tableOf(TableFormat::Json, value)).array();
        QCOMPARE(json.at(0)["note"], QJsonValue::fromVariant(value));
    }
};

RIGHTWELL_TEST(ExportTest)

} // namespace rightwell::testing

#include "export_test.moc"
