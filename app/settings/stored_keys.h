#pragma once

#include "settings/settings.h"
#include "settings/settings_reader.h"

/// The key bindings in the settings file. Each can name its system, since the same number is
/// another key elsewhere.
namespace rightwell {

/// Says whether keys that the player chose on another system have given way to the defaults.
bool readKeys(SettingsReader& file, Settings& settings);
QVariantMap valuesOfKeys(const Settings& settings);

} // namespace rightwell
