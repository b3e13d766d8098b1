#pragma once

#include "games/setup.h"
#include "logbook/logbook.h"
#include "nes/scoring.h"

#include <QCoreApplication>
#include <QString>

namespace rightwell {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// Figures and names as the player reads them: translated, and in the local formats.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// Translates a text that is marked TRANSLATABLE, as those of core/ and trainers/ are.
    static QString of(const char* text);
    static QString of(const Message& message);
    /// With each option called by its name in Practice, not by its key.
    static QString withLabels(Message message);
    /// "file:line: cause".
    static QString of(const BadInput& error, const QString& file);
    static QString outOfMemory() { return tr("There is not enough memory for this."); }
    static QString of(Outcome outcome);
    static QString of(Source source);
    static QString of(RuleSet rules);
    static QString of(nes::Region region);
    static QString of(nes::Rocket rocket);

    /// What stands for a figure with nothing to measure.
    static QString absent() { return QStringLiteral("–"); }
    /// "18–20", or just "18".
    static QString levels(int first, int last);
    static QString number(std::optional<std::int64_t> value);
    static QString rounded(std::optional<double> value, int decimals = 0);
    static QString signedNumber(std::optional<std::int64_t> value);
    static QString percent(std::optional<double> share);
    /// At most 99%, since a forecast is never sure.
    static QString chance(double share) { return percent(std::min(share, 0.99)); }
    /// A match's standing: "4–2".
    static QString rounds(std::optional<int> won, std::optional<int> lost) {
        return number(won) + QStringLiteral("–") + number(lost);
    }
    /// "9:05", or "1:09:05".
    static QString duration(std::int64_t milliseconds);
    /// "1:09.27", for races.
    static QString raceTime(std::int64_t milliseconds);
    static QString date(std::int64_t milliseconds);
    static QString dateTime(std::int64_t milliseconds);
    /// When a game began. A date that is only a guess is marked so, and has no time of day.
    static QString dateOf(const Entry& entry);

    /// An option's value by its plain name.
    static QString value(const Option& option, std::string_view value);
    /// The name of a kind of practice, as `drillOf` gives it.
    static QString drill(std::string_view drill);
    /// The name that the player gave it, or else its kind, after the rule set if that is not the
    /// NES.
    static QString drill(const Drill& drill);
    static QString drill(const Setup& setup) { return drill(Drill::of(setup)); }
    static QString drill(const Entry& entry) { return drill(*entry.drill); }
    /// What sets a drill apart, such as "level 18 · 500,000 · PAL".
    static QString drillDetails(const Drill& drill);
};

} // namespace rightwell
