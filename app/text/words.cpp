#include "text/words.h"

#include "drills/line_cap.h"
#include "games/identity.h"
#include "recording/recording.h"
#include "setup/text.h"

#include <QDateTime>
#include <QLocale>

namespace rightwell {
namespace {

/// Spanish leaves 1234 ungrouped. Qt 6.4 does the same to the front of 1.234.567.
QString regrouped(QString number) {
    const QString separator = QLocale().groupSeparator();
    const qsizetype first = number.indexOf(separator);
    if (first >= 4 && number[first - 4].isDigit())
        number.insert(first - 3, separator);
    return number;
}

} // namespace

QString Words::of(const char* text) {
    return QCoreApplication::translate("Rules", text);
}

QString Words::of(const Message& message) {
    // Not QString::arg: a quoted value may itself contain %1, and a text may skip a number.
    const std::string text = of(message.text).toStdString();
    Message local{text.c_str(), message.arguments};
    for (Message::Argument& argument : local.arguments) {
        if (const auto* value = std::get_if<std::int64_t>(&argument))
            argument = number(*value).toStdString();
    }
    return toQString(local.filledIn());
}

QString Words::withLabels(Message message) {
    for (Message::Argument& argument : message.arguments) {
        const auto* key = std::get_if<std::string>(&argument);
        const Option* option = key ? findOption(*key) : nullptr;
        if (option && *option->label)
            argument = (option->trainerDefault ? drill(*key) : of(option->label)).toStdString();
    }
    return of(message);
}

QString Words::of(const BadInput& error, const QString& file) {
    const QString place = error.line() > 0 ? file + ':' + QString::number(error.line()) : file;
    return place + ": " + of(error.cause());
}

QString Words::of(Outcome outcome) {
    return std::array{tr("Topped out"), tr("Finished"), tr("Abandoned"),
                      tr("Interrupted")}[std::size_t(outcome)];
}

QString Words::of(Source source) {
    return std::array{tr("Played"), tr("Imported"), tr("Coach")}[std::size_t(source)];
}

QString Words::of(RuleSet rules) {
    return value(*findOption("game"), nameOf(rules));
}

QString Words::of(nes::Rocket rocket) {
    return std::array{
        tr("No rocket"),    tr("Small rocket"), tr("Medium rocket"),
        tr("Large rocket"), tr("Shuttle"),      tr("Cathedral lift-off")}[std::size_t(rocket)];
}

QString Words::number(std::optional<std::int64_t> value) {
    return value ? regrouped(QLocale().toString(qlonglong(*value))) : absent();
}

QString Words::rounded(std::optional<double> value, int decimals) {
    return value ? regrouped(QLocale().toString(*value, 'f', decimals)) : absent();
}

QString Words::signedNumber(std::optional<std::int64_t> value) {
    return value >= 0 ? '+' + number(value) : number(value);
}

QString Words::percent(std::optional<double> share) {
    return share ? tr("%1%").arg(rounded(*share * 100)) : absent();
}

QString Words::duration(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    const auto twoDigits = [](std::int64_t value) {
        return QString::number(value).rightJustified(2, '0');
    };
    if (seconds < 3600)
        return QString::number(seconds / 60) + ':' + twoDigits(seconds % 60);
    return QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60) + ':' +
           twoDigits(seconds % 60);
}

QString Words::raceTime(std::int64_t milliseconds) {
    return duration(milliseconds) + QLocale().decimalPoint() +
           QString::number(milliseconds % 1000 / 10).rightJustified(2, '0');
}

QString Words::dateTime(std::int64_t milliseconds) {
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    //: A date, in the letters of Qt's date formats.
    return QLocale().toString(time.date(), tr("d MMM yyyy")) + ' ' +
           QLocale().toString(time.time(), QLocale::ShortFormat);
}

