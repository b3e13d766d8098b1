#include "settings/settings_writer.h"

#include "settings/settings.h"

#include <QSet>
#include <QSettings>

namespace rightwell {
namespace {

/// Values that make sense only together have the same group, and are written together.
QString groupOf(const QString& key) {
    if (key.startsWith("keys/") || key.startsWith("shared-keys/"))
        return "keys";
    return key.startsWith("pads/") ? key.section('/', 0, 1) : key;
}

/// The value to write over `stored`. The lists of profiles get only this window's changes, so that
/// another window's are kept.
QVariant merged(const QString& key, const QVariant& stored, const QVariant& before,
                const QVariant& value) {
    const QStringList had = before.toStringList();
    const QStringList has = value.toStringList();
    QStringList list = stored.toStringList();
    if (!before.isValid() || list == had)
        return value;
    if (key == "profiles/visiting") {
        list.removeIf(
            [&](const QString& item) { return had.contains(item) && !has.contains(item); });
        for (const QString& item : has) {
            if (!had.contains(item) && !list.contains(item))
                list << item;
        }
        return list;
    }
    if (key == "profiles/names") {
        list.resize(std::max(list.size(), has.size()));
        for (qsizetype place = 0; place < list.size(); ++place) {
            if (has.value(place) != had.value(place))
                list[place] = has.value(place);
        }
        return list;
    }
    return value;
}

} // namespace

bool writeSettings(const QString& path, const QVariantMap& values, const QVariantMap& before) {
    QSet<QString> changed;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (value != before.value(key))
            changed << groupOf(key);
    }
    QSettings file(path, QSettings::IniFormat);
    if (file.value("version").toInt() < Settings::version) {
        file.setValue("version", Settings::version);
        changed << "keys"; // so that each key is written with its system's name
    }
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (!file.contains(key))
            file.setValue(key, value);
        else if (changed.contains(groupOf(key)))
            file.setValue(key, merged(key, file.value(key), before.value(key), value));
    }
    file.sync();
    return file.status() == QSettings::NoError;
}

} // namespace rightwell
