#include "screens/review/watch_view.h"

#include "screens/review/review_plots.h"
#include "screens/review/rounds_panel.h"
#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/figure_table.h"
#include "widgets/key_button.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace rightwell {

WatchView::WatchView(const Settings& settings, const Controls& controls, Transport& transport)
    : m_settings(settings), m_transport(transport), m_screen(new GameScreen),
      m_remark(theme::label({}, "bad-caps")), m_tabs(new QTabWidget), m_rounds(new RoundsPanel),
      m_chart(new Chart), m_figures(theme::richLabel()), m_time(theme::label({}, "hint")),
      m_play((new KeyButton(controls, {}, "primary"))->withKeys(Qt::Key_Space, Action::A)) {
    auto* figures = new QScrollArea;
    m_figures->setProperty("role", "card");
    m_figures->setMargin(theme::gap);
    m_figures->setAlignment(Qt::AlignTop);
    figures->setWidget(m_figures);
    figures->setWidgetResizable(true);
    figures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    figures->setFocusPolicy(Qt::NoFocus);
    m_tabs->addTab(m_rounds, tr("Rounds"));
    m_tabs->addTab(figures, tr("Figures"));
    m_tabs->addTab(m_chart, tr("Score"));
    m_tabs->setObjectName("reviewTabs");
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    // They change on every frame, and must not make the page lay itself out again.
    for (QLabel* label : {m_remark, m_time}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play, 1);
    connect(m_play, &QPushButton::clicked, this,
            [&transport] { transport.setPlaying(!transport.isPlaying()); });
    for (const int direction : {-1, 1}) {
        auto* button = new KeyButton(controls, direction < 0 ? "−" : "+");
        button->setAccessibleName(direction < 0 ? tr("Slower") : tr("Faster"));
        button->setToolTip(button->accessibleName());
        const Action action = direction < 0 ? Action::Down : Action::Up;
        buttons->addWidget(button->withKeys(action, action));
        connect(button, &QPushButton::clicked, this,
                [&transport, direction] { transport.changeSpeed(direction); });
    }
    auto* side = new QVBoxLayout;
    side->addWidget(m_tabs, 1);
    side->addWidget(m_remark);
    side->addWidget(m_time);
    side->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_screen, 13);
    layout->addLayout(side, 7);
}

void WatchView::setGame(const ReviewedGame& game) {
    m_figures->setText(tableOf(Report::everything(game.record.entry, game.record.figures)));
    m_rounds->setMatch(game.record.entry, game.rounds);
    m_startLines = game.record.figures.startLines;
    m_tabs->setTabVisible(RoundsTab, !game.rounds.empty());
    m_tabs->setTabVisible(ScoreTab, !game.end.match);
    m_tabs->setCurrentIndex(game.rounds.empty() ? FiguresTab : RoundsTab);
    compareWith(game, {});
}

void WatchView::compareWith(const ReviewedGame& game, const PaceTargets& own) {
    m_targets = {
        game.paceTarget > 0 ? game.paceTarget : m_settings.goal.paceTarget(), {}, own.chance};
    m_chart->setPlot(scorePlot(*game.playback, *m_targets.paceTarget, own));
}

void WatchView::showNextTab() {
    int tab = m_tabs->currentIndex();
    do
        tab = (tab + 1) % m_tabs->count();
    while (!m_tabs->isTabVisible(tab));
    m_tabs->setCurrentIndex(tab);
}

void WatchView::showFrame(const coach::Grade* grade) {
    const Cursor& place = m_transport.place();
    const Playback& game = place.game();
    Snapshot now = game.at(place.frame());
    const bool isError = grade && grade->mark > coach::Mark::Good;
    // Once rows have gone, the better place is no longer where it was.
    if (isError && (now.view.falling || grade->cleared == 0)) {
        now.view.advice = grade->shown().cells();
        now.view.crossed = grade->played.cells();
    }
    Settings settings = m_settings;
    if (settings.scoreDisplay == ScoreDisplay::Hidden)
        settings.scoreDisplay = ScoreDisplay::SevenDigit;
    Scene scene = sceneOf(now, m_targets, settings);
    if (now.view.paused)
        scene.notice = Notice{tr("PAUSED")};
    m_screen->setScene(std::move(scene));
    m_rounds->showFrame(place.frame());
    m_chart->setMarker(std::max(now.figures.lines, m_startLines));
    m_remark->setText(isError ? CoachWords::headline(*grade) : QString());

    const QString time = Words::duration(game.timeOf(place.frame()));
    m_play->setText(m_transport.isPlaying() ? tr("Pause") : tr("Watch"));
    m_time->setText(
        tr("%1×").arg(QLocale().toString(m_transport.speed())) + QStringLiteral("  ·  ") +
        (m_transport.isPlaying()
             ? tr("%1 of %2").arg(time, Words::duration(game.timeOf(game.lastFrame())))
             : tr("piece %1  ·  frame %2  ·  %3")
                   .arg(Words::number(place.piece() + 1), Words::number(place.frame()), time)));
}

} // namespace rightwell
