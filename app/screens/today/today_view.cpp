#include "screens/today/today_view.h"

#include "review/habits.h"
#include "screens/today/step_table.h"
#include "screens/today/weakness_button.h"
#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/option_rows.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace rightwell {

TodayView::TodayView(Settings& settings, const Training& training)
    : m_settings(settings), m_training(training), m_goal(new QPushButton),
      m_chance(theme::richLabel()), m_details(theme::label({}, "hint")), m_trend(new Chart),
      m_total(theme::label({}, "hint")), m_routine(new OptionRows), m_steps(theme::richLabel()),
      m_start(new QPushButton(tr("Start"))), m_edit(new QPushButton(tr("Edit, save or share…"))) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(12);
    layout->addWidget(makeGoalCard(), 0, 0, 1, 2);
    layout->addLayout(makeWeaknesses(), 1, 0);
    layout->addLayout(makeRoutine(), 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(true); // so that Enter presses it
        button->installEventFilter(this);
    }
    setFocusProxy(m_start);
    connect(m_goal, &QPushButton::clicked, this, &TodayView::goalWanted);
    connect(m_start, &QPushButton::clicked, this, &TodayView::start);
    connect(m_edit, &QPushButton::clicked, this, [this] {
        if (!m_choices.empty())
            emit editorWanted(m_choices[m_chosen].progress.routine);
    });
}

QWidget* TodayView::makeGoalCard() {
    auto* words = new QVBoxLayout;
    words->addWidget(m_goal, 0, Qt::AlignLeft);
    words->addStretch();
    words->addWidget(m_chance);
    words->addWidget(m_details);
    words->addStretch();
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(14, 10, 6, 4);
    layout->addLayout(words, 1);
    layout->addWidget(m_trend, 1);
    return card;
}

QLayout* TodayView::makeWeaknesses() {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addWidget(theme::richLabel(
        "<b>" + tr("What costs you most, in points a game").toHtmlEscaped() + "</b>"));
    for (std::size_t rank = 0; rank < m_weaknesses.size(); ++rank) {
        layout->addWidget(m_weaknesses[rank] = new WeaknessButton);
        m_weaknesses[rank]->hide();
        connect(m_weaknesses[rank], &QPushButton::clicked, this, [this, rank] {
            const Weakness weakness = m_today.weaknesses[rank];
            emit weaknessWanted(weakness, m_today.ruleOf(weakness),
                                drillFor(weakness, m_today.player));
        });
    }
    layout->addWidget(m_total);
    layout->addStretch();
    return layout;
}

