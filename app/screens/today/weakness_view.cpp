#include "screens/today/weakness_view.h"

#include "board/sketch.h"
#include "coaching/course.h"
#include "screens/today/mistake_list.h"
#include "text/today_words.h"
#include "widgets/chart.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace rightwell {

WeaknessView::WeaknessView(Launcher& launcher, const Controls& controls)
    : m_launcher(launcher), m_title(theme::label({}, "title")), m_advice(theme::label({}, "large")),
      m_details(theme::label({}, "hint")), m_trend(new Chart), m_picture(new Sketch),
      m_drillName(theme::label({}, "hint")),
      m_practise(new KeyButton(controls, tr("Practise it"), "primary")),
      m_lesson(new KeyButton(controls, tr("Take its lesson"))), m_examples(new MistakeList) {
    for (QPushButton* button : {m_practise, m_lesson}) {
        button->setFocusPolicy(Qt::StrongFocus);
        button->setAutoDefault(true); // so that Enter presses it
        button->installEventFilter(this);
    }
    auto* back = (new KeyButton(controls, tr("Back"), "quiet"))->withKeys(Action::Back, Action::B);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(back);
    buttons->addWidget(m_practise, 1);
    buttons->addWidget(m_lesson, 1);
    auto* left = new QVBoxLayout;
    for (QWidget* part : {m_title, m_advice, m_details})
        left->addWidget(part);
    left->addWidget(m_trend, 1);
    left->addWidget(m_picture, 1);
    left->addWidget(m_drillName);
    left->addLayout(buttons);
    auto* right = new QVBoxLayout;
    right->addWidget(
        theme::label(tr("The costliest examples. Enter opens one in Review."), "hint"));
    right->addWidget(m_examples, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::margin);
    layout->addLayout(left, 1);
    layout->addLayout(right, 1);
    setFocusProxy(m_practise);
    m_examples->installEventFilter(this);
    connect(m_practise, &QPushButton::clicked, this, [this] { m_launcher.playStep(m_drill); });
    connect(m_lesson, &QPushButton::clicked, this,
            [this] { emit lessonWanted(lessonFor(m_habit)); });
    connect(back, &QPushButton::clicked, this, &WeaknessView::closed);
    connect(m_examples, &QListWidget::itemDoubleClicked, this, &WeaknessView::openExample);
    connect(m_examples, &QListWidget::currentRowChanged, this, &WeaknessView::showExample);
}

void WeaknessView::open(const Weakness& weakness, const QString& rule, const RoutineStep& drill,
                        const std::vector<std::int64_t>& dates) {
    m_habit = weakness.habit;
    m_drill = drill;
    m_title->setText(TodayWords::of(weakness));
    m_advice->setText(rule);
    m_details->setText(TodayWords::details(weakness));
    m_drillName->setText(tr("The drill for it: %1").arg(TodayWords::of(drill)));
    m_trend->setPlot({tr("Is it getting better?"),
                      Axis::ofGames({dates.begin(), dates.end()}),
                      {tr("Points a game"), Axis::Unit::Count, 0},
                      {{tr("over %1 games").arg(Weakness::trendWindow(dates.size())),
                        Series::Kind::Line, theme::behind, weakness.trend}}});
    // Until there is a trend, the chosen example has its room.
    m_trend->setVisible(weakness.trend.size() > 1);
    m_picture->setVisible(m_trend->isHidden());
    m_picture->setView({});
    m_positions.clear();
    m_examples->clear();
    m_listing.follow(
        m_launcher.queryMaterials({{.kind = RoutineStep::Kind::Examples, .habit = weakness.habit}}),
        [this](const std::vector<DrillMaterial>& materials) {
            m_positions = materials.front().positions;
            m_examples->setPositions(m_positions);
            showExample(0);
        },
        logFailure);
    setFocus();
}

void WeaknessView::showExample(int row) {
    if (row >= 0 && row < std::ssize(m_positions))
        m_picture->setView(m_positions[row].question());
}

void WeaknessView::openExample() {
    if (const int row = m_examples->currentRow(); row >= 0 && row < std::ssize(m_positions))
        emit exampleOpened(m_positions[row].mistake.game, m_positions[row].mistake.piece);
}

bool WeaknessView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Left) {
        (watched == m_examples ? m_lesson : m_practise)->setFocus();
    } else if (watched == m_practise && key == Qt::Key_Right) {
        m_lesson->setFocus();
    } else if (watched != m_examples && (key == Qt::Key_Right || key == Qt::Key_Down)) {
        m_examples->setFocus();
        m_examples->setCurrentRow(std::max(m_examples->currentRow(), 0),
                                  QItemSelectionModel::ClearAndSelect);
    } else if (watched == m_examples &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        openExample();
    } else {
        return false;
    }
    return true;
}

void WeaknessView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        event->ignore();
}

} // namespace rightwell
