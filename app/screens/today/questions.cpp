#include "screens/today/questions.h"

#include "coaching/course.h"
#include "drills/pace.h"
#include "drills/starting_position.h"
#include "menus/tile_grid.h"
#include "player/skill.h"
#include "teaching/plan.h"
#include "text/today_words.h"
#include "text/words.h"
#include "widgets/page_buttons.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace rightwell {
namespace {

constexpr int hundredThousand = 100'000;

/// The next round score up or down. They lie closer together where beginners are.
int stepped(int score, int direction) {
    const int from = direction > 0 ? score : score - 1;
    const int step = from < hundredThousand       ? 20'000
                     : from < 3 * hundredThousand ? 50'000
                                                  : hundredThousand;
    return std::clamp((from / step + int(direction > 0)) * step, 0, Goal::highestScore);
}

} // namespace

Questions::Questions(Settings& settings, const Controls& controls)
    : m_settings(settings), m_title(theme::label({}, "title")), m_introduction(theme::label()),
      m_places(new TileGrid(tr("Where you play"))), m_rows(new OptionRows),
      m_help(theme::label({}, "hint")), m_outcome(theme::label({}, "strong")),
      m_buttons(new PageButtons(controls, tr("Done"))) {
    m_buttons->back().setText(tr("Look around first"));
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::gap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_introduction})
        column->addWidget(part);
    m_places->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(m_places, 1);
    column->addWidget(m_rows, 1);
    column->addWidget(m_help);
    column->addWidget(m_outcome);
    column->addWidget(m_buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 12);
    layout->addStretch(1);
    connect(m_places, &TileGrid::chosen, this,
            [this](const QString& place) { choosePlace(Place(place.toInt())); });
    connect(m_places, &TileGrid::startWanted, this, &Questions::confirm);
    connect(m_rows, &OptionRows::helpChanged, m_help, &QLabel::setText);
    connect(m_rows, &OptionRows::edited, this, &Questions::suitDrills);
    connect(&m_buttons->accent(), &QPushButton::clicked, this, &Questions::confirm);
    connect(&m_buttons->back(), &QPushButton::clicked, this, &Questions::closed);
}

void Questions::ask(const QList<Field>& fields) {
    m_buttons->back().setVisible(m_isWelcome);
    m_outcome->setVisible(m_isWelcome);
    m_places->setVisible(m_isWelcome);
    m_rows->setFields(fields);
    setFocus();
    if (m_isWelcome)
        m_places->setFocus();
    else
        m_rows->enter();
    setFocusProxy(focusWidget());
}

void Questions::welcome() {
    m_isWelcome = true;
    m_title->setText(tr("Welcome to Rightwell"));
    m_introduction->setText(tr("Rightwell teaches classic Tetris, and helps you practise it. "
                               "Choose how to begin, with the arrows or the mouse."));
    QList<Field> fields =
        QList<Field>{bestScoreField(), handsField()} + goalFields() + QList<Field>{regionField()};
    // Somebody who is new would have to guess at all of these.
    for (Field& field : fields)
        field.visible = [this, wouldShow = field.visible] {
            return !isNew() && (!wouldShow || wouldShow());
        };
    listPlaces();
    ask(fields);
    choosePlace(m_place);
}

void Questions::askForGoal() {
    m_isWelcome = false;
    m_title->setText(tr("Your goal"));
    m_introduction->setText(
        tr("Today shows your chance of reaching it, and how long that may take."));
    m_buttons->accent().setText(tr("Done"));
    setFocusProxy(nullptr);
    ask(goalFields());
}

void Questions::listPlaces() {
    const auto add = [this](Place place, const QString& name, const QString& about) {
        auto* tile = new MenuTile(m_settings, QString::number(int(place)), name, about,
                                  MenuTile::Size::Large);
        tile->letGrow();
        m_places->add(tile, 3);
        return &tile->picture();
    };
    m_places->clear();
    add(Place::Nowhere, tr("I have never played"), tr("Learn the game from its first move."))
        ->setSketch(course().front().example.front().solved());
    add(Place::Here, tr("I play on this computer"), tr("Play here, with the keyboard or a pad."))
        ->setStart({{{keys::startLevel, 18}}, {}});
    add(Place::Console, tr("I play on a console"),
        tr("Rightwell watches, and says why each game ended."))
        ->setStart({{{keys::startLevel, 19}}, {}});
}

void Questions::choosePlace(Place place) {
    m_place = place;
    m_places->mark(QString::number(int(place)));
    m_rows->refresh();
    m_help->setText(
        isNew() ? tr("Shapes called pieces fall one at a time. Fit them together to fill rows, "
                     "which then vanish. The game ends when the pile reaches the top.")
                : tr("Press Down to answer these questions, or leave them as they are."));
    suitDrills();
}

Field Questions::bestScoreField() {
    Field field{
        tr("Your best score"),
        tr("Roughly is enough; you can type it. It is the best to beat, and chooses your level."),
        [this] { return m_bestScore == 0 ? tr("not saying") : Words::number(m_bestScore); },
        [this](int direction) { m_bestScore = stepped(m_bestScore, direction); }};
    field.type = [this](const QString& typed) {
        bool isNumber = typed.isEmpty();
        const int score = isNumber ? 0 : typed.toInt(&isNumber);
        if (isNumber && score <= Goal::highestScore)
            m_bestScore = score;
        return isNumber && score <= Goal::highestScore;
    };
    return field;
}

