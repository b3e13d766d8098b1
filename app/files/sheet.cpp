#include "files/sheet.h"

#include "setup/limits.h"
#include "setup/message.h"

#include <QHash>

namespace rightwell {

void Sheet::beginRow(int line, QStringView asWritten) {
    m_begun = Row{line, std::uint32_t(m_cellEnds.size()), qHash(asWritten)};
}

void Sheet::setCell(int column, QStringView text) {
    // Room for titles, headings and totals, and for every field of our own export.
    constexpr int mostRows = mostGames + mostGames / 10;
    constexpr std::size_t mostCells = std::size_t{100} * mostGames;
    if (text.isEmpty())
        return;
    if (m_begun)
        m_rows.push_back(*std::exchange(m_begun, std::nullopt));
    if (column >= mostColumns)
        throw BadInput({TRANSLATABLE("Rules", "there are more than %1 columns"), {mostColumns}}, {},
                       m_rows.back().line);
    if (rows() > mostRows || m_cellEnds.size() > mostCells ||
        std::size_t(m_text.size()) > largestReplayFile)
        throw BadInput(
            {TRANSLATABLE("Rules", "the list is too long: the limit is %1 games"), {mostGames}});
    if (const std::size_t place = m_rows.back().firstCell + std::size_t(column);
        place > m_cellEnds.size())
        m_cellEnds.resize(place, std::uint32_t(m_text.size()));
    m_text += text.toUtf8();
    m_cellEnds.push_back(std::uint32_t(m_text.size()));
}

int Sheet::width(int row) const {
    return int((row + 1 < rows() ? m_rows[row + 1].firstCell : m_cellEnds.size()) -
               m_rows[row].firstCell);
}

QByteArrayView Sheet::bytesOf(int row, int column) const {
    if (column < 0 || column >= width(row))
        return {};
    const std::size_t place = m_rows[row].firstCell + std::size_t(column);
    const std::uint32_t start = place == 0 ? 0 : m_cellEnds[place - 1];
    return QByteArrayView(m_text).sliced(start, m_cellEnds[place] - start);
}

QString Sheet::cell(int row, int column) const {
    return QString::fromUtf8(bytesOf(row, column));
}

} // namespace rightwell
