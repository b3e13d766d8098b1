#include "files/workbook.h"
#include "files/zip_archive.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace rightwell {
namespace {

bool opens(const QXmlStreamReader& xml, QStringView name) {
    return xml.isStartElement() && xml.name() == name;
}

bool closes(const QXmlStreamReader& xml, QStringView name) {
    return xml.isEndElement() && xml.name() == name;
}

QString attribute(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes all = xml.attributes();
    const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
    return found == all.end() ? QString() : found->value().toString();
}

/// Gathers the text of a cell or of a shared string, without its formula or its reading in kana.
struct XlsxText {
    void follow(const QXmlStreamReader& xml) {
        if (xml.isCharacters() && m_isText && !m_isReading)
            text += xml.text();
        if (xml.isCharacters())
            return;
        m_isText = opens(xml, u"t") || opens(xml, u"v");
        if (xml.name() == u"rPh")
            m_isReading = xml.isStartElement();
    }

    QString text;

private:
    bool m_isText = false;
    bool m_isReading = false;
};

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& file) : m_file(file) {}

    Sheets read() {
        readStrings();
        readStyles();
        QHash<QString, QString> paths;
        m_file.readXml("xl/_rels/workbook.xml.rels", [&paths](const QXmlStreamReader& xml) {
            if (const QString path = opens(xml, u"Relationship") ? attribute(xml, u"Target") : "";
                !path.isEmpty())
                paths[attribute(xml, u"Id")] = path.startsWith('/') ? path.mid(1) : "xl/" + path;
        });
        QList<std::pair<QString, QString>> shown;
        m_file.readXml("xl/workbook.xml", [&](const QXmlStreamReader& xml) {
            if (opens(xml, u"workbookPr") &&
                QStringList{"1", "true"}.contains(attribute(xml, u"date1904")))
                m_dayZero = QDate(1904, 1, 1);
            if (opens(xml, u"sheet") &&
                !attribute(xml, u"state").contains("hidden", Qt::CaseInsensitive))
                shown.append({attribute(xml, u"name"), paths.take(attribute(xml, u"id"))});
        });
        Sheets sheets;
        for (const auto& sheet : std::as_const(shown))
            sheets.push_back(readSheet(sheet.first, sheet.second));
        return sheets;
    }

private:
    void readStrings() {
        XlsxText string;
        m_file.readXml("xl/sharedStrings.xml", [&](const QXmlStreamReader& xml) {
            string.follow(xml);
            if (closes(xml, u"si"))
                m_strings << std::exchange(string.text, {});
        });
    }

    /// A date is a count of days, which only its cell's style tells from any other number.
    void readStyles() {
        static const QRegularExpression literal(R"("[^"]*"|\[[^\]h]*\]|\\.|General)");
        static const QRegularExpression timePart("[ymdhs]",
                                                 QRegularExpression::CaseInsensitiveOption);
        QHash<int, bool> customFormats;
        bool isOfCells = false;
        m_file.readXml("xl/styles.xml", [&](const QXmlStreamReader& xml) {
            if (xml.name() == u"cellXfs")
                isOfCells = xml.isStartElement();
            const int format = xml.isStartElement() ? attribute(xml, u"numFmtId").toInt() : 0;
            const bool isBuiltInDate =
                (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
                (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
            if (opens(xml, u"numFmt"))
                customFormats[format] =
                    attribute(xml, u"formatCode").remove(literal).contains(timePart);
            else if (isOfCells && opens(xml, u"xf"))
                m_isDateStyle << customFormats.value(format, isBuiltInDate);
        });
    }

    QString valueOf(const QString& text, const QString& type, int style) const {
        if (type == "s")
            return m_strings.value(text.toInt());
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || !(type.isEmpty() || type == "n"))
            return text;
        constexpr double lastDay = 3e6;
        if (!m_isDateStyle.value(style) || !(number >= 0 && number < lastDay))
            return QString::number(number, 'g', 15);
        constexpr qint64 secondsADay = qint64{24} * 60 * 60;
        const qint64 seconds = std::llround(number * secondsADay);
        QStringList parts;
        if (seconds >= secondsADay)
            parts << m_dayZero.addDays(seconds / secondsADay).toString(Qt::ISODate);
        if (seconds % secondsADay != 0)
            parts << QTime(0, 0).addSecs(int(seconds % secondsADay)).toString(Qt::ISODate);
        return parts.join(' ');
    }

    /// From a name such as "AB12", counting from 0; -1 with no name.
    static int columnNamed(const QString& cell) {
        int column = 0;
        for (const QChar letter : cell.left(3))
            column =
                letter >= 'A' && letter <= 'Z' ? column * 26 + letter.unicode() - 'A' + 1 : column;
        return column - 1;
    }

    std::shared_ptr<const Sheet> readSheet(const QString& name, const QString& path) {
        const auto sheet = std::make_shared<Sheet>();
        sheet->name = name;
        sheet->beginRow(0);
        XlsxText cell;
        QString type;
        int style = 0;
        int line = 0;
        int column = -1;
        m_file.readXml(path, [&](const QXmlStreamReader& xml) {
            cell.follow(xml);
            if (opens(xml, u"row")) {
                const int stated = attribute(xml, u"r").toInt();
                sheet->beginRow(line = stated > 0 && stated < 10'000'000 ? stated : line + 1);
                column = -1;
            } else if (opens(xml, u"c")) {
                column = std::max(columnNamed(attribute(xml, u"r")), column + 1);
                type = attribute(xml, u"t");
                style = attribute(xml, u"s").toInt();
                cell.text.clear();
            } else if (closes(xml, u"c") && !cell.text.isEmpty()) {
                sheet->setCell(column, valueOf(cell.text, type, style).trimmed());
            }
        });
        return sheet;
    }

    ZipArchive& m_file;
    QStringList m_strings;
    QList<bool> m_isDateStyle;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

Sheets sheetsOfXlsx(ZipArchive& file) {
    return XlsxReader(file).read();
}

} // namespace rightwell
