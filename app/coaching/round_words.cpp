#include "coaching/round_words.h"

#include "text/debrief_words.h"
#include "text/rival_words.h"
#include "text/words.h"

namespace rightwell {

QString RoundWords::title(const GradedRound& round) {
    const std::optional<int> winner = round.round.winner;
    return tr("Round %1: %2")
        .arg(Words::number(round.number), winner ? RivalWords::winner(*winner, round.rival)
                                          : round.round.isDecided ? tr("A draw")
                                                                  : tr("Not finished"));
}

QString RoundWords::nameOfPart(const GradedRound& round, int seat) {
    return tr("Round %1: %2")
        .arg(Words::number(round.number), RivalWords::nameOf(seat, round.rival));
}

Report::Line RoundWords::names(const GradedRound& round) {
    constexpr int widest = 9;
    const QString rival = RivalWords::nameOf(1, round.rival);
    return {{},
            RivalWords::nameOf(0, round.rival),
            rival.size() > widest + 1 ? rival.left(widest - 1) + QStringLiteral("…") : rival};
}

QList<Report::Line> RoundWords::accuracy(const GradedRound& round) {
    const auto of = [&round](int seat) {
        const std::optional<GradedGame>& game = round.grades[seat];
        if (!game || game->grades.empty())
            return Words::absent();
        double sum = 0;
        for (const coach::Grade& grade : game->grades)
            sum += grade.accuracy;
        return Words::percent(sum / double(game->grades.size()));
    };
    if (!round.round.parts[0].replay)
        return {};
    return {{tr("Accuracy"), of(0), of(1)}};
}

QList<Report::Line> RoundWords::mainFigures(const GradedRound& round) {
    const Figures& own = round.round.parts[0].figures;
    const Figures& other = round.round.parts[1].figures;
    QList<Report::Line> lines{names(round)};
    if (traitsOf(round.match.drill->rules).matchOnPoints)
        lines.append({tr("Score"), Words::number(own.score), Words::number(other.score)});
    else
        lines.append({tr("Pieces"), Words::number(own.pieces), Words::number(other.pieces)});
    lines.append({tr("Lines"), Words::number(own.lines), Words::number(other.lines)});
    lines.append(
        {tr("Tetris rate"), Words::percent(own.tetrisRate), Words::percent(other.tetrisRate)});
    return lines + accuracy(round);
}

QList<Report::Line> RoundWords::allFigures(const GradedRound& round) {
    const auto figuresOf = [&round](int seat) {
        Entry entry;
        entry.drill = round.match.drill;
        entry.outcome = round.round.parts[seat].outcome;
        const Figures& figures = round.round.parts[seat].figures;
        return Report::everything(entry, figures, Report::Width::Narrow).mid(1); // not the drill
    };
    QList<Report::Line> lines = figuresOf(0);
    for (Report::Line& line : lines)
        line.other = Words::absent();
    // Either player may have come to a milestone that the other did not.
    auto place = lines.begin();
    for (const Report::Line& other : figuresOf(1)) {
        const auto same = std::ranges::find(lines, other.label, &Report::Line::label);
        place = same != lines.end() ? same : lines.insert(place, {other.label, Words::absent()});
        (place++)->other = other.value;
    }
    return QList{names(round)} + accuracy(round) + lines;
}

QString RoundWords::debrief(const GradedRound& round) {
    QStringList lines;
    for (const int seat : {0, 1}) {
        const std::optional<GradedGame>& game = round.grades[seat];
        if (!game)
            continue;
        const coach::Debrief& debrief = game->debrief;
        const QString name = RivalWords::nameOf(seat, round.rival);
        // The coach's sentences speak to the player, and so only to those who sit here.
        if (round.rival.opponent == Opponent::Player)
            lines << tr("%1: %2").arg(name, DebriefWords::summary(debrief, game->hands));
        else if (seat == 0)
            lines << DebriefWords::summary(debrief, game->hands);
        else if (debrief.cause != Cause::None && debrief.spot)
            lines << tr("%1 at %2: %3.")
                         .arg(name, tr("%n line(s)", nullptr, debrief.spot->progress.lines),
                              DebriefWords::of(debrief.death()));
    }
    return lines.join('\n');
}

} // namespace rightwell