QLayout* TodayView::makeRoutine() {
    m_routine->setFields(
        {{tr("Routine"), tr("Made for you in three lengths, or one that you saved."),
          [this] { return m_choices.empty() ? QString() : m_choices[m_chosen].name; },
          [this](int direction) {
              if (const auto count = std::ssize(m_choices); count > 0)
                  choose(std::size_t((std::ptrdiff_t(m_chosen) + count + direction) % count));
          }}});
    m_routine->fitToRows();
    m_steps->setProperty("role", "card");
    m_steps->setMargin(6);
    m_steps->setAlignment(Qt::AlignTop);
    m_steps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_start->setProperty("role", "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_start, 1);
    buttons->addWidget(m_edit, 1);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addWidget(m_routine);
    layout->addWidget(m_steps, 1);
    layout->addLayout(buttons);
    return layout;
}

void TodayView::setToday(Today today) {
    m_today = std::move(today);
    if (!m_today.hasGames)
        m_today.player.startLevel = m_settings.startLevel;
    m_goal->setText(tr("Goal: %1").arg(TodayWords::of(m_today.goal)) + QStringLiteral("  ▸"));
    m_chance->setText("<h1>" + TodayWords::headline(m_today.goal, m_today.chance).toHtmlEscaped() +
                      "</h1>");
    m_details->setText(TodayWords::details(m_today.chance));
    m_trend->setPlot({{},
                      Axis::ofGames({m_today.chanceDates.begin(), m_today.chanceDates.end()}),
                      {tr("Chance"), Axis::Unit::Share, 0, 0.01},
                      {{tr("your chance, as it was then"), Series::Kind::Line, theme::accent,
                        m_today.chance ? m_today.chance->trend : Points()}},
                      tr("How your chance changes will appear here.")});

    const std::vector<Weakness>& weaknesses = m_today.weaknesses;
    for (std::size_t rank = 0; rank < m_weaknesses.size(); ++rank) {
        if (rank < weaknesses.size())
            m_weaknesses[rank]->setWeakness(weaknesses[rank],
                                            Words::of(coach::typeOf(weaknesses[rank].habit).rule));
        m_weaknesses[rank]->setVisible(rank < weaknesses.size());
    }
    m_total->setText(
        weaknesses.empty()
            ? tr("Your weaknesses appear once the coach has graded %1 of your NES games.")
                  .arg(Weakness::fewestGames)
        : m_today.budget ? TodayWords::of(*m_today.budget)
                         : QString());
    listRoutines();
    if (std::exchange(m_startsOnceRead, false))
        start();
}

void TodayView::listRoutines(const QString& wanted) {
    const QString before = m_choices.empty() ? QString() : m_choices[m_chosen].name;
    const bool wasUnderWay = !m_choices.empty() && m_choices.front().planMinutes == 0;
    m_choices.clear();
    const auto& underWay = m_training.underWay;
    if (underWay)
        m_choices.push_back({tr("the one that you left"), *underWay});
    std::size_t chosen = 0;
    for (const int minutes : planMinutes) {
        if (minutes == m_settings.routineMinutes && !underWay)
            chosen = m_choices.size();
        m_choices.push_back({tr("%n minute(s)", nullptr, minutes),
                             RoutineProgress(planFor(m_today.weaknesses, m_today.player, minutes)),
                             minutes});
    }
    for (const Routine& routine : m_training.routines)
        m_choices.push_back({toQString(routine.name), RoutineProgress(routine)});
    // Keep the player's choice, unless a routine has just been left unfinished: then offer that.
    const QString name = !wanted.isEmpty() ? wanted : underWay && !wasUnderWay ? QString() : before;
    const auto found = std::ranges::find(m_choices, name, &Choice::name);
    choose(found == m_choices.end() ? chosen : std::size_t(found - m_choices.begin()));
}

void TodayView::choose(std::size_t choice) {
    m_chosen = choice;
    const Choice& chosen = m_choices[choice];
    if (chosen.planMinutes > 0)
        m_settings.routineMinutes = chosen.planMinutes;
    m_steps->setText(stepTable(chosen.progress.routine, chosen.progress.current()));
    m_start->setText(choice == 0 && chosen.planMinutes == 0 ? tr("Go on") : tr("Start"));
    m_routine->refresh();
}

void TodayView::start() {
    m_startsOnceRead = m_choices.empty();
    if (m_startsOnceRead)
        return;
    const RoutineProgress progress = m_choices[m_chosen].progress;
    m_choices.clear(); // forget the choice, so that this routine is offered if left unfinished
    emit routineWanted(progress);
    listRoutines();
}

// A pad has no Tab key, so its directions lead to each button by where it is.
bool TodayView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    QList<QWidget*> column{m_goal};
    std::ranges::copy_if(m_weaknesses, std::back_inserter(column), &QWidget::isVisible);
    const qsizetype place = column.indexOf(watched);
    if (place >= 0)
        (key == Qt::Key_Up || key == Qt::Key_Left
             ? column.value(place - int(key == Qt::Key_Up), m_goal)
         : key == Qt::Key_Down ? column.value(place + 1, m_start)
                               : m_start)
            ->setFocus();
    else if (key == Qt::Key_Up)
        m_routine->enter();
    else if (key == Qt::Key_Right)
        m_edit->setFocus();
    else if (key == Qt::Key_Left)
        (watched == m_edit ? m_start : column.value(1, m_goal))->setFocus();
    return true;
}

// These keys are passed up by the row that chooses the routine.
void TodayView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up)
        m_goal->setFocus();
    else if (event->key() == Qt::Key_Down)
        m_start->setFocus();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        start();
    else
        event->ignore();
}

} // namespace rightwell
