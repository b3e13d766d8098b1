#pragma once

#include "cli/commands.h"
#include "files/folders.h"
#include "nes/region.h"
#include "settings/settings.h"

#include <optional>

namespace rightwell {

/// What `--region` says of recordings, if it was given. Throws UsageError.
inline std::optional<nes::Region> regionFlag(const QCommandLineParser& arguments) {
    if (!arguments.isSet("region"))
        return std::nullopt;
    const QString name = arguments.value("region").trimmed().toLower();
    if (name != "ntsc" && name != "pal")
        throw UsageError(QCoreApplication::translate("Commands", "--region must be ntsc or pal."));
    return name == "pal" ? nes::Region::Pal : nes::Region::Ntsc;
}

/// The same, or else the one in the player's settings.
inline nes::Region regionOfFiles(const QCommandLineParser& arguments) {
    const std::optional<nes::Region> given = regionFlag(arguments);
    return given ? *given : Settings::load(settingsPath()).regionOr({});
}

} // namespace rightwell
