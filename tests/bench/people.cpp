// Measures the danger and the debrief on real people's games. Usage:
// bench_people LABELS [PATH=USUAL...]
// PATH=USUAL gives the median score of the player whose files' paths begin with PATH.
// LABELS is a TSV file with a heading, and these columns: a game file's path from that file's
// folder, the game's number in it, the piece at which it turned or "-", and 1 if the player gave
// up.

#include "coaching/grading.h"
#include "files/files.h"
#include "files/game_files.h"

#include <QDir>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace rightwell {
namespace {

using Signs = coach::DangerGauge::Signs;

struct SeenPiece {
    Signs signs;
    double danger = 0;
    bool died = false; ///< Within 30 pieces.
    int game = 0;
};

double chanceBy(const Signs& weights, const Signs& signs) {
    return 1 /
           (1 + std::exp(-std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0)));
}

/// A logistic regression, by Newton's method on one weight at a time.
Signs fitWithout(int game, const std::vector<SeenPiece>& pieces, Signs weights, int rounds) {
    for (int step = 0; step < rounds * int(weights.size()); ++step) {
        const std::size_t sign = std::size_t(step) % weights.size();
        double slope = 0;
        double curve = 1e-9;
        for (const SeenPiece& piece : pieces) {
            const double chance = chanceBy(weights, piece.signs);
            const double value = piece.game == game ? 0 : piece.signs[sign];
            slope += (int(piece.died) - chance) * value;
            curve += chance * (1 - chance) * value * value;
        }
        weights[sign] += slope / curve;
    }
    return weights;
}

void printSkill(const char* what, const std::vector<SeenPiece>& pieces) {
    double said = 0;
    double deaths = 0;
    double errors = 0;
    for (const SeenPiece& piece : pieces) {
        said += piece.danger;
        deaths += int(piece.died);
        errors += std::pow(piece.danger - int(piece.died), 2);
    }
    std::printf("%s: Brier skill %.3f on %zu pieces; the mean danger is %.2f times the real rate\n",
                what, 1 - errors / (deaths * (1 - deaths / double(pieces.size()))), pieces.size(),
                said / deaths);
}

void addPieces(std::vector<SeenPiece>& pieces, const GameRecord& record, const GradedGame& graded,
               int game) {
    const std::vector<coach::Turn> turns = turnsOf(record.file);
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const coach::Situation& now = turns[i].situation;
        const coach::Horizon horizon = now.horizon(graded.hands);
        const coach::Candidate after =
            coach::candidateOf(coachWeights().person, now.stack, horizon, turns[i].played);
        pieces.push_back({coach::DangerGauge(coachWeights(), horizon, graded.hands.skill.value())
                              .signsOf(after.stack, now.next, after.horizon),
                          graded.grades[i].danger,
                          turns.back().piece - turns[i].piece <= coach::piecesOfDanger, game});
    }
}

bool agrees(const coach::Debrief& debrief, int labelled, bool gaveUp) {
    if (gaveUp || debrief.cause == Cause::GaveUp)
        return gaveUp && debrief.cause == Cause::GaveUp;
    const int early = debrief.spot ? labelled - 1 - debrief.spot->piece : -1;
    return labelled == 0 ? !debrief.turningPoint : early >= 0 && early <= 2;
}

GradingTerms termsFor(const QString& path, const QStringList& usualScores) {
    GradingTerms terms;
    for (const QString& known : usualScores) {
        if (path.startsWith(known.section('=', 0, 0)))
            terms.usual = known.section('=', 1).toInt();
    }
    return terms;
}

void measure(const QString& labels, const QStringList& usualScores) {
    const QStringList rows = QString(readGameFile(labels)).trimmed().split('\n').mid(1);
    std::vector<SeenPiece> pieces;
    int agreed = 0;
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList cells = rows[row].split('\t');
        const auto games = readGames(QFileInfo(labels).dir().filePath(cells.value(0)));
        // A label may count a menu before the game, which is no game here.
        const GameRecord& record =
            games[std::clamp(cells.value(1).toInt(), 1, int(games.size())) - 1];
        const GradedGame graded = gradedFor(record, termsFor(cells[0], usualScores));
        const bool gaveUp = cells.value(3) == "1";
        if (agrees(graded.debrief, cells.value(2).toInt(), gaveUp))
            ++agreed;
        else
            std::printf("%s: labelled %s, but the debrief says %s at %d\n", qPrintable(cells[0]),
                        qPrintable(cells.value(2)),
                        causeNames[std::size_t(graded.debrief.cause)].data(),
                        graded.debrief.spot ? graded.debrief.spot->piece + 1 : 0);
        if (!gaveUp)
            addPieces(pieces, record, graded, row);
    }
    std::printf("The debrief agrees with %d of %d labels.\n", agreed, int(rows.size()));
    printSkill("As it stands", pieces);
    const Signs fitted = fitWithout(-1, pieces, {}, 1000);
    std::printf("The best weights are %.3f, %.3f and %.3f.\n", fitted[0], fitted[1], fitted[2]);
    for (int game = 0; game < rows.size(); ++game) {
        const Signs weights = fitWithout(game, pieces, fitted, 100);
        for (SeenPiece& piece : pieces)
            piece.danger = piece.game == game ? chanceBy(weights, piece.signs) : piece.danger;
    }
    printSkill("Each game by weights that are fitted without it", pieces);
}

} // namespace
} // namespace rightwell

int main(int argc, char* argv[]) {
    if (argc < 2) {
        std::fputs("Usage: bench_people LABELS [PATH=USUAL...]\n", stderr);
        return 2;
    }
    try {
        rightwell::measure(argv[1], QStringList(argv + 2, argv + argc));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
