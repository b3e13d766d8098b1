#include "settings/settings_reader.h"

#include <QFile>
#include <QRegularExpression>
#include <QSettings>

namespace rightwell {

SettingsReader::SettingsReader(const QString& path) : m_path(path) {
    QFile file(path);
    if (!file.exists())
        return;
    if (!file.open(QIODevice::ReadOnly)) {
        complain(-1, tr("cannot be read: %1").arg(file.errorString()));
        return;
    }
    const QByteArray bytes = file.read(largestFile + 1);
    if (bytes.size() > largestFile || bytes.contains('\0')) {
        m_garbled = true;
        complain(-1, tr("this is not a settings file in UTF-8, of at most 1 MB"));
        return;
    }
    m_text = QString::fromUtf8(bytes);
    // QSettings passes over such a line, and would drop it when it writes the file.
    static const QRegularExpression strayLine(R"(^\h*(\[[^\]\n]*|[^\s\[;#=][^=\n]*)$)",
                                              QRegularExpression::MultilineOption);
    if (const qsizetype place = m_text.remove(QChar::ByteOrderMark).indexOf(strayLine);
        place >= 0) {
        m_garbled = true;
        complain(place, tr("this line is neither a [section] nor a key=value"));
    }
    const QSettings settings(path, QSettings::IniFormat);
    for (const QString& key : settings.allKeys()) {
        // Of two spellings of a key the lower-case one wins, since Rightwell wrote it last.
        if (key == key.toLower() || !m_values.contains(key.toLower()))
            m_values[key.toLower()] = settings.value(key);
    }
}

void SettingsReader::complain(qsizetype place, const QString& cause) {
    const QString line =
        place < 0 ? "" : ':' + QString::number(m_text.first(place).count('\n') + 1);
    m_complaints << m_path + line + ": " + cause;
}

void SettingsReader::complainOf(const QString& key) {
    // QSettings does not say where a key stands, so the message looks for it.
    const qsizetype section = m_text.indexOf('[' + key.section('/', 0, 0), 0, Qt::CaseInsensitive);
    const QRegularExpression name(
        "^\\h*" + QRegularExpression::escape(key.section('/', 1)) + "\\h*=",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    complain(m_text.indexOf(name, std::max<qsizetype>(section, 0)),
             tr("%1 cannot have this value").arg(key));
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
