#include "screens/today/routine_editor.h"

#include "files/files.h"
#include "menus/tile_grid.h"
#include "modes/drill_menu.h"
#include "screens/today/routine_files.h"
#include "screens/today/step_list.h"
#include "teaching/difficulty.h"
#include "text/today_words.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"
#include "widgets/page_buttons.h"
#include "widgets/theme.h"

#include <QAction>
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

RoutineEditor::RoutineEditor(Settings& settings, History& history, const Controls& controls)
    : m_settings(settings), m_history(history), m_title(theme::label({}, "title")),
      m_steps(new TileGrid(tr("The routine's steps"))), m_rows(new OptionRows(/*chipsInALine=*/4)),
      m_help(theme::label({}, "hint")), m_buttons(new PageButtons(controls, tr("Start"))) {
    QFrame* card = theme::card();
    auto* options = new QVBoxLayout(card);
    for (QWidget* part : std::initializer_list<QWidget*>{m_rows, m_help, m_buttons})
        options->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_steps, 1);
    layout->addWidget(card);
    m_rows->setFields(stepFields());
    m_rows->fitToRows();
    addCommands();
    setFocusProxy(m_steps);
    connect(m_steps, &TileGrid::chosen, this,
            [this](const QString& place) { choose(place.toUInt()); });
    connect(m_rows, &OptionRows::edited, this, &RoutineEditor::refresh);
    connect(m_rows, &OptionRows::helpChanged, m_help, &QLabel::setText);
    connect(m_buttons, &PageButtons::helpChanged, m_help, &QLabel::setText);
    connect(m_buttons, &PageButtons::left, m_rows, &OptionRows::enterFromBelow);
    connect(&m_buttons->back(), &QPushButton::clicked, this, [this] { emit closed({}); });
    connect(&m_buttons->accent(), &QPushButton::clicked, this,
            [this] { emit playWanted(m_routine); });
}

void RoutineEditor::edit(const Routine& routine) {
    m_routine = routine;
    m_step = 0;
    m_forget->setVisible(!routine.name.empty());
    m_help->setText(tr("Choose a step. Space, or A on a pad, leads to its options."));
    refresh();
    setFocus();
}

void RoutineEditor::refresh() {
    m_title->setText((m_routine.name.empty() ? tr("A routine") : toQString(m_routine.name)) +
                     QStringLiteral(" · ") + TodayWords::minutes(m_routine.minutes()));
    m_steps->clear();
    for (const RoutineStep& step : m_routine.steps) {
        const qsizetype place = m_steps->tiles().size();
        QStringList words = wordsOfStep(step);
        const QString name = tr("%1. %2").arg(place + 1).arg(words.takeFirst());
        words.prepend(TodayWords::minutes(step.minutes));
        auto* tile = new MenuTile(m_settings, QString::number(place), name, words.join('\n'),
                                  MenuTile::Size::Large);
        drawStep(tile->picture(), step, {});
        tile->letGrow();
        m_steps->add(tile, m_routine.steps.size() <= 4 ? 2 : 3);
    }
    choose(m_step);
}

void RoutineEditor::choose(std::size_t place) {
    m_step = place;
    m_steps->mark(QString::number(place));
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
        {tr("Drill"), tr("A drill comes with the options that it now has in Practice."),
         [this] { return drillNameOf(step()); }, [this](int direction) { changeDrill(direction); }},
        {tr("Length"), tr("An attempt that is under way when the time is up may finish."),
         [this] { return TodayWords::minutes(step().minutes); },
         [this](int direction) {
             step().minutes = std::clamp(step().minutes + direction, 1, RoutineStep::mostMinutes);
         }},
        adapts,
        {tr("Move it"), tr("Left makes this step come earlier, and Right later."),
         [] { return tr("earlier or later"); },
         [this, neighbour](int direction) {
             std::swap(step(), m_routine.steps[neighbour(direction)]);
             m_step = neighbour(direction);
         }}};
}

void RoutineEditor::addCommands() {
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
    const auto forget = [this] {
        m_history.editTraining(
            [name = m_routine.name](Training& training) { training.remove(name); });
        emit said(tr("The routine has been removed."));
    };
    m_buttons->add(tr("Add a step"),
                   tr("Adds a step after this one, up to %1.").arg(Routine::mostSteps), add);
    m_buttons->add(tr("Remove the step"), tr("Takes this step out, unless it is the only one."),
                   remove);
    m_buttons->add(tr("Save…"), tr("Puts it among your routines, under a name of yours."),
                   [this] { askToSave(); });
    m_buttons->addToMore(tr("Share it as a file…"),
                         tr("Writes a .routine file that anyone's Rightwell can open."),
                         [this] { askToShare(); });
    m_buttons->addToMore(
        tr("Open somebody's routine…"),
        tr("Adds a .routine file to your routines. You can also drop it on this window."),
        askToOpen);
    m_forget = m_buttons->addToMore(
        tr("Remove this saved routine"),
        tr("Takes it out of your routines. Until you go back, you can save it again."), forget);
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
    const int key = event->key();
    const bool isOnSteps = m_steps->hasFocus();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit playWanted(m_routine);
    else if (isOnSteps && (key == Qt::Key_Down || key == Qt::Key_Space))
        m_rows->enter();
    else if (key == Qt::Key_Down)
        m_buttons->enter();
    else if (!isOnSteps && key == Qt::Key_Up)
        m_steps->setFocus();
    else if (key == Qt::Key_Escape)
        emit closed({});
    else
        event->ignore();
}

} // namespace rightwell