QString Words::value(const Option& option, std::string_view value) {
    if (value.empty())
        return tr("off");
    if (const auto amount = option.range ? text::toNumber(value) : std::nullopt)
        return option.describe ? of(option.describe(*amount)) : number(amount);
    for (const NamedValue& choice : option.choices) {
        if (choice.value == value)
            return of(choice.label);
    }
    if (const auto cap = option.key == "linecap" ? LineCap::parse(value) : std::nullopt) {
        const QString effect = of(LineCap::effects()[std::size_t(cap->effect)].label);
        return cap->byLines ? tr("%1 from %Ln line(s)", nullptr, cap->from).arg(effect)
                            : tr("%1 from level %2").arg(effect, number(cap->from));
    }
    return option.key == "assists" && value == "hint" ? tr("hints") : toQString(value);
}

QString Words::drill(std::string_view drill) {
    const std::map<std::string_view, QString> names{{"free", tr("Free play")},
                                                    {"pace", tr("Pace")},
                                                    {"transition", tr("Transition")},
                                                    {"qualifier", tr("Qualifier")},
                                                    {"championship", tr("Championship")},
                                                    {"a-type", tr("A-Type")},
                                                    {"b-type", tr("B-Type")},
                                                    {"level-20", tr("Into level 20")},
                                                    {"ultra", tr("Ultra")},
                                                    {"40-lines", tr("40 Lines")},
                                                    {"versus", tr("Two players")},
                                                    {"vs-com", tr("VS. COM")},
                                                    {"mistakes", tr("My mistakes")},
                                                    {"position", tr("Set position")},
                                                    {"takeover", tr("Play from here")},
                                                    {"console", tr("Console game")}};
    if (const auto found = names.find(drill); found != names.end())
        return found->second;
    const Option* option = findOption(drill);
    return option ? of(option->label) : toQString(drill);
}

QString Words::drill(const Entry& entry) {
    if (!entry.drillName.empty())
        return toQString(entry.drillName);
    const RuleSet rules = ruleSetNamed(entry.game);
    return rules == RuleSet::Nes ? drill(entry.drill)
                                 : of(rules) + QStringLiteral(" · ") + drill(entry.drill);
}

QString Words::drill(const Setup& setup) {
    Entry entry;
    entry.game = setup.value("game");
    entry.drill = drillOf(setup);
    entry.drillName = setup.value("drill-name");
    return drill(entry);
}

QString Words::drillDetails(std::string_view drillKey) {
    auto items = text::split(drillKey, ";");
    const bool takeover = drillKey.starts_with("takeover");
    if (takeover)
        std::erase_if(items, [](std::string_view item) {
            return !item.starts_with("assists: ") && !item.starts_with("speed: ");
        });
    RuleSet rules = RuleSet::Nes;
    for (const std::string_view item : items) {
        if (item.starts_with("game: "))
            rules = ruleSetNamed(item.substr(item.find(' ') + 1));
    }
    // A Game Boy match and the drill into level 20 have no level to choose.
    const bool fixedLevel = rules != RuleSet::Nes && (drillKey.find("versus") != drillKey.npos ||
                                                      drillKey.find("level-20") != drillKey.npos);
    QStringList parts{fixedLevel || takeover ? QString() : tr("level %1").arg(0)};
    for (const std::string_view item : items) {
        if (item == foreignLevelUpsKey)
            parts << tr("other level-ups");
        const std::size_t colon = item.find(':');
        const Option* option = findOption(item.substr(0, colon), rules);
        const bool inTheName = item.starts_with("game:") || item.starts_with("level-20:") ||
                               item == "versus: player" || item.starts_with("mode:");
        if (!option || colon == std::string_view::npos || inTheName)
            continue;
        const std::string_view given = text::trimmed(item.substr(colon + 1));
        if (option->key == "start-level")
            parts[0] = tr("level %1").arg(toQString(given));
        else if (option->key == "region" || option->key == "versus")
            parts << value(*option, given);
        else if (option->key == "board" || option->key == "pieces")
            parts << (option->key == "board" ? tr("set board") : tr("set pieces"));
        else if (given == "yes" || option->key == "heart")
            parts << of(option->label);
        else
            parts << tr("%1: %2").arg(*option->label ? of(option->label) : toQString(option->key),
                                      value(*option, given));
    }
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace rightwell
