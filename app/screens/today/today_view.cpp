#include "screens/today/today_view.h"

#include "coaching/course.h"
#include "review/habits.h"
#include "screens/today/budget_bar.h"
#include "screens/today/grading_bar.h"
#include "screens/today/step_list.h"
#include "screens/today/weakness_button.h"
#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/glossary_links.h"
#include "widgets/key_button.h"
#include "widgets/option_rows.h"
#include "widgets/sparkline.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace rightwell {
namespace {

/// For a player whose own habits are not known yet. A beginner gets the next ones of the course.
std::vector<const Lesson*> lessonsToOffer(const PlayerProfile& player, Learning learning,
                                          int stage) {
    if (!player.needsTheCourse())
        return {&lessonFor(Habit::MakingHoles), &lessonFor(Habit::CoveringTheWell),
                &lessonFor(Habit::HighMiddle)};
    std::vector<const Lesson*> lessons;
    while (const Lesson* next =
               lessons.size() < Today::habitsShown ? nextLesson(learning, stage) : nullptr) {
        lessons.push_back(next);
        learning.passed.emplace(next->id, 0);
    }
    return lessons;
}

} // namespace

TodayView::TodayView(Settings& settings, const History& history, const Controls& controls)
    : m_settings(settings), m_history(history), m_training(history.training()),
      m_goal(new QPushButton(tr("Your goal"))), m_chance(theme::label({}, "title")),
      m_details(explainedLabel("hint")), m_trend(new Sparkline), m_budget(new BudgetBar),
      m_grading(new GradingBar(history)), m_habitsHeading(theme::label({}, "caps")),
      m_routine(new OptionRows(/*chipsInALine=*/1)), m_steps(new StepList(settings)),
      m_start(new KeyButton(controls, tr("Start"), "primary")),
      m_edit(new QPushButton(tr("Edit, save or share…"))) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(makeGoalCard(), 0, 0);
    layout->addLayout(makeWeaknesses(), 1, 0);
    layout->addWidget(makeRoutine(), 0, 1, 2, 1);
    m_start->setFocusPolicy(Qt::StrongFocus);
    layout->setColumnStretch(0, 2);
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
    words->setSpacing(2);
    words->addWidget(m_chance);
    words->addWidget(m_details);
    auto* top = new QHBoxLayout;
    top->addLayout(words, 5);
    top->addWidget(m_trend, 2);
    m_trend->setToolTip(tr("Your chance, as it was after each game"));
    QFrame* card = theme::card();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addWidget(m_budget);
    return card;
}

QLayout* TodayView::makeWeaknesses() {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::gap);
    for (std::size_t rank = 0; rank < m_weaknesses.size(); ++rank) {
        cards->addWidget(m_weaknesses[rank] = new WeaknessButton, 1);
        m_weaknesses[rank]->hide();
        connect(m_weaknesses[rank], &QPushButton::clicked, this, [this, rank] {
            if (m_today.weaknesses.empty()) {
                emit lessonWanted(*m_lessons[rank]);
                return;
            }
            const Weakness weakness = m_today.weaknesses[rank];
            emit weaknessWanted(weakness, m_today.ruleOf(weakness),
                                drillFor(weakness, m_today.player));
        });
    }
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addWidget(m_grading);
    layout->addWidget(m_habitsHeading);
    layout->addLayout(cards, 1);
    return layout;
}

QWidget* TodayView::makeRoutine() {
    m_routine->setFields(
        {{tr("Routine"), tr("Made for you in three lengths, or one that you saved."),
          [this] { return m_choices.empty() ? QString() : m_choices[m_chosen].name; },
          [this](int direction) {
              if (const auto count = std::ssize(m_choices); count > 0)
                  choose(std::size_t((std::ptrdiff_t(m_chosen) + count + direction) % count));
          }}});
    m_routine->fitToRows();
    m_edit->setProperty("role", "quiet");
    QFrame* card = theme::card();
    auto* layout = new QVBoxLayout(card);
    layout->setSpacing(theme::gap);
    layout->addWidget(m_routine);
    layout->addWidget(m_steps, 1);
    layout->addWidget(m_start);
    layout->addWidget(m_edit);
    return card;
}

void TodayView::setToday(Today today) {
    m_today = std::move(today);
    if (!m_today.hasGames)
        m_today.player.startLevel = m_settings.startLevel;
    m_goal->setText(tr("Goal: %1").arg(TodayWords::of(m_today.goal)) + QStringLiteral("  ▸"));
    m_chance->setText(TodayWords::headline(m_today.goal, m_today.chance));
    QString details = TodayWords::details(m_today.chance);
    if (!m_today.hasGames && m_today.player.needsTheCourse()) {
        m_chance->setText(tr("Begin with the lessons"));
        details = tr("Once you have played some games, this page says how near your goal is.");
    }
    if (const auto level = m_today.higherStart)
        details +=
            ' ' +
            tr("You usually get well past level %1, so it is time to start there.").arg(*level);
    m_details->setText(withGlossaryLinks(details));
    m_trend->setPoints(m_today.chance ? m_today.chance->trend : Points());
    m_budget->setBudget(m_today.budget);

    const std::vector<Weakness>& weaknesses = m_today.weaknesses;
    m_lessons.clear();
    if (weaknesses.empty())
        m_lessons =
            lessonsToOffer(m_today.player, m_training.learning, stageOf(m_history.logbook()));
    for (std::size_t rank = 0; rank < m_weaknesses.size(); ++rank) {
        if (rank < weaknesses.size())
            m_weaknesses[rank]->setWeakness(weaknesses[rank],
                                            Words::of(coach::typeOf(weaknesses[rank].habit).rule),
                                            m_today.pictures[rank]);
        else if (rank < m_lessons.size())
            m_weaknesses[rank]->setLesson(*m_lessons[rank],
                                          /*hasRule=*/!m_today.player.needsTheCourse());
        m_weaknesses[rank]->setVisible(rank < std::max(weaknesses.size(), m_lessons.size()));
    }
    m_habitsHeading->setText(!weaknesses.empty() ? tr("The habits that cost you most")
                             : m_today.player.needsTheCourse()
                                 ? tr("Your next lessons")
                                 : tr("Lessons on common habits. Yours appear after %1 NES games")
                                       .arg(Weakness::fewestGames));
    m_grading->follow();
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
    m_steps->setRoutine(chosen.progress, m_today);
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
    QList<QWidget*> cards;
    std::ranges::copy_if(m_weaknesses, std::back_inserter(cards), &QWidget::isVisible);
    const qsizetype place = cards.indexOf(watched);
    const auto go = [key](QWidget* left, QWidget* up, QWidget* right, QWidget* down) {
        std::array{left, up, right, down}[key - Qt::Key_Left]->setFocus();
    };
    if (watched == m_goal)
        go(m_goal, m_goal, m_start, cards.value(0, m_start));
    else if (place >= 0)
        go(cards.value(place - 1, cards[0]), m_goal, cards.value(place + 1, m_start), m_start);
    else if (watched == m_edit)
        go(m_start, m_start, m_edit, m_edit);
    else if (key == Qt::Key_Up)
        m_routine->enter();
    else
        go(cards.value(0, m_goal), m_start, m_edit, m_edit);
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
