#include "settings/settings.h"

#include "coach/hands.h"
#include "dx/power.h"
#include "replay/replay.h"

#include <QSettings>
#include <QStandardPaths>

namespace rightwell {
namespace {

const QStringList scoreDisplayNames{"7-digit", "capped",   "classic",
                                    "letters", "millions", "hidden"};
const QStringList blockStyleNames{"classic", "bevelled", "flat"};
const QStringList seatingNames{"automatic", "shared-keys", "pad-and-keys", "keys-and-pad",
                               "two-pads"};

template <class AnySettings, class Visit>
void forEachKey(AnySettings& settings, Visit visit) {
    for (int i = 0; i < actionCount; ++i)
        visit(QString("keys/") + actionKeys[i], settings.keys[i]);
    for (int i = 0; i < 2 * sharedActions; ++i)
        visit(QString("shared-keys/%1-").arg(i / sharedActions + 1) + actionKeys[i % sharedActions],
              settings.sharedKeys[i]);
}

template <class AnySettings, class Visit>
void forEachPlainSetting(AnySettings& settings, Visit visit) {
    visit("display/colour-blind", settings.colourBlind);
    visit("display/tetris-flash", settings.tetrisFlash);
    visit("display/cartridge-levels", settings.cartridgeLevels);
    visit("display/hidden-figures", settings.hiddenFigures);
    visit("display/window", settings.windowGeometry);
    visit("sound/volume", settings.volume);
    visit("controls/keep-short-taps", settings.keepShortTaps);
    visit("controls/goofy-foot", settings.goofyFoot);
    visit("practice/drill", settings.drill);
    visit("coach/hertz", settings.coachHertz);
    visit("coach/reaction", settings.coachReaction);
    visit("practice/dx-profile", settings.dxProfile);
}

template <class Enum>
Enum named(const QStringList& names, const QVariant& name) {
    return Enum(std::max<qsizetype>(names.indexOf(name.toString().toLower()), 0));
}

} // namespace

QString Settings::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

Settings Settings::load(const QString& path) {
    QSettings file(path, QSettings::IniFormat);
    Settings settings;
    forEachPlainSetting(settings, [&file]<class T>(const char* key, T& value) {
        if (QVariant stored = file.value(key); stored.convert(QMetaType::fromType<T>()))
            value = stored.value<T>();
    });
    settings.volume = std::clamp(settings.volume, 0, 100);
    settings.scoreDisplay = named<ScoreDisplay>(scoreDisplayNames, file.value("display/score"));
    settings.blockStyle = named<BlockStyle>(blockStyleNames, file.value("display/blocks"));
    settings.seating = named<Seating>(seatingNames, file.value("controls/seating"));
    if (settings.coachHertz > 0)
        settings.coachHertz =
            std::clamp(settings.coachHertz, coach::Hands::slowest, coach::Hands::fastest);
    settings.coachReaction = std::clamp(settings.coachReaction, -1, coach::Hands::slowestReaction);
    settings.dxProfile = std::clamp(settings.dxProfile, 0, dx::Profile::saved);
    forEachKey(settings, [&file](const QString& name, Key& key) {
        const QStringList stored = file.value(name).toStringList();
        if (stored.size() == 2 && stored[0].toUInt() != 0)
            key = {stored[0].toUInt(), stored[1]};
    });
    for (const QString& key : file.allKeys()) {
        const QString name = key.section('/', 1, 1);
        const auto action = std::ranges::find(actionKeys, key.section('/', 2));
        if (key.startsWith("pads/") && action != actionKeys.end())
            settings.pads[name][action - actionKeys.begin()] = file.value(key).toString();
        else if (key.startsWith("drills/"))
            settings.drillSetups[key.section('/', 1)] = file.value(key).toString();
    }
    return settings;
}

Setup Settings::setupOf(const QString& id, const Setup& otherwise) const {
    try {
        return drillSetups.contains(id) ? readReplay(drillSetups[id].toStdString()).setup
                                        : otherwise;
    } catch (const BadInput&) {
        return otherwise; // damaged, or from a newer version
    }
}

void Settings::keepSetup(const QString& id, const Setup& setup) {
    drillSetups[id] = QString::fromStdString(writeReplay({setup, {}}));
}

void Settings::save(const QString& path) const {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("version", std::max(version, file.value("version").toInt()));
    forEachPlainSetting(*this,
                        [&file](const char* key, const auto& value) { file.setValue(key, value); });
    file.setValue("display/score", scoreDisplayNames[int(scoreDisplay)]);
    file.setValue("display/blocks", blockStyleNames[int(blockStyle)]);
    file.setValue("controls/seating", seatingNames[int(seating)]);
    forEachKey(*this, [&file](const QString& name, const Key& key) {
        file.setValue(name, QStringList{QString::number(key.code), key.name});
    });
    for (int i = 0; i < actionCount; ++i) {
        for (auto pad = pads.begin(); pad != pads.end(); ++pad)
            file.setValue("pads/" + pad.key() + '/' + actionKeys[i], pad.value()[i]);
    }
    for (auto setup = drillSetups.begin(); setup != drillSetups.end(); ++setup)
        file.setValue("drills/" + setup.key(), setup.value());
}

} // namespace rightwell
