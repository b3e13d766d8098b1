#pragma once

#include "cli/commands.h"
#include "nes/region.h"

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

} // namespace rightwell
