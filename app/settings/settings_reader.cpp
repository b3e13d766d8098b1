#include "settings/settings_reader.h"

#include <QFile>
#include <QSettings>

namespace rightwell {

SettingsReader::SettingsReader(const QString& path) : m_path(path) {
    QFile file(path);
    if (!file.exists())
        return;
    if (!file.open(QIODevice::ReadOnly)) {
        complain(0, tr("cannot be read: %1").arg(file.errorString()));
        return;
    }
    const QByteArray bytes = file.read(largestFile + 1);
    if (bytes.size() > largestFile || bytes.contains('\0')) {
        m_garbled = true;
        complain(0, tr("this is not a settings file in UTF-8, of at most 1 MB"));
        return;
    }
    findLines(bytes);
    const QSettings settings(path, QSettings::IniFormat);
    for (const QString& key : settings.allKeys()) {
        // Rightwell writes in lower case, so such a key is newer than one in any other.
        if (key == key.toLower() || !m_values.contains(key.toLower()))
            m_values[key.toLower()] = settings.value(key);
    }
}

// QSettings says only that something is wrong, never where.
void SettingsReader::findLines(const QByteArray& bytes) {
    QString section;
    int number = 0;
    for (const QString& whole : QString::fromUtf8(bytes).remove(QChar::ByteOrderMark).split('\n')) {
        const QString line = whole.trimmed().toLower();
        ++number;
        if (line.startsWith('[') && line.contains(']'))
            section = line.mid(1, line.indexOf(']') - 1).trimmed() + '/';
        else if (line.contains('=') && !line.startsWith('['))
            m_lines[section + line.section('=', 0, 0).trimmed()] = number;
        else if (!line.isEmpty() && !line.startsWith(';') && !line.startsWith('#') &&
                 !std::exchange(m_garbled, true))
            complain(number, tr("this line is neither a [section] nor a key=value"));
    }
}

void SettingsReader::complain(int line, const QString& cause) {
    m_complaints << m_path + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + cause;
}

void SettingsReader::complainOf(const QString& key) {
    complain(m_lines.value(key), tr("%1 cannot have this value").arg(key));
}

std::optional<int> SettingsReader::choice(const QString& key, const QStringList& names) {
    if (!m_values.contains(key))
        return std::nullopt;
    const qsizetype place = names.indexOf(value(key).toString().toLower());
    if (place < 0)
        complainOf(key);
    return place < 0 ? std::nullopt : std::optional(int(place));
}

void SettingsReader::read(const QString& key, bool& value) {
    if (const auto place = choice(key, {"false", "true", "0", "1", "no", "yes", "off", "on"}))
        value = *place % 2 == 1;
}

void SettingsReader::read(const QString& key, int& value, int least, int most) {
    bool isNumber = false;
    const int number = m_values.value(key, value).toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        value = number;
    else
        complainOf(key);
}

} // namespace rightwell
