#include "nes/levels.h"
#include "nes/scoring.h"
#include "replay/playthrough.h"
#include "statistics/tally.h"
#include "support/conformance_cases.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace rightwell::testing {

class TallyTest : public QObject {
    Q_OBJECT

    /// Makes a clear for each digit of `clears`.
    static Tally afterClears(Tally::Start start, std::string_view clears) {
        Tally tally(start);
        nes::Progress progress{start.level, start.lines};
        for (const char digit : clears) {
            progress.addLines(digit - '0');
            start.score += clearPoints(digit - '0', progress.level);
            tally.clear(digit - '0', progress.level, start.score);
        }
        return tally;
    }

    static Tally afterPieces(const std::string& letters) {
        Tally tally;
        for (const char letter : letters)
            tally.spawn(pieceFromLetter(letter), {}, std::nullopt);
        return tally;
    }

private slots:
    void nothingToMeasureIsAbsent() {
        const Figures f = Tally({18}).figures();
        QVERIFY(!f.tetrisRate && !f.efficiency && !f.evenness && !f.lastDrought && !f.readiness);
        QVERIFY(!f.transition.score && !f.postTransition && !f.maxoutLine && !f.killScreenScore);
        QVERIFY(!f.dasAverage && !f.tapHertz);
    }

    void ratesOfClears() {
        const Figures f = afterClears({18}, "1111111122344444").figures();
        QCOMPARE(f.lines, 35);
        QCOMPARE(f.tetrisRate.value(), 20.0 / 35);
        QCOMPARE(f.efficiency.value(), 6820.0 / 35);
        QCOMPARE(f.linesBurned, 15);
        QCOMPARE(f.burn, 0);
    }

    void burns() {
        QCOMPARE(afterClears({18}, "412").figures().burn, 3);
        QCOMPARE(afterClears({18}, "1111").figures().burnCost, 19'760);
        QCOMPARE(afterClears({18}, "44").figures().burnCost, 0);
    }

    void aPresetStaysOutOfTheRates() {
        const Figures f =
            afterClears({18, 120, 500'000}, std::string(13, '4') + std::string(58, '1')).figures();
        QCOMPARE(f.lines, 230);
        QCOMPARE(qRound(f.tetrisRate.value() * 1000), 473);
    }

    void droughts() {
        const Tally tally =
            afterPieces('I' + std::string(13, 'T') + "ISZOLI" + std::string(20, 'J'));
        QCOMPARE(tally.figures().droughts, 2);
        QCOMPARE(tally.figures().maxDrought, 20);
        QCOMPARE(tally.figures().lastDrought, 4);
        QCOMPARE(tally.drought(), 20);
        QCOMPARE(afterPieces(std::string(12, 'T') + "II").figures().droughts, 0);
        QCOMPARE(afterPieces(std::string(12, 'T') + "II").figures().lastDrought, 12);
    }

    void evenness() {
        QCOMPARE(qRound(evennessOf({18, 17, 19, 16, 18, 12, 15}).value() * 10), 19);
        QCOMPARE(qRound(evennessOf({9}).value() * 10), 350);
        QVERIFY(qFuzzyIsNull(afterPieces("TJZOSLITJZOSLI").figures().evenness.value()));
    }

    void milestones() {
        Tally tally = afterClears({18, 128, 535'420}, "4");
        QCOMPARE(tally.figures().transition, (Milestone{559'420, 132}));
        QCOMPARE(tally.figures().level19, tally.figures().transition);
        QVERIFY(!tally.figures().level29.score);
        tally.setScore(600'000);
        QCOMPARE(tally.figures().postTransition, 40'580);
        tally.clear(4, 29, 941'540);
        tally.clear(1, 29, 942'740);
        QCOMPARE(tally.figures().postTransition, 382'120);
        QCOMPARE(tally.figures().killScreenScore, 1200);
        QCOMPARE(tally.figures().killScreenLines, 1);
    }

    void theTransitionIsLevel19OnlyFrom18() {
        const Figures f = afterClears({15}, std::string(33, '4')).figures();
        QCOMPARE(f.transition.lines, 100);
        QCOMPARE(f.level19.lines, 132);
        QVERIFY(!afterClears({19}, std::string(36, '4')).figures().level19.score);
    }

    void maxoutLine() {
        const Figures f = afterClears({28, 220, 991'000}, "44").figures();
        QCOMPARE(qRound(f.maxoutLine.value() * 100), 22'103);
    }

    void dasAtSpawn() {
        Tally tally;
        for (const int das : {16, 16, 10, 2})
            tally.spawn(Piece::T, {}, das);
        tally.steer(0, 0, 0);
        tally.steer(0, 0, 0);
        const Figures f = tally.figures();
        QCOMPARE(f.dasAverage, 11.0);
        QCOMPARE(f.dasGreat, 2);
        QCOMPARE(f.dasOk, 1);
        QCOMPARE(f.dasBad, 1);
        QCOMPARE(f.dasLosses, 1);
    }

    void readiness() {
        const Figures f =
            Playthrough(Replay{tetrisAhead({{"start-level", "18"}}), intoTheWell()}).figures();
        QCOMPARE(f.pieces, 2);
        QCOMPARE(f.readiness, 0.5);
        QCOMPARE(f.tapHertz, 30.05);
    }

    void figuresAddUpInEveryRecording() {
        for (const QString& name : caseNames()) {
            const Playthrough played(replayOfCase(name));
            const Figures f = played.figures();
            const nes::State& state = played.game().nes()->state();
            QVERIFY2(f.score == state.score && f.endLevel == state.progress.level &&
                         f.piecesOfKind == state.dealt,
                     qPrintable(name));
            QVERIFY2(state.mode == nes::Mode::B || f.lines == state.progress.lines,
                     qPrintable(name));
            QCOMPARE(f.startLines + f.singles + 2 * f.doubles + 3 * f.triples + 4 * f.tetrises,
                     f.lines);
        }
    }
};

RIGHTWELL_TEST(TallyTest)

} // namespace rightwell::testing

#include "tally_test.moc"
