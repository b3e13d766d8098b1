#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QVariant>

namespace rightwell {

/// Reads an INI file, ignoring letter case. A value that is missing or invalid leaves its variable
/// alone, and an invalid one is added to `complaints`.
class SettingsReader {
    Q_DECLARE_TR_FUNCTIONS(SettingsReader)

public:
    static constexpr qint64 largestFile = 1'000'000;

    explicit SettingsReader(const QString& path);

    QStringList keys() const { return m_values.keys(); }
    QVariant value(const QString& key) const { return m_values.value(key); }
    void read(const QString& key, bool& value);
    void read(const QString& key, int& value, int least, int most);
    /// The place of the value among `names`.
    std::optional<int> choice(const QString& key, const QStringList& names);
    void complainOf(const QString& key);

    /// Whether the file is no INI file at all, or has lines that are not an INI file's.
    bool isGarbled() const { return m_garbled; }
    /// Each is "file:line: cause".
    const QStringList& complaints() const { return m_complaints; }

private:
    /// `place` is in the text, or -1 for the file as a whole.
    void complain(qsizetype place, const QString& cause);

    QString m_path;
    QMap<QString, QVariant> m_values;
    QString m_text;
    QStringList m_complaints;
    bool m_garbled = false;
};

} // namespace rightwell
