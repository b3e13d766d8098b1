#include "settings/stored_keys.h"

namespace rightwell {
namespace {

template <class AnySettings, class Visit>
void forEachKey(AnySettings& settings, Visit visit) {
    for (int i = 0; i < actionCount; ++i)
        visit(QString("keys/") + actionKeys[i], settings.keys[i]);
    for (int i = 0; i < 2 * sharedActions; ++i)
        visit(QString("shared-keys/%1-").arg(i / sharedActions + 1) + actionKeys[i % sharedActions],
              settings.sharedKeys[i]);
}

QHash<QString, Key> defaultsOn(KeySystem system) {
    Settings settings;
    settings.keys = defaultKeys(system);
    settings.sharedKeys = defaultSharedKeys(system);
    QHash<QString, Key> defaults;
    forEachKey(settings,
               [&defaults](const QString& name, const Key& key) { defaults[name] = key; });
    return defaults;
}

/// Version 1 did not always name a key's system. Such keys are taken to be from the one that most
/// of the file's keys point to, by naming it or by being its defaults.
KeySystem systemOfUnmarkedKeys(const SettingsReader& file) {
    const auto likeness = [&file](KeySystem system) {
        const QHash<QString, Key> defaults = defaultsOn(system);
        return std::count_if(defaults.keyBegin(), defaults.keyEnd(), [&](const QString& name) {
            const QStringList stored = file.value(name).toStringList();
            return stored.value(2) == keySystemNames[int(system)] ||
                   stored == QStringList{QString::number(defaults[name].code), defaults[name].name};
        });
    };
    KeySystem likeliest = KeySystem::Linux;
    for (std::size_t system = 0; system < keySystemNames.size(); ++system) {
        if (likeness(KeySystem(system)) > likeness(likeliest))
            likeliest = KeySystem(system);
    }
    return likeliest;
}

} // namespace

bool readKeys(SettingsReader& file, Settings& settings) {
    const bool isVersion1 = file.value("version").toInt() < 2;
    const QString unmarked =
        keySystemNames[int(isVersion1 ? systemOfUnmarkedKeys(file) : thisKeySystem)];
    bool gaveWay = false;
    forEachKey(settings, [&](const QString& name, Key& key) {
        const QStringList stored = file.value(name).toStringList();
        const Key chosen{stored.value(0).toUInt(), stored.value(1)};
        const auto* named = std::ranges::find(keySystemNames, stored.value(2, unmarked).toLower());
        const auto system = KeySystem(named - keySystemNames.begin());
        if (stored.size() < 2 || stored.size() > 3 || chosen.code == 0 ||
            named == keySystemNames.end()) {
            if (file.value(name).isValid())
                file.complainOf(name);
        } else if (system == thisKeySystem) {
            key = chosen;
        } else if (chosen.code != defaultsOn(system)[name].code) {
            gaveWay = true;
        }
    });
    return gaveWay;
}

QVariantMap valuesOfKeys(const Settings& settings) {
    QVariantMap values;
    forEachKey(settings, [&values](const QString& name, const Key& key) {
        values[name] =
            QStringList{QString::number(key.code), key.name, keySystemNames[int(thisKeySystem)]};
    });
    return values;
}

} // namespace rightwell
