#include "files/workbook.h"
#include "files/zip_archive.h"

#include <QRegularExpression>

namespace rightwell {
namespace {

class OdsReader {
public:
    void follow(const QXmlStreamReader& xml) {
        const QStringView name = xml.qualifiedName();
        if (xml.isCharacters() && m_isInParagraph)
            m_text += xml.text();
        else if (name == u"office:annotation")
            m_isInComment = xml.isStartElement();
        else if (xml.isStartElement() && !m_isInComment)
            begin(name, xml.attributes());
        else if (xml.isEndElement() && !m_isInComment)
            end(name);
    }

    Sheets sheets;

private:
    static bool isCell(QStringView name) {
        return name == u"table:table-cell" || name == u"table:covered-table-cell";
    }

    /// The format writes a run of equal rows or cells once, with a count.
    static int repeats(const QXmlStreamAttributes& attributes, const char* name) {
        constexpr int mostRowsOfASheet = 1 << 24;
        return std::clamp(attributes.value(name).toInt(), 1, mostRowsOfASheet);
    }

    /// The value behind what the cell shows; empty for text.
    static QString valueIn(const QXmlStreamAttributes& attributes) {
        static const QRegularExpression time(R"(PT(\d+)H(\d+)M(\d+)[.\d]*S)");
        for (const char* name : {"office:value", "office:date-value", "office:boolean-value"}) {
            if (attributes.hasAttribute(name))
                return attributes.value(name).toString();
        }
        return attributes.value("office:time-value").toString().replace(time, R"(\1:\2:\3)");
    }

    void begin(QStringView name, const QXmlStreamAttributes& attributes) {
        if (name == u"table:table") {
            sheets.push_back(m_sheet = std::make_shared<Sheet>());
            m_sheet->name = attributes.value("table:name").toString();
            m_line = 1;
        } else if (name == u"table:table-row") {
            m_rowRepeats = repeats(attributes, "table:number-rows-repeated");
            m_cells.clear();
        } else if (isCell(name)) {
            m_cellRepeats = repeats(attributes, "table:number-columns-repeated");
            m_value = valueIn(attributes);
            m_text.clear();
        } else if (name == u"text:p") {
            m_isInParagraph = true;
            m_text += '\n';
        } else if (name == u"text:s" || name == u"text:tab") {
            m_text += ' ';
        }
    }

    void end(QStringView name) {
        if (name == u"text:p") {
            m_isInParagraph = false;
        } else if (isCell(name)) {
            const qsizetype room = Sheet::mostColumns + 1 - m_cells.size();
            m_cells.insert(m_cells.size(), std::min<qsizetype>(m_cellRepeats, room),
                           m_value.isEmpty() ? m_text.trimmed() : m_value);
        } else if (name == u"table:table-row" && m_sheet) {
            endRow();
        }
    }

    void endRow() {
        while (!m_cells.isEmpty() && m_cells.last().isEmpty())
            m_cells.removeLast();
        for (int repeat = 0; repeat < m_rowRepeats && !m_cells.isEmpty(); ++repeat) {
            m_sheet->beginRow(m_line + repeat);
            for (int column = 0; column < m_cells.size(); ++column)
                m_sheet->setCell(column, m_cells[column]);
        }
        m_line = std::min(m_line + m_rowRepeats, 1 << 30);
    }

    std::shared_ptr<Sheet> m_sheet;
    QStringList m_cells;
    QString m_value;
    QString m_text;
    int m_line = 1;
    int m_rowRepeats = 1;
    int m_cellRepeats = 1;
    bool m_isInParagraph = false;
    bool m_isInComment = false;
};

} // namespace

Sheets sheetsOfOds(ZipArchive& file) {
    OdsReader reader;
    file.readXml("content.xml", [&reader](const QXmlStreamReader& xml) { reader.follow(xml); });
    return reader.sheets;
}

} // namespace rightwell
