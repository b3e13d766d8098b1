#include "screens/practice/practice_fields.h"

namespace rightwell {

Field PracticeFields::attemptsInASet(Settings& settings) {
    int& attempts = settings.attemptsInASet;
    return {tr("Attempts"),
            tr("A set ends in a summary: how many you survived, and what ended the others."),
            [&attempts] {
                return attempts == 0 ? tr("as many as you like") : tr("a set of %1").arg(attempts);
            },
            [&attempts](int direction) {
                const int step = attempts + direction > 10 ? 5 : 1;
                attempts = std::clamp(attempts + direction * step, 0, Settings::largestSet);
            }};
}

QList<Field> PracticeFields::folded(QList<Field> others, bool& isOpen,
                                    const std::function<QString()>& whatIsSet) {
    for (Field& field : others)
        field.visible = [&isOpen, applies = field.visible] {
            return isOpen && (!applies || applies());
        };
    others.prepend({tr("More options"), tr("Left and Right show or hide the other options."),
                    [&isOpen, whatIsSet] {
                        const QString set = whatIsSet();
                        return isOpen ? tr("shown") : set.isEmpty() ? tr("hidden") : set;
                    },
                    [&isOpen](int) { isOpen = !isOpen; }});
    return others;
}

QList<Field> PracticeFields::ofMistakes(Settings& settings) {
    Field leadIn{tr("Lead-in"), tr("You watch this many of your own pieces, and then take over."),
                 [&settings] { return tr("%n piece(s)", nullptr, settings.leadInPieces); },
                 [&settings](int direction) {
                     settings.leadInPieces =
                         std::clamp(settings.leadInPieces + direction, 0, Settings::longestLeadIn);
                 }};
    leadIn.visible = [&settings] { return !settings.untimedMistakes; };
    return {{tr("Timing"), tr("Untimed, you place each piece at leisure, and it is graded."),
             [&settings] { return settings.untimedMistakes ? tr("untimed") : tr("at full speed"); },
             [&settings](int) { settings.untimedMistakes = !settings.untimedMistakes; }},
            leadIn};
}

} // namespace rightwell
