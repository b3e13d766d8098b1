#include "board/readouts.h"
#include "screens/history/overview.h"
#include "screens/history/sessions_view.h"
#include "support/drills.h"
#include "support/suite.h"

#include <QLabel>

namespace rightwell::testing {

class FiguresShownTest : public QObject {
    Q_OBJECT

    static Readout openingReadout(LiveFigure figure, const Setup& setup) {
        return Readouts::of(figure, snapshotOf(Playthrough(setup)), {}).value();
    }

private slots:
    void theOutlookGoesByTheGamesOwnKillScreen() {
        QVERIFY(openingReadout(LiveFigure::Needed, {}).value.endsWith('%'));
        QCOMPARE(
            openingReadout(LiveFigure::Runway, {{"start-level", "18"}, {"region", "pal"}}).value,
            "754,360");
    }

    void historyCountsNoOnePieceAttempts() {
        std::vector<LoggedGame> games(3);
        for (int i = 0; i < 3; ++i) {
            games[i].id = i + 1;
            games[i].startedAt = games[i].endedAt = 2 * Logbook::sessionGap * i;
            games[i].drill =
                storedDrill(i == 0 ? "free" : "mistakes", i == 0 ? "" : "takeover of a mistake");
            games[i].tetrisRate = i == 0 ? 0.5 : 0;
        }
        const Logbook logbook(games);
        const Selection all(logbook, {});

        Overview overview;
        overview.setSelection(all, {});
        const auto labels = overview.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->text().contains(">Games<") && label->text().contains("<b>1</b>");
        }));
        const Plot tetrisRate = HistoryPlots::of(all, {})[3];
        QCOMPARE(tetrisRate.series.first().points, (Points{{0, 0.5, 1}}));

        SessionsView sessions;
        sessions.setSelection(all);
        QCOMPARE(sessions.findChild<Table*>()->model()->rowCount(), 1);
    }
};

RIGHTWELL_TEST(FiguresShownTest)

} // namespace rightwell::testing

#include "figures_shown_test.moc"
