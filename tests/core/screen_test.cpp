#include "games/nes_game.h"
#include "nes/look.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace rightwell::testing {

class ScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aTetrisIsWipedFromTheMiddleAndFlashes() {
        NesGame game(tetrisAhead({{"start-level", "18"}}));
        QList<unsigned> bottomRows;
        int flashes = 0;
        for (const Buttons held : intoTheWell()) {
            if (game.step(held).has(Event::Scored))
                break;
            const View view = game.view();
            flashes += view.flash ? 1 : 0;
            if (!bottomRows.contains(view.well.rowBits(19)))
                bottomRows << view.well.rowBits(19);
        }
        QCOMPARE(bottomRows, (QList<unsigned>{0x3FE, 0x3FF, 0x3CF, 0x387, 0x303, 0x201}));
        QVERIFY(flashes >= 4);
        QCOMPARE(game.view().well, Well{});
    }

    void selectHidesTheNextPiece() {
        NesGame game(Setup{{"pieces", "TL"}});
        QCOMPARE(game.view().next, Piece::L);
        game.step({Button::Select});
        QVERIFY(!game.view().next);
    }

    void coloursRepeatUntilTheTableRunsOut() {
        const auto ntsc = [](int level) { return nes::coloursOf(nes::Region::Ntsc, level); };
        QCOMPARE(ntsc(18), (nes::LevelColours{0xFCFCFC, 0xF83800, 0x0058F8}));
        QCOMPARE(ntsc(137), ntsc(7));
        QCOMPARE(ntsc(138), (nes::LevelColours{0xF87858, 0xB8F818, 0xF85898}));
        QCOMPARE(ntsc(192), ntsc(0));
        QCOMPARE(ntsc(202), ntsc(138));
        for (int level = 0; level <= nes::highestLevel; ++level)
            QCOMPARE(nes::coloursOf(nes::Region::Pal, level) != ntsc(level),
                     level == 181 || level == 245);
    }

    void levelNumbersGoWrongFrom30() {
        QCOMPARE(nes::cartridgeLevelText(9), "09");
        QCOMPARE(nes::cartridgeLevelText(29), "29");
        QCOMPARE(nes::cartridgeLevelText(30), "00");
        QCOMPARE(nes::cartridgeLevelText(31), "0A");
        QCOMPARE(nes::cartridgeLevelText(255), "A8");
    }
};

RIGHTWELL_TEST(ScreenTest)

} // namespace rightwell::testing

#include "screen_test.moc"
