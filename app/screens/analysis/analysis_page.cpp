#include "screens/analysis/analysis_page.h"

#include "board/position_picture.h"
#include "screens/analysis/analysis_board.h"
#include "screens/analysis/button_lanes.h"
#include "text/coach_words.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>

namespace rightwell {
namespace {

QString remarkOn(const QString& lead, const coach::Grade& grade) {
    return "<b>" + theme::coloured(colourOf(grade.mark), lead.arg(CoachWords::headline(grade))) +
           "</b><br>" + CoachWords::explanation(grade).toHtmlEscaped();
}

/// The buttons of each frame up to the lock, and on to any press that came just too late.
std::vector<Buttons> buttonsOf(const coach::Handling& handling) {
    std::vector<Buttons> inputs = handling.inputs;
    for (int spare = coach::Handling::framesAfterLock;
         spare > 0 && inputs.size() > 1 && !inputs.back().without(inputs.rbegin()[1]).any();
         --spare)
        inputs.pop_back();
    return inputs;
}

} // namespace

AnalysisPage::AnalysisPage(const Settings& settings, Controls& controls)
    : m_settings(settings), m_controls(controls), m_board(new AnalysisBoard),
      m_title(theme::richLabel()), m_remark(theme::richLabel()), m_table(new ChoiceTable),
      m_legend(theme::richLabel()), m_lanes(new ButtonLanes), m_hints(theme::label({}, "hint")) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Analysis"));
    arrange();
    const auto turn = [this](int clockwise) {
        m_analysis->turn(clockwise);
        refreshHeld();
    };
    connect(m_board, &AnalysisBoard::pointedAt, this, [this](QPointF place) {
        if (m_step == Step::Answered)
            return; // the mouse is on its way to a button
        m_analysis->holdNear(place.x(), place.y());
        refreshHeld();
    });
    connect(m_board, &AnalysisBoard::turned, this, turn);
    connect(m_board, &AnalysisBoard::clicked, this, &AnalysisPage::confirm);
    connect(m_table, &QTreeWidget::itemPressed, this, [this](QTreeWidgetItem* item) {
        m_analysis->hold(m_rows[m_table->indexOfTopLevelItem(item)].choice.grade.played);
        refreshHeld();
    });
    // A pad's A and B arrive as Space and Escape; the keyboard's are letters that menus leave
    // alone.
    connect(&controls, &Controls::pressed, this, [this, turn](Action action, Device device) {
        if (!isVisible() || QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
            return;
        if (action == Action::Select)
            changeHands();
        else if (device == Device::Keyboard && (action == Action::A || action == Action::B))
            turn(action == Action::A ? 1 : -1);
    });
    addCommand(*this, QKeySequence::Undo, [this] { undo(); });
}

void AnalysisPage::arrange() {
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, auto run) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::NoFocus); // each has a key
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    m_confirm = add({}, &AnalysisPage::confirm);
    m_confirm->setProperty("role", "primary");
    m_undo = add(tr("Undo"), &AnalysisPage::undo);
    m_hands = add({}, &AnalysisPage::changeHands);
    add(tr("Back"), &AnalysisPage::closed);
    m_remark->setProperty("role", "card");
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMargin(6);
    m_legend->setAlignment(Qt::AlignCenter);
    m_hints->setAlignment(Qt::AlignCenter);

    auto* side = new QVBoxLayout;
    side->addWidget(m_title);
    side->addWidget(m_remark, 1);
    side->addWidget(m_table, 3);
    side->addWidget(m_lanes);
    side->addLayout(buttons);
    auto* position = new QVBoxLayout;
    position->addWidget(m_board, 1);
    position->addWidget(m_legend);
    auto* top = new QHBoxLayout;
    top->addLayout(position, 9);
    top->addLayout(side, 11);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(top, 1);
    layout->addWidget(m_hints);
}

void AnalysisPage::open(const coach::Study& study, coach::Hands hands) {
    m_quiz.clear();
    m_ownHands = hands;
    begin(study, hands, Step::Free);
    emit opened();
}

void AnalysisPage::openQuiz(std::vector<coach::Study> studies, coach::Hands hands, Tried tried) {
    m_quiz = std::move(studies);
    m_tried = std::move(tried);
    m_ownHands = hands;
    m_position = m_found = 0;
    begin(m_quiz.front(), hands, Step::Asking);
    emit opened();
}

