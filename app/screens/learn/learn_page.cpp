#include "screens/learn/learn_page.h"

#include "coaching/course.h"
#include "coaching/grading.h"
#include "files/files.h"
#include "menus/tile_grid.h"
#include "results/handling_card.h"
#include "settings/player_hands.h"
#include "storage/learning_tables.h"
#include "text/coach_words.h"
#include "text/lesson_words.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"
#include "widgets/glossary_links.h"
#include "widgets/headline_card.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace rightwell {

LearnPage::LearnPage(const Settings& settings, History& history, Launcher& launcher,
                     const Controls& controls)
    : m_settings(settings), m_history(history), m_launcher(launcher), m_controls(controls),
      m_grid(new TileGrid(tr("Lessons and puzzles"))), m_title(theme::label({}, "title")),
      m_text(explainedLabel()), m_example(new HandlingCard(controls)),
      m_legend(theme::label({}, "hint")), m_ratings(new HeadlineCard),
      m_start((new KeyButton(controls, {}, "primary"))->withKeys(Action::Start, Action::Start)),
      m_other((new KeyButton(controls))->withKeys(Qt::Key_Space, Action::A)) {
    auto* side = new QVBoxLayout;
    side->addWidget(m_title);
    side->addWidget(m_text);
    side->addWidget(m_ratings);
    side->addWidget(m_example, 100);
    side->addWidget(m_legend);
    side->addStretch(1);
    side->addWidget(m_start);
    side->addWidget(m_other);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::margin);
    layout->addWidget(m_grid, 5);
    layout->addLayout(side, 3);
    setFocusProxy(m_grid);
    connect(m_grid, &TileGrid::chosen, this, &LearnPage::choose);
    connect(m_grid, &TileGrid::startWanted, this, &LearnPage::start);
    connect(m_start, &QPushButton::clicked, this, &LearnPage::start);
    connect(m_other, &QPushButton::clicked, this, &LearnPage::takeOtherWay);
}

void LearnPage::showEvent(QShowEvent* /*event*/) {
    m_launcher.forgetPuzzles();
    // At first, and after a lesson has been passed, the next one is offered.
    if (m_passedWhenListed == learning().passed.size()) {
        listTiles();
        choose(m_chosen);
        return;
    }
    const Lesson* next =
        nextLesson(learning(), m_stage > 0 ? m_stage : stageOf(m_history.logbook()));
    showLesson(next ? *next : course().back());
}

void LearnPage::showLesson(const Lesson& lesson) {
    listTiles();
    choose(toQString(lesson.id));
}

void LearnPage::listTiles() {
    m_passedWhenListed = learning().passed.size();
    m_entries.clear();
    m_grid->clear();
    addPuzzles();
    for (int stage = 1; stage <= std::ssize(Lesson::stageScores); ++stage) {
        std::vector<Lesson> lessons;
        std::ranges::copy_if(course(), std::back_inserter(lessons),
                             [stage](const Lesson& lesson) { return lesson.stage == stage; });
        addLessons(LessonWords::nameOfStage(stage), lessons);
    }
    addLessons(LessonWords::nameOfStage(0), ownLessons());
    addFiles();
}

void LearnPage::addTile(const QString& id, Entry entry, const Task* picture, const QString& note) {
    auto* tile = new MenuTile(m_settings, id, entry.name, entry.description, MenuTile::Size::Small);
    tile->setNote(note);
    if (picture)
        tile->picture().setSketch(picture->solved());
    else
        tile->picture().hide();
    m_grid->add(tile, 3);
    m_entries.insert_or_assign(id, std::move(entry));
}

