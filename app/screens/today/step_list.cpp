#include "screens/today/step_list.h"

#include "board/drill_picture.h"
#include "coaching/course.h"
#include "widgets/theme.h"

#include <QGridLayout>

namespace rightwell {
namespace {

View positionOf(const RoutineStep& step, const Today& today) {
    View example;
    example.well =
        lessonFor(step.habit == Habit::None ? Habit::MakingHoles : step.habit).example.front().well;
    if (!step.needsPositions())
        return example;
    const auto weakness = std::ranges::find(today.weaknesses, step.habit, &Weakness::habit);
    const auto rank = std::size_t(weakness - today.weaknesses.begin());
    View view = (step.kind == RoutineStep::Kind::Examples && rank < today.pictures.size()
                     ? today.pictures[rank]
                     : today.duePicture)
                    .value_or(example);
    view.advice.reset(); // it is the player's to find
    return view;
}

} // namespace

void drawStep(DrillPicture& picture, const RoutineStep& step, const Today& today) {
    if (step.kind == RoutineStep::Kind::Drill)
        picture.setStart({step.setup, {}});
    else
        picture.setSketch(positionOf(step, today));
}

QStringList wordsOfStep(const RoutineStep& step) {
    return TodayWords::of(step).split(QStringLiteral(" · "));
}

StepList::StepList(const Settings& settings) : m_settings(settings) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void StepList::setRoutine(const RoutineProgress& progress, const Today& today) {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(theme::gap);
    grid->setAlignment(Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    m_pictures.clear();
    for (const RoutineStep& step : progress.routine.steps) {
        const int row = int(m_pictures.size());
        auto* picture = new DrillPicture(m_settings);
        drawStep(*picture, step, today);
        m_pictures << picture;
        QStringList parts = wordsOfStep(step);
        const QString name = parts.takeFirst().toHtmlEscaped();
        parts.prepend(std::size_t(row) < progress.current() ? tr("✓ done")
                                                            : TodayWords::minutes(step.minutes));
        grid->addWidget(picture, row, 0);
        grid->addWidget(theme::richLabel("<b>" + name + "</b><br>" +
                                         theme::coloured(theme::dim, parts.join(" · "))),
                        row, 1);
    }
    setWidget(grid->parentWidget());
    fitPictures();
}

void StepList::fitPictures() {
    const int line = fontMetrics().height();
    const int share =
        (height() + theme::gap) / int(std::max<qsizetype>(m_pictures.size(), 1)) - theme::gap;
    const int side = std::clamp(std::min(share, width() * 2 / 5), 2 * line, 8 * line);
    for (QWidget* picture : std::as_const(m_pictures))
        picture->setFixedSize(side, side);
}

void StepList::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitPictures();
}

} // namespace rightwell