void AnalysisPage::begin(const coach::Study& study, coach::Hands hands, Step step) {
    m_analysis.emplace(study, hands);
    m_step = step;
    m_try.reset();
    if (step == Step::Free && !m_analysis->choices().empty())
        m_analysis->hold(m_analysis->choices().front().grade.played);
    refresh();
}

void AnalysisPage::confirm() {
    if (m_step == Step::Asking)
        answer();
    else if (m_step == Step::Answered)
        nextPosition();
    else if (m_analysis->place())
        refresh();
    else
        m_remark->setText(theme::coloured(theme::behind, tr("That would top out.")));
}

void AnalysisPage::answer() {
    m_try = m_analysis->held();
    const coach::Choice tried = m_analysis->choiceAt(*m_try);
    const bool playedWell = tried.inputs && tried.grade.mark <= coach::Mark::Good;
    m_found += int(playedWell);
    m_step = Step::Answered;
    refresh();
    QStringList more;
    if (!tried.inputs)
        more << tr("These hands cannot get there in time.");
    if (m_tried)
        more << m_tried(m_position, playedWell);
    if (m_position + 1 == std::ssize(m_quiz))
        more << tr("You found %1 of %2.").arg(m_found).arg(m_quiz.size());
    m_remark->setText(m_remark->text() + ' ' + more.join(' ').toHtmlEscaped());
}

void AnalysisPage::nextPosition() {
    if (++m_position < std::ssize(m_quiz))
        begin(m_quiz[m_position], m_analysis->hands(), Step::Asking);
    else
        emit closed();
}

void AnalysisPage::undo() {
    m_analysis->undo();
    refresh();
}

void AnalysisPage::changeHands() {
    std::vector<coach::Hands> all{m_ownHands};
    for (const int hertz : {0, 10, 12, 15, 20, 30}) {
        const coach::Hands hands{hertz, m_ownHands.reaction, m_ownHands.missRate};
        if (CoachWords::speedOf(hands) != CoachWords::speedOf(m_ownHands))
            all.push_back(hands);
    }
    const auto now = std::size_t(std::ranges::find(all, m_analysis->hands()) - all.begin());
    m_analysis->setHands(all[(now + 1) % all.size()]);
    refresh();
}

void AnalysisPage::chooseRow(int direction) {
    if (m_rows.isEmpty())
        return;
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    m_analysis->hold(
        m_rows[std::clamp(row + direction, 0, int(m_rows.size()) - 1)].choice.grade.played);
    refreshHeld();
}

void AnalysisPage::refresh() {
    const coach::Study& study = m_analysis->study();
    m_rows.clear();
    const auto mark = [this](const nes::Position& place, const QString& sign) {
        const auto row = std::ranges::find(m_rows, place, [](const ChoiceTable::Row& listed) {
            return listed.choice.grade.played;
        });
        if (row == m_rows.end())
            m_rows.append({sign, m_analysis->choiceAt(place)});
        else
            row->rank += sign;
    };
    if (m_step != Step::Asking) {
        for (const coach::Choice& choice : m_analysis->choices())
            m_rows.append({QString::number(m_rows.size() + 1), choice});
        if (study.wasPlayed)
            mark(study.turn.played.position, QStringLiteral("✕"));
        if (m_try && !(study.wasPlayed && m_try == study.turn.played.position))
            mark(*m_try, QStringLiteral("?"));
    }
    m_table->setRows(m_rows, study.turn.situation.next);

    const QChar piece(letterOf(study.turn.situation.falling.position.piece));
    m_title->setText(theme::heading(
        m_step == Step::Free
            ? tr("Analysis")
            : tr("Find the better move: %1 of %2").arg(m_position + 1).arg(m_quiz.size())));
    if (m_step == Step::Asking)
        m_remark->setText(
            tr("In the game the %1 went to the crossed cells. Where would you put it? "
               "The answer shows after your try.")
                .arg(piece)
                .toHtmlEscaped());
    else if (m_try)
        m_remark->setText(remarkOn(tr("Your try · %1"), m_analysis->choiceAt(*m_try).grade));
    else if (const coach::Choice* last = m_analysis->lastMove())
        m_remark->setText(remarkOn(tr("Your last move · %1"), last->grade) + ' ' +
                          (last->inputs
                               ? QString()
                               : tr("These hands cannot get there in time.").toHtmlEscaped()));
    else if (study.wasPlayed)
        m_remark->setText(remarkOn(tr("In the game · %1"),
                                   m_analysis->choiceAt(study.turn.played.position).grade));
    else
        m_remark->setText(
            tr("Put the %1 anywhere, and the coach grades it.").arg(piece).toHtmlEscaped());
    const bool isLast = m_position + 1 >= std::ssize(m_quiz);
    m_confirm->setText(m_step != Step::Answered ? tr("Place it")
                       : isLast                 ? tr("Done")
                                                : tr("Next position"));
    m_undo->setVisible(m_step == Step::Free);
    m_undo->setEnabled(m_analysis->canUndo());
    m_hands->setText(tr("Hands: %1").arg(CoachWords::speedOf(m_analysis->hands())));
    refreshHeld();
}