Field Questions::handsField() {
    static constexpr std::array rates{-1, 0, 12, 20};
    int& hertz = m_settings.coachHertz;
    const auto place = [&hertz] {
        return (std::ranges::find(rates, hertz) - rates.begin()) % std::ssize(rates);
    };
    return {tr("How you move pieces"),
            tr("You will be advised only moves that can be made in this way."),
            [place] {
                return std::array{tr("find out from my games"), tr("holding the direction (DAS)"),
                                  tr("tapping"), tr("rolling")}[place()];
            },
            [place, &hertz](int direction) {
                hertz = rates[(place() + std::ssize(rates) + direction) % std::ssize(rates)];
            }};
}

Field Questions::regionField() {
    return {tr("Your console"),
            tr("Consoles from Europe and Australia are PAL, and the rest NTSC."),
            [this] { return Words::of(m_settings.regionOr({})); },
            [this](int) {
                m_settings.region =
                    m_settings.region == nes::Region::Pal ? nes::Region::Ntsc : nes::Region::Pal;
            }};
}

QList<Field> Questions::goalFields() {
    using enum Goal::Kind;
    Goal& goal = m_settings.goal;
    const auto changing = [this](auto change) {
        return [this, change](int direction) {
            m_goalIsChosen = true;
            change(direction);
        };
    };
    const Field kind{tr("Your goal"),
                     tr("A maxout is 999,999 points. A qualifier counts the maxouts in two hours."),
                     [&goal] {
                         return std::array{tr("a maxout"), tr("a score"),
                                           tr("a qualifier result")}[std::size_t(goal.kind)];
                     },
                     changing([&goal](int direction) {
                         goal.kind = Goal::Kind((int(goal.kind) + 3 + direction) % 3);
                     })};
    Field score{tr("That score"), tr("The score to reach in one game."),
                [&goal] { return Words::number(goal.score); }, changing([&goal](int direction) {
                    goal.score = std::max(stepped(goal.score, direction), Goal::lowestScore);
                })};
    score.visible = [&goal] { return goal.kind == Score; };
    Field maxouts{tr("Maxouts in it"), tr("How many maxouts you want in one qualifier."),
                  [&goal] { return Words::number(goal.maxouts); }, changing([&goal](int direction) {
                      goal.maxouts = std::clamp(goal.maxouts + direction, 1, Goal::mostMaxouts);
                  })};
    maxouts.visible = [&goal] { return goal.kind == Qualifier; };
    return {kind, score, maxouts};
}

void Questions::suitDrills() {
    if (!m_isWelcome)
        return;
    const int level = isNew() ? 0 : m_bestScore == 0 ? 18 : coach::startLevelFor(m_bestScore);
    // A maxout is a useful goal only from a best of about 600,000.
    const bool isFarFromMaxout = isNew() || (m_bestScore > 0 && m_bestScore < 6 * hundredThousand);
    if (!m_goalIsChosen) {
        m_settings.goal = {};
        if (m_bestScore >= nes::maxout)
            m_settings.goal.kind = Goal::Kind::Qualifier;
        else if (isFarFromMaxout)
            m_settings.goal = {Goal::Kind::Score, stepped(m_bestScore * 11 / 10, 1)};
        m_rows->refresh();
    }
    constexpr int highestPace = 15;
    const int pace = m_bestScore == 0 || m_settings.goal.kind == Goal::Kind::Score
                         ? m_settings.goal.paceTarget() / hundredThousand
                         : std::min(m_bestScore / hundredThousand + 1, highestPace);
    Setup transition = transitionFrom(level);
    transition.set(keys::stack, StackSource::Clean);
    if (!isFarFromMaxout && m_settings.goal.scoreNeeded() >= nes::maxout)
        transition.set(keys::paceTarget, std::max(pace, 10) * hundredThousand);
    const auto keep = [this](const QString& id, Setup setup) {
        setup.set(keys::region, m_settings.regionOr({}));
        m_settings.keepSetup(id, setup);
    };
    keep("transition", transition);
    keep("pace", {{keys::startLevel, level}, {keys::paceTarget, pace * hundredThousand}});
    keep("free", {{keys::startLevel, level}});
    m_settings.startLevel = level;
    const bool isBeginner = level < 15;
    m_settings.drill = isBeginner ? "free" : "transition";
    m_outcome->setText((isBeginner ? tr("You will begin with a full game from level %1. When it "
                                        "ends, you are shown why.")
                                   : tr("You will begin with a short game, around the moment "
                                        "when level %1 gets faster."))
                           .arg(level));
    if (playsOnConsole())
        m_outcome->setText(
            tr("You will begin by choosing where your console's picture comes from."));
    if (isNew())
        m_outcome->setText(tr("You will begin with a lesson on moving a piece."));
    m_buttons->accent().setText(playsOnConsole() || isNew() ? tr("Go on") : tr("Play"));
    emit answered();
}

void Questions::confirm() {
    if (m_isWelcome)
        emit gameWanted();
    else
        emit closed();
}

void Questions::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        confirm();
    else if (event->key() == Qt::Key_Escape)
        emit closed();
    else if (event->key() == Qt::Key_Down && m_places->hasFocus())
        m_rows->enter();
    else if (event->key() == Qt::Key_Up && m_isWelcome && !m_places->hasFocus())
        m_places->setFocus();
    else
        event->ignore();
}

} // namespace rightwell
