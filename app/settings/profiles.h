#pragma once

#include "games/profile_card.h"
#include "logbook/logbook.h"
#include "settings/settings.h"

namespace rightwell {

/// The names of the player's DX profiles, and the profiles that others have given them
/// ("visitors").
class Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)

public:
    static constexpr int longestName = 20;

    /// Number 0 is DX's guest profile. A profile that the player has not named gets a default name.
    static QString nameOf(const Settings& settings, int number);
    static bool isNamed(const Settings& settings, int number);
    /// An empty name gives it its usual one back.
    static void rename(Settings& settings, int number, const QString& name);
    static ProfileCard cardOf(const Settings& settings, const Logbook& logbook, int number);

    static std::vector<ProfileCard> visitors(const Settings& settings);
    static std::optional<ProfileCard> visitor(const Settings& settings, std::string_view name);
    /// In place of any that has the same name.
    static void keepVisitor(Settings& settings, const ProfileCard& card);
    static void removeVisitor(Settings& settings, std::string_view name);
};

} // namespace rightwell