void AnalysisPage::refreshHeld() {
    const coach::Study& study = m_analysis->study();
    const nes::Position& held = m_analysis->held();
    const auto row = std::ranges::find(
        m_rows, held, [](const ChoiceTable::Row& listed) { return listed.choice.grade.played; });
    m_table->setCurrentItem(m_table->topLevelItem(int(row - m_rows.begin())));

    View view = study.view();
    view.falling = {held.cells(), nes::shapeOf(held.piece).block};
    QStringList legend;
    QList<ButtonLanes::Lane> lanes;
    if (study.wasPlayed) {
        view.crossed = study.turn.played.position.cells();
        legend << legendOf(tr("played"), {});
        if (study.turn.handling)
            lanes.append(
                {tr("Your buttons in the game"), theme::behind, buttonsOf(*study.turn.handling)});
    }
    if (!m_rows.isEmpty()) {
        view.advice = m_rows.first().choice.grade.played.cells();
        legend << theme::coloured(theme::accent, "■\u00A0" + tr("best"));
        const ChoiceTable::Row& shown = row == m_rows.end() ? m_rows.first() : *row;
        if (row != m_rows.end() && (view.ghost = shown.choice.followUp))
            legend << theme::coloured(theme::dim, "□\u00A0" + tr("next piece"));
        if (const auto& inputs = shown.choice.inputs)
            lanes.append({tr("The coach's buttons for %1")
                              .arg(ChoiceTable::nameOf(shown.choice.grade.played.cells(),
                                                       shown.choice.manoeuvre, 0)),
                          theme::accent, *inputs});
    }
    m_board->setView(
        view, lookOf(m_settings, RuleSet::Nes, study.turn.situation.falling.region, view.level));
    m_legend->setText(legend.join("&nbsp; ") + "&nbsp;");
    m_lanes->setLanes(lanes);
    m_hints->setText(hints());
}

QString AnalysisPage::hints() const {
    const bool pad = m_controls.lastDevice() == Device::Pad;
    const auto hint = [](const QString& key, const QString& meaning) {
        return tr("%1: %2").arg(key, meaning);
    };
    QStringList hints{hint("←→", tr("move")), hint(m_controls.hintFor(Action::A), tr("turn"))};
    if (m_step != Step::Asking)
        hints << hint("↑↓", tr("list"));
    hints << hint(m_controls.hintFor(Action::Start),
                  m_step == Step::Answered ? tr("go on") : tr("place"));
    if (m_analysis->canUndo())
        hints << hint(pad ? nameOf(Action::B)
                          : QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText),
                      tr("undo"));
    hints << hint(m_controls.hintFor(Action::Select), tr("hands"));
    if (!pad || !m_analysis->canUndo())
        hints << hint(pad ? nameOf(Action::B) : m_controls.hintFor(Action::Back), tr("back"));
    return hints.join(QStringLiteral("  ·  "));
}

void AnalysisPage::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        m_analysis->shift(event->key() == Qt::Key_Left ? -1 : 1);
        refreshHeld();
        break;
    case Qt::Key_Space:
        m_analysis->turn(1);
        refreshHeld();
        break;
    case Qt::Key_Up: chooseRow(-1); break;
    case Qt::Key_Down: chooseRow(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: confirm(); break;
    case Qt::Key_Backspace: undo(); break;
    case Qt::Key_Escape:
        if (m_controls.lastDevice() == Device::Pad && m_analysis->canUndo())
            undo();
        else
            emit closed();
        break;
    default: event->ignore();
    }
}

} // namespace rightwell
