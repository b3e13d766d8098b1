#include "settings/profiles.h"

#include "text/words.h"

namespace rightwell {
namespace {

std::optional<ProfileCard> cardIn(const QString& file) {
    try {
        return readProfileCard(file.toStdString());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

QString givenName(const Settings& settings, int number) {
    QString name = settings.profileNames.value(number - 1).simplified();
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return QString::fromStdU32String(name.toStdU32String().substr(0, Profiles::longestName))
        .trimmed();
}

} // namespace

QString Profiles::nameOf(const Settings& settings, int number) {
    if (number == 0)
        return tr("The guest");
    return isNamed(settings, number) ? givenName(settings, number) : tr("Profile %1").arg(number);
}

bool Profiles::isNamed(const Settings& settings, int number) {
    return !givenName(settings, number).isEmpty();
}

void Profiles::rename(Settings& settings, int number, const QString& name) {
    settings.profileNames.resize(dx::Profile::saved);
    settings.profileNames[number - 1] = name;
}

ProfileCard Profiles::cardOf(const Settings& settings, const Logbook& logbook, int number) {
    return {nameOf(settings, number).toStdString(),
            std::min(logbook.profile(number, 0).power, ProfileCard::mostPower)};
}

std::vector<ProfileCard> Profiles::visitors(const Settings& settings) {
    std::vector<ProfileCard> cards;
    for (const QString& file : settings.visitingProfiles) {
        if (const auto card = cardIn(file))
            cards.push_back(*card);
    }
    return cards;
}

std::optional<ProfileCard> Profiles::visitor(const Settings& settings, std::string_view name) {
    const std::vector<ProfileCard> cards = visitors(settings);
    const auto found = std::ranges::find(cards, name, &ProfileCard::name);
    return found == cards.end() ? std::nullopt : std::optional(*found);
}

void Profiles::keepVisitor(Settings& settings, const ProfileCard& card) {
    removeVisitor(settings, card.name);
    settings.visitingProfiles << toQString(writeProfileCard(card));
}

void Profiles::removeVisitor(Settings& settings, std::string_view name) {
    settings.visitingProfiles.removeIf(
        [name](const QString& file) { return cardIn(file).value_or(ProfileCard{}).name == name; });
}

} // namespace rightwell