// A lesson's id has no colon, so these cannot be the same as one.
void LearnPage::addPuzzles() {
    using enum Launcher::Solving;
    const auto add = [this](Launcher::Solving solving, const QString& name,
                            const QString& description, const QString& note) {
        addTile("puzzles:" + QString::number(int(solving)),
                {name,
                 description,
                 [this, solving] { m_launcher.playPuzzles(solving, m_theme); },
                 {},
                 solving},
                &lessonFor(puzzleThemes()[std::size_t(solving)]).example.front(), note);
    };
    const auto rating = learning().ratings.find(Habit::None);
    const QString rated = rating == learning().ratings.end()
                              ? QString()
                              : tr("Your rating: %1").arg(Words::number(rating->second.shown()));
    const QString about = tr("Find the best place for one piece. They follow your rating, and "
                             "those that you miss come back.");
    m_grid->addHeading(tr("Puzzles"));
    add(AtLeisure, tr("With no hurry"), about, rated);
    add(AtSpeed, tr("At the game's speed"), about, rated);
    add(InThreeMinutes, tr("Three minutes"),
        tr("Solve as many as you can. They begin easy, and a miss costs ten seconds."),
        learning().bestRush > 0 ? tr("Best %1").arg(learning().bestRush) : QString());
}

void LearnPage::addLessons(const QString& heading, const std::vector<Lesson>& lessons) {
    const auto isPassed = [this](const Lesson& lesson) {
        return learning().passed.contains(lesson.id);
    };
    if (!lessons.empty())
        m_grid->addHeading(tr("%1 · %2 of %3 passed")
                               .arg(heading)
                               .arg(std::ranges::count_if(lessons, isPassed))
                               .arg(lessons.size()));
    for (const Lesson& lesson : lessons)
        addTile(toQString(lesson.id),
                {LessonWords::nameOf(lesson),
                 {},
                 [this, lesson] { m_launcher.playLesson(lesson, /*isTestOnly=*/false); },
                 lesson},
                &lesson.example.front(), isPassed(lesson) ? tr("✓ Passed") : QString());
}

void LearnPage::addFiles() {
    const auto open = [this] {
        openLessonFile(
            file_dialogs::fileToOpen(this, tr("Open a lesson"), tr("Lessons (*.lesson)")));
    };
    m_grid->addHeading(tr("Sharing"));
    addTile("files:puzzle",
            {.name = tr("A puzzle from a friend"),
             .description = tr("Plays the puzzle that is on the clipboard as text."),
             .start = [this] { pastePuzzle(); },
             .verb = tr("Paste")},
            nullptr);
    addTile("files:lesson",
            {.name = tr("A lesson from a coach"),
             .description = tr("Adds a .lesson file to your own lessons."),
             .start = open,
             .verb = tr("Open…")},
            nullptr);
    addTile("files:progress",
            {.name = tr("Your progress"),
             .description = tr("Saves your passed lessons and your ratings as JSON."),
             .start = [this] { exportProgress(); },
             .verb = tr("Export…")},
            nullptr);
}

std::vector<Lesson> LearnPage::ownLessons() const {
    std::vector<Lesson> lessons;
    for (const auto& own : learning().ownLessons) {
        try {
            lessons.emplace_back(readLesson(own.second)).stage = 0;
        } catch (const BadInput& error) {
            logFailure(Words::of(error, toQString(own.first))); // perhaps a later version stored it
        }
    }
    return lessons;
}

void LearnPage::choose(const QString& id) {
    m_chosen = m_entries.contains(id) ? id : m_grid->tiles().first()->id();
    const Entry& entry = m_entries.at(m_chosen);
    m_grid->mark(m_chosen);
    m_title->setText(entry.name);
    m_text->setText(withGlossaryLinks(
        entry.lesson
            ? LessonWords::ideaOf(*entry.lesson, playerHands(m_settings, m_history.logbook()))
            : entry.description));
    m_start->setText(!entry.verb.isEmpty()                                ? entry.verb
                     : entry.lesson && m_launcher.hasBegun(*entry.lesson) ? tr("Go on")
                                                                          : tr("Start"));
    m_other->setVisible(entry.lesson || entry.solving);
    m_example->setVisible(entry.lesson || entry.solving);
    m_legend->setVisible(entry.lesson && entry.lesson->stage == 1 &&
                         entry.lesson->example.front().answers.front().rot != 0);
    m_legend->setText(
        LessonWords::turnKeys(m_controls.hintFor(Action::A), m_controls.hintFor(Action::B)));
    m_ratings->hide();
    if (entry.lesson) {
        m_stage = entry.lesson->stage;
        m_other->setText(tr("Skip to the test"));
        showExample(*entry.lesson);
    } else if (entry.solving) {
        m_launcher.preparePuzzles(*entry.solving, m_theme);
        m_other->setText(
            tr("Theme: %1").arg(m_theme == Habit::None ? tr("all") : CoachWords::nameOf(m_theme)));
        showExample(lessonFor(m_theme == Habit::None ? Habit::MakingHoles : m_theme));
        showRatings();
    }
}

