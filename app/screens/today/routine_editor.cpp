#include "screens/today/routine_editor.h"

#include "files/files.h"
#include "modes/drill_menu.h"
#include "screens/today/routine_files.h"
#include "screens/today/step_list.h"
#include "teaching/difficulty.h"
#include "text/today_words.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPushButton>

namespace rightwell {
namespace {

QString drillNameOf(const RoutineStep& step) {
    return step.kind == RoutineStep::Kind::Drill ? Words::drill(step.setup) : TodayWords::of(step);
}

} // namespace

RoutineEditor::RoutineEditor(Settings& settings, History& history)
    : m_settings(settings), m_history(history), m_title(theme::label({}, "title")),
      m_steps(new StepList(settings)), m_rows(new OptionRows), m_help(theme::label({}, "hint")) {
    auto* back = new QPushButton(tr("Back"));
    back->setFocusPolicy(Qt::NoFocus);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(theme::margin);
    middle->addWidget(m_steps, 2);
    middle->addWidget(m_rows, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_help, 1);
    bottom->addWidget(back);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addLayout(middle, 1);
    layout->addLayout(bottom);
    m_rows->setFields(stepFields() + commands());
    connect(m_rows, &OptionRows::edited, this, &RoutineEditor::refresh);
    connect(m_rows, &OptionRows::helpChanged, m_help, &QLabel::setText);
    connect(back, &QPushButton::clicked, this, [this] { emit closed({}); });
}

void RoutineEditor::edit(const Routine& routine) {
    m_routine = routine;
    m_step = 0;
    refresh();
    setFocus();
    m_rows->enter();
}

void RoutineEditor::refresh() {
    m_title->setText((m_routine.name.empty() ? tr("A routine") : toQString(m_routine.name)) +
                     QStringLiteral(" · ") + TodayWords::minutes(m_routine.minutes()));
    m_steps->setRoutine(RoutineProgress(m_routine), {}, m_step);
    m_rows->refresh();
}

std::vector<RoutineStep> RoutineEditor::drills() const {
    std::vector<RoutineStep> steps{{RoutineStep::Kind::DuePositions}, {RoutineStep::Kind::Puzzles}};
    for (const MenuDrill& drill : DrillMenu::all(m_history.contents().drills)) {
        const Setup setup = drill.setupFor(m_settings, m_history.contents());
        if ((drill.kind == MenuDrill::Kind::BuiltIn || drill.kind == MenuDrill::Kind::Saved) &&
            fitsInARoutine(setup) &&
            std::ranges::count(steps, drillNameOf({.setup = setup}), drillNameOf) == 0)
            steps.push_back({.setup = setup, .adapts = Difficulty::suits(setup)});
    }
    return steps;
}

void RoutineEditor::changeDrill(int direction) {
    const std::vector<RoutineStep> all = drills();
    const auto place = std::ranges::find(all, drillNameOf(step()), drillNameOf) - all.begin();
    const int minutes = step().minutes;
    step() = all[(place + std::ssize(all) + direction) % std::ssize(all)];
    step().minutes = minutes;
}

QList<Field> RoutineEditor::stepFields() {
    const auto neighbour = [this](int direction) {
        return std::size_t(std::clamp<std::ptrdiff_t>(std::ptrdiff_t(m_step) + direction, 0,
                                                      std::ssize(m_routine.steps) - 1));
    };
    Field adapts{
        tr("Difficulty"),
        tr("If it follows you, the drill is set so that about two attempts in three succeed."),
        [this] { return step().adapts ? tr("follows you") : tr("fixed"); },
        [this](int) { step().adapts = !step().adapts; }};
    adapts.visible = [this] {
        return step().kind == RoutineStep::Kind::Drill && Difficulty::suits(step().setup);
    };
    return {
        {tr("Step"), tr("The step that the rows below change."),
         [this] { return tr("%1 of %2").arg(m_step + 1).arg(m_routine.steps.size()); },
         [this, neighbour](int direction) { m_step = neighbour(direction); }},
        {tr("Drill"), tr("A drill comes with the options that it now has in Practice."),
         [this] { return drillNameOf(step()); }, [this](int direction) { changeDrill(direction); }},
        {tr("Length"), tr("An attempt that is under way when the time is up may finish."),
         [this] { return TodayWords::minutes(step().minutes); },
         [this](int direction) {
             step().minutes = std::clamp(step().minutes + direction, 1, RoutineStep::mostMinutes);
         }},
        adapts,
        {tr("Move it"), tr("Left moves this step up, and Right moves it down."),
         [] { return tr("earlier or later"); },
         [this, neighbour](int direction) {
             std::swap(step(), m_routine.steps[neighbour(direction)]);
             m_step = neighbour(direction);
         }}};
}

QList<Field> RoutineEditor::commands() {
    std::vector<RoutineStep>& steps = m_routine.steps;
    const auto add = [this, &steps] {
        if (steps.size() < Routine::mostSteps)
            steps.insert(steps.begin() + std::ptrdiff_t(++m_step), drills().at(1));
        refresh();
    };
    const auto remove = [this, &steps] {
        if (steps.size() > 1)
            steps.erase(steps.begin() + std::ptrdiff_t(m_step));
        m_step = std::min(m_step, steps.size() - 1);
        refresh();
    };
    const auto askToOpen = [this] {
        const QString path = file_dialogs::fileToOpen(this, tr("Open a routine"),
                                                      tr("Routines (*.routine);;All files (*)"));
        if (!path.isEmpty())
            openFile(path);
    };
    Field forget =
        commandField(tr("This saved routine"),
                     tr("Takes it out of your routines. Until you go back, you can save it again."),
                     tr("remove"), [this] {
                         m_history.editTraining([name = m_routine.name](Training& training) {
                             training.remove(name);
                         });
                         emit said(tr("The routine has been removed."));
                     });
    forget.visible = [this] { return !m_routine.name.empty(); };
    return {commandField(tr("Another step"),
                         tr("Adds a step after this one, up to %1.").arg(Routine::mostSteps),
                         tr("add"), add),
            commandField(tr("This step"), tr("Takes this step out, unless it is the only one."),
                         tr("remove"), remove),
            commandField(tr("Play it"), tr("Starts the routine as it is now."), tr("start"),
                         [this] { emit playWanted(m_routine); }),
            commandField(tr("Keep it"), tr("Puts it among your routines, under a name of yours."),
                         tr("save…"), [this] { askToSave(); }),
            commandField(tr("Share"),
                         tr("Writes a .routine file that anyone's Rightwell can open."),
                         tr("save as a file…"), [this] { askToShare(); }),
            commandField(
                tr("Somebody's routine"),
                tr("Adds a .routine file to your routines. You can also drop it on this window."),
                tr("open a file…"), askToOpen),
            forget};
}

void RoutineEditor::save(const Routine& routine) {
    if (!m_history.training().hasRoomFor(routine.name)) {
        emit said(
            tr("You can keep at most %1 routines. Remove one first.").arg(Training::mostRoutines));
        return;
    }
    m_history.editTraining([routine](Training& training) { training.save(routine); });
    emit closed(toQString(routine.name));
}

void RoutineEditor::askToSave() {
    const std::string name = routineName(QInputDialog::getText(
        this, tr("Save the routine"), tr("A name for it:"), QLineEdit::Normal,
        m_routine.name.empty() ? tr("My routine") : toQString(m_routine.name)));
    if (!name.empty())
        save({name, m_routine.steps});
}

void RoutineEditor::askToShare() {
    const QString name = m_routine.name.empty() ? tr("My routine") : toQString(m_routine.name);
    const QString path = file_dialogs::fileToSave(
        this, tr("Share the routine"), fileNameFor(name) + ".routine", tr("Routines (*.routine)"));
    if (path.isEmpty())
        return;
    try {
        writeFile(path, QByteArray::fromStdString(writeRoutine(m_routine)));
        emit said(tr("The routine was saved as %1.").arg(path));
    } catch (const StorageError& error) {
        emit said(error.message());
    }
}

void RoutineEditor::openFile(const QString& path) {
    try {
        save(m_history.training().withFreeName(readRoutineFile(path)));
    } catch (const BadInput& error) {
        emit said(Words::of(error, path));
    }
}

void RoutineEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed({});
    else
        event->ignore();
}

} // namespace rightwell