void LearnPage::showExample(const Lesson& lesson) {
    const Task& task = lesson.example.front();
    m_example->setContent({lesson.isOfTheHands() ? tr("How it is done, slowed down")
                           : task.countsNext ? tr("The best place, if the white piece comes next")
                                             : tr("The best place"),
                           task, modelOf(task, playerHands(m_settings, m_history.logbook())),
                           HandlingCard::lanesFor(lesson.technique, task),
                           !m_settings.reducesMotion});
}

void LearnPage::start() {
    const std::function<void()> run = m_entries.at(m_chosen).start; // which may list them anew
    run();
}

void LearnPage::takeOtherWay() {
    const Entry& entry = m_entries.at(m_chosen);
    if (entry.lesson) {
        m_launcher.playLesson(*entry.lesson, /*isTestOnly=*/true);
    } else if (entry.solving) {
        std::vector<Habit> themes = puzzleThemes();
        themes.push_back(Habit::None);
        m_theme = themes[(std::ranges::find(themes, m_theme) - themes.begin() + 1) % themes.size()];
        choose(m_chosen);
    }
}

void LearnPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        start();
    else if (event->key() == Qt::Key_Space)
        takeOtherWay();
    else
        event->ignore();
}

void LearnPage::showRatings() {
    HeadlineCard::Content card{tr("Your puzzle rating"), {}};
    if (const auto rating = learning().ratings.find(m_theme); rating != learning().ratings.end())
        card.figure = Words::number(rating->second.shown());
    const auto weakest = std::ranges::min_element(
        learning().ratings, {}, [](const auto& rating) { return rating.second.value; });
    if (m_theme == Habit::None && learning().ratings.size() > 2 && weakest->first != Habit::None)
        card.lines << tr("Your weakest theme: %1, at %2")
                          .arg(CoachWords::nameOf(weakest->first),
                               Words::number(weakest->second.shown()));
    m_ratings->setContent(card);
}

void LearnPage::openLessonFile(const QString& path) {
    if (path.isEmpty())
        return;
    try {
        const std::string text = lessonTextIn(path);
        Lesson lesson = readLesson(text);
        if (std::ranges::count(course(), lesson.id, &Lesson::id) > 0)
            throw BadInput(
                {TRANSLATABLE("Rules",
                              "the course has a lesson with the id \"%1\": give this one another"),
                 {lesson.id}});
        m_history.editTraining([id = lesson.id, text](Training& training) {
            training.learning.ownLessons[id] = text;
        });
        lesson.stage = 0;
        showLesson(lesson);
    } catch (const BadInput& error) {
        emit said(Words::of(error, path));
    }
}

void LearnPage::pastePuzzle() {
    try {
        const int hertz = playerHands(m_settings, m_history.logbook()).hertz;
        m_launcher.playPuzzle(Puzzle::from(QGuiApplication::clipboard()->text().toStdString(),
                                           coachWeights(), hertz));
    } catch (const BadInput& error) {
        emit said(Words::of(error, tr("What you pasted")));
    }
}

void LearnPage::exportProgress() {
    const QString path =
        file_dialogs::fileToSave(this, tr("Export your progress"), "rightwell-learning.json");
    try {
        if (!path.isEmpty())
            writeFile(path, jsonOf(learning()));
    } catch (const StorageError& error) {
        emit said(error.message());
    }
}

} // namespace rightwell
